"""Computes the coefficients, effects and redacted document that are visible to roles without row access."""

import math
from dataclasses import replace
from itertools import groupby
from typing import Any

import numpy as np
import sqlalchemy as sa

from regsql.catalog.schema import MIN_GROUP_ROWS
from regsql.catalog.tables import (
    coarse_effect_rows,
    coefficient_rows,
    effect_rows,
    insert_rows,
    statistic_rows,
    version_rows,
)
from regsql.catalog.versions import Version
from regsql.engines import Engine
from regsql.models.artifact import ModelArtifact
from regsql.models.document import write_document
from regsql.models.linear import LinearModel, PolynomialBasis
from regsql.models.model import Model
from regsql.models.preprocessing import OneHotEncoding
from regsql.models.split import Split

_MIN_CURVE_STEPS = 4
_QUANTILE_COUNT = 19


def record_disclosure(engine: Engine, version: Version) -> None:
    """Stores the disclosable coefficients, effects and redacted document of `version`.

    Until they are stored, the views hide them from roles without row access.
    """
    key = {"model": version.model, "version": version.number}
    fitted = version.require_artifact()
    model = fitted.model
    row_count = engine.fetch_scalar(sa.select(version_rows.c.n_train).filter_by(**key)) or 0
    if row_count < MIN_GROUP_ROWS:
        return
    effects = engine.fetch_dicts(sa.select(effect_rows).filter_by(**key).order_by(effect_rows.c.position))
    engine.execute(coarse_effect_rows.delete().filter_by(**key))
    insert_rows(engine, coarse_effect_rows, _coarsen_effects(effects, _find_sparse_inputs(model, row_count), row_count))
    if not isinstance(model.predictor, LinearModel):
        return

    basis, columns = PolynomialBasis(model.preprocessor, model.predictor.degree), coefficient_rows.c
    rare_terms, indicator_terms = _find_rare_terms(model, basis, row_count), _find_indicator_terms(model, basis)
    groups = sa.select(statistic_rows.c.segment).filter_by(**key).where(statistic_rows.c.n >= MIN_GROUP_ROWS)
    # Level row counts are not stored per --by group, so each level in a group is treated as rare.
    is_large_group = columns.segment.in_(groups) & _is_not_among(columns.position, indicator_terms)
    is_disclosable = _is_not_among(columns.position, rare_terms) & (columns.segment.is_(None) | is_large_group)
    engine.execute(coefficient_rows.update().filter_by(**key).where(is_disclosable).values(disclosable=True))

    hidden = sa.select(columns.position).filter_by(**key).where(columns.disclosable.is_(None)).limit(1)
    if not (rare_terms or engine.fetch_all(hidden) or _has_row_parameters(fitted)):
        document = write_document(_redact_model(fitted))
        engine.execute(version_rows.update().filter_by(**key).values(redacted_document=document))


def _is_not_among(column: sa.ColumnElement[int], positions: set[int]) -> sa.ColumnElement[bool]:
    return column.not_in(sorted(positions)) if positions else sa.true()


def _find_sparse_inputs(model: Model, row_count: int) -> set[str]:
    """Returns the numeric inputs for which fewer than MIN_GROUP_ROWS rows may differ from the minimum or maximum."""
    return {
        name
        for name, each in model.inputs.items()
        if each.training_range
        and each.training_mean is not None
        and row_count * min(abs(each.training_mean - end) for end in each.training_range)
        < (MIN_GROUP_ROWS - 0.5) * (each.training_range[1] - each.training_range[0])
    }


def _find_rare_labels(levels: OneHotEncoding, row_count: int) -> list[int]:
    return [index for index, fraction in enumerate(levels.frequencies) if round(fraction * row_count) < MIN_GROUP_ROWS]


def _find_rare_terms(model: Model, basis: PolynomialBasis, row_count: int) -> set[int]:
    """Returns the positions of the terms that fewer than MIN_GROUP_ROWS rows can determine."""
    preparation, positions = basis.preprocessor, set[int]()
    inputs = _find_sparse_inputs(model, row_count)
    if any(
        model.inputs[name].training_range == (0, 1) and (model.inputs[name].training_mean or 0) > 0.5 for name in inputs
    ):
        positions.add(0)  # The intercept is determined by the fewer than MIN_GROUP_ROWS rows where the indicator is 0.
    for levels, label_positions in zip(preparation.one_hot_encodings, basis.label_ranges, strict=True):
        rare_labels = _find_rare_labels(levels, row_count)
        positions |= {label_positions[index] for index in rare_labels}
        if 0 in rare_labels:  # The intercept is the reference level's, and the other levels are relative to it.
            positions |= {0, *label_positions}
    rare_categories = {
        each.category.input for each in preparation.one_hot_encodings if _find_rare_labels(each, row_count)
    }
    for number in (each for each in preparation.numeric_features if each.factors):
        # The variance of a product of two labels is at most its fraction of the rows, and at least 0.5 / scale².
        is_rare_cell = row_count < 2 * MIN_GROUP_ROWS * number.scale**2 and all(each.label for each in number.factors)
        if is_rare_cell or preparation.get_input_names(number) & rare_categories:
            inputs |= preparation.get_input_names(number)
            positions.add(0)
    return positions | {position for position, names in enumerate(basis.inputs) if names & inputs}


def _find_indicator_terms(model: Model, basis: PolynomialBasis) -> set[int]:
    """Returns the positions of the one-hot and 0/1 input terms, plus the intercept if there are such inputs."""
    inputs = {levels.category.input for levels in basis.preprocessor.one_hot_encodings}
    inputs |= {name for name, each in model.inputs.items() if each.training_range == (0, 1)}
    return {0, *(position for position, names in enumerate(basis.inputs) if names & inputs)} if inputs else set()


def _has_row_parameters(fitted: ModelArtifact) -> bool:
    """Returns whether prediction needs a parameter that can be a single row's value, or a --derive expression."""
    preparation, inflation = fitted.model.preprocessor, fitted.model.inflation
    return bool(
        preparation.fixed_effects
        or fitted.options.derive
        or (inflation and inflation.pooled_slopes)
        or any(number.category or number.clip for number in preparation.numeric_features)
        or any(set(levels.category.levels) - set(levels.labels) for levels in preparation.one_hot_encodings)
    )


def _round_down(value: float, step: float) -> float:
    return float(f"{math.floor(value / step) * step:.12g}")


def _get_step(low: float, high: float) -> float:
    """Returns the largest power of ten that divides [`low`, `high`] into at least _MIN_CURVE_STEPS steps."""
    return float(10.0 ** math.floor(math.log10(((high - low) or abs(low) or 1) / _MIN_CURVE_STEPS)))


def _widen_range(low: float, high: float) -> tuple[float, float]:
    step = _get_step(low, high)
    return _round_down(low, step), -_round_down(-high, step)


def _redact_model(fitted: ModelArtifact) -> ModelArtifact:
    """Rounds or removes each minimum, maximum and order statistic. Predictions in the training range are unchanged."""
    model = fitted.model
    inputs = {
        name: replace(each, training_range=_widen_range(*each.training_range) if each.training_range else None)
        for name, each in model.inputs.items()
    }
    numbers = tuple(
        number if number.log_floor is None else replace(number, log_floor=float(math.floor(number.log_floor)))
        for number in model.preprocessor.numeric_features
    )
    model = replace(model, inputs=inputs, preprocessor=replace(model.preprocessor, numeric_features=numbers))
    if limits := model.target.limits:
        model = replace(model, target=replace(model.target, limits=_widen_range(*limits)))
    if bounds := model.bounds:
        step = _get_step(min(bounds.knots), max(bounds.knots)) / 10
        quantiles = [bounds.interpolate_score((rank + 1) / (_QUANTILE_COUNT + 1)) for rank in range(_QUANTILE_COUNT)]
        scores = tuple(float(f"{score:.2g}") for score in quantiles if score is not None)
        bounds = replace(
            bounds,
            lower_multiplier=float(f"{bounds.lower_multiplier:.2g}"),
            upper_multiplier=float(f"{bounds.upper_multiplier:.2g}"),
            knots=tuple(_round_down(knot, step) for knot in bounds.knots),
            calibration_scores=scores if len(scores) == _QUANTILE_COUNT else (),
        )
        model = replace(model, bounds=bounds)
    if inflation := model.inflation:
        outside = {}
        for name, each in inflation.extrapolation.items():
            low, high = _widen_range(each.low, each.high)
            outside[name] = replace(each, low=low, high=high, max_distance=float(f"{each.max_distance:.2g}"))
        model = replace(model, inflation=replace(inflation, extrapolation=outside))
    options = replace(fitted.options, where=None, test_where=None)
    # A split contains keys and times of individual rows. The placeholder split has no test rows, so `compare` cannot
    # use training rows.
    split = Split(hash_columns=(), seed=0, test_where="FALSE")
    origin = fitted.provenance and replace(fitted.provenance, holdout_model=None, split=split)
    return replace(fitted, model=model, options=options, provenance=origin)


def _coarsen_effects(rows: list[dict[str, Any]], sparse_inputs: set[str], row_count: int) -> list[dict[str, Any]]:
    """Interpolates each partial dependence curve at round values, since its grid holds values of single rows."""
    coarse_rows = []
    for feature, group in groupby(rows, key=lambda row: row["feature"]):
        curve = list(group)
        if curve[0]["value"] is None:
            coarse_rows += curve  # `effect_rows` has only levels of at least MIN_GROUP_ROWS rows.
            continue
        if feature in sparse_inputs or row_count < MIN_GROUP_ROWS * len(curve):
            continue
        values, means = ([row[name] for row in curve] for name in ("value", "mean_prediction"))
        step = _get_step(values[0], values[-1])
        rounded = {_round_down(value + step / 2, step) for value in values}
        for value in sorted(each for each in rounded if values[0] <= each <= values[-1]):
            level = curve[0]["level"] and str(np.datetime64(math.floor(value), "D"))
            mean = float(np.interp(value, values, means))
            coarse_rows.append(curve[0] | {"value": value, "level": level, "mean_prediction": mean})
    return [row | {"position": position} for position, row in enumerate(coarse_rows)]
