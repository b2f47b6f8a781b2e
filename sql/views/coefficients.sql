-- One row per term of a linear model, in the term's own units; with --by, per group too.
SELECT
    c.model, c.version, c.segment, c.term, c.estimate, c.std_error, c.t_value, c.p_value,
    c.lower_bound, c.upper_bound, c.scale, c."position", c.vif
FROM {schema}coefficient_rows AS c
JOIN {schema}model_state AS m ON m.model = c.model AND m.version = c.version
WHERE c.disclosable OR {can_read_model[c]}
