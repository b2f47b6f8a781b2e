-- The metrics as recorded by each model's current run. It scans no predictions.
SELECT
    model, version, dataset, split, n, rmse, mae,
    {masked_metrics},
    run_id, recorded_at
FROM (
    SELECT h.*, {can_read_model[h]} AS rows_readable
    FROM {schema}metric_rows AS h
    JOIN {schema}model_state AS m ON m.model = h.model AND m.metrics_run_id = h.run_id
) AS recorded
WHERE rows_readable OR n >= {min_rows}
