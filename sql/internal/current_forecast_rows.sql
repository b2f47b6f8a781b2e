-- Internal to regsql: the backtest, current and issued forecasts that each model shows, with no access filter.
SELECT
    s.model, s.version AS current_version, s.rows_readable, r.version, r.kind, r.series, r.origin_time, r.forecast_time,
    CASE r.kind WHEN 1 THEN 'test' WHEN 3 THEN 'apply' END AS split,
    r.horizon, r.predicted_value, r.lower_bound, r.upper_bound, r.actual_value, r.naive_value, r.naive_error
FROM {schema}forecast_rows AS r
JOIN {schema}current_sets AS s ON s.model = r.model AND s.set_id = r.set_id
