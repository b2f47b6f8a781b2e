"""grant and revoke: manage read access to the views."""

from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace
from functools import partial

from regsql.catalog import access
from regsql.catalog.datasets import read_datasets
from regsql.catalog.explained_tables import read_explained_tables
from regsql.catalog.outputs import read_outputs, save_output
from regsql.catalog.records import find_state, list_model_names, read_state, read_version
from regsql.commands.protection import check_version_sources, classify_upgraded_versions
from regsql.engines import Engine
from regsql.errors import RegsqlError, format_names
from regsql.materialize.outputs import is_managed, protect_copy, record_grants
from regsql.materialize.protection import protect_deployed_sql
from regsql.results import Result, Section
from regsql.source.probes import Probe, SourceInspector, build_model_probes


def lock_grants(engine: Engine) -> AbstractContextManager[None]:
    """Serialises the commands that change the records of readers and of protection: grant, revoke, init and rename."""
    return engine.acquire_lock("the grants") if engine.privileges.supports_grants else nullcontext()


def grant(engine: Engine, role: str, model: str | None, *, summaries: bool) -> Result:
    _require_owner(engine, role)
    with lock_grants(engine):
        if model is not None:
            read_state(engine, model)
        notices = update_protection(engine)
        with engine.begin_transaction():
            if summaries:
                access.grant_summaries(engine, role)
            else:
                access.grant_rows(engine, role, model)
    if summaries:
        scope_description = "the summaries of all models, and no model's rows,"
        notices += _check_remaining_access(engine, role, "predictions")
    elif model:
        scope_description = f'the summaries of all models, and the rows of "{model}",'
    else:
        scope_description = "the public views"
        if protected := access.list_protected_models(engine):
            notices.append(
                f"Row-level security applies to the sources of these models: {format_names(protected)}. "
                "A role sees only their summaries, unless it is given one with: regsql grant ROLE --model M"
            )
    outputs = [engine.tables.format_name(each.table) for each in read_outputs(engine, model) if each.model]
    if outputs and not summaries:
        notices.append(f"This does not cover {format_names(outputs)}. Share outputs with a GRANT of your own.")
    return Result(sections=[Section(f'"{role}" can read {scope_description} in "{engine.schema}".')], notices=notices)


def revoke(engine: Engine, role: str) -> Result:
    _require_owner(engine, role)
    with lock_grants(engine), engine.begin_transaction():
        access.revoke_access(engine, role)
    sentence = f'"{role}" has lost its grants on the views in "{engine.schema}".'
    return Result(sections=[Section(sentence)], notices=_check_remaining_access(engine, role, "metrics"))


def _require_owner(engine: Engine, role: str) -> None:
    engine.privileges.require_role(role)
    if not engine.privileges.can_select("reader_rows"):
        raise RegsqlError(f'Only the owner of the schema "{engine.schema}" can change who reads it. Connect as it.')


def _check_remaining_access(engine: Engine, role: str, view: str) -> list[str]:
    if engine.privileges.can_select(view, role):
        return [f'"{role}" still has rights on {view}: as an owner or superuser, or through PUBLIC or another role.']
    return []


def update_protection(engine: Engine) -> list[str]:
    """Rechecks which models read protected rows, since a policy may have been added after their last run."""
    notices: list[str] = []
    if not engine.privileges.supports_grants:
        return notices
    access.delete_dropped_roles(engine)
    for model in list_model_names(engine):
        if not (state := find_state(engine, model)):
            continue  # The model was dropped concurrently.
        classify_upgraded_versions(engine, model, state.version)
        datasets = read_datasets(engine, state)
        outputs = read_outputs(engine, model)
        probes = build_model_probes(datasets, outputs)
        with suppress(RegsqlError):  # A corrupt model must not prevent protecting the others.
            version = read_version(engine, model, state.version)
            probes = build_model_probes(datasets, outputs, version.training_table, version.require_artifact().options)
        probes += [Probe(each.table, each.where) for each in read_explained_tables(engine, model)]
        inspector = SourceInspector(engine, model)
        found = inspector.find_protected_tables(probes)
        sources = check_version_sources(inspector, state.version, partial(read_version, engine, model))
        with engine.begin_transaction():
            access.record_version_sources(engine, model, [each for each in sources if each[1]])
            if any(found.values()) or access.shows_protected_version(engine, model):
                access.protect_model(engine, model)
            notices += [warning.message for warning in protect_deployed_sql(engine, model)]
            for output in outputs:
                if found[output.source] and not output.protected and not output.is_view and is_managed(engine, output):
                    notices += protect_copy(engine, output)
                    save_output(engine, replace(output, protected=True), output)
                    output = replace(output, protected=True)
                record_grants(engine, output)
    return notices
