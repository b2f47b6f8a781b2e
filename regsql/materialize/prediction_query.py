"""Builds the SQL for the current contents of a prediction set. This module does not write."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace

from regsql.catalog.datasets import Dataset
from regsql.catalog.tables import labelled_rows, plain_rows
from regsql.catalog.versions import Version
from regsql.engines import LogicalType, Query
from regsql.materialize.changes import TrackedColumns
from regsql.models.inputs import FeatureType
from regsql.models.split import APPLY, TEST, TRAIN
from regsql.scoring.base import ScoredRelation
from regsql.scoring.input_profile import InputProfile, profile_inputs
from regsql.scoring.out_of_distribution import OutOfDistributionCounts, count_out_of_distribution
from regsql.scoring.registry import select_scorer
from regsql.scoring.scorer import SqlScorer
from regsql.source import split_membership
from regsql.source.table import Source

ROW_INTERVAL_COLUMNS = ("has_own_bounds", "own_lower", "own_upper")


@dataclass(frozen=True)
class PredictionBranch:
    """One UNION ALL branch: a query, and the SQL of each stored column."""

    query: Query
    columns: Mapping[str, str]


@dataclass(frozen=True)
class PredictionQuery:
    dataset: Dataset  # Its `set_id` is not assigned yet.
    source: Source
    branches: Sequence[PredictionBranch]
    notices: Sequence[str] = ()

    @property
    def has_row_intervals(self) -> bool:
        return any(ROW_INTERVAL_COLUMNS[0] in branch.columns for branch in self.branches)

    def build_select(self) -> str:
        """Returns the UNION ALL of all branches. It always includes the per-row interval columns."""
        kinds = (LogicalType.BOOLEAN, LogicalType.NUMBER, LogicalType.NUMBER)
        nulls = {
            name: self.source.dialect.cast_to("NULL", kind)
            for name, kind in zip(ROW_INTERVAL_COLUMNS, kinds, strict=True)
        }
        return "\nUNION ALL\n".join(branch.query.build_select(nulls | dict(branch.columns)) for branch in self.branches)

    @property
    def column_names(self) -> list[str]:
        return list(dict.fromkeys([*ROW_INTERVAL_COLUMNS, *self.branches[0].columns]))


@dataclass(frozen=True)
class _ModelPartition:
    """The rows of a set that one model predicts."""

    scorer: SqlScorer
    query: Query
    split_code: str
    profile: InputProfile
    is_new: str = "TRUE"  # a condition for the rows that the training summary does not cover
    differs_from_set: bool = False  # whether the set's interval parameters belong to another model


def build_training_dataset(source: Source, version: Version, store: str | None) -> Dataset:
    options = version.require_artifact().options
    dataset = Dataset("fit", source.table, options.to_selection(), options.target, outcomes=options.outcomes)
    has_stable_key = options.key and not source.get_load_id(options.key)
    return replace(dataset, holdout_only=(store or options.store) == "holdout", has_row_hash=not has_stable_key)


def get_tracked_columns(source: Source, version: Version, dataset: Dataset) -> TrackedColumns:
    """Returns the columns that `dataset` depends on. For the training table, these include all refit inputs."""
    selection = dataset.selection
    names = [selection.time_column, selection.segment, dataset.actual, dataset.predicted]
    names += version.list_input_columns(dataset.table)
    columns = tuple(filter(None, names))
    return TrackedColumns(
        source, selection.key, columns, selection.time_column, version.get_time_window(selection.time)
    )


def build_training_query(
    source: Source, version: Version, dataset: Dataset, stored: Dataset | None, profile: InputProfile | None
) -> PredictionQuery:
    """Builds the query that scores the training table. `profile` is given only if this run fitted `version`."""
    scorer, holdout_scorer = SqlScorer(source.engine, version), SqlScorer(source.engine, version, holdout=True)
    target, query = scorer.options.target, source.build_query()
    has_new_rows = profile is None or target not in profile.complete
    if profile:
        code = f"CASE WHEN {source.build_is_test_sql(scorer.artifact.split)} THEN {TEST} ELSE {TRAIN} END"
        code = split_membership.mark_unlabelled_rows(source, target, code) if has_new_rows else code
    else:
        code = split_membership.mark_lost_labels(
            source, target, split_membership.build_split_code_sql(source, query, version, stored)
        )
    if dataset.holdout_only:
        query.add_filter(f"{code} <> {TRAIN}")
    is_new = f"{code} NOT IN ({TRAIN}, {TEST})" if has_new_rows else "FALSE"
    parts = [
        _ModelPartition(holdout_scorer, query, code, profile or profile_inputs(holdout_scorer.model, source), is_new)
    ]
    if has_new_rows and scorer.artifact.holdout_model:
        new_rows = copy(query)
        new_rows.add_filter(is_new)
        query.add_filter(f"NOT ({is_new})")
        parts.append(
            _ModelPartition(scorer, new_rows, code, profile_inputs(scorer.model, source), differs_from_set=True)
        )
    return _build_scored_query(source, dataset, parts)


def build_apply_query(
    source: Source, version: Version, dataset: Dataset, training_dataset: Dataset | None
) -> PredictionQuery:
    """Builds the query that scores `dataset`. On the training table, it excludes the rows of `training_dataset`."""
    query, notices = source.build_query(), []
    if training_dataset and training_dataset.role == "fit" and dataset.table == training_dataset.table:
        if reason := split_membership.get_key_mismatch_reason(source, training_dataset):
            query.add_filter("FALSE")
            notices.append(f"{source.name} is the model's own source and {reason}, so no new rows can be identified.")
        else:
            split_membership.filter_new_rows(source, query, training_dataset, version)
    scorer = SqlScorer(source.engine, version)
    current = _build_scored_query(
        source, dataset, [_ModelPartition(scorer, query, str(APPLY), profile_inputs(scorer.model, source))]
    )
    return replace(current, notices=[*notices, *current.notices])


def build_external_query(source: Source, version: Version, dataset: Dataset) -> PredictionQuery:
    """Builds the query that reads external predictions. Unlabelled rows are kept for the track record."""
    assert dataset.predicted
    query, predicted = source.build_query(), source.read_as(dataset.predicted, FeatureType.NUMBER)
    query.add_filter(source.dialect.is_finite(predicted))
    columns = _build_metadata_columns(source, version, dataset, str(APPLY)) | {"predicted_value": predicted}
    return PredictionQuery(
        _resolve_storage_layout(source, version, dataset), source, [PredictionBranch(query, columns)]
    )


def _build_scored_query(source: Source, dataset: Dataset, parts: Sequence[_ModelPartition]) -> PredictionQuery:
    version = parts[-1].scorer.version
    counts = [
        count_out_of_distribution(part.scorer, source, part.query, part.profile.in_distribution, part.is_new)
        for part in parts
    ]
    branches = []
    for part, outlier_counts in zip(parts, counts, strict=True):
        scored = _score_part(part, source, outlier_counts)
        columns = _build_metadata_columns(source, version, dataset, part.split_code, part.profile)
        branches.append(PredictionBranch(scored.query, columns | dict(scored.results)))
    dataset = replace(
        _resolve_storage_layout(source, version, dataset), far_outside=tuple(counts[-1].far_outside.items())
    )
    return PredictionQuery(
        dataset, source, branches, [notice for found in counts for notice in found.build_notices(source.name)]
    )


def _score_part(part: _ModelPartition, source: Source, outlier_counts: OutOfDistributionCounts) -> ScoredRelation:
    """Scores one partition. Per-row interval columns are added only if required, since each slows the write."""
    needs_intervals = part.differs_from_set or bool(outlier_counts.n_inflated)
    scored = select_scorer(part.scorer, source).score(source, part.query, part.profile, intervals=needs_intervals)
    if not needs_intervals:
        return scored
    has_interval = "TRUE" if part.differs_from_set else scored.has_inflated_interval
    values = ("TRUE", scored.results["lower_bound"], scored.results["upper_bound"])
    interval = {
        name: f"CASE WHEN {has_interval} THEN {sql} END" for name, sql in zip(ROW_INTERVAL_COLUMNS, values, strict=True)
    }
    return replace(scored, results={"predicted_value": scored.results["predicted_value"], **interval})


def _resolve_storage_layout(source: Source, version: Version, dataset: Dataset) -> Dataset:
    has_labels = dataset.has_row_hash or source.build_label_columns(dataset.selection).keys() - {"row_id"}
    return replace(
        dataset,
        version=version.number,
        row_table=(labelled_rows if has_labels else plain_rows).name,
        integer_key=source.is_integer_key(dataset.selection.key),
        load_id=source.get_load_id(dataset.selection.key),
    )


def _build_metadata_columns(
    source: Source, version: Version, dataset: Dataset, split_code: str, profile: InputProfile | None = None
) -> dict[str, str]:
    """Returns the SQL of each stored column other than the prediction and its interval."""
    columns = source.build_label_columns(dataset.selection, version.get_time_window(dataset.selection.time))
    columns["split_code"] = f"CAST({split_code} AS SMALLINT)"
    if dataset.has_row_hash:
        columns["row_hash"] = split_membership.build_row_hash_sql(source, version)
    columns["actual_value"] = source.dialect.cast_to("NULL", LogicalType.NUMBER)
    if dataset.actual and source.find_column(dataset.actual):
        actual = source.read_as(dataset.actual, FeatureType.NUMBER)
        columns["actual_value"] = (
            actual if profile and dataset.actual in profile.complete else source.dialect.nullify_non_finite(actual)
        )
    return columns
