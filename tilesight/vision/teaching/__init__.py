"""Teaches a product from unsorted frames: its shape, its faces and its texture."""
