"""From pixels to findings, and teaching a product."""
