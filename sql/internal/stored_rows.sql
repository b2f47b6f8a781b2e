-- Internal to regsql: every stored prediction, current or not.
SELECT
    {shard} AS shard, set_id, split_code, row_id, predicted_value, actual_value,
    CAST(NULL AS VARCHAR) AS row_key, CAST(NULL AS VARCHAR) AS segment, CAST(NULL AS DATE) AS period,
    FALSE AS has_own_bounds, CAST(NULL AS DOUBLE PRECISION) AS own_lower, CAST(NULL AS DOUBLE PRECISION) AS own_upper
FROM {schema}plain_rows
UNION ALL
SELECT {shard}, set_id, split_code, row_id, predicted_value, actual_value, row_key, segment, period,
    has_own_bounds, own_lower, own_upper
FROM {schema}labelled_rows
UNION ALL
SELECT {shard}, set_id, kind, CAST(NULL AS BIGINT), predicted_value, actual_value,
    CAST(series || '|' || CAST(forecast_time AS VARCHAR) || '|' || CAST(horizon AS VARCHAR) AS VARCHAR),
    series, CAST(DATE_TRUNC('month', forecast_time) AS DATE), TRUE, lower_bound, upper_bound
FROM {schema}forecast_rows
WHERE actual_value IS NOT NULL
