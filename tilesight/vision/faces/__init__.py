"""Compares a tile with its product's faces: recognise, register, subtract, and report the rest."""
