"""Forecasts, per-version protection, readers by role OID, and the reset of checksums that could collide.

`upgrade` only adds or resets data, and is idempotent: Trino has no transaction to roll back an interrupted upgrade.
"""

from pathlib import Path

from alembic.util import load_python_file

revision = "0003"
down_revision = "0002"

# The relations that this revision creates. On Trino, the existence of the first indicates a started upgrade.
CREATES: tuple[str, ...] = (
    "dataset_check_rows",
    "deleted_key_rows",
    "protected_sources",
    "coarse_effect_rows",
    "metric_rows",
    "reader_access",
    "readable_states",
    "readable_sets",
    "timeline_rows",
    "forecast_rows",
    "current_forecast_rows",
    "forecasts",
    "forecast_timeline",
    "forecast_metrics",
    "forecast_history",
    "anomalies",
)

_STEPS = ("checksums_0003.py", "access_0003.py", "scoring_0003.py", "options_0003.py", "forecasts_0003.py")


def upgrade(schema: str, shard: str) -> None:
    for file_name in _STEPS:
        load_python_file(Path(__file__).parents[1], file_name).upgrade(schema)


def clean_up(schema: str) -> None:
    load_python_file(Path(__file__).parents[1], "checksums_0003.py").clean_up(schema)
