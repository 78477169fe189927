"""Takes jobs, detects, grades, stores."""
