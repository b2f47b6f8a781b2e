-- Partial dependence: the mean prediction if every row had this value of one input.
SELECT e.model, e.version, e.feature, e."value", e.level, e.mean_prediction, e."position"
FROM {schema}effect_rows AS e
JOIN {schema}model_state AS m ON m.model = e.model AND m.version = e.version
WHERE {can_read_model[e]}
UNION ALL
SELECT e.model, e.version, e.feature, e."value", e.level, e.mean_prediction, e."position"
FROM {schema}coarse_effect_rows AS e
JOIN {schema}model_state AS m ON m.model = e.model AND m.version = e.version
WHERE NOT {can_read_model[e]}
