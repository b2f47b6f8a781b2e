"""Part of revision 0003: resets checksums that could collide, and records health for each dataset."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

_ERROR_COLUMNS = ("sum_error", "sum_squared_error", "n_arrived", "n_bounded", "n_covered", "predicts_badly")
_ERROR_TYPES: tuple[Any, ...] = (*[sa.Double[float]()] * 2, *[sa.BigInteger()] * 3, sa.Boolean())
# Defaults for the keys that are missing from dataset definitions of schema 0001.
_DATASET_DEFAULTS: dict[str, Any] = {"has_row_hash": False, "changed_since_fit": 0} | {
    name: [] for name in ("outcomes", "defaulted", "far_outside", "strays", "appended")
}
_HASHED_VALUES = (
    "CAST('key' AS VARCHAR), CAST('a text too long to be stored inline' AS VARCHAR), CAST('1.5' AS DOUBLE PRECISION), "
    "CAST('123456789012' AS BIGINT), CAST('2024-02-29' AS DATE), CAST('2024-02-29 12:34:56' AS TIMESTAMP(6))"
)
_HASH_SAMPLES = {
    "duckdb": f"CAST(HASH({_HASHED_VALUES}) >> 1 AS BIGINT)",
    "postgresql": f"hash_record_extended(ROW({_HASHED_VALUES}), 0) & {2**63 - 1}",
    "trino": (
        "BITWISE_AND(FROM_BIG_ENDIAN_64(XXHASH64(TO_UTF8("
        f"JSON_FORMAT(CAST(ROW({_HASHED_VALUES}) AS JSON))))), {2**63 - 1})"
    ),
}


def upgrade(schema: str) -> None:
    database = op.get_context().opts["database"]
    for table, column in (("version_rows", "hash_sample"), ("check_rows", "judged_dataset")):
        if column not in database.fetch_column_names(table):
            op.add_column(table, sa.Column(column, sa.String()), schema=schema)
    key: dict[str, Any] = {
        "model": sa.String(),
        "version": sa.Integer(),
        "run_id": sa.BigInteger(),
        "dataset": sa.String(),
    }
    columns = [sa.Column(*item) for item in (*key.items(), *zip(_ERROR_COLUMNS, _ERROR_TYPES, strict=True))]
    op.create_table("dataset_check_rows", *columns, schema=schema)
    stamp = [sa.Column(name, key[name]) for name in ("model", "version", "run_id")]
    keys: list[sa.Column[Any]] = [sa.Column("row_id", sa.BigInteger()), sa.Column("row_key", sa.String())]
    op.create_table("deleted_key_rows", *stamp, *keys, schema=schema)
    if database.is_transactional:
        database.execute(
            f"ALTER TABLE {database.qualify_name('dataset_check_rows')} ADD PRIMARY KEY (model, run_id, dataset)"
        )
    if not database.fetch_rows(f"SELECT 1 FROM {database.qualify_name('model_state')} LIMIT 1"):
        return
    # Assume that the stored splits used the engine's current hash function.
    sample = _HASH_SAMPLES[database.dialect_name]
    database.execute(f"UPDATE {database.qualify_name('version_rows')} SET hash_sample = CAST({sample} AS VARCHAR)")
    _copy_dataset_checks(database)
    _convert_signatures(database)
    _reset_fingerprints(database)


def clean_up(schema: str) -> None:
    for column in _ERROR_COLUMNS:
        op.drop_column("check_rows", column, schema=schema)


def _copy_dataset_checks(database: Any) -> None:
    """Copy `check_rows` to `dataset_check_rows`.

    Each check is assigned to the only dataset that it covered: the training table, or else the first by name.
    """
    sets = database.build_table("prediction_sets", "model", "run_id", "dataset", "definition")
    states = database.build_table("model_state", "model", "version", "run_id", "standard_run_id")
    checks = database.build_table("check_rows", "model", "version", "run_id", "judged_dataset", *_ERROR_COLUMNS)
    dataset_checks = database.build_table(
        "dataset_check_rows", "model", "version", "run_id", "dataset", *_ERROR_COLUMNS
    )
    warnings = database.build_table("warning_rows", "model", "run_id", "code")
    database.execute(dataset_checks.delete())
    for model, version, run_id, baseline_run_id in database.fetch_rows(sa.select(states)):
        listed = database.fetch_rows(sa.select(sets.c.dataset, sets.c.definition).filter_by(model=model, run_id=run_id))
        names = sorted((json.loads(definition)["role"] != "fit", name) for name, definition in listed if definition)
        if not names:
            continue
        dataset = names[0][1]
        database.execute(checks.update().filter_by(model=model).values(judged_dataset=dataset))
        copied = sa.select(checks).filter_by(model=model).where(checks.c.run_id <= run_id)
        database.execute(dataset_checks.insert().from_select(dataset_checks.c.keys(), copied))
        # Schema 0001 recorded no checks, so only a warning shows that such a model is degraded.
        is_degraded = database.fetch_rows(sa.select(warnings).filter_by(model=model, run_id=run_id, code="degraded"))
        if is_degraded and not database.fetch_rows(copied.where(checks.c.run_id >= baseline_run_id).limit(1)):
            database.execute(dataset_checks.insert().values((model, version, run_id, dataset, 0.0, 0.0, 0, 0, 0, True)))


def _convert_signatures(database: Any) -> None:
    """Convert each `output_rows.signature` from the format "row_count/magnitude_sum" to JSON."""
    outputs = database.build_table("output_rows", "signature")
    for (signature,) in database.fetch_rows(sa.select(outputs).where(outputs.c.signature.like("%/%")).distinct()):
        row_count, magnitude_sum = map(int, signature.split("/"))
        converted = {"row_count": row_count, "magnitude_sum": magnitude_sum, "result_sum": None, "row_checksum": None}
        database.execute(outputs.update().filter_by(signature=signature).values(signature=json.dumps(converted)))


def _reset_fingerprints(database: Any) -> None:
    """Clear all fingerprints and bucket checksums.

    The next refresh then compares every row, and repairs the rows that a checksum collision left stale.
    """
    database.ensure_replica_identity("bucket_rows")
    database.execute(database.build_table("bucket_rows").delete())
    database.execute(database.build_table("output_rows", "fingerprint").update().values(fingerprint=None))
    for name, defaults in (("prediction_sets", _DATASET_DEFAULTS), ("explained_tables", {})):
        table = database.build_table(name, "model", "set_id", "definition")
        for model, set_id, definition in database.fetch_rows(sa.select(table).where(table.c.definition.is_not(None))):
            reset = json.dumps(defaults | json.loads(definition) | {"fingerprint": None})
            database.execute(table.update().filter_by(model=model, set_id=set_id).values(definition=reset))
