"""Records which roles may read each model's rows. The view `readable_models` enforces it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

import sqlalchemy as sa

from regsql.catalog.datasets import read_datasets
from regsql.catalog.records import read_state
from regsql.catalog.schema import INTERNAL_VIEWS, ROW_LEVEL_VIEWS, SUMMARY_RELATIONS, SUPPORT_RELATIONS
from regsql.catalog.tables import (
    METADATA,
    ROW_TABLES,
    insert_rows,
    model_state,
    protected_models,
    protected_sources,
    reader_rows,
    run_log,
    track_rows,
    version_rows,
)
from regsql.catalog.versions import EXTERNAL, Version
from regsql.engines import Engine, Table

# Row access scopes. A role that is absent from `reader_rows` was granted manually, and has UNPROTECTED.
UNPROTECTED, ONE_MODEL, NO_ROWS = "unprotected", "model", "none"

# Version numbers with the same source, and whether that source is protected (None if unknown).
VersionSources = Sequence[tuple[Sequence[int], bool | None]]

_versions = version_rows.c
_IS_PROTECTED = sa.func.coalesce(_versions.protected, sa.true()) | sa.func.coalesce(
    _versions.source_protected, sa.false()
)


# Readers


def grant_rows(engine: Engine, role: str, model: str | None) -> None:
    """Grants `role` the rows of `model`, or of all unprotected models if `model` is None."""
    if not engine.privileges.can_select("predictions", role):
        _delete_reader_records(engine, role)  # The role's grants were revoked manually, or covered only the summaries.
    recorded = sa.select(reader_rows.c.scope, reader_rows.c.model).where(reader_rows.c.role == _get_role(engine, role))
    scopes = set(engine.fetch_all(recorded))
    requested = {(ONE_MODEL, model) if model else (UNPROTECTED, "")}
    if not scopes and engine.privileges.can_select("predictions", role):
        requested.add((UNPROTECTED, ""))  # Granting a model preserves existing access.
    for scope, name in requested - scopes:
        _add_scope(engine, role, scope, name)
    engine.privileges.grant_select(role, [*SUMMARY_RELATIONS, *SUPPORT_RELATIONS, *ROW_LEVEL_VIEWS])


def grant_summaries(engine: Engine, role: str) -> None:
    revoke_access(engine, role)
    _add_scope(engine, role, NO_ROWS, "")
    engine.privileges.grant_select(role, [*SUMMARY_RELATIONS, *SUPPORT_RELATIONS])


def revoke_access(engine: Engine, role: str) -> None:
    _delete_reader_records(engine, role)
    engine.privileges.revoke_select(role, [*SUMMARY_RELATIONS, *ROW_LEVEL_VIEWS, *list_internal_relations(engine)])


def list_internal_relations(engine: Engine) -> list[str]:
    """Returns the names of regsql's tables, partitions and internal views."""
    partitions = [name for table in ROW_TABLES for name in engine.storage.list_partitions(table.name)]
    return [*METADATA.tables, *engine.storage.extra_tables, *INTERNAL_VIEWS, *partitions]


def has_row_grant(engine: Engine, role: str) -> bool:
    """Returns whether `regsql grant` has granted `role` the row-level views."""
    scopes = sa.select(reader_rows.c.scope).where(reader_rows.c.role == _get_role(engine, role))
    return any(scope != NO_ROWS for (scope,) in engine.fetch_all(scopes))


def delete_dropped_roles(engine: Engine) -> None:
    """Deletes the `reader_rows` of dropped roles, since a restore could reassign their OIDs to other roles."""
    engine.execute(reader_rows.delete().where(reader_rows.c.role.not_in(sa.text("(SELECT oid FROM pg_roles)"))))


def _get_role(engine: Engine, role: str) -> sa.ColumnElement[str]:
    return sa.func.to_regrole(sa.cast(engine.dialect.quote_name(role), sa.Text))


def _add_scope(engine: Engine, role: str, scope: str, model: str) -> None:
    engine.execute(reader_rows.insert().values(role=_get_role(engine, role), scope=scope, model=model))


def _delete_reader_records(engine: Engine, role: str) -> None:
    engine.execute(reader_rows.delete().where(reader_rows.c.role == _get_role(engine, role)))


def delete_model_access(engine: Engine, model: str) -> None:
    """Deletes the grants on `model`, so that a new model of that name inherits none.

    A role that could read only `model` gets the scope NO_ROWS.
    """
    engine.execute(protected_models.delete().filter_by(model=model))
    of_model = (reader_rows.c.scope == ONE_MODEL) & (reader_rows.c.model == model)
    other_rows = reader_rows.alias()
    other_roles = sa.select(other_rows.c.role).where((other_rows.c.scope != ONE_MODEL) | (other_rows.c.model != model))
    engine.execute(reader_rows.delete().where(of_model, reader_rows.c.role.in_(other_roles)))
    engine.execute(reader_rows.update().where(of_model).values(scope=NO_ROWS, model=""))


# Models


def list_protected_models(engine: Engine, *, include_unclassified: bool = True) -> list[str]:
    """Returns the models whose serving version or scored tables are protected.

    A version is unclassified, and treated as protected, from a schema upgrade until `classify_versions`.
    """
    if not engine.privileges.supports_grants:
        return []
    is_serving = (model_state.c.model == _versions.model) & (model_state.c.version == _versions.version)
    is_protected = _IS_PROTECTED if include_unclassified else _versions.protected | _versions.source_protected
    by_version = sa.select(_versions.model).where(is_serving, is_protected)
    return sorted(name for (name,) in engine.fetch_all(sa.union(sa.select(protected_models.c.model), by_version)))


def shows_protected_version(engine: Engine, model: str) -> bool:
    """Returns whether the current version of `model`, or a version with carried-forward predictions, is protected."""
    state = read_state(engine, model)
    numbers = {state.version, *(dataset.version for dataset in read_datasets(engine, state))}
    return not numbers.isdisjoint(list_protected_versions(engine, model))


def protect_model(engine: Engine, model: str) -> None:
    if not engine.fetch_all(sa.select(protected_models).filter_by(model=model)):
        insert_rows(engine, protected_models, [{"model": model}])
        _protect_finished_runs(engine, model)


def unprotect_model(engine: Engine, model: str) -> None:
    """Removes the protection of `model`, unless its track record has rows of a table that it no longer reads."""
    if not engine.fetch_all(sa.select(protected_models).filter_by(model=model)):
        return
    tracked = {name for (name,) in engine.fetch_all(sa.select(track_rows.c.dataset).filter_by(model=model).distinct())}
    if tracked <= {dataset.name for dataset in read_datasets(engine, read_state(engine, model))}:
        engine.execute(protected_models.delete().filter_by(model=model))


def read_protected_sources(engine: Engine, model: str) -> set[Table]:
    """Returns the tables through which a run of `model` has read protected rows that no probe detects."""
    names = sa.select(protected_sources.c.table_schema, protected_sources.c.table_name).filter_by(model=model)
    return {Table(*row) for row in engine.fetch_all(names)}


def record_protected_sources(engine: Engine, model: str, tables: Iterable[Table]) -> None:
    rows = [{"model": model, "table_schema": table.schema, "table_name": table.name} for table in tables]
    insert_rows(engine, protected_sources, rows)


# Versions


def list_protected_versions(engine: Engine, model: str) -> list[int]:
    return _list_versions(engine, model, _IS_PROTECTED)


def is_saved_as_protected(engine: Engine, version: Version) -> bool:
    """Returns whether `version` is marked as protected in a saved model file.

    On an engine without grants, only a version imported from a protected file is protected.
    """
    if version.training_table and not engine.privileges.supports_grants:
        return False
    return version.number in list_protected_versions(engine, version.model)


def list_unclassified_versions(engine: Engine, model: str) -> list[int]:
    return _list_versions(engine, model, _versions.protected.is_(None))


def list_run_versions(engine: Engine, model: str, run_id: int) -> list[int]:
    return _list_versions(engine, model, _versions.run_id == run_id)


def _list_versions(engine: Engine, model: str, condition: sa.ColumnElement[bool]) -> list[int]:
    return [
        number for (number,) in engine.fetch_all(sa.select(_versions.version).filter_by(model=model).where(condition))
    ]


def group_unprotected_versions(engine: Engine, model: str) -> list[list[int]]:
    """Groups by source and options the versions that were fitted in this database and are not permanently protected."""
    groups = defaultdict[str, list[int]](list)
    fitted = sa.select(sa.func.md5(_versions.options), _versions.version).where(
        _versions.model == model,
        _versions.protected.is_not(True),
        _versions.outcome != "imported",
        _versions.algorithm != EXTERNAL,
    )
    for options_hash, number in engine.fetch_all(fitted):
        groups[options_hash].append(number)
    return list(groups.values())


def protect_version(engine: Engine, model: str, number: int) -> None:
    engine.execute(version_rows.update().filter_by(model=model, version=number).values(protected=True))


def record_version_sources(engine: Engine, model: str, sources: VersionSources) -> None:
    """Updates `source_protected` from `sources`, since row-level security can be enabled or disabled after a fit."""
    for numbers, is_protected in sources:
        if is_protected is not None:
            has_changed = sa.func.coalesce(_versions.source_protected, sa.false()) != is_protected
            changed = version_rows.update().filter_by(model=model).where(_versions.version.in_(numbers), has_changed)
            if engine.execute_dml(changed.values(source_protected=is_protected)) and is_protected:
                _protect_finished_runs(engine, model)


def classify_versions(engine: Engine, model: str, serving_number: int, sources: VersionSources) -> None:
    """Sets `protected` on the versions of `model` where it is NULL.

    If a version's source is unreadable, the value stays NULL, which is treated as protected.
    """
    pending = version_rows.update().filter_by(model=model, protected=None)
    engine.execute(pending.filter_by(outcome="imported").values(protected=True))
    engine.execute(pending.filter_by(algorithm=EXTERNAL).values(protected=False))
    was_protected = bool(engine.fetch_all(sa.select(protected_models).filter_by(model=model)))
    for numbers, is_protected in sources:
        if is_protected is None and serving_number in numbers:
            is_protected = was_protected  # The model's last run has checked this source.
        if is_protected is not None:
            engine.execute(pending.where(_versions.version.in_(numbers)).values(protected=is_protected))
    # A dropped dataset, or the table of a failed command, is not recorded and may have been protected.
    has_dropped = engine.fetch_all(sa.select(run_log.c.run_id).filter_by(model=model, command="drop").limit(1))
    if not (was_protected or has_dropped or list_protected_versions(engine, model)):
        has_known_tables = run_log.c.outcome.in_(["ok", "rejected"]) | (run_log.c.command == "refresh")
        runs = run_log.update().filter_by(model=model, protected=None).where(has_known_tables)
        engine.execute(runs.values(protected=False))


# Runs


def record_run_protection(engine: Engine, model: str, run_id: int, *, is_protected: bool) -> None:
    engine.execute(run_log.update().filter_by(model=model, run_id=run_id).values(protected=is_protected))


def _protect_finished_runs(engine: Engine, model: str) -> None:
    finished = run_log.update().filter_by(model=model, protected=False).where(run_log.c.outcome != "running")
    engine.execute(finished.values(protected=True))
