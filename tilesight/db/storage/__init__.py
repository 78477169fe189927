"""Which files the records name, what they take, and copying the records."""
