"""Commands that fit and apply models. `get_explicit_options` passes their options to the API by name."""

from typing import Annotated

import typer

from regsql.cli.common import Db, Model, Schema, Wait, declare_option, get_explicit_options, open_database
from regsql.cli.output import print_result
from regsql.options import ALGORITHMS, DEFAULT_TOP, FAMILY_NAMES, FREQUENCY_NAMES

OptionalText = str | None
Key = Annotated[
    OptionalText, declare_option("The row key. Default: the primary key, else a column named id.", "COLS", "Rows")
]
Time = Annotated[
    OptionalText, declare_option("Treat the rows as a time series ordered by this column.", "COL|none", "Rows")
]
Segment = Annotated[OptionalText, declare_option("Compute metrics for each value of this column.", "COL", "Rows")]
Where = Annotated[OptionalText, declare_option("Use only rows that match this condition.", "SQL", "Rows")]
Table = Annotated[str, declare_option("A table or view, as name or schema.name.", "T")]


def fit(
    context: typer.Context,
    model: Model,
    table: Table,
    target: Annotated[str, declare_option("The column to predict: numeric or binary.", "COL")],
    features: Annotated[
        OptionalText, declare_option("The input columns. Default: every usable column.", "COLS", "Inputs")
    ] = None,
    exclude: Annotated[OptionalText, declare_option("Columns to exclude from the inputs.", "COLS", "Inputs")] = None,
    sorted: Annotated[
        OptionalText, declare_option("Interchangeable columns, sorted within each row.", "COLS", "Inputs")
    ] = None,
    categorical: Annotated[
        OptionalText, declare_option("Numeric columns to treat as categorical.", "COLS", "Inputs")
    ] = None,
    derive: Annotated[
        list[str] | None, declare_option("Add a computed input. Repeatable.", "NAME=SQL", "Inputs")
    ] = None,
    log: Annotated[OptionalText, declare_option("Log-transform these inputs, or the target.", "COLS", "Inputs")] = None,
    missing: Annotated[
        OptionalText, declare_option("How to handle training rows with a missing input.", "impute|drop", "Inputs")
    ] = None,
    outliers: Annotated[
        OptionalText,
        declare_option("How to handle outliers. Default: keep; auto tries clip.", "keep|clip|drop", "Inputs"),
    ] = None,
    algorithm: Annotated[
        OptionalText, declare_option(f"One of {', '.join(ALGORITHMS)}. Default: auto.", "NAME", "Model")
    ] = None,
    family: Annotated[
        OptionalText, declare_option(f"One of {', '.join(FAMILY_NAMES)}. Default: auto.", "NAME", "Model")
    ] = None,
    exposure: Annotated[
        OptionalText, declare_option("The exposure of a count or claim amount, such as time.", "COL", "Model")
    ] = None,
    positive: Annotated[
        OptionalText, declare_option("The positive class of a binary target.", "VALUE", "Model")
    ] = None,
    degree: Annotated[
        int | None, declare_option("The polynomial degree. Default: cross-validated.", "N", "Model")
    ] = None,
    no_intercept: Annotated[bool, declare_option("Fit through the origin.", None, "Model", "--no-intercept")] = False,
    param: Annotated[
        list[str] | None, declare_option("Set a hyperparameter, such as alpha=1. Repeatable.", "NAME=VALUE", "Model")
    ] = None,
    by: Annotated[
        OptionalText, declare_option("Fit one linear model for each value of this column.", "COL", "Model")
    ] = None,
    level: Annotated[
        float | None, declare_option("The coverage of prediction intervals. Default: 0.95.", "P", "Model")
    ] = None,
    seed: Annotated[
        int | None, declare_option("The random seed of the split and sampling. Default: 0.", "N", "Model")
    ] = None,
    absorb: Annotated[
        OptionalText, declare_option("Fixed effects, with any number of levels.", "COLS", "Inference")
    ] = None,
    robust: Annotated[
        bool, declare_option("Use heteroskedasticity-robust standard errors.", None, "Inference", "--robust")
    ] = False,
    cluster: Annotated[
        OptionalText, declare_option("Cluster the standard errors by one or two columns.", "COLS", "Inference")
    ] = None,
    reference: Annotated[
        list[str] | None,
        declare_option("The reference level of a categorical input. Repeatable.", "COL=LEVEL", "Inference"),
    ] = None,
    interact: Annotated[
        list[str] | None, declare_option("Add the interaction of two inputs. Repeatable.", "A:B", "Inference")
    ] = None,
    key: Key = None,
    time: Time = None,
    entity: Annotated[
        OptionalText, declare_option("Split by the groups of this column. Default: detected.", "COL|none", "Rows")
    ] = None,
    segment: Segment = None,
    where: Where = None,
    weight: Annotated[OptionalText, declare_option("Row weights.", "COL", "Rows")] = None,
    test_fraction: Annotated[
        float | None, declare_option("The fraction of rows held out. Default: 0.2; under 50 rows, 0.", "F", "Rows")
    ] = None,
    test_where: Annotated[
        OptionalText, declare_option("Hold out the rows that match this condition.", "SQL", "Rows")
    ] = None,
    store: Annotated[
        OptionalText, declare_option("holdout omits the predictions of training rows.", "all|holdout", "Rows")
    ] = None,
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Fit a model, store a prediction for every row, and print its metrics.

    Example: regsql fit price --table houses --target price
    """
    with open_database(context) as database:
        result = database.fit(**get_explicit_options(context))
    print_result(result)


def forecast(
    context: typer.Context,
    model: Model,
    table: Table,
    target: Annotated[str, declare_option("The numeric column to forecast.", "COL")],
    time: Annotated[str, declare_option("A date or timestamp column, or periods such as 2024 Q1.", "COL")],
    horizon: Annotated[int, declare_option("The number of periods to forecast.", "N")],
    by: Annotated[
        OptionalText, declare_option("The columns that identify a series. Default: one series.", "COLS")
    ] = None,
    frequency: Annotated[
        OptionalText, declare_option(f"One of {', '.join(FREQUENCY_NAMES)}. Default: inferred.", "NAME", "Periods")
    ] = None,
    aggregate: Annotated[
        OptionalText, declare_option("How to combine the rows of a period. Default: sum.", "sum|mean", "Periods")
    ] = None,
    fill: Annotated[
        OptionalText,
        declare_option("The value of a period without rows. Default: inferred.", "zero|missing", "Periods"),
    ] = None,
    time_zone: Annotated[
        OptionalText, declare_option("The zone that assigns timestamps to periods. Default: UTC.", "NAME", "Periods")
    ] = None,
    features: Annotated[
        OptionalText, declare_option("Regressors. Rows with a NULL target give their future values.", "COLS", "Inputs")
    ] = None,
    holidays: Annotated[
        OptionalText, declare_option("Model the public holidays of a region, such as US or AU-VIC.", "CODE", "Inputs")
    ] = None,
    level: Annotated[
        float | None, declare_option("The coverage of the intervals. Default: 0.95.", "P", "Output")
    ] = None,
    into: Annotated[
        OptionalText, declare_option("Also write the forecasts and the --by columns to a table.", "TABLE", "Output")
    ] = None,
    quantile: Annotated[
        OptionalText, declare_option("Add these quantiles to --into, such as 0.5,0.8.", "P,...", "Output")
    ] = None,
    where: Where = None,
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Forecast one or many time series, with backtests, intervals and anomalies.

    Example: regsql forecast demand --table sales --target units --time sold_at --by store,product --horizon 28
    """
    with open_database(context) as database:
        result = database.forecast(**get_explicit_options(context))
    print_result(result)


def predict(
    context: typer.Context,
    model: Model,
    table: Annotated[OptionalText, declare_option("The table or view to score.", "T")] = None,
    into: Annotated[
        OptionalText, declare_option("Also write its columns, the prediction and the bounds to a table.", "TABLE")
    ] = None,
    view: Annotated[OptionalText, declare_option("Also create a view that scores at query time.", "NAME")] = None,
    columns: Annotated[
        OptionalText,
        declare_option("The source columns to include in --into or --view. Default: all current ones.", "COLS"),
    ] = None,
    set: Annotated[
        list[str] | None, declare_option("Predict one row without storing it. Repeatable.", "COL=VALUE")
    ] = None,
    function: Annotated[
        OptionalText, declare_option("Create a SQL function that returns the prediction.", "NAME")
    ] = None,
    quantile: Annotated[
        OptionalText, declare_option("Add these quantiles to --set, --into or --view, such as 0.5,0.8.", "P,...")
    ] = None,
    key: Key = None,
    time: Time = None,
    segment: Segment = None,
    where: Where = None,
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Score a table or view, predict one row, or create a SQL function.

    Example: regsql predict price --table listings --into priced

    Example: regsql predict price --set rooms=3 --set city=Leeds
    """
    with open_database(context) as database:
        result = database.predict(**get_explicit_options(context))
    print_result(result)


def explain(
    context: typer.Context,
    model: Model,
    row: Annotated[OptionalText, declare_option("Explain the prediction of the row with this key.", "KEY")] = None,
    table: Annotated[
        OptionalText, declare_option("Store explanations for this table. With --row, the table to search.", "T")
    ] = None,
    where: Where = None,
    top: Annotated[int | None, declare_option(f"The number of inputs to list. Default: {DEFAULT_TOP}.", "N")] = None,
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Explain the prediction of one row, or store explanations for every row of a table.

    Example: regsql explain price --row 660
    """
    with open_database(context) as database:
        result = database.explain(**get_explicit_options(context))
    print_result(result)


def compare(
    context: typer.Context,
    first: Annotated[str, typer.Argument(help="MODEL or MODEL@VERSION.", show_default=False)],
    second: Annotated[str, typer.Argument(help="MODEL or MODEL@VERSION.", show_default=False)],
    table: Annotated[OptionalText, declare_option("The table to compare them on. Default: their source.", "T")] = None,
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Compare the errors of two models on rows that neither was trained on, with a significance test.

    Example: regsql compare price price@1
    """
    with open_database(context) as database:
        result = database.compare(first, second, table=table)
    print_result(result)


def evaluate(
    context: typer.Context,
    model: Model,
    table: Table,
    predicted: Annotated[str, declare_option("The column of predictions.", "COL")],
    actual: Annotated[str, declare_option("The column of actual values.", "COL")],
    key: Key = None,
    time: Time = None,
    segment: Segment = None,
    where: Where = None,
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Evaluate the predictions of another tool in the same views.

    Example: regsql evaluate vendor --table forecasts --predicted forecast --actual sales
    """
    with open_database(context) as database:
        result = database.evaluate(**get_explicit_options(context))
    print_result(result)


def demo(
    context: typer.Context,
    name: Annotated[str, typer.Argument(help="loe, salary, logins or sales.")] = "loe",
    db: Db = None,
    schema: Schema = None,
    wait: Wait = None,
) -> None:
    """Run an end-to-end example.

    Example: regsql demo salary
    """
    with open_database(context) as database:
        result = database.demo(name)
    print_result(result)
