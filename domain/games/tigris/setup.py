"""The headers, and the opening position."""

import re

from campaign_ledger.domain.contract import (
    BadValue,
    Option,
    Setting,
    Setup,
    SetupRefused,
    count,
    fold,
    suggest,
)
from campaign_ledger.domain.games.tigris.board import LAYOUTS
from campaign_ledger.domain.games.tigris.pieces import (
    COLOURS,
    HAND_SIZE,
    LETTER,
    TILES_IN_GAME,
    UNKNOWN,
    in_order,
    tiles_in_words,
)
from campaign_ledger.domain.games.tigris.state import Board, Dynasty, Game

PLAYERS = (2, 4)
TREASURES_AT_TURN_END = Option(
    "treasures-at-turn-end",
    "TE-TREASURE-4",
    "Treasures are taken once, at the end of the turn, and not after each action.",
)


def _read_board(text: str) -> str:
    if (name := fold(text.strip('"'))) not in LAYOUTS:
        raise BadValue(f"no board `{text}`{suggest(text, LAYOUTS)}")
    return name


def _read_bag(text: str) -> str:
    letters = re.sub(r'[\s,"]', "", fold(text))
    if stray := re.search("[^rbgk]", letters):
        raise BadValue(
            f"tile {stray.start() + 1} of the bag is `{stray[0]}`; "
            "use r, b, g and k for red, blue, green and black"
        )
    return letters


SETTINGS = (
    Setting(
        "board",
        "The side of the board. Without it, the standard one.",
        _read_board,
        example="standard",
        choices=tuple(LAYOUTS),
    ),
    Setting(
        "bag",
        "The whole bag in drawing order, as letters r, b, g and k. Without it, hands are unknown.",
        _read_bag,
        example="rrbggk…",
        secret=True,
    ),
)


def _board_name(setup: Setup) -> str:
    return str(setup.settings.get("board", "standard"))


def full_bag(setup: Setup) -> str:
    """Every tile but the starting temples."""
    tiles = "".join(LETTER[colour] * TILES_IN_GAME[colour] for colour in COLOURS)
    return tiles[LAYOUTS[_board_name(setup)].temples.bit_count() :]


def check(setup: Setup) -> None:
    if not PLAYERS[0] <= setup.seats <= PLAYERS[1]:
        raise SetupRefused(
            "players", "TE-SETUP-1", f"The header lists {count(setup.seats, 'player')}"
        )
    bag = setup.settings.get("bag")
    if bag is not None and in_order(bag) != full_bag(setup):
        facts = (
            f"The bag has {tiles_in_words(bag) or 'no tiles'}; with the starting hands, that of "
            f"the {_board_name(setup)} board has {tiles_in_words(full_bag(setup))}"
        )
        raise SetupRefused("bag", "TE-SETUP-2", facts)


def start(setup: Setup) -> Game:
    name, bag = _board_name(setup), setup.settings.get("bag", "")
    temples, dealt = LAYOUTS[name].temples, HAND_SIZE * setup.seats
    tiles = {**dict.fromkeys(COLOURS, 0), "red": temples}
    return Game(
        Board(name, tiles, linking=temples, treasures=temples),
        tuple(
            Dynasty(bag[first : first + HAND_SIZE] or UNKNOWN * HAND_SIZE)
            for first in range(0, dealt, HAND_SIZE)
        ),
        bag=len(full_bag(setup)) - dealt,
        shown=(temples.bit_count(), 0, 0, 0),
        hands_known=bool(bag),
        bag_order=bag[dealt:],
        treasures_at_turn_end=TREASURES_AT_TURN_END.name in setup.options,
    )
