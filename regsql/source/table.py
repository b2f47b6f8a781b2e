"""A user's table or view: its columns by name, and the SQL that reads them."""

import re
from collections.abc import Hashable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cached_property
from typing import Any

from regsql.catalog.row_numbers import read_row_number_columns
from regsql.engines import Column, Dialect, Engine, LogicalType, Query, Table
from regsql.errors import DatabaseError, RegsqlError, resolve_name, suggest_name
from regsql.models import inputs
from regsql.models.class_labels import build_class_index_sql
from regsql.models.inputs import FeatureType
from regsql.models.sentinels import DateRange, mask_sentinel_dates
from regsql.models.split import Split, SplitExpressions, build_split_hash_sql
from regsql.options import BaseFitOptions, FitOptions, RowSelection
from regsql.source.aggregates import build_is_unique_sql, compute_aggregates
from regsql.source.keys import ALL_KEYS, KeyFilter

_MIN_DISTINCT_KEYS = 6
_MIN_ROWS_PER_VALUE = 5
_FLOATING = re.compile("double|float|real", re.I)
COUNT_ROWS = "COUNT(*)"
PREVIEW_ROWS = 2_000  # the row limit of a preview query, which avoids a full scan


class Columns:
    """The stored and derived columns of a FROM clause. It requires no connection."""

    def __init__(self, dialect: Dialect, name: str, relation: str, columns: Sequence[Column], prefix: str = "") -> None:
        """`prefix` keeps the aliases of derived columns distinct from those of another instance on the same table."""
        self._prefix = prefix
        self.dialect, self.name, self.relation = dialect, name, relation
        self.stored = list(columns)
        self.by_name = {column.name: column for column in columns}
        self._reserved = {column.name.lower() for column in columns}
        self.where: str | None = None
        self._computed: dict[str, str] = {}
        self._aliases: dict[str, str] = {}
        self._class_labels: dict[str, Sequence[str]] = {}

    def set_class_labels(self, name: str | None, outcomes: Sequence[str]) -> None:
        """Makes the binary column `name`, if it exists, read as 0 and 1 according to the class labels `outcomes`."""
        if outcomes and name and (column := self.find_column(name)):
            self._class_labels[column.name] = outcomes

    def is_numeric_text(self, name: str) -> bool:
        """Returns whether reading the column `name` as a number requires parsing text."""
        column = self.get_column(name)
        return column.kind is LogicalType.TEXT and column.name not in self._class_labels

    def add_derived_column(self, column: Column, sql: str) -> None:
        self._aliases[column.name] = alias = self._make_alias(f"d{len(self._aliases)}")
        self._computed[alias] = f"({sql}\n)"  # The newline terminates a trailing comment in the user's SQL.
        self.by_name[column.name] = column

    def _make_alias(self, stem: str) -> str:
        """Returns an alias based on `stem` that does not collide with a column name of the table."""
        alias = f"_{self._prefix}{stem}_"
        return self._make_alias(f"{stem}_") if alias in self._reserved else alias

    def _build_query_from(self, relation: str) -> Query:
        return Query(self.dialect, relation, reserved=self._reserved)

    def build_query(self) -> Query:
        if not self.where and not self._computed:
            return self._build_query_from(self.relation)
        columns = ", ".join(["*", *(f"{sql} AS {alias}" for alias, sql in self._computed.items())])
        where = f" WHERE ({self.where}\n)" if self.where else ""
        return self._build_query_from(f"(SELECT {columns} FROM {self.relation}{where}) AS _source_")

    def build_joint_query(self, other: Columns) -> Query:
        """Returns a query for the rows that match both `self.where` and `other.where`, with all derived columns."""
        joint = Columns(self.dialect, self.name, self.relation, self.stored)
        joint._computed = self._computed | other._computed
        joint.where = " AND ".join(f"({where}\n)" for where in (self.where, other.where) if where)
        return joint.build_query()

    def find_column(self, name: str) -> Column | None:
        found = name if name in self.by_name else resolve_name(name, self.by_name)
        return None if found is None else self.by_name[found]

    def get_column(self, name: str) -> Column:
        if not (column := self.find_column(name)):
            is_split_at_comma = any(other.startswith(f"{name},") for other in self.by_name)
            hint = (
                suggest_name(name, self.by_name)
                + " In a list, put a name with a comma in double quotes." * is_split_at_comma
            )
            raise RegsqlError(f'No column "{name}" in {self.name}. {hint}')
        return column

    def get_column_sql(self, name: str) -> str:
        name = self.get_column(name).name
        return self._aliases.get(name) or self.dialect.quote_name(name)

    def build_level_sql(self, name: str) -> str:
        """Returns the SQL of the category level of `name`. An integer is not cast to text, since it joins faster."""
        is_integer = self.get_column(name).kind is LogicalType.INTEGER
        return (
            self.dialect.cast_to(self.get_column_sql(name), LogicalType.INTEGER)
            if is_integer
            else self.read_as(name, FeatureType.TEXT)
        )

    def read_as(self, name: str, use: FeatureType) -> str:
        column = self.get_column(name)
        if use is FeatureType.NUMBER and column.name in self._class_labels:
            return build_class_index_sql(
                self.dialect, self.read_as(name, FeatureType.TEXT), self._class_labels[column.name]
            )
        if not inputs.can_read(column, use):
            raise RegsqlError(
                f'"{column.name}" in {self.name} is {column.type}, which cannot be read as a {use}. Cast it in a view.'
            )
        return inputs.build_input_sql(self.dialect, self.get_column_sql(name), column, use)


class Source(Columns):
    def __init__(
        self,
        engine: Engine,
        table: Table,
        where: str | None = None,
        derive: Mapping[str, str] | None = None,
        test_where: str | None = None,
        prefix: str = "",
    ) -> None:
        engine.tables.require_table(table)
        relation = engine.tables.build_readable_relation(table)
        columns = engine.describe_query(f"SELECT * FROM {relation}")
        super().__init__(engine.dialect, engine.tables.format_name(table), relation, columns, prefix)
        self._holdout_alias = self._make_alias("held")
        self.engine, self.table, self.where = engine, table, where
        self._row_cache: dict[str, tuple[Any, ...]] = {}
        self._aggregate_cache: dict[str, dict[str, Any]] = {}  # keyed by FROM clause, then by aggregate SQL
        self.unfiltered = self
        self.keys: KeyFilter = ALL_KEYS  # the filter that selected these rows
        self.stored_copies: Mapping[int, str] = {}  # maps a set id to a table of the stored rows that match `keys`
        self._filtered_relation: str | None = None  # a FROM clause
        if where:
            self._validate_user_sql(f"SELECT 1 AS one FROM {self.relation} WHERE ({where}\n)", f"--where {where}")
        for name, sql in (derive or {}).items():
            [column] = self._validate_user_sql(f"SELECT ({sql}\n) AS v FROM {self.relation}", f"--derive {name}={sql}")
            self.add_derived_column(replace(column, name=name), sql)
        if test_where:
            self._validate_user_sql(
                f"SELECT 1 AS one FROM {self.relation} WHERE ({test_where}\n)", f"--test-where {test_where}"
            )
            self._computed[self._holdout_alias] = f"CASE WHEN ({test_where}\n) THEN TRUE ELSE FALSE END"

    def _validate_user_sql(self, select: str, option: str) -> list[Column]:
        try:
            with self.engine.begin_savepoint():
                return self.engine.describe_query(select)
        except DatabaseError as error:
            raise RegsqlError(f"{option} does not run on {self.name}. {error}") from None

    def filter_by_keys(self, key: Sequence[str], keys: KeyFilter) -> Source:
        """Returns a source with only the rows whose `key` columns match the filter `keys`."""
        if keys == ALL_KEYS:
            return self.unfiltered
        subset = self.unfiltered.filter_rows(self.build_key_condition(key, keys))
        subset.keys = keys
        return subset

    def filter_rows(self, condition: str) -> Source:
        subset = copy(self)
        subset._filtered_relation = f"(SELECT * FROM {self.build_query().source} WHERE {condition}) AS _narrow_"
        return subset

    def build_key_condition(self, key: Sequence[str], keys: KeyFilter) -> str:
        """Returns a condition that `key` matches `keys`. An integer key is not cast, so that its index applies."""
        return keys.build_condition(
            self.get_column_sql(key[0]) if self.is_integer_key(key) else self.build_key_sql(key)
        )

    def copy_to_temp_table(self, name: str, columns: Iterable[str]) -> Source:
        """Copies `columns` to the temporary table `name`, and returns a source on it, which avoids repeated scans."""
        kept = dict.fromkeys(
            [*(self.get_column_sql(column) for column in columns if self.find_column(column)), *self.holdout_columns]
        )
        copied = copy(self)
        copied._filtered_relation = self.engine.storage.create_temp_table(
            name, self.build_query().build_select(list(kept))
        )
        return copied

    def build_query(self) -> Query:
        return self._build_query_from(self._filtered_relation) if self._filtered_relation else super().build_query()

    @property
    def has_no_user_sql(self) -> bool:
        """Whether the source has no user SQL, which could read other tables or the clock."""
        return not self.where and not self._computed

    @property
    def holdout_columns(self) -> list[str]:
        """The alias of the --test-where column, as a list of zero or one element."""
        return [self._holdout_alias] if self._holdout_alias in self._computed else []

    def require_rows(self) -> None:
        if not self.engine.fetch_all(self.build_query().build_select(["1"], "LIMIT 1")):
            cause = f"No row of {self.name} meets --where {self.where}." if self.where else f"{self.name} has no rows."
            raise RegsqlError(f"{cause} Check the table, and the step that fills it.")

    @cached_property
    def row_numbers(self) -> dict[str, str]:
        return read_row_number_columns(self.engine, self.table)

    def get_load_id(self, key: Sequence[str]) -> str | None:
        return next((load for name, load in self.row_numbers.items() if resolve_name(name, key)), None)

    def find_default_key(self) -> tuple[str, ...]:
        primary_key = self.engine.tables.read_primary_key(self.table)
        if self.has_key(primary_key):  # A role may have been granted only other columns.
            return tuple(primary_key)
        if row_number := next(filter(None, map(self.find_column, self.row_numbers)), None):
            return (row_number.name,)
        named_id = self.find_column("id")
        return (named_id.name,) if named_id and self._is_plausible_key(named_id) else ()

    def is_declared_key(self, key: Sequence[str]) -> bool:
        """Returns whether `key` is the primary key, or the row-number column of `load`."""
        return set(key) == set(self.engine.tables.read_primary_key(self.table)) or self.get_load_id(key) is not None

    def _is_plausible_key(self, column: Column) -> bool:
        """Returns False if the numeric `column` has a non-integer or fewer than `_MIN_DISTINCT_KEYS` distinct values.

        This excludes a measurement named ID, such as an inner diameter. Small samples skip the distinct-count check.
        """
        if column.kind not in (LogicalType.INTEGER, LogicalType.NUMBER):
            return True
        value = self.get_column_sql(column.name)
        non_null_rows = self.build_query()
        non_null_rows.add_filter(f"{value} IS NOT NULL")
        first = self.engine.fetch_all(
            non_null_rows.build_select([self.read_as(column.name, FeatureType.NUMBER), value], f"LIMIT {PREVIEW_ROWS}")
        )
        if any(number % 1 for number, _ in first):
            return False
        if len(first) < _MIN_ROWS_PER_VALUE * _MIN_DISTINCT_KEYS or len(set(first)) >= _MIN_DISTINCT_KEYS:
            return True
        return (
            len(self.engine.fetch_all(non_null_rows.build_select([f"DISTINCT {value}"], f"LIMIT {_MIN_DISTINCT_KEYS}")))
            == _MIN_DISTINCT_KEYS
        )

    def resolve_selection[S: RowSelection](self, selection: S) -> S:
        """Returns `selection` with canonical column names, and with the default key if `selection.key` is empty."""
        time = self.get_column(selection.time_column) if selection.time_column else None
        if time and inputs.infer_feature_type(time.kind) not in (FeatureType.TIME, FeatureType.NUMBER):
            raise RegsqlError(f'--time needs a date, a timestamp or a number, but "{time.name}" is {time.type}.')
        return replace(
            selection,
            table=self.name,
            key=tuple(self.get_column(name).name for name in selection.key) or self.find_default_key(),
            time=time.name if time else selection.time,
            segment=selection.segment and self.get_column(selection.segment).name,
        )

    def has_key(self, key: Sequence[str]) -> bool:
        return bool(key) and all(map(self.find_column, key))

    def is_integer_key(self, key: Sequence[str]) -> bool:
        return len(key) == 1 and self.get_column(key[0]).kind is LogicalType.INTEGER

    def get_key_column(self, key: Sequence[str]) -> str:
        """Returns the internal column that stores `key`: row_id or row_key."""
        return "row_id" if self.is_integer_key(key) else "row_key"

    def build_key_sql(self, key: Sequence[str]) -> str:
        r"""Returns SQL for `key` as BIGINT or text.

        The parts of a composite key are joined by |. Within a part, | and \ are escaped with \, and NULL is \N.
        """
        if self.is_integer_key(key):
            return self.dialect.cast_to(self.get_column_sql(key[0]), LogicalType.INTEGER)
        parts = [self.read_as(name, FeatureType.TEXT) for name in key]
        if len(parts) == 1:
            return parts[0]
        return " || '|' || ".join(rf"COALESCE(REPLACE(REPLACE({p}, '\', '\\'), '|', '\|'), '\N')" for p in parts)

    def is_unique(self, key: Sequence[str]) -> bool:
        tables = self.engine.tables
        if set(key) == set(tables.read_primary_key(self.table)) and tables.is_primary_key_enforced(self.table):
            return True
        return self.fetch_bool_cached(self.build_query().build_select([build_is_unique_sql(self.build_key_sql(key))]))

    def has_fewer_rows(self, limit: int) -> bool:
        """Returns whether there are fewer than `limit` rows. It reads at most `limit` rows, or a cached count."""
        query = self.build_query()
        if counted := self._aggregate_cache.get(query.source, {}).get(COUNT_ROWS):
            return bool(counted < limit)
        first_rows = query.build_select(["1 AS one"], f"LIMIT {limit}")
        return self.fetch_bool_cached(f"SELECT COUNT(*) < {limit} FROM ({first_rows}) AS first_rows")

    def compute_aggregates[K: Hashable](self, aggregates: Mapping[K, str]) -> dict[K, Any]:
        """Returns the value of each of `aggregates` over these rows. Results are cached by their SQL."""
        query = self.build_query()
        cached = self._aggregate_cache.setdefault(query.source, {})
        cached |= compute_aggregates(self.engine, query, {sql: sql for sql in aggregates.values() if sql not in cached})
        return {name: cached[sql] for name, sql in aggregates.items()}

    def fetch_bool_cached(self, sql: str) -> bool:
        return bool(self.fetch_row_cached(sql)[0])

    def fetch_row_cached(self, sql: str) -> tuple[Any, ...]:
        """Returns the single row of `sql`, which is executed at most once."""
        if sql not in self._row_cache:
            [self._row_cache[sql]] = self.engine.fetch_all(sql)
        return self._row_cache[sql]

    def build_label_columns(self, selection: RowSelection, time_window: DateRange | None = None) -> dict[str, str]:
        """Returns the SQL of each of row_id, row_key, segment and period that `selection` defines, by column name."""
        labels = {}
        if selection.key:
            labels[self.get_key_column(selection.key)] = self.build_key_sql(selection.key)
        if selection.segment:
            labels["segment"] = self.read_as(selection.segment, FeatureType.TEXT)
        if (time := selection.time_column) and inputs.infer_feature_type(
            self.get_column(time).kind
        ) is FeatureType.TIME:
            labels["period"] = self.dialect.truncate_to_month(
                mask_sentinel_dates(self.dialect, self.read_as(time, FeatureType.TIME), time_window)
            )
        return labels

    def build_identity_sql(self, names: Sequence[str]) -> str:
        """Returns SQL for a BIGINT that identifies the values of the columns `names`."""
        columns = [column for name in names if (column := self.find_column(name))]
        if self.is_integer_key([column.name for column in columns]):
            return f"COALESCE({self.build_key_sql([columns[0].name])}, 0)"
        uses = [FeatureType.NUMBER if column.kind is LogicalType.NUMBER else FeatureType.TEXT for column in columns]
        native = (LogicalType.INTEGER, LogicalType.DATE, LogicalType.TIMESTAMP)
        return self.dialect.build_hash(
            [
                self.get_column_sql(c.name) if c.kind in native else self.read_as(c.name, use)
                for c, use in zip(columns, uses, strict=True)
            ]
        )

    def build_split_identity_sql(self, split: Split) -> str:
        identity = self.build_identity_sql(split.hash_columns)
        if split.exact_large_keys and (is_long := self._build_long_number_sql(split.hash_columns)):
            texts = [self.read_as(name, FeatureType.TEXT) for name in split.hash_columns]
            identity = f"CASE WHEN {is_long} THEN {self.dialect.build_hash(texts)} ELSE {identity} END"
        if not (split.null_key_fallback_columns and self.find_column(split.hash_columns[0])):
            return identity
        key = self.get_column_sql(split.hash_columns[0])
        fallback = self.build_identity_sql(split.null_key_fallback_columns)
        return f"CASE WHEN {key} IS NULL THEN {fallback} ELSE {identity} END"

    def _build_long_number_sql(self, names: Sequence[str]) -> str:
        """Returns a condition that a column in `names` exceeds double precision, or "" if no column type allows it."""
        columns = [self.find_column(name) for name in names]
        if not all(columns):
            return ""
        exact = [c for c in columns if c and c.kind is LogicalType.NUMBER and not _FLOATING.match(c.type)]
        return " OR ".join(f"ABS({self.read_as(column.name, FeatureType.NUMBER)}) >= 1e15" for column in exact)

    def build_time_order_sql(self, time: str | None, window: DateRange | None = None) -> str:
        """Returns SQL for a double that increases with the column `time`. It is NULL outside `window`."""
        if time is None:
            return self.dialect.cast_to("NULL", LogicalType.NUMBER)
        if inputs.infer_feature_type(self.get_column(time).kind) is FeatureType.TIME:
            return self.dialect.extract_epoch(
                mask_sentinel_dates(self.dialect, self.read_as(time, FeatureType.TIME), window)
            )
        return self.dialect.nullify_non_finite(self.read_as(time, FeatureType.NUMBER))

    def build_split_expressions(self, split: Split) -> SplitExpressions:
        """Returns the SQL of the split hash, the time order, and the --test-where flag."""
        split_hash = build_split_hash_sql(self.build_split_identity_sql(split), f"split {split.seed}")
        return SplitExpressions(
            split_hash,
            self.build_time_order_sql(split.time, split.valid_date_range),
            self._holdout_alias if split.test_where else "FALSE",
        )

    def build_is_test_sql(self, split: Split) -> str:
        return split.strategy.build_is_test_sql(self.dialect, self.build_split_expressions(split))

    def build_is_later_sql(self, split: Split) -> str:
        """Returns a condition that a row is later than every row that was labelled when `split` was created."""
        if split.max_time is None:
            return "FALSE"
        time_order = self.build_time_order_sql(split.time, split.valid_date_range)
        return f"{time_order} > {self.dialect.format_double(split.max_time)}"


def open_source(
    engine: Engine,
    table: Table,
    where: str | None = None,
    options: BaseFitOptions | None = None,
    *,
    with_split: bool = False,
    prefix: str = "",
) -> Source:
    """Opens the rows of `table` that match `where`, with the derived columns and class labels of `options`.

    `with_split` adds the --test-where column. `prefix` prevents alias collisions between two sources on one table.
    """
    if options is None:
        return Source(engine, table, where, prefix=prefix)
    source = Source(engine, table, where, options.derive, options.test_where if with_split else None, prefix)
    if isinstance(options, FitOptions):
        source.set_class_labels(options.target, options.outcomes)
    return source


def open_training_source(engine: Engine, table: Table, options: BaseFitOptions) -> Source:
    return open_source(engine, table, options.where, options, with_split=True)
