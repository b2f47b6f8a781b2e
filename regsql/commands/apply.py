"""dump and apply: print the models' definitions, and synchronize a database with a definition file."""

from collections.abc import Collection, Sequence
from pathlib import Path

from regsql.catalog.records import list_model_names
from regsql.catalog.run import check_model_name
from regsql.catalog.schema import has_schema
from regsql.commands.definitions.definition import Definition, Request, map_outputs_to_models, sort_topologically
from regsql.commands.definitions.diff import PendingRequest, iter_pending_requests
from regsql.commands.definitions.stored import normalize_table_name, read_stored_definition
from regsql.commands.definitions.toml_file import add_error_location, read_definitions, split_request, write_definitions
from regsql.engines import Engine
from regsql.errors import ModelWarning, RegsqlError, format_names, resolve_name
from regsql.options import ExplainOptions, FitRequest, ForecastOptions
from regsql.results import ApplyResult, RunResult, Section
from regsql.source.table import Source, open_source, open_training_source
from regsql.validation import build_options


def dump(engine: Engine, models: Sequence[str]) -> str:
    with engine.begin_transaction():
        return write_definitions(
            {model: read_stored_definition(engine, model) for model in models or list_model_names(engine)}
        )


def apply(engine: Engine, path: Path, *, check: bool) -> ApplyResult:
    requested = {
        model: _normalize_definition(engine, definition) for model, definition in read_definitions(path).items()
    }
    existing_models = list_model_names(engine) if has_schema(engine) else []
    pending_steps = [
        (model, each)
        for model in sort_topologically(requested)
        for each in iter_pending_requests(
            requested[model],
            read_stored_definition(engine, model, existing_only=True) if model in existing_models else None,
        )
    ]
    _validate_steps(engine, path, requested, pending_steps, existing_models)
    listing = [f"{model}: {each.reason}" for model, each in pending_steps]
    others = [model for model in existing_models if model not in requested]
    notices = [f"Not in {path}, and left as they are: {format_names(others)}."] if others else []
    if check or not pending_steps:
        headline = (
            f"The database differs from {path}. To match it:" if pending_steps else f"The database matches {path}."
        )
        return ApplyResult(sections=list(map(Section, [headline, *listing])), notices=notices, differences=listing)
    sections: list[Section] = []
    warnings: dict[str, list[ModelWarning]] = {}  # Only the warnings of a model's last step are kept.
    for completed_count, (model, each) in enumerate(pending_steps):
        try:
            with add_error_location(path, model, each.command, each.index):
                result = _execute_step(engine, model, each)
        except RegsqlError as error:
            raise type(error)(
                f"{error}{f' The {completed_count} previous steps were committed.' * bool(completed_count)}"
            ) from None
        sections += result.sections
        notices += result.named_notices
        warnings[model] = result.named_warnings
    final_warnings = [warning for of_model in warnings.values() for warning in of_model]
    return ApplyResult(sections=sections, notices=notices, warnings=final_warnings, differences=listing)


def _normalize_definition(engine: Engine, definition: Definition) -> Definition:
    """Normalizes the names in `definition` to the database's form. The column names of `fit` are not changed."""

    def normalize_table_names(request: Request) -> Request:
        names = (name for name in ("table", "into", "view", "function") if name in request)
        return request | {name: normalize_table_name(engine, request[name]) for name in names}

    derive = definition.fit.get("derive", {})
    steps = {
        verb: [_normalize_column_names(engine, normalize_table_names(request), derive) for request in requests]
        for verb, requests in definition.steps.items()
    }
    return Definition(normalize_table_names(definition.fit), steps)


def _normalize_column_names(engine: Engine, request: Request, derived: Collection[str]) -> Request:
    """Normalizes the column names in `request`. An invalid name is kept, so that validation reports it."""
    lists = [option for option in ("key", "columns") if option in request]
    singles = [option for option in ("time", "segment", "predicted", "actual") if request.get(option, "none") != "none"]
    if not (lists or singles):
        return request
    try:
        known = [
            *(column.name for column in engine.tables.list_columns(engine.tables.resolve_name(request["table"]))),
            *derived,
        ]

        def normalize_name(name: str) -> str:
            return resolve_name(name, known) or name

        of_lists = {option: list(dict.fromkeys(map(normalize_name, request[option]))) for option in lists}
        return request | of_lists | {option: normalize_name(request[option]) for option in singles}
    except RegsqlError:
        return request


def _validate_steps(
    engine: Engine,
    path: Path,
    requested: dict[str, Definition],
    pending_steps: Sequence[tuple[str, PendingRequest]],
    existing_models: Collection[str],
) -> None:
    """Validates all `pending_steps` against the database before any is executed."""
    producers, fitted = map_outputs_to_models(requested), dict[str, Sequence[str]]()
    for model, each in pending_steps:
        with add_error_location(path, model, each.command, each.index):
            check_model_name(model)
            if each.command in ("predict", "explain") and model not in existing_models and not requested[model].fit:
                raise RegsqlError(f'There is no model "{model}". Give it a table and a target, or import it first.')
            for name in (each.request[option] for option in ("into", "view") if option in each.request):
                if producers[name] != model:
                    raise RegsqlError(f'"{name}" is an output of "{producers[name]}" too. Choose another name.')
            table = each.request.get("table")
            if table not in producers or engine.tables.has_table(engine.tables.resolve_name(table or "")):
                fitted[model] = _validate_step(engine, model, each, requested[model].fit, fitted.get(model, ()))


def _validate_step(
    engine: Engine, model: str, step: PendingRequest, fit: Request, inputs: Sequence[str]
) -> Sequence[str]:
    """Validates `step`, and returns the model's required input columns, which are known after its fit step."""
    from regsql.commands.predict import resolve_output_specs
    from regsql.materialize.functions import reserve_function_name
    from regsql.training.planning import plan_fit

    request = step.request
    if "function" in request:
        reserve_function_name(engine, model, request["function"])
        return inputs
    table = engine.tables.resolve_name(request["table"])
    if step.command == "forecast":
        from regsql.commands.forecast import resolve_options

        resolve_options(open_source(engine, table, request.get("where")), build_options(ForecastOptions, **request))
        return inputs
    if step.command == "fit":
        options = build_options(FitRequest, **request)
        return plan_fit(_prepare_source(open_training_source(engine, table, options)), options).options.scored_columns
    source = _prepare_source(
        open_source(engine, table, request.get("where"), build_options(FitRequest, **fit) if fit else None)
    )
    for name in (*inputs, *(request[option] for option in ("predicted", "actual") if option in request)):
        source.get_column(name)
    if step.command != "explain":
        selection, outputs = split_request(request)
        source.resolve_selection(selection)
        resolve_output_specs(model, source, outputs)
    return inputs


def _prepare_source(source: Source) -> Source:
    """Disables the row-number lookup of `source` if the internal schema is absent: validation must not create it."""
    if not has_schema(source.engine):
        source.row_numbers = {}
    return source


def _execute_step(engine: Engine, model: str, step: PendingRequest) -> RunResult:
    from regsql.commands import evaluate, explain, fit, predict

    request = step.request
    if step.command == "fit":
        return fit.fit(engine, model, build_options(FitRequest, **request))
    if step.command == "forecast":
        from regsql.commands.forecast import forecast

        return forecast(engine, model, build_options(ForecastOptions, **request))
    if step.command == "explain":
        return explain.explain(engine, model, build_options(ExplainOptions, **request))
    if "function" in request:
        return predict.create_function(engine, model, request["function"])
    selection, outputs = split_request(request)
    if step.command == "evaluate":
        return evaluate.evaluate_column(engine, model, selection, request["predicted"], request["actual"])
    return predict.predict(engine, model, selection, outputs)
