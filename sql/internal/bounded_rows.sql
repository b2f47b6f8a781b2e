-- Internal to regsql: the current predictions with their bounds, with no access filter.
-- The formula of the bounds is filled in from regsql/models/bounds.py, which writes it for every output too.
SELECT
    model, version, dataset,
    CASE split_code WHEN 0 THEN 'train' WHEN 1 THEN 'test' WHEN 3 THEN 'apply' ELSE 'unlabelled' END AS split,
    segment, period, row_id, row_key, predicted_value, actual_value, level, training_mean, rows_readable,
    {lower_bound} AS lower_bound, {upper_bound} AS upper_bound, {confidence_pct} AS confidence_pct
FROM {rows_with_bounds}
