"""Shared plot styling. User text is passed to Bokeh as data or PlainText, never as a template or TeX."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import cycle
from typing import Any

from bokeh.embed import json_item
from bokeh.models import ColumnDataSource, CustomJSTickFormatter, HoverTool, PlainText
from bokeh.models.annotations.geometry import Slope
from bokeh.models.annotations.legends import Legend
from bokeh.plotting import figure

from regsql.formatting import format_value
from regsql.report.elements import Plot

# The Okabe-Ito palette, which is colour-blind safe. Each split also has a distinct marker.
SPLIT_STYLES = {
    "train": ("#0072B2", "circle"),
    "test": ("#D55E00", "triangle"),
    "apply": ("#009E73", "square"),
}
FOREGROUND_COLOUR, _AXIS_COLOUR, _GRID_COLOUR = "#1f2933", "#52606d", "#e4e7eb"
_FONT = "system-ui, sans-serif"
_MAX_LABEL_WIDTH = 32  # characters per line of an axis label, to fit a phone screen
_TICK_FORMATTER_JS = """
const largest = Math.max(...ticks.map(Math.abs))
const notation = largest >= 1e15 || (largest && largest < 1e-4) ? "scientific" : largest >= 1e6 ? "compact" : "standard"
const value = Math.abs(tick) < 1e-12 * largest ? 0 : tick
return value.toLocaleString("en-US", {notation, maximumSignificantDigits: 10, useGrouping: largest >= 1e4}) + unit
"""


class Chart:
    def __init__(
        self, x_label: str, y_label: str, *, x_unit: str = "", y_unit: str = "", height: int = 380, **options: Any
    ) -> None:
        # No drag tool is active by default, so that a touch drag on a plot scrolls the page.
        options |= {"tools": "box_zoom,reset,save", "active_drag": None, "toolbar_location": "above"}
        plot: Any = figure(height=height, sizing_mode="stretch_width", **options)
        self.figure = plot
        plot.toolbar.logo, plot.outline_line_color, plot.grid.grid_line_color = None, None, _GRID_COLOUR
        plot.xaxis.axis_label, plot.yaxis.axis_label = _wrap_axis_label(x_label), _wrap_axis_label(y_label)
        plot.yaxis.formatter = CustomJSTickFormatter(code=_TICK_FORMATTER_JS, args={"unit": y_unit})
        if options.get("x_axis_type") != "datetime":
            plot.xaxis.formatter = CustomJSTickFormatter(code=_TICK_FORMATTER_JS, args={"unit": x_unit})
        plot.xaxis.ticker.desired_num_ticks = 4
        for axis in plot.axis:
            axis.update(axis_line_color=_AXIS_COLOUR, major_tick_line_color=_AXIS_COLOUR, minor_tick_line_color=None)
            axis.update(
                axis_label_text_font=_FONT, axis_label_text_font_style="normal", axis_label_text_color=FOREGROUND_COLOUR
            )
            axis.update(
                major_label_text_font=_FONT, major_label_text_font_size="12px", major_label_text_color=_AXIS_COLOUR
            )
        legend = Legend(orientation="horizontal", location="top_left", click_policy="hide", border_line_color=None)
        legend.update(
            label_text_font=_FONT, label_text_color=FOREGROUND_COLOUR, padding=0, margin=2, spacing=6, glyph_width=14
        )
        plot.add_layout(legend, "above")

    def add_points(
        self,
        style: str,
        x: Sequence[Any],
        y: Sequence[Any],
        tooltip_values: Mapping[str, Sequence[str]],
        *,
        label: str = "",
        total_points: int = 0,
        connected: bool = False,
    ) -> None:
        """Add a scatter series. `tooltip_values` maps headings to per-point texts; `total_points` counts all series."""
        colour, marker = SPLIT_STYLES[style]
        fields = {f"tip{i}": list(texts) for i, texts in enumerate(tooltip_values.values())}
        shared = {"source": ColumnDataSource({"x": list(x), "y": list(y), **fields}), "legend_label": label or style}
        if connected:
            self.figure.line("x", "y", color=colour, width=2, **shared)
        size, alpha = (9, 0.85) if total_points <= 300 else (5, 0.4)
        renderer = self.figure.scatter(
            "x", "y", color=colour, marker=marker, size=size, alpha=alpha, name="dots", **shared
        )
        tooltips = [(format_value(name), f"@{field}") for name, field in zip(tooltip_values, fields, strict=True)]
        self.figure.add_tools(HoverTool(renderers=[renderer], tooltips=tooltips, visible=False, limit=2))

    def add_zero_line(self) -> None:
        self.figure.hspan(y=[0], line_color=FOREGROUND_COLOUR, line_dash="dashed")

    def add_diagonal(self) -> None:
        self.figure.add_layout(Slope(gradient=1, y_intercept=0, line_color=FOREGROUND_COLOUR, line_dash="dashed"))

    def add_vertical_line(self, x: float, label: str) -> None:
        self.figure.vspan(x=[x], line_color=FOREGROUND_COLOUR, line_dash="dashed", legend_label=label)

    def to_plot(self, title: str, *, choice: str = "") -> Plot:
        highlight = ColumnDataSource({"x": [], "y": []})  # page.js moves this marker to the tapped point.
        self.figure.scatter(
            "x",
            "y",
            source=highlight,
            name="ring",
            size=16,
            fill_color=None,
            line_color=FOREGROUND_COLOUR,
            line_width=2,
        )
        return Plot(title, json_item(self.figure), choice)


def plot_lines(
    x_label: str,
    y_label: str,
    x: Sequence[Any],
    lines: Mapping[str, Sequence[float]],
    *,
    reference_lines: Mapping[str, Sequence[float]] | None = None,
    from_zero: bool = False,
) -> Plot:
    """Plot a small line chart over numbers or times. Several in one panel are laid out side by side.

    `lines` maps each label to its values at `x`. `reference_lines` has the same form, and is drawn dashed.
    """
    is_time = isinstance(x[0], date)
    chart = Chart(x_label, y_label, height=260, x_axis_type="datetime" if is_time else "linear")
    for label, y in (reference_lines or {}).items():
        chart.figure.line(
            list(x), list(y), color=FOREGROUND_COLOUR, line_dash="dashed", legend_label=format_value(label)
        )
    for style, (label, y) in zip(cycle(SPLIT_STYLES), lines.items()):
        tooltips = {x_label: list(map(format_value, x)), label: list(map(format_value, y))}
        chart.add_points(style, x, y, tooltips, label=format_value(label), total_points=len(x), connected=True)
    chart.figure.yaxis.ticker.desired_num_ticks = 4
    chart.figure.legend.visible = len(lines) > 1 or bool(reference_lines)
    if from_zero:
        chart.figure.y_range.start = 0
    return chart.to_plot(f"{y_label} by {x_label}")


def _wrap_axis_label(label: str) -> PlainText:
    """Wrap `label` after a space or an underscore, since the canvas would clip a long line."""
    lines = re.findall(rf".{{1,{_MAX_LABEL_WIDTH}}}(?:$|(?<=[ _]))|.{{{_MAX_LABEL_WIDTH}}}", format_value(label))
    return PlainText(text="\n".join(lines))
