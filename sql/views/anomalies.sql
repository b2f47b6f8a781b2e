-- One row per observed period that its one-step forecast makes improbable.
SELECT s.model, t.series, t.forecast_time, t.actual_value, t.predicted_value, t.lower_bound, t.upper_bound, t.p_value
FROM {schema}timeline_rows AS t
JOIN {schema}current_sets AS s ON s.model = t.model AND s.set_id = t.set_id
WHERE t.p_value IS NOT NULL AND s.rows_readable
