import pytest

from regsql.catalog import schema
from regsql.catalog.upgrade import ensure_schema, upgrade_schema
from regsql.engines import Table
from regsql.errors import RegsqlError


@pytest.mark.trino
def test_init_is_idempotent_and_preserves_user_view(engine):
    upgrade_schema(engine)
    engine.execute(f"CREATE VIEW mine AS SELECT model, rmse FROM {engine.qualify_internal('metrics')}")
    assert upgrade_schema(engine) == schema.list_revisions()[-1]
    assert engine.fetch_all("SELECT * FROM mine") == []
    for name in schema.PUBLIC_RELATIONS:
        assert engine.tables.list_columns(Table(engine.schema, name))[0].name == "model"


def test_newer_schema_error_reports_both_versions(engine):
    upgrade_schema(engine)
    engine.execute(f"UPDATE {engine.qualify_internal('regsql_version')} SET version_num = '9999'")
    for step in (upgrade_schema, ensure_schema, schema.require_schema):
        with pytest.raises(RegsqlError, match=f"9999.*{schema.list_revisions()[-1]}"):
            step(engine)


def test_user_objects_in_schema_are_not_replaced(engine):
    engine.execute("CREATE SCHEMA regsql; CREATE VIEW regsql.metrics AS SELECT 1 AS mine")
    with pytest.raises(RegsqlError, match=r'"metrics".*--schema'):
        upgrade_schema(engine)
    assert engine.fetch_all("SELECT mine FROM regsql.metrics") == [(1,)]
