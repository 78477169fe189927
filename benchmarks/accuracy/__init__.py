"""What Tilesight finds, and how well it measures."""
