"""Tiles and frames, from their arrival to their verdicts."""
