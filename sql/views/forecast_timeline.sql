-- One row per series and past or future period. A past period has its actual value and its one-step forecast.
SELECT s.model, t.series, t.forecast_time, t.actual_value, t.predicted_value, t.lower_bound, t.upper_bound
FROM {schema}timeline_rows AS t
JOIN {schema}current_sets AS s ON s.model = t.model AND s.set_id = t.set_id
WHERE s.rows_readable
UNION ALL
SELECT model, series, forecast_time, actual_value, predicted_value, lower_bound, upper_bound
FROM {schema}current_forecast_rows
WHERE kind = 2 AND rows_readable
