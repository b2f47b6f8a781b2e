-- The largest contributions to each explained row. With the baseline, a row's contributions add up to its prediction.
SELECT
    t.model, t.version, t.dataset, e.row_id, e.row_key, e."position", e.feature, e."value", e.contribution, e.baseline
FROM {schema}explanation_rows AS e
JOIN {schema}explained_tables AS t ON t.model = e.model AND t.set_id = e.set_id
JOIN {schema}model_state AS m ON m.model = t.model AND m.version = t.version
WHERE t.model IN (SELECT model FROM {schema}readable_models WHERE rows_readable)
