-- The errors of the backtests and of the issued forecasts by horizon, beside those of seasonal naive.
SELECT
    model, current_version AS version, split, horizon,
    COUNT(*) AS n,
    SQRT(AVG((predicted_value - actual_value) * (predicted_value - actual_value))) AS rmse,
    AVG(ABS(predicted_value - actual_value)) AS mae,
    AVG(ABS(predicted_value - actual_value) / NULLIF(naive_error, 0)) AS mase,
    AVG(predicted_value - actual_value) AS bias,
    AVG(CAST(CAST(actual_value BETWEEN lower_bound AND upper_bound AS INTEGER) AS DOUBLE PRECISION)) AS coverage,
    SQRT(AVG((naive_value - actual_value) * (naive_value - actual_value))) AS naive_rmse,
    AVG(ABS(naive_value - actual_value)) AS naive_mae
FROM {schema}current_forecast_rows
WHERE actual_value IS NOT NULL
GROUP BY model, current_version, split, horizon, rows_readable
-- Zeros that stand for periods without rows do not hide the other values.
HAVING rows_readable OR COUNT(NULLIF(actual_value, 0)) >= {min_rows}
