"""Re-scoring jobs, their parts and their results."""
