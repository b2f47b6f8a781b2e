"""Part of revision 0003: a private table for the constants of protected models' functions and views."""

from typing import Any

from alembic import op


def upgrade(schema: str) -> None:
    database = op.get_context().opts["database"]
    if database.dialect_name == "postgresql":
        _create_parameter_table(database)
    if database.is_transactional:
        # The next refresh rewrites every function and view, to make it independent of the session settings.
        database.execute(f"UPDATE {database.qualify_name('function_rows')} SET version = NULL")
        database.execute(f"UPDATE {database.qualify_name('output_rows')} SET basis = NULL WHERE is_view")


def _create_parameter_table(database: Any) -> None:
    table = database.qualify_name("scoring_parameters")
    database.execute(
        f"CREATE TABLE {table} (object_id text PRIMARY KEY, sql_hash text NOT NULL, "
        "numbers float8[] NOT NULL, texts text[] NOT NULL, levels jsonb NOT NULL)"
    )
    # A function reads its row at each call, so the values are not compressed.
    database.execute(f"ALTER TABLE {table} ALTER numbers SET STORAGE EXTERNAL, ALTER levels SET STORAGE EXTERNAL")
    default_grantees = database.fetch_rows(
        "SELECT DISTINCT CASE WHEN grantee = 0 THEN 'PUBLIC' ELSE grantee::regrole::text END "
        f"FROM pg_class, aclexplode(relacl) WHERE oid = {database.quote_text(table)}::regclass AND grantee <> relowner"
    )
    for (grantee,) in default_grantees:
        database.execute(f"REVOKE ALL ON {table} FROM {grantee}")
