"""Scores a single row of literal values, with its feature contributions."""

import math
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

import numpy as np

from regsql.engines import Column, LogicalType, Query
from regsql.engines.duckdb import InMemoryDuckDB
from regsql.engines.query import format_select_list
from regsql.errors import RegsqlError, format_names
from regsql.formatting import format_number
from regsql.models.bounds import QuantileRequest, build_interval_sql
from regsql.models.inputs import MISSING_LEVEL, FeatureType
from regsql.scoring.contributions import build_coalitions
from regsql.scoring.scorer import SqlScorer
from regsql.source.table import Columns

_BOOLEAN_LITERALS = {
    "true": True,
    "t": True,
    "yes": True,
    "1": True,
    "false": False,
    "f": False,
    "no": False,
    "0": False,
}
_KINDS = {
    FeatureType.NUMBER: LogicalType.NUMBER,
    FeatureType.TEXT: LogicalType.TEXT,
    FeatureType.TIME: LogicalType.TIMESTAMP,
}


def read_values(scorer: SqlScorer, provided: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the input and group values for `provided`. The database evaluates them, since --derive is SQL."""
    dialect, derive = scorer.engine.dialect, scorer.options.derive
    training_columns = Columns(dialect, scorer.options.table, "", scorer.artifact.columns)
    provided = {
        training_columns.get_column(name).name: None if value != value else value for name, value in provided.items()
    }  # NaN is converted to None.
    plain = [column for column in training_columns.stored if column.name not in derive or column.name in provided]
    typed = [_parse_value(column, provided.get(column.name)) for column in plain]
    row = format_select_list(
        {
            dialect.quote_name(c.name): f"CAST({dialect.format_literal(value)} AS {dialect.types.get(c.kind, c.type)})"
            for c, value in typed
        }
    )
    origin = scorer.artifact.provenance  # --derive SQL may reference the training table by name
    relation = f"(SELECT {row}) AS {dialect.quote_name(origin.table.name if origin else training_columns.name)}"
    columns = Columns(dialect, training_columns.name, relation, [column for column, _ in typed])
    for name in derive.keys() - provided.keys():
        columns.add_derived_column(training_columns.get_column(name), derive[name])
    [found] = fetch_input_values(scorer, columns)
    if unparsable := [
        name for name, value in provided.items() if found.get(name, 0) is None and value not in (None, "")
    ]:
        raise RegsqlError(f"The value for {format_names(unparsable)} is not a number. Write it like 1234.5.")
    return found


def fetch_input_values(scorer: SqlScorer, columns: Columns, clauses: str = "") -> list[dict[str, Any]]:
    """Returns the model's inputs and group for the rows of `columns`. `clauses` follows the FROM clause."""
    uses = {name: scorer.model.inputs[name].feature_type for name in scorer.model.used_inputs}
    uses |= {scorer.options.by: FeatureType.TEXT} if scorer.options.by else {}
    rows = scorer.engine.fetch_all(
        columns.build_query().build_select([*(columns.read_as(*item) for item in uses.items()), "1"], clauses)
    )
    return [dict(zip(uses, values, strict=False)) for values in rows]


def _parse_value(column: Column, value: Any) -> tuple[Column, Any]:
    if value is None or value == "":
        return column, None
    text = str(value)
    try:
        if column.kind in (LogicalType.INTEGER, LogicalType.NUMBER):
            real = float(text)
            if not math.isfinite(real):
                return column, None
            is_integer = column.kind is LogicalType.INTEGER and real.is_integer() and abs(real) < 2**63
            return (
                (column, int(real)) if is_integer else (replace(column, kind=LogicalType.NUMBER, type="DOUBLE"), real)
            )
        if column.kind is LogicalType.BOOLEAN:
            return column, _BOOLEAN_LITERALS[text.lower()]
        if column.kind in (LogicalType.DATE, LogicalType.TIMESTAMP, LogicalType.TIMESTAMP_TZ):
            timestamp = datetime.fromisoformat(text)
            return column, timestamp.astimezone(UTC).replace(tzinfo=None) if timestamp.tzinfo else timestamp
    except ValueError, KeyError:
        example = {LogicalType.INTEGER: "1234.5", LogicalType.NUMBER: "1234.5", LogicalType.BOOLEAN: "true"}.get(
            column.kind, "2024-03-14"
        )
        raise RegsqlError(f'"{text}" is not a value for "{column.name}". Write it like {example}.') from None
    return column, text


def explain_values(
    scorer: SqlScorer, values: Mapping[str, Any], quantiles: Sequence[float]
) -> tuple[dict[str, Any], float, dict[str, float], list[str]]:
    """Returns the prediction, bounds and quantiles by name; the baseline; the inputs' contributions; and notices."""
    model, by, coalitions = scorer.model, scorer.options.by, build_coalitions(scorer.model)
    names = [
        name for name in model.used_inputs if values[name] is not None and not _is_sentinel(scorer, name, values[name])
    ]
    effects = {each.input: each.get_effect(values[each.input]) for each in model.preprocessor.fixed_effects}
    with closing(InMemoryDuckDB()) as local:
        dialect = local.dialect

        def build_input_literal(name: str) -> str:
            if name in effects:
                return dialect.cast_to(dialect.format_literal(effects[name]), LogicalType.NUMBER)
            return dialect.cast_to(dialect.format_literal(values[name]), _KINDS[model.inputs[name].feature_type])

        read = coalitions.build_masked_reader(dialect, build_input_literal, "step")
        query, weights = Query(dialect, f"range({len(coalitions)}) AS steps (step)"), []
        group = None
        if by:
            name = MISSING_LEVEL if values[by] is None else values[by]
            group = dialect.quote_text(name)
            weights = scorer.join_weights(query, group, standalone=True, only_group=name)
        prediction = model.build_sql(query, read, weights)
        inflation = model.build_inflation_sql(query, read, group, weights)
        results = build_interval_sql(
            query, prediction, model.bounds, inflation, QuantileRequest(quantiles, scorer.options.level)
        )
        rows = local.fetch_all(query.build_select(results, "ORDER BY step"))
        categories = [category for category in model.preprocessor.categories if category.input in names]
        unseen = {
            c.name: c.levels
            for c in categories
            if not local.fetch_scalar(f"SELECT {c.build_level_index_sql(dialect, build_input_literal)}")
        }
    unseen |= {name: () for name, effect in effects.items() if effect is None and name in names}
    contribution_values = coalitions.factors @ np.array([row[0] - rows[0][0] for row in rows])
    contributions = {
        name: contribution
        for name, contribution in zip(model.used_inputs, contribution_values.tolist(), strict=True)
        if name in names
    }
    notices = [_format_unseen_notice(name, levels) for name, levels in unseen.items()]
    if imputed := [name for name in model.used_inputs if name not in names]:
        notices.append(f"Not given, so imputed as in training: {format_names(imputed)}.")
    notices += filter(None, (_check_training_range(scorer, name, values[name]) for name in names))
    if by and not weights:
        notices.append(f'The group in "{by}" was not given, too small or never seen, so the pooled model was used.')
    if model.target.limits and len(set(model.target.limits)) > 1 and rows[-1][0] in model.target.limits:
        notices.append(
            "The prediction was clipped to the limit that `auto` sets. Name an --algorithm to extrapolate freely."
        )
    return dict(zip(results, rows[-1], strict=True)), rows[0][0], contributions, notices


def _format_unseen_notice(name: str, levels: Sequence[str]) -> str:
    seen = f" It saw {format_names(levels)}." if levels else ""
    return f'Training never saw this level of "{name}", so it got the average effect.{seen}'


def _to_epoch_days(timestamp: datetime) -> float:
    return timestamp.replace(tzinfo=UTC).timestamp() / 86400


def _is_sentinel(scorer: SqlScorer, name: str, value: Any) -> bool:
    window = scorer.model.inputs[name].valid_date_range
    return window is not None and not window[0] <= _to_epoch_days(value) <= window[1]


def _check_training_range(scorer: SqlScorer, name: str, value: Any) -> str | None:
    if not (value_range := scorer.model.inputs[name].training_range):
        return None
    if name == scorer.options.exposure:
        return f'"{name}" is the exposure, and at 0 or less the prediction is approximately 0.' if value <= 0 else None
    is_time = isinstance(value, datetime)
    if value_range[0] <= (_to_epoch_days(value) if is_time else value) <= value_range[1]:
        return None
    low, high = (str(np.datetime64(math.floor(end), "D")) if is_time else format_number(end) for end in value_range)
    effect = "the bounds widen with the distance" if scorer.model.inflation else "the bounds may be too narrow"
    return f'"{name}" is outside the training range, {low} to {high}, where {effect}.'
