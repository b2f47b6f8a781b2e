"""Fits the selected candidate on one set of training rows."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import compress

import numpy as np

from regsql.engines.dialect import MAX_MAGNITUDE
from regsql.estimators.base import FitResult
from regsql.estimators.candidate import Candidate
from regsql.estimators.design import (
    Array,
    PreparedRows,
    concatenate_features,
    fit_smearing_factor,
    recompute_interactions,
)
from regsql.estimators.parallel import run_in_parallel
from regsql.estimators.prepared_data import PreparedData
from regsql.models.blend import Blend, BlendComponent
from regsql.models.fixed_effects import FixedEffects
from regsql.models.inputs import FeatureType
from regsql.models.model import InputSpec, Model
from regsql.models.target import TargetTransform
from regsql.training.data import TrainingData
from regsql.training.feature_stats import FeatureStats
from regsql.training.planning import TrainingPlan
from regsql.training.preprocessing import DataPreparer
from regsql.training.search import get_estimator

log = logging.getLogger("regsql")

# Intervals are inflated once an input exceeds its training range by this fraction of the range's width.
EXTRAPOLATION_MARGIN = 0.5


@dataclass(frozen=True)
class TrainedPredictor:
    """A fitted predictor with its training data and target transform."""

    prepared: PreparedData
    fit_result: FitResult
    target: TargetTransform

    def predict(self, rows: PreparedRows) -> Array:
        return np.asarray(
            self.target.inverse_transform(
                self.fit_result.predict(recompute_interactions(rows, self.prepared.preprocessor))
            )
        )


@dataclass(frozen=True)
class UncalibratedModel:
    data: TrainingData
    features: FeatureStats
    components: Sequence[tuple[float, TrainedPredictor]]  # with their blend weights; a single model has one component
    model: Model  # without prediction intervals

    @cached_property
    def training_rows(self) -> PreparedRows:
        return concatenate_features([part.prepared.train for _, part in self.components])

    @cached_property
    def test_rows(self) -> PreparedRows:
        return concatenate_features([part.prepared.test for _, part in self.components])

    @property
    def fit_result(self) -> FitResult:
        """The fit result of the highest-weight component, with `coefficients` set to None for a blend."""
        first = self.components[0][1].fit_result
        return replace(first, coefficients=None) if isinstance(self.model.predictor, Blend) else first

    @property
    def seed(self) -> int:
        return self.data.split.seed

    def prepare_masked_rows(self, names: Sequence[str]) -> PreparedRows:
        """Return the training rows preprocessed with the inputs `names` set to missing."""
        return concatenate_features(
            [
                self.data.read_masked_sample_design(part.prepared.fitted_preprocessor, names)
                for _, part in self.components
            ]
        )

    def predict(self, rows: PreparedRows) -> Array:
        predicted, numeric_features, codes = np.zeros(len(rows)), rows.numeric_features, rows.codes
        for weight, part in self.components:
            component_features, numeric_features = np.hsplit(
                numeric_features, [len(part.prepared.preprocessor.numeric_features)]
            )
            component_codes, codes = np.hsplit(codes, [len(part.prepared.preprocessor.one_hot_encodings)])
            predicted += weight * part.predict(
                replace(rows, numeric_features=component_features, codes=component_codes)
            )
        return predicted

    def to_interval_scale(self, values: Array) -> Array:
        """Transform target `values` to the scale of the intervals: logarithmic for a log target."""
        return np.log(values) if self.model.target.log else values


def fit_selected_model(
    data: TrainingData, features: FeatureStats, prepare: DataPreparer, plan: TrainingPlan, selected: Candidate
) -> UncalibratedModel:
    log.info("Fitting %s", selected.choice.algorithm)
    candidates = selected.parts or (selected,)
    tasks = [
        partial(_fit_component, prepare(c.choice.variant, get_estimator(c.choice).predictor_type), plan, c)
        for c in candidates
    ]
    # With an incomplete sample, tasks may query the shared connection, so they run sequentially.
    trained = run_in_parallel(tasks) if data.is_fully_sampled else [run_task() for run_task in tasks]
    first, weights = trained[0], [weight for weight, _ in selected.choice.components] or [1.0]
    model = Model(
        inputs=_describe_inputs(data, features, plan),
        preprocessor=replace(
            first.prepared.preprocessor, fixed_effects=_build_fixed_effects(data, plan, first.fit_result)
        ),
        predictor=first.fit_result.predictor,
        target=first.target,
        training_mean=_compute_training_mean(
            data, first.prepared, first.fit_result, weighted=bool(plan.options.weight)
        ),
    )
    parts = list(zip(weights, trained, strict=True))
    return UncalibratedModel(data, features, parts, _build_blend_model(model, parts) if selected.parts else model)


def _fit_component(prepared: PreparedData, plan: TrainingPlan, candidate: Candidate) -> TrainedPredictor:
    estimator = get_estimator(candidate.choice)
    fit_result = estimator.fit(prepared, plan.family, plan.fixed_settings | candidate.choice.hyperparameters)
    return TrainedPredictor(
        prepared, fit_result, _resolve_target_transform(prepared, fit_result, candidate, estimator.uses_gram_matrix)
    )


def _build_fixed_effects(data: TrainingData, plan: TrainingPlan, fit_result: FitResult) -> tuple[FixedEffects, ...]:
    fixed_effects = []
    for name, by_code in zip(plan.options.absorb, fit_result.effects, strict=True):
        has_estimate = ~np.isnan(by_code[1:])
        levels = tuple(compress(data.get_level_names(name), has_estimate.tolist()))
        fixed_effects.append(FixedEffects(name, levels, by_code[1:][has_estimate].astype("<f8").tobytes()))
    return tuple(fixed_effects)


def _build_blend_model(first_model: Model, parts: Sequence[tuple[float, TrainedPredictor]]) -> Model:
    blend = Blend(
        tuple(BlendComponent(weight, p.prepared.preprocessor, p.fit_result.predictor, p.target) for weight, p in parts)
    )
    return replace(first_model, preprocessor=blend.preprocessor, predictor=blend, target=blend.target)


def _resolve_target_transform(
    prepared: PreparedData, fit_result: FitResult, selected: Candidate, from_sums: bool
) -> TargetTransform:
    """Return the target transform of `prepared` with its smearing factor.

    `selected` may have been validated on fewer rows, so its centre, scale and limits are not reused.
    """
    validated = selected.require_validation().target
    target = (
        prepared.get_limited_target(selected.choice.hyperparameters.get("degree", 1))
        if validated.limits
        else prepared.target
    )
    if target.log and from_sums:
        return fit_smearing_factor(target, prepared.train, fit_result.predict(prepared.train))
    return replace(target, smearing=validated.smearing)


def _describe_inputs(data: TrainingData, features: FeatureStats, plan: TrainingPlan) -> dict[str, InputSpec]:
    ranges, inputs = _compute_input_ranges(data, features), {}
    if exposure := plan.options.exposure:
        inputs[exposure] = InputSpec(
            FeatureType.NUMBER, float(features.values[exposure].mean()), (0.0, MAX_MAGNITUDE / 4)
        )
    for name, feature_type in features.inputs.items():
        if feature_type is FeatureType.TEXT:
            inputs[name] = InputSpec(feature_type)
        else:
            inputs[name] = InputSpec(
                feature_type, float(np.nanmean(features.values[name])), ranges[name], data.columns[name].window
            )
    return inputs | dict.fromkeys(plan.options.absorb, InputSpec(FeatureType.TEXT))


def _compute_input_ranges(data: TrainingData, features: FeatureStats) -> dict[str, tuple[float, float]]:
    """Return the training range of each numeric and time input."""
    sampled = {name: values for name, values in features.values.items() if name in features.inputs}
    sample_ranges = {name: (float(np.nanmin(values)), float(np.nanmax(values))) for name, values in sampled.items()}
    if data.is_fully_sampled:
        return sample_ranges
    # A sample may omit the extremes. Use the full column's range, unless its extremes may come from unlabelled rows.
    column_ranges = {name: data.columns[name].value_range or value_range for name, value_range in sample_ranges.items()}
    if data.n_labelled == data.n_rows:
        return column_ranges
    unverified = [
        name for name, value_range in sample_ranges.items() if not _is_within_margin(column_ranges[name], value_range)
    ]
    return column_ranges | data.compute_labelled_ranges({name: features.inputs[name] for name in unverified})


def _is_within_margin(inner: tuple[float, float], value_range: tuple[float, float]) -> bool:
    margin = EXTRAPOLATION_MARGIN * (value_range[1] - value_range[0])
    return value_range[0] - margin <= inner[0] and inner[1] <= value_range[1] + margin


def _compute_training_mean(
    data: TrainingData, prepared: PreparedData, fit_result: FitResult, *, weighted: bool
) -> float:
    """Return the unweighted mean of the training targets, scanning the table only if no in-memory value exists."""
    if data.is_fully_sampled:
        return float(prepared.train.actual.mean())
    if fit_result.weighted_mean is not None and not weighted:
        return fit_result.weighted_mean
    return data.compute_training_mean()
