-- The metrics per dataset, split, segment and month, with the sums that roll them up.
SELECT
    model, version, dataset, split, n, rmse, mae,
    {masked_metrics},
    segment, period, sum_squared_error, sum_abs_error
FROM (
    SELECT
        model, version, dataset, split,
        {metric_aggregates},
        segment, period,
        SUM((predicted_value - actual_value) * (predicted_value - actual_value)) AS sum_squared_error,
        SUM(ABS(predicted_value - actual_value)) AS sum_abs_error,
        SUM(COUNT(*)) OVER (PARTITION BY model, version, dataset, split ORDER BY COUNT(*), segment, period)
            - COUNT(*) AS smaller_group_rows
    FROM {schema}bounded_rows
    WHERE actual_value IS NOT NULL
    GROUP BY model, version, dataset, split, segment, period
) AS measured
LEFT JOIN {schema}readable_models USING (model)
-- Subtracting the visible groups from `metrics` gives the hidden ones, so those must cover enough rows together.
-- The segment of a forecast is a series, whose periods may all come from one row.
WHERE rows_readable OR (
    n >= {min_rows} AND (smaller_group_rows = 0 OR smaller_group_rows >= {min_rows})
    AND model NOT IN (SELECT model FROM {schema}version_rows WHERE algorithm = 'forecast')
)
