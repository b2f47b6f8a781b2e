"""SQL fragments that enforce a reader's privileges in the views. `{can_read_model[m]}` applies to the alias `m`."""

from dataclasses import dataclass

from regsql.catalog.schema import MIN_GROUP_ROWS, ROW_LEVEL_VIEWS
from regsql.engines import Engine

# These options can contain data values, keys or levels. Class labels are kept, as they define the probability.
_REDACTED_OPTIONS = '{"where":null,"test_where":null,"derive":{},"reference":{}}'
_ALIAS = "\0"


@dataclass(frozen=True)
class _Fragment:
    sql: str

    def __getitem__(self, alias: str) -> str:
        return f"({self.sql.replace(_ALIAS, alias)})"


def build_access_placeholders(engine: Engine) -> dict[str, object]:
    """Returns the access-control SQL fragments by placeholder name. Without grant support, every condition is TRUE."""
    schema, has_rights, row = engine.storage.view_prefix, engine.privileges.supports_grants, _ALIAS
    is_named = f"EXISTS (SELECT FROM {schema}reader_access WHERE is_owner) OR {row}.model IN "
    is_named += f"(SELECT UNNEST(models) FROM {schema}reader_access)"
    can_read_model = f"{row}.model IN (SELECT model FROM {schema}readable_models WHERE rows_readable)"
    versions = f"SELECT FROM {schema}version_rows AS x WHERE x.model = {row}.model AND x.version = {row}.version"
    runs = f"SELECT FROM {schema}run_log AS x WHERE x.model = {row}.model AND x.run_id = {row}.run_id"
    small_splits = (
        f"SELECT model FROM {schema}metric_rows WHERE split = 'test' AND n < {MIN_GROUP_ROWS} "
        f"UNION SELECT model FROM {schema}version_rows WHERE n_train < {MIN_GROUP_ROWS}"
    )
    is_open_version = f"EXISTS ({versions} AND NOT x.protected AND x.source_protected IS NOT TRUE)"
    can_read_version = f"{is_named} OR ({can_read_model} AND {is_open_version})"
    conditions = {
        "can_read_model": can_read_model,
        "can_read_version": can_read_version,
        "can_read_run": f"{is_named} OR ({can_read_model} AND EXISTS ({runs} AND NOT x.protected))",
        # These two conditions are also true for any reader if the statistic covers at least MIN_GROUP_ROWS rows.
        "can_read_fit": f"EXISTS ({versions} AND x.n_train >= {MIN_GROUP_ROWS}) OR {can_read_version}",
        "can_read_expected_rmse": f"{can_read_version} OR {row}.model NOT IN ({small_splits})",
    }
    redacted_options = f"CAST(CAST({row}.options AS JSONB) || '{_REDACTED_OPTIONS}' AS VARCHAR)"
    # With fewer than MIN_GROUP_ROWS nonzero actual values, r2 and mape_pct can each disclose those values.
    has_enough_rows = f"rows_readable OR n_mape >= {MIN_GROUP_ROWS}"
    return {
        **{name: _Fragment(sql if has_rights else "TRUE") for name, sql in conditions.items()},
        "redacted_options": _Fragment(redacted_options if has_rights else "NULL"),
        "masked_metrics": (
            f"CASE WHEN {has_enough_rows} THEN r2 END AS r2, bias, "
            f"CASE WHEN {has_enough_rows} THEN mape_pct END AS mape_pct, n_mape, "
            "CASE WHEN rows_readable THEN max_abs_error END AS max_abs_error"
        ),
        "min_rows": MIN_GROUP_ROWS,
        "row_views": ", ".join(map(engine.dialect.quote_text, ROW_LEVEL_VIEWS)),
        "model_state_name": engine.dialect.quote_text(engine.qualify_internal("model_state")),
    }
