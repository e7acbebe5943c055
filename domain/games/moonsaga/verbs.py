"""The lines and headers of a Moonsaga record."""

from dataclasses import dataclass, replace

from campaign_ledger.domain.contract import (
    BadValue,
    Cast,
    Day,
    Integer,
    Kind,
    Newcomer,
    Param,
    Player,
    Setting,
    Setup,
    Text,
    Verb,
    Word,
    fold,
    quote,
    split_list,
    suggest,
)
from campaign_ledger.domain.games.moonsaga.state import GAMES

LONGEST_NAME = 60


def trinket_names(setup: Setup) -> tuple[str, ...]:
    return tuple(setup.settings.get("trinkets", ("A", "B", "C")))


@dataclass(frozen=True)
class Trinket(Kind):
    """Kept as its place in the header, so that a correction there renames it in every line."""

    form = "word"

    def read(self, text: str, cast: Cast) -> int:
        names = trinket_names(cast.setup)
        for index, name in enumerate(names):
            if fold(name) == fold(text):
                return index
        raise BadValue(f"no trinket `{text}`{suggest(text, names)}")

    def write(self, value: int, cast: Cast) -> str:
        return quote(trinket_names(cast.setup)[value])

    def values(self, cast: Cast) -> tuple[int, ...]:
        return tuple(range(len(trinket_names(cast.setup))))


def _read_names(text: str) -> list[str]:
    names = [" ".join(name.split()) for name in split_list(text)]
    if any(len(name) > LONGEST_NAME for name in names):
        raise BadValue(f"shorten each name to {LONGEST_NAME} characters")
    if not names:
        raise BadValue("give names separated by commas, or leave the header out")
    return names


def _read_trinkets(text: str) -> list[str]:
    names = _read_names(text)
    if len(names) != 3 or len(set(map(fold, names))) != 3:
        raise BadValue("give three different names, as in `trinkets: Moon, Star, Sun`")
    return names


def _write_names(names: list[str]) -> str:
    return ", ".join(quote(name) if set(name) & set('"#,') else name for name in names)


SETTINGS = (
    Setting(
        "trinkets",
        "Your names for the three trinket types. Without it they are A, B and C.",
        _read_trinkets,
        _write_names,
        example="Moon, Star, Sun",
    ),
    Setting(
        "expansions",
        "The expansions and promos that the group agreed on.",
        _read_names,
        _write_names,
        example="Tides of Trade, Body of Books",
    ),
)


def _key(name: str, kind: Kind, help: str) -> Param:
    return Param(name, kind, help, keyed=True, optional=True)


_POINTS = Integer(-999, 9999)
_RESULT = Word(("won", "lost"), {"win": "won", "lose": "lost", "loss": "lost"})
_DATE = _key("date", Day(), "The day it was played.")
_CARD = (
    Param("label", Text(LONGEST_NAME), "Your own name for the card, unique in the campaign."),
    Param("trinkets", Trinket(), "The 1 or 2 trinkets that it shows.", optional=True, many=True),
    _key("objective", Text(), "What the card asks for."),
    _key("ability", Text(), "What it lets its owner do in the next game."),
)

MULTIPLAYER_VERBS = (
    Verb(
        "begin",
        "Starts a game and pays its Silver.",
        (
            Param("game", Word(GAMES), "The game."),
            _key(
                "first", Player(), "Who opens it: at first the first listed, then the last winner."
            ),
            replace(_key("seating", Player(), "A new seating, clockwise (`reseat`)."), many=True),
            _DATE,
        ),
        actor="table",
        example="table begin wayfarers first=Ann date=2026-03-05",
    ),
    Verb(
        "offer",
        "Names a board card in advance.",
        _CARD,
        actor="table",
        example='table offer W1 A B objective="Two full sets of primary tags"',
    ),
    Verb(
        "claim",
        "Takes a board card. Leave out the trinkets if it was offered.",
        _CARD,
        example="Ann claim W2 A",
    ),
    Verb(
        "silver",
        "Says how much Silver was really handed out for this game.",
        (Param("amount", Integer(0, 99), "The Silver, beyond the usual starting money."),),
        example="Ben silver 2",
    ),
    Verb(
        "score",
        "Gives a final score. The last one settles the places and the prizes.",
        (Param("points", _POINTS, "The total VP."),),
        example="Ann score 80 tags=41 space=24 caravan=9 guilds=6",
        other_keys=Param("lines", _POINTS, "Score lines under any names. They must add up."),
    ),
    Verb(
        "tiebreak",
        "Gives the game's own tie-break figures of a player who is level on VP.",
        (
            Param(
                "figures",
                Integer(),
                "In order; higher wins, and missing ones are 0. Wayfarers: black, yellow and blue "
                "influence. Scholars: employed translators, workers left. Inventors: any figures "
                "that give the order.",
                optional=True,
                many=True,
            ),
        ),
        example="Ann tiebreak 3 2 0",
    ),
    Verb(
        "flip",
        "Names the prize card that chance turned over after a major victory.",
        _CARD,
        example="Ann flip W5 A",
    ),
    Verb(
        "token",
        "Picks a Trinket Token.",
        (Param("trinket", Trinket(), "The token's trinket."),),
        example="Cy token B",
    ),
    Verb(
        "substitute",
        "Hands a seat and all it holds to someone else (`allow-substitutes`).",
        (
            Param("leaver", Player(), "Who leaves."),
            Param("newcomer", Newcomer(), "Who takes over: a new name, or someone who left."),
        ),
        actor="table",
        example="table substitute Cy Di",
    ),
)

SOLO_VERBS = (
    Verb(
        "chapter",
        "Solo: gives the result of a chapter.",
        (
            Param("number", Integer(1, 99), "The chapter, from 1 to 6."),
            Param("result", _RESULT, "Won or lost, as the story book judges it."),
            Param("score", _POINTS, "Your VP.", keyed=True),
            Param("opponent", _POINTS, "The solo opponent's VP.", keyed=True),
            _key("game", Word(GAMES), "The game, if it was not the chapter's own."),
            _key("expansion", Word(("yes", "no")), "Whether the expansion was used, if unusual."),
            _DATE,
        ),
        example="Ann chapter 1 won score=62 opponent=55",
    ),
    Verb(
        "branch",
        "Solo: gives the choice made between two chapters.",
        (Param("choice", Text(), "The choice, in your own words."),),
        example='Ann branch "Follow the river"',
    ),
    Verb(
        "ending",
        "Solo: says how the story ended, after the last chapter.",
        (
            Param("result", _RESULT, "Whether the campaign counts as won."),
            Param("text", Text(), "The ending, in your own words.", optional=True),
        ),
        example='Ann ending won "Home by the full moon"',
    ),
)
