"""Keeps stored results current: prediction sets, outputs, explanations and functions."""
