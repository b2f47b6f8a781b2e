"""Checks that an output is still managed by regsql, and that it holds no user data.

The checks use the catalog record. They ignore the object's comment, which can be edited or copied.
"""

from regsql.catalog.outputs import OutputRecord
from regsql.engines import Engine
from regsql.engines.connection import compute_short_hash
from regsql.errors import RegsqlError, format_names
from regsql.scoring.scorer import get_passthrough_name, list_result_columns


def list_written_columns(output: OutputRecord) -> list[str]:
    """Returns the names of the columns that regsql writes to `output`."""
    return [
        *(get_passthrough_name(name, output.quantiles) for name in output.columns),
        *list_result_columns(output.quantiles),
    ]


def get_view_signature(engine: Engine) -> str:
    """Returns the alias that marks a managed view. All engines preserve it in view definitions and dumps."""
    return f"regsql_{compute_short_hash(engine.schema)}"


def is_replaced(engine: Engine, recorded: OutputRecord) -> bool:
    """Returns whether another object has replaced the output `recorded`."""
    tables = engine.tables
    if tables.is_view(recorded.table) != recorded.is_view:
        return True
    if recorded.is_view and recorded.signature is None:
        return False
    if recorded.is_view and recorded.signature:
        return recorded.signature not in tables.read_view_definition(recorded.table)
    names = [column.name for column in tables.list_columns(recorded.table)]
    if recorded.is_view:
        return names != list_written_columns(recorded)
    return "predicted_value" not in names


def check_no_user_data(engine: Engine, recorded: OutputRecord) -> None:
    """Raises RegsqlError if a cascading foreign key references `recorded`, or a user-added column has values."""
    label = engine.tables.format_name(recorded.table)
    if children := engine.tables.list_cascading_references(recorded.table):
        raise RegsqlError(
            f'Rewriting "{label}" would delete or change rows of {format_names(children)}, through a foreign key. '
            "Point that key at the source table instead."
        )
    if filled := _list_populated_user_columns(engine, recorded):
        raise RegsqlError(
            f'"{label}" has values in {format_names(filled)}, which regsql did not write and would delete. '
            "Move them to a table of your own, and drop the column."
        )


def _list_populated_user_columns(engine: Engine, recorded: OutputRecord) -> list[str]:
    managed_names = {name.casefold() for name in list_written_columns(recorded)}
    added = [
        column.name
        for column in engine.tables.list_columns(recorded.table)
        if column.name.casefold() not in managed_names
    ]
    if added:
        generated = engine.tables.list_generated_columns(recorded.table)
        added = [name for name in added if name not in generated]
    if not added:
        return []
    counts = ", ".join(f"COUNT({engine.dialect.quote_name(name)})" for name in added)
    [filled] = engine.fetch_all(f"SELECT {counts} FROM {engine.dialect.quote_table(recorded.table)}")
    return [name for name, values in zip(added, filled, strict=True) if values]
