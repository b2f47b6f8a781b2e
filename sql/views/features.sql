-- One row per input: its preprocessing and importance, or the reason for its exclusion.
SELECT
    f.model, f.version, f.feature, f.kind, f.n_missing,
    CASE WHEN NOT {can_read_model[f]} THEN CASE WHEN f.used THEN 'used' ELSE 'left out' END ELSE f.treatment END
        AS treatment,
    CASE WHEN {can_read_fit[f]} THEN f.importance END AS importance,
    f.used
FROM {schema}feature_rows AS f
JOIN {schema}model_state AS m ON m.model = f.model AND m.version = f.version
