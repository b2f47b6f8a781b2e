"""Builds the user-facing summary of a run."""

from collections.abc import Sequence

from regsql.catalog.activation import Metrics
from regsql.catalog.run import RunStats
from regsql.commands.commit import CommitResult
from regsql.commands.runner import CommandResult
from regsql.estimators.error_comparison import is_rmse_worse, should_prefer_cv_rmse
from regsql.formatting import format_count, format_number
from regsql.results import RunResult, Section, WarningNotice

_METRIC_COLUMNS = ("dataset", "split", "n", "rmse", "mae", "r2", "bias", "mape_pct")
_PROBABILITY_COLUMNS = ("dataset", "split", "n", "log_loss", "brier", "auc")


def summarize_run(
    committed: CommitResult,
    headline: str,
    prior_stats: RunStats | None = None,
    *,
    dataset: str | None = None,
    details: bool = False,
    with_metrics: bool = True,
) -> CommandResult:
    """Builds the result of a run. `prior_stats` were counted before scoring, and `dataset` filters the metrics.

    `details` adds the cross-validated RMSE and the predictive confidence.
    """
    metrics = [row for row in committed.measured.metrics if with_metrics and dataset in (None, row["dataset"])]
    test = next((row for row in metrics if row["split"] == "test"), None)
    stats = (
        (prior_stats or RunStats())
        + committed.stats
        + RunStats(notices=_check_test_rmse(test, committed.measured.cv_rmse))
    )
    sections = [Section(headline)]
    if details:
        sections += _describe_cross_validation(test, committed.measured.cv_rmse)
    probabilities = [row for row in committed.measured.probability_metrics if dataset in (None, row["dataset"])]
    if metrics and probabilities:
        sections.append(
            Section("", _PROBABILITY_COLUMNS, [[row[name] for name in _PROBABILITY_COLUMNS] for row in probabilities])
        )
    elif metrics:
        sections.append(Section("", _METRIC_COLUMNS, [[row[name] for name in _METRIC_COLUMNS] for row in metrics]))
    if details and test and not probabilities and committed.measured.assessment.confidence:
        sections += _describe_confidence(test | committed.measured.assessment.confidence)
    result = RunResult(
        sections=sections,
        notices=[*stats.notices, *(WarningNotice(warning.message) for warning in stats.warnings)],
        model=committed.version.model,
        status=committed.status,
        version=committed.version.number,
        algorithm=committed.measured.algorithm,
        cv_rmse=committed.measured.cv_rmse,
        rows_written=stats.rows_written,
        rows_skipped=stats.rows_skipped,
        metrics=metrics,
    )
    return CommandResult(result, stats, committed.tables_to_reclaim, committed.version.number)


def _check_test_rmse(test: Metrics | None, cv_rmse: float | None) -> tuple[str, ...]:
    if test is None or cv_rmse is None or not is_rmse_worse(test, cv_rmse):
        return ()
    return (
        f"Test RMSE is {format_number(test['rmse'], 4)}, where cross-validation estimated {format_number(cv_rmse, 4)}: "
        "the test rows differ from the training rows, and the bounds are too narrow for rows like them.",
    )


def _describe_cross_validation(test: Metrics | None, cv_rmse: float | None) -> Sequence[Section]:
    if cv_rmse is None:
        return []
    sentence = f"Cross-validated RMSE: {format_number(cv_rmse)}."
    if should_prefer_cv_rmse(test, cv_rmse):
        sentence += f" With {'so few' if test else 'no'} rows held out, trust this figure before those below."
    return [Section(sentence)]


def _describe_confidence(test: Metrics) -> Sequence[Section]:
    parts = []
    if test["predictive_confidence_pct"] is not None:
        parts.append(f"predictive confidence is {test['predictive_confidence_pct']:.1f}%")
    if test["coverage"] is not None:
        parts.append(f"the {100 * test['level']:g}% bounds cover {test['coverage']:.1%}")
    return [Section(f"On the {format_count(test['n'], 'test row')}, {', and '.join(parts)}.")] if parts else []
