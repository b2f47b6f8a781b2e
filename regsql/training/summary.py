"""The fit summary, built from in-memory values without database queries."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa

from regsql.errors import ModelWarning, format_names
from regsql.estimators.coefficients import Coefficients
from regsql.estimators.design import Array
from regsql.formatting import format_count
from regsql.models.artifact import ModelArtifact
from regsql.models.distribution import Distribution
from regsql.models.model import Model
from regsql.scoring.input_profile import InputProfile, find_in_distribution_inputs
from regsql.source.arrow_conversion import from_numpy, take_strings
from regsql.training.feature_summary import ZERO_WEIGHT_REASON
from regsql.training.model_fitting import UncalibratedModel
from regsql.training.search import SearchResult

Row = dict[str, Any]
_MAX_EXCLUSION_NOTICES = 10
_HIGH_VIF = 100  # At this VIF, the other inputs explain 99% of a term's variance.


@dataclass(frozen=True)
class FitSummary:
    rows_read: int
    n_train: int
    rows_skipped: int
    cv_rmse: float | None
    # The rows of the catalog views with the same names:
    features: list[Row]
    candidates: list[Row]
    effects: list[Row]
    coefficients: pa.Table | None
    holdout_coefficients: pa.Table | None  # for a time series with --by; joined to the train and test rows
    statistics: pa.Table | None
    warnings: list[ModelWarning]
    notices: list[str]  # one-time messages for the user, besides the warnings
    descriptions: list[str]  # descriptions of the target and the fitting method
    distributions: dict[str, Distribution]  # by input


def build_candidate_rows(result: SearchResult) -> list[Row]:
    rows = []
    for position, candidate in enumerate(result.candidates):
        config, validation = candidate.choice, candidate.validation
        rows.append(
            {
                "position": position,
                "algorithm": config.algorithm,
                "settings": config.format_hyperparameters() if validation else None,
                "degree": config.hyperparameters.get("degree"),
                "train_rmse": validation.train_rmse if validation else None,
                "cv_rmse": validation.cv_rmse if validation else None,
                "chosen": candidate is result.selected,
                "reason": candidate.reason,
            }
        )
    return rows


def build_coefficient_rows(uncalibrated: UncalibratedModel, coverage: float) -> pa.Table | None:
    """Return the `coefficients` rows as an Arrow table, since 100,000 groups exceed the SQL statement size limit."""
    coefficients, groups = uncalibrated.fit_result.coefficients, uncalibrated.data.group_names
    if coefficients is None:
        return None
    group, position = np.nonzero(coefficients.is_included & coefficients.has_group_model[:, None])
    columns = {
        name: from_numpy(values[group, position]) for name, values in coefficients.build_view_columns(coverage).items()
    }
    columns["position"] = from_numpy(position)
    columns["term"] = take_strings(coefficients.basis.names, position)
    return _build_segmented_table(columns, groups, group)


def build_statistic_rows(uncalibrated: UncalibratedModel) -> pa.Table | None:
    coefficients, absorbed = uncalibrated.fit_result.coefficients, uncalibrated.model.preprocessor.fixed_effects
    if coefficients is None or coefficients.statistics is None:
        return None
    group = np.flatnonzero(coefficients.has_group_model)
    columns = {name: from_numpy(values[group]) for name, values in coefficients.statistics.items()}
    texts = {"errors": coefficients.std_error_type, "absorbed": ", ".join(effects.input for effects in absorbed)}
    columns |= {name: take_strings([text], np.zeros_like(group)) for name, text in texts.items() if text}
    return _build_segmented_table(columns, uncalibrated.data.group_names, group)


def _build_segmented_table(columns: dict[str, pa.Array], groups: Sequence[str] | None, group: Array) -> pa.Table:
    if groups is not None:
        names = take_strings(groups, np.arange(len(groups)))
        pooled_first = pa.concat_arrays([pa.nulls(1, names.type), names])
        columns = columns | {"segment": pooled_first.take(from_numpy(group))}
    return pa.Table.from_arrays(list(columns.values()), names=list(columns))


def build_input_profile(uncalibrated: UncalibratedModel, model: Model, by: str | None) -> InputProfile:
    """Return the columns that are non-null, or in distribution for `model`, in all rows of the training scans."""
    data = uncalibrated.data
    in_distribution = find_in_distribution_inputs(model, data.columns)
    coefficients = uncalibrated.fit_result.coefficients
    if data.n_labelled == data.n_rows:
        texts = {
            item.input
            for item, counts in uncalibrated.features.levels.items()
            if counts.covers_all_rows and not item.calendar_field
        }
        in_distribution |= texts & data.non_null_columns
        if by and coefficients and coefficients.has_group_model.all():
            in_distribution.add(by)
    if uncalibrated.fit_result.n_train == data.n_rows:
        in_distribution |= {effects.input for effects in model.preprocessor.fixed_effects}
    return InputProfile(data.non_null_columns, in_distribution)


def build_model_notices(
    artifact: ModelArtifact, coefficients: Coefficients | None, excluded: Mapping[str, str], *, has_duplicate_keys: bool
) -> list[str]:
    options = artifact.options
    notices = [f'"{name}" is left out: {reason}.' for name, reason in excluded.items() if reason != ZERO_WEIGHT_REASON]
    if len(notices) > _MAX_EXCLUSION_NOTICES:
        n_shown = _MAX_EXCLUSION_NOTICES - 2
        notices[n_shown:] = [f"{len(notices) - n_shown} more columns are left out: see the features view."]
    if artifact.holdout_model:
        notices.append(
            "The train and test rows show the model that had not seen the latest rows. "
            "All other predictions, and the coefficients, come from the same settings trained on every row."
        )
    if coefficients:
        notices += _build_coefficient_notices(coefficients, excluded, grouped=bool(options.by))
    if options.key and has_duplicate_keys:
        notices.append(
            f"The key {format_names(options.key)} repeats. Rows that share it are held out together, or not at all, "
            "and get no track record. Check --key."
        )
    if artifact.model.bounds is None:
        notices.append(f"There are too few training rows for bounds at a level of {options.level:g}.")
    return notices


def _build_coefficient_notices(coefficients: Coefficients, excluded: Mapping[str, str], *, grouped: bool) -> list[str]:
    basis, notices = coefficients.basis, []
    # The terms of an excluded input are covered by that input's notice.
    if terms := [
        basis.names[index] for index in coefficients.redundant_terms if basis.inputs[index].isdisjoint(excluded)
    ]:
        notices.append(f"Redundant terms are left out: {format_names(terms)}.")
    if len(collinear := _find_collinear_features(coefficients)) > 1:
        notices.append(
            f"The effects of {format_names(collinear)} are hard to separate, because these inputs are nearly "
            "collinear. That does not harm the predictions. To read the coefficients, --exclude one."
        )
    if coefficients.std_error_notice:
        notices.append(coefficients.std_error_notice)
    if grouped:
        has_group_model = coefficients.has_group_model[1:]
        n_fitted, n_small = int(has_group_model.sum()), int((~has_group_model).sum())
        notices.append(f"{format_count(n_fitted, 'group')} got a model; {n_small:,} too small use the pooled one.")
    return notices


def _find_collinear_features(coefficients: Coefficients) -> list[str]:
    """Return the features whose VIF exceeds `_HIGH_VIF`, or [] if powers or interactions make terms collinear."""
    basis, features = coefficients.basis, coefficients.basis.preprocessor.numeric_features
    if coefficients.vif is None or basis.degree > 1 or any(feature.factors for feature in features):
        return []
    return [
        feature.term_name for feature, vif in zip(features, coefficients.vif[0, 1:], strict=False) if vif > _HIGH_VIF
    ]
