-- One row per series and future period: the current forecast, with its bounds.
SELECT model, version, series, forecast_time, horizon, predicted_value, lower_bound, upper_bound, origin_time
FROM {schema}current_forecast_rows
WHERE kind = 2 AND rows_readable
