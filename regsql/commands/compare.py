"""compare: tests whether two models or versions differ significantly in error."""

from regsql.catalog.datasets import read_datasets
from regsql.catalog.records import read_cv_rmse, read_state, resolve_version
from regsql.catalog.run import Run
from regsql.catalog.versions import ForecastVersion, ModelVersion, Version
from regsql.engines import Engine, Table
from regsql.errors import DatabaseError, RegsqlError
from regsql.formatting import format_count, format_number
from regsql.models.family import DEGRADATION_RATIO
from regsql.monitoring.paired_comparison import (
    MIN_SPLIT_GROUPS,
    ComparedModel,
    MetricDifference,
    PairedComparison,
    compare_models,
)
from regsql.results import Comparison, Section

_MIN_CV_RMSE_RATIO = 1.03  # as a ratio of cross-validated errors
_MIN_PAIRED_RMSE_RATIO = 1.05


def compare(engine: Engine, first: str, second: str, table: str | None) -> Comparison:
    with engine.begin_transaction():
        versions = [resolve_version(engine, name) for name in (first, second)]
        for version in (each for each in versions if isinstance(each, ForecastVersion)):
            raise RegsqlError(
                f'"{version.model}" is a forecast, and `compare` needs models that score rows. '
                "Compare forecasts by horizon with: regsql show forecast_metrics"
            )
        datasets = [read_datasets(engine, read_state(engine, version.model)) for version in versions]
        comparison_table = (
            engine.tables.resolve_name(table)
            if table
            else _find_common_table(versions, [each[0].table for each in datasets if each])
        )
        first_model, second_model = (
            ComparedModel(engine, versions[i], comparison_table, datasets[i], prefix) for i, prefix in enumerate("ab")
        )
        if first_model.source.get_column(first_model.target) != second_model.source.get_column(second_model.target):
            raise RegsqlError(
                f'"{first}" predicts "{first_model.target}", and "{second}" "{second_model.target}". '
                "Compare two of one target."
            )
        if len({tuple(map(str.lower, each.options.outcomes)) for each in versions if each.options}) > 1:
            raise RegsqlError(
                "The two give the probabilities of different outcomes. Fit them with the same --positive."
            )
        comparison = compare_models(first_model, second_model)
    if comparison is None:
        raise RegsqlError(
            f"Fewer than {MIN_SPLIT_GROUPS} rows of {first_model.source.name} are unseen by both. "
            "Fit them with the same --key, --seed and held-out rows, or name a --table of new rows."
        )
    foreign_models = [
        version.model
        for version in versions
        if isinstance(version, ModelVersion) and version.training_table != comparison_table
    ]
    notices = [
        f'"{name}" was imported or fitted on another table, so all rows here were assumed to be unseen by it.'
        for name in foreign_models
    ]
    return _build_comparison_result(first, second, first_model.source.name, comparison, list(dict.fromkeys(notices)))


def _find_common_table(versions: list[Version], scored: list[Table]) -> Table:
    training_tables = list(dict.fromkeys(version.training_table for version in versions if version.training_table))
    if len(training_tables) > 1 or not (training_tables or scored):
        raise RegsqlError("The two were not fitted on one table here. Name a --table of rows that neither has seen.")
    return (training_tables or scored)[0]


def _build_comparison_result(
    first: str, second: str, table: str, comparison: PairedComparison, notices: list[str]
) -> Comparison:
    measures = {"RMSE": comparison.rmse, "MAE": comparison.mae}
    rows = [
        [name, each.first, each.second, each.first - each.second, each.low, each.high]
        for name, each in measures.items()
    ]

    def describe_difference(name: str, difference: MetricDifference) -> str:
        if difference.is_insignificant:
            return f"By {name}, the difference is noise: these rows cannot tell the two apart."
        lower = 1 - min(difference.first, difference.second) / max(difference.first, difference.second)
        better = _get_better_name(first, second, difference)
        return f"By {name}, {better} is better, by {format_number(100 * lower, 2)}%. That is more than noise."

    title = f"On {format_count(comparison.n_rows, 'row')} of {table} that neither has trained on:"
    columns = ("", first, second, "difference", "95% from", "to")
    return Comparison(
        sections=[
            Section(title, columns, rows),
            *(Section(describe_difference(*measure)) for measure in measures.items()),
        ],
        notices=notices,
        n=comparison.n_rows,
        better=None if comparison.rmse.is_insignificant else _get_better_name(first, second, comparison.rmse),
        measures={
            name.lower(): dict(
                zip(("first", "second", "difference", "lower_bound", "upper_bound"), figures, strict=True)
            )
            for name, *figures in rows
            if isinstance(name, str)
        },
    )


def _get_better_name(first: str, second: str, difference: MetricDifference) -> str:
    return first if difference.first < difference.second else second


def check_for_regression(run: Run, new: Version, cv_rmse: float | None) -> tuple[str, ...]:
    """Returns a notice if the version `new` is significantly worse than the current version of `run`."""
    if run.state is None or cv_rmse is None or new.training_table is None:
        return ()
    previous_cv_rmse = read_cv_rmse(run.engine, run.model, run.state.version)
    if previous_cv_rmse is None or cv_rmse <= _MIN_CV_RMSE_RATIO * previous_cv_rmse:
        return ()
    try:
        old = run.current_version
        if old.require_artifact().options.target != new.require_artifact().options.target:
            return ()
        comparison = _compare_with_previous(run, new, old) if _is_user_sql_verified(old, new) else None
    except DatabaseError:
        raise
    except RegsqlError:  # The previous version is corrupt, or its inputs no longer exist.
        return ()
    rollback_hint = f"To go back, run: regsql promote {run.model} {old.number}"
    if comparison is None and cv_rmse > DEGRADATION_RATIO * previous_cv_rmse:
        evidence = (
            f"its cross-validated RMSE is {format_number(cv_rmse, 4)} against {format_number(previous_cv_rmse, 4)}"
        )
    elif (
        comparison
        and not comparison.rmse.is_insignificant
        and comparison.rmse.first > _MIN_PAIRED_RMSE_RATIO * comparison.rmse.second
    ):
        errors = f"{format_number(comparison.rmse.first, 4)} against {format_number(comparison.rmse.second, 4)}"
        evidence = f"its RMSE is {errors}, on {format_count(comparison.n_rows, 'row')} that neither has trained on"
    else:
        return ()
    return (f"Version {new.number} is clearly worse than version {old.number}: {evidence}. {rollback_hint}",)


def _is_user_sql_verified(old: Version, new: Version) -> bool:
    """Returns whether fitting `new` has executed all user SQL of `old`. Failing SQL would abort the transaction."""
    previous, current = old.require_artifact().options, new.require_artifact().options
    has_same_rows = previous.where in (None, current.where) and previous.test_where in (None, current.test_where)
    return (
        old.training_table == new.training_table and has_same_rows and previous.derive.items() <= current.derive.items()
    )


def _compare_with_previous(run: Run, new: Version, old: Version) -> PairedComparison | None:
    assert new.training_table
    candidate = ComparedModel(run.engine, new, new.training_table, [], "a", is_new=True)
    return compare_models(candidate, ComparedModel(run.engine, old, new.training_table, run.datasets, "b"))
