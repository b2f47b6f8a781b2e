"""Model training: planning, preprocessing, model search, interval calibration and the fit summary."""
