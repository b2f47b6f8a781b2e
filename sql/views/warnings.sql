-- One row per warning on the current version. It scans no predictions.
SELECT model, version, code, feature, message,
    CAST(ROW_NUMBER() OVER (PARTITION BY model ORDER BY urgency, place) - 1 AS INTEGER) AS "position"
FROM (
    -- The warnings from training, and from the current run.
    SELECT m.model, m.version, w.code, w.feature,
        CASE WHEN NOT {can_read_model[w]}
            THEN 'The warning "' || w.code || '" applies. Only a role that may read the rows sees its details.'
            ELSE w.message
        END AS message,
        CASE WHEN w.code = 'degraded' THEN 0 WHEN w.of_fit THEN 2 ELSE 3 END AS urgency, w."position" AS place
    FROM {schema}warning_rows AS w
    JOIN {schema}model_state AS m ON m.model = w.model
    WHERE CASE WHEN w.of_fit THEN w.version = m.version ELSE w.run_id = m.metrics_run_id END
    UNION ALL
    -- The outcome of the latest run, and of the latest refresh if it failed.
    SELECT m.model, m.version, CASE r.outcome WHEN 'rejected' THEN 'rejected' ELSE 'failed' END, NULL,
        CASE r.outcome
            WHEN 'rejected' THEN 'The last refit was worse than this version, and was rejected.'
            ELSE 'The last ' || r.command || ' did not finish, so these are earlier results. '
                || COALESCE(CASE WHEN {can_read_run[r]} THEN r.message END, '')
        END,
        1, -r.run_id
    FROM (
        SELECT model, version,
            (SELECT MAX(run_id) FROM {schema}run_log WHERE model = s.model AND outcome <> 'running') AS run_id
        FROM {schema}model_state AS s
        UNION
        SELECT model, version,
            (SELECT MAX(run_id) FROM {schema}run_log
                WHERE model = s.model AND outcome <> 'running' AND command = 'refresh')
        FROM {schema}model_state AS s
        WHERE status = 'failed'
    ) AS m
    JOIN {schema}run_log AS r ON r.model = m.model AND r.run_id = m.run_id
    WHERE r.outcome <> 'ok'
) AS found
