-- Internal to regsql: the current predictions, joined to the metadata of their sets.
SELECT s.*, r.split_code, r.segment, r.period, r.row_id, r.row_key, r.predicted_value, r.actual_value,
    r.has_own_bounds, r.own_lower, r.own_upper
FROM {schema}stored_rows AS r
JOIN {schema}current_sets AS s ON {same_set}
