"""The command-line interface: parses arguments, calls the API and prints the result."""

import gc
import io
import os
import signal
import sys
import warnings
from collections.abc import Callable
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup, TyperOption

from regsql.cli import administration, load, modelling, reading, transfer
from regsql.cli.common import EXIT_FAILURE, Db, Schema, Wait, declare_option, print_error


def _hide_flag_types[T](parameters: list[T]) -> list[T]:
    """Removes the <bool> that Typer prints after a flag, which takes no value."""
    for parameter in parameters:
        if isinstance(parameter, TyperOption) and parameter.is_flag:
            parameter.metavar = ""
    return parameters


class _Command(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _hide_flag_types(super().get_params(ctx))


class _Group(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _hide_flag_types(super().get_params(ctx))


app = typer.Typer(cls=_Group, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
COMMANDS: dict[str, tuple[Callable[..., None], ...]] = {
    "Modelling": (
        modelling.demo,
        load.load,
        modelling.fit,
        modelling.forecast,
        modelling.predict,
        modelling.explain,
        modelling.compare,
        modelling.evaluate,
    ),
    "Query and export": (reading.show, reading.query, reading.sql, reading.report, reading.export),
    "Definitions and model files": (transfer.dump, transfer.apply, transfer.save, transfer.import_, transfer.rename),
    "Administration": (
        administration.init,
        administration.refresh,
        administration.promote,
        administration.drop,
        administration.grant,
        administration.revoke,
    ),
}
for panel, commands in COMMANDS.items():
    for command in commands:
        app.command(command.__name__.rstrip("_"), cls=_Command, rich_help_panel=panel)(command)


@app.callback(invoke_without_command=True)
def handle_global_options(
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
    version: Annotated[bool, declare_option("Print regsql's version.", name="--version")] = False,
) -> None:
    """In-database regression: predictions are rows, and RMSE and MAE are SQL views.

    Start with: regsql demo
    """
    if version:
        from importlib.metadata import version as get_installed_version

        print(f"regsql {get_installed_version('regsql')}")
        raise typer.Exit


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # The locale's encoding may lack characters that the data has.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # Handle SIGTERM like SIGINT: the run is rolled back and logged as interrupted.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if not sys.warnoptions:  # Library warnings are addressed to developers, not to users.
        warnings.simplefilter("ignore")
    try:
        try:
            app(prog_name="regsql")
        finally:
            gc.freeze()  # Garbage collection at exit would take about 10% of a short command's run time.
            sys.stdout.flush()
    except OSError as error:
        # Redirect stdout, or flushing its buffer at exit would raise the same error again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            print_error(
                f"Cannot write {error.filename or 'the output'}: {error.strerror}. Check the disk and the path."
            )
        sys.exit(EXIT_FAILURE)
