"""Add versioned model documents, primary keys, and tables for outputs, warnings, health checks and readers.

`upgrade` is additive and idempotent, because Trino has no transaction to roll back an interrupted upgrade.
"""

import json
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import sqlalchemy as sa
from alembic import op
from alembic.util import load_python_file

if TYPE_CHECKING:
    from migration_database import MigrationDatabase

revision = "0002"
down_revision = "0001"

Text, Int, Big, Bool = sa.String(), sa.Integer(), sa.BigInteger(), sa.Boolean()
Double, Time = sa.Double[float](), sa.DateTime()
OF_VERSION: dict[str, Any] = {"model": Text, "version": Int, "run_id": Big}
TABLES: dict[str, dict[str, Any]] = {
    "document_parts": OF_VERSION | {"position": Int, "part": Text},
    "warning_rows": OF_VERSION | {"of_fit": Bool, "position": Int, "code": Text, "feature": Text, "message": Text},
    "output_rows": dict.fromkeys(["table_catalog", "table_schema", "table_name", "model"], Text)
    | dict.fromkeys(["source_catalog", "source_schema", "source_name", "condition", "columns", "quantiles"], Text)
    | {"is_view": Bool, "signature": Text, "grants": Text, "protected": Bool, "basis": Text, "fingerprint": Text}
    | {"names_columns": Bool},
    "check_rows": OF_VERSION
    | {"checked_at": Time, "latest_time": Time, "status": Text, "action": Text}
    | dict.fromkeys(["source_rows", "most_rows", "n_new", "n_changed", "n_deleted", "n_judged"], Big)
    | dict.fromkeys(["rmse", "bias", "coverage", "expected_rmse", "sum_error", "sum_squared_error"], Double)
    | {"n_arrived": Big, "n_bounded": Big, "n_covered": Big, "predicts_badly": Bool},
    "drift_rows": OF_VERSION
    | {"checked_at": Time, "dataset": Text, "feature": Text, "n": Big}
    | dict.fromkeys(["psi", "missing_pct", "unseen_pct", "outside_pct"], Double)
    | {"flagged": Bool},
    "statistic_rows": OF_VERSION
    | dict.fromkeys(["segment", "errors", "absorbed"], Text)
    | dict.fromkeys(["n", "df", "n_clusters"], Big)
    | dict.fromkeys(["r2", "adjusted_r2", "within_r2", "f_value", "f_p_value", "aic", "bic"], Double),
    "level_rows": OF_VERSION | {"feature": Text, "level": Text, "level_id": Big, "effect": Double},
    "effect_rows": OF_VERSION
    | {"feature": Text, "level": Text, "value": Double, "mean_prediction": Double, "position": Int},
    "function_rows": dict.fromkeys(["function_schema", "function_name", "model", "arguments"], Text)
    | {"version": Int, "protected": Bool},
    "explained_tables": {"model": Text, "dataset": Text, "definition": Text, "version": Int, "set_id": Big},
    "explanation_rows": dict.fromkeys(["model", "row_key", "feature", "value"], Text)
    | {"set_id": Big, "row_id": Big, "position": Int, "contribution": Double, "baseline": Double},
    "bucket_rows": {"model": Text, "recipe": Big, "bucket": Big, "checksum": Big},
    "protected_models": {"model": Text},
    "reader_rows": {"role": Text, "scope": Text, "model": Text},
}
COLUMNS: dict[str, dict[str, Any]] = {
    "version_rows": dict.fromkeys(["training_checksum", "test_checksum", "distributions", "family", "request"], Text),
    "coefficient_rows": {"vif": Double},
    "model_state": {"checked_at": Time, "standard_run_id": Big, "expected_rmse": Double},
    "prediction_sets": {"log_scale": Bool, "highest": Double, "is_yes_no": Bool},
    "labelled_rows": {"row_hash": Big, "has_own_bounds": Bool, "own_lower": Double, "own_upper": Double},
}
# The relations that this revision creates. On Trino, the existence of the first indicates a started upgrade.
CREATES = (
    *TABLES,
    "warnings",
    "health",
    "drift",
    "probability_metrics",
    "fit_statistics",
    "effects",
    "explanations",
    "readable_models",
    "readable_documents",
    "current_rows",
    "bounded_rows",
)
KEYS = {
    "regsql_version": "version_num",
    "model_state": "model",
    "run_log": "model, run_id",
    "version_rows": "model, version",
    "feature_rows": "model, version, feature",
    "candidate_rows": 'model, version, "position"',
    "prediction_sets": "model, run_id, set_id",
    "metric_history": "model, run_id, dataset, split",
    "row_numbers": "table_name",
    "document_parts": 'model, version, "position"',
    "warning_rows": 'model, run_id, of_fit, "position"',
    "output_rows": "table_catalog, table_schema, table_name",
    "check_rows": "model, run_id",
    "drift_rows": "model, run_id, dataset, feature",
    "effect_rows": 'model, version, "position"',
    "function_rows": "function_schema, function_name",
    "explained_tables": "model, dataset",
    "protected_models": "model",
    "reader_rows": '"role", "scope", model',
}
# Unique keys that include a nullable column. PostgreSQL gets a narrower unique index on each.
NULLABLE_KEYS = {
    "coefficient_rows": ('model, version, "position", segment', '(model, version, "position") WHERE segment IS NULL'),
    "statistic_rows": ("model, version, segment", "(model, version) WHERE segment IS NULL"),
    "track_rows": (
        "model, dataset, load_id, row_id, row_key",
        "(model, dataset, load_id, row_id, hashtextextended(row_key, 0)) NULLS NOT DISTINCT",
    ),
}
TableName = dict[str, Any]  # with the keys catalog, schema and name
PART_CHARS = 200_000
MARK = "Predictions written by regsql"  # the comment prefix that identified outputs in schema 0001


def upgrade(schema: str, shard: str) -> None:
    database: MigrationDatabase = op.get_context().opts["database"]
    for name, columns in TABLES.items():
        op.create_table(name, *(sa.Column(*column) for column in columns.items()), schema=schema)
    for name, columns in COLUMNS.items():
        present = set() if database.is_transactional else set(database.fetch_column_names(name))
        for column, type_ in columns.items():
            if column not in present:
                op.add_column(name, sa.Column(column, type_), schema=schema)
    if database.is_transactional:
        _add_keys(database)
    versions = database.read_records("version_rows", "model", "version", "run_id", "notes")
    if not versions:
        return
    # The next run computes `expected_rmse`.
    database.execute(
        f"UPDATE {database.qualify_name('model_state')} SET standard_run_id = run_id, checked_at = refreshed_at"
    )
    # Schema 0001 did not store the requested options, so `request` is set to the resolved `options`.
    of_fits = "SET family = 'gaussian', request = options WHERE algorithm <> 'external'"
    database.execute(f"UPDATE {database.qualify_name('version_rows')} {of_fits}")
    if not database.is_transactional:
        for name in TABLES:
            database.execute(f"DELETE FROM {database.qualify_name(name)}")
    _convert_documents(database)
    database.insert_records("warning_rows", [*_leak_warnings(versions), *_degraded_warnings(database)])
    database.insert_records("output_rows", _outputs(database))


def clean_up(schema: str) -> None:
    op.drop_column("version_rows", "definition", schema=schema)


def _add_keys(database: MigrationDatabase) -> None:
    for name, key in KEYS.items():
        _remove_copies(database, name, key)
        database.execute(f"ALTER TABLE {database.qualify_name(name)} ADD PRIMARY KEY ({key})")
    for name, (key, index) in NULLABLE_KEYS.items():
        _remove_copies(database, name, key)
        if database.dialect_name == "postgresql":
            database.execute(f"CREATE UNIQUE INDEX ON {database.qualify_name(name)} {index}")


def _remove_copies(database: MigrationDatabase, name: str, key: str) -> None:
    """Delete the rows of the table `name` that duplicate `key`, keeping the row with the highest `run_id`.

    Duplicates result from restoring a backup twice.
    """
    table = database.qualify_name(name)
    if name in TABLES or not database.fetch_rows(f"SELECT 1 FROM {table} GROUP BY {key} HAVING COUNT(*) > 1 LIMIT 1"):
        return
    order = "" if name in ("regsql_version", "row_numbers") else "ORDER BY run_id DESC"
    copy = f"ROW_NUMBER() OVER (PARTITION BY {key} {order})"
    if database.dialect_name == "duckdb":  # DuckDB also indexes deleted rows until the delete is committed.
        database.execute(f"CREATE OR REPLACE TABLE {table} AS FROM {table} QUALIFY {copy} = 1")
    else:
        database.ensure_replica_identity(name)
        copies = f"SELECT ctid FROM (SELECT ctid, {copy} AS n FROM {table}) AS numbered WHERE n > 1"
        database.execute(f"DELETE FROM {table} WHERE ctid IN ({copies})")


def _convert_documents(database: MigrationDatabase) -> None:
    """Convert each `version_rows.definition` to `document_parts` rows, in batches of 20 runs to limit memory use."""
    convert = load_python_file(Path(__file__).parents[1], "documents_0002.py").convert
    versions = database.build_table("version_rows", "model", "version", "run_id", "definition")
    weights = database.build_table("coefficient_rows", "model", "version", "segment", "position", "weight")
    fitted = sa.select(versions.c.run_id).where(versions.c.definition.is_not(None)).distinct()
    run_ids = sorted(run_id for (run_id,) in database.fetch_rows(fitted))
    batch: list[dict[str, Any]] = []
    for start in range(0, len(run_ids), 20):
        in_batch = versions.c.run_id.in_(run_ids[start : start + 20])
        for row in database.fetch_records(sa.select(versions).where(in_batch, versions.c.definition.is_not(None))):
            definition = row.pop("definition")
            of_groups = sa.select(weights.c.segment, weights.c.position, weights.c.weight).where(
                weights.c.model == row["model"], weights.c.version == row["version"], weights.c.segment.is_not(None)
            )
            try:
                is_grouped = json.loads(definition)["model"]["grouped"]
                document = convert(definition, database.fetch_rows(of_groups) if is_grouped else [])
            except ValueError, LookupError, TypeError:
                # Keep a corrupt definition unchanged and continue. Loading that version raises the error.
                document = definition
            for position, first in enumerate(range(0, len(document), PART_CHARS)):
                batch.append(row | {"position": position, "part": document[first : first + PART_CHARS]})
                if sum(len(part["part"]) for part in batch) >= PART_CHARS:
                    database.insert_records("document_parts", batch)
                    batch = []
    database.insert_records("document_parts", batch)


def _leak_warnings(versions: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Return a `leak` warning row for each target leakage line in the `notes` of `versions`."""
    warnings = []
    for row in versions:
        notes = re.finditer(r'"(.*?)" all but gives away the target\.[^\n]*', row["notes"] or "", re.DOTALL)
        for position, note in enumerate(notes):
            warnings.append(_warning(row, position, "leak", note[1], note[0]) | {"of_fit": True})
    return warnings


def _degraded_warnings(database: MigrationDatabase) -> list[dict[str, Any]]:
    """Return a `degraded` warning row for each degraded model, from the latest "Degraded:" line in `run_log`."""
    log = database.build_table("run_log", "model", "run_id", "message")
    warnings = []
    for state in database.read_records("model_state", "model", "version", "run_id", "status"):
        if state["status"] == "degraded":
            messages = sa.select(log.c.message).filter_by(model=state["model"]).order_by(log.c.run_id.desc())
            lines = (line for (message,) in database.fetch_rows(messages) for line in (message or "").splitlines())
            reason = next(
                (line for line in lines if line.startswith("Degraded:")), "The last refresh found it degraded."
            )
            warnings.append(_warning(state, 0, "degraded", None, reason) | {"of_fit": False})
    return warnings


def _warning(row: dict[str, Any], position: int, code: str, feature: str | None, message: str) -> dict[str, Any]:
    stamp = {name: row[name] for name in OF_VERSION}
    return stamp | {"position": position, "code": code, "feature": feature, "message": message}


def _outputs(database: MigrationDatabase) -> list[dict[str, Any]]:
    """Return the `output_rows` records of the outputs in the current dataset definitions."""
    current = {(state["model"], state["run_id"]) for state in database.read_records("model_state", "model", "run_id")}
    outputs = {}
    for listing in database.read_records("prediction_sets", "model", "run_id", "definition"):
        if (listing["model"], listing["run_id"]) in current:
            dataset = json.loads(listing["definition"])
            for output in dataset["outputs"]:
                table = output["table"]
                key = table.get("catalog"), table["schema"], table["name"]
                outputs[key] = _output(database, listing["model"], table, dataset["table"], output)
    return list(outputs.values())


def _output(
    database: MigrationDatabase, model: str, table: TableName, source: TableName, output: dict[str, Any]
) -> dict[str, Any]:
    is_marked = (database.fetch_comment(**table) or "").startswith(MARK)
    return {
        "table_catalog": table.get("catalog") or "",
        "table_schema": table["schema"],
        "table_name": table["name"],
        "model": model,
        "source_catalog": source.get("catalog") or "",
        "source_schema": source["schema"],
        "source_name": source["name"],
        "condition": output["where"],
        "columns": json.dumps(output["columns"] if output["is_view"] else _carried_columns(database, table, source)),
        "quantiles": "[]",
        "is_view": output["is_view"],
        # A table without the `MARK` comment may have been replaced, so ownership must be verified from its contents.
        "signature": None if is_marked else "",
        "grants": "[]",
        "protected": False,
        "names_columns": False,
    }


def _carried_columns(database: MigrationDatabase, table: TableName, source: TableName) -> list[str]:
    """Return the columns of `source` that also exist in the --into table `table`. Schema 0001 stored no such list."""
    copied, original = database.fetch_column_names(**table), database.fetch_column_names(**source)
    if not copied or not original:
        results = ("predicted_value", "lower_bound", "upper_bound", "confidence_pct")
        return original or [name for name in copied if name not in results]
    return [name for name in original if name in copied]
