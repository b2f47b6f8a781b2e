"""The model that a report section describes, and the query results that several panels share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from regsql.catalog.datasets import Dataset
from regsql.catalog.records import build_model_filter
from regsql.catalog.versions import EXTERNAL
from regsql.engines import Engine, Query
from regsql.formatting import format_count
from regsql.models.artifact import ModelArtifact
from regsql.models.document import parse_stored_options
from regsql.models.family import FAMILIES, GAUSSIAN
from regsql.models.forecast import FORECAST
from regsql.monitoring.assessment import sort_by_split_priority
from regsql.options import RowSelection
from regsql.source.table import Columns, Source

Row = dict[str, Any]
_PROBABILITY_METRICS = ("auc", "log_loss", "brier")
_ROW_NOUNS = {"test": "test row", "apply": "scored row", "train": "training row"}


class Predictor(Protocol):
    """The interface that generates a model's scoring SQL."""

    def for_split(self, split: str) -> Predictor: ...

    def check_columns(self, columns: Columns) -> None: ...

    def build_prediction_sql(self, columns: Columns, query: Query, *, standalone: bool = False) -> str: ...

    def build_select(self, columns: Columns, passthrough: list[str], *, standalone: bool) -> str: ...


@dataclass(frozen=True)
class QueryResult:
    """A SELECT statement and the rows that it returned."""

    sql: str
    rows: list[Row]


def run_query(engine: Engine, sql: str) -> QueryResult:
    return QueryResult(sql, engine.fetch_arrow(sql).to_pylist())


def describe_rows(metrics: Row) -> str:
    """Describe the rows that `metrics` was computed on, such as "60 test rows"."""
    rows = format_count(metrics["n"], _ROW_NOUNS[metrics["split"]])
    return f"{rows} of {metrics['dataset']}" if metrics["split"] == "apply" else rows


class ReportContext:
    def __init__(
        self,
        engine: Engine,
        model: str,
        artifact: ModelArtifact | None = None,
        predictor: Predictor | None = None,
        datasets: Sequence[Dataset] = (),
        sources: Mapping[RowSelection, Source] | None = None,
    ) -> None:
        """`sources` contains the readable datasets. If `sources` is None, the report uses only the public views."""
        self.engine, self.model, self.artifact, self.predictor = engine, model, artifact, predictor
        self.datasets, self.sources = datasets, sources or {}
        self.has_only_views = sources is None
        self.model_result = self.query_view(
            "models", "version, algorithm, family, settings, source, target, cv_rmse, refreshed_at, status, pinned"
        )
        [self.model_row] = self.model_result.rows
        self.target: str = self.model_row["target"]
        self.family = FAMILIES.get(self.model_row["family"], GAUSSIAN)
        [version] = self.query_view("versions", "options", " AND is_current").rows
        self.options_json: str | None = version["options"]  # NULL for an external model
        self.is_forecast = self.model_row["algorithm"] == FORECAST
        self.options = parse_stored_options(self.options_json) if self.options_json and not self.is_forecast else None
        self.metrics = self.query_view("current_metrics", "dataset, split, n, rmse, mae, r2, bias, mape_pct")
        self.metrics.rows[:] = sort_by_split_priority(self.metrics.rows)
        self.probability_metrics = self._read_probability_metrics()
        self.is_binary = bool(self.probability_metrics.rows)
        if self.is_binary:
            self._add_probability_metrics()
        self.has_other_datasets = any(row["dataset"] != self.model_row["source"] for row in self.metrics.rows)
        self.is_external = self.model_row["algorithm"] == EXTERNAL
        self.can_show_rows = engine.privileges.can_select("residuals") and bool(
            engine.fetch_all(self.build_select_sql("residuals", "1", " LIMIT 1"))
        )

    def _read_probability_metrics(self) -> QueryResult:
        if self.artifact and not self.artifact.model.target.is_binary:
            return QueryResult("", [])
        return self.query_view("probability_metrics", f"dataset, split, {', '.join(_PROBABILITY_METRICS)}")

    def _add_probability_metrics(self) -> None:
        by_split = {(row["dataset"], row["split"]): row for row in self.probability_metrics.rows}
        for row in self.metrics.rows:
            row |= by_split.get((row["dataset"], row["split"]), dict.fromkeys(_PROBABILITY_METRICS))

    @property
    def class_labels(self) -> Sequence[str]:
        """The (negative, positive) class labels of a binary target."""
        return (self.options.outcomes if self.options else ()) or ("false", "true")

    @property
    def event_description(self) -> str:
        """The event whose probability a binary model predicts, such as "churn is Yes"."""
        return f"{self.target} is {self.class_labels[1]}"

    def build_select_sql(self, view: str, columns: str, clauses: str = "") -> str:
        model_filter = build_model_filter(self.engine, self.model)
        return f"SELECT {columns}\nFROM {self.engine.qualify_internal(view)}\nWHERE {model_filter}{clauses}"

    def query_view(self, view: str, columns: str, clauses: str = "") -> QueryResult:
        """Select `columns` from `view` for this model. `clauses` is SQL that is appended to the WHERE condition."""
        return run_query(self.engine, self.build_select_sql(view, columns, clauses))

    def build_split_filter(self, metrics: Row) -> str:
        """Return the AND conditions that restrict a query to the dataset and split of `metrics`."""
        literal = self.engine.dialect.quote_text
        return f" AND dataset = {literal(metrics['dataset'])} AND split = {literal(metrics['split'])}"

    def find_split_metrics(self, name: str) -> Row | None:
        return next((row for row in self.metrics.rows if row["split"] == name), None)

    def find_dataset(self, row: Row) -> Dataset | None:
        """Return the dataset of the view row `row`. The training table can have two datasets with the same name."""
        matches = [dataset for dataset in self.datasets if dataset.name == row["dataset"]]
        return (matches[-1] if row["split"] == "apply" else matches[0]) if matches else None
