"""predict --set and explain --row: a single prediction with its feature contributions."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import select

from regsql.catalog.datasets import Dataset, read_datasets
from regsql.catalog.records import read_state, read_version, resolve_version
from regsql.catalog.tables import declare_view
from regsql.engines import Engine
from regsql.errors import RegsqlError, suggest_name
from regsql.formatting import format_number, format_percent, format_value
from regsql.models.bounds import PREDICTION_COLUMNS
from regsql.results import Estimate, Section
from regsql.scoring.contributions import OTHER_INPUTS_LABEL
from regsql.scoring.scorer import SqlScorer
from regsql.scoring.single_row import explain_values, fetch_input_values, read_values
from regsql.source.table import open_source

_MAX_DISPLAYED_INPUTS = 8
_PARTIAL_INPUT_NOTICE = (
    "This is the prediction for one row that is typical in what was not given. It can be far from the average of all "
    "rows with the given values. The view `effects` has averages."
)
_predictions = declare_view(
    "predictions", "model", "dataset", "row_id", "row_key", "split", "predicted_value", "actual_value"
)


def predict_values(
    engine: Engine, model: str, provided: Mapping[str, Any], quantiles: Sequence[float] = ()
) -> Estimate:
    scorer = SqlScorer(engine, resolve_version(engine, model))
    scorer.check_quantiles(quantiles)
    values = read_values(scorer, provided)
    found = _build_estimate(scorer, values, quantiles, _MAX_DISPLAYED_INPUTS)
    read = {name.casefold() for name in values}
    unused = [] if scorer.options.derive else [name for name in provided if name.casefold() not in read]
    notices = [*found.notices, *(f'"{name}" is not used by this model.' for name in unused)]
    is_linear = (
        scorer.artifact.config.hyperparameters.get("degree") == 1 and scorer.model.target.family.is_least_squares
    )
    if None in values.values() and not is_linear:
        notices.append(_PARTIAL_INPUT_NOTICE)
    return replace(found, notices=notices)


def explain_row(engine: Engine, model: str, key: str, table: str | None, top: int) -> Estimate:
    state = read_state(engine, model)
    final_scorer = SqlScorer(engine, read_version(engine, model, state.version))
    dataset, stored = _find_stored_prediction(engine, model, read_datasets(engine, state), key, table)
    scorer = final_scorer.for_split(stored["split"])
    source = open_source(engine, dataset.table, dataset.selection.where, scorer.options)
    scorer.check_columns(source)
    key_literal = engine.dialect.format_literal(stored[dataset.key_column])
    rows = fetch_input_values(
        scorer, source, f"WHERE {source.build_key_sql(dataset.selection.key)} = {key_literal} LIMIT 2"
    )
    if len(rows) != 1:
        problem = "more than one row" if rows else "no longer a row"
        raise RegsqlError(f"{source.name} has {problem} with the key {key}. Check its key, and run `regsql refresh`.")
    found = _build_estimate(scorer, rows[0], (), top)
    sentence, contributions = found.sections
    actual = "" if stored["actual_value"] is None else f" The actual value is {format_number(stored['actual_value'])}."
    sections = [Section(f"Row {key} of {source.name}: {sentence.text}{actual}"), contributions]
    notices = [notice.replace("Not given", "Missing", 1) for notice in found.notices]
    if abs(found.predicted_value - stored["predicted_value"]) > scorer.model.error_tolerance + 1e-9 * abs(
        found.predicted_value
    ):
        notices.append(
            f"The row has changed since its stored prediction of {format_number(stored['predicted_value'])}. "
            "This explains the row as it is now; `regsql refresh` stores that."
        )
    return replace(found, sections=sections, notices=notices)


def _find_stored_prediction(
    engine: Engine, model: str, datasets: Sequence[Dataset], key: str, table: str | None
) -> tuple[Dataset, dict[str, Any]]:
    """Returns the dataset and the stored prediction with `key`. The training dataset is searched first."""
    if table is not None:
        names, requested = [dataset.name for dataset in datasets], engine.tables.resolve_name(table)
        if not (datasets := [dataset for dataset in datasets if dataset.table == requested]):
            raise RegsqlError(f'"{model}" has no predictions for "{table}". {suggest_name(table, names)}')
    keyed = [dataset for dataset in datasets if dataset.selection.key]
    for dataset in keyed:
        is_number = key.removeprefix("-").isdecimal() and abs(int(key)) < 2**63
        if is_number or not dataset.integer_key:
            row_filter = {
                "model": model,
                "dataset": dataset.name,
                dataset.key_column: int(key) if dataset.integer_key else key,
            }
            if rows := engine.fetch_dicts(select(_predictions).filter_by(**row_filter).limit(1)):
                return dataset, rows[0]
    hint = "Give a row_id or row_key of the predictions view."
    if any(dataset.holdout_only for dataset in keyed):
        hint += " Under --store holdout, training rows are not stored."
    if not keyed:
        hint = (
            "Its rows have no key. Run `fit` or `predict` again with --key."
            if datasets
            else "Score a table first, with `predict`."
        )
    raise RegsqlError(f'"{model}" has no stored prediction with the key {key}. {hint}')


def _build_estimate(scorer: SqlScorer, values: Mapping[str, Any], quantiles: Sequence[float], top: int) -> Estimate:
    results, baseline, contributions, notices = explain_values(scorer, values, quantiles)
    predicted, low, high, confidence = (results.pop(name) for name in PREDICTION_COLUMNS)
    sentence = _describe_prediction(scorer, predicted, low, high)
    sentence += "".join(
        f" {name.upper()} is {format_number(value)}." for name, value in results.items() if value is not None
    )
    ranked_contributions = sorted(contributions.items(), key=lambda item: -abs(item[1]))
    rows: list[list[object]] = [
        [name, format_value(values[name]), contribution] for name, contribution in ranked_contributions[:top]
    ]
    if others := ranked_contributions[top:]:
        rows.append([OTHER_INPUTS_LABEL, None, sum(contribution for _, contribution in others)])
    table = Section("", ("input", "value", "contribution"), [["(a typical row)", None, baseline], *rows])
    return Estimate(
        sections=[Section(sentence), table],
        notices=notices,
        predicted_value=predicted,
        lower_bound=low,
        upper_bound=high,
        confidence_pct=confidence,
        baseline=baseline,
        contributions=contributions,
        quantiles=results,
    )


def _describe_prediction(scorer: SqlScorer, predicted: float, low: float | None, high: float | None) -> str:
    options = scorer.options
    if scorer.model.target.is_binary:
        positive_label = options.outcomes[1] if options.outcomes else "true"
        if not 0 <= predicted <= 1:
            return (
                f"The line gives {format_number(predicted)} for whether {options.target} is {positive_label}, "
                "which is not a probability. To get one, fit with --family logistic."
            )
        return f"The probability that {options.target} is {positive_label} is {format_percent(100 * predicted)}."
    sentence = f"{options.target} is estimated at {format_number(predicted)}."
    if scorer.model.bounds is None:
        return f"{sentence} The model has too few training rows to give a range."
    if low is None or high is None:
        return f"{sentence} This row is outside the training distribution, so no range can be given."
    interval = f"between {format_number(low)} and {format_number(high)}"
    return f"{sentence} In {100 * options.level:g}% of such cases it lies {interval}."
