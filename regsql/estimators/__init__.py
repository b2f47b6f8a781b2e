"""Numerical code without SQL: the estimator registry, solvers, inference, prediction intervals and importance."""
