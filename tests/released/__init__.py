"""SQL dumps of the databases that released versions of regsql created. Never edit a fixture: add one per release."""

from pathlib import Path

REVISIONS = ("0001", "0002")
SEPARATOR = ";\n-- next\n"
READER = "released_reader"
MODEL_READER = "released_model_reader"
SUMMARY_READER = "released_summary_reader"
ROLES = (READER, MODEL_READER, SUMMARY_READER)


def get_directory(revision):
    return Path(__file__).parent / revision


def read_statements(revision, engine):
    """Return the SQL statements that restore the fixture of a schema revision on an engine."""
    return (get_directory(revision) / f"{engine}.sql").read_text(encoding="utf-8").split(SEPARATOR)


def restore_fixture(database, revision):
    if database.engine == "postgresql":
        existing = {name for (name,) in database.fetch_all("SELECT rolname FROM pg_roles")}
        database.execute_sql(*(f"CREATE ROLE {role} LOGIN" for role in ROLES if role not in existing))
    database.execute_sql(*read_statements(revision, database.engine))
