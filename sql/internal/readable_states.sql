-- Internal to regsql: each model's state. The expected error may be that of a few test rows, and is then masked.
SELECT
    m.model, m.version, m.run_id, m.metrics_run_id, m.fence, m.pinned, m.status, m.refreshed_at, m.checked_at,
    m.standard_run_id,
    CASE WHEN {can_read_expected_rmse[m]} THEN m.expected_rmse END AS expected_rmse
FROM {schema}model_state AS m
