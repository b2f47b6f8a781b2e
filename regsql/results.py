"""The result types of the commands."""

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from html import escape
from typing import Any

import pyarrow as pa

from regsql.errors import ModelWarning
from regsql.formatting import format_table, format_value
from regsql.values import deduplicate_names, iter_row_tuples, to_json_value, to_python_list

_MAX_DISPLAYED_ROWS = 20
_CHECK_FIELDS = (
    *("checked_at", "action", "source_rows", "latest_time", "n_new", "n_changed", "n_deleted"),
    *("n_judged", "rmse", "bias", "coverage", "expected_rmse", "judged_dataset"),
)


class WarningNotice(str):
    """A warning message in `Result.notices`. It is printed only as a warning, not as a notice."""


class Rows:
    """The result of a query. It iterates as dicts, and converts to Arrow, pandas and Polars."""

    def __init__(self, table: pa.Table) -> None:
        self._table = table

    @property
    def columns(self) -> list[str]:
        return list(self._table.column_names)

    def __len__(self) -> int:
        return int(self._table.num_rows)

    def __iter__(self) -> Iterator[dict[str, Any]]:
        keys = deduplicate_names(self.columns)
        for batch in self._table.to_batches():
            yield from (dict(zip(keys, row, strict=True)) for row in iter_row_tuples(batch))

    def __getitem__(self, index: int) -> dict[str, Any]:
        [row] = Rows(self._table.slice(range(len(self))[index], 1))
        return row

    def column(self, name: str) -> list[Any]:
        return to_python_list(self._table.rename_columns(deduplicate_names(self.columns))[name])

    def head(self, n: int) -> list[tuple[Any, ...]]:
        return list(iter_row_tuples(self._table.slice(0, n)))

    def to_arrow(self) -> pa.Table:
        return self._table

    def to_pandas(self) -> Any:
        return self._table.to_pandas()

    def to_polars(self) -> Any:
        import polars

        return polars.from_arrow(self._table)

    def __repr__(self) -> str:
        return _format_text_table(self.columns, self.head(_MAX_DISPLAYED_ROWS)) + self._format_remaining_count("\n")

    def _repr_html_(self) -> str:
        return _format_html_table(self.columns, self.head(_MAX_DISPLAYED_ROWS)) + self._format_remaining_count("<br>")

    def _format_remaining_count(self, new_line: str) -> str:
        return f"{new_line}{len(self) - _MAX_DISPLAYED_ROWS:,} more rows" if len(self) > _MAX_DISPLAYED_ROWS else ""


@dataclass(frozen=True)
class Section:
    """A line of text, with an optional table below it."""

    text: str
    columns: Sequence[str] = ()
    rows: Sequence[Sequence[object]] = ()


@dataclass(frozen=True, repr=False, kw_only=True)
class Result:
    """The result of a command, which renders in a terminal or a notebook."""

    sections: Sequence[Section] = ()
    notices: Sequence[str] = ()
    warnings: Sequence[ModelWarning] = ()  # the model's rows of the `warnings` view

    def remarks(self) -> list[str]:
        """Return the notices followed by the warnings, formatted for display."""
        return [
            *(f"Note: {text}" for text in self.notices if not isinstance(text, WarningNotice)),
            *(f"Warning: {each.message}" for each in self.warnings),
        ]

    def __repr__(self) -> str:
        parts = (f"{format_value(s.text)}\n{_format_text_table(s.columns, s.rows)}".strip() for s in self.sections)
        return "\n".join([*parts, *map(format_value, self.remarks())])

    def _repr_html_(self) -> str:
        parts = (f"<p>{escape(s.text)}</p>{_format_html_table(s.columns, s.rows)}" for s in self.sections)
        return "".join([*parts, *(f"<p><small>{escape(remark)}</small></p>" for remark in self.remarks())])


@dataclass(frozen=True, repr=False, kw_only=True)
class RunResult(Result):
    """The result of `fit`, `predict`, `evaluate` or `promote`, or of `refresh` for one model."""

    model: str
    status: str = "ok"
    version: int | None = None
    algorithm: str | None = None
    cv_rmse: float | None = None
    rows_written: int = 0
    rows_skipped: int = 0
    metrics: Sequence[dict[str, Any]] = ()  # the rows of the `metrics` view
    check: dict[str, Any] | None = None  # the row of the `health` view, after a refresh that did not fail
    differences: dict[str, int] | None = None  # after `refresh --verify`, the rows that differed in each stored object

    @property
    def named_notices(self) -> list[str]:
        """The notices prefixed with the model's name, for commands that process several models."""
        return [type(notice)(f"{self.model}: {notice}") for notice in self.notices]

    @property
    def named_warnings(self) -> list[ModelWarning]:
        return [replace(warning, message=f"{self.model}: {warning.message}") for warning in self.warnings]


@dataclass(frozen=True, repr=False, kw_only=True)
class RefreshResult(Result):
    runs: Sequence[RunResult] = ()
    export_failed: bool = False

    @property
    def status(self) -> str:
        """The most severe status in `runs`, or "failed" if `export_failed` is set."""
        statuses = {run.status for run in self.runs} | {"failed" if self.export_failed else "ok"}
        return next((status for status in ("failed", "degraded") if status in statuses), "ok")

    def to_json(self) -> str:
        """Return a JSON array with one object per model. All objects have the same keys, and timestamps are in UTC."""
        return json.dumps([_to_json_record(run) for run in self.runs], indent=2, allow_nan=False)


def _to_json_record(run: RunResult) -> dict[str, Any]:
    check = {name: _to_json_value((run.check or {}).get(name)) for name in _CHECK_FIELDS}
    return {
        "model": run.model,
        "status": run.status,
        "version": run.version,
        **check,
        "rows_written": run.rows_written,
        "differences": run.differences,
        "warnings": [asdict(warning) for warning in run.warnings],
        "notices": list(run.notices),
    }


def _to_json_value(value: object) -> object:
    return value.replace(tzinfo=UTC).isoformat() if isinstance(value, datetime) else to_json_value(value)


@dataclass(frozen=True, repr=False, kw_only=True)
class Estimate(Result):
    """One prediction. `baseline` plus the contributions is the predicted value."""

    predicted_value: float
    lower_bound: float | None
    upper_bound: float | None
    confidence_pct: float | None
    baseline: float
    contributions: dict[str, float] = field(default_factory=dict)
    quantiles: dict[str, float | None] = field(default_factory=dict)  # by name, such as p80


@dataclass(frozen=True, repr=False, kw_only=True)
class Comparison(Result):
    """The result of `compare`. A difference is the first model's error minus the second's."""

    n: int
    better: str | None  # by RMSE; None if the difference is not significant
    measures: dict[str, dict[str, Any]]  # rmse and mae, each with first, second, difference and its two bounds


@dataclass(frozen=True, repr=False, kw_only=True)
class ApplyResult(Result):
    differences: Sequence[str] = ()  # the executed steps; with `check`, the pending steps


def _format_text_table(columns: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    return "\n".join(format_table(columns, rows))


def _format_html_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def format_row(tag: str, values: Sequence[object]) -> str:
        return "<tr>" + "".join(f"<{tag}>{escape(format_value(value))}</{tag}>" for value in values) + "</tr>"

    return (
        f"<table>{format_row('th', columns)}{''.join(format_row('td', row) for row in rows)}</table>" if columns else ""
    )
