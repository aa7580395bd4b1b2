"""Backgammon: the rules, the notations and a computer opponent."""
