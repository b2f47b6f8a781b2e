-- The log loss, Brier score and AUC of a binary model, per dataset and split.
SELECT
    model, version, dataset,
    CASE split_code WHEN 0 THEN 'train' WHEN 1 THEN 'test' WHEN 3 THEN 'apply' ELSE 'unlabelled' END AS split,
    CAST(SUM(n_yes + n_no) AS BIGINT) AS n,
    -- Probabilities are clipped to [1e-15, 1 - 1e-15], so that the log loss stays finite.
    -SUM(n_yes * LN(LEAST(GREATEST(p, 1e-15), 1)) + n_no * LN(LEAST(GREATEST(1 - p, 1e-15), 1)))
        / SUM(n_yes + n_no) AS log_loss,
    SUM(n_yes * (1 - p) * (1 - p) + n_no * p * p) / SUM(n_yes + n_no) AS brier,
    -- The fraction of (positive, negative) pairs in which the positive ranks higher. A tie counts half.
    SUM(n_yes * (n_no_up_to_here - n_no / 2)) / NULLIF(SUM(n_yes) * SUM(n_no), 0) AS auc
FROM (
    SELECT
        model, version, dataset, split_code, predicted_value AS p,
        SUM(actual_value) AS n_yes,
        SUM(1 - actual_value) AS n_no,
        SUM(SUM(1 - actual_value)) OVER (PARTITION BY model, version, dataset, split_code ORDER BY predicted_value)
            AS n_no_up_to_here
    FROM {schema}current_rows
    WHERE is_yes_no AND actual_value IS NOT NULL
    GROUP BY model, version, dataset, split_code, predicted_value
) AS by_probability
LEFT JOIN {schema}readable_models USING (model)
GROUP BY model, version, dataset, split_code
HAVING SUM(n_yes + n_no) >= {min_rows} OR BOOL_OR(rows_readable)
