-- One row per refresh, dataset and input: the distribution of new rows compared with the training rows.
SELECT
    d.model, d.checked_at, d.dataset, d.feature, d.n, d.psi, d.missing_pct, d.unseen_pct, d.outside_pct,
    d.flagged, d.version, d.run_id
FROM {schema}drift_rows AS d
JOIN {schema}model_state AS m ON m.model = d.model AND d.run_id <= m.run_id
WHERE d.n >= {min_rows} OR {can_read_run[d]}
