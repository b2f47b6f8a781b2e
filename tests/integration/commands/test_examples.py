import numpy as np
import pytest

from regsql import RegsqlError, UsageError
from regsql.commands.examples import EXAMPLES, PUBLISHED_ROWS
from tests.support import create_table, fetch_column, fetch_predictions, find_row

PUBLISHED_F = {97: 198, 3: 153, 55: 90, 78: 112, 89: 264, 37: 209, 50: 277}
PUBLISHED_ERRORS = {97: 3.409, 3: 3.187, 55: 3.095, 78: 2.486, 89: 0.039, 37: 0.036, 50: 0.021}
SALARY = dict(zip(EXAMPLES["salary"].columns, zip(*EXAMPLES["salary"].generate_rows(), strict=True), strict=True))

pytestmark = pytest.mark.without_schema


@pytest.mark.slow
@pytest.mark.trino
def test_loe_predictions_are_within_one_percent(db):
    displayed = find_row([{"s": s, "first": s.columns[:1]} for s in db.demo().sections], first=["id"])["s"]
    assert {row[0]: row[5] for row in displayed.rows} == PUBLISHED_F
    errors = db.show("residuals", model="loe").to_pandas()
    assert len(errors) == 100 and (errors.split == "test").sum() > 10
    assert errors.abs_error_pct.max() < 1


@pytest.mark.trino
def test_salary_selects_degree_two_by_leave_one_out(db):
    db.demo("salary")
    candidates = db.show("candidates", model="salary")
    assert find_row(candidates, chosen=True)["degree"] == 2
    published = {1: (5.885976, 7.857), 2: (2.397401, 3.553), 3: (2.394521, 9.888), 5: (1.263768, 128.2)}
    for degree, (train, held_out) in published.items():
        row = find_row(candidates, degree=degree)
        assert (row["train_rmse"], row["cv_rmse"]) == (
            pytest.approx(train, abs=1e-6),
            pytest.approx(held_out, rel=3e-4),
        )


@pytest.mark.parametrize(
    ("degree", "rmse", "mae", "first"),
    [
        (1, 5.885976, 4.775977, [12.23965934, 12.64846842]),
        (2, 2.397401, 1.638657, [6.66607844, 7.55269321]),
        (3, 2.394521, 1.626047, []),
        (5, 1.263768, 0.808802, []),
    ],
)
def test_salary_metrics_match_at_fixed_degree(db, degree, rmse, mae, first):
    create_table(db, "t", SALARY)
    db.fit("m", table="t", target="salary", algorithm="polynomial", degree=degree)
    [metrics] = db.show("metrics")
    assert (metrics["n"], metrics["rmse"], metrics["mae"]) == pytest.approx((10, rmse, mae), abs=1e-6)
    assert list(fetch_predictions(db).predicted_value[: len(first)]) == pytest.approx(first, abs=1e-8)


@pytest.mark.trino
def test_logins_error_increases_with_degree(db):
    assert "generated" in db.demo("logins").sections[0].text
    candidates = sorted(
        (row for row in db.show("candidates", model="logins") if row["degree"]), key=lambda row: row["position"]
    )
    assert [row["degree"] for row in candidates] == list(range(1, 16))
    assert (np.diff([row["train_rmse"] for row in candidates]) < 1e-6).all()
    assert candidates[-1]["cv_rmse"] > find_row(candidates, chosen=True)["cv_rmse"]
    with pytest.raises(UsageError, match=r"100 is outside 1 to 20.*noise"):
        db.fit("m", table="logins", target="logins", algorithm="polynomial", degree=100)


@pytest.mark.trino
def test_evaluate_reproduces_published_errors(db):
    create_table(
        db,
        "t",
        {"id": list(PUBLISHED_ROWS), "f": list(PUBLISHED_F.values()), "p": [p for _, p in PUBLISHED_ROWS.values()]},
    )
    [metrics] = db.evaluate("thesis", table="t", predicted="p", actual="f").metrics
    assert (metrics["rmse"], metrics["mae"]) == pytest.approx((3.481874, 2.49), abs=1e-6)
    actual = {row["row_id"]: row["abs_error_pct"] for row in db.show("residuals")}
    assert actual == pytest.approx(PUBLISHED_ERRORS, abs=1e-3)
    [confidence] = db.show("predictive_confidence")
    assert (confidence["within_5_pct"], confidence["coverage"], confidence["predictive_confidence_pct"]) == (
        100,
        None,
        None,
    )


@pytest.mark.slow
def test_demo_is_idempotent_and_preserves_user_tables(db):
    db.demo("salary")
    db.demo("salary")
    assert db.show()[0]["version"] == 2
    create_table(db, "loe", {"mine": [1]})
    with pytest.raises(RegsqlError, match='table "loe" exists'):
        db.demo()
    assert list(fetch_column(db, "SELECT mine FROM loe")) == [1]
    db.fit("logins", table="salary", target="salary", algorithm="linear")
    with pytest.raises(RegsqlError, match='model "logins" exists'):
        db.demo("logins")


@pytest.mark.slow
def test_sales_demo_has_track_record_and_finds_power_cuts(db, limit_backtests):
    assert [warning.code for warning in db.demo("sales").warnings] == ["anomaly"]
    incidents = {
        (row["series"].split("|")[0], f"{row['forecast_time']:%F}")
        for row in db.show("anomalies")
        if row["p_value"] < 1e-6
    }
    assert incidents == {("harbour", "2025-04-11"), ("station", "2025-06-28")}
    assert sum(row["n"] for row in db.show("forecast_metrics") if row["split"] == "apply") == 6 * (14 + 7)
