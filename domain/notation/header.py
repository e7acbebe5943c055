"""The `key: value` lines that open a record."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any

from msgspec import Struct

from campaign_ledger.domain import limits
from campaign_ledger.domain.contract import (
    BadValue,
    Ruleset,
    Setup,
    fold,
    quote,
    split_list,
    suggest,
)
from campaign_ledger.domain.contract.kinds import plain, read_day, write_name
from campaign_ledger.domain.contract.text import unquote
from campaign_ledger.domain.games import rulesets
from campaign_ledger.domain.notation.characters import NotationError
from campaign_ledger.domain.notation.names import clean_name
from campaign_ledger.domain.notation.tokens import without_comment

HEADER_LINE = re.compile(r"([^\W\d][\w-]*)\s*:\s*(.*)")
COMMON_HEADERS = ("game", "title", "date", "players", "options")


class Header(Struct, frozen=True, omit_defaults=True):
    """Everything in the header but the names."""

    game: str
    setup: Setup
    title: str | None = None
    date: str | None = None


class _Fields:
    """Header values by key, each read so that an error names its line."""

    def __init__(self, lines: Iterable[tuple[int, str]]) -> None:
        self.found: dict[str, tuple[int, str]] = {}
        for number, line in lines:
            if not (match := HEADER_LINE.fullmatch(line)):
                raise NotationError("a header is written `key: value`", number)
            key = fold(match[1])
            if key in self.found:
                raise NotationError(f"`{key}` is given twice; keep one", number)
            self.found[key] = number, match[2]

    @contextmanager
    def reading(self, key: str) -> Iterator[str]:
        number, value = self.found.get(key, (1, ""))
        try:
            yield value if key == "title" else without_comment(value)
        except BadValue as error:
            raise NotationError(str(error), number) from None

    def refuse_unknown(self, known: Sequence[str]) -> None:
        for key, (number, _) in self.found.items():
            if key not in known:
                raise NotationError(f"no header `{key}`{suggest(key, known)}", number)


def parse_header(lines: Iterable[tuple[int, str]]) -> tuple[Header, tuple[str, ...]]:
    """The header and the players' names, from clean numbered lines."""
    fields = _Fields(lines)
    if "game" not in fields.found:
        theirs = [setting.name for game in rulesets().values() for setting in game.settings]
        fields.refuse_unknown([*COMMON_HEADERS, *theirs])
    with fields.reading("game") as text:
        ruleset = _read_game(text)
    fields.refuse_unknown([*COMMON_HEADERS, *(setting.name for setting in ruleset.settings)])
    with fields.reading("players") as text:
        names = _read_players(text, ruleset)
    with fields.reading("options") as text:
        options = _read_options(text, ruleset)
    with fields.reading("date") as text:
        date = read_day(unquote(text)) if text else None
    with fields.reading("title") as text:
        title = " ".join(unquote(text).split()) or None
        if title and len(title) > limits.TITLE_CHARACTERS:
            raise BadValue(f"shorten the title to {limits.TITLE_CHARACTERS} characters")
    settings = {}
    for setting in ruleset.settings:
        with fields.reading(setting.name) as text:
            if unquote(text).strip():
                settings[setting.name] = setting.read(text)
            elif setting.required:
                line = f"{setting.name}: {setting.example}"
                raise BadValue(f"the header `{setting.name}` is missing; add one like `{line}`")
    return Header(ruleset.name, Setup(len(names), options, settings), title, date), names


def _read_game(text: str) -> Ruleset[Any]:
    if not text:
        games = ", ".join(rulesets())
        raise BadValue(f"the header `game` is missing; begin with `game:` and one of {games}")
    name = fold(unquote(text))
    if name not in rulesets():
        titled = [word for word, game in rulesets().items() if fold(game.title) == name]
        if titled or get_close_matches(name, rulesets()):
            raise BadValue(f"no game `{text}`{suggest(titled[0] if titled else text, rulesets())}")
        raise BadValue(
            f"no rules for `{text}`{suggest(text, rulesets())}. "
            f"For its result alone, write `game: result` and `name: {text}`"
        )
    return rulesets()[name]


def _read_players(text: str, ruleset: Ruleset[Any]) -> tuple[str, ...]:
    typed = split_list(text)
    if not typed and ruleset.players[0]:
        raise BadValue("the header `players` is missing; add one like `players: Ann, Ben`")
    if len(typed) > limits.PLAYERS:
        raise BadValue(f"a record may have {limits.PLAYERS} players at most")
    if len(typed) == 1 and ";" in text and '"' not in text:
        raise BadValue("separate the players with commas, not semicolons")
    names: dict[str, str] = {}
    for name in (clean_name(item, ruleset.reserved_names) for item in typed):
        if fold(name) in names:
            raise BadValue(f"`{name}` is listed twice; give each player a name of their own")
        names[fold(name)] = name
    return tuple(names.values())


def _read_options(text: str, ruleset: Ruleset[Any]) -> tuple[str, ...]:
    known = [option.name for option in ruleset.options]
    chosen = [plain(item) for item in split_list(text)]
    for option in chosen:
        if option not in known:
            raise BadValue(f"{ruleset.name} has no option `{option}`{suggest(option, known)}")
    return tuple(sorted(set(chosen)))


def print_header(header: Header, names: Sequence[str]) -> list[str]:
    setup, title = header.setup, header.title
    listed = (
        quote(n, always=True) if ";" in n else write_name(n, ()) for n in names[: setup.seats]
    )
    values = {
        "game": header.game,
        "title": quote(title) if title and title.startswith('"') else title,
        "date": header.date,
        "players": ", ".join(listed),
        "options": ", ".join(setup.options),
    }
    for setting in rulesets()[header.game].settings:
        if setting.name in setup.settings:
            values[setting.name] = setting.write(setup.settings[setting.name])
    return [f"{key}: {value}" for key, value in values.items() if value]
