"""Helping a person to play better: lessons, review, practice, rating and statistics."""
