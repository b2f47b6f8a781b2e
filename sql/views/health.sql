-- One row per refresh: the changed row counts, the action taken, and the error on the latest unseen rows.
SELECT
    c.model, c.checked_at, c.status, c.action, c.source_rows,
    CASE WHEN {can_read_run[c]} THEN c.latest_time END AS latest_time,
    c.n_new, c.n_changed, c.n_deleted, c.n_judged,
    CASE WHEN c.n_judged >= {min_rows} OR {can_read_run[c]} THEN c.rmse END AS rmse,
    CASE WHEN c.n_judged >= {min_rows} OR {can_read_run[c]} THEN c.bias END AS bias,
    CASE WHEN c.n_judged >= {min_rows} OR {can_read_run[c]} THEN c.coverage END AS coverage,
    CASE WHEN {can_read_expected_rmse[c]} THEN c.expected_rmse END AS expected_rmse,
    c.version, c.run_id, c.judged_dataset
FROM {schema}check_rows AS c
JOIN {schema}model_state AS m ON m.model = c.model AND c.run_id <= m.run_id
UNION ALL
SELECT
    r.model, COALESCE(r.finished_at, r.started_at), 'failed', 'none', NULL, NULL, NULL, NULL, NULL,
    NULL, NULL, NULL, NULL, NULL, NULL, r.run_id, NULL
FROM {schema}run_log AS r
WHERE r.command = 'refresh' AND r.outcome = 'failed'
