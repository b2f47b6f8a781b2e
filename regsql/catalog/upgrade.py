"""Creates and upgrades the internal schema: Alembic revisions, then the views, then the version stamp.

On a transactional engine this is one transaction. On Trino a revision's `upgrade` is additive and idempotent, so the
old schema stays valid until the stamp. A revision's `clean_up` drops obsolete objects after the stamp.
"""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from types import ModuleType

from sqlalchemy.schema import CreateTable

from regsql.assets import get_asset_directory
from regsql.catalog import access, schema
from regsql.catalog.tables import METADATA, schema_version
from regsql.catalog.views import install_views
from regsql.engines import Engine, Table
from regsql.errors import RegsqlError, format_names

_RELATION_NAMES = (*METADATA.tables, *schema.INTERNAL_VIEWS, *schema.PUBLIC_VIEWS)


def ensure_schema(engine: Engine) -> None:
    """Creates the schema if it is absent. Raises RegsqlError if it needs an upgrade by `regsql init`."""
    if not schema.has_schema(engine):
        upgrade_schema(engine)


def upgrade_schema(engine: Engine) -> str | None:
    """Upgrades the schema to the latest revision, and returns the previous revision."""
    _create_schema(engine)
    with engine.acquire_lock("the schema"), engine.begin_transaction():
        previous_revision, latest = schema.read_installed_revision(engine), schema.list_revisions()[-1]
        present = {name.casefold() for name in engine.tables.list_relations(engine.schema)}
        pending = _list_pending_revisions(previous_revision)
        if schema_version.name not in present:
            _check_name_conflicts(engine, present, _RELATION_NAMES)
            engine.execute(CreateTable(schema_version))
        elif previous_revision is not None:
            for revision in pending:
                was_interrupted = not engine.transactional and not present.isdisjoint(revision.CREATES[:1])
                _check_name_conflicts(engine, present, () if was_interrupted else revision.CREATES)
        summary_readers = _list_reader_roles(engine, present, schema.SUMMARY_RELATIONS)
        row_readers = _list_reader_roles(engine, present, schema.ROW_LEVEL_VIEWS)

        with _bind_alembic_operations(engine):
            for revision in pending:
                revision.upgrade(schema=engine.schema, shard=engine.storage.shard)
        install_views(engine)
        _set_owner_and_replica_identity(engine)
        if pending or not present.issuperset(schema.ROW_LEVEL_VIEWS):
            row_readers -= _revoke_default_row_grants(engine)
        for role in summary_readers:
            engine.privileges.grant_select(role, [*schema.SUMMARY_RELATIONS, *schema.SUPPORT_RELATIONS])
        for role in row_readers:
            engine.privileges.grant_select(role, schema.ROW_LEVEL_VIEWS)

        if previous_revision != latest:
            stamp = schema_version.insert() if previous_revision is None else schema_version.update()
            engine.execute(stamp.values(version_num=latest))
        with _bind_alembic_operations(engine):
            for revision in (revision for revision in pending if hasattr(revision, "clean_up")):
                revision.clean_up(schema=engine.schema)
    return previous_revision


def _create_schema(engine: Engine) -> None:
    engine.tables.check_name(engine.schema)
    if engine.schema.casefold() not in map(str.casefold, engine.tables.list_schemas()):
        with engine.acquire_lock("the schema"):
            engine.execute(f"CREATE SCHEMA IF NOT EXISTS {engine.dialect.quote_name(engine.schema)}")


def _list_pending_revisions(installed: str | None) -> list[ModuleType]:
    from alembic.script import ScriptDirectory

    newest_first = ScriptDirectory(str(get_asset_directory("migrations"))).iterate_revisions(
        "head", installed or "base"
    )
    return [script.module for script in reversed(list(newest_first))]


@contextmanager
def _bind_alembic_operations(engine: Engine) -> Iterator[None]:
    """Binds Alembic's `op` to `engine`, so that each operation runs inside regsql's lock and transaction."""
    from alembic.operations import Operations
    from alembic.runtime.migration import MigrationContext
    from alembic.util import load_python_file
    from sqlalchemy.engine.mock import MockConnection

    # MockConnection is SQLAlchemy's adapter for passing statements to a callback.
    connection = MockConnection(engine.compiler, lambda statement, *_, **__: engine.execute(statement))
    interface = load_python_file(get_asset_directory("migrations"), "migration_database.py").MigrationDatabase
    options = {"database": interface(engine.dialect.name, engine.schema, engine.execute, engine.fetch_all)}
    with Operations.context(MigrationContext(engine.compiler, connection, options)):  # type: ignore[arg-type]
        yield


def _check_name_conflicts(engine: Engine, present: set[str], required_names: Collection[str]) -> None:
    if conflicts := present.intersection(required_names):
        names = format_names(sorted(conflicts))
        raise RegsqlError(
            f'The schema "{engine.schema}" already has {names}, which regsql did not create and whose name '
            "it reserves. Rename or move it, or choose another --schema."
        )


def _list_reader_roles(engine: Engine, present: set[str], names: Collection[str]) -> set[str]:
    """Returns the roles with SELECT on every view in `names` that exists. An upgrade grants them the new views."""
    grantees = [
        {
            grant.role
            for grant in engine.privileges.list_grants(Table(engine.schema, name))
            if grant.role and grant.privilege == "SELECT" and not grant.column
        }
        for name in present.intersection(names)
    ]
    return set.intersection(*grantees) if grantees else set()


def _set_owner_and_replica_identity(engine: Engine) -> None:
    """Sets the owner and the replica identity of all regsql relations, and revokes grants on the internal ones."""
    if not engine.privileges.supports_grants:
        return
    internal_names = access.list_internal_relations(engine)
    engine.privileges.transfer_ownership([*internal_names, *schema.PUBLIC_VIEWS])
    for name in internal_names:
        engine.privileges.revoke_defaults(Table(engine.schema, name))
        if name not in schema.INTERNAL_VIEWS:
            engine.storage.set_replica_identity(Table(engine.schema, name))


def _revoke_default_row_grants(engine: Engine) -> set[str]:
    """Revokes default privileges on ROW_LEVEL_VIEWS, and returns the affected roles that have no `regsql grant`."""
    roles = {
        role
        for name in schema.ROW_LEVEL_VIEWS
        for role in engine.privileges.revoke_defaults(Table(engine.schema, name))
    }
    return {role for role in roles if not access.has_row_grant(engine, role)}
