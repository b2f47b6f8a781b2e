"""The `load` command: parse a source, infer its column types, and write it to a table atomically."""

import logging
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from regsql.catalog.outputs import delete_output_record, read_outputs
from regsql.catalog.row_numbers import read_row_number_columns, record_load
from regsql.catalog.schema import has_schema
from regsql.catalog.upgrade import upgrade_schema
from regsql.commands.examples import TABLE_COMMENT
from regsql.engines import Engine, LogicalType, Table
from regsql.engines.loading import LoadMode
from regsql.errors import RegsqlError, resolve_name
from regsql.formatting import format_count
from regsql.load.casts import cast_columns_for_replace, cast_for_append
from regsql.load.context import Field, LoadContext, ParsedSource
from regsql.load.options import LoadOptions
from regsql.load.source import describe_source, open_source
from regsql.load.unit_symbols import check_units, record_units
from regsql.materialize.ownership import is_replaced
from regsql.results import Result, Section

_MAX_DISPLAYED_LINES = 10
log = logging.getLogger("regsql")


@dataclass(frozen=True, repr=False, kw_only=True)
class LoadResult(Result):
    table: str
    rows: int
    columns: dict[str, str] = field(default_factory=dict)  # name -> integer, number, text, date, ...
    missing: dict[str, int] = field(default_factory=dict)
    encoding: str | None = None
    skipped_lines: Sequence[int] = ()


def load(engine: Engine, source: object, options: LoadOptions) -> LoadResult:
    table = engine.tables.resolve_name(options.table)
    schema_exists = has_schema(engine)
    mode = _resolve_load_mode(engine, table, options)
    output = next((output for output in read_outputs(engine) if output.table == table), None) if schema_exists else None
    if output and output.model and mode != "create" and not is_replaced(engine, output):
        output_name = engine.tables.format_name(table)
        source_name = engine.tables.format_name(output.source)
        raise RegsqlError(
            f'"{output_name}" is rewritten by each refresh of the model "{output.model}", which would '
            f'erase these rows. Load them into its source, "{source_name}", or another table.'
        )
    target_columns = engine.tables.list_columns(table) if mode == "append" else []
    context = LoadContext(
        engine.loader.parser, options, describe_source(source), target_columns, engine.tables.max_name_bytes
    )
    log.info("Reading %s", context.source_name)
    with open_source(context, source) as parsed:
        if engine.loader.max_rows is not None and parsed.row_count > engine.loader.max_rows:
            raise RegsqlError(
                f"{context.source_name} has {parsed.row_count:,} rows; "
                f"`load` writes at most {engine.loader.max_rows:,} to {engine.dialect.name}. "
                "Put the file where the database can read it, and make a table over it there."
            )
        parsed = _add_row_number(
            engine,
            table,
            context,
            parsed,
            read_row_number_columns(engine, table) if schema_exists and target_columns else {},
        )
        kept_types: dict[str, str] = {}
        if mode == "append":
            parsed = cast_for_append(context, parsed, engine.tables.format_name(table))
            check_units(engine, table, context, parsed)
        elif mode == "replace":
            parsed, kept_types = cast_columns_for_replace(context, parsed, engine.tables.list_columns(table))
        if not schema_exists:
            upgrade_schema(engine)
        log.info("Writing %s", format_count(parsed.row_count, "row"))
        with engine.begin_transaction():
            if engine.loader.load(table, parsed.build_select_sql(), mode, kept_types) != parsed.row_count:
                raise RegsqlError(
                    f"{context.source_name} changed while it was read. Load it again once it is complete."
                )
            if mode != "append":
                record_load(engine, table, options.row_number)
            if output and not output.model:
                delete_output_record(engine, table)  # The table is no longer managed by regsql.
            if mode == "replace" and engine.tables.read_comment(table) == TABLE_COMMENT:
                engine.storage.set_comment(table, None)
    if mode != "append":
        record_units(engine, table, parsed)
    return _build_result(engine.tables.format_name(table), mode, context, parsed)


def _resolve_load_mode(engine: Engine, table: Table, options: LoadOptions) -> LoadMode:
    name = engine.tables.format_name(table)
    if table.schema.casefold() == engine.schema.casefold():
        raise RegsqlError(
            f'The schema "{engine.schema}" is reserved for regsql. Load "{table.name}" into another schema.'
        )
    if not engine.tables.has_table(table):
        return "create"
    if engine.tables.is_view(table):
        raise RegsqlError(f'"{name}" is a view, and `load` writes only to tables. Choose another --table.')
    if not options.replace and not options.append:
        raise RegsqlError(f'The table "{name}" exists already. Give --replace or --append, or another --table.')
    return "replace" if options.replace else "append"


def _add_row_number(
    engine: Engine, table: Table, context: LoadContext, parsed: ParsedSource, row_number_columns: Collection[str]
) -> ParsedSource:
    """Prepend the row number column. On append, a column in `row_number_columns` continues from its maximum."""
    name, max_row_number = context.options.row_number, 0
    names = {field.name.casefold() for field in parsed.fields}
    if name and name.casefold() in names:
        raise RegsqlError(f'{context.source_name} has a column "{name}" already. Give --row-number another name.')
    if context.target_columns:
        integer_columns = [column.name for column in context.target_columns if column.kind is LogicalType.INTEGER]
        if name and not resolve_name(name, integer_columns):
            raise RegsqlError(
                f'"{engine.tables.format_name(table)}" has no integer column "{name}". Check --row-number.'
            )
        if not name:
            name = next(
                (column_name for column_name in row_number_columns if column_name.casefold() not in names), None
            )
        if name := name and resolve_name(name, integer_columns):
            max_row_number = int(
                engine.fetch_scalar(
                    f"SELECT MAX({engine.dialect.quote_name(name)}) FROM {engine.dialect.quote_table(table)}"
                )
                or 0
            )
    if not name:
        return parsed
    engine.tables.check_name(name)
    source = f"(SELECT *, {max_row_number} + row_number() OVER () AS _row_number FROM {parsed.from_clause})"
    return replace(
        parsed, from_clause=source, fields=[Field(name, LogicalType.INTEGER, "_row_number", 0), *parsed.fields]
    )


def _build_result(table_name: str, mode: LoadMode, context: LoadContext, parsed: ParsedSource) -> LoadResult:
    rows, fields = format_count(parsed.row_count, "row"), parsed.fields
    summary = {
        "create": f'Loaded {rows} into "{table_name}"',
        "replace": f'Replaced "{table_name}" with {rows}',
        "append": f'Appended {rows} to "{table_name}"',
    }[mode]
    format_description = f" ({', '.join(context.format_notes)})" if context.format_notes else ""
    column_count = 4 if any(field.format_note for field in fields) else 3
    sections = [
        Section(
            f"{summary} from {context.source_name}{format_description}.",
            ("column", "type", "missing", "read as")[:column_count],
            [(field.name, str(field.kind), field.missing_count, field.format_note)[:column_count] for field in fields],
        )
    ]
    if context.skipped_lines:
        lines = list(context.skipped_lines.items())
        displayed_lines = (
            lines
            if len(lines) <= _MAX_DISPLAYED_LINES
            else lines[: _MAX_DISPLAYED_LINES // 2] + lines[-_MAX_DISPLAYED_LINES // 2 :]
        )
        sections.append(
            Section(f"Skipped {format_count(len(lines), 'line')} outside the table.", ("line", "text"), displayed_lines)
        )
    if context.empty_row_count:
        sections.append(Section(f"Skipped {format_count(context.empty_row_count, 'empty row')}."))
    return LoadResult(
        sections=sections,
        notices=list(dict.fromkeys(context.notices)),
        table=table_name,
        rows=parsed.row_count,
        columns={field.name: str(field.kind) for field in fields},
        missing={field.name: field.missing_count for field in fields},
        encoding=context.encoding,
        skipped_lines=list(context.skipped_lines),
    )
