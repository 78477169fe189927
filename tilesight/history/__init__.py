"""Figures, alarms, reviews and re-scoring, in pure functions."""
