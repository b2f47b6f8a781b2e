-- RMSE, MAE and other errors per dataset and split, computed from the prediction rows.
SELECT
    model, version, dataset, split, n, rmse, mae,
    {masked_metrics}
FROM (
    SELECT
        model, version, dataset,
        CASE split_code WHEN 0 THEN 'train' WHEN 1 THEN 'test' WHEN 3 THEN 'apply' ELSE 'unlabelled' END AS split,
        COUNT(*) AS n,
        SQRT(AVG((predicted_value - actual_value) * (predicted_value - actual_value))) AS rmse,
        AVG(ABS(predicted_value - actual_value)) AS mae,
        CASE WHEN MIN(actual_value) < MAX(actual_value)
            THEN 1 - AVG((predicted_value - actual_value) * (predicted_value - actual_value))
                / NULLIF(VAR_POP(actual_value), 0)
        END AS r2,
        AVG(predicted_value - actual_value) AS bias,
        100 * SUM(ABS(predicted_value - actual_value) / NULLIF(ABS(actual_value), 0))
            / NULLIF(COUNT(NULLIF(actual_value, 0)), 0) AS mape_pct,
        COUNT(NULLIF(actual_value, 0)) AS n_mape,
        MAX(ABS(predicted_value - actual_value)) AS max_abs_error
    FROM {schema}current_rows
    WHERE actual_value IS NOT NULL
    GROUP BY model, version, dataset, split_code
) AS measured
-- The reader's rights are joined afterwards, since a subquery inside would keep PostgreSQL from a parallel scan.
LEFT JOIN {schema}readable_models USING (model)
WHERE rows_readable OR n >= {min_rows}
