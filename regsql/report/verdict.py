"""The summary at the top of a model's section: its rating, accuracy, warnings and metrics."""

from collections.abc import Collection

from regsql.formatting import describe_algorithm, format_count
from regsql.models.family import GAUSSIAN
from regsql.report.accuracy import summarize_accuracy
from regsql.report.context import QueryResult, ReportContext, Row
from regsql.report.elements import Rating, Tile, Verdict, format_metric

# The error ratio down to which a model stays degraded. It is lower than the alert threshold (hysteresis).
_MIN_DEGRADATION_RATIO = 1.2
_SPLIT_DESCRIPTIONS = {
    "test": "Test rows were held out of training, so they show how the model does on rows that it has not seen.",
    "apply": "Apply rows were scored after the model was made.",
    "train": "Train rows are those that it learned from.",
}


def describe_model(context: ReportContext) -> str:
    predicted = f"the probability that {context.event_description}," if context.is_binary else f'"{context.target}"'
    algorithm = describe_algorithm(context.model_row["algorithm"], context.family.name)
    return f"Predicts {predicted} in {context.model_row['source']}, with {algorithm}."


def build_verdict(context: ReportContext) -> Verdict:
    warnings = context.query_view("warnings", "code, feature, message", '\nORDER BY "position"')
    last_run = context.query_view("runs", "command, outcome, message", "\nORDER BY run_id DESC\nLIMIT 1")
    results = [context.metrics, context.probability_metrics, context.model_result, warnings, last_run]
    if metrics := next(iter(context.metrics.rows), None):
        confidence = _read_confidence(context, metrics)
        results.insert(1, confidence)
        metrics = metrics | confidence.rows[0]
    accuracy_summary = summarize_accuracy(context, metrics)
    sentences, tiles = accuracy_summary.sentences, accuracy_summary.tiles
    codes = {row["code"] for row in warnings.rows}
    if "degraded" in codes:  # The improvement on the test rows would be misleading.
        check = _read_latest_check(context)
        results.append(check)
        sentences = sentences[:1]
        if degraded_check := next(filter(_has_degraded, check.rows), None):
            sentences, tiles = [_describe_degradation(degraded_check)], _build_degradation_tiles(degraded_check)
    messages = [row["message"] for row in warnings.rows]
    splits = [description for split, description in _SPLIT_DESCRIPTIONS.items() if context.find_split_metrics(split)]
    legend = " ".join([*splits, accuracy_summary.legend])
    return Verdict(
        rating=rate_model(context.model_row["status"], codes, metrics),
        headline=" ".join(sentences),
        tiles=tiles,
        warnings=messages,
        footnotes=[
            legend,
            _describe_missing_privileges(context),
            describe_version(context),
            describe_last_run(last_run, messages),
        ],
        table=accuracy_summary.table,
        queries=[result.sql for result in results if result.rows],
    )


def _read_confidence(context: ReportContext, metrics: Row) -> QueryResult:
    columns = "predictive_confidence_pct, baseline_rmse, level, coverage"
    return context.query_view("predictive_confidence", columns, context.build_split_filter(metrics))


def _read_latest_check(context: ReportContext) -> QueryResult:
    return context.query_view(
        "health", "n_judged, rmse, expected_rmse", " AND status <> 'failed'\nORDER BY run_id DESC\nLIMIT 1"
    )


def _has_degraded(check: Row) -> bool:
    rmse, expected = check["rmse"], check["expected_rmse"]
    return bool(rmse and expected) and GAUSSIAN.is_error_worse(rmse, expected, ratio=_MIN_DEGRADATION_RATIO)


def _describe_degradation(check: Row) -> str:
    """Describe the error on the latest rows in `check`, which the test metrics of a degraded model do not reflect."""
    ratio = format_metric(check["rmse"] / check["expected_rmse"], 2)
    return (
        f"On the latest {format_count(check['n_judged'], 'row')}, its errors were {ratio} times as large as expected."
    )


def _build_degradation_tiles(check: Row) -> list[Tile]:
    return [
        Tile("Latest RMSE", format_metric(check["rmse"]), "Root mean squared error: big misses weigh more."),
        Tile("Expected RMSE", format_metric(check["expected_rmse"]), "From rows that were held out of training."),
    ]


def _describe_missing_privileges(context: ReportContext) -> str:
    """Return a note on the content that is omitted because the role lacks privileges, or "" if nothing is omitted."""
    omitted = ["inputs, segments and months"] if context.has_only_views else []
    if context.metrics.rows and not context.can_show_rows:
        omitted.append("single rows and calibration" if context.is_binary else "single rows")
    if not omitted:
        return ""
    return f"The role that wrote this page lacks the rights to show {', or '.join(omitted)}. See `regsql grant`."


def describe_version(context: ReportContext) -> str:
    facts = context.model_row
    pinned = ", pinned" if facts["pinned"] else ""
    settings = f"; {facts['settings']}" if facts["settings"] else ""
    family = "" if context.family is GAUSSIAN else f" Family: {context.family.name}."
    algorithm = "" if context.is_external else f" Algorithm: {facts['algorithm']}{settings}.{family}"
    return f"Version {facts['version']}{pinned}, as of {facts['refreshed_at']:%Y-%m-%d %H:%M} UTC.{algorithm}"


def describe_last_run(last_run: QueryResult, warnings: list[str]) -> str:
    """Return the message of `last_run`, without the lines that are also in `warnings`."""
    lines = [line for run in last_run.rows for line in (run["message"] or "").splitlines()]
    new_lines = [line for line in lines if not any(line in warning for warning in warnings)]
    return f"From the last run: {' '.join(new_lines)}" if new_lines else ""


_RATING_DEGRADED = Rating("Degraded", "bad", "Do not rely on this model until someone has looked at it.")
_RATING_FAILED = Rating(
    "Refresh failed", "bad", "The last refresh did not finish, so these results may be out of date."
)
_RATING_WEAK = Rating("Not useful", "bad", "Always guessing the average would do about as well, or better.")
_RATING_LEAK = Rating("Too good to be true", "caution", "The inputs seem to give the answer away.")
_RATING_UNMEASURED = Rating("Not measured yet", "caution", "Nothing shows yet how good the predictions are.")
_RATING_WARNING = Rating("Use with care", "caution", "Read the warnings below before you rely on this model.")
_RATING_OK = Rating("Looks sound", "good", "The checks found nothing to worry about.")


def rate_model(status: str, warning_codes: Collection[str], metrics: Row | None) -> Rating:
    """Return the most severe rating for the model's `status`, `warning_codes` and primary-split `metrics`."""
    by_severity = (
        (_RATING_DEGRADED, status == "degraded" or "degraded" in warning_codes),
        (_RATING_FAILED, status == "failed"),
        (_RATING_WEAK, "weak" in warning_codes),
        (_RATING_LEAK, "leak" in warning_codes),
        (_RATING_UNMEASURED, metrics is None),
        (_RATING_WARNING, bool(warning_codes)),
    )
    return next((rating for rating, applies in by_severity if applies), _RATING_OK)
