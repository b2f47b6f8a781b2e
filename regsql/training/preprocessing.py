"""Preprocessing: fits the feature and target transformations, adds interactions, and prepares the sample."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product

import numpy as np

from regsql import limits
from regsql.engines.dialect import MAX_MAGNITUDE
from regsql.errors import RegsqlError, resolve_name, suggest_name
from regsql.estimators.design import Array, PreparedRows, recompute_interactions, to_float_tuple
from regsql.estimators.prepared_data import (
    SMALL_DATASET_ROWS,
    FittedPreprocessor,
    PredictionLimits,
    PreparedData,
    index_split_groups,
)
from regsql.models.artifact import PreprocessingVariant
from regsql.models.family import IDENTITY, Family
from regsql.models.formula import MAX_EXPONENT
from regsql.models.inputs import FeatureType
from regsql.models.preprocessing import (
    CategoricalFeature,
    InteractionFactor,
    NumericFeature,
    OneHotEncoding,
    Preprocessor,
    SortedInput,
)
from regsql.models.split import FOLD_COUNT
from regsql.models.target import TargetTransform
from regsql.training.data import TrainingData
from regsql.training.feature_stats import FeatureStats, compute_outlier_limits
from regsql.training.planning import TrainingPlan
from regsql.training.target_type import TargetType
from regsql.training.value_counts import LevelCounts

_RARE_LEVEL_ROWS = 5
_LOW_CARDINALITY = 10
_ROWS_PER_TERM = 3
_PRIOR_ROWS = 3  # the pseudo-count that shrinks a level's mean towards the overall mean


def fit_preprocessor(
    features: FeatureStats, plan: TrainingPlan, variant: PreprocessingVariant, predictor_type: str
) -> FittedPreprocessor:
    """Fit the preprocessor. Linear models one-hot encode levels if possible; trees and kernels target-encode them."""
    options = plan.options
    log_target = variant.logged or options.target in options.log
    transform = _NumericTransform(
        predictor_type=predictor_type,
        # Trees are invariant to a log transform of an input.
        log_positive_inputs=variant.logged and predictor_type != "trees",
        clip_outliers=variant.clipped or options.outliers == "clip",
        through_origin=options.no_intercept,
    )
    sorted_fills = {name: float(np.nanmean(features.values[name])) for name in options.sorted}
    numeric_features = _fit_sorted_features(
        features, sorted_fills, transform, logged=set(options.sorted) <= set(options.log)
    )
    for name, feature_type in features.inputs.items():
        if feature_type is not FeatureType.TEXT and name not in sorted_fills:
            numeric_features.append(
                transform.fit_feature(name, features.values[name], feature_type, logged=name in options.log)
            )
    levels, encodings = [], {}
    explicit_inputs = {*options.reference, *(name for pair in plan.interactions for name in pair)}
    for category, counts in features.levels.items():
        if options.is_inferential or category.name in explicit_inputs:
            levels.append(_encode_all_levels(category, counts, options.reference.get(category.name)))
            continue
        if predictor_type == "terms" and (one_hot := _encode_pooled_levels(category, counts)):
            levels.append(one_hot)
            continue
        effects = _compute_target_encodings(counts, log_target, forward=bool(options.time_column))
        numeric_features.append(_build_encoded_feature(category, counts, effects[:, -1], predictor_type))
        if len(counts.levels) > _LOW_CARDINALITY:  # with low cardinality, the means only distinguish the levels
            encodings[category.name] = to_float_tuple(effects.ravel())
    target = _fit_target_transform(features.actual, plan.family, log_target, options.no_intercept)
    target = replace(target, support=plan.prediction_range, is_binary=plan.target_type is TargetType.BINARY)
    exposure = (
        _build_exposure_feature(options.exposure, features.values[options.exposure]) if options.exposure else None
    )
    sorted_inputs = tuple(SortedInput(name, fill) for name, fill in sorted_fills.items())
    return FittedPreprocessor(
        Preprocessor(tuple(numeric_features), tuple(levels), sorted_inputs, exposure), target, encodings
    )


def _build_exposure_feature(name: str, values: Array) -> NumericFeature:
    """Return the log-exposure feature. It imputes the mean of `values`; an exposure of 0 predicts about 0."""
    return NumericFeature(name, name, float(np.log(values.mean())), 0.0, 1.0, log_floor=-MAX_EXPONENT)


@dataclass(frozen=True)
class _NumericTransform:
    """The preprocessing options shared by all numeric features."""

    predictor_type: str
    log_positive_inputs: bool
    clip_outliers: bool
    through_origin: bool

    def fit_feature(self, name: str, values: Array, feature_type: FeatureType, *, logged: bool) -> NumericFeature:
        present, is_time = values[~np.isnan(values)], feature_type is FeatureType.TIME
        if self.log_positive_inputs and not is_time and not logged:
            # A log transform has no effect on a two-valued input.
            logged = present.min() > 0 and len(np.unique(present[:500])) > 2
        if logged:
            present = np.log(present)
        log_floor = float(present.min()) if logged else None
        clip = compute_outlier_limits(present) if self.clip_outliers and not is_time else None
        if clip:
            present = np.clip(present, *clip)
        centre, scale = compute_scaling(present, self.predictor_type, self.through_origin)
        return NumericFeature(name, name, float(present.mean()), centre, scale, log_floor, clip, is_time)


def _fit_sorted_features(
    features: FeatureStats, fills: dict[str, float], transform: _NumericTransform, *, logged: bool
) -> list[NumericFeature]:
    if not fills:
        return []
    filled = [np.nan_to_num(features.values[name], nan=fill) for name, fill in fills.items()]
    largest_first = np.sort(filled, axis=0)[::-1]
    return [
        replace(
            transform.fit_feature(f"sorted_{rank + 1}", values, FeatureType.NUMBER, logged=logged),
            input=None,
            rank=rank,
        )
        for rank, values in enumerate(largest_first)
    ]


def _fit_target_transform(actual: Array, family: Family, logged: bool, through_origin: bool) -> TargetTransform:
    if family.link is not IDENTITY:
        return TargetTransform(0.0, 1.0, family_name=family.name)  # a link function needs the unscaled target
    centre, scale = compute_scaling(np.log(actual) if logged else actual, "terms", through_origin)
    return TargetTransform(centre, scale, logged, family_name=family.name)


def compute_scaling(values: Array, predictor_type: str, through_origin: bool) -> tuple[float, float]:
    """Return a rounded centre and a power-of-two scale, which lose no precision. Kernels are standardised exactly."""
    mean, deviation = float(values.mean()), float(values.std())
    if values.min() == values.max():
        return 0.0 if through_origin else float(values[0]), 1.0
    if predictor_type == "kernels":
        return mean, 1 / deviation
    magnitude = np.hypot(mean, deviation) if through_origin else deviation
    scale = 2.0 ** -round(np.log2(magnitude))
    # Trees round to float32, so their inputs are centred only if that rounding would lose precision.
    centred = not through_origin and (predictor_type == "terms" or abs(mean) > 1000 * deviation)
    return round(mean * scale * 4) / (scale * 4) if centred else 0.0, scale


def _encode_all_levels(category: CategoricalFeature, counts: LevelCounts, reference: str | None) -> OneHotEncoding:
    """One-hot encode every level of `category` without pooling, as R does, with the `reference` level first."""
    if len(counts.levels) > limits.MAX_ONE_HOT_LEVELS:
        raise RegsqlError(
            f'"{category.name}" has more than {limits.MAX_ONE_HOT_LEVELS} levels, too many for a term each. '
            "Name it in --absorb or in --exclude."
        )
    reference_level = counts.levels[0] if reference is None else resolve_name(reference, counts.levels)
    if reference_level is None:
        hint = suggest_name(reference or "", counts.levels)
        raise RegsqlError(f'--reference: no training row has "{reference}" in "{category.name}". {hint}')
    fractions = dict(zip(counts.levels, to_float_tuple(counts.row_counts / counts.row_counts.sum()), strict=True))
    labels = (reference_level, *(level for level in counts.levels if level != reference_level))
    return OneHotEncoding(replace(category, levels=labels), labels, tuple(fractions[label] for label in labels))


def _encode_pooled_levels(category: CategoricalFeature, counts: LevelCounts) -> OneHotEncoding | None:
    """One-hot encode `category` with rare levels pooled, or return None if its level count exceeds the limit.

    The limit depends on the row count and is at most `limits.MAX_ONE_HOT_LEVELS`. Truncated `counts` also return None.
    """
    rows = counts.row_counts
    is_rare = (rows < _RARE_LEVEL_ROWS) & (rows < rows.mean() / 2)
    if is_rare.sum() < 2:
        is_rare[:] = False
    common = tuple(level for level, rare in zip(counts.levels, is_rare, strict=True) if not rare)
    pooled = tuple(level for level, rare in zip(counts.levels, is_rare, strict=True) if rare)
    max_terms = min(limits.MAX_ONE_HOT_LEVELS, max(_LOW_CARDINALITY, rows.sum() / _ROWS_PER_TERM))
    if counts.truncated or len(common) > max_terms:
        return None
    labels, rows_by_label = common, rows[~is_rare]
    if pooled:
        labels, rows_by_label = (*common, "(other)"), np.append(rows_by_label, rows[is_rare].sum())
    return OneHotEncoding(replace(category, levels=common + pooled), labels, to_float_tuple(rows_by_label / rows.sum()))


def _compute_target_encodings(counts: LevelCounts, logged: bool, *, forward: bool) -> Array:
    """Return each level's smoothed mean target, standardised. Row 0 is zeros, for unseen levels.

    Column k excludes fold k, or with `forward` uses only the preceding folds. The last column uses all folds.
    """
    overall_mean = counts.sums_by_fold.sum() / counts.counts_by_fold.sum()
    is_training_fold = np.triu(np.ones((FOLD_COUNT, FOLD_COUNT)), 1) if forward else 1 - np.eye(FOLD_COUNT)
    fold_mask = np.column_stack([is_training_fold, np.ones(FOLD_COUNT)])
    means = (counts.sums_by_fold @ fold_mask + _PRIOR_ROWS * overall_mean) / (
        counts.counts_by_fold @ fold_mask + _PRIOR_ROWS
    )
    effects = np.log(means / overall_mean) if logged else means - overall_mean
    deviation = np.sqrt(np.average(effects[:, -1] ** 2, weights=counts.row_counts)) or 1.0
    # Rounding keeps the SQL short, and independent of the database's summation order.
    return np.vstack([np.zeros(FOLD_COUNT + 1), np.round(effects / deviation, 4)])


def _build_encoded_feature(
    category: CategoricalFeature, counts: LevelCounts, encoding: Array, predictor_type: str
) -> NumericFeature:
    return NumericFeature(
        name=f"mean({category.name})" if predictor_type == "terms" else category.name,
        input=category.input,
        imputed_value=0.0,
        centre=0.0,
        scale=1.0,
        category=replace(category, levels=tuple(counts.levels)),
        encoding=to_float_tuple(encoding),
    )


def add_interactions(
    preprocessor: Preprocessor, pairs: Sequence[tuple[str, str]], train: PreparedRows, *, through_origin: bool
) -> Preprocessor:
    """Add a product feature for each of `pairs`. Products use original units, so coefficients match R's `a * b`."""
    products: list[NumericFeature] = []
    for pair in pairs:
        first, second = (_get_interaction_factors(preprocessor, name) for name in pair)
        if len(products) + len(first) * len(second) > limits.MAX_TERMS:
            raise RegsqlError(
                f"--interact {':'.join(pair)} makes more than {limits.MAX_TERMS:,} terms, which is the limit."
            )
        for names in product(first, second):
            products.append(
                NumericFeature(":".join(names), None, 0.0, 0.0, 1.0, factors=(first[names[0]], second[names[1]]))
            )
    unscaled = recompute_interactions(
        train, replace(preprocessor, numeric_features=(*preprocessor.numeric_features, *products))
    )
    scaled = []
    for feature, values in zip(
        products, unscaled.numeric_features.T[len(preprocessor.numeric_features) :], strict=True
    ):
        centre, scale = compute_scaling(values, "terms", through_origin)
        scaled.append(replace(feature, centre=centre, scale=scale))
    return replace(preprocessor, numeric_features=(*preprocessor.numeric_features, *scaled))


def _get_interaction_factors(preprocessor: Preprocessor, name: str) -> dict[str, InteractionFactor]:
    for index, feature in enumerate(preprocessor.numeric_features):
        if feature.input == name and not feature.category:
            return {feature.term_name: InteractionFactor(index)}
    for index, levels in enumerate(preprocessor.one_hot_encodings):
        if levels.category.name == name:
            return {
                f"{name}={label}": InteractionFactor(index, code) for code, label in enumerate(levels.labels[1:], 2)
            }
    raise RegsqlError(f'--interact names "{name}", which is sorted, constant or unusable. Leave it out of --interact.')


# The margins of `auto` predictions beyond the training target range, in multiples of the range's width.
_LINEAR_LIMIT_MARGIN = 4
_NONLINEAR_LIMIT_MARGIN = 1

# Maps a variant and a predictor type to the prepared data. All results have the same rows in the same order.
DataPreparer = Callable[[PreprocessingVariant, str], PreparedData]


def can_log_target(data: TrainingData, plan: TrainingPlan) -> bool:
    value_range = data.columns[plan.options.target].value_range
    return bool(value_range and value_range[0] > 0 and plan.family.is_least_squares)


def make_data_preparer(data: TrainingData, features: FeatureStats, plan: TrainingPlan) -> DataPreparer:
    """Return a memoised function that prepares `data` for a variant and a predictor type."""
    options = plan.options
    prediction_limits = _compute_prediction_limits(data, features, plan) if plan.is_auto else None

    n_split_groups = data.count_split_groups() if data.has_split_groups else len(features.actual)
    balance_folds = (
        data.is_fully_sampled and n_split_groups <= SMALL_DATASET_ROWS and not data.is_time_series and not options.by
    )

    @cache
    def prepare_data(variant: PreprocessingVariant, predictor_type: str) -> PreparedData:
        # A refresh reuses the variant, but the target may no longer be positive.
        feasible_variant = replace(variant, logged=variant.logged and can_log_target(data, plan))
        fitted_preprocessor = fit_preprocessor(features, plan, feasible_variant, predictor_type)
        train, test = data.read_sample_design(fitted_preprocessor)
        if plan.interactions:
            with_products = add_interactions(
                fitted_preprocessor.preprocessor, plan.interactions, train, through_origin=options.no_intercept
            )
            fitted_preprocessor = replace(fitted_preprocessor, preprocessor=with_products)
            train, test = recompute_interactions(train, with_products), recompute_interactions(test, with_products)
        # Target encodings depend on the existing folds.
        if balance_folds and not fitted_preprocessor.encodings:
            train = replace(train, fold=index_split_groups(train, data.has_split_groups) % FOLD_COUNT)
        intercept, robust = not options.no_intercept, bool(options.robust or options.cluster)
        return PreparedData(
            data,
            fitted_preprocessor,
            variant,
            train,
            test,
            data.n_train,
            intercept,
            options.seed,
            prediction_limits,
            robust,
        )

    return prepare_data


def _compute_prediction_limits(data: TrainingData, features: FeatureStats, plan: TrainingPlan) -> PredictionLimits:
    minimum, maximum = float(features.actual.min()), float(features.actual.max())
    value_range = data.columns[plan.options.target].value_range

    def compute_range(margin_factor: float) -> tuple[float, float]:
        margin = margin_factor * (maximum - minimum)
        if plan.options.exposure:  # Predictions scale with the exposure, so they are unbounded.
            return -MAX_MAGNITUDE, MAX_MAGNITUDE
        if data.is_fully_sampled or not value_range:
            return minimum - margin, maximum + margin
        return min(minimum - margin, value_range[0]), max(
            maximum + margin, value_range[1]
        )  # the sample may omit the extremes of a heavy-tailed target

    return PredictionLimits(
        linear=compute_range(_LINEAR_LIMIT_MARGIN), nonlinear=compute_range(_NONLINEAR_LIMIT_MARGIN)
    )
