"""The SQL functions of --function: reserves their names, updates them to the current version, and drops them."""

from collections.abc import Sequence
from dataclasses import replace

from regsql.catalog.access import list_protected_models
from regsql.catalog.functions import FunctionRecord, delete_function_record, read_functions, save_function
from regsql.catalog.schema import has_schema
from regsql.engines import Column, Engine, LogicalType, Query, Table
from regsql.engines.functions import FunctionBody
from regsql.errors import ModelWarning, RegsqlError, format_names
from regsql.materialize.ownership import get_view_signature
from regsql.models.inputs import FeatureType
from regsql.scoring.scorer import SqlScorer
from regsql.source.table import Columns

_RESULT_COLUMN_BY_SUFFIX = {"": "predicted_value", "_lower": "lower_bound", "_upper": "upper_bound"}


def list_function_names(function: FunctionRecord) -> list[Table]:
    return [replace(function.name, name=function.name.name + suffix) for suffix in _RESULT_COLUMN_BY_SUFFIX]


def reserve_function_name(engine: Engine, model: str, text: str) -> FunctionRecord:
    """Reserves the name `text` and its _lower and _upper variants. Raises RegsqlError on a name conflict."""
    requested = FunctionRecord(engine.tables.resolve_name(text), model)
    records = read_functions(engine) if has_schema(engine) else []
    recorded = next((each for each in records if each.name == requested.name), None)
    if recorded and recorded.model != model:
        raise RegsqlError(f'"{text}" is kept up to date by the model "{recorded.model}". Choose another name.')
    for name in list_function_names(requested):
        engine.tables.check_name(name.name)
        bodies = engine.functions.read_definitions(name)
        if name.catalog or (bodies and not (recorded and _are_functions_managed(engine, bodies))):
            raise RegsqlError(
                f'A function "{engine.tables.format_name(name)}" exists or is in another database, and is not the '
                "result of an earlier --function. Choose another name."
            )
    return replace(recorded, version=None) if recorded else requested


def write_function(scorer: SqlScorer, function: FunctionRecord) -> list[ModelWarning]:
    """Writes `function` and its bound functions with `scorer`. Returns a warning per user-replaced function."""
    engine, version = scorer.engine, scorer.version
    arguments = _merge_arguments(scorer, function.arguments)
    columns = _ArgumentColumns(scorer, arguments)
    protected = version.model in list_protected_models(engine)
    was_written = function.version is not None or bool(function.arguments)
    comment, warnings, recreated = f'Predictions by regsql, of the model "{version.model}".', [], []
    for name, result in zip(list_function_names(function), _RESULT_COLUMN_BY_SUFFIX.values(), strict=True):
        bodies = engine.functions.read_definitions(name)
        if not _are_functions_managed(engine, bodies):
            message = f'The function "{name.name}" was skipped: it was modified or replaced outside regsql.'
            warnings.append(ModelWarning("output", f"{message} Drop it to have it recreated."))
            continue
        signature_changed = bool(bodies) and arguments != function.arguments
        body = columns.build_body(result)
        engine.functions.create_or_replace(
            name, arguments, body, comment, signature_changed=signature_changed, protected=protected
        )
        if was_written and not bodies and engine.privileges.supports_grants:
            engine.functions.revoke_all(name)  # A grant may have been revoked just before the DROP.
            recreated.append(engine.tables.format_name(name))
    save_function(engine, replace(function, version=None if warnings else version.number, arguments=arguments))
    if recreated:
        noun = "functions" if recreated[1:] else "function"
        message = (
            f"Recreated the dropped {noun} {format_names(recreated)} with no grants, "
            "since the grants at the time of the DROP are unknown. Use GRANT EXECUTE."
        )
        warnings.append(ModelWarning("output", message))
    return warnings


def function_exists(engine: Engine, function: FunctionRecord) -> bool:
    return all(map(engine.functions.read_definitions, list_function_names(function)))


def protect_functions(engine: Engine, model: str) -> None:
    """Revokes default EXECUTE privileges on the functions of a protected `model`. Later grants are preserved."""
    if model in list_protected_models(engine):
        for function in (each for each in read_functions(engine, model) if not each.protected):
            for name in _list_managed_functions(engine, function):
                engine.functions.revoke_default_execute(name)
            save_function(engine, replace(function, protected=True))


def exposes_constants(engine: Engine, function: FunctionRecord) -> bool:
    return not all(map(engine.functions.hides_constants, _list_managed_functions(engine, function)))


def _list_managed_functions(engine: Engine, function: FunctionRecord) -> list[Table]:
    bodies = {name: engine.functions.read_definitions(name) for name in list_function_names(function)}
    return [name for name, overloads in bodies.items() if overloads and _are_functions_managed(engine, overloads)]


def drop_managed_functions(engine: Engine, function: FunctionRecord) -> None:
    for name in _list_managed_functions(engine, function):
        engine.functions.drop_function(name)
    for name in list_function_names(function):
        engine.functions.drop_helper_objects(name)
    delete_function_record(engine, function)


def _are_functions_managed(engine: Engine, bodies: Sequence[str]) -> bool:
    return all(get_view_signature(engine) in body for body in bodies)


def _list_derived_inputs(scorer: SqlScorer) -> list[Column]:
    names = {*scorer.options.scored_columns, *scorer.model.inputs}.intersection(scorer.options.derive)
    return [column for column in scorer.artifact.columns if column.name in names]


def _merge_arguments(scorer: SqlScorer, existing: Sequence[Column]) -> tuple[Column, ...]:
    """Adds the model's inputs to the `existing` arguments, which are preserved for compatibility with callers.

    A derived input is replaced by the columns that its SQL references.
    """
    options, engine = scorer.options, scorer.engine
    stored = [column for column in scorer.artifact.columns if column.name not in options.derive]
    referenced: set[Column] = set()
    for derived in _list_derived_inputs(scorer):
        # If the SQL does not bind, the engine reports the cause when the function is written.
        referenced_columns = engine.functions.find_referenced_columns(options.derive[derived.name], stored)
        referenced.update(stored if referenced_columns is None else referenced_columns)
    arguments = {column.name: column for column in existing}
    for column in (column for column in stored if column.name in options.scored_columns or column in referenced):
        argument, model_input = column, scorer.model.inputs.get(column.name)
        if column.kind not in (LogicalType.NUMBER, LogicalType.OTHER):
            argument = replace(column, type=engine.dialect.types[column.kind])
        is_number = (
            column.kind in (LogicalType.INTEGER, LogicalType.NUMBER)
            and model_input
            and model_input.feature_type is FeatureType.NUMBER
        )
        if is_number and column not in referenced and argument not in existing:
            # An integer input accepts fractional arguments.
            argument = Column(column.name, engine.dialect.types[LogicalType.NUMBER], LogicalType.NUMBER)
        arguments[column.name] = argument
    return tuple(arguments.values())


class _ArgumentColumns(Columns):
    """A one-row relation of function arguments. Aliases are generated, since DuckDB substitutes argument names."""

    def __init__(self, scorer: SqlScorer, arguments: Sequence[Column]) -> None:
        engine, derive = scorer.engine, scorer.options.derive
        stored_arguments = [each for each in arguments if each.name not in derive]
        values = {each: f"CAST({engine.dialect.quote_name(each.name)} AS {each.type})" for each in stored_arguments}
        for each in _list_derived_inputs(scorer):
            sql = derive[each.name]
            values[each] = (
                f"({engine.functions.pin_expression(sql, stored_arguments, f'--derive {each.name}={sql}')}\n)"
            )
        self._scorer = scorer
        self._alias_of = {column.name: f"_a{i}_" for i, column in enumerate(values)}
        self._inputs = dict(zip(self._alias_of.values(), values.values(), strict=True))
        super().__init__(engine.dialect, "the function", "", list(values))

    def get_column_sql(self, name: str) -> str:
        return self._alias_of[self.get_column(name).name]

    def build_body(self, result: str) -> FunctionBody:
        def build_result(query: Query) -> str:
            if result == "predicted_value":
                return self._scorer.build_prediction_sql(self, query, standalone=True)
            return self._scorer.build_result_columns(self, query, standalone=True)[result]

        types = [column.type for column in self.stored]
        return FunctionBody(self._inputs, types, get_view_signature(self._scorer.engine), build_result)
