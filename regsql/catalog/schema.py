"""Lists the relations of the internal schema, and checks its installed revision."""

from sqlalchemy import select

from regsql.assets import get_asset_directory
from regsql.catalog.tables import schema_version
from regsql.engines import Engine
from regsql.errors import DatabaseError, RegsqlError

# Views are listed in the order of their dependencies.
INTERNAL_VIEWS = (
    "reader_access",
    "readable_models",
    "readable_states",
    "readable_sets",
    "readable_documents",
    "stored_rows",
    "current_sets",
    "current_rows",
    "bounded_rows",
    "current_forecast_rows",
)
ROW_LEVEL_VIEWS = (
    "predictions",
    "residuals",
    "track_record",
    "explanations",
    "forecasts",
    "forecast_timeline",
    "forecast_history",
    "anomalies",
)
PUBLIC_VIEWS = (
    "predictions",
    "residuals",
    "metrics",
    "segment_metrics",
    "predictive_confidence",
    "current_metrics",
    "models",
    "coefficients",
    "features",
    "candidates",
    "versions",
    "runs",
    "track_record",
    "track_record_metrics",
    "warnings",
    "health",
    "drift",
    "probability_metrics",
    "fit_statistics",
    "effects",
    "explanations",
    "metric_history",
    "forecasts",
    "forecast_timeline",
    "forecast_metrics",
    "forecast_history",
    "anomalies",
)
PUBLIC_RELATIONS = PUBLIC_VIEWS
SUMMARY_RELATIONS = tuple(name for name in PUBLIC_RELATIONS if name not in ROW_LEVEL_VIEWS)
# Additional relations that `sql`, `predict --set` and `report` read. None exposes protected rows.
SUPPORT_RELATIONS = ("regsql_version", "readable_states", "readable_sets", "row_numbers", "readable_documents")
# Minimum row count of a summary that is visible to a role without access to the model's rows.
MIN_GROUP_ROWS = 5


def list_revisions() -> list[str]:
    """Returns the known revisions in order. They are parsed from file names, since importing Alembic is slow."""
    return sorted(
        path.name.split("_")[0] for path in (get_asset_directory("migrations") / "versions").glob("[0-9]*.py")
    )


def read_installed_revision(engine: Engine) -> str | None:
    if schema_version.name not in engine.tables.list_relations(engine.schema):
        return None
    stamps: list[str] = [stamp for (stamp,) in engine.fetch_all(select(schema_version.c.version_num))]
    revision = max(stamps, default=None)
    if revision is not None and revision not in list_revisions():
        raise RegsqlError(
            f'The schema "{engine.schema}" is at version {revision}, but this regsql knows only up to '
            f"{list_revisions()[-1]}. Upgrade regsql."
        )
    return revision


def has_schema(engine: Engine) -> bool:
    """Returns whether the internal schema exists. Raises RegsqlError if it needs an upgrade."""
    try:
        revision = read_installed_revision(engine)
    except DatabaseError:
        # A role without SELECT on regsql_version cannot read the revision, but can detect a missing view.
        if engine.tables.list_relations(engine.schema).keys() >= set(PUBLIC_VIEWS):
            return True
        raise RegsqlError(
            f'The schema "{engine.schema}" is older than this regsql. Have its owner run `regsql init` to upgrade it.'
        ) from None
    if revision not in (None, list_revisions()[-1]):
        raise RegsqlError(
            f'The schema "{engine.schema}" is at version {revision}, and this regsql needs {list_revisions()[-1]}. '
            "Run `regsql init` to upgrade it."
        )
    return revision is not None


def require_schema(engine: Engine) -> None:
    if not has_schema(engine):
        raise RegsqlError(
            f'No regsql tables in the schema "{engine.schema}" of {engine.label}. Check --db, or run `regsql init`.'
        )
