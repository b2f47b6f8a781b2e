"""The training pipeline, from a plan to a model and its summary. `train_model` lists the steps in order."""

import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace

from threadpoolctl import threadpool_limits

from regsql.engines.duckdb import InMemoryDuckDB
from regsql.estimators.candidate import Candidate
from regsql.estimators.importance import compute_permutation_importance
from regsql.estimators.parallel import run_concurrently
from regsql.models.artifact import ModelArtifact, TrainingProvenance
from regsql.models.inputs import FeatureType
from regsql.models.split import Split
from regsql.options import FitOptions
from regsql.scoring.input_profile import InputProfile
from regsql.source.table import Source
from regsql.training.data import TrainingData, read_training_data
from regsql.training.diagnostics import build_model_warnings
from regsql.training.feature_stats import (
    FeatureStats,
    build_row_filter,
    check_values,
    compute_feature_stats,
    describe_distributions,
    find_unusable_inputs,
)
from regsql.training.feature_summary import FeatureTable, find_excluded_inputs, find_identifier_columns
from regsql.training.inference_options import describe_inference_defaults
from regsql.training.intervals.calibration import calibrate_final_model, calibrate_model
from regsql.training.model_fitting import UncalibratedModel, fit_selected_model
from regsql.training.partial_dependence import compute_partial_dependence
from regsql.training.planning import TrainingPlan
from regsql.training.preprocessing import make_data_preparer
from regsql.training.search import search_models
from regsql.training.split_groups import build_split_group_warnings, detect_split_groups, list_entity_candidates
from regsql.training.summary import (
    FitSummary,
    build_candidate_rows,
    build_coefficient_rows,
    build_input_profile,
    build_model_notices,
    build_statistic_rows,
)
from regsql.training.target_type import describe_target, infer_target_type
from regsql.training.time_column import detect_time_column


@dataclass(frozen=True)
class TrainingResult:
    artifact: ModelArtifact
    summary: FitSummary
    input_profile: InputProfile  # the non-null and in-distribution columns, from the training scans


def train_model(
    source: Source, plan: TrainingPlan, previous: ModelArtifact | None = None, previous_split: Split | None = None
) -> TrainingResult:
    """Train a model on `source`. A refresh passes the `previous` version, whose algorithm and settings are reused.

    A new fit of an existing model passes `previous_split`, so that keyless rows keep their train/test assignment.
    """
    with _open_workspace(source) as sample_database:
        # Load the training data.
        plan, data = load_training_data(
            source,
            sample_database,
            plan,
            previous.split if previous else previous_split,
            reuse_split_groups=bool(previous),
        )
        options = plan.options
        row_filter = build_row_filter(data, plan)
        data = data.with_row_filter(row_filter)
        features = compute_feature_stats(data, plan)
        n_dropped = data.count_dropped_rows()
        has_duplicate_keys = data.split.hash_columns == options.key and data.has_duplicate_keys()
        group_warnings = build_split_group_warnings(data, plan)

        # Search the candidates.
        prepare = make_data_preparer(data, features, plan)
        result = search_models(data, features, prepare, plan, previous.config if previous else None)
        validation = result.selected.require_validation()

        # Fit the holdout model. A time series is then refitted on all rows.
        holdout = fit_selected_model(data, features, prepare, plan, result.selected)
        calibrated, importances = run_concurrently(
            lambda: calibrate_model(holdout, validation, plan), lambda: _compute_importances(holdout)
        )
        final, model, holdout_model = holdout, calibrated.model, None
        if data.split.strategy.holds_out_latest_rows:
            final = _refit_on_all_rows(data, plan, result.selected)
            model, holdout_model = calibrate_final_model(final, holdout, calibrated, plan), calibrated.model

    provenance = TrainingProvenance(source.table, data.split, source.get_load_id(options.key), holdout_model)
    stored_options = options if previous else _pin_feature_options(options, final.features)
    artifact = ModelArtifact(model, result.selected.choice, stored_options, tuple(source.by_name.values()), provenance)

    # Build the summary.
    coefficients = final.fit_result.coefficients
    excluded = find_excluded_inputs(final.features, model, coefficients)
    unused_columns = excluded | find_identifier_columns(options, final.features)
    notices = build_model_notices(artifact, coefficients, excluded, has_duplicate_keys=has_duplicate_keys)
    target_description = describe_target(plan.target_type, plan.family, options, is_clipped=bool(plan.prediction_range))
    summary = FitSummary(
        rows_read=data.n_rows,
        n_train=final.fit_result.n_train,
        rows_skipped=data.n_rows - data.n_labelled + n_dropped + final.fit_result.n_excluded,
        cv_rmse=validation.cv_rmse,
        features=FeatureTable(artifact, data.columns, row_filter, unused_columns, importances).build_rows(),
        candidates=build_candidate_rows(result),
        effects=compute_partial_dependence(final, importances),
        coefficients=build_coefficient_rows(final, options.level),
        holdout_coefficients=build_coefficient_rows(holdout, options.level) if holdout_model and options.by else None,
        statistics=build_statistic_rows(final),
        warnings=[*group_warnings, *build_model_warnings(final, model, plan, validation.cv_rmse)],
        notices=[*plan.notices, *final.fit_result.notices, *notices],
        descriptions=list(filter(None, [target_description, describe_inference_defaults(options)])),
        distributions=describe_distributions(final.features),
    )
    return TrainingResult(artifact, summary, build_input_profile(holdout, calibrated.model, options.by))


@contextmanager
def _open_workspace(source: Source) -> Iterator[InMemoryDuckDB]:
    """Yield an in-memory DuckDB for the sample, with BLAS limited to one thread and solver warnings suppressed."""
    # The matrices are small, and the database needs the other cores.
    with (
        closing(InMemoryDuckDB(source.engine)) as sample_database,
        threadpool_limits(1, "blas"),
        warnings.catch_warnings(),
    ):
        # Cross-validation evaluates each solver's result, so its warnings are redundant.
        for category in (UserWarning, RuntimeWarning):
            warnings.simplefilter("ignore", category)
        yield sample_database


def _refit_on_all_rows(data: TrainingData, plan: TrainingPlan, selected: Candidate) -> UncalibratedModel:
    """Refit `selected` and its preprocessor on all rows, since the test period may contain new levels."""
    all_rows = data.with_split(replace(data.split, test_after=None))
    features = compute_feature_stats(all_rows, plan)
    return fit_selected_model(all_rows, features, make_data_preparer(all_rows, features, plan), plan, selected)


def _compute_importances(uncalibrated: UncalibratedModel) -> dict[str, float]:
    model = uncalibrated.model
    rows = uncalibrated.test_rows if len(uncalibrated.test_rows) > 1 else uncalibrated.training_rows
    return compute_permutation_importance(
        uncalibrated.predict, rows, model.preprocessor, model.target.family, uncalibrated.seed
    )


def _pin_feature_options(options: FitOptions, features: FeatureStats) -> FitOptions:
    """Return `options` with the usable inputs and their types pinned, so that refreshes read the same features."""
    categorical_inputs = tuple(
        name for name, feature_type in features.inputs.items() if feature_type is FeatureType.TEXT
    )
    log_columns = tuple(name for name in options.log if name not in features.excluded)
    return replace(
        options, features=tuple(features.inputs), exclude=(), categorical=categorical_inputs, log=log_columns
    )


def load_training_data(
    source: Source,
    sample_database: InMemoryDuckDB,
    plan: TrainingPlan,
    previous_split: Split | None,
    *,
    reuse_split_groups: bool,
) -> tuple[TrainingPlan, TrainingData]:
    """Load the training data, and resolve the default family, time column and split groups of `plan`.

    `previous_split` belongs to the model's latest version. Split groups are detected unless `reuse_split_groups`.
    """
    data = read_training_data(
        source,
        sample_database,
        plan.options,
        plan.column_types,
        extra_columns=[] if reuse_split_groups else list_entity_candidates(source, plan),
        uses_gram_matrix=plan.uses_gram_matrix,
        previous_split=previous_split,
        reuse_grouping=reuse_split_groups,
    )
    target = plan.options.target
    value_range = data.columns[target].value_range
    assert value_range
    plan = plan.resolve_target(infer_target_type(data.read_sample_targets(), value_range, plan.options), value_range)
    check_values(data, plan)
    plan = plan.exclude_inputs(find_unusable_inputs(data, plan))
    if plan.options.time is None:
        plan = plan.resolve_time_column(detect_time_column(data, plan))
    if plan.options.time_column:
        data = data.with_temporal_split(plan.options.time_column)
    return plan, data if reuse_split_groups else detect_split_groups(data, plan)
