"""The training relation: the source table or an in-memory sample of it. The same SQL queries both."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from regsql.engines import Dialect, Engine, Query
from regsql.engines.duckdb import InMemoryDuckDB
from regsql.models.inputs import FeatureType
from regsql.models.split import FOLD_COUNT, Split, SplitExpressions


@dataclass(frozen=True)
class RowFilter:
    """The conditions that a training row must satisfy under --missing drop and --outliers drop."""

    required: Mapping[str, FeatureType] = field(default_factory=dict)  # inputs that must not be missing
    bounds: Mapping[str, tuple[float, float]] = field(default_factory=dict)  # a non-missing value must be in range


@dataclass(frozen=True)
class TrainingRelation:
    engine: Engine
    from_clause: str
    expressions: dict[str, str]  # column name -> SQL, for the inputs, target, weight and group
    target: str
    weight: str | None
    group: str | None
    split: Split
    split_expressions: SplitExpressions
    non_null_columns: frozenset[str] = frozenset()  # columns known to have no missing value
    row_filter: RowFilter = field(default_factory=RowFilter)
    exposure: str | None = None
    panel: Mapping[str, str] = field(default_factory=dict)  # column name -> SQL, for --absorb and --cluster

    @property
    def dialect(self) -> Dialect:
        return self.engine.dialect

    @property
    def may_drop_rows(self) -> bool:
        """Whether a labelled row can be excluded from both the training set and the test set."""
        may_have_missing = not self.non_null_columns.issuperset([*self.row_filter.required, *self.panel])
        return bool(self.weight or self.exposure or may_have_missing or self.row_filter.bounds)

    def create_query(self) -> Query:
        return Query(self.dialect, self.from_clause)

    def get_column_sql(self, name: str) -> str:
        return self.expressions[name]

    def build_is_present_sql(self, name: str) -> str:
        return "TRUE" if name in self.non_null_columns else self.dialect.is_finite(self.expressions[name])

    def build_filled_sql(self, name: str) -> str:
        """Return SQL for the numeric column `name` with 1 for a missing value. Callers exclude such rows later."""
        sql = self.expressions[name]
        return (
            sql
            if name in self.non_null_columns
            else f"CASE WHEN {self.build_is_present_sql(name)} THEN {sql} ELSE 1 END"
        )

    def build_is_test_sql(self) -> str:
        return self.split.strategy.build_is_test_sql(self.dialect, self.split_expressions)

    def build_fold_sql(self, query: Query) -> str:
        """Return SQL for a row's fold index, which is `FOLD_COUNT` for a row outside the training set."""
        strategy, row = self.split.strategy, self.split_expressions
        if not strategy.has_temporal_folds:
            [split_hash] = query.add_columns([row.split_hash])
            row = row._replace(split_hash=split_hash)
        is_test = strategy.build_is_test_sql(self.dialect, row)
        is_training = " AND ".join([f"NOT ({is_test})", *self._build_training_conditions()])
        return f"CASE WHEN {is_training} THEN {strategy.build_fold_sql(self.dialect, row)} ELSE {FOLD_COUNT} END"

    def _build_training_conditions(self) -> list[str]:
        dialect, conditions = self.dialect, [self.build_is_present_sql(self.target)]
        for name in filter(None, (self.weight, self.exposure)):
            conditions += [self.build_is_present_sql(name), f"{self.expressions[name]} > 0"]
        for name, feature_type in self.row_filter.required.items():
            conditions.append(
                self.build_is_present_sql(name)
                if feature_type is FeatureType.NUMBER
                else f"{self.expressions[name]} IS NOT NULL"
            )
        conditions += [f"{sql} IS NOT NULL" for name, sql in self.panel.items() if name not in self.non_null_columns]
        for name, (low, high) in self.row_filter.bounds.items():
            finite_value = dialect.nullify_non_finite(self.expressions[name])
            in_bounds = f"{finite_value} BETWEEN {dialect.format_double(low)} AND {dialect.format_double(high)}"
            conditions.append(f"COALESCE({in_bounds}, TRUE)")
        return conditions

    def count_rows(self) -> int:
        return int(self.engine.fetch_scalar(self.create_query().build_select(["COUNT(*)"])))

    def copy_to(self, memory_db: InMemoryDuckDB, name: str, condition: str, limit: int) -> TrainingRelation:
        """Copy up to `limit` labelled rows that satisfy `condition` to the table `name` in `memory_db`."""
        fields = SplitExpressions("split_draw", "split_order", "split_held")
        values = {column: f"value_{i}" for i, column in enumerate(self.expressions)}
        columns = dict(zip(fields, self.split_expressions, strict=True))
        columns |= {values[column]: sql for column, sql in self.expressions.items()}
        panel = {column: f"panel_{i}" for i, column in enumerate(self.panel)}
        columns |= {panel[column]: sql for column, sql in self.panel.items()}
        order = "" if condition == "TRUE" else "ORDER BY 1"  # DuckDB runs LIMIT without ORDER BY on one thread
        select = self.create_query().build_select(
            columns, f"WHERE {self.build_is_present_sql(self.target)} AND {condition} {order} LIMIT {limit}"
        )
        memory_db.create_temp_table(name, self.engine.fetch_arrow(select))
        return replace(
            self, engine=memory_db, from_clause=name, expressions=values, split_expressions=fields, panel=panel
        )
