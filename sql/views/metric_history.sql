-- The metrics as recorded by every run that became current.
SELECT
    model, version, dataset, split, n, rmse, mae,
    {masked_metrics},
    run_id, recorded_at
FROM (
    SELECT h.*, {can_read_run[h]} AS rows_readable,
        ABS(n - LEAD(n, 1, n) OVER (PARTITION BY model, version, dataset, split ORDER BY run_id)) AS row_difference
    FROM {schema}metric_rows AS h
) AS recorded
-- Subtracting two runs that differ by a few rows would give the errors of those rows.
WHERE rows_readable OR (n >= {min_rows} AND (row_difference = 0 OR row_difference >= {min_rows}))
