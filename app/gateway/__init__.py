"""The serving process: intake, waiting requests, background jobs and metrics."""
