-- Past predictions whose actual value came later, from all versions.
SELECT
    model, version, dataset, split, segment, period, row_id, row_key,
    predicted_value, actual_value, lower_bound, upper_bound, confidence_pct, predicted_at
FROM {schema}track_rows AS t
WHERE {can_read_version[t]}
