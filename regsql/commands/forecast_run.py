"""The steps that `forecast`, `refresh` and `promote` share: writing a forecast's set, and committing it."""

from collections.abc import Collection
from dataclasses import astuple, fields, replace

from regsql.catalog import access, activation, prune
from regsql.catalog.datasets import Dataset
from regsql.catalog.run import Run, RunStats, get_utc_now
from regsql.catalog.tables import FORECAST_TABLES
from regsql.catalog.versions import ForecastVersion
from regsql.commands.commit import HealthUpdate
from regsql.commands.runner import CommandResult
from regsql.engines import Table
from regsql.errors import ModelWarning, format_names
from regsql.forecasting.assessment import SplitMetrics, check_anomalies, check_backtests, read_split_metrics
from regsql.forecasting.output import plan_forecast_output
from regsql.forecasting.panel import Panel
from regsql.forecasting.pipeline import write_forecasts
from regsql.forecasting.rows import RowBuilder
from regsql.forecasting.track_record import update_track_record
from regsql.materialize.changes import ChangeSet
from regsql.materialize.outputs import OutputPlan, OutputSpec, build_replaced_warning, release_output, write_output
from regsql.models.forecast import FORECAST
from regsql.options import RowSelection
from regsql.results import RunResult, Section, WarningNotice
from regsql.source.table import Source


class ForecastRun:
    """Call `issue_forecasts` or `keep_forecasts`, which set `dataset`, and then `commit`."""

    dataset: Dataset

    def __init__(
        self,
        run: Run,
        version: ForecastVersion,
        source: Source,
        output: OutputSpec | None,
        protected: Collection[Table],
        *,
        is_verifying: bool = False,
    ) -> None:
        self._run, self._engine, self._version, self.source = run, run.engine, version, source
        self._options, self._output, self._is_verifying = version.artifact.options, output, is_verifying
        self._is_protected, self._has_changed = source.table in protected, False
        self._warnings: list[ModelWarning] = []
        self.stats = RunStats()
        # Without transactions, the previous run may have failed after its activation.
        self.is_resuming = run.state is not None and run.state.metrics_run_id != run.state.run_id

    def issue_forecasts(self, panel: Panel, changes: ChangeSet, previous: Dataset | None = None) -> None:
        """Writes a new set. Anomalies raise a warning if they are after the origin of `previous`, or else recent."""
        run, options = self._run, self._options
        if self.is_resuming:
            update_track_record(self._engine, run.model, run.datasets[0])
        latest_period_count = panel.calendar.frequency.recent_periods // 2
        if previous:
            latest_period_count = max(panel.origin_period - previous.origin_period, 0) or previous.latest_period_count
        self.dataset = Dataset(
            FORECAST,
            self.source.table,
            RowSelection(table=self.source.name, time=options.time, where=options.where),
            actual=options.target,
            set_id=run.generate_set_id(),
            version=self._version.number,
            appended=(self._version.artifact.track_set_id,),
            fingerprint=changes.state,
            origin_period=panel.origin_period,
            latest_period_count=latest_period_count,
        )
        activation.register_set(run, self._version, self.dataset)
        quantiles = self._output.requested.quantiles if self._output else ()
        builder = RowBuilder(panel, run.model, self._version.number, self.dataset.set_id, quantiles)
        summary = write_forecasts(builder, latest_period_count)
        self._engine.storage.analyze_tables([Table(self._engine.schema, table.name) for table in FORECAST_TABLES])
        notices = list(panel.notices)
        if ended := summary.ended_series:
            treatment = "forecast as zero" if panel.fill == "zero" else "not forecast"
            notices.append(f"Series that have ended are {treatment}: {format_names(sorted(ended), 5)}.")
        if late := summary.late_series:
            last_period = panel.calendar.format_period(panel.origin_period)
            notices.append(f"Series without a value for {last_period}: {format_names(sorted(late), 5)}.")
        self.stats = RunStats(panel.row_count, panel.skipped_row_count, summary.rows_written, tuple(notices))
        self._warnings, self._has_changed = list(check_anomalies(panel, summary)), True

    def keep_forecasts(self) -> None:
        [self.dataset] = self._run.datasets
        activation.copy_prediction_sets(self._run, [self.dataset])
        previous_warnings = activation.read_previous_warnings(self._run)
        self._warnings = [each for each in previous_warnings if each.code not in ("degraded", "output")]

    def commit(self, headline: str, health: HealthUpdate, *, pinned: bool | None = None) -> CommandResult:
        """Activates the run, and then updates the track record, the metrics, the warnings and the output."""
        run, engine, number = self._run, self._engine, self._version.number
        plan, output_warnings = self._plan_output()
        if self._is_protected:  # The issued forecasts outlive a change of the source's policies.
            access.protect_version(engine, run.model, number)
        state = activation.activate_run(
            run,
            number,
            pinned=pinned,
            status=health.status,
            has_changed=self._has_changed,
            resets_baseline=health.resets_baseline,
        )
        sections = [Section(headline)]
        if self._has_changed:
            update_track_record(engine, run.model, self.dataset)
            sections += self._assess_forecasts()
        metrics = activation.record_metrics(engine, state, changed_splits=None if self._has_changed else ())
        state = replace(state, expected_rmse=next((row["rmse"] for row in metrics if row["split"] == "test"), None))
        warnings = [*health.degradations, *self._warnings, *output_warnings]
        activation.record_warnings(engine, run.model, number, run.id, warnings, from_training=False)

        notices, tables_to_reclaim, differences = self._release_other_outputs(), [], {}
        if plan:
            update = write_output(plan, source_is_protected=self._is_protected or self._is_version_protected())
            notices += update.notices
            tables_to_reclaim += [update.output.table] * update.is_rebuilt
            name = engine.tables.format_name(update.output.table)
            differences = {name: update.difference_count} if self._is_verifying else {}
            sections += [Section(f"Wrote {name}.")] * update.is_rebuilt
        activation.finalize_run(engine, state)
        engine.storage.drop_temp_tables()
        tables_to_reclaim += prune.prune_superseded(engine, run.model, run.id, get_utc_now()).tables

        stats = self.stats + RunStats(notices=tuple(notices), warnings=tuple(warnings) if self._has_changed else ())
        result = RunResult(
            sections=sections,
            notices=[*stats.notices, *(WarningNotice(each.message) for each in stats.warnings)],
            model=run.model,
            status=state.status,
            version=number,
            algorithm=FORECAST,
            rows_written=stats.rows_written,
            rows_skipped=stats.rows_skipped,
            metrics=metrics,
            differences=differences or None,
        )
        return CommandResult(result, stats, tables_to_reclaim, number)

    def _is_version_protected(self) -> bool:
        return self._version.number in access.list_protected_versions(self._engine, self._run.model)

    def _plan_output(self) -> tuple[OutputPlan | None, list[ModelWarning]]:
        if not (spec := self._output):
            return None, []
        by, is_verifying = self._options.by, self._is_verifying
        plan = plan_forecast_output(self._run, spec, self.source, by, self.dataset, is_verifying=is_verifying)
        return plan, [] if plan else [build_replaced_warning(self._engine, spec.requested)]

    def _release_other_outputs(self) -> list[str]:
        """A forecast has one output, so a new --into replaces the previous one."""
        others = [each for each in self._run.outputs if self._output and each.table != self._output.requested.table]
        names = [self._engine.tables.format_name(each.table) for each in others if release_output(self._engine, each)]
        return [f"Left in place, and no longer refreshed: {format_names(names)}."] if names else []

    def _assess_forecasts(self) -> list[Section]:
        """Adds the warnings about the backtests, and returns the table of errors."""
        splits = read_split_metrics(self._engine, self._run.model)
        backtest = next((each for each in splits if each.split == "test"), None)
        self._warnings += check_backtests(backtest, self._options.level, self._options.horizon)
        columns = [each.name for each in fields(SplitMetrics)]
        title = "Errors of the backtests (test) and of the issued forecasts (apply), beside seasonal naive:"
        if len(splits) == 1 and backtest:
            title = "Errors of the backtests, beside seasonal naive:"
        return [Section(title, columns, list(map(astuple, splits)))] if splits else []
