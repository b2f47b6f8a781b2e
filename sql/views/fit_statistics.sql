-- One row per linear model, and with --by per group: goodness of fit on the training rows, and the standard error type.
SELECT
    s.model, s.version, s.segment, s.n, s.df, s.r2, s.adjusted_r2, s.within_r2, s.f_value, s.f_p_value, s.aic, s.bic,
    s.errors, s.n_clusters, s.absorbed
FROM {schema}statistic_rows AS s
JOIN {schema}model_state AS m ON m.model = s.model AND m.version = s.version
WHERE s.n >= {min_rows} OR {can_read_model[s]}
