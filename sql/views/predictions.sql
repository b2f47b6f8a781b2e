-- One row per scored row, with its bounds.
SELECT
    model, version, dataset, split, segment, period, row_id, row_key,
    predicted_value, actual_value, lower_bound, upper_bound, confidence_pct
FROM {schema}bounded_rows
WHERE rows_readable
