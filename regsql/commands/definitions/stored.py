"""Reads a model's definition back from the database."""

from contextlib import suppress

from regsql.catalog.datasets import Dataset, read_datasets
from regsql.catalog.explained_tables import read_explained_tables
from regsql.catalog.functions import read_functions
from regsql.catalog.outputs import OutputRecord, read_outputs
from regsql.catalog.records import read_request, read_state
from regsql.commands.definitions.definition import Definition, Request, get_non_default_options
from regsql.engines import Engine
from regsql.errors import RegsqlError
from regsql.materialize.functions import function_exists
from regsql.models.document import parse_stored_request
from regsql.options import ExplainOptions, OutputOptions, is_forecast_request


def read_stored_definition(engine: Engine, model: str, *, existing_only: bool = False) -> Definition:
    """Read the definition of `model`. `existing_only` omits dropped outputs and functions."""
    state = read_state(engine, model)
    request, fit = read_request(engine, model, state.version), {}
    if request:
        fit = get_non_default_options(parse_stored_request(request))
        fit["table"] = normalize_table_name(engine, fit["table"])
    datasets = read_datasets(engine, state)
    outputs = read_outputs(engine, model)
    functions = read_functions(engine, model)
    if existing_only:
        outputs = [output for output in outputs if engine.tables.has_table(output.table)]
        functions = [function for function in functions if function_exists(engine, function)]
    for output in outputs if is_forecast_request(fit) else ():
        fit |= get_non_default_options(
            OutputOptions(into=engine.tables.format_name(output.table), quantile=output.quantiles)
        )
    scored = [
        each
        for dataset in datasets
        if dataset.role == "predict"
        for each in _build_predict_requests(engine, dataset, outputs)
    ]
    steps = {
        "predict": [*scored, *({"function": engine.tables.format_name(each.name)} for each in functions)],
        "evaluate": [
            _build_selection_request(dataset) | {"predicted": dataset.predicted, "actual": dataset.actual}
            for dataset in datasets
            if dataset.role == "evaluate"
        ],
        "explain": [
            get_non_default_options(ExplainOptions(table=each.name, where=each.where, top=each.top))
            for each in read_explained_tables(engine, model)
        ],
    }
    return Definition(fit, {verb: requests for verb, requests in steps.items() if requests})


def normalize_table_name(engine: Engine, table: str) -> str:
    """Return the name of `table` as formatted in the public views, or unchanged if its schema no longer exists."""
    with suppress(RegsqlError):
        return engine.tables.format_name(engine.tables.resolve_name(table))
    return table


def _build_selection_request(dataset: Dataset) -> Request:
    return {
        name: value
        for name, value in get_non_default_options(dataset.selection).items()
        if name not in dataset.defaulted
    }


def _build_predict_requests(engine: Engine, dataset: Dataset, outputs: list[OutputRecord]) -> list[Request]:
    """Return one request for each output. The last request's `where` filters the stored predictions."""
    selection = _build_selection_request(dataset)
    where = selection.pop("where", None)
    requests = []
    for output in sorted(
        (each for each in outputs if each.source == dataset.table), key=lambda each: each.where == where
    ):
        name = {"view" if output.is_view else "into": engine.tables.format_name(output.table)}
        columns = output.columns if output.has_explicit_columns else ()
        output_options = get_non_default_options(OutputOptions(columns=columns, quantile=output.quantiles, **name))
        requests.append(selection | ({"where": output.where} if output.where else {}) | output_options)
    if not requests or requests[-1].get("where") != where:
        requests.append(_build_selection_request(dataset))
    return requests
