"""Materializes the rows of the `explanations` view. Contributions are computed in the database."""

import logging
from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace

from regsql import limits
from regsql.catalog.datasets import ChangeState, Dataset
from regsql.catalog.explained_tables import ExplainedTable, prune_explanations, save_explained_table
from regsql.catalog.records import build_model_filter
from regsql.catalog.run import Run, generate_id
from regsql.catalog.tables import explanation_rows
from regsql.catalog.versions import Version
from regsql.engines import LogicalType, Query, Table
from regsql.errors import RegsqlError
from regsql.materialize.base import Materialization, UpdateContext, UpdateMode
from regsql.materialize.changes import ChangeSet, TrackedColumns
from regsql.models.inputs import FeatureType
from regsql.models.split import TEST, TRAIN
from regsql.scoring.contributions import OTHER_INPUTS_LABEL, build_coalitions
from regsql.scoring.scorer import SqlScorer
from regsql.source import split_membership
from regsql.source.keys import ALL_KEYS
from regsql.source.table import Source, open_source

log = logging.getLogger("regsql")
_PARALLEL_PARTS = 4


@dataclass(frozen=True)
class ExplanationUpdate:
    row_count: int = 0  # the number of source rows explained
    has_deleted: bool = False
    notices: tuple[str, ...] = ()
    difference_count: int = 0  # with --verify, the number of rows whose stored explanation was incorrect or absent


class Explanations(Materialization[ExplanationUpdate]):
    """The explanations of one table. `datasets` are the model's datasets."""

    def __init__(
        self, context: UpdateContext, version: Version, explained: ExplainedTable, datasets: Sequence[Dataset]
    ) -> None:
        self._scorer = scorer = SqlScorer(context.run.engine, version)
        self._explained = explained
        source, key = open_explained_source(scorer, explained, datasets)
        self._training_set = next((each for each in datasets if (each.role, each.table) == ("fit", source.table)), None)
        # In a temporal split, the target determines whether the holdout model or the final model explains a row.
        target = [scorer.options.target] if self._training_set and scorer.artifact.holdout_model else []
        tracked = TrackedColumns(source, key, (*scorer.options.scored_columns, *target))
        super().__init__(context, tracked, explained.fingerprint)

    @property
    def needs_rebuild(self) -> bool:
        return super().needs_rebuild or self._explained.version != self._scorer.version.number

    def capture_state(self) -> ChangeState:
        return self.changes.state  # Never deferred: the scan is cheap relative to computing contributions.

    def keep_rows(self) -> ExplanationUpdate:
        return ExplanationUpdate()

    def rebuild_rows(self, state: ChangeState | None) -> ExplanationUpdate:
        set_id = generate_id(max(self.run.id, self._explained.set_id))
        return self._write_rows(self.tracked.source, set_id, state)

    def apply_changes(self, changes: ChangeSet) -> ExplanationUpdate:
        engine, key, set_id = self.engine, self.tracked.key, self._explained.set_id
        if changes.keys == ALL_KEYS or not engine.transactional:
            return self.rebuild_rows(changes.state)
        source = self.tracked.source.filter_by_keys(key, changes.keys)
        has_changed = changes.keys.build_condition(source.get_key_column(key))
        is_outdated = f"{build_model_filter(engine, self.run.model)} AND set_id = {set_id} AND {has_changed}"
        engine.execute(f"DELETE FROM {engine.qualify_internal(explanation_rows.name)} WHERE {is_outdated}")
        return self._write_rows(source, set_id, changes.state)

    def _write_rows(self, source: Source, set_id: int, state: ChangeState | None) -> ExplanationUpdate:
        run, scorer, key, previous_set_id = self.run, self._scorer, self.tracked.key, self._explained.set_id
        log.info("Explaining %s", source.name)
        written = replace(self._explained, version=scorer.version.number, set_id=set_id, fingerprint=state)
        rows, notices = _filter_unique_keys(source, key)
        parts = _split_by_model(scorer, source, rows, self._training_set)
        row_count = sum(_insert_explanations(part_scorer, source, key, part, written) for part_scorer, part in parts)
        save_explained_table(run.engine, run.model, written)
        is_verifying = self.context.mode is UpdateMode.VERIFY
        difference_count = _count_differences(run, previous_set_id, set_id, scorer) if is_verifying else 0
        prune_explanations(run.engine, run.model)
        return ExplanationUpdate(row_count, bool(previous_set_id), notices, difference_count)


def _count_differences(run: Run, previous_set_id: int, current_set_id: int, scorer: SqlScorer) -> int:
    """Returns the number of rows whose explanation differs between two sets by more than rounding error."""
    engine = run.engine
    sign = f"CASE set_id WHEN {current_set_id} THEN 1 ELSE -1 END"
    tolerance = engine.dialect.format_double(scorer.model.error_tolerance)
    sums_differ = [
        f"ABS(SUM({sign} * {name})) > {tolerance} + 1e-9 * MAX(ABS({name}))" for name in ("contribution", "baseline")
    ]
    differing = (
        f"SELECT DISTINCT row_id, row_key FROM {engine.qualify_internal(explanation_rows.name)} "
        f"WHERE {build_model_filter(engine, run.model)} AND set_id IN ({previous_set_id}, {current_set_id}) "
        f'GROUP BY row_id, row_key, feature, "value" HAVING SUM({sign}) <> 0 OR {" OR ".join(sums_differ)}'
    )
    return int(engine.fetch_scalar(f"SELECT COUNT(*) FROM ({differing}) AS differing"))


def open_explained_source(
    scorer: SqlScorer, explained: ExplainedTable, datasets: Sequence[Dataset]
) -> tuple[Source, tuple[str, ...]]:
    """Returns the source of `explained` and its key, which is the key of its stored predictions if any exist."""
    options, n_inputs = scorer.options, len(scorer.model.used_inputs)
    if not 0 < n_inputs <= limits.MAX_EXPLAINED_INPUTS:
        raise RegsqlError(
            f"The model reads {n_inputs:,} inputs, and a table can be explained for 1 to "
            f"{limits.MAX_EXPLAINED_INPUTS}. Explain single rows with --row."
        )
    is_training_table = explained.table == scorer.version.training_table
    source = open_source(scorer.engine, explained.table, explained.where, options, with_split=is_training_table)
    scorer.check_columns(source)
    keys = [*(dataset.selection.key for dataset in datasets if dataset.table == source.table), options.key]
    key = next((key for key in keys if source.has_key(key)), ()) or source.find_default_key()
    if not key:
        raise RegsqlError(
            f"{source.name} has no key, so an explanation could not name its row. Give it one: "
            f"regsql predict {scorer.version.model} --table {source.name} --key COLS"
        )
    return source, key


def _filter_unique_keys(source: Source, key: tuple[str, ...]) -> tuple[Query, tuple[str, ...]]:
    rows = source.build_query()
    if source.is_unique(key):
        return rows, ()
    [key_count] = rows.add_columns([f"COUNT(*) OVER (PARTITION BY {source.build_key_sql(key)})"])
    rows.add_filter(f"{key_count} = 1 AND {source.build_key_sql(key)} IS NOT NULL")
    return rows, (f"Rows of {source.name} whose key is repeated or NULL were not explained.",)


def _split_by_model(
    scorer: SqlScorer, source: Source, rows: Query, training_dataset: Dataset | None
) -> list[tuple[SqlScorer, Query]]:
    """Partitions `rows` by scorer. In a temporal split, the holdout model explains the training and test rows."""
    if training_dataset is None or scorer.artifact.holdout_model is None:
        return [(scorer, rows)]
    code = split_membership.build_split_code_sql(source, rows, scorer.version, training_dataset)
    is_holdout_scored = (
        f"{split_membership.mark_unlabelled_rows(source, scorer.options.target, code)} IN ({TRAIN}, {TEST})"
    )
    holdout_rows, final_rows = copy(rows), copy(rows)
    holdout_rows.add_filter(is_holdout_scored)
    final_rows.add_filter(f"NOT ({is_holdout_scored})")
    return [(scorer.for_split("train"), holdout_rows), (scorer, final_rows)]


def _insert_explanations(
    scorer: SqlScorer, source: Source, key: tuple[str, ...], rows: Query, explained: ExplainedTable
) -> int:
    """Inserts the explanations of `rows`, and returns the number of source rows explained."""
    engine, dialect, names, top = scorer.engine, source.dialect, scorer.model.used_inputs, explained.top
    if not names:
        return 0
    display_values = {f"value_{i}": _build_text_sql(source, name) for i, name in enumerate(names)}
    values = rows.build_select({"value_key": source.build_key_sql(key)} | display_values)
    inputs = ", ".join(f"({i}, {dialect.quote_text(name)})" for i, name in enumerate(names))

    def build_input_case(prefix: str) -> str:
        return f"CASE input_number {' '.join(f'WHEN {i} THEN {prefix}_{i}' for i in range(len(names)))} END"

    by_input = f"""SELECT row_key, baseline, input_number, feature,
            {build_input_case("share")} AS share, {build_input_case("value")} AS shown
        FROM ({_build_contributions_sql(scorer, source, key, copy(rows))}) AS shares
        JOIN ({values}) AS inputs ON value_key = row_key
        CROSS JOIN (VALUES {inputs}) AS names (input_number, feature)"""
    rank = "ROW_NUMBER() OVER (PARTITION BY row_key ORDER BY ABS(share) DESC, input_number)"
    ranked = (
        f"SELECT *, CAST(LEAST({rank}, {min(top, len(names)) + 1}) AS INTEGER) AS place FROM ({by_input}) AS by_input"
    )
    is_named = f"place <= {min(top, len(names))}"
    columns = {
        "model": dialect.quote_text(scorer.version.model),
        "set_id": str(explained.set_id),
        source.get_key_column(key): "row_key",
        '"position"': "place",
        "feature": f"CASE WHEN {is_named} THEN MIN(feature) ELSE {dialect.quote_text(OTHER_INPUTS_LABEL)} END",
        '"value"': f"CASE WHEN {is_named} THEN MIN(shown) END",
        "contribution": "SUM(share)",
        "baseline": "MIN(baseline)",
    }
    select = Query(dialect, f"({ranked}) AS ranked").build_select(columns, "GROUP BY ranked.row_key, place")
    engine.disable_nested_loops()
    written_count = engine.storage.insert_unordered(Table(engine.schema, explanation_rows.name), columns, select)
    return written_count // min(top + 1, len(names))


def _build_text_sql(source: Source, name: str) -> str:
    return (
        source.read_as(name, FeatureType.TEXT)
        if source.get_column(name).kind is not LogicalType.NUMBER
        else source.dialect.cast_to(source.get_column_sql(name), LogicalType.TEXT)
    )


def _build_contributions_sql(scorer: SqlScorer, source: Source, key: tuple[str, ...], query: Query) -> str:
    """Returns a SELECT of each row's key, baseline and contributions. Each row is scored once per coalition."""
    dialect, coalitions, read = source.dialect, build_coalitions(scorer.model), scorer.build_reader(source, query)
    values = dict(zip(coalitions.names, query.add_columns([read(name) for name in coalitions.names]), strict=True))
    step = query.generate_alias()
    # DuckDB uses one thread per 100,000 rows, but runs each UNION ALL branch in a separate thread.
    n_parts = min(_PARALLEL_PARTS, len(coalitions)) if scorer.engine.in_process else 1
    parts = [", ".join(f"({number})" for number in range(len(coalitions))[part::n_parts]) for part in range(n_parts)]
    part_selects = [f"SELECT * FROM {query.source} CROSS JOIN (VALUES {part}) AS steps ({step})" for part in parts]
    query.source = f"({' UNION ALL '.join(part_selects)}) AS {query.generate_alias()}"
    masked_inputs = dict(
        zip(
            values,
            query.add_columns(map(coalitions.build_masked_reader(dialect, values.__getitem__, step), values)),
            strict=True,
        )
    )
    [predicted] = query.add_columns([scorer.build_prediction_from_reader(masked_inputs.__getitem__, source, query)])
    contributions = {
        f"share_{i}": f"SUM({predicted} * {dialect.build_array_lookup(step, factors.tolist())})"
        for i, factors in enumerate(coalitions.factors)
    }
    baseline = f"MIN(CASE WHEN {step} = 0 THEN {predicted} END)"
    return query.build_select(
        {"row_key": source.build_key_sql(key), "baseline": baseline} | contributions, "GROUP BY 1"
    )
