"""The `dump` and `apply` commands for TOML model definitions."""

import tomllib
from pathlib import Path

import pytest

import regsql
from regsql import RegsqlError
from tests.support import create_table, make_linear_data

DEFINITIONS_TOML = """\
[models.m]
table = "t"
target = "y"
algorithm = "ridge"
param.alpha = 2
derive."x z" = "x * z"

[[models.m.predict]]
table = "new"
where = "id < 9"
view = "live"
quantile = [0.8]

[[models.m.predict]]
table = "new"
into = "scored"
columns = ["id", "y"]

[[models.m.explain]]
table = "new"
top = 2

[models."a second one"]
table = "scored"
target = "y"
features = ["predicted_value"]
robust = true

[models.vendor]

[[models.vendor.evaluate]]
table = "t"
predicted = "x"
actual = "y"
"""


@pytest.fixture
def source_tables(db):
    create_table(db, "t", make_linear_data())
    create_table(db, "new", make_linear_data(30, seed=1))


@pytest.mark.slow
def test_dump_prints_requested_options_not_resolved_values(db, source_tables):
    db.fit("m", table="T", target="y", algorithm="ridge", param="alpha=2", derive="x z=x * z")
    db.predict("m", table="new", view="live", where="id < 9", quantile=0.8)
    db.predict("m", table="new", into="scored", columns="id,y")
    db.explain("m", table="new", top=2)
    db.fit("a second one", table="scored", target="y", features="predicted_value", robust=True)
    db.evaluate("vendor", table="t", predicted="x", actual="y")
    db.refresh(force=True)
    assert db.dump("m", "a second one", "vendor") == DEFINITIONS_TOML
    db.predict("m", function="f")
    Path("regsql.toml").write_text(db.dump())
    assert {"function": "f"} in tomllib.loads(db.dump())["models"]["m"]["predict"]
    assert not db.apply(check=True).differences


@pytest.mark.slow
@pytest.mark.trino
def test_apply_executes_changed_definitions_and_drops_nothing(db, source_tables):
    def apply(text, **options):
        Path("regsql.toml").write_text(text)
        return list(db.apply(**options).differences)

    assert len(apply(DEFINITIONS_TOML, check=True)) == 6 and not len(db.show("models"))
    assert len(apply(DEFINITIONS_TOML)) == 6 and tomllib.loads(db.dump()) == tomllib.loads(DEFINITIONS_TOML)
    n_runs = len(db.show("runs"))
    as_typed = "\ufeff# Models\r\n" + DEFINITIONS_TOML.replace('["id", "y"]', '"id,y"').replace(
        '"new"', '"NEW"'
    ).replace("= 2\nd", "= 2.0\nd")
    assert apply(DEFINITIONS_TOML) == apply(as_typed) == [] and len(db.show("runs")) == n_runs
    changed = (
        DEFINITIONS_TOML.replace("alpha = 2", "alpha = 3").partition('[models."a')[0].replace("top = 2", "top = 1")
    )
    assert apply(changed) == ['m: fit, for a change in "param"', "m: explain new"] and apply(changed) == []
    assert db.show("models").column("version") == [1, 2, 1] and "left as they are" in str(db.apply())


@pytest.mark.only("duckdb")
@pytest.mark.parametrize(
    ("valid_text", "invalid_text", "message"),
    [
        ("robust = true", "robust = yes", "not valid TOML.*line 27"),
        ("robust = true", 'robust = "true"', r'line 23, in \[models."a second one"\]: "robust" takes true or false'),
        ("algorithm", "algoritm", r'line 1, in \[models.m\].*Did you mean "algorithm"'),
        ('"ridge"', '"rigde"', 'line 1.*Did you mean "ridge"'),
        ("param.alpha", "param.alfa", 'line 1.*no parameter "alfa"'),
        ('["id", "y"]', '["id", "yy"]', r'line 14, in \[models.m.predict\]: No column "yy"'),
        ('["id", "y"]', "[1]", "line 14.*not a text"),
        ('"id < 9"', '"nowhere < 9"', "line 8.*--where"),
        ('view = "live"', 'view = "t"', 'line 8.*"t" exists'),
        ('actual = "y"', "", 'line 31.*needs "actual"'),
        ('predicted = "x"', 'predicted = "xx"', 'line 31.*No column "xx"'),
        ("[[models.m.explain]]", "[models.m.explain]", "double brackets"),
        ("[models.vendor]", "[model.vendor]", '"model" at its top'),
    ],
)
def test_invalid_definition_reports_location_without_side_effects(db, source_tables, valid_text, invalid_text, message):
    Path("regsql.toml").write_text(DEFINITIONS_TOML.replace(valid_text, invalid_text))
    with pytest.raises(RegsqlError, match=message):
        db.apply()
    assert not len(db.show("runs"))


@pytest.mark.slow
@pytest.mark.only("duckdb")
def test_apply_check_exits_1_until_database_matches(database):
    database.execute_sql("CREATE TABLE t AS SELECT i AS id, i % 7 AS x, i % 7 + i % 2 AS y FROM range(40) AS r (i)")
    Path("regsql.toml").write_text('[models.m]\ntable = "t"\ntarget = "y"\nalgorithm = "linear"\ntest-fraction = 0\n')
    assert "m: fit, since it is new" in database.run_cli("apply", "--check", status=1).stdout
    with regsql.connect(database.url) as db:
        db.apply()
    assert "matches" in database.run_cli("apply", "--check").stdout


@pytest.mark.slow
def test_apply_is_idempotent_for_case_variant_column_names(db, source_tables):
    text = DEFINITIONS_TOML.replace('columns = ["id", "y"]', 'columns = ["ID", "Y"]\nkey = ["Id"]\nsegment = "X Z"')
    Path("regsql.toml").write_text(text.replace('predicted = "x"', 'predicted = "X"'))
    db.apply()
    assert not db.apply(check=True).differences


def test_apply_returns_active_warnings(db):
    create_table(db, "t", make_linear_data() | {"y": make_linear_data(seed=5)["y"]})
    Path("regsql.toml").write_text('[models.m]\ntable = "t"\ntarget = "y"\nalgorithm = "linear"')
    warnings = {warning.code: warning.message for warning in db.apply().warnings}
    assert "weak" in warnings and warnings == {row["code"]: f"m: {row['message']}" for row in db.show("warnings")}
