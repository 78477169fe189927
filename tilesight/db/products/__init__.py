"""Recipes, their models, and what each line is making."""
