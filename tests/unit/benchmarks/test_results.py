"""The JSON output of the benchmarks, and the comparison of two runs."""

import pytest

from benchmarks.results import Measurement, Run, print_comparison, read_run, write_run


def build_run(*measurements):
    return Run({"commit": "abc", "started": "2027-01-01"}, 1.0, 0, {"linear on duckdb": list(measurements)})


def test_run_round_trips_through_json(tmp_path):
    run = build_run(Measurement("wide", {"seconds": 1.5, "algorithm": "linear", "coverage": None}))
    write_run(run, tmp_path / "run.json")
    assert read_run(tmp_path / "run.json") == run


@pytest.mark.parametrize("content", ["", "[]", "{}", '{"measurements": []}'])
def test_read_run_rejects_invalid_result_files(content, tmp_path):
    (tmp_path / "run.json").write_text(content)
    with pytest.raises(ValueError, match="was not written by --output"):
        read_run(tmp_path / "run.json")


@pytest.mark.parametrize(
    ("implementation", "metric", "value", "expected_count"),
    [
        ("regsql", "seconds", 1.2, 1),
        ("regsql", "mean_seconds", 1.2, 1),
        ("regsql", "seconds", 1.1, 0),
        ("regsql", "seconds", 0.5, 0),
        ("regsql", "peak_mb", 1.2, 0),
        ("polars-ds", "seconds", 1.2, 0),
    ],
)
def test_comparison_flags_only_regsql_durations_above_threshold(implementation, metric, value, expected_count, capsys):
    current, previous = (build_run(Measurement("wide", {metric: item}, implementation)) for item in (value, 1.0))
    assert print_comparison(current, previous, threshold=0.15) == expected_count
    assert f"| {value:.2f} | {'SLOWER' * expected_count} |" in capsys.readouterr().out
