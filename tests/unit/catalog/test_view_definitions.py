"""The SQL files of the public views."""

from regsql.assets import get_asset_directory
from regsql.catalog import schema
from regsql.catalog.views import read_metric_aggregates

RMSE = "SQRT(AVG((predicted_value - actual_value) * (predicted_value - actual_value)))"
MAE = "AVG(ABS(predicted_value - actual_value))"


def read_view_sql(name):
    return " ".join((get_asset_directory("sql") / "views" / f"{name}.sql").read_text().split())


def test_metric_views_contain_rmse_and_mae_formulas():
    aggregates = " ".join(read_metric_aggregates().split())
    assert f"{RMSE} AS rmse, {MAE} AS mae" in aggregates and aggregates in read_view_sql("metrics")
    assert "{metric_aggregates}" in read_view_sql("segment_metrics")
    assert "{metric_aggregates}" in read_view_sql("track_record_metrics")
    assert f"{RMSE} AS rmse" in read_view_sql("predictive_confidence")


def test_all_view_files_are_registered():
    assert {path.stem for path in (get_asset_directory("sql") / "views").iterdir()} == set(schema.PUBLIC_VIEWS)
