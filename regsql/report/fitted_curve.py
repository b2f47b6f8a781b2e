"""The panel for a model with one input: the data, the fitted curve and its prediction interval."""

from datetime import datetime, timedelta

from regsql.engines import Column, LogicalType
from regsql.formatting import format_count
from regsql.models.inputs import FeatureType, can_read
from regsql.report.context import QueryResult, ReportContext, run_query
from regsql.report.elements import Panel, format_optional_percent
from regsql.report.plots import FOREGROUND_COLOUR, Chart
from regsql.report.residual_sample import ResidualSample
from regsql.report.scatter import add_split_points
from regsql.report.source_rows import describe_changed_rows, find_source_rows
from regsql.source.table import Columns

_STEPS = 120
_TITLE = "The fitted curve"


def build_curve_panel(context: ReportContext, sample: ResidualSample) -> Panel | None:
    artifact = context.artifact
    if not artifact or artifact.options.by or len(artifact.model.used_inputs) != 1:
        return None
    if not context.datasets:
        return None
    training_dataset = context.datasets[0]
    if training_dataset.selection not in context.sources:
        return None
    [name], source = artifact.model.used_inputs, context.sources[training_dataset.selection]
    feature_type, column = artifact.model.inputs[name].feature_type, source.find_column(name)
    rows = [row for row in sample.rows if context.find_dataset(row) is training_dataset]
    if feature_type is FeatureType.TEXT or not rows or not column or not can_read(column, feature_type):
        return None
    value = source.read_as(name, feature_type)
    source_rows = find_source_rows(
        context,
        training_dataset,
        rows,
        {name: value if feature_type is FeatureType.TIME else source.dialect.nullify_non_finite(value)},
    )
    rows = [row | {"x": inputs[name]} for row, inputs in zip(rows, source_rows.rows, strict=True) if inputs]
    changed_count = len(source_rows.rows) - len(rows)
    omission_notes = [f"Left out: {describe_changed_rows(training_dataset, changed_count)}."] if changed_count else []
    if missing_count := sum(row["x"] is None for row in rows):
        omission_notes.append(f"Left out: {format_count(missing_count, 'row')} without a value of {name}.")
    rows = [row for row in rows if row["x"] is not None]
    if len(x_values := {row["x"] for row in rows}) < 2:
        notes = ["Too few rows remain to draw it.", *omission_notes]
        return Panel("curve", _TITLE, notes, source_rows.queries) if changed_count else None
    line = _predict_curve(context, name, min(x_values), max(x_values))
    x, y, low, high, _ = (list(values) for values in zip(*(row.values() for row in line.rows), strict=True))
    y_label = f"Probability that {context.event_description}" if context.is_binary else context.target
    chart = Chart(name, y_label, x_axis_type="datetime" if feature_type is FeatureType.TIME else "linear")
    if low[0] is not None and not context.is_binary:  # The interval of a binary target is about [0, 1].
        label = f"{format_optional_percent(100 * artifact.options.level)} bounds"
        chart.figure.varea(x=x, y1=low, y2=high, color=FOREGROUND_COLOUR, alpha=0.12, legend_label=label)
    add_split_points(chart, context, rows, "x", "actual_value")
    chart.figure.line(x, y, color=FOREGROUND_COLOUR, width=2, legend_label="fit", name="curve")
    notes = [f"The model's own SQL, applied across the range of {name}.", sample.note, *omission_notes]
    return Panel("curve", _TITLE, notes, [*sample.queries, *source_rows.queries, line.sql], [chart.to_plot(_TITLE)])


def _predict_curve(context: ReportContext, name: str, x_min: float | datetime, x_max: float | datetime) -> QueryResult:
    assert context.predictor
    dialect, grid = context.engine.dialect, list[object]()
    if isinstance(x_min, datetime) and isinstance(x_max, datetime):
        # If both ends have the same time of day, step by whole days, so that a daily series has no hour effect.
        step = (x_max - x_min) / _STEPS
        step = timedelta(days=max(step.days, 1)) if x_min.time() == x_max.time() else step
        kind, grid = LogicalType.TIMESTAMP, [x_min + i * step for i in range((x_max - x_min) // step + 1)]
    elif isinstance(x_min, float) and isinstance(x_max, float):
        kind, grid = LogicalType.NUMBER, [x_min + (x_max - x_min) * i / _STEPS for i in range(_STEPS + 1)]
    values = ", ".join(f"({dialect.format_literal(value)})" for value in grid)
    typed = f"{dialect.cast_to('x', kind)} AS {dialect.quote_name(name)}"
    relation = f"(SELECT {typed} FROM (VALUES {values}) AS steps (x)) AS grid"
    columns = Columns(dialect, "the grid", relation, [Column(name, dialect.types[kind], kind)])
    scored = context.predictor.build_select(columns, [name], standalone=True)
    return run_query(context.engine, f"{scored}\nORDER BY 1")
