"""Time series forecasting: the database aggregates rows to periods, and NumPy processes batches of series."""
