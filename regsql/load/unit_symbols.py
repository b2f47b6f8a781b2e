"""Record stripped currency and percent symbols in the table comment, and check appended rows against them."""

import json
import re
from contextlib import suppress

from regsql.engines import Engine, LogicalType, Table
from regsql.errors import DatabaseError, RegsqlError
from regsql.load.context import LoadContext, ParsedSource

_UNITS_COMMENT = re.compile(r'\s*Units: (\{".*"\})')


def record_units(engine: Engine, table: Table, parsed: ParsedSource) -> None:
    units = {field.name: field.unit for field in parsed.fields if field.unit}
    old = engine.tables.read_comment(table) or ""
    if old != (new := _UNITS_COMMENT.sub("", old) + (f"\nUnits: {json.dumps(units)}" if units else "")):
        with (
            suppress(DatabaseError),
            engine.begin_transaction(),
        ):  # Only the owner may comment; other roles can still load.
            engine.storage.set_comment(table, new.lstrip() or None)


def check_units(engine: Engine, table: Table, context: LoadContext, parsed: ParsedSource) -> None:
    """Raise `RegsqlError` if appending `parsed` to `table` would mix units in a column.

    A conflict is two different unit symbols, or percentages and unitless values with a mean magnitude in (0, 1].
    """
    match = _UNITS_COMMENT.search(engine.tables.read_comment(table) or "")
    units = json.loads(match[1]) if match else {}
    for field in parsed.fields:
        old, cell, unitless_magnitude = units.get(field.name), field.example, None
        if field.unit == old or field.kind not in (LogicalType.INTEGER, LogicalType.NUMBER):
            continue
        if (old, field.unit) == (None, "%"):
            column = engine.dialect.quote_name(field.name)
            unitless_magnitude = engine.fetch_scalar(
                f"SELECT AVG(ABS({column})) FROM {engine.dialect.quote_table(table)}"
            )
        elif (old, field.unit) == ("%", None):
            query = f"SELECT avg(abs({field.sql})), max({field.sql}) FROM {parsed.from_clause}"
            [(unitless_magnitude, cell)] = context.connection.sql(query).fetchall()
        conflict = f'Column "{field.name}" was loaded with {old or "no sign"}, but {context.source_name} has "{cell}".'
        if (old and field.unit) or (unitless_magnitude and unitless_magnitude <= 1):
            raise RegsqlError(f"{conflict} Convert the file's values, and write them with {old or 'no sign'}.")
        if field.unit:
            context.notices.append(f"{conflict} Its sign is dropped.")
