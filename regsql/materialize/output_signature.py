"""Detects edits to an --into table, by comparing aggregates of its rows with those recorded at the last write."""

from contextlib import suppress
from dataclasses import dataclass, replace
from enum import Enum, auto

import msgspec

from regsql.catalog.outputs import OutputRecord
from regsql.catalog.records import read_version
from regsql.catalog.run import Run
from regsql.engines import Engine, LogicalType
from regsql.errors import RegsqlError
from regsql.materialize.ownership import list_written_columns
from regsql.scoring.scorer import SqlScorer, list_result_columns
from regsql.source.table import Source, open_source


@dataclass(frozen=True)
class TableSignature:
    """Sums over rows, so signatures are additive over disjoint row sets. A field is None if it was not computed."""

    row_count: int
    # `magnitude_sum` and `result_sum` use no hash, so they are stable across restores and hash function changes.
    magnitude_sum: int  # of predicted_value
    result_sum: int | None  # of all result columns, with their signs
    # The checksum of the row versions if the engine provides them, otherwise of every column that regsql writes.
    row_checksum: int | None
    salt: str | None = None  # see RowVersions.salt

    def add_signature(self, other: TableSignature, sign: int = 1) -> TableSignature:
        names = ("row_count", "magnitude_sum", "result_sum", "row_checksum")
        return replace(self, **{name: getattr(self, name) + sign * getattr(other, name) for name in names})

    def to_json(self) -> str:
        return msgspec.json.encode(self).decode()


def parse_signature(text: str) -> TableSignature:
    return msgspec.json.decode(text, type=TableSignature)


class TableState(Enum):
    UNMODIFIED = auto()
    REWRITABLE = auto()  # Rows were deleted or copied columns were edited, so a rewrite loses no data.
    EDITED_RESULTS = auto()  # The row count is unchanged, but values in the result columns differ.
    FOREIGN_ROWS = auto()


def measure_table(engine: Engine, output: OutputRecord, condition: str = "TRUE") -> TableSignature:
    """Returns the signature of the rows of `output.table` that meet `condition`."""
    table = open_source(engine, output.table)
    checksum, salt = _build_checksum_sql(table, output)
    select = table.build_query().build_select(
        ["COUNT(*)", *_build_result_sums_sql(table, output), checksum], f"WHERE {condition}"
    )
    row_count, magnitude_sum, result_sum, row_checksum = (int(value or 0) for value in engine.fetch_all(select)[0])
    return TableSignature(row_count, magnitude_sum, result_sum, row_checksum, salt)


def _build_checksum_sql(table: Source, output: OutputRecord) -> tuple[str, str | None]:
    """Returns the aggregate of `row_checksum`, and the salt."""
    if versions := table.engine.tables.find_row_versions(output.table, -1):
        return table.dialect.build_checksum([versions.sql]), versions.salt
    columns = filter(None, map(table.find_column, list_written_columns(output)))
    return table.dialect.build_checksum(
        [table.dialect.to_hashable(table.get_column_sql(each.name), each) for each in columns]
    ), None


def _build_result_sums_sql(table: Source, output: OutputRecord) -> list[str]:
    """Returns the aggregates of `magnitude_sum` and `result_sum`. Integer terms make them order-independent."""
    dialect = table.dialect
    results = [
        dialect.nullify_non_finite(table.get_column_sql(name))
        for name in list_result_columns(output.quantiles)
        if table.find_column(name)
    ]
    combined = dialect.build_sum([f"{weight} * COALESCE({sql}, 0.3e0)" for weight, sql in enumerate(results, 1)])
    terms = (f"LN(1 + ABS({results[0]}))", f"SIGN({combined}) * LN(1 + ABS({combined}))")
    return [f"SUM({dialect.cast_to(f'ROUND({term} * 1e7)', LogicalType.INTEGER)})" for term in terms]


def inspect_table(run: Run, output: OutputRecord) -> TableState:
    """Classifies external edits to `output.table`. Must be called before any stored prediction is changed."""
    engine, table = run.engine, open_source(run.engine, output.table)
    if not output.signature:
        unscored = engine.fetch_all(table.build_query().build_select(["1"], "WHERE predicted_value IS NULL LIMIT 1"))
        return TableState.FOREIGN_ROWS if unscored else TableState.REWRITABLE
    recorded = parse_signature(output.signature)
    has_all_columns = all(map(table.find_column, list_written_columns(output)))
    checksum, salt = _build_checksum_sql(table, output)
    [(row_count, row_checksum)] = engine.fetch_all(
        table.build_query().build_select(["COUNT(*)", f"COALESCE({checksum}, 0)"])
    )
    if has_all_columns and (row_count, row_checksum, salt) == (
        recorded.row_count,
        recorded.row_checksum,
        recorded.salt,
    ):
        return TableState.UNMODIFIED
    if row_count > recorded.row_count:
        return TableState.FOREIGN_ROWS
    if row_count < recorded.row_count:
        return TableState.FOREIGN_ROWS if _has_unknown_predictions(run, output) else TableState.REWRITABLE
    current = measure_table(engine, output)
    has_same_results = current.magnitude_sum == recorded.magnitude_sum and (
        recorded.result_sum in (None, current.result_sum) or not has_all_columns
    )
    return TableState.REWRITABLE if has_same_results else TableState.EDITED_RESULTS


def _has_unknown_predictions(run: Run, output: OutputRecord) -> bool:
    """Returns whether some `predicted_value` is neither stored nor reproducible by the model.

    Stored predictions are insufficient, since they may use the holdout model or another --where. So are the source
    rows, which may have changed. The rows of `output.table` are therefore also rescored, if they include the inputs.
    """
    engine = run.engine
    model_literal = engine.dialect.format_literal(output.model)
    set_ids = f"SELECT set_id FROM {engine.qualify_internal('prediction_sets')} WHERE model = {model_literal}"
    known_selects = [
        f"SELECT predicted_value FROM {engine.qualify_internal(name)} WHERE set_id IN ({set_ids})"
        for name in ("stored_rows", "forecast_rows")
    ]
    versions = {dataset.version for dataset in run.datasets if dataset.table == output.source}
    for number in versions if output.model == run.model else ():
        for table, where in ((output.table, None), (output.source, output.where)):
            with suppress(RegsqlError):  # The version is corrupt, or the table lacks an input.
                scorer = SqlScorer(engine, read_version(engine, run.model, number))
                rows = open_source(engine, table, where, scorer.options)
                scorer.check_columns(rows)
                query = rows.build_query()
                select = query.build_select([scorer.build_prediction_sql(rows, query)])
                if sum(map(len, known_selects)) + len(select) < 0.99 * engine.dialect.max_query_chars:
                    known_selects.append(select)
    unknown = " EXCEPT ".join(
        [f"SELECT predicted_value FROM {engine.dialect.quote_table(output.table)}", *known_selects]
    )
    return bool(engine.fetch_all(f"SELECT 1 FROM ({unknown}) AS unknown_rows LIMIT 1"))
