"""Administration commands."""

from enum import StrEnum
from typing import Annotated

import typer

from regsql.cli.common import (
    EXIT_DEGRADED,
    EXIT_FAILURE,
    Db,
    Model,
    Schema,
    Wait,
    declare_option,
    get_explicit_options,
    open_database,
)
from regsql.cli.output import print_diagnostics, print_result

Role = Annotated[str, typer.Argument(help="A PostgreSQL role.", show_default=False)]


class _RefreshFormat(StrEnum):
    TABLE = "table"
    JSON = "json"


def init(context: typer.Context, db: Db = None, schema: Schema = None, wait: Wait = None) -> None:
    """Create or upgrade regsql's schema.

    Example: regsql init --db postgresql://analyst@localhost/warehouse
    """
    with open_database(context) as database:
        result = database.init()
    print_result(result)


def refresh(
    context: typer.Context,
    models: Annotated[list[str] | None, typer.Argument(help="Default: all models.", show_default=False)] = None,
    no_refit: Annotated[bool, declare_option("Rescore without refitting.", name="--no-refit")] = False,
    force: Annotated[
        bool, declare_option("Refit and rewrite everything, even if nothing changed.", name="--force")
    ] = False,
    verify: Annotated[
        bool, declare_option("Compare all stored rows with a full rescoring, and repair them.", name="--verify")
    ] = False,
    timeout: Annotated[float | None, declare_option("The timeout for each model.", "SECONDS")] = None,
    store: Annotated[
        str | None, declare_option("holdout omits the predictions of training rows.", "all|holdout")
    ] = None,
    degraded_ratio: Annotated[
        float | None, declare_option("The ratio of RMSE to expected RMSE that counts as degraded. Default: 1.5.", "R")
    ] = None,
    export: Annotated[
        str | None, declare_option("Then export the views as Parquet files to this directory.", "DIR")
    ] = None,
    output_format: Annotated[
        _RefreshFormat, typer.Option("--format", help="json prints one object for each model.")
    ] = _RefreshFormat.TABLE,
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Check, rescore and refit what has changed. Exits 0 if all are ok, 3 if one is degraded, 1 if one failed.

    Example: regsql refresh --timeout 600 --export dashboards
    """
    with open_database(context) as database:
        result = database.refresh(*models or (), **get_explicit_options(context, "models", "output_format"))
    if output_format is _RefreshFormat.JSON:
        print(result.to_json())
        print_diagnostics(result)
    else:
        print_result(result)
    raise typer.Exit({"failed": EXIT_FAILURE, "degraded": EXIT_DEGRADED}.get(result.status, 0))


def promote(
    context: typer.Context,
    model: Model,
    version: Annotated[int, typer.Argument(help="A version number from the versions view.", show_default=False)],
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Make a version current, rescore with it, and pin it until the next fit.

    Example: regsql promote price 3
    """
    with open_database(context) as database:
        result = database.promote(model, version)
    print_result(result)


def drop(
    context: typer.Context,
    model: Model,
    dataset: Annotated[str | None, declare_option("Drop only this dataset.", "D")] = None,
    function: Annotated[str | None, declare_option("Drop only this function.", "NAME")] = None,
    explanations: Annotated[str | None, declare_option("Drop only the explanations of this table.", "T")] = None,
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Drop a model, or one part of it. Tables written by --into are preserved.

    Example: regsql drop price --dataset listings
    """
    with open_database(context) as database:
        result = database.drop(**get_explicit_options(context))
    print_result(result)


def grant(
    context: typer.Context,
    role: Role,
    model: Annotated[
        str | None, declare_option("Grant access to this model's rows, even under row-level security.", "M")
    ] = None,
    summaries: Annotated[bool, declare_option("Grant no view that shows individual rows.", name="--summaries")] = False,
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Grant a role read access to the public views.

    Example: regsql grant dashboards
    """
    with open_database(context) as database:
        result = database.grant(role, model=model, summaries=summaries)
    print_result(result)


def revoke(context: typer.Context, role: Role, db: Db = None, schema: Schema = None, wait: Wait = None) -> None:
    """Revoke all privileges that grant gave a role.

    Example: regsql revoke dashboards
    """
    with open_database(context) as database:
        result = database.revoke(role)
    print_result(result)
