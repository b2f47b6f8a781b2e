-- The gain over predicting the training mean, and the coverage of the prediction intervals.
SELECT
    model, version, dataset, split,
    CASE
        WHEN rmse < baseline_rmse THEN 100 * (1 - rmse / baseline_rmse)
        WHEN baseline_rmse > 0 THEN 0
    END AS predictive_confidence_pct,
    mean_confidence_pct, level, coverage, within_5_pct, within_25_pct, n, baseline_rmse
FROM (
    SELECT
        model, version, dataset, split, MAX(level) AS level,
        COUNT(*) AS n,
        SQRT(AVG((predicted_value - actual_value) * (predicted_value - actual_value))) AS rmse,
        SQRT(AVG((training_mean - actual_value) * (training_mean - actual_value))) AS baseline_rmse,
        AVG(confidence_pct) AS mean_confidence_pct,
        AVG(CAST(CAST(actual_value BETWEEN lower_bound AND upper_bound AS INTEGER) AS DOUBLE PRECISION)) AS coverage,
        AVG(CAST(CASE WHEN 20 * ABS(predicted_value - actual_value) <= ABS(actual_value) THEN 100 ELSE 0 END
            AS DOUBLE PRECISION)) AS within_5_pct,
        AVG(CAST(CASE WHEN 4 * ABS(predicted_value - actual_value) <= ABS(actual_value) THEN 100 ELSE 0 END
            AS DOUBLE PRECISION)) AS within_25_pct
    FROM {schema}bounded_rows
    WHERE actual_value IS NOT NULL
    GROUP BY model, version, dataset, split
) AS sums
LEFT JOIN {schema}readable_models USING (model)
WHERE rows_readable OR n >= {min_rows}
