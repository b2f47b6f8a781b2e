"""The panels of feature importance and coefficients."""

from regsql.catalog.regression_table import (
    LEGEND,
    MAX_TERMS,
    STATISTIC_COLUMNS,
    build_footer,
    format_p_value,
    format_significance_stars,
)
from regsql.models.family import GAUSSIAN
from regsql.report.context import QueryResult, ReportContext, Row
from regsql.report.elements import (
    Cell,
    Interval,
    Panel,
    ReportTable,
    format_metric,
    format_optional_percent,
    make_bar_cell,
    make_numeric_cell,
    make_text_cell,
)

_MAX_FEATURES = 30


def read_features(context: ReportContext) -> QueryResult:
    return context.query_view(
        "features", "feature, importance, treatment, used", "\nORDER BY importance DESC NULLS LAST, used DESC, feature"
    )


def build_importance_panel(context: ReportContext, features: QueryResult) -> Panel | None:
    if not (rows := [row for row in features.rows if row["importance"] is not None or not row["used"]]):
        return None
    error = f"RMSE of {context.target}" if context.family is GAUSSIAN else "error (the root mean deviance)"
    notes = [f"How much the {error} rises when an input is shuffled."]
    if len(rows) > _MAX_FEATURES:
        notes.append(f"The first {_MAX_FEATURES} of {len(rows):,} inputs.")
    table_rows = [
        {
            "Input": make_text_cell(row["feature"]),
            "Importance": make_numeric_cell(format_metric(row["importance"])),
            "": make_bar_cell(rows[0]["importance"], train=row["importance"]),
            "Treatment": make_text_cell(row["treatment"], "remark"),
        }
        for row in rows[:_MAX_FEATURES]
    ]
    return Panel("importance", "Importance", notes, [features.sql], tables=[ReportTable(table_rows)])


def build_coefficients_panel(context: ReportContext) -> Panel | None:
    pooled = context.query_view(
        "coefficients",
        "term, estimate, std_error, lower_bound, upper_bound, p_value, scale",
        ' AND segment IS NULL\nORDER BY "position"',
    )
    if not pooled.rows:
        return None
    rows, queries = pooled.rows[:MAX_TERMS], [pooled.sql]
    options = context.options
    assert options
    notes = [f"The change in {_describe_response_scale(context, rows[0]['scale'])} per unit of each term."]
    table_rows = [
        {"Term": make_text_cell(row["term"]), "Estimate": make_numeric_cell(format_metric(row["estimate"], 5))}
        for row in rows
    ]
    if any(row["lower_bound"] is not None for row in rows):
        notes.append(
            f"Each {format_optional_percent(100 * options.level)} interval is drawn to its own scale; "
            "one that crosses the line at zero leaves the sign in doubt."
        )
        table_rows = [line | _build_inference_cells(row) for line, row in zip(table_rows, rows, strict=True)]
    else:
        notes.append("There are no intervals, for they would not be valid for this fit.")
    if len(pooled.rows) > len(rows):
        notes.append(f"The first {len(rows)} of {len(pooled.rows):,} terms.")
    if options.by:
        groups = context.query_view(
            "coefficients",
            "term, COUNT(*) AS n, MIN(estimate) AS lowest, MAX(estimate) AS highest",
            " AND segment IS NOT NULL\nGROUP BY term",
        )
        queries.append(groups.sql)
        notes.append(f"These are of the pooled model, beside their range over the groups of {options.by}.")
        ranges = {row["term"]: row for row in groups.rows}
        for line, row in zip(table_rows, rows, strict=True):
            for heading, name in (("Groups", "n"), ("Lowest", "lowest"), ("Highest", "highest")):
                line[heading] = make_numeric_cell(format_metric(ranges.get(row["term"], {}).get(name)))
    statistics = context.query_view("fit_statistics", ", ".join(STATISTIC_COLUMNS), " AND segment IS NULL")
    footnotes = [f"{label}: {value}" for row in statistics.rows for label, value in build_footer(row).items()]
    footnotes += [LEGEND] * any(row["p_value"] is not None for row in rows)
    return Panel(
        "coefficients",
        "Coefficients",
        notes,
        [*queries, statistics.sql],
        tables=[ReportTable(table_rows)],
        footnotes=footnotes,
    )


def _describe_response_scale(context: ReportContext, scale: str) -> str:
    if context.is_binary:
        return f"the {'log-odds' if scale == 'logit' else 'probability'} that {context.event_description}"
    return {"log": f"ln({context.target})", "logit": f"logit({context.target})"}.get(scale, context.target)


def _build_inference_cells(row: Row) -> dict[str, Cell]:
    low, high, p = row["lower_bound"], row["upper_bound"], row["p_value"]
    max_magnitude = 0 if low is None else max(abs(low), abs(high))
    interval = (
        Interval(low / max_magnitude, row["estimate"] / max_magnitude, high / max_magnitude) if max_magnitude else None
    )
    return {
        "Estimate": make_numeric_cell(format_metric(row["estimate"], 5) + format_significance_stars(p)),
        "Std. error": make_numeric_cell(format_metric(row["std_error"])),
        "": Cell(style="graphic", interval=interval),
        "Lower": make_numeric_cell(format_metric(low, 5)),
        "Upper": make_numeric_cell(format_metric(high, 5)),
        "p-value": make_numeric_cell(format_p_value(p).strip()),
    }
