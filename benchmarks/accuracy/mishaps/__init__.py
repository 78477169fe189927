"""Frames that nobody would pass, by code that shares nothing with the renderer or `conveyor`."""
