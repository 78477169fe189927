"""From findings to a verdict, in pure functions that need no image."""
