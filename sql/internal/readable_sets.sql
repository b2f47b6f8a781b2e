-- Internal to regsql: the definitions of the prediction sets. Only PostgreSQL redacts them.
SELECT model, run_id, definition
FROM {schema}prediction_sets
