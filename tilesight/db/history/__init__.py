"""Reading past tiles: pages, figures, alarms and reviews."""
