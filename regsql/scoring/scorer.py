"""Builds the scoring SQL of a version."""

from collections.abc import Collection, Sequence
from copy import copy

from regsql.catalog.records import build_model_filter
from regsql.catalog.versions import Version
from regsql.engines import Engine, LogicalType, Query
from regsql.errors import RegsqlError, format_names
from regsql.models.bounds import PREDICTION_COLUMNS, QuantileRequest, build_interval_sql, format_quantile_name
from regsql.models.inputs import FeatureType, InputReader
from regsql.models.linear import build_group_name_sql
from regsql.scoring.base import ScoredRelation, Scorer
from regsql.scoring.input_profile import InputProfile
from regsql.source.table import Columns, Source


def list_result_columns(quantiles: Sequence[float] = ()) -> list[str]:
    return [*PREDICTION_COLUMNS, *map(format_quantile_name, quantiles)]


def get_passthrough_name(name: str, quantiles: Sequence[float] = ()) -> str:
    """Returns the output name of the source column `name`, prefixed if it collides with a result column."""
    return f"source_{name}" if name.lower() in list_result_columns(quantiles) else name


def build_is_inflated_sql(inflation: str) -> str:
    """Returns a condition that `inflation` is positive or NULL. NULL makes the bounds NULL."""
    return f"COALESCE({inflation}, 1) > 0"


def get_holdout_version(version: int) -> int:
    """Returns the hidden version number under which the holdout model's weights and effects are stored."""
    return -version


class SqlScorer(Scorer):
    """Scores rows in the database, by compiling the model to SQL expressions."""

    def __init__(self, engine: Engine, version: Version, *, holdout: bool = False) -> None:
        super().__init__(engine, version, holdout=holdout)
        self.artifact = version.require_artifact()
        self.model, self.options = self.artifact.model, self.artifact.options
        self._weights_number = version.number
        if holdout and self.artifact.holdout_model:
            self.model, self._weights_number = self.artifact.holdout_model, get_holdout_version(version.number)

    def for_split(self, split: str) -> SqlScorer:
        """Returns the scorer that produced the stored predictions of `split`."""
        return SqlScorer(self.engine, self.version, holdout=split in ("train", "test"))

    def check_columns(self, columns: Columns) -> None:
        """Raises RegsqlError if `columns` lacks a model input, or has one of an incompatible type."""
        needed = [*self.model.used_inputs, *filter(None, [self.options.by])]
        if absent := [name for name in needed if not columns.find_column(name)]:
            raise RegsqlError(
                f'The model "{self.version.model}" needs {format_names(absent)}, which {columns.name} lacks. '
                "Add the column, or score a view that supplies it."
            )
        for name in self.model.used_inputs:
            columns.read_as(name, self.model.inputs[name].feature_type)

    @property
    def numeric_inputs(self) -> list[str]:
        return [name for name in self.model.used_inputs if self.model.inputs[name].feature_type is FeatureType.NUMBER]

    def build_reader(self, columns: Columns, query: Query, *, standalone: bool = False) -> InputReader:
        """Returns a reader of inputs. It maps an absorbed input to its fixed effect, and may add a join to `query`."""
        absorbed = {effects.input: effects for effects in self.model.preprocessor.fixed_effects}

        def read_input(name: str) -> str:
            value = columns.read_as(name, self.model.inputs[name].feature_type)
            if name not in absorbed:
                return value
            if standalone:
                return query.add_columns([absorbed[name].build_sql(query.dialect, value)])[0]
            self.engine.disable_nested_loops()
            rows = f"{self._build_stored_rows_clause('level_rows')} AND feature = {query.dialect.quote_text(name)}"
            if name in self.artifact.integer_columns and columns.get_column(name).kind is LogicalType.INTEGER:
                return query.join_lookup("effect", rows, "level_id", columns.build_level_sql(name))
            return query.join_lookup("effect", rows, '"level"', value)

        return read_input

    def _build_stored_rows_clause(self, table: str) -> str:
        """Returns FROM and WHERE clauses for this version's rows in the internal table `table`."""
        engine = self.engine
        model_filter = build_model_filter(engine, self.version.model)
        return f"{engine.qualify_internal(table)} WHERE {model_filter} AND version = {self._weights_number}"

    def build_prediction_sql(
        self, columns: Columns, query: Query, *, standalone: bool = False, complete: Collection[str] = ()
    ) -> str:
        """Returns the SQL of the prediction. With `standalone`, it references no internal table."""
        read = self.build_reader(columns, query, standalone=standalone)
        return self.model.build_sql(query, read, self._join_group_weights(columns, query, standalone), complete)

    def build_prediction_from_reader(self, read: InputReader, columns: Columns, query: Query) -> str:
        """Returns the SQL of the prediction with inputs from `read`. The group is read from `columns`."""
        return self.model.build_sql(query, read, self._join_group_weights(columns, query, standalone=False))

    def build_result_columns(
        self,
        columns: Columns,
        query: Query,
        *,
        standalone: bool = False,
        quantiles: Sequence[float] = (),
    ) -> dict[str, str]:
        """Returns the SQL of the prediction, its bounds, its confidence and any quantiles, by their names."""
        prediction, inflation = self._build_prediction_and_inflation(columns, query, standalone, InputProfile())
        return build_interval_sql(
            query, prediction, self.model.bounds, inflation, QuantileRequest(quantiles, self.options.level)
        )

    def supports_source(self, source: Source) -> bool:
        return True

    def score(
        self, source: Source, rows: Query, profile: InputProfile, *, intervals: bool, quantiles: Sequence[float] = ()
    ) -> ScoredRelation:
        query = copy(rows)
        if not intervals:
            return ScoredRelation(
                query, {"predicted_value": self.build_prediction_sql(source, query, complete=profile.complete)}
            )
        prediction, inflation = self._build_prediction_and_inflation(source, query, False, profile)
        if inflation is not None:
            [inflation] = query.add_columns([inflation])
        results = build_interval_sql(
            query, prediction, self.model.bounds, inflation, QuantileRequest(quantiles, self.options.level)
        )
        return ScoredRelation(query, results, "FALSE" if inflation is None else build_is_inflated_sql(inflation))

    def _build_prediction_and_inflation(
        self, columns: Columns, query: Query, standalone: bool, profile: InputProfile
    ) -> tuple[str, str | None]:
        read = self.build_reader(columns, query, standalone=standalone)
        weights = self._join_group_weights(columns, query, standalone)
        prediction = self.model.build_sql(query, read, weights, profile.complete)
        return prediction, self.model.build_inflation_sql(
            query, read, self._build_group_sql(columns), weights, profile.in_distribution
        )

    def build_inflation_sql(self, columns: Columns, query: Query, in_distribution: Collection[str]) -> str | None:
        """Returns the SQL of a row's interval inflation, or None if it is 0 for every row."""
        if not self.model.inflation:
            return None
        weights = (
            None if self.options.by in in_distribution else self._join_group_weights(columns, query, standalone=False)
        )
        return self.model.build_inflation_sql(
            query, self.build_reader(columns, query), self._build_group_sql(columns), weights, in_distribution
        )

    def _build_group_sql(self, columns: Columns) -> str | None:
        return self.options.by and columns.read_as(self.options.by, FeatureType.TEXT)

    def _join_group_weights(self, columns: Columns, query: Query, standalone: bool) -> list[str]:
        group = self._build_group_sql(columns)
        return self.join_weights(query, group, standalone) if group else []

    def join_weights(self, query: Query, group: str, standalone: bool, only_group: str | None = None) -> list[str]:
        """Joins each row of `query` to the weights of its `group`, and returns their columns, if any.

        With `standalone`, the weights of every group, or of `only_group`, are inlined.
        """
        if standalone and query.dialect.is_parameterized:
            return self._look_up_weights(query, group)
        key, *columns = (query.generate_alias() for _ in range(self.model.group_weight_count + 1))
        select = (
            self._build_inline_weights_sql(query, key, columns, only_group)
            if standalone
            else self._build_stored_weights_sql(key, columns)
        )
        if select is None:
            return []
        query.left_join(select, {key: build_group_name_sql(query.dialect, group)})
        return columns

    def _look_up_weights(self, query: Query, group: str) -> list[str]:
        """Looks up group weights by position, since a VALUES list of subscripts would be reevaluated for each row."""
        dialect = query.dialect
        by_name = self.model.groups.to_dict() if self.model.groups else {}
        if not by_name:
            return []
        [position] = query.add_columns(
            [f"NULLIF({dialect.build_index_lookup(build_group_name_sql(dialect, group), list(by_name))}, 0)"]
        )
        return query.add_columns(
            dialect.build_array_lookup(position, [0.0, *weights]) for weights in zip(*by_name.values(), strict=True)
        )

    def _build_inline_weights_sql(
        self, query: Query, key: str, columns: Sequence[str], only_group: str | None
    ) -> str | None:
        dialect = query.dialect
        by_name = self.model.groups.to_dict() if self.model.groups else {}
        rows = [
            f"({', '.join([dialect.quote_text(name), *map(dialect.format_double, weights)])})"
            for name, weights in by_name.items()
            if only_group in (None, name)
        ]
        values = ",\n".join(rows)
        return f"SELECT * FROM (VALUES {values}) AS weights ({', '.join([key, *columns])})" if rows else None

    def _build_stored_weights_sql(self, key: str, columns: Sequence[str]) -> str:
        """Returns a SELECT of each group's stored weights as `columns`. A term without a coefficient has weight 0."""
        pivot = (
            f'COALESCE(MAX(CASE WHEN "position" = {position} THEN weight END), 0) AS {column}'
            for position, column in enumerate(columns)
        )
        return (
            f"SELECT segment AS {key}, {', '.join(pivot)} FROM {self._build_stored_rows_clause('coefficient_rows')} "
            "AND segment IS NOT NULL GROUP BY segment"
        )

    def build_select(
        self,
        columns: Columns,
        passthrough: Sequence[str],
        *,
        standalone: bool,
        quantiles: Sequence[float] = (),
    ) -> str:
        """Returns a SELECT of the `passthrough` columns, the prediction, its bounds and `quantiles`.

        With `standalone`, it allows filter pushdown, since it may become a view.
        """
        self.check_columns(columns)
        query, quote = columns.build_query(), columns.dialect.quote_name
        if standalone:
            query.enable_filter_pushdown()
        results = self.build_result_columns(columns, query, standalone=standalone, quantiles=quantiles)
        names = {quote(get_passthrough_name(name, quantiles)): columns.get_column_sql(name) for name in passthrough}
        return query.build_select(names | results)

    def check_quantiles(self, quantiles: Sequence[float]) -> None:
        """Raises RegsqlError if the calibration residuals cannot provide one of `quantiles`."""
        bounds, name = self.model.bounds, self.version.model
        if quantiles and self.model.target.is_binary:
            raise RegsqlError(
                f'"{name}" predicts the probability of the positive class, which has no quantiles. Omit --quantile.'
            )
        if quantiles and bounds and not bounds.calibration_scores:
            raise RegsqlError(f'"{name}" has no calibration residuals, so it has no quantiles. Fit it again.')
        for quantile in quantiles:
            if bounds is None or bounds.interpolate_score(quantile) is None:
                raise RegsqlError(
                    f'"{name}" has too few calibration residuals for --quantile {quantile:g}. '
                    "Use a value closer to 0.5, or fit on more rows."
                )
