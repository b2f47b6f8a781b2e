"""Formats a publication-style regression table from `coefficients` and `fit_statistics`."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlalchemy import select

from regsql.catalog.tables import declare_view
from regsql.engines import Engine
from regsql.formatting import format_number
from regsql.results import Section

Row = Mapping[str, Any]

COEFFICIENT_COLUMNS = ("term", "estimate", "std_error", "t_value", "p_value", "lower_bound", "upper_bound", "position")
STATISTIC_COLUMNS = ("n", "df", "r2", "adjusted_r2", "within_r2", "f_value", "errors", "n_clusters", "absorbed")
_STARS = {0.01: "***", 0.05: "**", 0.1: "*"}
LEGEND = "; ".join(f"{stars} p < {limit:g}" for limit, stars in reversed(_STARS.items())) + "."
MAX_TERMS = 60


def format_significance_stars(p_value: float | None) -> str:
    return next((mark for limit, mark in _STARS.items() if p_value is not None and p_value < limit), "")


def build_footer(statistics: Row) -> dict[str, str]:
    """Returns the footer lines for `statistics` by label, omitting those without a value."""
    errors, n_clusters = statistics["errors"], statistics["n_clusters"]
    lines = {
        "Fixed effects": statistics["absorbed"],
        "Standard errors": f"{errors}, {n_clusters:,} clusters" if n_clusters else errors,
        "Observations": f"{statistics['n']:,}",
    }
    for label, name in (("R²", "r2"), ("Adjusted R²", "adjusted_r2"), ("Within R²", "within_r2"), ("F", "f_value")):
        lines[label] = None if statistics[name] is None else f"{statistics[name]:,.{2 if name == 'f_value' else 3}f}"
    return {label: text for label, text in lines.items() if text}


def build_regression_table(engine: Engine, model: str, target: str, level: float) -> list[Section]:
    [statistics] = _read_pooled_rows(engine, "fit_statistics", STATISTIC_COLUMNS, model)
    terms = _read_pooled_rows(engine, "coefficients", COEFFICIENT_COLUMNS, model)
    terms.sort(key=lambda row: (":" in row["term"], row["position"]))  # Main effects come first.
    shown = terms[:MAX_TERMS]
    estimates = _align_decimal_points(
        [_format_estimate(row["estimate"]) + format_significance_stars(row["p_value"]) for row in shown]
    )
    errors = _align_decimal_points(
        [f"({_format_estimate(row['std_error'])})" if row["std_error"] is not None else "" for row in shown]
    )
    lines = [
        [row["term"], estimate, error, format_p_value(row["p_value"]), _format_interval(row)]
        for row, estimate, error in zip(shown, estimates, errors, strict=True)
    ]
    columns = ("term", "estimate", "(std. error)", "p", f"{100 * level:g}% interval")
    truncation_note = f" The other {len(terms) - len(shown):,} terms are in the coefficients view." * (
        len(terms) > len(shown)
    )
    footer_sections = [Section(f"{label}: {text}") for label, text in build_footer(statistics).items()]
    return [Section(f"Regression of {target}", columns, lines), *footer_sections, Section(LEGEND + truncation_note)]


def _read_pooled_rows(engine: Engine, name: str, columns: Sequence[str], model: str) -> list[dict[str, Any]]:
    return engine.fetch_dicts(
        select(declare_view(name, "model", "segment", *columns)).filter_by(model=model, segment=None)
    )


def _format_estimate(value: float) -> str:
    """Formats `value` with four significant digits, keeping trailing zeros."""
    return f"{value:#.4g}".rstrip(".") if abs(value) < 1e4 else format_number(value, 4)


def _align_decimal_points(numbers: Sequence[str]) -> list[str]:
    """Left-pads `numbers` so that their decimal points align."""
    integer_widths = [len(text.rstrip("*)").partition(".")[0]) for text in numbers]
    return [" " * (max(integer_widths) - length) + text for length, text in zip(integer_widths, numbers, strict=True)]


def format_p_value(value: float | None) -> str:
    return "" if value is None else "<0.001" if value < 0.001 else f"{value:6.3f}"


def _format_interval(row: Row) -> str:
    return (
        ""
        if row["lower_bound"] is None
        else f"{_format_estimate(row['lower_bound'])} to {_format_estimate(row['upper_bound'])}"
    )
