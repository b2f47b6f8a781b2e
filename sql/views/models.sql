-- One row per model: its current version, its error and its health. It scans no predictions.
SELECT
    m.model, m.version, v.algorithm, v.source, v.target,
    CASE WHEN {can_read_fit[v]} THEN v.cv_rmse END AS cv_rmse,
    t.rmse AS test_rmse, t.mae AS test_mae,
    m.refreshed_at, m.status, r.outcome AS last_outcome, m.pinned, v.settings,
    v.family, m.expected_rmse, m.checked_at, {seconds_since_check} AS seconds_since_check
FROM (
    SELECT s.*, (SELECT MAX(run_id) FROM {schema}run_log WHERE model = s.model) AS last_run_id
    FROM {schema}readable_states AS s
) AS m
JOIN {schema}version_rows AS v ON v.model = m.model AND v.version = m.version
LEFT JOIN {schema}current_metrics AS t ON t.model = m.model AND t.version = m.version AND t.split = 'test'
LEFT JOIN {schema}run_log AS r ON r.model = m.model AND r.run_id = m.last_run_id
