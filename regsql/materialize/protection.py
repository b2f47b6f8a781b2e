"""Applies a model's protection to its functions and views."""

from collections.abc import Callable
from functools import partial

from regsql.catalog.access import list_protected_models
from regsql.catalog.functions import FunctionRecord, read_functions
from regsql.catalog.outputs import OutputRecord, read_outputs
from regsql.catalog.records import read_current_version
from regsql.engines import Engine, Table
from regsql.errors import ModelWarning, RegsqlError
from regsql.materialize.functions import exposes_constants, protect_functions, write_function
from regsql.materialize.output_view import write_view
from regsql.materialize.outputs import is_managed
from regsql.scoring.scorer import SqlScorer
from regsql.source.table import open_source


def protect_deployed_sql(engine: Engine, model: str) -> list[ModelWarning]:
    """If `model` is protected, rewrites its functions and views without constants, and revokes default EXECUTE.

    Returns a warning for each object that cannot be rewritten, and continues with the remaining objects.
    """
    if not engine.privileges.supports_grants or model not in list_protected_models(engine):
        return []
    rewrites: list[tuple[Table, Callable[[SqlScorer], list[ModelWarning]]]] = [
        (function.name, partial(_rewrite_function, function))
        for function in read_functions(engine, model)
        if exposes_constants(engine, function)
    ]
    for output in (output for output in read_outputs(engine, model) if output.is_view and is_managed(engine, output)):
        if not engine.functions.create_view_writer(output.table).hides_constants():
            rewrites.append((output.table, partial(_rewrite_view, output)))
    warnings = []
    for name, rewrite in rewrites:
        try:
            with engine.begin_savepoint():
                warnings += rewrite(SqlScorer(engine, read_current_version(engine, model)))
        except RegsqlError as error:
            message = (
                f'Every role can still read the protected model "{model}" in the definition of '
                f'"{engine.tables.format_name(name)}", which could not be rewritten. '
                f"Drop it, or fix this error and run `regsql init`: {error}"
            )
            warnings.append(ModelWarning("output", message))
    protect_functions(engine, model)
    return warnings


def _rewrite_function(function: FunctionRecord, scorer: SqlScorer) -> list[ModelWarning]:
    return write_function(scorer, function)


def _rewrite_view(output: OutputRecord, scorer: SqlScorer) -> list[ModelWarning]:
    engine = scorer.engine
    grants = engine.privileges.list_grants(output.table)
    source = open_source(engine, output.source, output.where, scorer.options)
    if write_view(scorer, source, output, f'Predictions written by regsql for the model "{output.model}".'):
        engine.privileges.revoke_defaults(output.table)
        engine.privileges.restore_grants(output.table, grants)
    return []
