"""Catalog records of the tables that --into created and the views that --view created."""

import json
from dataclasses import dataclass
from typing import Any

from sqlalchemy import select

from regsql.catalog.datasets import ChangeState
from regsql.catalog.tables import insert_rows, output_rows
from regsql.engines import Engine, Table
from regsql.engines.privileges import Grant


@dataclass(frozen=True)
class OutputRecord:
    table: Table
    is_view: bool
    model: str | None  # None for a table whose model was dropped
    source: Table
    where: str | None  # Stored per output, so a later `predict` on the same source does not change it.
    columns: tuple[str, ...]  # the passthrough columns of the source
    # The signature at the last write: a table's row count and checksums, or the marker alias in a view's SQL. It is
    # empty before the first write, and None if it was not measured.
    signature: str | None = ""
    # The last observed grants, which are restored if the object is dropped and recreated.
    grants: tuple[Grant, ...] = ()
    protected: bool = False  # whether it is a copy of rows under row-level security
    quantiles: tuple[float, ...] = ()
    basis: str | None = None  # hash of the version and the source's column types at the last write
    fingerprint: ChangeState | None = None  # the change-detection state of the source, for a table output
    has_explicit_columns: bool = False  # whether `columns` was specified with --columns


def read_outputs(engine: Engine, model: str | None = None) -> list[OutputRecord]:
    """Returns the outputs of `model`, or of all models if it is None, sorted by name."""
    rows = engine.fetch_dicts(select(output_rows) if model is None else select(output_rows).filter_by(model=model))
    return [_parse_output_row(row) for row in sorted(rows, key=lambda row: (row["table_schema"], row["table_name"]))]


def save_output(engine: Engine, output: OutputRecord, recorded: OutputRecord | None) -> None:
    """Upserts `output`. `recorded` is the existing record of that name, if any."""
    if output == recorded:
        return
    values = {
        "model": output.model,
        "is_view": output.is_view,
        "source_catalog": output.source.catalog or "",
        "source_schema": output.source.schema,
        "source_name": output.source.name,
        "condition": output.where,
        "columns": json.dumps(output.columns),
        "quantiles": json.dumps(output.quantiles),
        "signature": output.signature,
        "grants": json.dumps([[grant.role, grant.privilege, grant.grantable, grant.column] for grant in output.grants]),
        "protected": output.protected,
        "names_columns": output.has_explicit_columns,
        "basis": output.basis,
        "fingerprint": json.dumps(output.fingerprint),
    }
    if recorded:
        engine.execute(output_rows.update().filter_by(**_get_output_key(output.table)).values(values))
    else:
        insert_rows(engine, output_rows, [_get_output_key(output.table) | values])


def delete_output_record(engine: Engine, table: Table) -> None:
    engine.execute(output_rows.delete().filter_by(**_get_output_key(table)))


def _get_output_key(table: Table) -> dict[str, Any]:
    return {"table_catalog": table.catalog or "", "table_schema": table.schema, "table_name": table.name}


def _parse_output_row(row: dict[str, Any]) -> OutputRecord:
    return OutputRecord(
        table=Table(row["table_schema"], row["table_name"], row["table_catalog"] or None),
        is_view=row["is_view"],
        model=row["model"],
        source=Table(row["source_schema"], row["source_name"], row["source_catalog"] or None),
        where=row["condition"],
        columns=tuple(json.loads(row["columns"])),
        signature=row["signature"],
        grants=tuple(Grant(*grant) for grant in json.loads(row["grants"])),
        protected=row["protected"],
        quantiles=tuple(json.loads(row["quantiles"])),
        has_explicit_columns=row["names_columns"],
        basis=row["basis"],
        fingerprint=json.loads(row["fingerprint"] or "null"),
    )
