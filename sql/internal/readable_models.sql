-- Internal to regsql: the models whose rows the reader may see. Only PostgreSQL limits them.
SELECT model, run_id, TRUE AS rows_readable, FALSE AS protected
FROM {schema}model_state
