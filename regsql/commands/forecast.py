"""forecast: defines a version and issues its forecasts. `refresh` and `promote` issue them again."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from regsql.catalog import access, checks
from regsql.catalog.checks import HealthRecord
from regsql.catalog.records import get_next_version, list_version_numbers, read_version
from regsql.catalog.run import Run, get_utc_now
from regsql.catalog.tables import document_parts, version_rows
from regsql.catalog.versions import ForecastVersion
from regsql.commands.commit import RESET_BASELINE, HealthUpdate
from regsql.commands.forecast_run import ForecastRun
from regsql.commands.runner import CommandResult, ensure_schema_for_table, execute_run
from regsql.engines import Engine, Table
from regsql.errors import DatabaseError, RegsqlError
from regsql.forecasting.assessment import check_recent_errors
from regsql.forecasting.calendar import Calendar, load_holidays
from regsql.forecasting.frequency import FREQUENCIES
from regsql.forecasting.output import resolve_forecast_output
from regsql.forecasting.panel import Panel, read_panel
from regsql.forecasting.series_source import SeriesSource
from regsql.forecasting.track_record import measure_recent_errors
from regsql.forecasting.verification import count_differences
from regsql.formatting import format_count
from regsql.materialize.changes import ChangeSet, ChangeTracker, TrackedColumns
from regsql.models.document import write_forecast_document, write_options
from regsql.models.forecast import FORECAST, ForecastArtifact
from regsql.monitoring.health import check_row_loss
from regsql.options import ForecastOptions, RefreshOptions
from regsql.results import RunResult, Section
from regsql.source.probes import build_table_probes
from regsql.source.table import Source, open_source

_FILL_DESCRIPTIONS = {"zero": "counts as zero, as in transaction data", "missing": "is missing, as in a regular series"}


def forecast(engine: Engine, model: str, request: ForecastOptions, command: str = "forecast") -> RunResult:
    table = engine.tables.resolve_name(request.table)
    if request.holidays:
        load_holidays(request.holidays)
    ensure_schema_for_table(engine, table, request.where)
    probes = build_table_probes(table, request.where, {})
    return execute_run(engine, model, command, partial(_run_forecast, table, request), lambda run: probes)


def resolve_options(source: Source, request: ForecastOptions) -> ForecastOptions:
    """Returns `request` with canonical column names, and without the options of its output."""
    target, time = (source.get_column(name).name for name in (request.target, request.time))
    by, features = (
        tuple(dict.fromkeys(source.get_column(name).name for name in names)) for names in (request.by, request.features)
    )
    names = [target, time, *by, *features]
    for name in (name for name in names if names.count(name) > 1):
        raise RegsqlError(f'"{name}" is given for two of --target, --time, --by and --features. Give it for one.')
    resolved = replace(request.without_output(), table=source.name, target=target, time=time)
    return replace(resolved, by=by, features=features)


def _run_forecast(table: Table, request: ForecastOptions, run: Run, protected: Collection[Table]) -> CommandResult:
    if run.state and not any(dataset.role == FORECAST for dataset in run.datasets):
        raise RegsqlError(f'"{run.model}" is not a forecast. Choose another name, or drop it first.')
    source = open_source(run.engine, table, request.where)
    options = resolve_options(source, request)
    output = resolve_forecast_output(run, source, options, request.into, request.quantile)
    changes, panel = _detect_changes(run, source, options), _read_panel(source, options, None)
    options = replace(options, frequency=panel.calendar.frequency.name, fill=panel.fill)
    version = _store_version(run, ForecastArtifact(options, table, panel.calendar.offset_days, 0), request, panel)

    step = ForecastRun(run, version, source, output, protected)
    step.issue_forecasts(panel, changes)
    name, series_count = panel.calendar.frequency.name, len(panel.cells.names)
    first, last = map(panel.calendar.format_period, (panel.origin_period + 1, int(panel.periods[-1])))
    headline = (
        f"Forecast {run.model} version {version.number}: {series_count:,} series of {source.name} for "
        f"{format_count(options.horizon, name)}, {first} to {last}."
    )
    result = step.commit(headline, RESET_BASELINE, pinned=False)
    rules = (
        f"Frequency: {name}{'' if request.frequency else ', inferred'}. The history has "
        f"{format_count(panel.period_count, name)}. A period without rows {_FILL_DESCRIPTIONS[panel.fill]}"
        + ("." if request.fill else f"; otherwise, use --fill {'zero' if panel.fill == 'missing' else 'missing'}.")
    )
    headline_section, *others = result.result.sections
    return replace(result, result=replace(result.result, sections=[headline_section, Section(rules), *others]))


def _detect_changes(run: Run, source: Source, options: ForecastOptions) -> ChangeSet:
    tracked = TrackedColumns(source, (), (options.target, options.time, *options.by, *options.features), options.time)
    previous_state = run.datasets[0].fingerprint if run.datasets else None
    return ChangeTracker(run.engine, run.model).detect_changes(tracked, previous_state)


def _read_panel(source: Source, options: ForecastOptions, calendar: Calendar | None) -> Panel:
    source.require_rows()
    return read_panel(SeriesSource(source, options), calendar)


def _get_calendar(artifact: ForecastArtifact) -> Calendar:
    return Calendar(FREQUENCIES[artifact.options.frequency or ""], artifact.week_offset_days)


def _store_version(run: Run, artifact: ForecastArtifact, request: ForecastOptions, panel: Panel) -> ForecastVersion:
    """Stores `artifact`. It inherits the track record and protection of the latest version with the same series."""
    predecessor = _find_predecessor(run, artifact)
    track_set_id = predecessor.artifact.track_set_id if predecessor else run.generate_set_id()
    number, options = get_next_version(run.engine, run.model), artifact.options
    version = ForecastVersion(run.model, number, replace(artifact, track_set_id=track_set_id))
    row = {
        "algorithm": FORECAST,
        "settings": f"frequency={options.frequency}, horizon={options.horizon}, fill={options.fill}",
        "source": options.table,
        "target": options.target,
        "options": write_options(options),
        "request": write_options(request.without_output()),
        "n_train": panel.row_count,
        "outcome": "fitted",
        "created_at": get_utc_now(),
        "protected": False,
    }
    run.insert_rows(version_rows, number, [row])
    run.insert_rows(document_parts, number, [{"position": 0, "part": write_forecast_document(version.artifact)}])
    if predecessor and predecessor.number in access.list_protected_versions(run.engine, run.model):
        access.protect_version(run.engine, run.model, version.number)
    return version


def _find_predecessor(run: Run, artifact: ForecastArtifact) -> ForecastVersion | None:
    for number in sorted(list_version_numbers(run.engine, run.model), reverse=True):
        try:
            version = read_version(run.engine, run.model, number)
        except DatabaseError:
            raise
        except RegsqlError:  # A corrupt version must not block a new one.
            continue
        if isinstance(version, ForecastVersion) and version.artifact.has_same_series(artifact):
            return version
    return None


def _open_run(run: Run, version: ForecastVersion, protected: Collection[Table], *, verify: bool = False) -> ForecastRun:
    options = version.artifact.options
    source = open_source(run.engine, version.artifact.table, options.where)
    output = resolve_forecast_output(run, source, options, None, ())
    return ForecastRun(run, version, source, output, protected, is_verifying=verify)


def promote_forecast(run: Run, version: ForecastVersion, protected: Collection[Table]) -> CommandResult:
    step, options = _open_run(run, version, protected), version.artifact.options
    changes = _detect_changes(run, step.source, options)
    step.issue_forecasts(_read_panel(step.source, options, _get_calendar(version.artifact)), changes)
    headline = f"{run.model} version {version.number} is current, and has forecast from the latest data."
    return step.commit(headline, RESET_BASELINE, pinned=True)


def refresh_forecast(
    run: Run, version: ForecastVersion, options: RefreshOptions, protected: Collection[Table]
) -> CommandResult:
    """Forecasts again if the source has changed, and checks the errors of the forecasts that were issued."""
    step, definition, [previous] = (
        _open_run(run, version, protected, verify=options.verify),
        version.artifact,
        run.datasets,
    )
    calendar, changes = _get_calendar(definition), _detect_changes(run, step.source, definition.options)
    has_changed = not changes.is_source_unchanged or options.force or options.verify or step.is_resuming
    if has_changed:
        step.issue_forecasts(_read_panel(step.source, definition.options, calendar), changes, previous)
    else:
        step.keep_forecasts()

    level, state = definition.options.level, run.require_state()
    after = calendar.to_datetime(step.dataset.origin_period - calendar.frequency.recent_periods)
    errors, expected_rmse = measure_recent_errors(run.engine, run.model, step.dataset, after, level)
    previous_row_count = changes.previous_row_count or changes.row_count
    previous_counts = [check.max_row_count for check in checks.read_previous_checks(run.engine, state)[:1]]
    max_row_count = max(changes.row_count, previous_row_count, *previous_counts)
    health = HealthUpdate(
        [
            *check_recent_errors(errors, expected_rmse, options.degraded_ratio, level),
            *check_row_loss(previous.name, changes.row_count, max_row_count, version.command),
        ]
    )
    record = HealthRecord(
        status=health.status,
        action="refitted" if has_changed else "none",
        source_rows=changes.row_count,
        latest_time=changes.latest_time,
        n_new=max(changes.row_count - previous_row_count, 0),
        n_changed=None if has_changed else 0,  # Rows have no key, so only their net number is known.
        n_deleted=max(previous_row_count - changes.row_count, 0),
        n_judged=errors.n,
        rmse=errors.rmse,
        bias=errors.bias,
        coverage=errors.coverage,
        expected_rmse=expected_rmse,
        judged_dataset=previous.name,
    )
    check = checks.record_check(run, version.number, record, max_row_count, {})
    differences = count_differences(run.engine, run.model, previous, step.dataset) if options.verify else {}

    action = f"forecast from {calendar.format_period(step.dataset.origin_period)}" if has_changed else "is up to date"
    written = format_count(step.stats.rows_written, "row")
    result = step.commit(f"{run.model}: {health.status}; version {version.number} {action}, {written} written.", health)
    differences |= result.result.differences or {}
    return replace(result, result=replace(result.result, check=check, differences=differences or None))
