"""Marks by their pixels alone: finding those on a plain glaze, and measuring and naming any."""
