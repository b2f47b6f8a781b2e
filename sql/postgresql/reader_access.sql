-- Internal to regsql: one row with the rights of the role that is reading.
SELECT
    pg_catalog.pg_has_role(c.relowner, 'USAGE') AS is_owner,
    granted.models,
    -- A role without a record was granted the views manually.
    COALESCE(granted.all_unprotected, EXISTS (
        SELECT FROM pg_catalog.pg_class AS v
        WHERE v.relnamespace = c.relnamespace AND v.relname IN ({row_views})
            AND pg_catalog.has_any_column_privilege(v.oid, 'SELECT')
    )) AS all_unprotected
FROM pg_catalog.pg_class AS c
CROSS JOIN (
    SELECT
        ARRAY_AGG(model) FILTER (WHERE scope = 'model') AS models,
        BOOL_OR(scope = 'unprotected') AS all_unprotected
    FROM {schema}reader_rows AS g
    JOIN pg_catalog.pg_roles AS r ON r.oid = g.role
    WHERE pg_catalog.pg_has_role(r.oid, 'USAGE')
) AS granted
WHERE c.oid = {model_state_name}::regclass
