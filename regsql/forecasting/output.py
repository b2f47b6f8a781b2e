"""Writes the --into table of a forecast."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from regsql.catalog.datasets import Dataset
from regsql.catalog.outputs import OutputRecord, read_outputs
from regsql.catalog.records import build_model_filter
from regsql.catalog.run import Run
from regsql.catalog.tables import ForecastKind, forecast_rows
from regsql.forecasting.series_source import build_series_sql
from regsql.materialize import ownership
from regsql.materialize.output_signature import TableState, inspect_table
from regsql.materialize.output_table import OutputUpdate, check_overwrite, replace_rows
from regsql.materialize.outputs import OutputPlan, OutputSpec, create_output_plan, resolve_output_spec
from regsql.models.bounds import build_prediction_columns, format_quantile_name
from regsql.options import ForecastOptions
from regsql.scoring.scorer import get_passthrough_name
from regsql.source.table import Source

_TIME_COLUMNS = ("forecast_time", "horizon", "origin_time")


def resolve_forecast_output(
    run: Run, source: Source, options: ForecastOptions, into: str | None, quantiles: Sequence[float]
) -> OutputSpec | None:
    """Returns the output `into`, or else the model's recorded one. Its columns follow `options.by`."""
    engine, columns = run.engine, (*_name_series_columns(options.by), *_TIME_COLUMNS)
    if into:
        table = engine.tables.resolve_name(into)
        requested = OutputRecord(
            table, False, run.model, source.table, source.where, columns, quantiles=tuple(quantiles)
        )
        return resolve_output_spec(engine, requested, source, read_outputs(engine))
    for recorded in run.outputs:
        return OutputSpec(replace(recorded, source=source.table, where=source.where, columns=columns), recorded)
    return None


def _name_series_columns(by: Collection[str]) -> list[str]:
    return [f"source_{name}" if name.lower() in _TIME_COLUMNS else name for name in by]


def plan_forecast_output(
    run: Run, spec: OutputSpec, source: Source, by: Sequence[str], dataset: Dataset, *, is_verifying: bool
) -> OutputPlan | None:
    """Validates that `spec` can show the set of `dataset`. Returns None if another object has replaced the table."""
    engine, recorded = run.engine, spec.recorded
    requested = replace(spec.requested, basis=str(dataset.set_id))
    existing = recorded if engine.tables.has_table(requested.table) else None
    if existing and ownership.is_replaced(engine, existing):
        return None
    is_unmodified = existing is not None and (state := inspect_table(run, existing)) is TableState.UNMODIFIED
    is_current = is_unmodified and existing is not None and existing.basis == requested.basis
    if existing and not is_current:
        check_overwrite(engine, existing, state, is_verifying=is_verifying)

    def write_rows() -> tuple[OutputUpdate, bool]:
        if is_current:
            return OutputUpdate(requested), False
        select = _build_rows_sql(source, by, dataset, requested)
        update = replace_rows(engine, requested, existing, select, compares=is_verifying and not is_unmodified)
        return update, existing is None

    return create_output_plan(engine, OutputSpec(requested, recorded), write_rows, exists=existing is not None)


def _build_rows_sql(source: Source, by: Sequence[str], dataset: Dataset, output: OutputRecord) -> str:
    engine, dialect = source.engine, source.dialect
    values = {
        name: f"MAX(CASE WHEN kind = {ForecastKind.CURRENT} THEN {name} END)"
        for name in ("predicted_value", "lower_bound", "upper_bound")
    } | {
        format_quantile_name(each): f"MAX(CASE WHEN quantile = {dialect.format_double(each)} THEN predicted_value END)"
        for each in output.quantiles
    }
    keys = ", ".join(["series", *_TIME_COLUMNS])
    rows = (
        f"(SELECT {keys}, {', '.join(f'{sql} AS {name}' for name, sql in values.items())} "
        f"FROM {engine.qualify_internal(forecast_rows.name)} WHERE {build_model_filter(engine, output.model or '')} "
        f"AND set_id = {dataset.set_id} AND kind <> {ForecastKind.BACKTEST} GROUP BY {keys}) AS forecasts"
    )
    if by:
        typed = {f"by_{i}": source.get_column_sql(name) for i, name in enumerate(by)}
        all_keys = source.build_query().build_select({"series": build_series_sql(source, by)} | typed)
        rows += f" JOIN (SELECT DISTINCT * FROM ({all_keys}) AS all_keys) AS series_keys USING (series)"
    names = [dialect.quote_name(get_passthrough_name(name, output.quantiles)) for name in output.columns]
    columns = dict(zip(names, [*(f"by_{i}" for i in range(len(by))), *_TIME_COLUMNS], strict=True))
    columns |= build_prediction_columns("predicted_value", ["lower_bound", "upper_bound"], "TRUE", None)
    columns |= {name: name for name in map(format_quantile_name, output.quantiles)}
    select_list = ", ".join(f"{sql} AS {name}" for name, sql in columns.items())
    return f"SELECT {select_list} FROM {rows} ORDER BY series, {_TIME_COLUMNS[0]}"
