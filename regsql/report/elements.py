"""The elements of a report page. All strings are plain text: only the template escapes them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from regsql import formatting
from regsql.formatting import format_number, format_value

UNDEFINED = "–"
_PRINT_PAGE_WIDTH = 88  # in characters, for a portrait page at the print font size of page.css
_PRINT_TEXT_WIDTH = 16  # in characters; page.css wraps longer text
_PRINT_BAR_WIDTH = 8


@dataclass(frozen=True)
class Plot:
    title: str
    item: Any  # the output of bokeh.embed.json_item
    choice: str = ""  # If set, the plot is visible only while this switch option is selected.


@dataclass(frozen=True)
class Bar:
    """A bar in a table cell. `fraction` is in [0, 1]."""

    fraction: float
    series: str = "test"


@dataclass(frozen=True)
class Interval:
    """An estimate and its confidence interval in a table cell, scaled to [-1, 1]."""

    low: float
    estimate: float
    high: float


@dataclass(frozen=True)
class Cell:
    text: str = ""
    style: str = ""
    bars: Sequence[Bar] = ()
    interval: Interval | None = None
    link: str = ""


@dataclass(frozen=True)
class ReportTable:
    """A table. Each row maps column headings to cells."""

    rows: Sequence[dict[str, Cell]]
    title: str = ""
    choice: str = ""  # If set, the table is visible only while this switch option is selected.

    @property
    def is_wide(self) -> bool:
        """Whether the columns exceed the width of a printed page."""
        widths = (max(_get_print_width(heading, row[heading]) for row in self.rows) for heading in self.rows[0])
        return sum(widths) > _PRINT_PAGE_WIDTH


@dataclass(frozen=True)
class Switch:
    """A radio group that selects among plots and tables. All switches of one model are synchronized."""

    choices: Sequence[str]
    default: str


@dataclass(frozen=True)
class Tile:
    label: str
    value: str
    detail: str


@dataclass(frozen=True)
class Panel:
    name: str
    title: str
    notes: Sequence[str]
    queries: Sequence[str]
    plots: Sequence[Plot] = ()
    tables: Sequence[ReportTable] = ()
    switch: Switch | None = None
    selector: str = ""  # If set, the label of a drop-down list that shows one of the plots, by its title.
    footnotes: Sequence[str] = ()  # Rendered after the tables, one per line.
    is_urgent: bool = False  # The panel explains a warning, so it directly follows the verdict.


@dataclass(frozen=True)
class Rating:
    """The overall rating of a model: a short label, a severity and a one-sentence description."""

    label: str
    severity: str  # good, caution or bad
    description: str


@dataclass(frozen=True)
class Verdict:
    rating: Rating
    headline: str
    tiles: Sequence[Tile]
    warnings: Sequence[str]
    footnotes: Sequence[str]
    table: ReportTable
    queries: Sequence[str]


@dataclass(frozen=True)
class ModelSection:
    """The section of the report for one model."""

    model: str
    description: str
    verdict: Verdict
    panels: Sequence[Panel]


def _get_print_width(heading: str, content: Cell) -> int:
    """Return the printed width in characters of a column with `heading` and `content`, including two for margins."""
    if content.style == "graphic":
        return _PRINT_BAR_WIDTH
    text_width = formatting.get_display_width(content.text)
    if "number" not in content.style:
        text_width = min(text_width, _PRINT_TEXT_WIDTH)
    return 2 + max(text_width, min(formatting.get_display_width(heading), _PRINT_TEXT_WIDTH))


def make_text_cell(value: object, style: str = "") -> Cell:
    return Cell(format_value(value), style)


def format_metric(value: float | None, digits: int = 4) -> str:
    if value is None:
        return UNDEFINED
    return f"{value:,}" if isinstance(value, int) else format_number(value, digits)


def format_optional_percent(value: float | None) -> str:
    return UNDEFINED if value is None else formatting.format_percent(value)


def format_deviation(value: float | None) -> str:
    return format_optional_percent(value) if value is None or abs(value) >= 1e6 else f"{round(value, 2) + 0.0:+,.2f}%"


def format_at_rmse_precision(value: float, rmse: float) -> str:
    """Format `value` to the precision of three significant digits of `rmse`, which also aligns a column's decimals."""
    decimals = max(0, 2 - math.floor(math.log10(rmse))) if rmse else None
    if decimals is None or decimals > 6 or abs(value) >= 1e15:
        return format_metric(value, 6)
    return f"{round(value, decimals) + 0.0:,.{decimals}f}"


def make_numeric_cell(formatted: str) -> Cell:
    return Cell(formatted, "number")


def make_bar_cell(scale_max: float | None, **sizes: float | None) -> Cell:
    """Return a cell with one bar per series in `sizes`, on a scale from 0 to `scale_max`."""
    fractions = {
        series: (size or 0) / scale_max if scale_max and scale_max > 0 else 0 for series, size in sizes.items()
    }
    return Cell(style="graphic", bars=[Bar(min(max(fraction, 0), 1), series) for series, fraction in fractions.items()])
