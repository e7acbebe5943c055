"""The size of a record. Each limit is far above real use, and is checked before any work."""

RECORD_BYTES = 1_000_000
RECORD_LINES = 20_000
LINE_BYTES = 2_000
PLAYERS = 100
NAME_CHARACTERS = 60
TITLE_CHARACTERS = 200
