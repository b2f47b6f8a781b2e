"""Model deployment as SQL functions, and model export and import across engines."""

import json
from pathlib import Path

import pytest

import regsql
from regsql import RegsqlError
from tests.support import create_table, execute_sql, fetch_column, fetch_predictions, make_linear_data
from tests.support.deployment import (
    FEATURES,
    MODELS,
    RESULTS,
    assert_predictions_match,
    fit_model,
    format_case_id,
    score_new_rows,
)


@pytest.mark.slow
@pytest.mark.trino
@pytest.mark.once
@pytest.mark.parametrize("options", MODELS, ids=format_case_id)
def test_imported_model_function_view_and_sql_predictions_match(db, database, tmp_path, options):
    with regsql.connect(tmp_path / "trial.duckdb") as trial:
        fit_model(trial, options)
        expected = score_new_rows(trial)
        trial.save("m@1", out="m.json")
        views = ("coefficients", "features", "effects", "fit_statistics")
        summaries = {view: list(trial.show(view)) for view in views}
    db.import_model("m", "m.json", trust_sql=True)
    assert {view: list(db.show(view)) for view in views} == summaries
    assert_predictions_match(score_new_rows(db), expected)
    selects = ["SELECT * FROM live", db.sql("m", table="new")]
    if database.engine != "trino":
        db.predict("m", function="f")
        arguments = ", ".join(f'"{name}" := "{name}"' for name in reversed(FEATURES))
        calls = ", ".join(f"f{suffix}({arguments}) AS {name}" for name, suffix in RESULTS.items())
        selects.append(f"SELECT id, {calls} FROM new")
    for select in selects:
        assert_predictions_match(db.query(select).to_pandas().sort_values("id"), expected)


@pytest.mark.slow
def test_function_tracks_active_version_and_preserves_signature(db):
    create_table(db, "t", make_linear_data())
    db.fit("m", table="t", target="y", algorithm="linear", features="x")
    db.predict("m", function="f")

    def assert_matches_active_version(call, **values):
        assert fetch_column(db, f"SELECT {call}")[0] == pytest.approx(db.predict("m", set=values).predicted_value)

    assert_matches_active_version("f(x := 1.5)", x=1.5)
    assert_matches_active_version("f()", x=None)
    db.fit("m", table="t", target="y", algorithm="linear")
    assert_matches_active_version("f(x := z, z := x) FROM (SELECT 1 AS x, 2 AS z) AS swapped", x=2, z=1)
    db.promote("m", 1)
    assert_matches_active_version("f(x := 3, z := 9)", x=3)
    db.rename("m", "other")
    db.rename("other", "m")
    execute_sql(db, "UPDATE t SET y = y + x")
    db.fit("m", table="t", target="y", algorithm="linear")
    db.refresh(force=True)
    assert_matches_active_version("f(x := 3, z := 2)", x=3, z=2)
    execute_sql(db, "DROP FUNCTION f")
    Path("regsql.toml").write_text(db.dump())
    assert db.apply(check=True).differences == ["m: predict function f"] and db.refresh().status == "ok"
    assert_matches_active_version("f(x := 3)", x=3)
    db.drop("m", function="f")
    with pytest.raises(RegsqlError, match="f_lower"):
        db.query("SELECT f_lower(x := 1)")


@pytest.mark.slow
def test_user_function_is_never_replaced_or_dropped(db, database):
    def create_user_function(name, argument="x"):
        body = f"({argument} float8) RETURNS int RETURN 7" if database.engine == "postgresql" else f"({argument}) AS 7"
        execute_sql(db, f"CREATE FUNCTION {name}{body}")

    create_table(db, "t", make_linear_data())
    db.fit("m", table="t", target="y", algorithm="linear")
    create_user_function("mine_upper")
    for name in ("mine", "abs"):
        with pytest.raises(RegsqlError, match="Choose another name"):
            db.predict("m", function=name)
    db.predict("m", function="f")
    execute_sql(db, "DROP FUNCTION f")
    create_user_function("f")
    assert "was skipped: it was modified" in str(db.fit("m", table="t", target="y", algorithm="ridge"))
    db.drop("m")
    assert fetch_column(db, "SELECT f(1) + mine_upper(1)")[0] == 14


@pytest.mark.only("postgresql")
def test_function_preserves_grants_and_needs_no_source_privileges(db, database, create_role):
    (role, caller), (_, unprivileged_user) = create_role(), create_role()
    create_table(db, "t", make_linear_data())
    db.fit("m", table="t", target="y", algorithm="linear", features="x")
    db.predict("m", function="f")
    execute_sql(db, "REVOKE ALL ON FUNCTION f FROM PUBLIC", f'GRANT EXECUTE ON FUNCTION f TO "{role}"')
    db.fit("m", table="t", target="y", algorithm="linear")
    assert caller.fetch_all("SELECT f(x := 10, z := 1)")[0][0] == pytest.approx(22, abs=0.5)
    db.predict("m", function="earlier")
    execute_sql(db, "ALTER TABLE t ENABLE ROW LEVEL SECURITY")
    db.init()
    with pytest.raises(RegsqlError, match="permission denied"):
        unprivileged_user.fetch_all("SELECT earlier()")
    assert "PUBLIC may not call" in str(db.predict("m", function="guarded"))
    for name in ("f", "guarded"):
        with pytest.raises(RegsqlError, match="permission denied"):
            unprivileged_user.fetch_all(f"SELECT {name}()")


@pytest.mark.trino
@pytest.mark.only("trino")
def test_trino_rejects_function_creation(db):
    create_table(db, "t", make_linear_data(30))
    db.fit("m", table="t", target="y", algorithm="linear")
    with pytest.raises(RegsqlError, match="keep no stored routines"):
        db.predict("m", function="f")


@pytest.mark.slow
def test_imported_model_is_rescored_and_never_refitted(db):
    create_table(db, "t", make_linear_data())
    db.fit("m", table="t", target="y", algorithm="linear")
    db.save("m", out="m.json")
    db.import_model("copy", "m.json")
    assert db.refresh("copy").status == "ok" and db.report("copy", out="copy.html")
    create_table(db, "new", make_linear_data(60, seed=1))
    db.predict("copy", table="new", into="scored")
    execute_sql(db, "INSERT INTO new SELECT id + 100, x, z, y FROM new")
    [run] = db.refresh("copy", force=True).runs
    assert (run.status, run.version, len(db.query("SELECT * FROM scored"))) == ("ok", 1, 120)
    execute_sql(db, "INSERT INTO new SELECT id + 1000, x, z, y + 50 FROM new")
    assert db.refresh("copy").status == "degraded" and db.report("copy", out="copy.html")
    assert db.import_model("m", "m.json").version == 2 and not len(db.show("predictions", model="m"))
    assert not len(db.show("current_metrics", model="m")) and db.report(out="all.html")
    assert db.promote("m", 1).rows_written == 200
    assert db.fit("copy", table="t", target="y", algorithm="linear").version == 2


@pytest.mark.only("duckdb")
def test_importing_embedded_sql_requires_explicit_consent(db, tmp_path):
    create_table(db, "t", make_linear_data())
    db.fit("m", table="t", target="y", algorithm="linear", derive={"xz": "x * z"}, where="id > 3")
    db.save("m", out="m.json")
    with pytest.raises(RegsqlError, match=r"--derive xz=x \* z; --where id > 3.*--trust-sql"):
        db.import_model("copy", "m.json")
    saved = json.loads((tmp_path / "m.json").read_text())
    invalid_types = [
        item | {"type": "no type)", "kind": "other"} if item["name"] == "id" else item for item in saved["columns"]
    ]
    for content, reason in [
        ("{", "not valid JSON"),
        ('{"a": 1}', "not a model that regsql saved"),
        (json.dumps(saved | {"format": 9}), "Upgrade it"),
        (json.dumps(saved | {"choice": saved["choice"] | {"algorithm": "x\nSELECT 1"}}), "algorithm is unknown"),
        (json.dumps(saved | {"summary": saved["summary"] | {"features": [{"used": "yes"}]}}), r"got `str`.*used"),
    ]:
        (tmp_path / "odd.json").write_text(content)
        with pytest.raises(RegsqlError, match=reason):
            db.import_model("copy", "odd.json", trust_sql=True)
    assert db.show("models").column("model") == ["m"]
    with pytest.raises(RegsqlError, match="not a model that regsql saved"):
        db.save("m", out="odd.json")
    (tmp_path / "odd.json").write_text(json.dumps(saved | {"columns": invalid_types}), encoding="utf-16")
    db.import_model("copy", "odd.json", trust_sql=True)
    typed = {"x": 9, "z": 2}
    assert db.predict("copy", set=typed).predicted_value == db.predict("m", set=typed).predicted_value


@pytest.mark.slow
@pytest.mark.trino
def test_rename_preserves_model_state(db):
    create_table(db, "t", make_linear_data() | {"team": list("ab") * 100})
    db.fit("m", table="t", target="y", absorb="team")
    db.predict("m", table="t", into="scored")
    db.explain("m", table="t")
    db.fit("taken", table="t", target="y", algorithm="linear")
    views = ("predictions", "coefficients", "explanations", "versions", "runs", "current_metrics", "effects")
    previous = {view: db.show(view, model="m").to_pandas().drop(columns="model") for view in views}
    with pytest.raises(RegsqlError, match='"taken" exists'):
        db.rename("m", "taken")
    db.rename("m", "it's new")
    for view, rows in previous.items():
        assert db.show(view, model="it's new").to_pandas().drop(columns="model").equals(rows), view
    execute_sql(db, "UPDATE t SET x = x + 1 WHERE id = 1")
    assert db.refresh("it's new", no_refit=True).runs[0].status == "ok"
    stored = fetch_predictions(db, "it's new").predicted_value
    assert fetch_column(db, "SELECT predicted_value FROM scored ORDER BY id") == pytest.approx(stored.to_numpy())
    assert set(db.show("runs").column("model")) == {"it's new", "taken"}


def test_dbt_template_escapes_user_text(db):
    import jinja2

    create_table(db, "t", make_linear_data() | {"team": ["{{ 1 / 0 }}", "{% if %}", "{# x", "a"] * 50})
    db.fit("m", table="t", target="y", algorithm="linear")
    template = db.sql("m", ref="not_built_yet")
    assert "{{ ref('not_built_yet') }}" in template
    actual = db.query(jinja2.Template(template).render(ref=lambda name: "t")).to_pandas().sort_values("id")
    assert_predictions_match(actual, fetch_predictions(db))
