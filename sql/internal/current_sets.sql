-- Internal to regsql: the sets of predictions that each model's current run shows.
SELECT
    s.{shard} AS shard, s.set_id, s.model, s.version, s.dataset, s.training_mean,
    s.level, s.lowest, s.below, s.above, s.spread,
    s.knot_1, s.knot_2, s.knot_3, s.knot_4, s.knot_5, s.slope_1, s.slope_2, s.slope_3, s.slope_4, s.slope_5,
    s.highest, s.log_scale, s.is_yes_no, m.rows_readable
FROM {schema}prediction_sets AS s
JOIN {schema}readable_models AS m ON m.model = s.model AND m.run_id = s.run_id
