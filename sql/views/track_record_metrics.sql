-- The realized error of past predictions, per dataset, segment and month, over all versions.
SELECT
    model, version, dataset, split, n, rmse, mae,
    {masked_metrics},
    segment, period, sum_squared_error, sum_abs_error
FROM (
    SELECT
        model, MAX(version) AS version, dataset, MIN(split) AS split,
        {metric_aggregates},
        segment, period,
        SUM((predicted_value - actual_value) * (predicted_value - actual_value)) AS sum_squared_error,
        SUM(ABS(predicted_value - actual_value)) AS sum_abs_error,
        BOOL_AND({can_read_version[t]}) AS rows_readable
    FROM (
        -- Without a time column, the month is that in which the prediction was made.
        SELECT
            model, version, dataset, split, segment, predicted_value, actual_value,
            COALESCE(period, CAST(DATE_TRUNC('month', predicted_at) AS DATE)) AS period
        FROM {schema}track_rows
    ) AS t
    GROUP BY model, dataset, segment, period
) AS measured
WHERE rows_readable OR n >= {min_rows}
