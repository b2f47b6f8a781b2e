-- One row per setting that the search tried or skipped.
SELECT
    c.model, c.version, c.algorithm, c.settings, c.train_rmse, c.cv_rmse, c.chosen,
    CASE WHEN {can_read_model[c]} THEN c.reason END AS reason,
    c.degree, c."position"
FROM {schema}candidate_rows AS c
JOIN {schema}model_state AS m ON m.model = c.model AND m.version = c.version
WHERE {can_read_fit[c]}
