"""What gateways and workers share: records, recipes and grading, database, image store, queue."""
