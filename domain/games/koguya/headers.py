"""The headers of a record: the vine pull card, the timeline and the survival task."""

import re

from campaign_ledger.domain.contract import (
    BadValue,
    Setting,
    Setup,
    SetupRefused,
    count,
    fold,
    listing,
    quote,
    suggest,
)
from campaign_ledger.domain.contract.text import unquote
from campaign_ledger.domain.games.koguya.positions import DIRECTIONS

PLAYERS = (2, 4)
_CARD = "2=north, 3=south, 5=east, 6=west"
_PULLING_TOTALS = ("2", "3", "5", "6")
_TASK_CHARACTERS = 200


def _read_card(text: str) -> dict[str, str]:
    card: dict[str, str] = {}
    for item in re.findall(r"[^\s,;]+", re.sub(r" ?= ?", "=", fold(unquote(text)))):
        if not (found := re.fullmatch(r"([0-9])=(.+)", item)):
            raise BadValue(f"`{item}` is not a total and its direction; write it like `{_CARD}`")
        total, direction = found.groups()
        if direction not in DIRECTIONS:
            raise BadValue(f"`{direction}` is not a direction{suggest(direction, DIRECTIONS)}")
        if total in card:
            raise BadValue(f"the total {total} is given twice; keep one")
        card[total] = direction
    if not card:
        raise BadValue(f"give each total its direction, like `{_CARD}`")
    # The booklet itself gives 3, so a table may copy only the other three (UK-PULL-5).
    return dict(sorted(({"3": "south"} | card).items()))


def _read_spaces(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,3}", digits := fold(unquote(text))):
        raise BadValue(f"`{text}` is not a whole number up to 999; write one such as 8")
    return int(digits)


def _read_task(text: str) -> str:
    if len(task := " ".join(unquote(text).split())) > _TASK_CHARACTERS:
        raise BadValue(f"shorten the task's name to {_TASK_CHARACTERS} characters")
    return task


SETTINGS = (
    Setting(
        "pull",
        "The direction of each total, copied from your vine pull card.",
        _read_card,
        write=lambda card: ", ".join(f"{total}={way}" for total, way in sorted(card.items())),
        example=_CARD,
        required=True,
    ),
    Setting(
        "timeline", "How many spaces the timeline has.", _read_spaces, example="8", required=True
    ),
    Setting(
        "time", "The space that the time token starts on; 1 if left out.", _read_spaces, example="1"
    ),
    Setting(
        "task",
        "The name of the survival task. Statistics count wins by it.",
        _read_task,
        write=lambda task: quote(task) if set(task) & set('"#') else task,
        example="Task A",
    ),
)


def check_setup(setup: Setup) -> None:
    if not PLAYERS[0] <= setup.seats <= PLAYERS[1]:
        facts = f"The header lists {count(setup.seats, 'explorer')}; list each explorer, 2 to 4"
        raise SetupRefused("players", "UK-BASE-1", facts)
    _check_card(setup.settings["pull"])
    length, time = setup.settings["timeline"], setup.settings.get("time", 1)
    if length < 2:
        facts = f"A timeline of {count(length, 'space')} has no room for the trigger"
        raise SetupRefused("timeline", "UK-SETUP-2", facts)
    if not 1 <= time <= length:
        facts = f"The token cannot start on {time}: the timeline runs from 1 to {length}"
        raise SetupRefused("time", "UK-SETUP-2", facts)


def _check_card(card: dict[str, str]) -> None:
    if card["3"] != "south":
        raise SetupRefused("pull", "UK-PULL-4", f"The header has 3 as {card['3']}")
    if extra := [total for total in card if total not in _PULLING_TOTALS]:
        facts = f"No direction belongs to {listing(extra)}; only 2, 3, 5 and 6 pull"
        raise SetupRefused("pull", "UK-PULL-5", facts)
    if missing := [total for total in _PULLING_TOTALS if total not in card]:
        facts = f"The header gives no direction for {listing(missing)}"
        raise SetupRefused("pull", "UK-PULL-5", facts)
    for direction in DIRECTIONS:
        if len(totals := [total for total in card if card[total] == direction]) > 1:
            facts = f"The totals {listing(totals)} share the direction {direction}"
            raise SetupRefused("pull", "UK-PULL-5", facts)
