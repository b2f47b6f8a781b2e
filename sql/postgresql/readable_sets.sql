-- Internal to regsql: the definitions of the prediction sets, without cell values unless the reader may see the rows.
SELECT s.model, s.run_id,
    CASE WHEN {can_read_model[s]} THEN s.definition ELSE (
        SELECT JSONB_SET(JSONB_OBJECT_AGG(key, value), ARRAY['selection', 'where'], 'null')::varchar
        FROM JSONB_EACH(s.definition::jsonb)
        WHERE key IN (
            'role', 'table', 'selection', 'actual', 'predicted', 'defaulted', 'set_id', 'version', 'row_table',
            'holdout_only', 'integer_key', 'load_id', 'has_row_hash', 'appended'
        )
    ) END AS definition
FROM {schema}prediction_sets AS s
