"""Decides whether a model is degraded. It uses the stored checks, so that a refit does not reset the status."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from sqlalchemy import select

from regsql.catalog.checks import DatasetCheck, ErrorSums
from regsql.catalog.records import ModelState
from regsql.catalog.tables import metric_rows
from regsql.catalog.versions import Version
from regsql.engines import Engine, Query
from regsql.errors import ModelWarning
from regsql.formatting import format_count, format_number
from regsql.materialize.prediction_diff import RowDiff
from regsql.models.bounds import build_interval_sql
from regsql.models.family import GAUSSIAN
from regsql.models.formula import SqlExpression
from regsql.models.split import TRAIN

_MIN_ROWS = 30
_ROWS_FOR_EXACT_BASELINE = 100
_MIN_EXPECTED_EVENTS = 10
_MAX_REJECTIONS = 3
_MIN_ROW_FRACTION = 0.6


@dataclass(frozen=True)
class ErrorBaseline:
    """The expected RMSE of a model, and the ratio above it at which the model is degraded."""

    expected_rmse: float | None
    ratio: float
    rounding: float
    is_binary: bool = False

    @property
    def min_rows(self) -> int:
        """The minimum sample size: _MIN_ROWS, or for a binary target, the size with _MIN_EXPECTED_EVENTS events.

        The rows of a rare positive class dominate the error.
        """
        if self.is_binary and self.expected_rmse:
            return round(_MIN_EXPECTED_EVENTS / max(self.expected_rmse, 0.01) ** 2)
        return _MIN_ROWS

    def is_exceeded_by(self, errors: ErrorSums, ratio: float | None = None) -> bool:
        """Returns whether the RMSE of `errors` exceeds the baseline by `ratio`.

        A sample below `min_rows` is padded with rows at the expected error, so it needs a larger excess.
        """
        if self.expected_rmse is None:
            return False
        padding_rows = max(self.min_rows - errors.n, 0)
        rmse = ((errors.sum_squared_error + padding_rows * self.expected_rmse**2) / (errors.n + padding_rows)) ** 0.5
        return GAUSSIAN.is_error_worse(rmse, self.expected_rmse, ratio=ratio or self.ratio, tolerance=self.rounding)

    def is_recovered(self, errors: ErrorSums) -> bool:
        """Returns whether `errors` meet the recovery threshold, which is stricter than `ratio` to prevent flapping."""
        return errors.n >= self.min_rows and not self.is_exceeded_by(errors, (1 + self.ratio) / 2)


def read_evaluated_rmse(engine: Engine, state: ModelState, dataset: str) -> float | None:
    """Returns the first RMSE recorded for a dataset of `evaluate` since that command last ran.

    Below _ROWS_FOR_EXACT_BASELINE rows, returns its upper 95% confidence limit, to allow for sampling error.
    """
    columns = metric_rows.c
    history = select(columns.n, columns.rmse).filter_by(model=state.model, dataset=dataset)
    for n, rmse in engine.fetch_all(
        history.where(columns.run_id >= state.standard_run_id).order_by(columns.run_id).limit(1)
    ):
        if n >= _ROWS_FOR_EXACT_BASELINE:
            return float(rmse)
        from scipy.special import chdtri

        return float(rmse * (n / chdtri(n, 0.95)) ** 0.5)
    return None


def measure_new_errors(diff: RowDiff, version: Version, baseline: ErrorBaseline) -> ErrorSums:
    """Returns the errors on the new or changed labelled rows of `diff` that `version` was not trained on.

    Without a key, a changed row may be a training row. Training errors are optimistic, so such rows are included only
    if their RMSE exceeds `baseline`.
    """
    engine = diff.rescored.source.engine
    is_training_set = diff.rescored.dataset.role == "fit"
    bounds = version.get_bounds(holdout=is_training_set)
    query = Query(engine.dialect, diff.build_changed_errors_sql())
    query.add_filter("actual_value IS NOT NULL" + (f" AND split_code <> {TRAIN}" if diff.by_key else ""))
    default_bounds = build_interval_sql(query, "predicted_value", bounds)
    lower, upper = (
        f"CASE WHEN has_own_bounds THEN own_{end} ELSE {default_bounds[f'{end}_bound']} END"
        for end in ("lower", "upper")
    )
    loss = GAUSSIAN.loss(
        SqlExpression("actual_value", engine.dialect), SqlExpression("predicted_value", engine.dialect)
    ).text
    terms = ["1", "(predicted_value - actual_value)", f"({loss})"]
    terms += [
        f"CASE WHEN {condition} THEN 1 ELSE 0 END"
        for condition in (f"{upper} IS NOT NULL", f"actual_value BETWEEN {lower} AND {upper}")
    ]
    select = query.build_select([f"split_code = {TRAIN}", *(f"SUM(n * {term})" for term in terms)], "GROUP BY 1")
    found = {
        may_be_trained_on: ErrorSums(int(n), float(total), float(squares), int(bounded), int(covered))
        for may_be_trained_on, n, total, squares, bounded, covered in engine.fetch_all(select)
    }
    unseen, ambiguous = found.get(False, ErrorSums()), found.get(True, ErrorSums())
    return unseen + ambiguous if baseline.is_exceeded_by(ambiguous) else unseen


def accumulate_recent_errors(
    errors: ErrorSums, previous_checks: Sequence[DatasetCheck], baseline: ErrorBaseline
) -> ErrorSums:
    """Adds the errors of `previous_checks`, newest first, to `errors` until they cover `baseline.min_rows` rows."""
    for check in previous_checks:
        if errors.n >= baseline.min_rows:
            break
        errors += check.new_errors
    return errors


def is_model_degraded(recent_errors: ErrorSums, baseline: ErrorBaseline, was_degraded: bool) -> bool:
    return not baseline.is_recovered(recent_errors) if was_degraded else baseline.is_exceeded_by(recent_errors)


def build_error_warning(
    dataset: str, recent_errors: ErrorSums, baseline: ErrorBaseline, reset_command: str
) -> ModelWarning:
    expected = f"the {format_number(baseline.expected_rmse or 0, 4)} expected of it"
    if baseline.is_exceeded_by(recent_errors):
        rows = f"the latest {format_count(recent_errors.n, 'row')} of {dataset} that it had not trained on"
        rmse = format_number(recent_errors.rmse or 0, 4)
        finding = f"the model has an RMSE of {rmse} on {rows}, past {baseline.ratio:g} times {expected}."
    else:
        finding = f"the model predicted {dataset} badly, and new rows have not yet shown an RMSE near {expected}."
    return ModelWarning(
        "degraded",
        f"Degraded: {finding} This lasts until new rows are predicted well, or you run `{reset_command}` again.",
    )


def check_rejections(actions: Sequence[str]) -> list[ModelWarning]:
    """Returns a warning after _MAX_REJECTIONS or more consecutive rejected refits. `actions` is newest first."""
    refits = (action for action in actions if action in ("refitted", "rejected"))
    rejections = len(list(takewhile("rejected".__eq__, refits)))
    if rejections < _MAX_REJECTIONS:
        return []
    message = f"Degraded: the last {rejections} refits were rejected. The view `versions` says why. Check the new rows."
    return [ModelWarning("degraded", message)]


def check_row_loss(name: str, row_count: int, max_row_count: int, command: str = "fit") -> list[ModelWarning]:
    if row_count >= _MIN_ROW_FRACTION * max_row_count:
        return []
    row_count_text = format_count(row_count, "row")
    message = f"Degraded: {name} has {row_count_text}, where it had {max_row_count:,}."
    return [ModelWarning("degraded", f"{message} If intended, run `{command}` again.")]
