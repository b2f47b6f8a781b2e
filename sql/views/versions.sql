-- Every version of every model, rejected ones included, with all its resolved options.
SELECT
    v.model, v.version, v.version = m.version AS is_current, v.outcome,
    CASE WHEN {can_read_version[v]} AND {can_read_run[v]} THEN v.reason END AS reason,
    v.algorithm, v.settings, v.source, v.target, v.n_train,
    CASE WHEN {can_read_fit[v]} THEN v.cv_rmse END AS cv_rmse,
    v.created_at, v.run_id,
    CASE WHEN NOT {can_read_version[v]} THEN {redacted_options[v]} ELSE v.options END AS options,
    CASE WHEN {can_read_version[v]} THEN v.notes END AS notes
FROM {schema}version_rows AS v
JOIN {schema}model_state AS m ON m.model = v.model AND v.run_id <= m.run_id
