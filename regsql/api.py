"""The Python API. Each method imports its command lazily, to load only the libraries that it needs."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self, overload

import pyarrow as pa
import sqlalchemy

from regsql.catalog.schema import has_schema, require_schema
from regsql.engines import AccessMode, ConnectionConfig, Engine, open_engine
from regsql.errors import UsageError
from regsql.options import (
    DEFAULT_DB,
    DEFAULT_DEFINITIONS,
    DEFAULT_SCHEMA,
    DEFAULT_TOP,
    DEFAULT_WAIT,
    Assignments,
    CellValue,
    ExplainOptions,
    FitOptions,
    FitRequest,
    ForecastOptions,
    OutputOptions,
    RefreshOptions,
    RowSelection,
    check_choice,
    check_top,
    parse_assignments,
    parse_quantiles,
)
from regsql.results import ApplyResult, Comparison, Estimate, RefreshResult, Result, Rows, RunResult
from regsql.validation import build_options, convert_option, convert_options, validate_arguments


def connect(
    db: str | Path | sqlalchemy.URL | sqlalchemy.Engine | None = None,
    *,
    schema: str | None = None,
    wait: float = DEFAULT_WAIT,
) -> Database:
    """Open `db`: a DuckDB file, a URL or a SQLAlchemy engine. `wait` is the lock timeout in seconds."""
    if not isinstance(db, str | Path | sqlalchemy.URL | sqlalchemy.Engine | None):
        # The value may contain a password, so the message gives only its type.
        raise UsageError(f"`db` takes a path, a URL or a SQLAlchemy Engine, not a {type(db).__name__}.")
    db = db or os.environ.get("REGSQL_DB") or DEFAULT_DB
    schema = convert_option("schema", "" if schema is None else schema, str)
    schema = schema or os.environ.get("REGSQL_SCHEMA") or DEFAULT_SCHEMA
    wait = convert_option("wait", DEFAULT_WAIT if wait is None else wait, float)
    if not wait >= 0:
        raise UsageError(f"--wait must be at least 0 seconds, not {wait:g}.")
    return Database(ConnectionConfig(str(db) if isinstance(db, Path) else db, schema, wait))


class Database:
    """A database connection with one method per CLI command. Keyword arguments have the names of the CLI options.

    The first call connects. Calls from several threads are serialized. A connection from the caller's SQLAlchemy
    engine is checked out for one call at a time.
    """

    def __init__(self, address: ConnectionConfig) -> None:
        self._address = address
        self._open: Engine | None = None
        self._lock = threading.RLock()
        self._in_use = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        with self._lock:
            if self._open:
                self._open.close()
                self._open = None

    def _engine(self, access: AccessMode) -> Engine:
        if self._open and self._open.access == "read" and access != "read":
            self.close()
        if self._open:
            self._open.ensure_connected()
        else:
            self._open = open_engine(self._address, access)
        return self._open

    @contextmanager
    def _use_engine(self, access: AccessMode) -> Iterator[Engine]:
        """Yield the engine for one call, holding the lock."""
        with self._lock:
            if self._in_use:
                raise UsageError("A stream is open on this connection. Finish it first, or use a second connect().")
            self._in_use = True
            try:
                yield self._engine(access)
            finally:
                self._in_use = False
                if self._address.is_borrowed:
                    self.close()

    @contextmanager
    def _with_schema(self, access: AccessMode) -> Iterator[Engine]:
        with self._use_engine(access) as engine:
            require_schema(engine)
            yield engine

    def init(self) -> Result:
        """Create or upgrade the schema."""
        from regsql.commands.init import init

        with self._use_engine("create") as engine:
            return init(engine)

    @validate_arguments
    def demo(self, name: str = "loe") -> Result:
        """Run the demo `name`: loe, salary, logins or sales."""
        from regsql.commands.demo import demo
        from regsql.commands.examples import EXAMPLES

        check_choice(name, EXAMPLES, "The demo")
        with self._use_engine("create") as engine:
            return demo(engine, name)

    @validate_arguments
    def load(self, source: Any, *, table: str, **options: Any) -> Result:
        """Load `source` into `table`. `source` is a file, or an Arrow, pandas or Polars table."""
        from regsql.commands.load import load
        from regsql.load.options import LoadOptions

        validated = build_options(LoadOptions, table=table, **options)
        with self._use_engine("create") as engine:
            return load(engine, source, validated)

    @validate_arguments
    def fit(self, model: str, *, table: str, target: str, **options: Any) -> RunResult:
        """Fit a new version of `model`, store a prediction for every row of `table`, and activate the version."""
        from regsql.commands.fit import fit

        # `versions.options` has the key "outcomes", so an empty value is accepted.
        if any(convert_options({"outcomes": options.pop("outcomes", None)}, FitOptions).values()):
            raise UsageError("A fit detects the class labels. Set the positive class with `positive`.")
        validated = build_options(FitRequest, table=table, target=target, **options)
        with self._use_engine("write") as engine:
            return fit(engine, model, validated)

    @validate_arguments
    def forecast(self, model: str, *, table: str, target: str, time: str, horizon: int, **options: Any) -> RunResult:
        """Forecast each series of `table` for `horizon` periods, as a new version of `model`."""
        from regsql.commands.forecast import forecast

        validated = build_options(ForecastOptions, table=table, target=target, time=time, horizon=horizon, **options)
        with self._use_engine("write") as engine:
            return forecast(engine, model, validated)

    @overload
    def predict(self, model: str, *, set: Assignments, quantile: Any = None) -> Estimate: ...

    @overload
    def predict(
        self, model: str, *, table: str, into: str | None = None, view: str | None = None, **options: Any
    ) -> RunResult: ...

    @overload
    def predict(self, model: str, *, function: str) -> RunResult: ...

    @validate_arguments
    def predict(
        self, model: str, *, set: Assignments | None = None, function: str | None = None, **options: Any
    ) -> RunResult | Estimate:
        """Score the table or view `table`, or create the SQL function `function`.

        With `set`, return an `Estimate` for one row of input values, and store nothing.
        """
        from regsql.commands.predict import create_function, predict
        from regsql.commands.predict_row import predict_values

        options = convert_options(options, RowSelection, OutputOptions)
        quantile, table = parse_quantiles(options.pop("quantile", None)), options.get("table")
        mode_count = sum(each is not None for each in (set, function, table))
        if mode_count != 1 or (table is None and any(options.values())) or (function and quantile):
            raise UsageError(
                "Give either --table, to score a table, or --set COL=VALUE alone, for one estimate, "
                "or --function NAME alone."
            )
        if function is not None:
            with self._with_schema("write") as engine:
                return create_function(engine, model, function)
        if set is not None:
            with self._with_schema("read") as engine:
                return predict_values(engine, model, parse_assignments(set, "--set"), quantile)
        output_options = {name: options.pop(name, None) for name in ("into", "view", "columns")}
        outputs = build_options(OutputOptions, quantile=quantile, **output_options)
        selection = build_options(RowSelection, **options)
        with self._with_schema("write") as engine:
            return predict(engine, model, selection, outputs)

    @overload
    def explain(self, model: str, *, row: Any, table: str | None = None, top: int = DEFAULT_TOP) -> Estimate: ...

    @overload
    def explain(self, model: str, *, table: str, where: str | None = None, top: int = DEFAULT_TOP) -> RunResult: ...

    @validate_arguments
    def explain(
        self,
        model: str,
        *,
        row: CellValue | None = None,
        table: str | None = None,
        where: str | None = None,
        top: int = DEFAULT_TOP,
    ) -> RunResult | Estimate:
        """Explain the prediction of `row`, or store the contributions for `table` in `explanations`."""
        from regsql.commands.explain import explain
        from regsql.commands.predict_row import explain_row

        check_top(top)
        if row is not None and where is None:
            with self._with_schema("read") as engine:
                return explain_row(engine, model, str(row), table, top)
        if row is not None or table is None:
            raise UsageError("Give either --row KEY, for one row, or --table with an optional --where.")
        validated = ExplainOptions(table=table, where=where, top=top)
        with self._with_schema("write") as engine:
            return explain(engine, model, validated)

    @validate_arguments
    def compare(self, first: str, second: str, *, table: str | None = None) -> Comparison:
        """Compare `first` and `second`, each MODEL or MODEL@VERSION, on rows outside both training sets."""
        from regsql.commands.compare import compare

        with self._with_schema("read") as engine:
            return compare(engine, first, second, table)

    @validate_arguments
    def dump(self, *models: str) -> str:
        """Return the definitions of `models` as TOML. The default is all models."""
        from regsql.commands.apply import dump

        with self._with_schema("read") as engine:
            return dump(engine, models)

    @validate_arguments
    def apply(self, file: str | Path = DEFAULT_DEFINITIONS, *, check: bool = False) -> ApplyResult:
        """Apply the model definitions in `file`. With `check`, only list the `differences`."""
        from regsql.commands.apply import apply

        with self._use_engine("read" if check else "write") as engine:
            return apply(engine, Path(file).expanduser(), check=check)

    @validate_arguments
    def save(self, model: str, *, out: str | Path) -> Result:
        """Write the fitted `model` to the JSON file `out`."""
        from regsql.commands.model_file import save

        with self._with_schema("read") as engine:
            return save(engine, model, Path(out))

    @validate_arguments
    def import_model(self, model: str, file: str | Path, *, trust_sql: bool = False) -> RunResult:
        """Import the model file `file` as the next version of `model`. A file with stored SQL requires `trust_sql`."""
        from regsql.commands.model_file import import_model

        with self._use_engine("create") as engine:
            return import_model(engine, model, Path(file), trust_sql=trust_sql)

    @validate_arguments
    def rename(self, old: str, new: str) -> Result:
        """Rename the model `old` to `new`."""
        from regsql.commands.rename import rename

        with self._with_schema("write") as engine:
            return rename(engine, old, new)

    @validate_arguments
    def evaluate(self, model: str, *, table: str, predicted: str, actual: str, **options: Any) -> RunResult:
        """Evaluate the external predictions in the column `predicted` against the column `actual`."""
        from regsql.commands.evaluate import evaluate_column

        selection = build_options(RowSelection, table=table, **options)
        with self._use_engine("write") as engine:
            return evaluate_column(engine, model, selection, predicted, actual)

    @validate_arguments
    def refresh(self, *models: str, **options: Any) -> RefreshResult:
        """Refresh `models`, or all models. A model's failure is reported in `status`, not raised."""
        from regsql.commands.refresh import refresh

        validated = build_options(RefreshOptions, **options)
        with self._with_schema("write") as engine:
            return refresh(engine, models, validated)

    @validate_arguments
    def promote(self, model: str, version: int) -> RunResult:
        """Activate and pin `version` of `model`."""
        from regsql.commands.promote import promote

        with self._with_schema("write") as engine:
            return promote(engine, model, version)

    @validate_arguments
    def drop(
        self, model: str, *, dataset: str | None = None, function: str | None = None, explanations: str | None = None
    ) -> Result:
        """Drop `model`, or only its `dataset`, its `function` or its `explanations` of one table."""
        from regsql.commands.drop import drop_dataset, drop_explanations, drop_function, drop_model

        parts = ((drop_dataset, dataset), (drop_function, function), (drop_explanations, explanations))
        named = [(job, name) for job, name in parts if name is not None]
        if len(named) > 1:
            raise UsageError("Give one of --dataset, --function and --explanations at a time.")
        with self._with_schema("write") as engine:
            for job, name in named:
                return job(engine, model, name)
            return drop_model(engine, model)

    @validate_arguments
    def grant(self, role: str, *, model: str | None = None, summaries: bool = False) -> Result:
        """Grant `role` access to the public views: all rows, the rows of `model` only, or the `summaries` only."""
        from regsql.commands.grant import grant

        with self._with_schema("read") as engine:
            return grant(engine, role, model, summaries=summaries)

    @validate_arguments
    def revoke(self, role: str) -> Result:
        """Revoke from `role` every privilege that `grant` granted."""
        from regsql.commands.grant import revoke

        with self._with_schema("read") as engine:
            return revoke(engine, role)

    @validate_arguments
    def export(self, directory: str | Path) -> Result:
        """Write the public views to `directory` as Parquet files."""
        from regsql.commands.export import export

        with self._with_schema("read") as engine:
            return export(engine, directory)

    @validate_arguments
    def report(self, model: str | None = None, *, out: str | Path) -> Result:
        """Write a self-contained HTML report to `out`, for `model` or, if it is None, for all models."""
        from regsql.commands.report import report

        with self._with_schema("read") as engine:
            return report(engine, model, Path(out))

    @validate_arguments
    def sql(self, model: str, *, table: str | None = None, dialect: str | None = None, ref: str | None = None) -> str:
        """Return a SELECT that scores `table` without regsql. With `ref`, return it as a dbt model."""
        from regsql.commands.sql import build_scoring_sql

        with self._with_schema("read") as engine:
            return build_scoring_sql(engine, model, table, dialect, ref)

    @validate_arguments
    def show(self, view: str = "models", *, model: str | None = None, limit: int | None = None) -> Rows:
        """Return the rows of the public view `view`, optionally filtered by `model` and limited to `limit` rows."""
        with self.stream_view(view, model=model, limit=limit) as reader:
            return Rows(reader.read_all())

    @validate_arguments
    def query(self, sql: str) -> Rows:
        """Return the rows of the read-only query `sql`."""
        with self.stream_query(sql) as reader:
            return Rows(reader.read_all())

    @validate_arguments
    @contextmanager
    def stream_view(
        self, view: str = "models", *, model: str | None = None, limit: int | None = None
    ) -> Iterator[pa.RecordBatchReader]:
        """Stream the result of `show` as Arrow record batches."""
        from regsql.commands.query import show

        if limit is not None and limit < 0:
            raise UsageError(f"--limit must be at least 0, not {limit}.")
        with self._with_schema("read") as engine, show(engine, view, model, limit) as reader:
            yield reader

    @validate_arguments
    @contextmanager
    def stream_query(self, sql: str) -> Iterator[pa.RecordBatchReader]:
        """Stream the result of `query` as Arrow record batches."""
        from regsql.commands.query import query

        with self._use_engine("read") as engine:
            # The schema is optional for a query, but `has_schema` raises an error if it requires an upgrade.
            has_schema(engine)
            with query(engine, sql) as reader:
                yield reader
