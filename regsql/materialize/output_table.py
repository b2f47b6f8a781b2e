"""Writes the rows of an --into table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from regsql.catalog.datasets import ChangeState
from regsql.catalog.outputs import OutputRecord
from regsql.engines import Engine, Query
from regsql.engines.connection import compute_short_hash
from regsql.errors import RegsqlError
from regsql.formatting import format_count
from regsql.materialize.base import Materialization, UpdateContext, UpdateMode
from regsql.materialize.changes import ChangeSet, TrackedColumns
from regsql.materialize.output_signature import TableState, measure_table, parse_signature
from regsql.materialize.ownership import check_no_user_data, list_written_columns
from regsql.materialize.row_diff import create_keyed_diff, create_multiset_diff
from regsql.scoring.input_profile import profile_inputs
from regsql.scoring.registry import select_scorer
from regsql.scoring.scorer import SqlScorer, get_passthrough_name
from regsql.source.keys import ALL_KEYS, KeyFilter
from regsql.source.table import Source, open_source


@dataclass(frozen=True)
class OutputUpdate:
    output: OutputRecord  # the record to store
    notices: tuple[str, ...] = ()
    difference_count: int = 0  # the number of rows that differed from a rescoring; 0 if not compared
    is_rebuilt: bool = False


class OutputTable(Materialization[OutputUpdate]):
    def __init__(
        self,
        context: UpdateContext,
        scorer: SqlScorer,
        source: Source,
        key: Sequence[str],
        output: OutputRecord,
        existing: tuple[OutputRecord, TableState] | None,
    ) -> None:
        """`output` is the requested definition. `existing` is the table's record and state, or None if it is absent."""
        self._scorer, self._output = scorer, output
        self._recorded = existing[0] if existing else None
        self._state = existing[1] if existing else TableState.UNMODIFIED
        passthrough_key = tuple(key) if set(key) <= set(output.columns) else ()
        tracked = TrackedColumns(source, passthrough_key, (*output.columns, *scorer.options.scored_columns))
        super().__init__(context, tracked, self._recorded.fingerprint if self._recorded else None)

    @property
    def needs_rebuild(self) -> bool:
        return super().needs_rebuild or self._recorded is None or self._recorded.basis != self._output.basis

    @property
    def is_current(self) -> bool:
        return super().is_current and self._state is TableState.UNMODIFIED

    def check_overwrite(self) -> None:
        """Raises RegsqlError if the update would overwrite user data, except edited result columns with --verify."""
        if self._recorded and not self.is_current:
            is_verifying = self.context.mode is UpdateMode.VERIFY
            check_overwrite(self.engine, self._recorded, self._state, is_verifying=is_verifying)

    @property
    def _label(self) -> str:
        return self.engine.tables.format_name(self._output.table)

    def keep_rows(self) -> OutputUpdate:
        return OutputUpdate(replace(self._output, fingerprint=self.changes.state))

    def rebuild_rows(self, state: ChangeState | None) -> OutputUpdate:
        output, select = replace(self._output, fingerprint=state), self._build_rows_sql(self.tracked.source)
        return replace_rows(
            self.engine, output, self._recorded, select, compares=self.context.mode is UpdateMode.VERIFY
        )

    def apply_changes(self, changes: ChangeSet) -> OutputUpdate:
        keys = changes.keys if self._state is TableState.UNMODIFIED else ALL_KEYS
        update = self._merge_rows(keys) if self.tracked.key else None
        if update is None:
            return self.rebuild_rows(changes.state)
        return replace(update, output=replace(update.output, fingerprint=changes.state))

    def _build_rows_sql(self, source: Source) -> str:
        """Returns a SELECT of the table's rows. It is specialized to the current rows of `source`."""
        output, profile = self._output, profile_inputs(self._scorer.model, source)
        scorer, quantiles = select_scorer(self._scorer, source), output.quantiles
        scored = scorer.score(source, source.build_query(), profile, intervals=True, quantiles=quantiles)
        passthrough_columns = {
            source.dialect.quote_name(get_passthrough_name(name, quantiles)): source.get_column_sql(name)
            for name in output.columns
        }
        return scored.query.build_select(passthrough_columns | dict(scored.results))

    def _merge_rows(self, keys: KeyFilter) -> OutputUpdate | None:
        """Writes the differing rows among `keys`. Returns None without writing if a rebuild is required."""
        engine, output, key = self.engine, self._output, self.tracked.key
        table = open_source(engine, output.table)
        passthrough_key = [get_passthrough_name(name, output.quantiles) for name in key]
        if not all(map(table.find_column, list_written_columns(output))):
            return None
        source, stored = self.tracked.source.filter_by_keys(key, keys), table.filter_by_keys(passthrough_key, keys)
        rescored = self._build_rows_sql(source)
        columns = engine.describe_query(rescored)
        has_same_types = all(table.get_column(column.name).kind is column.kind for column in columns)
        if not (has_same_types and source.is_unique(key) and stored.is_unique(passthrough_key)):
            return None

        # The columns get positional aliases, since a user's column may have any name.
        table_key = table.build_key_sql(passthrough_key)
        names = {f"c{index}": table.get_column_sql(column.name) for index, column in enumerate(columns)}
        stored_rows, rescored_rows = (
            query.build_select({"row_key": table_key} | names)
            for query in (stored.build_query(), Query(engine.dialect, f"({rescored}) AS scored"))
        )
        compared = [replace(column, name=alias) for alias, column in zip(names, columns, strict=True)]
        diff = create_keyed_diff(
            engine, _get_diff_name(engine, output), stored_rows, rescored_rows, "row_key", compared, {}
        )
        counts = "COUNT(CASE WHEN NOT _is_new_ THEN 1 END), COUNT(CASE WHEN NOT _is_deleted_ THEN 1 END), COUNT(*)"
        [(outdated_count, written_count, difference_count)] = engine.fetch_all(f"SELECT {counts} FROM {diff}")
        removed_count = difference_count - written_count
        if removed_count and self._state is TableState.EDITED_RESULTS:
            raise _build_foreign_rows_error(self._label)
        if outdated_count and not engine.transactional:
            return None

        # Only the written rows are measured if possible. Without transactions, the write itself changes `diff`.
        is_incremental = self._state is TableState.UNMODIFIED and engine.transactional
        signature = parse_signature(output.signature or "") if is_incremental else None
        is_outdated, is_written = (
            f"{table_key} IN (SELECT _key_ FROM {diff} WHERE NOT {flag}) "
            f"AND {table.build_key_condition(passthrough_key, keys)}"
            for flag in ("_is_new_", "_is_deleted_")
        )
        name = engine.dialect.quote_table(output.table)
        if outdated_count:
            signature = signature and signature.add_signature(measure_table(engine, output, is_outdated), -1)
            engine.execute(f"DELETE FROM {name} WHERE {is_outdated}")
        if written_count:
            inserted = (
                f"SELECT {', '.join(names)} FROM {diff} WHERE {'NOT _is_deleted_' if outdated_count else '_is_new_'}"
            )
            engine.execute(f"INSERT INTO {name} ({', '.join(names.values())}) {inserted}")
            signature = signature and signature.add_signature(measure_table(engine, output, is_written))
        notice = f"In {self._label}, wrote {format_count(written_count, 'row')} and removed {removed_count:,}."
        written = replace(output, signature=(signature or measure_table(engine, output)).to_json())
        return OutputUpdate(written, (notice,) if difference_count else (), difference_count)


def check_overwrite(engine: Engine, recorded: OutputRecord, state: TableState, *, is_verifying: bool) -> None:
    """Raises RegsqlError if a rewrite would erase user data. `is_verifying` permits erasing edited result columns."""
    check_no_user_data(engine, recorded)
    label = engine.tables.format_name(recorded.table)
    if state is TableState.FOREIGN_ROWS:
        raise _build_foreign_rows_error(label)
    if state is TableState.EDITED_RESULTS and not is_verifying:
        raise RegsqlError(
            f'"{label}" holds predictions or bounds that this schema of regsql did not write, and rewriting '
            "it would erase them. Copy what you want to keep, and then run `regsql refresh --verify` or empty it."
        )


def _build_foreign_rows_error(label: str) -> RegsqlError:
    return RegsqlError(
        f'"{label}" holds rows that this schema of regsql did not write, and rewriting it would erase them. '
        "Copy what you want to keep, and then empty the table."
    )


def replace_rows(
    engine: Engine, output: OutputRecord, recorded: OutputRecord | None, select: str, *, compares: bool
) -> OutputUpdate:
    """Replaces the rows of `output.table` with `select`. With `compares`, it first counts the rows that differ."""
    difference_count, dropped = 0, []
    if recorded:
        unused = set(list_written_columns(recorded)) - set(list_written_columns(output))
        dropped = [column.name for column in engine.tables.list_columns(output.table) if column.name in unused]
        difference_count = _count_differences(engine, output, select) if compares else 0
    engine.storage.write_table(output.table, select, build_comment(output), dropped)
    written = replace(output, signature=measure_table(engine, output).to_json())
    return OutputUpdate(written, difference_count=difference_count, is_rebuilt=True)


def _get_diff_name(engine: Engine, output: OutputRecord) -> str:
    return f"output_{compute_short_hash(engine.tables.format_name(output.table))}"


def _count_differences(engine: Engine, output: OutputRecord, select: str) -> int:
    """Returns the size of the multiset difference between the table and `select`. A changed row adds 2."""
    table = open_source(engine, output.table)
    columns = [column for column in engine.describe_query(select) if table.find_column(column.name)]
    values = {
        f"c{i}": engine.dialect.to_comparable(table.get_column_sql(each.name), each) for i, each in enumerate(columns)
    }
    stored, rescored = (
        Query(engine.dialect, rows).build_select(values) for rows in (table.relation, f"({select}) AS scored")
    )
    diff = create_multiset_diff(engine, _get_diff_name(engine, output), stored, rescored, list(values))
    return int(engine.fetch_scalar(f"SELECT SUM(ABS(_surplus_)) FROM {diff}") or 0)


def build_comment(output: OutputRecord) -> str:
    return f'Predictions written by regsql for the model "{output.model}".'
