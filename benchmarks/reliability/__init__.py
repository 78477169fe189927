"""A line under faults, and over a long time."""
