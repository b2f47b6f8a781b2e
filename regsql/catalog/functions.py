"""Catalog records of the SQL functions that --function created."""

import json
from dataclasses import dataclass

from sqlalchemy import select

from regsql.catalog.tables import function_rows, insert_rows
from regsql.engines import Column, Engine, LogicalType, Table


@dataclass(frozen=True)
class FunctionRecord:
    name: Table
    model: str
    version: int | None = None  # None until the function has been created
    arguments: tuple[Column, ...] = ()
    protected: bool = False  # whether EXECUTE has been revoked from PUBLIC


def read_functions(engine: Engine, model: str | None = None) -> list[FunctionRecord]:
    statement = select(function_rows).order_by(function_rows.c.function_schema, function_rows.c.function_name)
    return [
        FunctionRecord(
            Table(row["function_schema"], row["function_name"]),
            row["model"],
            row["version"],
            tuple(Column(name, type_, LogicalType(kind)) for name, type_, kind in json.loads(row["arguments"])),
            row["protected"],
        )
        for row in engine.fetch_dicts(statement if model is None else statement.filter_by(model=model))
    ]


def save_function(engine: Engine, function: FunctionRecord) -> None:
    arguments = json.dumps([[each.name, each.type, each.kind.value] for each in function.arguments])
    values = {
        "model": function.model,
        "version": function.version,
        "arguments": arguments,
        "protected": function.protected,
    }
    if not engine.execute_dml(function_rows.update().filter_by(**_get_function_key(function)).values(values)):
        insert_rows(engine, function_rows, [_get_function_key(function) | values])


def delete_function_record(engine: Engine, function: FunctionRecord) -> None:
    engine.execute(function_rows.delete().filter_by(**_get_function_key(function)))


def _get_function_key(function: FunctionRecord) -> dict[str, str]:
    return {"function_schema": function.name.schema, "function_name": function.name.name}
