"""The panel of the rows with the largest and smallest errors, with their inputs."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from regsql.catalog.datasets import Dataset
from regsql.engines import LogicalType
from regsql.formatting import format_value, truncate_text
from regsql.models.inputs import FeatureType
from regsql.report.context import ReportContext, Row
from regsql.report.elements import (
    Cell,
    Panel,
    ReportTable,
    format_at_rmse_precision,
    format_deviation,
    format_optional_percent,
    make_numeric_cell,
    make_text_cell,
)
from regsql.report.residual_sample import BY_ABSOLUTE_ERROR, BY_PERCENT, MAX_LISTED_ROWS, ResidualSample, get_row_key
from regsql.report.source_rows import describe_changed_rows, find_source_rows

_MAX_INPUTS = 30
_RANKINGS = {BY_PERCENT: "by percentage", BY_ABSOLUTE_ERROR: "by the size of the error"}


@dataclass
class _InputValues:
    by_row: dict[tuple[object, ...], Row] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    queries: list[str] = field(default_factory=list)


def build_extremes_panel(context: ReportContext, sample: ResidualSample, ranked_inputs: Sequence[str]) -> Panel:
    """Build the tables of the worst and best rows. `ranked_inputs` lists the inputs by descending importance."""
    row_count = sum(row["n"] for row in context.metrics.rows)
    worst = {
        choice: result.rows[: min(MAX_LISTED_ROWS, (row_count + 1) // 2)] for choice, result in sample.worst.items()
    }
    best = sample.best.rows[: row_count // 2]
    inputs = _read_inputs(context, [*worst.values(), best], ranked_inputs)
    tables = [
        ReportTable(_build_table_rows(context, rows, inputs), f"Worst, {_RANKINGS[choice]}", choice)
        for choice, rows in worst.items()
    ]
    tables.append(ReportTable(_build_table_rows(context, best, inputs), f"Best, {_RANKINGS[sample.switch.default]}"))
    notes = ["Ranked among all rows. An error above zero is a prediction that is too high.", *inputs.notes]
    queries = [result.sql for result in (*sample.worst.values(), sample.best)] + inputs.queries
    return Panel("extremes", "The worst and the best rows", notes, queries, tables=tables, switch=sample.switch)


def _read_inputs(
    context: ReportContext, row_lists: Sequence[Sequence[Row]], ranked_inputs: Sequence[str]
) -> _InputValues:
    """Look up the inputs of all `row_lists` together, since each lookup scans the source."""
    distinct = {_get_row_identity(row): row for rows in row_lists for row in rows}
    inputs = _InputValues()
    for dataset in context.datasets:
        if not (rows := [row for row in distinct.values() if context.find_dataset(row) is dataset]):
            continue
        if dataset.selection not in context.sources:
            inputs.notes.append(f"No inputs are shown for {dataset.name}: it can no longer be read, or not by you.")
            continue
        input_columns = _select_input_columns(context, dataset, ranked_inputs)
        if len(input_columns) > _MAX_INPUTS:
            inputs.notes.append(f"{_MAX_INPUTS} of the {len(input_columns):,} inputs of {dataset.name} are shown.")
            input_columns = dict(list(input_columns.items())[:_MAX_INPUTS])
        if not input_columns:
            continue
        source_rows = find_source_rows(context, dataset, rows, input_columns)
        inputs.by_row |= zip(map(_get_row_identity, rows), source_rows.rows, strict=True)
        inputs.queries += source_rows.queries
        if changed_count := source_rows.rows.count({}):
            inputs.notes.append(f"The inputs are left out for {describe_changed_rows(dataset, changed_count)}.")
    return inputs


def _get_row_identity(row: Row) -> tuple[object, ...]:
    return tuple(row.values())


def _build_table_rows(context: ReportContext, rows: Sequence[Row], inputs: _InputValues) -> list[dict[str, Cell]]:
    names = dict.fromkeys(name for values in inputs.by_row.values() for name in values)
    has_key = any(get_row_key(row) is not None for row in rows)
    table_rows = []
    for row in rows:
        values = inputs.by_row.get(_get_row_identity(row), {})
        # The trailing space prevents an input named "Error" from overwriting that column.
        table_rows.append(
            _build_prediction_cells(context, row, has_key)
            | {f"{name} ": _make_input_cell(values.get(name)) for name in names}
        )
    return table_rows


def _select_input_columns(context: ReportContext, dataset: Dataset, ranked_inputs: Sequence[str]) -> dict[str, str]:
    source = context.sources[dataset.selection]
    if artifact := context.artifact:
        names = [
            name
            for name in (artifact.options.by, *ranked_inputs)
            if name == artifact.options.by or name in artifact.model.used_inputs
        ]
    else:
        names = [
            c.name for c in source.stored if c.name not in (dataset.actual, dataset.predicted, *dataset.selection.key)
        ]
    columns = [column for name in names if name and (column := source.find_column(name))]
    uses = {
        column.name: FeatureType.NUMBER if column.kind is LogicalType.NUMBER else FeatureType.TEXT for column in columns
    }
    return {
        c.name: source.get_column_sql(c.name) if c.kind is LogicalType.INTEGER else source.read_as(c.name, uses[c.name])
        for c in columns
    }


def _build_prediction_cells(context: ReportContext, row: Row, has_key: bool) -> dict[str, Cell]:
    rmse = min(metrics["rmse"] for metrics in context.metrics.rows)
    cells = (
        {"Key": make_text_cell(get_row_key(row))} if has_key else {}
    )  # The first column is sticky on horizontal scroll.
    cells |= {
        "Actual": make_numeric_cell(format_at_rmse_precision(row["actual_value"], rmse)),
        "Predicted": make_numeric_cell(format_at_rmse_precision(row["predicted_value"], rmse)),
        "Deviation": make_numeric_cell(format_deviation(row["error_pct"])),
        "Error": make_numeric_cell(format_at_rmse_precision(row["error"], rmse)),
        "Split": make_text_cell(row["split"]),
    }
    if context.is_binary:  # A percentage error is meaningless for a 0/1 target.
        del cells["Deviation"]
        cells |= {"Actual": make_text_cell(context.class_labels[int(row["actual_value"])])}
        cells |= {"Predicted": make_numeric_cell(format_optional_percent(100 * row["predicted_value"]))}
    return cells | ({"Dataset": make_text_cell(row["dataset"])} if context.has_other_datasets else {})


def _make_input_cell(value: object) -> Cell:
    return Cell(truncate_text(format_value(value)), "input number" if isinstance(value, int | float) else "input")
