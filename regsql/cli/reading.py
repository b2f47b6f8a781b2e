"""Read-only commands."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from regsql.cli.common import Db, Model, Schema, Wait, declare_option, get_explicit_options, open_database
from regsql.cli.output import DEFAULT_ROW_LIMIT, Format, print_result, print_rows
from regsql.errors import RegsqlError, UsageError

FormatOption = Annotated[Format, typer.Option("--format", help="The output format.")]
Limit = Annotated[
    int | None,
    typer.Option(min=0, metavar="N", help=f"The maximum row count. Default: {DEFAULT_ROW_LIMIT} in a table, else all."),
]


def show(
    context: typer.Context,
    view: Annotated[str, typer.Argument(help="A public view, such as metrics or coefficients.")] = "models",
    model: Annotated[str | None, declare_option("Show only the rows of this model.", "M")] = None,
    output_format: FormatOption = Format.TABLE,
    limit: Limit = None,
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Print a public view.

    Example: regsql show metrics --model price
    """
    fetch_limit = DEFAULT_ROW_LIMIT + 1 if limit is None and output_format is Format.TABLE else limit
    with open_database(context) as database, database.stream_view(view, model=model, limit=fetch_limit) as rows:
        print_rows(rows, output_format, limit)


def query(
    context: typer.Context,
    sql: Annotated[
        str | None, typer.Argument(help="One SELECT statement. Default, or with -: standard input.", show_default=False)
    ] = None,
    file: Annotated[str | None, declare_option("Read the SELECT from this file.", "FILE", name="--file")] = None,
    output_format: FormatOption = Format.TABLE,
    limit: Limit = None,
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Print the result of a read-only query.

    Example: regsql query "SELECT model, split, rmse, mae FROM regsql.metrics"
    """
    with open_database(context) as database, database.stream_query(_resolve_query_text(sql, file)) as rows:
        print_rows(rows, output_format, limit)


def _resolve_query_text(sql: str | None, file: str | None) -> str:
    """Returns the query from the `sql` argument, from `file` or from standard input."""
    if sql is not None and file is not None:
        raise UsageError("Pass the query as an argument or with --file, but not both.")
    if file is not None:
        return _read_query(file)
    if sql is None and sys.stdin.isatty():
        raise UsageError("Pass a SELECT as an argument, with --file, or on standard input.")
    if sql is None or sql == "-":
        return _read_query("-")
    if sql.lower().endswith(".sql") and len(sql.split()) == 1:
        raise UsageError(f"{sql} looks like a file name. To run that file, use --file {sql}.")
    return sql


def _read_query(file: str) -> str:
    name = "standard input" if file == "-" else file
    try:
        content = sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
        return content.decode("utf-8-sig")
    except OSError as error:
        raise RegsqlError(f"Cannot read the query in {name}: {error.strerror}. Check the path.") from None
    except UnicodeDecodeError:
        raise RegsqlError(f"The query in {name} is not UTF-8 text. Save it as UTF-8.") from None


def sql(
    context: typer.Context,
    model: Model,
    table: Annotated[str | None, declare_option("The table to score. Default: the model's source.", "T")] = None,
    dialect: Annotated[str | None, declare_option("duckdb, postgresql or trino. Default: that of --db.", "D")] = None,
    ref: Annotated[
        str | None, declare_option("Write a dbt model that reads the dbt model of this name.", "NAME")
    ] = None,
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Print a SELECT that scores a table without regsql.

    Example: regsql sql price --table listings --dialect postgresql
    """
    with open_database(context) as database:
        print(database.sql(**get_explicit_options(context)))


def report(
    context: typer.Context,
    out: Annotated[str, declare_option("The HTML file to write.", "FILE")],
    model: Annotated[str | None, typer.Argument(help="The model. Default: all models.", show_default=False)] = None,
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Write a self-contained HTML report with a model's accuracy and diagnostics.

    Example: regsql report price --out price.html
    """
    with open_database(context) as database:
        result = database.report(model, out=out)
    print_result(result)


def export(
    context: typer.Context,
    directory: Annotated[str, typer.Argument(help="The output directory.", show_default=False)],
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Write the public views as Parquet files.

    Example: regsql export dashboards
    """
    with open_database(context) as database:
        result = database.export(directory)
    print_result(result)
