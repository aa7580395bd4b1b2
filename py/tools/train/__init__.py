"""The trainer: the nets learn from their own games and nothing else. docs/engine.md has the recipe."""
