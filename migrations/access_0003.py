"""Part of revision 0003: protection of versions and runs, a filtered `metric_history`, and readers by role OID."""

from typing import Any

import sqlalchemy as sa
from alembic import op

Text, Int, Big, Bool, Double = sa.String(), sa.Integer(), sa.BigInteger(), sa.Boolean(), sa.Double[float]()
TABLES: dict[str, dict[str, Any]] = {
    "protected_sources": {"model": Text, "table_schema": Text, "table_name": Text},
    "coarse_effect_rows": {"model": Text, "version": Int, "run_id": Big}
    | {"feature": Text, "level": Text, "value": Double, "mean_prediction": Double, "position": Int},
}
KEYS = {"protected_sources": "model, table_schema, table_name", "coarse_effect_rows": 'model, version, "position"'}
COLUMNS: dict[str, dict[str, Any]] = {
    "version_rows": {"protected": Bool, "source_protected": Bool, "redacted_document": Text},
    "run_log": {"protected": Bool},
    "coefficient_rows": {"disclosable": Bool},
}


def upgrade(schema: str) -> None:
    database = op.get_context().opts["database"]
    is_postgresql = database.dialect_name == "postgresql"
    for name, columns in TABLES.items():
        op.create_table(name, *(sa.Column(*column) for column in columns.items()), schema=schema)
        if database.is_transactional:
            database.execute(f"ALTER TABLE {database.qualify_name(name)} ADD PRIMARY KEY ({KEYS[name]})")
    for name, columns in COLUMNS.items():
        present = database.fetch_column_names(name)
        for column, type_ in columns.items():
            if column not in present:
                op.add_column(name, sa.Column(column, type_), schema=schema)
    if is_postgresql:
        _replace_metric_history(database)
        _revoke_unfiltered_tables(database)
        _convert_readers(database)
    elif not database.fetch_column_names("metric_rows"):
        new_name = "metric_rows" if database.is_transactional else database.qualify_name("metric_rows")
        database.execute(f"ALTER TABLE {database.qualify_name('metric_history')} RENAME TO {new_name}")


def _replace_metric_history(database: Any) -> None:
    """Rename the table `metric_history` to `metric_rows`, and create a view with the previous name.

    The SELECT grants are copied to the view, and dependent views are redefined to reference it.
    """
    history, rows = database.qualify_name("metric_history"), database.qualify_name("metric_rows")
    readers = _get_readers(database, "metric_history")
    dependents = database.fetch_rows(
        f"""SELECT DISTINCT c.oid::regclass::text, array_to_string(c.reloptions, ', '), pg_get_viewdef(c.oid)
        FROM pg_depend AS d
        JOIN pg_rewrite AS r ON d.classid = 'pg_rewrite'::regclass AND r.oid = d.objid
        JOIN pg_class AS c ON c.oid = r.ev_class
        WHERE d.refobjid = {database.quote_text(history)}::regclass AND c.relkind = 'v'
            AND pg_has_role(c.relowner, 'USAGE') AND has_schema_privilege(c.relnamespace, 'CREATE')"""
    )
    database.execute(f"ALTER TABLE {history} RENAME TO metric_rows; CREATE VIEW {history} AS SELECT * FROM {rows}")
    for role in readers:
        database.execute(f"GRANT SELECT ON {history} TO {role}")
    for name, options, select in dependents:
        database.execute(f"CREATE OR REPLACE VIEW {name} {f'WITH ({options})' if options else ''} AS {select}")


def _revoke_unfiltered_tables(database: Any) -> None:
    """Revoke SELECT on `metric_rows`, `model_state` and `prediction_sets`.

    Roles with SELECT on `version_rows` are exempt: they were granted the internal tables manually, as for backups.
    """
    for name in ("metric_rows", "model_state", "prediction_sets"):
        for role in _get_readers(database, name) - _get_readers(database, "version_rows"):
            database.execute(f"REVOKE SELECT ON {database.qualify_name(name)} FROM {role} CASCADE")


def _convert_readers(database: Any) -> None:
    """Convert `reader_rows.role` from text to `regrole`, which remains valid after a rename and is dumped as a name."""
    table, text = database.qualify_name("reader_rows"), database.quote_text
    orphans = database.fetch_rows(
        f'DELETE FROM {table} WHERE "role" NOT IN (SELECT rolname FROM pg_roles) RETURNING "scope"'
    )
    # PostgreSQL cannot alter a column type that a view depends on. The same transaction installs the final view.
    database.execute(
        f"CREATE OR REPLACE VIEW {database.qualify_name('readable_models')} AS "
        f"SELECT model, run_id, FALSE AS rows_readable, TRUE AS protected FROM {database.qualify_name('model_state')}"
    )
    database.execute(f'ALTER TABLE {table} ALTER COLUMN "role" TYPE regrole USING quote_ident("role")::regrole')
    if any(scope != "unprotected" for (scope,) in orphans):
        # A restricted role may have been renamed, so restrict every grantee that has no row in `reader_rows`.
        recorded = {role for (role,) in database.fetch_rows(f'SELECT "role"::text FROM {table}')}
        for role in _get_readers(database, "readable_documents") - recorded - {"PUBLIC"}:
            database.execute(f"INSERT INTO {table} VALUES ({text(role)}::regrole, 'none', '')")


def _get_readers(database: Any, name: str) -> set[str]:
    """Return the grantees of SELECT on the relation `name`, excluding its owner, as quoted SQL identifiers."""
    rows = database.fetch_rows(
        f"""SELECT CASE WHEN grantee = 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
        FROM pg_class, aclexplode(relacl)
        WHERE oid = to_regclass({database.quote_text(database.qualify_name(name))})
            AND privilege_type = 'SELECT' AND grantee <> relowner"""
    )
    return {role for (role,) in rows}
