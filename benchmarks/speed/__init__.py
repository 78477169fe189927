"""How fast Tilesight is, and in how much memory."""
