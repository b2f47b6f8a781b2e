"""Connection options, progress display and exit codes shared by all commands."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any

import typer

from regsql.errors import RegsqlError, UsageError
from regsql.formatting import escape_control_characters
from regsql.options import DEFAULT_DB, DEFAULT_SCHEMA, DEFAULT_WAIT

if TYPE_CHECKING:
    from regsql.api import Database

EXIT_FAILURE, EXIT_USAGE_ERROR, EXIT_DEGRADED = 1, 2, 3


def declare_option(help: str, metavar: str | None = None, panel: str | None = None, name: str | None = None) -> Any:
    names = [name] if name else []
    return typer.Option(*names, help=help, metavar=metavar, rich_help_panel=panel, show_default=False)


Db = Annotated[
    str | None,
    declare_option(f"A DuckDB file or a URL. Default: $REGSQL_DB, else {DEFAULT_DB}.", "DB", "Connection", "--db"),
]
Schema = Annotated[
    str | None,
    declare_option(
        f"The schema of regsql's views. Default: $REGSQL_SCHEMA, else {DEFAULT_SCHEMA}.", "NAME", "Connection"
    ),
]
Wait = Annotated[float | None, declare_option(f"The lock timeout. Default: {DEFAULT_WAIT:g}.", "SECONDS", "Connection")]
Model = Annotated[str, typer.Argument(help="The model name.", show_default=False)]


def get_explicit_options(context: typer.Context, *excluded_names: str) -> dict[str, Any]:
    """Returns the options that the user set, except `excluded_names`, as keyword arguments for the API."""
    skipped_names = ("db", "schema", "wait", *excluded_names)
    return {
        name: value
        for name, value in context.params.items()
        if name not in skipped_names and value is not None and value is not False and value not in ((), [])
    }


def print_error(message: str) -> None:
    typer.secho(f"Error: {escape_control_characters(message)}", err=True, fg="red")


@contextmanager
def open_database(context: typer.Context) -> Iterator[Database]:
    """Connects with the global and command options. Converts a `RegsqlError` to a message and an exit code."""
    from regsql.api import connect

    parameter_scopes = (context.find_root().params, context.params)
    connection_options = {
        name: scope[name]
        for scope in parameter_scopes
        for name in ("db", "schema", "wait")
        if scope.get(name) is not None
    }
    try:
        with _show_progress(), connect(**connection_options) as database:
            yield database
    except RegsqlError as error:
        print_error(str(error))
        raise typer.Exit(EXIT_USAGE_ERROR if isinstance(error, UsageError) else EXIT_FAILURE) from None


@contextmanager
def _show_progress() -> Iterator[None]:
    """Shows a spinner with the current step if stderr is a terminal."""
    if not sys.stderr.isatty():
        yield
        return
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

    columns = SpinnerColumn(), TextColumn("{task.description}", markup=False), TimeElapsedColumn()
    progress = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False)
    task = progress.add_task("")

    class ProgressHandler(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            progress.update(task, description=escape_control_characters(record.getMessage()))
            progress.start()

    logger, handler = logging.getLogger("regsql"), ProgressHandler()
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
        if progress.live.is_started:
            progress.stop()
