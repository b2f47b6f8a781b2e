"""Read sources that have named columns: JSON Lines, Parquet and data frames."""

import re
from contextlib import ExitStack, suppress
from pathlib import Path
from types import SimpleNamespace

import pyarrow as pa

from regsql.engines import LogicalType
from regsql.engines.duckdb import describe_query
from regsql.errors import RegsqlError
from regsql.load.column_names import make_column_names, resolve_text_columns
from regsql.load.context import DIALECT, Field, LoadContext, ParsedSource
from regsql.load.type_inference import infer_column_types

_TEXT_ONLY_OPTIONS = ["sheet", "encoding", "separator", "header_line", "decimal", "dates", "null"]
# Without a cast, these types would be sent to a server as doubles and lose precision.
_EXACT_DECIMAL_TYPES = {"UBIGINT": "DECIMAL(20,0)", "HUGEINT": "DECIMAL(38,0)", "UHUGEINT": "DECIMAL(38,0)"}
_PANDAS_INDEX = re.compile(r"__index_level_\d+__")


def read_json(context: LoadContext, path: Path) -> ParsedSource:
    """Parse the JSON file `path`. Values are read as text, since JSON has no date type and numbers are often quoted."""
    context.options.reject_options(["sheet", "separator", "header_line"], "JSON")
    context.format_notes.append("JSON")
    objects = f"read_json_objects({DIALECT.quote_text(str(path))}, format = 'auto', compression = 'uncompressed')"
    key_lists = context.connection.sql(
        f"SELECT keys FROM (SELECT CASE json_type(json) WHEN 'OBJECT' THEN json_keys(json) END AS keys, "
        f"row_number() OVER () AS n FROM {objects}) GROUP BY keys ORDER BY min(n)"
    ).fetchall()
    keys = list(dict.fromkeys(key for (key_list,) in key_lists for key in key_list or ()))
    if not keys or (None,) in key_lists:
        raise RegsqlError(
            f'Each line of {context.source_name} must be an object, such as {{"x": 1}}. Check the export.'
        )
    pointers = ", ".join(DIALECT.quote_text("/" + key.replace("~", "~0").replace("/", "~1")) for key in keys)
    cells = ", ".join(f"cells[{i + 1}] AS c{i}" for i in range(len(keys)))
    source = f"(SELECT {cells} FROM (SELECT json_extract_string(json, [{pointers}]) AS cells FROM {objects}))"
    context.native_numeric_columns = range(len(keys))
    return infer_column_types(context, source, keys)


def read_parquet(context: LoadContext, path: Path) -> ParsedSource:
    context.options.reject_options(_TEXT_ONLY_OPTIONS, "Parquet, whose columns have types")
    import pyarrow.parquet

    context.format_notes.append("Parquet")
    with suppress(pa.ArrowException):  # DuckDB reports the error for an invalid file
        _reject_pandas_types(pyarrow.parquet.read_schema(path))
    source = f"read_parquet({DIALECT.quote_text(str(path))}, hive_partitioning = false)"
    return _read_typed_source(context, source, context.connection.sql(f"FROM {source}").columns)


def read_data_frame(context: LoadContext, frame: object, cleanup: ExitStack) -> ParsedSource:
    context.options.reject_options(_TEXT_ONLY_OPTIONS, "a data frame, whose columns have types")
    if not hasattr(frame, "__arrow_c_stream__"):
        raise RegsqlError(f"Cannot load a {type(frame).__name__}. Give a path, or an Arrow, pandas or Polars table.")
    try:
        table = pa.RecordBatchReader.from_stream(frame).read_all()
    except (pa.ArrowException, ValueError, TypeError, OverflowError) as error:
        reason = "; ".join(map(str, error.args))
        raise RegsqlError(f"Cannot read the data frame: {reason}. Give each column one name and one type.") from None
    if not table.num_columns:
        raise RegsqlError("The data frame has no columns.")
    _reject_pandas_types(table.schema)
    renamed = table.rename_columns([f"c{i}" for i in range(table.num_columns)])
    # If it received the Arrow table directly, DuckDB would import pandas.
    context.connection.register("_frame", SimpleNamespace(__arrow_c_stream__=renamed.__arrow_c_stream__))
    cleanup.callback(context.connection.unregister, "_frame")
    return _read_typed_source(context, "_frame", table.column_names)


def _reject_pandas_types(schema: pa.Schema) -> None:
    """Raise `RegsqlError` if `schema` has a pandas period or interval type.

    A period would load as an integer, and DuckDB does not support pandas intervals.
    """
    for field in schema:
        if kind := re.search(r"pandas\.(period|interval)", f"{field.type} {field.metadata}"):
            raise RegsqlError(f'Column "{field.name}" holds pandas {kind[1]}s, which SQL lacks. Use .astype(str).')


def _read_typed_source(context: LoadContext, from_clause: str, header: list[str]) -> ParsedSource:
    """Describe the columns of `from_clause`, named by `header`, keeping their declared types."""
    names = make_column_names(context, header)
    as_text = resolve_text_columns(context, names)
    columns = describe_query(context.connection, f"FROM {from_clause}")
    counts = ", ".join(f"count({DIALECT.quote_name(column.name)})" for column in columns)
    [(row_count, *non_null_counts)] = context.connection.sql(f"SELECT count(*), {counts} FROM {from_clause}").fetchall()
    fields = []
    for name, column, non_null_count in zip(names, columns, non_null_counts, strict=True):
        sql, kind = DIALECT.quote_name(column.name), column.kind
        # An ENUM or NULL column type would reject new values on a later append.
        if name in as_text or column.type.strip('"').startswith(("ENUM", "NULL")):
            sql, kind = DIALECT.cast_to(sql, LogicalType.TEXT), LogicalType.TEXT
        elif column.type in _EXACT_DECIMAL_TYPES:
            sql = f"CAST({sql} AS {_EXACT_DECIMAL_TYPES[column.type]})"
        if not _PANDAS_INDEX.fullmatch(name):
            fields.append(Field(name, kind, sql, row_count - non_null_count))
        elif kind is not LogicalType.INTEGER:
            is_name_used = "index" in (other.name.lower() for other in fields)
            fields.append(Field(name if is_name_used else "index", kind, sql, row_count - non_null_count))
    return ParsedSource(from_clause, fields, row_count)
