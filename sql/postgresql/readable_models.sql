-- Internal to regsql: whether the role that is reading may see each model's rows.
SELECT
    m.model, m.run_id,
    a.is_owner OR COALESCE(m.model = ANY (a.models), FALSE) OR (p.model IS NULL AND a.all_unprotected) AS rows_readable,
    p.model IS NOT NULL AS protected
FROM {schema}model_state AS m
LEFT JOIN {schema}protected_models AS p ON p.model = m.model
LEFT JOIN {schema}reader_access AS a ON TRUE
