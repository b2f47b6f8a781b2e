"""Immutable option classes, validated at construction."""

import csv
import io
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from regsql import limits
from regsql.errors import UsageError, suggest_name
from regsql.sql_fragments import check_fragment

# The names in estimators/registry.py, listed here so that `regsql --help` need not import NumPy and DuckDB.
ALGORITHMS = (
    *("auto", "linear", "polynomial", "ridge", "lasso", "elastic-net"),
    *("huber", "svm", "splines", "kernel-ridge", "tree", "forest", "boosting", "blend"),
)
FAMILY_NAMES = ("auto", "gaussian", "poisson", "gamma", "tweedie", "logistic")
FREQUENCY_NAMES = ("hour", "day", "week", "month", "quarter", "year")
DEFAULT_DB = "analytics.duckdb"
DEFAULT_SCHEMA = "regsql"
DEFAULT_WAIT = 30.0
DEFAULT_TOP = 5
DEFAULT_DEFINITIONS = "regsql.toml"
_LEVEL_MESSAGE = "--level must be between 0 and 1, such as 0.95."

Scalar = str | int | float | bool
type CellValue = str  # A number, a date or a Boolean is also accepted.
type SheetName = str  # An integer is also accepted.
type Assignments = Mapping[str, Any] | str | Iterable[str]


def parse_names(value: str | Iterable[str]) -> tuple[str, ...]:
    """Return the names in `value`. A string is parsed as CSV: quotes escape a comma, and a newline is a separator."""
    if isinstance(value, str):
        rows = csv.reader(io.StringIO(value, newline=""), skipinitialspace=True)
        return tuple(name for row in rows for name in row if name)
    return tuple(value)


def parse_assignments(assignments: Assignments, option: str) -> dict[str, Any]:
    """Return `assignments`, a mapping or NAME=VALUE strings, as a dict. Raise `UsageError` for a malformed string."""
    if isinstance(assignments, Mapping):
        return dict(assignments)
    parsed = {}
    for text in [assignments] if isinstance(assignments, str) else assignments:
        name, equals, value = text.partition("=")
        if not equals or not name.strip():
            raise UsageError(f'{option} takes NAME=VALUE, not "{text}".')
        parsed[name.strip()] = value
    return parsed


def check_choice(value: object, allowed: Collection[str], option: str) -> None:
    if value is not None and value not in allowed:
        raise UsageError(f'{option} cannot be "{value}". {suggest_name(str(value), allowed)}')


@dataclass(frozen=True, kw_only=True)
class RowSelection:
    """The rows of a table, with their key, time and segment columns. `time` may be "none"."""

    table: str
    key: tuple[str, ...] = ()
    time: str | None = None
    segment: str | None = None
    where: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "key", parse_names(self.key))
        check_fragment(self.where, "--where")

    @property
    def defaulted_options(self) -> tuple[str, ...]:
        return tuple(name for name in ("key", "time", "segment") if not getattr(self, name))

    @property
    def time_column(self) -> str | None:
        return None if self.time == "none" else self.time


@dataclass(frozen=True, kw_only=True)
class BaseFitOptions(RowSelection):
    """The fields and validation that `FitRequest` and `FitOptions` share."""

    target: str
    features: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    algorithm: str = "auto"
    family: str = "auto"
    exposure: str | None = None
    positive: CellValue | None = None  # the class label of a binary target that is encoded as 1
    degree: int | None = None
    no_intercept: bool = False
    param: dict[str, Scalar] = field(default_factory=dict)
    sorted: tuple[str, ...] = ()
    categorical: tuple[str, ...] = ()
    derive: dict[str, str] = field(default_factory=dict)
    log: tuple[str, ...] = ()
    missing: str | None = None
    outliers: str | None = None
    weight: str | None = None
    by: str | None = None
    test_fraction: float | None = None
    test_where: str | None = None
    store: str = "all"
    level: float = 0.95
    seed: int = 0
    entity: str | None = None  # may be "none"
    absorb: tuple[str, ...] = ()
    robust: bool = False
    cluster: tuple[str, ...] = ()
    reference: dict[str, CellValue] = field(default_factory=dict)
    interact: tuple[str, ...] = ()  # each of the form A:B

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in ("features", "exclude", "sorted", "categorical", "log", "absorb", "cluster", "interact"):
            object.__setattr__(self, name, parse_names(getattr(self, name)))
        for name in ("param", "derive", "reference"):
            object.__setattr__(self, name, parse_assignments(getattr(self, name), f"--{name}"))
        object.__setattr__(self, "reference", {name: str(level) for name, level in self.reference.items()})
        object.__setattr__(self, "positive", None if self.positive is None else str(self.positive))
        check_choice(self.algorithm, ALGORITHMS, "--algorithm")
        check_choice(self.family, FAMILY_NAMES, "--family")
        check_choice(self.missing, ("impute", "drop"), "--missing")
        check_choice(self.outliers, ("keep", "clip", "drop"), "--outliers")
        check_choice(self.store, ("all", "holdout"), "--store")
        check_fragment(self.test_where, "--test-where")
        for sql in self.derive.values():
            check_fragment(sql, "--derive")
        if message := self._find_violation():
            raise UsageError(message)

    @property
    def entity_column(self) -> str | None:
        return None if self.entity == "none" else self.entity

    @property
    def is_inferential(self) -> bool:
        """Whether the options request inference on the coefficients."""
        return bool(self.absorb or self.robust or self.cluster)

    @property
    def fixed_effect_and_cluster_columns(self) -> tuple[str, ...]:
        """The distinct columns of `absorb`, then of `cluster`."""
        return tuple(dict.fromkeys(self.absorb + self.cluster))

    def to_selection(self) -> RowSelection:
        return RowSelection(table=self.table, key=self.key, time=self.time, segment=self.segment, where=self.where)

    def _find_violation(self) -> str | None:
        degree = 1 if self.degree is None else self.degree
        violations = {
            f"--degree {degree} is outside 1 to {limits.MAX_DEGREE}. Higher powers fit noise, oscillate between "
            "points and exceed double precision. Leave --degree out to have it chosen by "
            "cross-validation.": not 1 <= degree <= limits.MAX_DEGREE,
            "--by makes its column the segment. Leave --segment out.": self.by and self.segment not in (None, self.by),
            "An entity's rows cannot stay together when the latest rows are held out. Give --entity or --time, "
            "not both.": self.entity_column and self.time_column,
            "Give --test-fraction or --test-where, not both.": self.test_where and self.test_fraction is not None,
            "--test-fraction must be at least 0 and below 1, such as 0.2.": not 0 <= (self.test_fraction or 0) < 1,
            _LEVEL_MESSAGE: not 0 < self.level < 1,
            f"--sorted takes 2 to {limits.MAX_SORTED_COLUMNS} different columns.": self.sorted
            and not 2 <= len(set(self.sorted)) == len(self.sorted) <= limits.MAX_SORTED_COLUMNS,
            "--cluster takes one column or two.": len(self.cluster) > 2,
            "Clustered errors are robust already. Give --robust or --cluster, not both.": self.robust and self.cluster,
            "--seed must be from 0 to 4294967295.": not 0 <= self.seed < 2**32,
        }
        return next((message for message, is_violated in violations.items() if is_violated), None)


@dataclass(frozen=True, kw_only=True)
class FitRequest(BaseFitOptions):
    """The requested options of a fit, before column names and defaults are resolved."""


@dataclass(frozen=True, kw_only=True)
class FitOptions(BaseFitOptions):
    """The options of a fit after planning has resolved column names and defaults against the source."""

    outcomes: tuple[str, ...] = ()  # the class labels of 0 and 1, read from a non-numeric binary target

    @property
    def scored_columns(self) -> tuple[str, ...]:
        """The columns that scoring may read, once training has resolved `features`."""
        return (*self.features, *filter(None, [self.by, self.exposure]), *self.absorb)


def parse_quantiles(value: str | float | Iterable[float] | None) -> tuple[float, ...]:
    """Parse --quantile into distinct probabilities in ascending order."""
    items = value.split(",") if isinstance(value, str) else [value] if isinstance(value, int | float) else value
    try:
        quantiles = {round(float(item), 6) for item in (() if items is None else items)}
    except ValueError:
        quantiles = {0.0}
    if not all(0 < quantile < 1 for quantile in quantiles):
        raise UsageError(f'--quantile takes numbers between 0 and 1, such as 0.5,0.8, not "{value}".')
    return tuple(sorted(quantiles))


@dataclass(frozen=True, kw_only=True)
class OutputOptions:
    """The output table and view of `predict`, with their source columns and quantiles."""

    into: str | None = None
    view: str | None = None
    columns: tuple[str, ...] = ()
    quantile: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "columns", parse_names(self.columns))
        if self.columns and not (self.into or self.view):
            raise UsageError("--columns selects the columns of --into or --view. Give one of those too.")
        object.__setattr__(self, "quantile", parse_quantiles(self.quantile))
        if self.quantile and not (self.into or self.view):
            raise UsageError("--quantile adds to --set, --into or --view. Give one of those too.")


@dataclass(frozen=True, kw_only=True)
class ForecastOptions:
    """The options of a forecast. `frequency` and `fill` are None until they are inferred."""

    table: str
    target: str
    time: str
    horizon: int
    by: tuple[str, ...] = ()
    frequency: str | None = None
    aggregate: str = "sum"
    fill: str | None = None
    features: tuple[str, ...] = ()
    holidays: str | None = None
    time_zone: str = "UTC"
    where: str | None = None
    level: float = 0.95
    into: str | None = None
    quantile: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        for name in ("by", "features"):
            object.__setattr__(self, name, parse_names(getattr(self, name)))
        object.__setattr__(self, "quantile", parse_quantiles(self.quantile))
        check_choice(self.frequency, FREQUENCY_NAMES, "--frequency")
        check_choice(self.aggregate, ("sum", "mean"), "--aggregate")
        check_choice(self.fill, ("zero", "missing"), "--fill")
        check_fragment(self.where, "--where")
        try:
            ZoneInfo(self.time_zone)
        except KeyError, ValueError, OSError:
            check_choice(self.time_zone, sorted(available_timezones()), "--time-zone")
        if not 1 <= self.horizon <= limits.MAX_HORIZON:
            raise UsageError(f"--horizon must be from 1 to {limits.MAX_HORIZON:,} periods, not {self.horizon:,}.")
        if not 0 < self.level < 1:
            raise UsageError(_LEVEL_MESSAGE)
        if self.quantile and not self.into:
            raise UsageError("--quantile adds columns to --into. Give --into too.")

    def without_output(self) -> ForecastOptions:
        return replace(self, into=None, quantile=())


def is_forecast_request(options: Collection[str]) -> bool:
    """Return whether the option names `options` define a forecast, as opposed to a fit."""
    return "horizon" in options


@dataclass(frozen=True, kw_only=True)
class ExplainOptions:
    table: str
    where: str | None = None
    top: int = DEFAULT_TOP

    def __post_init__(self) -> None:
        check_fragment(self.where, "--where")
        check_top(self.top)


def check_top(top: int) -> None:
    if top < 1:
        raise UsageError("--top must be at least 1.")


@dataclass(frozen=True, kw_only=True)
class RefreshOptions:
    no_refit: bool = False
    force: bool = False
    verify: bool = False
    timeout: float | None = None
    store: str | None = None
    degraded_ratio: float = 1.5
    export: str | Path | None = None

    def __post_init__(self) -> None:
        check_choice(self.store, ("all", "holdout"), "--store")
        if not self.degraded_ratio > 1:
            raise UsageError("--degraded-ratio must be above 1, such as 1.5.")
        if self.timeout is not None and not self.timeout > 0:
            raise UsageError("--timeout must be above 0 seconds.")
