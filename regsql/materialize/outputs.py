"""Manages --into tables and --view views: resolves their names, plans and executes writes, and releases them."""

import json
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from regsql.catalog.access import list_protected_models
from regsql.catalog.outputs import OutputRecord, delete_output_record, save_output
from regsql.catalog.run import Run
from regsql.engines import Engine, Table
from regsql.engines.connection import compute_short_hash
from regsql.engines.privileges import Grant
from regsql.errors import ModelWarning, RegsqlError, format_names
from regsql.materialize import output_view, ownership
from regsql.materialize.base import UpdateContext, UpdateMode
from regsql.materialize.output_signature import TableState, inspect_table
from regsql.materialize.output_table import OutputTable, OutputUpdate, build_comment
from regsql.scoring.scorer import SqlScorer
from regsql.source.table import Source, open_source

log = logging.getLogger("regsql")


@dataclass(frozen=True)
class OutputSpec:
    """The requested definition of an output, and its current catalog record if it has one."""

    requested: OutputRecord
    recorded: OutputRecord | None


@dataclass(frozen=True)
class OutputPlan:
    """A validated write of an output, to execute after the run is activated."""

    engine: Engine
    spec: OutputSpec
    write: Callable[[], tuple[OutputUpdate, bool]]  # returns the update, and whether it has created a new object
    exists: bool
    was_dropped: bool  # whether regsql wrote it previously, and it was dropped externally


def resolve_output_spec(
    engine: Engine, requested: OutputRecord, source: Source, records: Sequence[OutputRecord]
) -> OutputSpec:
    """Validates the name of `requested`. Its columns default to the recorded ones, or else to those of `source`."""
    label = engine.tables.format_name(requested.table)
    recorded = next((record for record in records if record.table == requested.table), None)
    same_source = recorded is not None and (recorded.source, recorded.is_view) == (requested.source, requested.is_view)
    columns = requested.columns or tuple(column.name for column in source.stored)
    if not engine.tables.has_table(requested.table):
        # Restore the grants of a dropped output, unless it would implicitly gain a column.
        can_restore_grants = recorded and same_source and (requested.columns or set(columns) <= set(recorded.columns))
        return OutputSpec(
            replace(requested, columns=columns, grants=recorded.grants if recorded and can_restore_grants else ()),
            recorded,
        )
    is_regsql_object = (
        recorded and recorded.is_view == requested.is_view and not ownership.is_replaced(engine, recorded)
    )
    if recorded is None or not is_regsql_object or requested.table == source.table:
        option = "--view" if requested.is_view else "--into"
        raise RegsqlError(
            f'"{label}" exists, and is not the result of an earlier {option} in the schema "{engine.schema}". '
            "Choose another name."
        )
    if recorded.model not in (None, requested.model):
        raise RegsqlError(f'"{label}" is kept up to date by the model "{recorded.model}". Choose another name.')
    if same_source:
        columns = requested.columns or recorded.columns
        has_explicit_columns = requested.has_explicit_columns or recorded.has_explicit_columns
        requested = replace(
            requested, quantiles=requested.quantiles or recorded.quantiles, has_explicit_columns=has_explicit_columns
        )
    elif engine.tables.is_view(source.table):
        raise RegsqlError(
            f'"{label}" holds the predictions of another table, and the view {source.name} may read it. '
            "Drop it first, or choose another name."
        )
    return OutputSpec(replace(requested, columns=columns, protected=recorded.protected), recorded)


def inspect_tables(run: Run) -> dict[Table, TableState]:
    tables = (output for output in run.outputs if not output.is_view and is_managed(run.engine, output))
    return {output.table: inspect_table(run, output) for output in tables}


def plan_output(
    context: UpdateContext, scorer: SqlScorer, spec: OutputSpec, key: Sequence[str], table_state: TableState | None
) -> OutputPlan | None:
    """Validates that `spec` can be written. Returns None if another object has replaced the output.

    `key` is the source's key. `table_state` is the result of `inspect_table`, or None if it has not been called.
    """
    engine, requested, recorded = scorer.engine, spec.requested, spec.recorded
    exists = engine.tables.has_table(requested.table)
    if exists and recorded and ownership.is_replaced(engine, recorded):
        return None
    source = open_source(engine, requested.source, requested.where, scorer.options)
    if missing_columns := [name for name in requested.columns if not source.find_column(name)]:
        label, option = engine.tables.format_name(requested.table), "--view" if requested.is_view else "--into"
        raise RegsqlError(
            f'"{label}" includes {format_names(missing_columns)}, which {source.name} no longer has. '
            "Specify its columns again: "
            f"regsql predict {requested.model} --table {source.name} {option} {label} --columns COLS"
        )
    scorer.check_columns(source)
    spec = OutputSpec(replace(requested, basis=_compute_basis(scorer, source, requested), fingerprint=None), recorded)
    if requested.is_view:
        if not engine.transactional:  # Validate first, because activation cannot be rolled back.
            select = scorer.build_select(source, requested.columns, standalone=True, quantiles=requested.quantiles)
            engine.storage.check_view_size(requested.table, select)
        write_view = partial(_update_view, scorer, source, spec.requested, recorded if exists else None, context.mode)
        return create_output_plan(engine, spec, write_view, exists=exists)
    existing = (recorded, table_state or inspect_table(context.run, recorded)) if exists and recorded else None
    table = OutputTable(context, scorer, source, key, spec.requested, existing)
    table.check_overwrite()
    return create_output_plan(engine, spec, lambda: (table.update_rows(), not exists), exists=exists)


def create_output_plan(
    engine: Engine, spec: OutputSpec, write: Callable[[], tuple[OutputUpdate, bool]], *, exists: bool
) -> OutputPlan:
    requested, recorded = spec.requested, spec.recorded
    was_dropped = bool(not exists and recorded and recorded.signature != "" and recorded.source == requested.source)
    if not exists:  # Without transactions, the record must exist before the object does.
        unwritten = replace(requested, basis=None, signature="")
        save_output(engine, unwritten, recorded)
        recorded = unwritten
    return OutputPlan(engine, OutputSpec(requested, recorded), write, exists, was_dropped)


def build_replaced_warning(engine: Engine, output: OutputRecord) -> ModelWarning:
    label = engine.tables.format_name(output.table)
    message = f'"{label}" was skipped: it was modified or replaced outside regsql. Drop it to have it recreated.'
    return ModelWarning("output", message)


def _compute_basis(scorer: SqlScorer, source: Source, output: OutputRecord) -> str:
    binding = scorer.engine.tables.read_view_binding(output.table) if output.is_view else ""
    columns = [(column.name, column.type) for column in source.stored]
    return compute_short_hash(json.dumps([scorer.version.number, columns, *filter(None, [binding])]))


def write_output(plan: OutputPlan, *, source_is_protected: bool) -> OutputUpdate:
    """Writes an output, its grants and its record."""
    engine, requested = plan.engine, plan.spec.requested
    log.info("Writing %s", engine.tables.format_name(requested.table))
    grants = engine.privileges.list_grants(requested.table) if plan.exists else requested.grants
    update, is_new = plan.write()
    is_protected = source_is_protected and not requested.is_view  # A view runs with the invoker's privileges.
    notices = []
    if plan.was_dropped or (is_new and plan.exists):
        has_protected_data = source_is_protected or requested.model in list_protected_models(engine)
        notices = _restore_grants(plan, grants, has_protected_data=has_protected_data)
    elif is_protected and (is_new or not requested.protected):
        notices = protect_copy(engine, requested)
    written = replace(
        update.output, grants=tuple(engine.privileges.list_grants(requested.table)), protected=is_protected
    )
    save_output(engine, written, plan.spec.recorded)
    return replace(update, output=written, notices=(*notices, *update.notices))


def _update_view(
    scorer: SqlScorer, source: Source, requested: OutputRecord, recorded: OutputRecord | None, mode: UpdateMode
) -> tuple[OutputUpdate, bool]:
    """Updates the view `requested`. Returns the update, and whether the view is a new object, which has no grants."""
    is_current = recorded is not None and recorded.basis == requested.basis
    if is_current and mode is UpdateMode.INCREMENTAL:
        return OutputUpdate(requested), False
    is_new = output_view.write_view(scorer, source, requested, build_comment(requested))
    basis, signature = _compute_basis(scorer, source, requested), ownership.get_view_signature(scorer.engine)
    written = replace(requested, basis=basis, signature=signature)
    return OutputUpdate(written, difference_count=int(not is_current)), is_new


def _restore_grants(plan: OutputPlan, grants: Sequence[Grant], *, has_protected_data: bool) -> list[str]:
    """Restores `grants` on a recreated output, revokes its default privileges, and returns notices.

    If the output was dropped externally, a grant may have been revoked after it was recorded.
    """
    engine, table = plan.engine, plan.spec.requested.table
    label = engine.tables.format_name(table)
    engine.privileges.revoke_defaults(table)
    if plan.was_dropped and has_protected_data:
        notice = f'"{label}" was recreated without grants, because it shows data under row-level security.'
        return [f"{notice} At the last run it had: {_format_grants(grants)}." if grants else notice]
    engine.privileges.restore_grants(table, grants)
    if plan.was_dropped and (restored := engine.privileges.list_grants(table)):
        return [f'"{label}" was recreated with the grants that it had at the last run: {_format_grants(restored)}.']
    return []


def _format_grants(grants: Sequence[Grant]) -> str:
    return "; ".join(
        f"{each.privilege}{f' ({each.column})' if each.column else ''} to {each.role or 'PUBLIC'}"
        + " with grant option" * each.grantable
        for each in grants
    )


def protect_copy(engine: Engine, output: OutputRecord) -> list[str]:
    """Revokes the default privileges on `output`, which copies protected rows, and returns notices."""
    if roles := engine.privileges.revoke_defaults(output.table):
        label = engine.tables.format_name(output.table)
        return [
            f'"{label}" is a copy of rows under row-level security, so the default privileges of {format_names(roles)} '
            "were revoked on it. A GRANT of your own will stay."
        ]
    return []


def record_grants(engine: Engine, output: OutputRecord) -> None:
    """Records an output's grants, so that they can be restored if a tool such as dbt drops it."""
    if engine.privileges.supports_grants and is_managed(engine, output):
        save_output(engine, replace(output, grants=tuple(engine.privileges.list_grants(output.table))), output)


def release_output(engine: Engine, output: OutputRecord) -> bool:
    """Stops managing `output`, and returns whether it was still managed. Drops a view, but preserves a table."""
    was_managed = is_managed(engine, output)
    if was_managed and not output.is_view:
        save_output(engine, replace(output, model=None), output)  # A later --into may reuse the table.
        return True
    if was_managed:
        output_view.drop_view(engine, output)
    elif output.is_view:
        output_view.drop_helper_objects(engine, output)
    delete_output_record(engine, output.table)
    return was_managed


def is_managed(engine: Engine, output: OutputRecord) -> bool:
    return engine.tables.has_table(output.table) and not ownership.is_replaced(engine, output)
