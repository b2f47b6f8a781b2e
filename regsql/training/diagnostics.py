"""Training diagnostics: warnings about target leakage, out-of-range predictions and violated assumptions."""

import numpy as np

from regsql.engines.dialect import MAX_MAGNITUDE
from regsql.errors import ModelWarning, format_names
from regsql.estimators.coefficients import Coefficients
from regsql.estimators.design import Array
from regsql.formatting import format_count, format_number, format_percent
from regsql.models.family import LOGISTIC
from regsql.models.inputs import FeatureType
from regsql.models.model import Model
from regsql.training.feature_stats import FeatureStats
from regsql.training.model_fitting import UncalibratedModel
from regsql.training.planning import TrainingPlan
from regsql.training.target_type import TargetType
from regsql.training.value_counts import LevelCounts

_LEAKAGE_R2 = 0.99
_MIN_ROWS = 20
_MIN_ROWS_PER_LEVEL = 5
_IMPUTED_FRACTION_THRESHOLD = 0.02
_MAX_NEGATIVE_AMOUNT_FRACTION = 0.01
# Joint target leakage is reported if the unexplained fraction of the target's variance is below this value.
_ROUNDING_VARIANCE_FRACTION = 1e-4
_EXACT_FIT_VARIANCE_FRACTION = 1e-6  # the leakage threshold for cv_rmse² / target variance, for any model
_MIN_ROWS_PER_INPUT = 5
_MAX_ROWS = 2_000
_MAX_INPUTS = 200
_MIN_CLUSTERS = 20
_MIN_ROWS_FOR_ROW_NUMBER = 50
_MIN_ROWS_PER_EFFECT = 20


def build_model_warnings(
    uncalibrated: UncalibratedModel, model: Model, plan: TrainingPlan, cv_rmse: float | None
) -> list[ModelWarning]:
    features, coefficients = uncalibrated.features, uncalibrated.fit_result.coefficients
    has_p_values = coefficients is not None and coefficients.std_errors is not None
    return [
        *_check_target_leakage(features, model, cv_rmse),
        *_check_prediction_range(uncalibrated, plan),
        *(_check_family_assumptions(coefficients, plan) if coefficients else []),
        *(_check_panel_size(uncalibrated, coefficients, plan) if coefficients else []),
        *(_check_imputation(features, model) if has_p_values else []),
        *_check_pooled_slopes(model),
        *([] if plan.options.key else _check_row_number_inputs(uncalibrated, model)),
    ]


def _check_prediction_range(uncalibrated: UncalibratedModel, plan: TrainingPlan) -> list[ModelWarning]:
    if plan.is_auto or not plan.target_type.valid_range or not plan.family.is_least_squares:
        return []
    (low, high), tolerance = plan.target_type.valid_range, uncalibrated.model.error_tolerance
    predicted = uncalibrated.predict(uncalibrated.training_rows.select_rows(slice(_MAX_ROWS)))
    fraction = float(np.mean((predicted < low - tolerance) | (predicted > high + tolerance)))
    # A target inferred as an amount may be non-negative by chance, so a fraction of negative predictions up to
    # `_MAX_NEGATIVE_AMOUNT_FRACTION` is allowed.
    if fraction <= (_MAX_NEGATIVE_AMOUNT_FRACTION if plan.target_type is TargetType.AMOUNT else 0):
        return []
    where = "negative" if high == MAX_MAGNITUDE else f"outside 0 to {high:g}"
    message = (
        f'"{plan.options.target}" is {plan.target_type.description}, '
        f"but {format_percent(100 * fraction)} of its predictions are {where}. "
        "Leave --algorithm out, or name a --family, to keep predictions in range."
    )
    return [ModelWarning("impossible", message)]


def _check_family_assumptions(coefficients: Coefficients, plan: TrainingPlan) -> list[ModelWarning]:
    warnings, names = [], coefficients.basis.names
    if coefficients.divergent_terms:
        terms = format_names([names[index] for index in coefficients.divergent_terms if index] or names[:1], 6)
        message = (
            f"Perfect separation: {terms} can determine the target in some training rows, so the estimate diverges. "
            "The estimates there are merely large, and have no standard error. "
            "Check for a leak, or use --algorithm ridge."
        )
        warnings.append(ModelWarning("separation", message))
    if coefficients.overdispersion:
        dispersion_text = format_number(coefficients.overdispersion, 2)
        message = (
            f"The target varies {dispersion_text} times as much as the {plan.family.name} "
            "family assumes, so the standard errors and p-values are too small. Use --robust."
        )
        warnings.append(ModelWarning("overdispersion", message))
    return warnings


def _check_panel_size(
    uncalibrated: UncalibratedModel, coefficients: Coefficients, plan: TrainingPlan
) -> list[ModelWarning]:
    warnings, [n_clusters] = [], (coefficients.statistics or {}).get("n_clusters", [_MIN_CLUSTERS])
    if plan.options.cluster and n_clusters < _MIN_CLUSTERS:
        message = f"With only {n_clusters} clusters, the standard errors and p-values tend to be too small."
        warnings.append(ModelWarning("clusters", message))
    for effects in uncalibrated.model.preprocessor.fixed_effects if plan.family is LOGISTIC else ():
        if uncalibrated.fit_result.n_train < _MIN_ROWS_PER_EFFECT * len(effects.levels):
            message = (
                f'With so few rows for each level of "{effects.input}", logistic coefficients are biased away from 0. '
                "Least squares, which you get without --family, has no such bias."
            )
            warnings.append(ModelWarning("incidental", message, effects.input))
    return warnings


def _check_imputation(features: FeatureStats, model: Model) -> list[ModelWarning]:
    """Return a warning for mean imputation, which biases the coefficients of correlated inputs."""
    fractions = {
        name: float(np.isnan(features.values[name]).mean()) for name in model.used_inputs if name in features.values
    }
    names = [name for name, fraction in fractions.items() if fraction >= _IMPUTED_FRACTION_THRESHOLD]
    if not names:
        return []
    fraction = f"{'up to ' if len(names) > 1 else ''}{max(fractions.values()):.0%}"
    message = (
        f"The mean is imputed for {format_names(names)} in {fraction} of the training rows, which can bias the "
        "coefficients and their p-values. To rely on those, use --missing drop."
    )
    return [ModelWarning("imputed", message, names[0] if len(names) == 1 else None)]


def _check_row_number_inputs(uncalibrated: UncalibratedModel, model: Model) -> list[ModelWarning]:
    """Return a warning for each row-number input, which in a sorted file is a proxy for the sort key."""
    n_rows, warnings = uncalibrated.data.n_rows, []
    if n_rows < _MIN_ROWS_FOR_ROW_NUMBER or len(model.used_inputs) < 2:
        return []
    for name in model.used_inputs:
        values = uncalibrated.features.values.get(name)
        has_row_number_range = uncalibrated.data.columns[name].value_range in ((0, n_rows - 1), (1, n_rows))
        if has_row_number_range and values is not None and len(np.unique(values.round())) == len(values):
            message = f'"{name}" looks like a row number, and is an input. Unless it counts time, name it in --key.'
            warnings.append(ModelWarning("row_number", message, name))
    return warnings


def _check_pooled_slopes(model: Model) -> list[ModelWarning]:
    warnings = []
    for slope in model.inflation.pooled_slopes if model.inflation else ():
        name = model.preprocessor.numeric_features[slope.feature_index].input_name
        message = (
            f'"{name}" is constant in {format_count(len(slope.groups), "group")} ({format_names(slope.groups, 3)}), '
            "so its effect there is the pooled model's. Other values of it get wider bounds there, or none."
        )
        warnings.append(ModelWarning("borrowed", message, name))
    return warnings


def _check_target_leakage(features: FeatureStats, model: Model, cv_rmse: float | None) -> list[ModelWarning]:
    """Return warnings for inputs that nearly determine the target and may be unavailable at prediction time."""
    actual = features.actual
    if len(actual) < _MIN_ROWS or len(features.inputs) < 2 or not actual.std():
        return []
    numeric_inputs = (name for name, feature_type in features.inputs.items() if feature_type is FeatureType.NUMBER)
    leaking = [name for name in numeric_inputs if _has_numeric_leakage(features.values[name], actual)]
    leaking += [
        category.input for category, counts in features.levels.items() if _has_categorical_leakage(counts, actual)
    ]
    is_exact = cv_rmse is not None and cv_rmse**2 < _EXACT_FIT_VARIANCE_FRACTION * actual.var()
    if not leaking and (components := _find_target_components(features) or (model.used_inputs if is_exact else [])):
        message = (
            f"The target follows almost exactly from {format_names(components)}. "
            "If one of them is not known when a prediction is needed, --exclude it."
        )
        return [ModelWarning("leak", message)]
    advice = "If it is not known when a prediction is needed, --exclude it."
    return [ModelWarning("leak", f'"{name}" almost determines the target. {advice}', name) for name in leaking]


def _find_target_components(features: FeatureStats) -> list[str]:
    """Return the numeric inputs of which the target is a linear combination or a product of powers, if any."""
    names = [name for name, feature_type in features.inputs.items() if feature_type is FeatureType.NUMBER]
    if not 2 <= len(names) <= _MAX_INPUTS:
        return []
    table = np.column_stack([*(features.values[name][:_MAX_ROWS] for name in names), features.actual[:_MAX_ROWS]])
    complete = table[~np.isnan(table).any(axis=1)]
    if len(complete) < max(_MIN_ROWS, _MIN_ROWS_PER_INPUT * len(names)):
        return []
    is_positive = complete.min(axis=0) > 0
    tables = [complete, np.log(np.where(is_positive, complete, 1))] if is_positive[-1] else [complete]
    for columns in tables:
        deviations = columns.std(axis=0)
        scaled = (columns - columns.mean(axis=0)) / np.where(deviations > 0, deviations, 1)
        inputs, target = scaled[:, :-1], scaled[:, -1]
        weights = np.linalg.lstsq(inputs.T @ inputs, inputs.T @ target)[0]
        if np.mean((target - inputs @ weights) ** 2) < _ROUNDING_VARIANCE_FRACTION:
            return [
                name for name, weight in zip(names, weights, strict=True) if weight**2 > _ROUNDING_VARIANCE_FRACTION
            ]
    return []


def _has_numeric_leakage(values: Array, actual: Array) -> bool:
    is_present = ~np.isnan(values)
    if is_present.sum() < _MIN_ROWS:
        return False
    pairs = [(values[is_present], actual[is_present])]
    if values[is_present].min() > 0 and actual.min() > 0:
        pairs.append((np.log(values[is_present]), np.log(actual[is_present])))
    with np.errstate(all="ignore"):
        return any(np.corrcoef(x, y)[0, 1] ** 2 > _LEAKAGE_R2 for x, y in pairs)


def _has_categorical_leakage(counts: LevelCounts, actual: Array) -> bool:
    rows, sums = counts.row_counts, counts.target_sums
    variance_between = np.average((sums / rows - sums.sum() / rows.sum()) ** 2, weights=rows)
    return bool(rows.mean() >= _MIN_ROWS_PER_LEVEL and variance_between > _LEAKAGE_R2 * actual.var())
