"""The size of a record and of a request. Each limit is far above real use."""

RECORD_BYTES = 1_000_000
RECORD_LINES = 20_000
LINE_BYTES = 2_000
PLAYERS = 100
NAME_CHARACTERS = 60
TITLE_CHARACTERS = 200
KEY_CHARACTERS = 200
PAGE = 200
