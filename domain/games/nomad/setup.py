"""The headers and options of a game, and who can play it."""

from campaign_ledger.domain.contract import (
    BadValue,
    Option,
    Setting,
    Setup,
    SetupRefused,
    fold,
    split_list,
    suggest,
)
from campaign_ledger.domain.games.nomad.ending import SOLO_ROUNDS
from campaign_ledger.domain.games.nomad.state import Captain, Game

_EXPANSIONS = ("binding-ties", "overload")

OPTIONS = (
    Option("goal-15", "MN-VARIANT-1", "The game goes to 15 Prestige."),
    Option("fixed-hazards", "MN-VARIANT-2", "Hazard dice are not rolled; each counts as 1."),
    Option("no-endgame-allies", "MN-VARIANT-3", "Nobody bargains with a player on 8 or more."),
    Option("endgame-ban-sticks", "MN-VARIANT-5", "That ban outlasts a drop below 8 Prestige."),
    Option("same-sector-allies", "MN-ALLY-3", "A ship already in the sector can ally."),
    Option("win-before-hazards", "MN-BASE-10", "The win is tested before hazards are taken off."),
    Option("leader-wins-ties", "MN-BASE-11", "Of equals, the leader or the next in turn wins."),
    Option("draft-from-first-player", "MN-EVENT-8", "Draft ties count from the first player."),
    Option("unlimited-swaps", "MN-CONTRACT-3", "Any number of swaps, at 1 Credit each."),
    Option("paid-discard-alone", "MN-BUY-3", "The paid removal does not need the free one."),
    Option("rank-ties-down", "MN-SOLO-7", "A solo score in two bands takes the lower rank."),
)


def _read_rounds(text: str) -> int:
    digits = text.strip(' "')
    if not (digits.isascii() and digits.isdigit() and len(digits) < 5):
        raise BadValue(f"`{text}` is not a number of rounds; write 10 or 15")
    return int(digits)


def _read_expansions(text: str) -> list[str]:
    chosen = {fold(item).replace(" ", "-") for item in split_list(text)} - {"nomad"}
    if unknown := sorted(chosen.difference(_EXPANSIONS)):
        raise BadValue(f"no expansion `{unknown[0]}`{suggest(unknown[0], _EXPANSIONS)}")
    return sorted(chosen)


SETTINGS = (
    Setting(
        "rounds",
        "The length of a solo game: 10 (the default) or 15.",
        read=_read_rounds,
        example="15",
        choices=("10", "15"),
    ),
    Setting(
        "expansions",
        "The expansions in use besides Nomad: `binding-ties`, `overload` or both.",
        read=_read_expansions,
        write=lambda names: ", ".join(names) or "nomad",
        example="overload",
    ),
)


def check_setup(setup: Setup) -> None:
    expansions, rounds = setup.settings.get("expansions", []), setup.settings.get("rounds")
    fewest = 3 if "binding-ties" in expansions else 1
    if not fewest <= setup.seats <= 5:
        rule = "MN-SETUP-5" if "overload" in expansions else "MN-SETUP-6"
        mix = "Nomad with Binding Ties" if fewest == 3 else "Nomad"
        raise SetupRefused("players", rule, f"{mix} takes {fewest} to 5 players, not {setup.seats}")
    if rounds is not None and setup.seats > 1:
        facts = f"A game of {setup.seats} players is played to a Prestige goal, not over rounds"
        raise SetupRefused("rounds", "MN-SOLO-1", facts)
    if rounds not in (None, *SOLO_ROUNDS):
        raise SetupRefused("rounds", "MN-SOLO-1", f"A solo game has 10 or 15 rounds, not {rounds}")


def start(setup: Setup) -> Game:
    rounds = setup.settings.get("rounds", 10) if setup.seats == 1 else None
    expansions = tuple(setup.settings.get("expansions", ()))
    return Game((Captain(),) * setup.seats, setup.options, expansions, rounds)
