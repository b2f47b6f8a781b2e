-- One row per series, origin and horizon: the backtests, and every forecast that was issued.
SELECT
    model, version, split, series, origin_time, forecast_time, horizon,
    predicted_value, lower_bound, upper_bound, actual_value, naive_value
FROM {schema}current_forecast_rows
WHERE split IS NOT NULL AND rows_readable
