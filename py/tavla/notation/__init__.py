"""Backgammon written down: plays, position IDs, our own record, and other programs' match files.

Nothing is imported here, so that the page loads only the notations that it uses.
"""
