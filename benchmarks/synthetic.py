"""Seeded synthetic tables, generated in SQL. A table has the same rows on every engine."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from benchmarks.databases import execute
from benchmarks.implementations import Job, get_engine_name

_PRIME = 2**31 - 1
_MAX_TRINO_SEQUENCE_LENGTH = 10_000

# The PostgreSQL column types of the file that `write_csv` writes, and aggregates that verify a load of it.
CSV_COLUMNS_SQL = "id BIGINT, day DATE, city TEXT, units BIGINT, price FLOAT8, share FLOAT8, note TEXT"
CSV_CHECKSUM_SQL = (
    "COUNT(*) AS row_count, CAST(SUM(id) AS FLOAT8) AS ids, CAST(SUM(day - DATE '2020-01-01') AS FLOAT8) AS days, "
    "CAST(SUM(units) AS FLOAT8) AS units, SUM(CAST(price AS FLOAT8)) AS prices, SUM(CAST(share AS FLOAT8)) AS shares, "
    "CAST(SUM(LENGTH(city) + LENGTH(note)) AS FLOAT8) AS text_length"
)


def _build_hash_sql(seed: str) -> str:
    """Return SQL that hashes `id` to [0, _PRIME). It equals regsql's split hash, so that peers use the same split."""
    digest = hashlib.sha256(seed.encode()).digest()
    a, b, c = (2**29 + int.from_bytes(digest[i : i + 4]) % 2**30 for i in (0, 4, 8))
    key = f"(id % {_PRIME})"
    return f"(ABS(({key} * {a} + {b}) % {_PRIME} * {key} + {c}) % {_PRIME})"


def build_random_integer_sql(seed: str, stop: int) -> str:
    return f"({_build_hash_sql(seed)} % {stop})"


def _build_uniform_sql(seed: str) -> str:
    """Return SQL for a uniform variate in [-0.5, 0.5)."""
    return f"(CAST({_build_hash_sql(seed)} AS DOUBLE PRECISION) / {_PRIME} - 0.5e0)"


def _build_id_range_sql(engine: str, first_id: int, last_id: int) -> str:
    if engine != "trino":
        return f"generate_series(CAST({first_id} AS BIGINT), {last_id}) AS ids (id)"
    length = _MAX_TRINO_SEQUENCE_LENGTH
    return (
        f"(SELECT high * {length} + low AS id FROM UNNEST(sequence(0, {last_id // length})) AS h (high) "
        f"CROSS JOIN UNNEST(sequence(1, {length})) AS l (low) "
        f"WHERE high * {length} + low BETWEEN {first_id} AND {last_id}) AS ids"
    )


_DEFAULT_SPLIT_SQL = f"{_build_hash_sql('split 0')} < {round(0.2 * _PRIME)}"


@dataclass(frozen=True)
class TableSpec:
    """A table whose target `y` is linear in all features, plus `nonlinear_sql`, plus uniform noise.

    The numeric features are x0, x1, ... and the text features t0, t1, ... `nonlinear_sql` can use the level indexes
    n0, n1, ... of the text features.
    """

    numeric_count: int = 4
    text_count: int = 0
    level_count: int = 50
    nonlinear_sql: str = "0"
    noise_width: int = 1
    null_percent: int = 0
    key_sql: str | None = "id"

    @property
    def noise_rmse(self) -> float:
        return self.noise_width / 12**0.5

    @property
    def numeric_columns(self) -> tuple[str, ...]:
        return tuple(f"x{i}" for i in range(self.numeric_count))

    @property
    def text_columns(self) -> tuple[str, ...]:
        return tuple(f"t{i}" for i in range(self.text_count))

    def create_table(self, url: str, row_count: int, table: str = "data", seed: str = "") -> Job:
        execute(url, f"CREATE TABLE {table} AS {self.build_select_sql(url, 1, row_count, seed)}")
        if get_engine_name(url) == "postgresql":
            execute(url, f"VACUUM ANALYZE {table}")  # Otherwise the first timed reader would set the hint bits.
        return Job(url, table, row_count, self.numeric_columns, self.text_columns, _DEFAULT_SPLIT_SQL)

    def build_select_sql(self, url: str, first_id: int, last_id: int, seed: str = "") -> str:
        variates = [f"{_build_uniform_sql(seed + name)} AS {name}" for name in self.numeric_columns]
        terms = [f"{(-1) ** i * (1 + i % 4)} * {name}" for i, name in enumerate(self.numeric_columns)]
        columns = [f"{self.key_sql} AS id"] if self.key_sql else []
        columns += map(self._build_nullable_sql, self.numeric_columns)
        for i, name in enumerate(self.text_columns):
            variates.append(f"{build_random_integer_sql(seed + name, self.level_count)} AS n{i}")
            terms.append(f"SIN(CAST(n{i} AS DOUBLE PRECISION))")
            columns.append(f"'level ' || CAST(n{i} AS VARCHAR) AS {name}")
        noise = f"{self.noise_width} * {_build_uniform_sql(seed + 'noise')}"
        columns.append(f"10 + {' + '.join(terms)} + {self.nonlinear_sql} + {noise} AS y")
        ids = _build_id_range_sql(get_engine_name(url), first_id, last_id)
        return f"SELECT {', '.join(columns)} FROM (SELECT id, {', '.join(variates)} FROM {ids}) AS variates"

    def _build_nullable_sql(self, name: str) -> str:
        if not self.null_percent:
            return name
        percentile = build_random_integer_sql(f"null {name}", 100)
        return f"CASE WHEN {percentile} >= {self.null_percent} THEN {name} END AS {name}"


INTERACTIONS_SQL = "8 * x0 * x1 + 12 * x2 * x2 * x3"
# Interactions, a smooth term and a step.
DEFAULT_FIT_SPEC = TableSpec(
    10, nonlinear_sql=f"{INTERACTIONS_SQL} + 2 * SIN(8 * x4) + CASE WHEN x5 > 0.2 THEN 2 ELSE 0 END", noise_width=2
)
DEFAULT_FIT_ROW_COUNT = 1_000_000
# The table and the row count of the `linear`, `linear-postgresql` and `refresh` workloads.
LINEAR_TABLES = {"duckdb": (TableSpec(20), 10_000_000), "postgresql": (TableSpec(10), 2_000_000)}


def write_csv(path: Path, row_count: int) -> None:
    """Write a well-formed CSV file of about 80 bytes per row."""
    columns = (
        "id",
        f"DATE '2020-01-01' + CAST({build_random_integer_sql('day', 2000)} AS INTEGER) AS day",
        f"'city ' || {build_random_integer_sql('city', 500)} AS city",
        f"{build_random_integer_sql('units', 1000)} AS units",
        f"{build_random_integer_sql('price', 10**6)} / 100 AS price",
        f"{_build_uniform_sql('share')} AS share",
        f"'order no. ' || {build_random_integer_sql('note', 10**8)} AS note",
    )
    execute(
        ":memory:", f"COPY (SELECT {', '.join(columns)} FROM {_build_id_range_sql('duckdb', 1, row_count)}) TO '{path}'"
    )
