"""Catalog records of the tables whose explanations `explain` maintains."""

import json
from dataclasses import dataclass

from sqlalchemy import select

from regsql.catalog.datasets import ChangeState
from regsql.catalog.tables import explained_tables, explanation_rows, insert_rows
from regsql.engines import Engine, Table


@dataclass(frozen=True)
class ExplainedTable:
    name: str  # the dataset name in the views
    table: Table
    where: str | None
    top: int
    # The remaining fields describe the rows at the last write.
    version: int = 0
    set_id: int = 0
    fingerprint: ChangeState | None = None


def read_explained_tables(engine: Engine, model: str) -> list[ExplainedTable]:
    records = []
    for row in engine.fetch_dicts(select(explained_tables).filter_by(model=model).order_by(explained_tables.c.dataset)):
        data = json.loads(row["definition"])
        table, fingerprint = Table(data["schema"], data["name"], data["catalog"]), data["fingerprint"]
        records.append(
            ExplainedTable(
                row["dataset"], table, data["where"], data["top"], row["version"], row["set_id"], fingerprint
            )
        )
    return records


def save_explained_table(engine: Engine, model: str, explained: ExplainedTable) -> None:
    """Upserts `explained`, which makes its `set_id` the one that the `explanations` view shows."""
    table = explained.table
    definition = {"schema": table.schema, "name": table.name, "catalog": table.catalog, "where": explained.where}
    data = definition | {"top": explained.top, "fingerprint": explained.fingerprint}
    key = {"model": model, "dataset": explained.name}
    values = {"definition": json.dumps(data), "version": explained.version, "set_id": explained.set_id}
    if not engine.execute_dml(explained_tables.update().filter_by(**key).values(values)):
        insert_rows(engine, explained_tables, [key | values])


def delete_explained_table(engine: Engine, model: str, name: str) -> int:
    """Deletes the explained table `name` of `model`, and returns the number of deleted explanation rows."""
    engine.execute(explained_tables.delete().filter_by(model=model, dataset=name))
    return prune_explanations(engine, model)


def prune_explanations(engine: Engine, model: str) -> int:
    current_set_ids = [explained.set_id for explained in read_explained_tables(engine, model)]
    superseded = explanation_rows.delete().filter_by(model=model)
    return engine.execute_dml(
        superseded.where(explanation_rows.c.set_id.not_in(current_set_ids)) if current_set_ids else superseded
    )
