"""Input handling: special names, column types, missing values and categorical features."""

import math
import random

import numpy as np
import pytest

from regsql import RegsqlError, UsageError, limits
from regsql.engines import Engine
from tests.support import (
    create_table,
    execute_sql,
    fetch_column,
    fetch_estimates,
    fetch_predictions,
    find_row,
    make_linear_data,
)

SPECIAL_NAMES = [
    'size "kloc"',
    "order",
    "user",
    "a.b",
    "50%",
    ":x",
    "Цена",
    "a,b",
    "%s",
    "{x}",
    "x'); --",
    "$1",
    "?",
    "a\\b",
]
SPECIAL_CATEGORIES = [
    "O'Neil",
    "c:d",
    "a\\b",
    "%s",
    '"',
    "\\",
    "a,b",
    "line\nbreak",
    "",
    " ",
    "{x}",
    "NULL",
    "日本",
    "--",
    "$$",
]


def fetch_treatment(db, name):
    return find_row(db.show("features"), feature=name)["treatment"]


def test_unlabelled_row_is_scored(db):
    create_table(db, "t", {"x": [1, 2, 3, 10], "y": [2, 4, 6, None]})
    db.fit("m", table="t", target="y")
    assert fetch_estimates(db)["x"] == 2
    assert find_row(db.show("predictions"), split="unlabelled")["predicted_value"] == 20


@pytest.mark.parametrize("seed", [pytest.param(0, marks=pytest.mark.trino), 1, 2, 3])
def test_special_characters_in_names_and_categories_are_escaped(db, database, force_sampling, seed):
    rng, n = random.Random(seed), 1500 if seed % 2 else 200
    plain = make_linear_data(n, seed) | {"team": np.arange(n) % 15 * 7 % 15, "site": np.arange(n) % 4}
    plain["y"] = plain["y"] + plain["team"] - plain["site"]
    names = dict(zip(plain, (SPECIAL_NAMES[:7], SPECIAL_NAMES[7:])[seed % 2][seed // 2 :], strict=False))
    levels = rng.sample(SPECIAL_CATEGORIES, 15)
    special_names = {names[k]: [levels[i] for i in v] if k in ("team", "site") else v for k, v in plain.items()}
    create_table(db, "t", plain | {k: [f"level {i}" for i in plain[k]] for k in ("team", "site")})
    table = "odd" if database.engine == "trino" else "odd 'table' %s"  # the test metastore corrupts these names
    create_table(db, table, special_names)
    options = {"algorithm": "linear"} if seed < 2 else {"algorithm": "ridge", "degree": 2, "param": {"alpha": 1}}
    db.fit("m", table="t", target="y", by="site" if seed == 3 else None, **options)
    model, group = "it's 100% {odd} :m", names["site"] if seed == 3 else None
    db.fit(model, table=table, target=names["y"], key=[names["id"]], by=group, **options)
    expected = fetch_predictions(db).predicted_value
    np.testing.assert_allclose(fetch_predictions(db, model).predicted_value, expected, rtol=1e-9)
    standalone_result = db.query(db.sql(model)).to_pandas()
    np.testing.assert_allclose(standalone_result.sort_values(names["id"]).predicted_value, expected, rtol=1e-9)


def test_column_names_resolve_case_insensitively(db):
    create_table(db, "Projects", {"Size": [1, 2, 4], "Effort": [2, 4, 8]})
    db.fit("m", table="PROJECTS", target="effort", features="size", algorithm="linear")
    assert (db.show()[0]["source"], db.show()[0]["target"], fetch_estimates(db)["Size"]) == ("Projects", "Effort", 2)


@pytest.mark.slow
@pytest.mark.only("postgresql")
def test_case_ambiguous_column_names_require_exact_match(db):
    execute_sql(db, 'CREATE TABLE t AS SELECT i AS "Effort", 2 * i AS "EFFORT" FROM generate_series(1, 5) i')
    with pytest.raises(RegsqlError, match="exact letter case"):
        db.fit("m", table="t", target="effort")
    db.fit("m", table="t", target="EFFORT", algorithm="linear")
    assert fetch_estimates(db)["Effort"] == 2


def test_unseen_category_gets_mean_effect_and_is_counted(db):
    create_table(db, "t", {"g": ["a", "b"], "y": [10, 15]})
    db.fit("m", table="t", target="y", algorithm="linear")
    create_table(db, "new", {"id": [1, 2, 3], "g": ["c", "a", None]})
    assert "2 rows of new had a level" in db.predict("m", table="new").notices[0]
    assert list(fetch_predictions(db, dataset="new").predicted_value) == [12.5, 10, 12.5]


def test_text_identifier_columns_are_excluded(db):
    create_table(db, "t", make_linear_data(60) | {"ticket": [f"T-{i}" for i in range(60)]})
    db.fit("m", table="t", target="y", algorithm="linear")
    assert "like an id" in fetch_treatment(db, "ticket")


@pytest.mark.parametrize(
    ("columns", "options", "message"),
    [
        ({"x": [1, 2], "y": [1, 2]}, {"where": "x > 5"}, "No row of t meets --where"),
        ({"x": [1, 2, 3], "y": ["low", "fair", "high"]}, {}, 'target "y" must hold numbers, but it is text'),
        ({"x": [1, 2], "y": [math.nan, None]}, {}, "missing in every row"),
        ({"x": [1, 1], "y": [1, 2]}, {}, "no usable input.*same value"),
        ({"x": [1, 2], "y": [1, None]}, {}, "Only 1 of"),
        ({"x": [1, 2], "y": [1, 2]}, {"features": "xx"}, 'No column "xx" in t. Did you mean "x"'),
        ({"x": [1, 2], "y": [1, 2]}, {"features": "x,y"}, "is the target"),
        ({"x": [0, 2], "y": [1, 2]}, {"log": "x"}, "goes down to 0"),
        ({"x": [1, 2], "w": [1, -1], "y": [1, 2]}, {"weight": "w"}, "cannot be negative"),
        ({"x": [1, 2], "y": [1, 2]}, {"derive": "d=nope + 1"}, "--derive d=nope"),
        ({"x": [1, 2], "y": [1, 2]}, {"where": "true); DROP TABLE t; --"}, "one SQL expression"),
        ({"x": [1, 2], "y": [1, 2]}, {"algorithm": "ridge", "param": "alfa=1"}, 'Did you mean "alpha"'),
    ],
)
def test_invalid_input_raises_error_without_side_effects(db, columns, options, message):
    create_table(db, "t", columns)
    with pytest.raises(RegsqlError, match=message):
        db.fit("m", table="t", target="y", **options)
    assert len(db.show("runs")) == len(db.show("models")) == 0


@pytest.mark.without_schema
def test_empty_table_is_rejected_before_schema_creation(db, database):
    database.execute_sql("CREATE TABLE t (x INTEGER, y INTEGER)")
    with pytest.raises(RegsqlError, match="t has no rows"):
        db.fit("m", table="t", target="y")
    with pytest.raises(RegsqlError, match="No regsql tables"):
        db.show()


@pytest.mark.parametrize("n", [120, 3000])
def test_fit_supports_warehouse_column_types(db, database, force_sampling, n):
    money = "CAST(i % 7 * 1.5 AS MONEY)" if database.engine == "postgresql" else "i % 7 * 1.5"
    database.execute_sql(
        "CREATE SCHEMA wh",
        "CREATE TYPE mood AS ENUM ('sad', 'glad')",
        f"""CREATE TABLE wh.base AS SELECT i AS id, CAST(i % 11 / 4.0 AS DECIMAL(9, 2)) AS dec, {money} AS cash,
        CAST(i % 13 * 2000 AS SMALLINT) AS small, i % 3 = 0 AS flag, gen_random_uuid() AS uid, ARRAY[i] AS list,
        CAST(CASE i % 2 WHEN 0 THEN 'sad' ELSE 'glad' END AS mood) AS mood,
        '$1,' || CAST(100 + i % 17 AS TEXT) || '.50' AS price, CAST(i % 19 AS TEXT) || ',5' AS german,
        TIMESTAMPTZ '2024-01-01 00:00:00+05' + i % 23 * INTERVAL '1 minute' AS seen,
        TIME '01:00' + i % 29 * INTERVAL '30 minute' AS clock,
        CAST(CASE i WHEN 5 THEN 'NaN' WHEN 6 THEN 'Infinity' ELSE CAST(i % 31 AS TEXT) END AS REAL) AS odd,
        i % 11 + i % 7 * 3 + i % 13 + (1 - SIGN(i % 3)) * 4 + i % 2 * 5 + i % 17 * 6 + i % 23 + i % 29 AS y
        FROM generate_series(1, {n}) AS s(i)""",
        "CREATE VIEW wh.v AS SELECT * FROM wh.base",
    )
    db.fit("m", table="wh.v", target="y", algorithm="linear", time="none")
    expected = {
        "dec": 4,
        "cash": 2,
        "small": 1 / 2000,
        "flag": 4,
        "mood=sad": -5,
        "price": 6,
        "seen": 1440,
        "clock": 2,
        "odd": 0,
    }
    assert {name: fetch_estimates(db)[name] for name in expected} == pytest.approx(expected, rel=1e-6, abs=1e-6)
    assert find_row(db.show("features"), feature="odd")["n_missing"] == 2 and db.show()[0]["source"] == "wh.v"
    for name, reason in {"uid": "like an id", "list": "its type", "german": "numbers as text"}.items():
        assert reason in fetch_treatment(db, name)


def test_unparsable_value_late_in_numeric_text_is_reported(db):
    create_table(
        db,
        "t",
        make_linear_data(3000)
        | {"amount": [f"{i}.25" for i in range(2999)] + ["n.d."], "zip": ["00123", "00456"] * 1500},
    )
    db.fit("m", table="t", target="y", algorithm="linear")
    assert '"n.d."' in fetch_treatment(db, "amount") and "zip=00456" in fetch_estimates(db)


def test_missing_values_are_mean_imputed_or_dropped(db):
    data = make_linear_data(200)
    create_table(db, "t", data | {"x": np.where(data["id"] % 10 == 0, np.nan, data["x"])})
    for missing in ("impute", "drop"):
        result = db.fit("m", table="t", target="y", algorithm="linear", missing=missing)
        rows, slopes = fetch_predictions(db), fetch_estimates(db)
        trained, is_missing = (rows.split == "train").to_numpy(), data["id"] % 10 == 0
        expected = (
            slopes["(intercept)"]
            + slopes["x"] * data["x"][trained & ~is_missing].mean()
            + slopes["z"] * data["z"][is_missing]
        )
        np.testing.assert_allclose(rows.predicted_value[is_missing], expected)
        assert result.rows_skipped == (missing == "drop") * (trained & is_missing).sum()


def test_outliers_are_clipped_or_dropped_in_training_only(db):
    data = make_linear_data(200)
    data["x"][:2] = 1e4
    create_table(db, "t", data)
    fit = {"table": "t", "target": "y", "algorithm": "linear", "test_where": "id % 2 = 0"}
    db.fit("m", **fit)
    assert fetch_estimates(db)["x"] < 0.1
    assert db.fit("m", outliers="drop", **fit).rows_skipped == 1
    assert (
        fetch_estimates(db)["x"] == pytest.approx(2, abs=0.2) and find_row(db.show("metrics"), split="test")["n"] == 100
    )
    db.fit("m", outliers="clip", **fit)
    assert fetch_predictions(db).predicted_value.max() < 50 and "clipped" in fetch_treatment(db, "x")


def test_derived_features_categoricals_and_where_filter_apply(db):
    data = make_linear_data(200) | {"code": np.arange(200) % 3 * 1.0}
    create_table(
        db, "t", data | {"y": data["x"] / (1 + data["z"]) + 5 * (data["code"] == 1) + 100 * (data["id"] > 150)}
    )
    options = {"derive": "ratio=t.x / (1 + z) -- why", "features": "code", "categorical": "code", "where": "id <= 150"}
    assert db.fit("m", table="t", target="y", algorithm="linear", **options).rows_written == 150
    assert fetch_estimates(db) == pytest.approx({"(intercept)": 0, "ratio": 1, "code=1": 5, "code=2": 0}, abs=1e-9)
    assert db.predict("m", set=["x=6", "z=2", "code=1"]).predicted_value == pytest.approx(7)


def test_rare_categories_are_pooled(db):
    create_table(db, "t", make_linear_data(100) | {"team": ["a", "b"] * 48 + ["r1", "r2", "r3", "r4"]})
    db.fit("m", table="t", target="y", algorithm="linear", test_fraction=0)
    assert [term for term in fetch_estimates(db) if "team" in term] == ["team=b", "team=(other)"]


@pytest.mark.slow
@pytest.mark.parametrize("algorithm", [pytest.param("linear", marks=pytest.mark.trino), "tree"])
def test_high_cardinality_feature_preserves_interval_coverage(db, algorithm):
    rng = np.random.default_rng(0)
    shop = rng.integers(0, 10_000, 50_000)
    create_table(
        db,
        "t",
        {
            "id": range(50_000),
            "shop": [f"s{i}" for i in shop],
            "y": rng.normal(0, 3, 10_000)[shop] + rng.normal(size=50_000),
        },
    )
    db.fit("m", table="t", target="y", algorithm=algorithm)
    test = find_row(db.show("predictive_confidence"), split="test")
    assert test["predictive_confidence_pct"] > 50 and 0.94 < test["coverage"] < 0.98


def test_limit_errors_include_hint(db, monkeypatch):
    create_table(
        db, "t", make_linear_data(300) | {"g": np.arange(300) % 50, "u": np.arange(300) % 7, "v": np.arange(300) % 11}
    )
    fit = {"table": "t", "target": "y"}
    with pytest.raises(RegsqlError, match=r"terms; the limit is 2,000.*lower --degree"):
        db.fit("m", algorithm="ridge", degree=12, **fit)
    with pytest.raises(RegsqlError, match="groups the limit is 40"):
        db.fit("m", algorithm="ridge", degree=4, by="g", **fit)
    with pytest.raises(UsageError, match="leaves; the limit"):
        db.fit("m", algorithm="boosting", param={"max_iter": 9000}, **fit)
    monkeypatch.setattr(limits, "MAX_GROUPS", 4)
    monkeypatch.setattr(Engine, "max_inputs", 4)
    for options, message in [({"by": "g"}, "coarser column"), ({}, "--features")]:
        with pytest.raises(RegsqlError, match=message):
            db.fit("m", **fit, **options)
    assert len(fetch_column(db, "SELECT run_id FROM runs")) == 0


@pytest.mark.parametrize(("first", "step", "is_row_number"), [(0, 1, True), (1, 1, True), (1, 2, False)])
def test_row_number_feature_emits_warning(db, first, step, is_row_number):
    rows = make_linear_data()
    rows["rownames"] = first + step * (rows.pop("id") - 1)
    create_table(db, "t", rows)
    warnings = db.fit("m", table="t", target="y", algorithm="linear").warnings
    assert [(item.code, item.feature) for item in warnings] == [("row_number", "rownames")] * is_row_number


def test_estimate_reports_warnings(db):
    rows = make_linear_data() | {"plan": ["yes", "no"] * 100}
    create_table(db, "t", rows | {"y": rows["y"] > 20})
    db.fit("line", table="t", target="y", algorithm="linear")
    estimate = db.predict("line", set={"x": 100, "plan": True})
    assert "which is not a probability" in str(estimate) and 'It saw "no", "yes".' in str(estimate)
    assert "far from the average" not in str(estimate)
    db.fit("curve", table="t", target="y", algorithm="linear", family="logistic")
    assert "far from the average" in str(db.predict("curve", set={"x": 10}))


@pytest.mark.parametrize("n_rows", [600, 3000])
def test_test_only_category_is_unseen(db, force_sampling, n_rows):
    data = make_linear_data(n_rows)
    teams = ["rare", *(f"team {i % 4}" for i in range(1, n_rows))]
    create_table(db, "t", data | {"team": teams, "y": data["y"] + 10 * (np.arange(n_rows) % 4)})
    result = db.fit("m", table="t", target="y", algorithm="linear", test_where="id <= 100")
    assert any('1 row of t had a level of "team"' in notice for notice in result.notices)
    rare, baseline = fetch_column(
        db, "SELECT upper_bound - lower_bound FROM regsql.predictions ORDER BY row_id LIMIT 2"
    )
    assert rare > 5 * baseline


def test_nearly_collinear_features_are_reported(db):
    data = make_linear_data()
    create_table(db, "t", data | {"x_in_inches": (data["x"] / 2.54).round(1)})
    [notice] = db.fit("m", table="t", target="y", algorithm="linear").notices
    assert '"x", "x_in_inches"' in notice and "hard to separate" in notice
    assert not db.fit("m", table="t", target="y", algorithm="polynomial", degree=3, exclude="x_in_inches").notices


@pytest.mark.only("postgresql")
def test_division_by_zero_error_includes_hint(db):
    create_table(db, "t", make_linear_data())
    with pytest.raises(RegsqlError, match=r"division by zero.*NULLIF"):
        db.fit("m", table="t", target="y", algorithm="linear", derive="ratio=x / (id - 150)")
