"""The four colours, and what their tiles, leaders and monuments are called."""

from itertools import combinations

from campaign_ledger.domain.contract import count, listing

COLOURS = ("red", "blue", "green", "black")
LETTER = dict(zip(COLOURS, "rbgk", strict=True))
COLOUR_OF_LETTER = {letter: colour for colour, letter in LETTER.items()}
TILE = dict(zip(COLOURS, ("temple", "farm", "market", "settlement"), strict=True))
LEADER = dict(zip(COLOURS, ("priest", "farmer", "trader", "king"), strict=True))
TILES_IN_GAME = dict(zip(COLOURS, (57, 36, 30, 30), strict=True))
MONUMENTS = {f"{first}-{second}": (first, second) for first, second in combinations(COLOURS, 2)}

UNKNOWN = "?"
"""Stands in a hand for a tile whose colour the ledger, or the viewer, does not know."""
HAND_SIZE = 6
CATASTROPHES = 2
ACTIONS = 2


def in_order(letters: str) -> str:
    return "".join(sorted(letters, key="rbgk?".index))


def tiles_in_words(letters: str) -> str:
    """`2 temples and 1 farm`."""
    return listing(
        count(letters.count(letter), TILE[colour])
        for colour, letter in LETTER.items()
        if letter in letters
    )
