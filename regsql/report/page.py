"""Order the panels and render them as one self-contained HTML page."""

from collections.abc import Sequence
from importlib.resources import files

from bokeh.resources import Resources
from jinja2 import Environment, StrictUndefined

from regsql.engines import Engine
from regsql.formatting import escape_control_characters
from regsql.report import breakdowns, monitoring, terms
from regsql.report.calibration import build_calibration_panel
from regsql.report.candidates import build_candidates_panel
from regsql.report.context import ReportContext, run_query
from regsql.report.elements import (
    Cell,
    ModelSection,
    Panel,
    ReportTable,
    format_metric,
    make_numeric_cell,
    make_text_cell,
)
from regsql.report.extreme_rows import build_extremes_panel
from regsql.report.fitted_curve import build_curve_panel
from regsql.report.forecast import build_forecast_section
from regsql.report.partial_dependence import build_partial_dependence_panel
from regsql.report.residual_sample import sample_residuals
from regsql.report.scatter import build_predicted_vs_actual_panel, build_residuals_panel
from regsql.report.verdict import build_verdict, describe_model

SIGNATURE = '<meta name="generator" content="regsql">'
_MAX_MODEL_POINTS, _MAX_PAGE_POINTS, _MIN_MODEL_POINTS = 4000, 10_000, 200


def build_model_section(context: ReportContext, model_count: int) -> ModelSection:
    """Build the report section of one model. The page's budget of plotted points is divided by `model_count`."""
    if context.is_forecast:
        return build_forecast_section(context, model_count)
    features, panels = terms.read_features(context), list[Panel | None]()
    if context.metrics.rows and context.can_show_rows:
        sample = sample_residuals(
            context, max(_MIN_MODEL_POINTS, min(_MAX_MODEL_POINTS, _MAX_PAGE_POINTS // model_count))
        )
        if context.is_binary:
            panels.append(build_calibration_panel(context))
        else:
            panels += [build_residuals_panel(context, sample), build_predicted_vs_actual_panel(context, sample)]
        panels.append(build_curve_panel(context, sample))
        panels.append(build_extremes_panel(context, sample, [row["feature"] for row in features.rows]))
    panels += [
        terms.build_importance_panel(context, features),
        build_partial_dependence_panel(context),
        terms.build_coefficients_panel(context),
        build_candidates_panel(context),
    ]
    panels += [breakdowns.build_segments_panel(context), breakdowns.build_months_panel(context)]
    panels += [monitoring.build_health_panel(context), monitoring.build_drift_panel(context)]
    panels += [breakdowns.build_history_panel(context), breakdowns.build_track_record_panel(context)]
    ordered_panels = sorted(filter(None, panels), key=lambda panel: not panel.is_urgent)
    return ModelSection(context.model, describe_model(context), build_verdict(context), ordered_panels)


def build_overview_panel(engine: Engine, model_sections: Sequence[ModelSection]) -> Panel:
    columns = "model, status, target, algorithm, version, test_rmse, test_mae, cv_rmse, refreshed_at, last_outcome"
    result = run_query(engine, f"SELECT {columns}\nFROM {engine.qualify_internal('models')}")
    by_model = {row["model"]: row for row in result.rows}
    table_rows = [
        {
            "Model": Cell(section.model, link=f"#model-{i}"),
            "Verdict": make_text_cell(section.verdict.rating.label, section.verdict.rating.severity),
            "Test RMSE": make_numeric_cell(format_metric(row["test_rmse"])),
            "Test MAE": make_numeric_cell(format_metric(row["test_mae"])),
            "CV RMSE": make_numeric_cell(format_metric(row["cv_rmse"])),
            "Warnings": make_numeric_cell(str(len(section.verdict.warnings) or "")),
            "Target": make_text_cell(row["target"]),
            "Algorithm": make_text_cell(row["algorithm"]),
            "Version": make_numeric_cell(str(row["version"])),
            "Refreshed (UTC)": make_text_cell(f"{row['refreshed_at']:%Y-%m-%d %H:%M}"),
            "Last run": make_text_cell(row["last_outcome"]),
        }
        for i, section in enumerate(model_sections, 1)
        if (row := by_model.get(section.model))
    ]
    notes = [
        "Choose a model to see its report. MAE is the average miss, in the target's units.",
        "RMSE, the root mean squared error, counts large misses more. CV means cross-validated.",
    ]
    return Panel("models", "Verdicts", notes, [result.sql], tables=[ReportTable(table_rows)])


def render_page(model_sections: Sequence[ModelSection], summary: Panel | None) -> str:
    def read_asset(name: str) -> str:
        return (files("regsql.report") / name).read_text(encoding="utf-8")

    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    environment.filters["printable"] = escape_control_characters
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    return environment.from_string(read_asset("page.html")).render(
        signature=SIGNATURE,
        model_sections=model_sections,
        summary=summary,
        style=read_asset("page.css"),
        scripts=[*Resources(mode="inline", components=["bokeh"], log_level="warn").js_raw, read_asset("page.js")],
    )
