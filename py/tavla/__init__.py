"""Backgammon: the rules, the notations and a computer opponent."""

__version__ = "0.1.0"
