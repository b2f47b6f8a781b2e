"""Keeps a protected model's constants out of the system catalogs, which every role can read.

The SQL of a function or view has only subscripts. The values are in one row of `scoring_parameters`, which only the
owner of regsql's tables can read.
"""

import json
from collections.abc import Sequence
from datetime import date

from regsql.engines.connection import Engine, compute_short_hash
from regsql.engines.dialect import LogicalType
from regsql.engines.postgresql.dialect import PostgreSQLDialect

PARAMETER_TABLE = "scoring_parameters"
# Maps each constant column of PARAMETER_TABLE to its alias in generated SQL and its type.
PARAMETER_COLUMNS = {
    "numbers": ("_numbers_", "float8[]"),
    "texts": ("_texts_", "text[]"),
    "levels": ("_levels_", "jsonb"),
}
RAISE_MISSING_PARAMETERS = (
    "RAISE serialization_failure USING MESSAGE = 'The parameters of this regsql model are not visible to this "
    "transaction.', HINT = 'If the model was just replaced, retry. Otherwise run regsql predict again.';"
)


class ParameterizedDialect(PostgreSQLDialect):
    """A dialect that collects constants, and replaces each with a reference to `_numbers_`, `_texts_` or `_levels_`."""

    is_parameterized = True

    def __init__(self) -> None:
        super().__init__()
        self._numbers: list[str] = []
        self._offsets: dict[tuple[str, ...], int] = {}
        self._texts: dict[str, int] = {}
        self._level_lists: dict[tuple[str, ...], int] = {}

    def format_double(self, value: float) -> str:
        return f"_numbers_[{self._add_numbers([value])}]"

    def build_array_lookup(self, index: str, values: Sequence[float]) -> str:
        return f"_numbers_[{index} + {self._add_numbers(values)}]"

    def quote_text(self, value: str) -> str:
        return f"_texts_[{self._texts.setdefault(value, len(self._texts) + 1)}]"

    def format_literal(self, value: object) -> str:
        if isinstance(value, date):
            return self.cast_to(self.quote_text(value.isoformat()), LogicalType.TIMESTAMP)
        if isinstance(value, int) and not isinstance(value, bool):
            return self.format_double(value)
        return super().format_literal(value)

    def build_index_lookup(self, sql: str, keys: Sequence[str]) -> str:
        # All level lists share one flat JSON object, since extracting a nested object would copy it for each row.
        prefix = self._level_lists.setdefault(tuple(keys), len(self._level_lists))
        return f"COALESCE(CAST(_levels_ ->> ('{prefix}:' || {sql}) AS INTEGER), 0)"

    def _add_numbers(self, values: Sequence[float]) -> int:
        """Adds `values` to `_numbers_` unless already present, and returns the 1-based subscript of the first."""
        numbers = tuple(repr(float(value)) for value in values)
        if numbers not in self._offsets:
            self._offsets[numbers] = len(self._numbers) + 1
            self._numbers += numbers
        return self._offsets[numbers]

    def save_parameters(self, engine: Engine, object_id: str, sql: str) -> dict[str, str]:
        """Stores the constants of `sql` under `object_id`, and returns a subquery for each of PARAMETER_COLUMNS.

        A transaction with an older snapshot sees the new SQL but the old row. That row is valid only for identical
        SQL, so the subqueries return NULL if `sql_hash` differs.
        """
        text, table = engine.dialect.quote_text, engine.qualify_internal(PARAMETER_TABLE)
        levels = {
            f"{prefix}:{key}": str(position)
            for keys, prefix in self._level_lists.items()
            for position, key in enumerate(keys, 1)
        }
        key = f"{text(object_id)}, {text(compute_short_hash(sql))}"
        delete_parameters(engine, object_id)
        engine.execute(
            f"INSERT INTO {table} (object_id, sql_hash, numbers, texts, levels) "
            f"VALUES ({key}, '{{{','.join(self._numbers)}}}', ARRAY[{', '.join(map(text, self._texts))}]::text[], "
            f"{text(json.dumps(levels, ensure_ascii=False))})"
        )
        row = f"FROM {table} AS p WHERE (p.object_id, p.sql_hash) = ({key})"
        # Appending an empty value detoasts the column once, and not at each subscript.
        return {
            name: f"(SELECT p.{column} || '{{}}'::{sql_type} {row})"
            for column, (name, sql_type) in PARAMETER_COLUMNS.items()
        }


def has_parameters(engine: Engine, object_id: str) -> bool:
    return bool(engine.fetch_all(f"SELECT 1 {_filter_parameters(engine, object_id)}"))


def delete_parameters(engine: Engine, object_id: str) -> None:
    engine.execute(f"DELETE {_filter_parameters(engine, object_id)}")


def _filter_parameters(engine: Engine, object_id: str) -> str:
    return f"FROM {engine.qualify_internal(PARAMETER_TABLE)} WHERE object_id = {engine.dialect.quote_text(object_id)}"
