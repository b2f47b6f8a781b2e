"""Commands that dump and apply model definitions, and that save, import and rename models."""

from typing import Annotated

import typer

from regsql.cli.common import EXIT_FAILURE, Db, Model, Schema, Wait, declare_option, open_database
from regsql.cli.output import print_result
from regsql.options import DEFAULT_DEFINITIONS


def dump(
    context: typer.Context,
    models: Annotated[list[str] | None, typer.Argument(help="Default: all models.", show_default=False)] = None,
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Print the definition of each model as TOML.

    Example: regsql dump > regsql.toml
    """
    with open_database(context) as database:
        print(database.dump(*models or ()), end="")


def apply(
    context: typer.Context,
    file: Annotated[str, typer.Argument(help="A definitions file, as printed by dump.")] = DEFAULT_DEFINITIONS,
    check: Annotated[bool, declare_option("Dry run: exit with 1 if the database differs.", name="--check")] = False,
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Fit and score what is new or changed in a definitions file. Nothing is dropped.

    Example: regsql apply regsql.toml --check
    """
    with open_database(context) as database:
        result = database.apply(file, check=check)
    print_result(result)
    raise typer.Exit(EXIT_FAILURE if check and result.differences else 0)


def save(
    context: typer.Context,
    model: Annotated[str, typer.Argument(help="MODEL or MODEL@VERSION.", show_default=False)],
    out: Annotated[str, declare_option("The JSON file to write.", "FILE")],
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Write one fitted model to a file.

    Example: regsql save price --out price.json
    """
    with open_database(context) as database:
        result = database.save(model, out=out)
    print_result(result)


def import_(
    context: typer.Context,
    model: Model,
    file: Annotated[str, typer.Argument(help="A model file written by save.", show_default=False)],
    trust_sql: Annotated[
        bool, declare_option("Accept the SQL of --derive and --where in the file.", name="--trust-sql")
    ] = False,
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Import a saved model as the next version of MODEL.

    Example: regsql import price price.json --db postgresql://analyst@localhost/warehouse
    """
    with open_database(context) as database:
        result = database.import_model(model, file, trust_sql=trust_sql)
    print_result(result)


def rename(
    context: typer.Context,
    old: Model,
    new: Annotated[str, typer.Argument(help="The new model name.", show_default=False)],
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Rename a model. Its versions, predictions and outputs are preserved.

    Example: regsql rename price house_price
    """
    with open_database(context) as database:
        result = database.rename(old, new)
    print_result(result)
