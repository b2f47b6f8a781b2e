"""Determines which current rows of a source a previously fitted version was trained on.

A row is classified as a training row by default. The version's stored rows take precedence. Without stored rows, the
split is recomputed from the row's values. Since those values may have changed, two checksums from training time must
confirm that no row has moved between the training and test splits.
"""

from sqlalchemy import select

from regsql.catalog.datasets import Dataset
from regsql.catalog.records import build_model_filter, read_split_checksums
from regsql.catalog.run import Run
from regsql.catalog.tables import deleted_key_rows, labelled_rows, plain_rows, version_rows
from regsql.catalog.versions import Version
from regsql.engines import Engine, LogicalType, Query, Table
from regsql.models.artifact import ModelArtifact
from regsql.models.inputs import FeatureType
from regsql.models.split import APPLY, MISSING_LABEL_OFFSET, TEST, TRAIN, UNLABELLED, build_split_hash_sql
from regsql.source.aggregates import build_is_unique_sql
from regsql.source.keys import ALL_KEYS, KeyFilter
from regsql.source.table import Source

_HASH_SAMPLE_VALUES = {
    "key": LogicalType.TEXT,
    "a text too long to be stored inline": LogicalType.TEXT,
    "1.5": LogicalType.NUMBER,
    "123456789012": LogicalType.INTEGER,
    "2024-02-29": LogicalType.DATE,
    "2024-02-29 12:34:56": LogicalType.TIMESTAMP,
}


def has_same_key(source: Source, stored: Dataset) -> bool:
    """Returns whether `source` still has the key of `stored`, and it maps to the same storage column."""
    key = stored.selection.key
    return source.has_key(key) and source.is_integer_key(key) == stored.integer_key


def get_key_mismatch_reason(source: Source, stored: Dataset) -> str | None:
    """Returns the reason that `source` cannot be joined by key to `stored`, or None if it can."""
    key = stored.selection.key
    if not key:
        return "it has no key"
    if not has_same_key(source, stored):
        return "its key has changed"
    if source.get_load_id(key) != stored.load_id:
        return "its key is the row number of a file that was loaded again"
    return None if source.is_unique(key) else "its key is repeated or NULL in some rows"


def list_storage_tables(engine: Engine, dataset: Dataset, model: str) -> list[Table]:
    """Returns the tables that hold the rows of `dataset`. Per-row intervals are always in `labelled_rows`."""
    return [
        engine.storage.get_partition(name, model) for name in dict.fromkeys([dataset.row_table, labelled_rows.name])
    ]


def build_set_filter(dataset: Dataset, keys: KeyFilter = ALL_KEYS) -> str:
    """Returns a condition for the stored rows of `dataset` that `keys` selects."""
    condition = f"set_id IN ({', '.join(map(str, dataset.set_ids))})"
    return condition if keys == ALL_KEYS else f"{condition} AND {keys.build_condition(dataset.key_column)}"


def build_set_rows_sql(engine: Engine, dataset: Dataset, model: str, keys: KeyFilter = ALL_KEYS) -> str:
    """Returns FROM and WHERE clauses for the stored rows of `dataset`, with the columns of `labelled_rows`."""
    *plain, labelled = map(engine.dialect.quote_table, list_storage_tables(engine, dataset, model))
    if not plain:
        return f"{labelled} WHERE {build_set_filter(dataset, keys)}"
    names = [name for name in labelled_rows.c.keys() if name != "model"]  # noqa: SIM118  # It is not a dict.
    padded = [name if name in plain_rows.c else "NULL" for name in names]
    both = f"SELECT {', '.join(names)} FROM {labelled} WHERE {build_set_filter(dataset, keys)}"
    both += f" UNION ALL SELECT {', '.join(padded)} FROM {plain[0]} WHERE {build_set_filter(dataset, keys)}"
    return f"({both}) AS stored WHERE TRUE"


def build_stored_rows_sql(source: Source, dataset: Dataset, model: str) -> str:
    """Returns FROM and WHERE clauses for the stored rows of `dataset` that `source.keys` selects."""
    if copied := source.stored_copies.get(dataset.set_id):
        return f"{copied} WHERE TRUE"
    return build_set_rows_sql(source.engine, dataset, model, source.keys)


def join_split_by_key(source: Source, query: Query, stored: Dataset, model: str) -> str:
    """Joins each row by key to its stored split code, which is NULL for a new key."""
    return _join_split_code(
        source,
        query,
        build_stored_rows_sql(source, stored, model),
        stored.key_column,
        source.build_key_sql(stored.selection.key),
    )


def _join_split_by_hash(source: Source, query: Query, stored: Dataset, version: Version) -> str:
    return _join_split_code(
        source,
        query,
        build_set_rows_sql(source.engine, stored, version.model),
        "row_hash",
        build_row_hash_sql(source, version),
    )


def filter_new_rows(source: Source, query: Query, stored: Dataset, version: Version) -> bool:
    """Filters `query` to the rows that are not in `stored`. Returns False if rows cannot be matched."""
    if not get_key_mismatch_reason(source, stored):
        is_new = f"{join_split_by_key(source, query, stored, version.model)} IS NULL"
    elif stored.has_row_hash:
        is_new = f"{_join_split_by_hash(source, query, stored, version)} IS NULL"
    else:
        return False
    query.add_filter(
        f"{is_new} AND {build_inferred_split_sql(source, version)} <> {TRAIN}" if stored.holdout_only else is_new
    )
    return True


def _join_split_code(source: Source, query: Query, rows: str, column: str, value: str) -> str:
    key, code = query.generate_alias(), query.generate_alias()
    split_code = f"split_code % {MISSING_LABEL_OFFSET}"
    if source.fetch_bool_cached(f"SELECT {build_is_unique_sql(column)} FROM {rows}"):
        select = f"SELECT {column} AS {key}, {split_code} AS {code} FROM {rows}"
    else:  # GROUP BY costs more than the join. A duplicate key is a training key if any of its rows is a training row.
        select = f"SELECT {column} AS {key}, MIN({split_code}) AS {code} FROM {rows} GROUP BY 1"
    source.engine.disable_nested_loops()
    query.left_join(select, {key: value})
    return code


def build_split_code_sql(source: Source, query: Query, version: Version, stored: Dataset | None) -> str:
    """Returns SQL for each row's split code: TRAIN, TEST or APPLY. `stored` is the training set of `version`."""
    if stored is None:
        return build_inferred_split_sql(source, version)
    if not get_key_mismatch_reason(source, stored):
        code = join_split_by_key(source, query, stored, version.model)
        is_new = not stored.holdout_only
        code = _restore_deleted_training_rows(source, version, stored, code)
    elif stored.has_row_hash:
        code = _join_split_by_hash(source, query, stored, version)
        # A changed keyless row is indistinguishable from a new row, so it is new only if no training row is missing.
        is_new = not stored.holdout_only and _has_all_training_rows(source, version, stored)
    else:
        return build_inferred_split_sql(source, version)
    not_stored = APPLY if is_new else build_inferred_split_sql(source, version) if stored.holdout_only else TRAIN
    return (
        f"CASE WHEN {code} IN ({TRAIN}, {TEST}) THEN {code} WHEN {code} IS NOT NULL THEN {APPLY} ELSE {not_stored} END"
    )


def record_deleted_training_keys(run: Run, stored: Dataset, differences: str) -> None:
    """Records the training keys that `differences`, a result of `create_keyed_diff`, shows as deleted."""
    engine, table = run.engine, deleted_key_rows
    engine.execute(table.delete().where(table.c.model == run.model, table.c.version != stored.version))
    engine.execute(
        f"INSERT INTO {engine.qualify_internal(table.name)} (model, version, run_id, {stored.key_column}) "
        f"SELECT {engine.dialect.quote_text(run.model)}, {stored.version}, {run.id}, _key_ FROM {differences} "
        f"WHERE _is_deleted_ AND _old_split_ % {MISSING_LABEL_OFFSET} = {TRAIN}"
    )


def _restore_deleted_training_rows(source: Source, version: Version, stored: Dataset, code: str) -> str:
    """Returns the stored split `code`, with TRAIN for a training row that was deleted and has been inserted again."""
    engine = source.engine
    of_version = f"{build_model_filter(engine, version.model)} AND version = {version.number}"
    keys = f"SELECT {stored.key_column} FROM {engine.qualify_internal(deleted_key_rows.name)} WHERE {of_version}"
    if not source.fetch_bool_cached(f"SELECT EXISTS ({keys})"):
        return code
    return f"COALESCE({code}, CASE WHEN {source.build_key_sql(stored.selection.key)} IN ({keys}) THEN {TRAIN} END)"


def build_row_hash_sql(source: Source, version: Version) -> str:
    """Returns SQL for a BIGINT hash that identifies a row without a stable key."""
    fitted = version.require_artifact()
    options = fitted.options
    return source.build_identity_sql((*options.features, options.target) if options.key else fitted.split.hash_columns)


def _has_all_training_rows(source: Source, version: Version, stored: Dataset) -> bool:
    trained = (
        f"SELECT row_hash FROM {build_set_rows_sql(source.engine, stored, version.model)} AND split_code = {TRAIN}"
    )
    current = source.build_query().build_select([build_row_hash_sql(source, version)])
    return source.fetch_bool_cached(f"SELECT COUNT(*) = 0 FROM ({trained} EXCEPT {current}) AS missing")


def build_inferred_split_sql(source: Source, version: Version) -> str:
    """Returns SQL for a row's split code, from the row's own values."""
    fitted = version.require_artifact()
    split = fitted.split
    is_test = source.build_is_test_sql(split) if _can_split(source, fitted) else "FALSE"
    is_later = source.build_is_later_sql(split)
    cases = [f"WHEN {_build_later_id_sql(source, fitted)} THEN {APPLY}"]
    is_training_unchanged, is_test_unchanged = _verify_split_checksums(source, version)
    if is_training_unchanged:
        cases += [f"WHEN {is_later} THEN {APPLY}", f"WHEN {is_test} THEN {TEST}"]
    elif is_test_unchanged:
        cases += [f"WHEN {is_later} THEN {TRAIN}", f"WHEN {is_test} THEN {TEST}"]
    return f"CASE {' '.join(cases)} ELSE {TRAIN} END"


def compute_split_checksums(source: Source, fitted: ModelArtifact) -> tuple[str, str] | None:
    """Returns checksums of the training rows and the test rows of `source`, excluding rows known to be new.

    Returns None if the split depends only on the key, since an UPDATE of other columns cannot change the split.
    """
    source = source.unfiltered
    split, key = fitted.split, fitted.options.key
    if (
        key
        and split.hash_columns == key
        and split.strategy.selects_test_rows_by_hash
        and not split.null_key_fallback_columns
    ):
        return None
    identity = source.build_identity_sql(
        key if key and not split.null_key_fallback_columns else (*split.hash_columns, *split.null_key_fallback_columns)
    )
    in_time = f"NOT ({source.build_is_later_sql(split)})"
    split_code = f"CASE WHEN NOT ({source.build_is_test_sql(split)}) THEN {TRAIN} WHEN {in_time} THEN {TEST} END"
    query = source.build_query()
    query.add_filter(f"NOT COALESCE({_build_later_id_sql(source, fitted)}, FALSE)")
    split_code, split_hash = query.add_columns([split_code, build_split_hash_sql(identity, "checksum")])
    sums = [f"COALESCE(SUM(CASE WHEN {split_code} = {code} THEN {split_hash} + 1 END), 0)" for code in (TRAIN, TEST)]
    training, test = source.fetch_row_cached(query.build_select(sums))
    return str(training), str(test)


def _verify_split_checksums(source: Source, version: Version) -> tuple[bool, bool]:
    """Returns whether the training split, and the test split, have the same rows as at training time."""
    fitted = version.require_artifact()
    recorded = read_split_checksums(source.engine, version)
    if recorded is None:  # The split depends on the key alone.
        is_reproducible = len(fitted.options.key) == 1 and fitted.options.key[0] in fitted.integer_columns
        is_reproducible = is_reproducible or _has_same_hash_function(source, version)
        return is_reproducible, is_reproducible
    current = compute_split_checksums(source, fitted) if _can_split(source, fitted) else None
    if current is None or not _has_same_keys(source, fitted):
        return False, False
    return current[0] == recorded[0], current[1] == recorded[1]


def compute_hash_sample(source: Source) -> str:
    """Returns the engine's hash of fixed values. It changes if an upgrade of the engine changes the hash function."""
    dialect = source.dialect
    values = [dialect.cast_to(dialect.quote_text(text), kind) for text, kind in _HASH_SAMPLE_VALUES.items()]
    return str(source.fetch_row_cached(f"SELECT {dialect.build_hash(values)}")[0])


def _has_same_hash_function(source: Source, version: Version) -> bool:
    stored = select(version_rows.c.hash_sample).filter_by(model=version.model, version=version.number)
    return bool(source.engine.fetch_scalar(stored) == compute_hash_sample(source))


def _can_split(source: Source, fitted: ModelArtifact) -> bool:
    """Returns whether `source` still has the columns that determine the split."""
    split = fitted.split
    return not split.strategy.selects_test_rows_by_hash or (
        _has_same_keys(source, fitted) and _has_same_types(source, fitted, split.hash_columns)
    )


def _has_same_keys(source: Source, fitted: ModelArtifact) -> bool:
    key = fitted.options.key
    return _has_same_types(source, fitted, key) and source.get_load_id(key) == fitted.load_id


def _has_same_types(source: Source, fitted: ModelArtifact, names: tuple[str, ...]) -> bool:
    """Returns whether the columns `names` have their training-time types. A type change alters the split hash."""
    kinds: dict[str, LogicalType] = {column.name: column.kind for column in fitted.columns}
    return all((column := source.find_column(name)) and column.kind is kinds.get(name) for name in names)


def _build_later_id_sql(source: Source, fitted: ModelArtifact) -> str:
    last_id = fitted.split.max_id
    if last_id is None or not _has_same_keys(source, fitted):
        return "FALSE"
    return f"{source.build_key_sql(fitted.options.key)} > {last_id}"


def mark_unlabelled_rows(source: Source, target: str, code: str) -> str:
    return f"CASE WHEN {_build_is_labelled_sql(source, target)} THEN {code} ELSE {UNLABELLED} END"


def mark_lost_labels(source: Source, target: str, code: str) -> str:
    """Returns `code`, a split code from a previous run, with a marker for rows whose `target` is now missing."""
    return (
        f"CASE WHEN {_build_is_labelled_sql(source, target)} THEN {code} "
        f"WHEN {code} = {APPLY} THEN {UNLABELLED} ELSE {code} + {MISSING_LABEL_OFFSET} END"
    )


def _build_is_labelled_sql(source: Source, target: str) -> str:
    return source.dialect.is_finite(source.read_as(target, FeatureType.NUMBER))
