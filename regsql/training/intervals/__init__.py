"""Prediction intervals: their calibration, and their inflation for out-of-distribution rows."""
