"""The rules, verbs, headers and options of a results-only record."""

from campaign_ledger.domain.contract import (
    Integer,
    Number,
    Option,
    Param,
    Rule,
    Setting,
    Text,
    Verb,
    Word,
    quote,
    rulebook,
)
from campaign_ledger.domain.contract.text import unquote

RULES = rulebook(
    Rule(
        "RS-SHEET-1", "A player has one score, one place, one team and one win at most.", "ruling"
    ),
    Rule("RS-SHEET-2", "Only those at the table have a result.", "ruling", waivable=False),
    Rule("RS-WIN-1", "Those whom the table names as winners win, whatever the scores.", "ruling"),
    Rule("RS-WIN-2", "If no winner is named, the best recorded place wins.", "ruling"),
    Rule("RS-WIN-3", "Failing that, the best score wins; equal scores share a place.", "ruling"),
    Rule("RS-WIN-4", "With no winner, place or score, the winner is unknown.", "ruling"),
    Rule("RS-TEAM-1", "A team wins together, and its members' scores are added up.", "ruling"),
    Rule("RS-COOP-1", "In a co-op game all win if anyone does, and otherwise all lose.", "ruling"),
    Rule("RS-END-1", "Nothing is added to a finished result.", "ruling", waivable=False),
)

OPTIONS = (
    Option("co-op", "RS-COOP-1", "The players win or lose together."),
    Option("lowest-wins", "RS-WIN-3", "The lowest score is the best."),
    Option("ignored", "RS-END-1", "The play is kept, but left out of all statistics."),
)

SETTINGS = (
    Setting(
        "name",
        "The name of the game. Without it, the title is taken as the name.",
        read=lambda text: " ".join(unquote(text).split()),
        write=lambda name: quote(name) if set(name) & set('"#') else name,
        example="Azul",
    ),
)

VERBS = (
    Verb(
        "score",
        "Gives a player's final score.",
        (Param("points", Number(), "The score."),),
        example="Ann score 12",
    ),
    Verb(
        "place",
        "Gives a player's place, where the scores do not.",
        (Param("place", Integer(1, 100), "1 for the first; places may be shared."),),
        example="Ben place 2",
    ),
    Verb("win", "Names a winner.", example="Ann win"),
    Verb(
        "team",
        "Puts a player in a team.",
        (Param("team", Text(60), "The team's name."),),
        example="Ann team Red",
    ),
    Verb("start", "Says who took the first turn.", example="Ben start"),
    Verb(
        "finish",
        "Ends the record and settles the places and the winners.",
        (
            Param(
                "winners",
                Word(("all", "none", "named", "unknown")),
                "Overrides the working out: everyone, nobody, exactly those with a `win` line, "
                "or not written down.",
                keyed=True,
                optional=True,
            ),
        ),
        actor="table",
        example="table finish",
    ),
)
