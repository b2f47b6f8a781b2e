"""A forecast's views, refreshes and commands on each engine."""

from datetime import date

import numpy as np
import pandas as pd
import psycopg
import pytest

from regsql import RegsqlError
from regsql.catalog import activation
from regsql.forecasting import panel
from tests.support import create_table, execute_sql, fetch_column, make_linear_data
from tests.support.series import (
    FORECAST,
    WEEKDAY_FACTORS,
    append_rows,
    fetch_actuals,
    fetch_view,
    forecast_rows,
    make_sales,
    select_days,
)

pytestmark = pytest.mark.usefixtures("limit_backtests")


def list_codes(result):
    return [warning.code for warning in result.warnings]


@pytest.mark.trino
@pytest.mark.in_ci
def test_refresh_scores_issued_forecasts_and_forecasts_again(db):
    rows = make_sales(87)
    forecast_rows(db, select_days(rows, 0, 84), into="plan", quantile=0.8)
    first = fetch_view(db, "forecasts")
    expected = np.outer([100, 200, 300], WEEKDAY_FACTORS).ravel()
    np.testing.assert_allclose(first.predicted_value, expected, rtol=0.06)
    assert list(first.horizon) == [*range(1, 8)] * 3 and set(first.origin_time) == {pd.Timestamp("2024-03-24")}

    rows.loc[(rows.store == "b") & (rows.day == date(2024, 3, 27)), "y"] = 20
    append_rows(db, select_days(rows, 84, 87))
    [run] = db.refresh().runs
    assert (run.status, list_codes(run), run.check["n_judged"]) == ("ok", ["anomaly"], 9), run.notices
    [anomaly] = fetch_view(db, "anomalies").query("p_value < 1e-6").itertuples()
    assert (anomaly.series, anomaly.actual_value, anomaly.predicted_value) == ("b", 20, pytest.approx(200, rel=0.06))

    # The oracle joins the first forecasts to the source rows, and to the rows of a week earlier.
    actuals = rows.set_index(["store", pd.to_datetime(rows.day)]).y
    observed = first[first.horizon <= 3]
    actual, naive = (
        actuals.loc[list(zip(observed.series, observed.forecast_time - pd.Timedelta(days=lag), strict=True))].to_numpy()
        for lag in (0, 7)
    )
    errors = pd.DataFrame({"mae": abs(observed.predicted_value - actual), "naive_mae": abs(naive - actual)})
    issued = fetch_view(db, "forecast_metrics").query("split == 'apply'")
    np.testing.assert_allclose(issued[["mae", "naive_mae"]], errors.groupby(observed.horizon).mean())
    [metrics] = (row for row in run.metrics if row["split"] == "apply")
    assert (metrics["n"], metrics["mae"]) == (9, pytest.approx(errors.mae.mean()))

    current, output = fetch_view(db, "forecasts"), db.query("SELECT * FROM plan ORDER BY store, horizon").to_pandas()
    np.testing.assert_allclose(current.predicted_value, np.roll(expected.reshape(3, 7), -3, axis=1).ravel(), rtol=0.06)
    columns = ["forecast_time", "origin_time", "predicted_value", "lower_bound", "upper_bound"]
    pd.testing.assert_frame_equal(output[columns], current[columns])
    assert output.p80.between(output.lower_bound, output.upper_bound, "neither").all()


def test_backtest_views_agree_and_batches_cover_every_series(db, monkeypatch):
    monkeypatch.setattr(panel, "_CELLS_PER_BATCH", 250)
    rows = make_sales(70, [1, 2, 3, 4, 5]).assign(horizon="a|b")
    forecast_rows(db, rows, by="store,horizon", into="plan")
    backtests = fetch_view(db, "forecast_history").query("split == 'test'")
    predictions, by_horizon = fetch_view(db, "predictions"), fetch_view(db, "forecast_metrics")
    assert set(predictions.segment) == {rf"{store}|a\|b" for store in range(1, 6)} and predictions.row_key.is_unique
    errors = backtests.predicted_value - backtests.actual_value
    [metrics] = db.show("metrics")
    assert (metrics["n"], metrics["rmse"]) == (len(errors), pytest.approx(np.sqrt(np.mean(errors**2))))
    np.testing.assert_allclose(by_horizon.bias, errors.groupby(backtests.horizon).mean())
    assert metrics["mae"] < by_horizon.naive_mae.mean()
    keys, scales = zip(backtests.series, backtests.origin_time, strict=True), rows.groupby("store").y.diff(7).abs()
    naive_errors = [
        scales[(rows.store == int(series[0])) & (rows.day <= origin.date())].mean() for series, origin in keys
    ]
    np.testing.assert_allclose(by_horizon.mase, (errors.abs() / naive_errors).groupby(backtests.horizon).mean())
    assert [
        tuple(row.values()) for row in db.query("SELECT DISTINCT store + 1 AS s, source_horizon FROM plan ORDER BY 1")
    ] == [(store, "a|b") for store in range(2, 7)]
    timeline = fetch_view(db, "forecast_timeline")
    assert len(timeline) == 5 * 77 and timeline.actual_value.sum() == pytest.approx(rows.y.sum())


@pytest.mark.trino
@pytest.mark.parametrize(("change_day", "hour_count"), [("2024-03-31", 23), ("2024-10-27", 25)])
def test_daylight_saving_changes(db, change_day, hour_count):
    change = pd.Timestamp(change_day)
    ends = [(change + pd.Timedelta(days=days)).tz_localize("Europe/Berlin") for days in (-6, 3)]
    times = pd.date_range(*ends, freq="h", inclusive="left").tz_convert("UTC")
    options = {"time_zone": "Europe/Berlin", "horizon": 24}
    forecast_rows(db, {"day": times, "y": 1.0}, frequency="day", **options)
    assert list(fetch_actuals(db)) == [24] * 6 + [hour_count, 24, 24]
    forecast_rows(db, {"day": times, "y": 1.0}, **options)
    actuals = fetch_actuals(db)
    assert actuals[change_day].sum() == hour_count and actuals.notna().all() and not len(db.show("anomalies"))
    forecast_rows(db, {"day": times[: 6 * 24], "y": 1.0}, **options)
    forecasts = fetch_view(db, "forecasts").set_index("forecast_time")
    assert list(forecasts.horizon) == list(range(1, 25))
    assert forecasts.predicted_value[change_day].sum() == pytest.approx(hour_count)


@pytest.mark.trino
def test_period_labels_and_categorical_features_are_read_in_sql(db):
    quarters = [f"{year} Q{quarter}" for year in range(2018, 2025) for quarter in range(1, 5)]
    values = [*[10.0, 20, 30, 40] * 6, *[None] * 4]
    forecast_rows(db, {"day": quarters, "y": values, "event": ["it's", None] * 14}, horizon=4, features="event")
    np.testing.assert_allclose(fetch_view(db, "forecasts").predicted_value, [10, 20, 30, 40], rtol=0.05)


def test_refresh_writes_nothing_until_data_changes_and_follows_revisions(db):
    rows = make_sales(72, "a")
    forecast_rows(db, rows[:70], into="plan")
    assert db.refresh().runs[0].rows_written == 0
    append_rows(db, rows[70:])
    db.refresh()
    execute_sql(db, "UPDATE t SET y = 81 WHERE day = DATE '2024-03-11'", "DELETE FROM t WHERE day < DATE '2024-01-08'")
    assert db.refresh().runs[0].check["action"] == "refitted"
    issued = fetch_view(db, "forecast_history").query("split == 'apply'")
    assert list(issued.groupby("origin_time").size()) == [7, 7]
    assert list(issued.actual_value.dropna()) == [81, rows.y[71]]
    execute_sql(db, "DELETE FROM t WHERE day = DATE '2024-03-12'", "DROP TABLE plan")
    db.refresh()
    assert list(fetch_view(db, "forecast_history").query("split == 'apply'").actual_value.dropna()) == [81]
    assert list(fetch_column(db, "SELECT COUNT(DISTINCT set_id) FROM regsql.timeline_rows")) == [1]
    assert list(fetch_column(db, "SELECT COUNT(*) FROM plan")) == [7]


@pytest.mark.slow
@pytest.mark.once
def test_level_shift_degrades_forecast_until_it_adapts(db):
    rows = make_sales(105)
    rows.loc[pd.to_datetime(rows.day) >= "2024-03-11", "y"] *= 2
    forecast_rows(db, select_days(rows, 0, 70))
    statuses = []
    for start in range(70, 105, 7):
        append_rows(db, select_days(rows, start, start + 7))
        statuses.append(db.refresh().status)
    assert (statuses[0], statuses[-1]) == ("degraded", "ok")


@pytest.mark.trino
def test_interrupted_refresh_leaves_one_consistent_forecast_and_loses_no_origin(db, monkeypatch):
    rows = make_sales(72, "a")
    forecast_rows(db, rows[:70], horizon=2)
    expected = fetch_view(db, "forecasts")
    append_rows(db, rows[70:71])
    for step in ("activate_run", "record_metrics"):
        with monkeypatch.context() as patch:
            patch.setattr(activation, step, lambda *_, **__: 1 / 0)
            assert db.refresh().status == "failed"
        if step == "activate_run":
            pd.testing.assert_frame_equal(fetch_view(db, "forecasts"), expected)
    append_rows(db, rows[71:])
    assert db.refresh().status == "ok"
    issued = fetch_view(db, "forecast_history").query("split == 'apply'")
    assert len(fetch_view(db, "forecasts")) == 2 and set(issued.groupby("origin_time").size()) == {2}
    assert issued.origin_time.nunique() == (2 if db._engine("read").transactional else 3)


def test_verify_repairs_forecasts_and_output_but_keeps_foreign_rows(db):
    forecast_rows(db, make_sales(50, "a"), into="plan")
    assert not any(db.refresh(verify=True).runs[0].differences.values())
    execute_sql(db, "UPDATE regsql.forecast_rows SET predicted_value = 0 WHERE kind = 2 AND horizon = 1")
    execute_sql(db, "UPDATE plan SET predicted_value = -1 WHERE horizon = 2")
    assert db.refresh(verify=True).runs[0].differences == {"forecasts of t": 1, "timeline of t": 0, "plan": 2}
    execute_sql(db, "DELETE FROM plan WHERE horizon = 3")
    assert db.refresh().status == "ok" and len(db.query("SELECT * FROM plan")) == 7
    execute_sql(db, "INSERT INTO plan (store) VALUES ('mine')")
    assert db.refresh(force=True).status == "failed" and len(db.query("SELECT * FROM plan")) == 8
    with pytest.raises(RegsqlError, match="Choose another name"):
        db.forecast("other", **FORECAST, into="t")


@pytest.mark.slow
def test_model_commands_apply_to_forecast(db, tmp_path):
    rows = make_sales(73)
    forecast_rows(db, select_days(rows, 0, 70), into="plan", quantile=[0.5, 0.9])
    append_rows(db, select_days(rows, 70, 73))
    db.forecast("m", **FORECAST | {"horizon": 3})
    assert len(db.query("SELECT p90 FROM plan")) == 9 and "apply" in set(fetch_view(db, "forecast_metrics").split)
    db.forecast("m", **FORECAST | {"by": None})
    assert "apply" not in set(fetch_view(db, "forecast_metrics").split)  # Its series differ.
    assert db.promote("m", 1).version == 1 and len(db.query("SELECT store FROM plan")) == 21
    db.rename("m", "demand")
    assert "apply" in set(fetch_view(db, "forecast_metrics", "demand").split) and db.refresh().status == "ok"

    db.export(tmp_path / "export")
    assert len(pd.read_parquet(tmp_path / "export/forecasts.parquet")) == 21
    db.report(out=tmp_path / "page.html")
    assert "Error by horizon" in (tmp_path / "page.html").read_text(encoding="utf-8")
    (path := tmp_path / "regsql.toml").write_text(db.dump(), encoding="utf-8")
    assert not db.apply(path, check=True).differences
    expected = fetch_view(db, "forecasts", "demand")
    db.drop("demand")
    assert [len(db.query(f"SELECT * FROM regsql.{table}")) for table in ("forecast_rows", "timeline_rows")] == [0, 0]
    assert list(db.apply(path).differences) == ["demand: forecast, since it is new"]
    pd.testing.assert_frame_equal(fetch_view(db, "forecasts", "demand"), expected)


@pytest.mark.once
def test_inapplicable_commands_say_why(db, tmp_path):
    forecast_rows(db, make_sales(30))
    create_table(db, "u", make_linear_data())
    db.fit("r", table="u", target="y", algorithm="linear")
    commands = [
        lambda: db.predict("m", table="t"),
        lambda: db.predict("m", set={"store": "a"}),
        lambda: db.predict("m", function="f"),
        lambda: db.explain("m", table="t"),
        lambda: db.explain("m", row=1),
        lambda: db.sql("m"),
        lambda: db.save("m", out=tmp_path / "m.json"),
        lambda: db.compare("r", "m"),
        lambda: db.fit("m", table="u", target="y"),
        lambda: db.evaluate("m", table="u", predicted="x", actual="y"),
        lambda: db.forecast("r", **FORECAST),
    ]
    for command in commands:
        with pytest.raises(RegsqlError, match=r"is (not )?a forecast"):
            command()


@pytest.mark.slow
@pytest.mark.only("postgresql")
def test_protected_series_are_hidden_without_grant(db, database, create_role, tmp_path):
    rows = make_sales(72, ["marker_a", "marker_b"])
    rows.loc[len(rows) - 1, "y"] = 987654
    create_table(db, "t", select_days(rows, 0, 70))
    execute_sql(db, "ALTER TABLE t ENABLE ROW LEVEL SECURITY")
    db.forecast("m", **FORECAST, where="store <> 'marker_c'")
    append_rows(db, select_days(rows, 70, 72))
    assert "marker_b" in str(db.refresh())
    execute_sql(db, "ALTER TABLE t DISABLE ROW LEVEL SECURITY")
    db.forecast("m", **FORECAST, where="store <> 'marker_c'")  # It inherits the issued forecasts, and their protection.
    for options, is_visible in (({}, False), ({"summaries": True}, False), ({"model": "m"}, True)):
        role, reader = create_role()
        db.grant(role, **options)
        with psycopg.connect(reader.url) as connection:
            readable = connection.execute(
                "SELECT oid::regclass::text FROM pg_class WHERE relnamespace = 'regsql'::regnamespace "
                "AND relkind IN ('r', 'v', 'p') AND has_table_privilege(oid, 'SELECT')"
            ).fetchall()
            text = str([connection.execute(f"SELECT * FROM {name}").fetchall() for (name,) in readable])
        with reader.connect() as reader_db:
            reader_db.report("m", out=tmp_path / "page.html")
            assert len(reader_db.show("metrics")) > 0
        text += (tmp_path / "page.html").read_text(encoding="utf-8")
        assert ("marker_a" in text or "marker_c" in text, "987654" in text) == (is_visible, is_visible)


@pytest.mark.once
@pytest.mark.slow
def test_anomaly_warning_clears_and_is_not_raised_again(db):
    rows = make_sales(72, "a")
    rows.loc[69, "y"] = 0
    assert list_codes(forecast_rows(db, rows[:70])) == list_codes(db.refresh()) == ["anomaly"]
    append_rows(db, rows[70:])
    assert list_codes(db.refresh()) == list_codes(db.refresh(verify=True)) == []
