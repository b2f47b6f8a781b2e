"""The state of a load, and the description of a parsed source."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from duckdb import DuckDBPyConnection

from regsql.engines import Column, LogicalType
from regsql.engines.duckdb import DuckDBDialect
from regsql.load.options import LoadOptions

DIALECT = DuckDBDialect()


@dataclass
class LoadContext:
    """The mutable state of one load, including the notices to report."""

    connection: DuckDBPyConnection
    options: LoadOptions
    source_name: str  # the name used in messages
    target_columns: Sequence[Column] = ()  # the columns of the existing table, with --append
    max_name_bytes: int | None = None
    encoding: str | None = None
    separator: str | None = None  # None for JSON, and a tab for a workbook
    # Indexes of columns stored as numbers. They are excluded from the detection of the decimal separator.
    native_numeric_columns: Collection[int] = ()
    format_notes: list[str] = field(default_factory=list)
    skipped_lines: dict[int, str] = field(default_factory=dict)  # by line number
    empty_row_count: int = 0
    short_row_count: int = 0
    first_short_line: int = 0
    notices: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Field:
    """A column of the table to write."""

    name: str
    kind: LogicalType
    sql: str
    missing_count: int
    format_note: str = ""
    digits_sql: str | None = None  # SQL for the exact text of a number, before rounding to a double
    unit: str | None = None  # the currency or percent symbol stripped from the values
    example: str = ""  # a cell that contains `unit`
    text_reason: str = ""  # the reason that a column with numeric or date cells is loaded as text


@dataclass(frozen=True)
class ParsedSource:
    from_clause: str  # shared by the SQL of all fields
    fields: Sequence[Field]
    row_count: int

    def build_select_sql(self) -> str:
        select_list = ", ".join(f"{f.sql} AS {DIALECT.quote_name(f.name)}" for f in self.fields)
        return f"SELECT {select_list} FROM {self.from_clause}"
