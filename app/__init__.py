"""What faces outward: the HTTP API and the CLI."""
