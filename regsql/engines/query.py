"""A SELECT builder that nests subqueries."""

from collections.abc import Container, Iterable, Mapping

from regsql.engines.dialect import Dialect


class Query:
    """A FROM clause of nested layers. Each layer keeps all columns of the layer below."""

    def __init__(self, dialect: Dialect, source: str, *, barriers: bool = True, reserved: Container[str] = ()) -> None:
        """Without `barriers`, the engine may inline a layer's expressions at each use.

        `reserved` holds the lower-case column names of `source`, which no generated alias may repeat.
        """
        self._barrier = dialect.barrier if barriers else ""
        self._lateral_guard: str | None = None
        self._reserved = reserved
        self.dialect = dialect
        self.source = source
        self._alias_count = 0
        self._columns: Mapping[str, str] = {}  # column aliases, keyed by SQL expression

    def enable_filter_pushdown(self) -> None:
        """Makes subsequent layers allow a filter on the result to be pushed down to the source and its indexes."""
        if self.dialect.has_lateral_barrier:
            # PostgreSQL may put a Memoize node over a lateral join, with one cache key per outer column reference, and
            # fails above 1,664 keys. It does not use Memoize if a referenced column's type has no hash function.
            guard = self._lateral_guard = self.generate_alias()
            self.source += (
                f"\nCROSS JOIN (SELECT CAST(NULL AS json) AS {guard}{self._barrier}) AS {self.generate_alias()}"
            )

    def generate_alias(self) -> str:
        self._alias_count += 1
        name = f"_r{self._alias_count}_"
        return self.generate_alias() if name in self._reserved else name

    def add_columns(self, expressions: Iterable[str]) -> list[str]:
        """Computes each of `expressions` once per row, and returns their column aliases."""
        expressions = list(expressions)
        named = {self.generate_alias(): sql for sql in dict.fromkeys(expressions) if sql not in self._columns}
        self._columns = {**self._columns, **{key: name for name, sql in named.items() for key in (sql, name)}}
        if named and self._lateral_guard:
            guarded = format_select_list({self.generate_alias(): self._lateral_guard} | named)
            self.source += f"\nCROSS JOIN LATERAL (SELECT\n  {guarded}{self._barrier}) AS {self.generate_alias()}"
        elif named:
            select_list = format_select_list(named)
            self.source = f"(SELECT *,\n  {select_list}\nFROM {self.source}{self._barrier}) AS {self.generate_alias()}"
        return [self._columns[sql] for sql in expressions]

    def build_sum(self, terms: Iterable[str]) -> str:
        """Returns the sum of `terms`. A sum above the dialect's `chars_per_column` is split into partial sums."""
        parts: list[list[str]] = [[]]
        size = 0
        for term in terms:
            if parts[-1] and size + len(term) > self.dialect.chars_per_column:
                parts.append([])
                size = 0
            parts[-1].append(term)
            size += len(term)
        sums = list(map(self.dialect.build_sum, parts))
        if len(sums) == 1:
            return sums[0]
        return self.dialect.build_sum([self.dialect.prevent_inlining(column) for column in self.add_columns(sums)])

    def add_filter(self, condition: str) -> None:
        self.source = f"(SELECT * FROM {self.source} WHERE {condition}) AS {self.generate_alias()}"

    def left_join(self, select: str, on: Mapping[str, str]) -> None:
        """Left-joins `select`, whose columns come from `generate_alias`. `on` maps them to their join expressions."""
        condition = " AND ".join(f"{column} = {sql}" for column, sql in on.items())
        self.source = f"{self.source}\nLEFT JOIN ({select}) AS {self.generate_alias()} ON {condition}"

    def join_lookup(self, value: str, rows: str, key: str, key_value: str) -> str:
        """Returns a column with `value` from the row of `rows` where `key` equals `key_value`. The join is reused."""
        request = f"{value} FROM {rows} ON {key} = {key_value}"
        if request not in self._columns:
            key_column, value_column = self.generate_alias(), self.generate_alias()
            self.left_join(
                f"SELECT {key} AS {key_column}, {value} AS {value_column} FROM {rows}", {key_column: key_value}
            )
            self._columns = {**self._columns, request: value_column}
        return self._columns[request]

    def build_select(self, columns: Iterable[str] | Mapping[str, str], clauses: str = "") -> str:
        sql_list = format_select_list(columns) if isinstance(columns, Mapping) else ",\n  ".join(columns)
        return f"SELECT\n  {sql_list}\nFROM {self.source} {clauses}".rstrip()


def format_select_list(columns: Mapping[str, str]) -> str:
    return ",\n  ".join(sql if sql == name else f"{sql} AS {name}" for name, sql in columns.items())
