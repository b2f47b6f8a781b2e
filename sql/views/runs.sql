-- Every run of every model, failed and interrupted ones included.
SELECT
    model, run_id, command, version, started_at, finished_at, duration_seconds,
    rows_read, rows_skipped, rows_written, outcome,
    CASE WHEN {can_read_run[r]} THEN message END AS message
FROM {schema}run_log AS r
