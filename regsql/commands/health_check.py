"""The first phase of a refresh: detects changes and checks the model's health. It writes no predictions."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from regsql.catalog import checks
from regsql.catalog.checks import DatasetCheck, ErrorSums, HealthRecord, PreviousCheck
from regsql.catalog.datasets import Dataset
from regsql.catalog.records import read_expected_rmse, read_training_distributions
from regsql.catalog.run import Run
from regsql.catalog.versions import ExternalVersion, ModelVersion
from regsql.commands.rescoring import add_drop_dataset_hint
from regsql.errors import ModelWarning
from regsql.materialize.base import UpdateContext
from regsql.materialize.changes import ChangeSet, checksums
from regsql.materialize.dataset_binding import bind_dataset, bind_training_dataset
from regsql.materialize.prediction_diff import ChangeCounts, has_same_layout
from regsql.materialize.predictions import PredictionSet
from regsql.monitoring import health
from regsql.monitoring.drift import measure_drift
from regsql.monitoring.health import ErrorBaseline
from regsql.scoring.scorer import SqlScorer
from regsql.source.split_membership import filter_new_rows, record_deleted_training_keys

log = logging.getLogger("regsql")
_REFIT_CHANGE_RATIO = 0.1  # the ratio of changed to unchanged rows that triggers a refit of a large table


@dataclass(frozen=True)
class DatasetHealth:
    baseline: ErrorBaseline
    recent_errors: ErrorSums  # of newly labelled rows, extended with previous checks to `baseline.min_rows` rows
    check: DatasetCheck


@dataclass(frozen=True)
class HealthCheckResult:
    """The first five fields describe the primary dataset, which for a trained version is the training table."""

    dataset: Dataset
    changes: ChangeSet
    counts: ChangeCounts
    changed_since_fit: int
    max_row_count: int  # since the baseline was set
    datasets: Mapping[str, DatasetHealth]  # by name
    previous_checks: Sequence[PreviousCheck]
    reset_command: str

    def list_degradations(self, action: str) -> list[ModelWarning]:
        """Returns the reasons for which the model is degraded, once the refresh has taken `action`."""
        return [
            *(
                health.build_error_warning(name, each.recent_errors, each.baseline, self.reset_command)
                for name, each in self.datasets.items()
                if each.check.is_degraded
            ),
            *health.check_rejections([action, *(check.action for check in self.previous_checks)]),
            *health.check_row_loss(self.dataset.name, self.changes.row_count, self.max_row_count),
        ]

    @property
    def needs_refit(self) -> bool:
        row_count = self.changes.row_count
        if row_count < checksums.LARGE_TABLE_ROWS or self.list_degradations("none"):
            return self.changed_since_fit > 0
        return self.changed_since_fit >= _REFIT_CHANGE_RATIO * (row_count - self.changed_since_fit)


def open_prediction_sets(context: UpdateContext, store: str | None) -> list[PredictionSet]:
    """Returns the model's stored sets with their changes detected, the primary set first."""
    run, prediction_sets = context.run, list[PredictionSet]()
    for stored in run.datasets:
        log.info("Checking %s", stored.name)
        with add_drop_dataset_hint(run, stored):
            if stored.role == "fit":
                prediction_set = PredictionSet(
                    context, bind_training_dataset(run.engine, run.current_version, store), stored
                )
            else:
                training_set = prediction_sets[0] if run.training_dataset else None
                bound = bind_dataset(run.engine, run.current_version, stored)
                prediction_set = PredictionSet(context, bound, stored, training_set)
            prediction_set.changed_rows  # noqa: B018  # Evaluate here, so that errors include the drop hint.
            prediction_sets.append(prediction_set)
    return prediction_sets


def _select_monitored_sets(prediction_sets: Sequence[PredictionSet]) -> list[PredictionSet]:
    """Excludes a set that `predict` wrote for the training table, since it repeats rows of the training set."""
    primary, *others = prediction_sets
    return [primary, *(each for each in others if each.dataset.table != primary.dataset.table)]


def check_health(run: Run, prediction_sets: Sequence[PredictionSet], degraded_ratio: float) -> HealthCheckResult:
    state, primary = run.require_state(), prediction_sets[0]
    history, datasets = checks.read_dataset_checks(run.engine, state), {}
    for prediction_set in _select_monitored_sets(prediction_sets):
        name, baseline = prediction_set.dataset.name, _get_error_baseline(run, prediction_set.dataset, degraded_ratio)
        datasets[name] = _check_dataset(prediction_set, baseline, history.get(name, []))

    changes, counts = primary.changes, ChangeCounts() if primary.is_current else primary.diff.counts
    previous_checks = checks.read_previous_checks(run.engine, state)
    # Only a training table is expected to keep its rows. A table that is only scored may be a queue.
    max_row_count, changed_since_fit = changes.row_count, 0
    if run.training_dataset:
        if counts.n_deleted and primary.diff.by_key:
            record_deleted_training_keys(run, primary.dataset, primary.diff.relation)
        previous_row_count = changes.previous_row_count or changes.row_count - counts.n_new + counts.n_deleted
        max_row_count = max(max_row_count, previous_row_count, *(check.max_row_count for check in previous_checks[:1]))
        changed_since_fit = primary.dataset.changed_since_fit + _count_changed_rows(primary, counts)
    return HealthCheckResult(
        primary.dataset,
        changes,
        counts,
        changed_since_fit,
        max_row_count,
        datasets,
        previous_checks,
        run.current_version.command,
    )


def _get_error_baseline(run: Run, dataset: Dataset, ratio: float) -> ErrorBaseline:
    state, current_version = run.require_state(), run.current_version
    if isinstance(current_version, ExternalVersion):
        return ErrorBaseline(health.read_evaluated_rmse(run.engine, state, dataset.name), ratio, 0)
    expected = read_expected_rmse(run.engine, current_version) if state.expected_rmse is None else state.expected_rmse
    return ErrorBaseline(expected, ratio, current_version.rounding_error, current_version.is_binary)


def _check_dataset(
    prediction_set: PredictionSet, baseline: ErrorBaseline, history: Sequence[DatasetCheck]
) -> DatasetHealth:
    bound, new_errors = prediction_set.bound, ErrorSums()
    has_target = bound.source.find_column(bound.dataset.actual or "")
    if has_target and not prediction_set.is_current and prediction_set.diff.counts.total:
        new_errors = health.measure_new_errors(prediction_set.diff, bound.version, baseline)
    recent_errors = health.accumulate_recent_errors(new_errors, history, baseline)
    is_degraded = health.is_model_degraded(recent_errors, baseline, bool(history) and history[0].is_degraded)
    return DatasetHealth(baseline, recent_errors, DatasetCheck(new_errors, is_degraded))


def _count_changed_rows(prediction_set: PredictionSet, counts: ChangeCounts) -> int:
    """Returns the changed row count. It is the detector's estimate if the stored predictions cannot provide it."""
    changes, stored = prediction_set.changes, prediction_set.dataset
    if changes.estimated_change_count is None:
        return counts.total
    if changes.is_source_unchanged or stored.holdout_only or not has_same_layout(prediction_set.bound, stored):
        return changes.estimated_change_count
    return counts.total or int(changes.has_changed_values)


def check_drift(run: Run, prediction_sets: Sequence[PredictionSet]) -> None:
    """Records the input distributions of each dataset's new rows, or of all rows if new rows cannot be identified."""
    version = run.current_version
    changed_sets = [
        each
        for each in _select_monitored_sets(prediction_sets)
        if not (each.changes.is_source_unchanged and has_same_layout(each.bound, each.dataset))
    ]
    if not isinstance(version, ModelVersion) or not changed_sets:
        return
    reference, drifts = read_training_distributions(run.engine, version), []
    for prediction_set in changed_sets:
        source, stored = prediction_set.changed_rows, prediction_set.dataset
        new_rows = source.build_query()
        if prediction_set is prediction_sets[0] and prediction_set.diff.by_key:
            new_rows.add_filter(
                f"{source.build_key_sql(stored.selection.key)} IN ({prediction_set.diff.build_new_keys_sql()})"
            )
        else:
            filter_new_rows(source, new_rows, stored, version)
        drifts += measure_drift(SqlScorer(run.engine, version), source, new_rows, reference)
    flagged = {(row["dataset"], row["feature"]) for row in checks.read_flagged_drift(run.engine, run.require_state())}
    rows = [drift.to_row((drift.dataset, drift.feature) in flagged, test_count=len(drifts)) for drift in drifts]
    checks.record_drift(run, version.number, rows)


def record_health_check(run: Run, version: int, result: HealthCheckResult, status: str, action: str) -> dict[str, Any]:
    # The row describes the first degraded dataset, or else the first that has labelled rows.
    name, dataset_health = min(
        result.datasets.items(), key=lambda item: (not item[1].check.is_degraded, not item[1].recent_errors.n)
    )
    counts, recent_errors = result.counts, dataset_health.recent_errors
    row = HealthRecord(
        status=status,
        action=action,
        source_rows=result.changes.row_count,
        latest_time=result.changes.latest_time,
        n_new=counts.n_new,
        n_changed=counts.n_changed,
        n_deleted=counts.n_deleted,
        n_judged=recent_errors.n,
        rmse=recent_errors.rmse,
        bias=recent_errors.bias,
        coverage=recent_errors.coverage,
        expected_rmse=dataset_health.baseline.expected_rmse,
        judged_dataset=name,
    )
    return checks.record_check(
        run, version, row, result.max_row_count, {name: each.check for name, each in result.datasets.items()}
    )
