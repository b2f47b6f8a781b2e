"""The `load` command."""

from typing import Annotated

import typer

from regsql.cli.common import Db, Schema, Wait, declare_option, get_explicit_options, open_database
from regsql.cli.output import print_result

_PARSING_PANEL = "Parsing"


def load(
    context: typer.Context,
    file: Annotated[str, typer.Argument(help="A file, or - for standard input.", show_default=False)],
    table: Annotated[str, declare_option("The destination table.", "T")],
    replace: Annotated[bool, declare_option("Replace an existing table.", name="--replace")] = False,
    append: Annotated[bool, declare_option("Append to an existing table.", name="--append")] = False,
    row_number: Annotated[str | None, declare_option("Add a row number column as the key.", "COL")] = None,
    sheet: Annotated[
        str | None, declare_option("The worksheet. Default: the first that contains a table.", "NAME", _PARSING_PANEL)
    ] = None,
    encoding: Annotated[
        str | None, declare_option("The text encoding, such as cp1250.", "NAME", _PARSING_PANEL)
    ] = None,
    separator: Annotated[
        str | None, declare_option("The field delimiter: a character, or tab.", "CHAR", _PARSING_PANEL)
    ] = None,
    header_line: Annotated[
        int | None, declare_option("The line number of the header; 0 for no header.", "N", _PARSING_PANEL)
    ] = None,
    decimal: Annotated[
        str | None, declare_option("The decimal separator in numbers such as 1,234.", ".|,", _PARSING_PANEL)
    ] = None,
    dates: Annotated[
        str | None, declare_option("The field order in dates such as 01/02/24.", "dmy|mdy|ymd", _PARSING_PANEL)
    ] = None,
    text: Annotated[str | None, declare_option("Columns to load as text.", "COLS", _PARSING_PANEL)] = None,
    null: Annotated[
        str | None, declare_option("Additional missing value markers, such as n.d.,-999", "MARKS", _PARSING_PANEL)
    ] = None,
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Load a CSV, Excel, OpenDocument, Parquet or JSON Lines file into a table.

    Example: regsql load houses.csv --table houses
    """
    with open_database(context) as database:
        result = database.load(file, **get_explicit_options(context, "file"))
    print_result(result)
