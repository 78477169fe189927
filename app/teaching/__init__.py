"""Teaching as a background job: `requests` starts it, `teacher` runs it, `child` does the work."""
