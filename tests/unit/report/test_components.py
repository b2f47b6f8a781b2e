"""Report descriptions and charts."""

import json

from regsql.formatting import describe_algorithm
from regsql.options import ALGORITHMS
from regsql.report.plots import plot_lines


def test_every_algorithm_has_description():
    for name in {*ALGORITHMS, "external"} - {"auto"}:
        assert " " in describe_algorithm(name)
    assert describe_algorithm("boosting") == "boosted trees" and describe_algorithm("unknown") == "unknown"


def test_line_chart_range_includes_series_and_reference_lines():
    plot = plot_lines(
        "dose", "effect", [1, 2, 3], {"model": [2.5, 4.5, 8.5]}, reference_lines={"ideal": [2.25, 4.25, 6.25]}
    )
    drawn = json.dumps(plot.item)
    assert plot.title == "effect by dose" and "[2.5, 4.5, 8.5]" in drawn and "[2.25, 4.25, 6.25]" in drawn
