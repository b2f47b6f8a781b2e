-- One row per scored row that has an actual value, with its error.
SELECT
    model, version, dataset, split, segment, period, row_id, row_key,
    predicted_value, actual_value, lower_bound, upper_bound, confidence_pct,
    predicted_value - actual_value AS error,
    100 * (predicted_value - actual_value) / NULLIF(ABS(actual_value), 0) AS error_pct,
    100 * ABS(predicted_value - actual_value) / NULLIF(ABS(actual_value), 0) AS abs_error_pct,
    actual_value - predicted_value AS residual,
    actual_value BETWEEN lower_bound AND upper_bound AS covered
FROM {schema}predictions
WHERE actual_value IS NOT NULL
