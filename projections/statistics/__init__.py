"""Working out the figures from the views: a file for each subject, and in `games/` each game's.

docs/statistics.md defines every figure.
"""
