"""Plays a line against a gateway, as cameras would."""
