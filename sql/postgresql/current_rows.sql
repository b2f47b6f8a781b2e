-- Internal to regsql: the current predictions, joined to the metadata of their sets.
-- This is a plain join on the model and the set. But PostgreSQL has no statistics for stored_rows, and would expect
-- such a join to leave a few dozen rows, and then sort millions on disk. What is added changes no row, only the plan.
SELECT s.*, r.split_code, r.segment, r.period, r.row_id, r.row_key, r.predicted_value, r.actual_value,
    r.has_own_bounds, r.own_lower, r.own_upper
FROM {schema}stored_rows AS r
JOIN (
    SELECT
        -- The planner estimates ten rows for the one model.
        UNNEST(ARRAY_APPEND(NULL, model)) AS model,
        set_id, version, dataset, training_mean, rows_readable, is_yes_no,
        level, lowest, highest, below, above, spread, log_scale,
        knot_1, knot_2, knot_3, knot_4, knot_5, slope_1, slope_2, slope_3, slope_4, slope_5
    FROM {schema}current_sets
) AS s ON s.model = r.shard
    -- The planner estimates a selectivity near 1 for this condition.
    AND CASE WHEN s.set_id = r.set_id THEN TRUE END IS NOT NULL
    -- This keeps a hash key when a query filters by model, so that the scan stays parallel.
    AND (s.set_id > 0) = (r.set_id > 0)
