"""One action line: `actor verb argument… key=value…`."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from campaign_ledger.domain import limits
from campaign_ledger.domain.common import NOTE
from campaign_ledger.domain.contract import (
    Action,
    BadValue,
    Cast,
    Newcomer,
    Param,
    Player,
    Verb,
    fold,
    quote,
    split_list,
    suggest,
)
from campaign_ledger.domain.contract.kinds import plain, write_name
from campaign_ledger.domain.contract.text import unquote
from campaign_ledger.domain.notation.characters import NotationError, clean_lines
from campaign_ledger.domain.notation.header import HEADER_LINE
from campaign_ledger.domain.notation.names import clean_name
from campaign_ledger.domain.notation.tokens import tokenize, without_comment
from campaign_ledger.domain.referee import Referee


@dataclass(frozen=True)
class Scope(Cast):
    """All that reading a line depends on. A newcomer or `table stop` changes it."""

    referee: Referee
    stopped: bool = False

    @cached_property
    def seats(self) -> dict[str, int]:
        return {fold(name): seat for seat, name in enumerate(self.names)}

    @cached_property
    def longest_name(self) -> int:
        return max((name.count(" ") + 1 for name in self.seats), default=1)


def parse_line(text: str, scope: Scope) -> tuple[Action, Scope]:
    """Read one action as typed. Returns it with the scope of the next line."""
    lines = clean_lines(text)
    if len(lines) != 1:
        raise NotationError('give exactly one action, such as `table note "…"`', 1)
    return parse_clean_line(*lines[0], scope)


def parse_clean_line(number: int, line: str, scope: Scope) -> tuple[Action, Scope]:
    try:
        reader = _Reader(without_comment(line), scope)
        action = reader.action()
    except BadValue as error:
        raise NotationError(str(error), number) from None
    return action, replace(reader.scope, stopped=True) if action.verb == "stop" else reader.scope


class _Reader:
    def __init__(self, line: str, scope: Scope) -> None:
        self.line = line
        self.scope = scope
        self.tokens = tokenize(line)
        self.at = 0

    def action(self) -> Action:
        actor = self._actor()
        verb = self._verb(actor)
        args: dict[str, Any] = {}
        for param in verb.params:
            if not param.keyed and (values := self._positional(param)):
                args[param.name] = values if param.many else values[0]
        pairs = self._pairs(verb)
        waive = tuple(dict.fromkeys(map(self._rule, split_list(pairs.pop("waive", "")))))
        note = pairs.pop("note", None)
        self._keyed(verb, pairs, args)
        for param in verb.params:
            if param.name not in args and not param.optional:
                raise BadValue(f"`{verb.name}` needs its {param.name}; {_how(verb)}")
        if note is not None:
            note = NOTE.read(_text(note), self.scope)
        return Action(actor, verb.name, args, waive, note, self.scope.stopped)

    def _span(self, length: int, keyed: bool = False) -> str:
        """The next tokens as they were typed, less a leading key if one is expected."""
        first, last = self.tokens[self.at], self.tokens[self.at + length - 1]
        return self.line[first.end - len(first.raw) if keyed else first.start : last.end]

    def _name(self) -> int | None:
        """Take the longest name that the next tokens spell."""
        for length in range(min(self.scope.longest_name, len(self.tokens) - self.at), 0, -1):
            seat = self.scope.seats.get(fold(_text(self._span(length))))
            if seat is not None:
                self.at += length
                return seat
        return None

    def _words_ahead(self) -> int:
        """How many tokens there are before the next `key=value`."""
        rest = self.tokens[self.at :]
        return next((n for n, token in enumerate(rest) if token.key), len(rest))

    def _actor(self) -> int | None:
        seat = self._name()
        if seat is not None:
            return seat
        if fold(self._span(1)) == "table":
            self.at = 1
            return None
        if header := HEADER_LINE.fullmatch(self.line):
            if fold(header[1]) in (*self.scope.seats, "table"):
                raise BadValue(f"leave out the colon after `{header[1]}`")
            raise BadValue("this looks like a header; headers go above the first action")
        verbs = self.scope.referee.verbs(self.scope.stopped)
        before_verb = next((n for n, t in enumerate(self.tokens) if fold(t.raw) in verbs), 1)
        if before_verb == 0:
            word, *rest = (fold(token.raw) for token in self.tokens)
            fault = "say who does it"
            if word in self.scope.referee.ruleset.reserved_names and rest and rest[0] in verbs:
                fault = f"`{word}` is not a player, so cannot `{rest[0]}`"
            raise BadValue(f"{fault}; {_how(verbs[word])}")
        typed = _text(self._span(before_verb))
        raise BadValue(f"no player `{typed}`{suggest(typed, [*self.scope.names, 'table'])}")

    def _verb(self, actor: int | None) -> Verb:
        referee, stopped = self.scope.referee, self.scope.stopped
        verbs = referee.verbs(stopped)
        if self.at == len(self.tokens):
            raise BadValue(f"a verb must follow the name{suggest('', verbs)}")
        word = plain(self._span(1))
        self.at += 1
        if word not in verbs:
            if word in referee.verbs(not stopped):
                when = "before" if stopped else "after"
                raise BadValue(f"`{word}` can only be used {when} `table stop`")
            raise BadValue(f"{referee.ruleset.name} has no verb `{word}`{suggest(word, verbs)}")
        verb = verbs[word]
        if verb.actor == ("player" if actor is None else "table"):
            doer = "a player" if actor is None else "the table"
            raise BadValue(f"`{word}` is done by {doer}; {_how(verb)}")
        return verb

    def _positional(self, param: Param) -> list[Any]:
        values: list[Any] = []
        while self.at < len(self.tokens) and (param.many or not values):
            if isinstance(param.kind, Player) and (seat := self._name()) is not None:
                values.append(seat)
                continue
            if not (ahead := self._words_ahead()):
                break
            length = ahead if isinstance(param.kind, Newcomer) else 1
            values += self._values(param, self._span(length))
            self.at += length
        return values

    def _pairs(self, verb: Verb) -> dict[str, str]:
        named = {p.name for p in verb.params if p.keyed and isinstance(p.kind, Player)}
        pairs: dict[str, str] = {}
        while self.at < len(self.tokens):
            token = self.tokens[self.at]
            if token.key is None:
                if token.raw.endswith("="):
                    raise BadValue(f"`{token.raw}` needs a value after the equals sign")
                hint = "text with spaces goes in double quotes"
                raise BadValue(f"`{token.raw}` is one argument too many ({hint}); {_how(verb)}")
            key = fold(token.key)
            if key in pairs:
                raise BadValue(f"`{key}` is given twice; keep one")
            self.at += 1
            length = 1 + (self._words_ahead() if key in named else 0)
            self.at -= 1
            pairs[key] = self._span(length, keyed=True)
            self.at += length
        return pairs

    def _keyed(self, verb: Verb, pairs: dict[str, str], args: dict[str, Any]) -> None:
        params = {param.name: param for param in verb.params if param.keyed}
        for name, param in params.items():
            if name in pairs and (values := self._values(param, pairs.pop(name))):
                args[name] = values if param.many else values[0]
        for key, raw in pairs.items():
            if verb.other_keys is None:
                known = [*params, "waive", "note"]
                raise BadValue(f"`{verb.name}` has no key `{key}`{suggest(key, known)}")
            args.setdefault(verb.other_keys.name, {})[key] = self._values(verb.other_keys, raw)[0]

    def _values(self, param: Param, raw: str) -> list[Any]:
        split = param.many and (param.keyed or not param.kind.has_commas)
        texts = split_list(raw) if split else [_text(raw)]
        try:
            return [self._value(param, text) for text in texts]
        except BadValue as error:
            if isinstance(param.kind, Player):
                raise
            raise BadValue(f"{param.name}: {error}") from None

    def _value(self, param: Param, text: str) -> Any:
        scope = self.scope
        if isinstance(param.kind, Newcomer) and fold(text) not in scope.seats:
            if len(scope.names) == limits.PLAYERS:
                raise BadValue(f"a record may have {limits.PLAYERS} players at most")
            text = clean_name(text, scope.referee.ruleset.reserved_names)
            self.scope = replace(scope, names=(*scope.names, text))
        return param.kind.read(text, self.scope)

    def _rule(self, typed: str) -> str:
        rule, rules = plain(typed).upper(), self.scope.referee.rules
        if rule not in rules:
            raise BadValue(f"no rule `{typed}` to waive{suggest(typed, rules)}")
        return rule


def _text(raw: str) -> str:
    return unquote(raw.rstrip(", "))


def _how(verb: Verb) -> str:
    return f"write `{verb.usage}`" + (f", as in `{verb.example}`" if verb.example else "")


def print_action(action: Action, scope: Scope) -> str:
    verb = scope.referee.verbs(action.stopped)[action.verb]
    actor = "table" if action.actor is None else write_name(scope.names[action.actor], scope.names)
    words = [actor, verb.name]
    for param in sorted(verb.params, key=lambda param: param.keyed):
        if param.name in action.args:
            value = action.args[param.name]
            written = [param.kind.write(item, scope) for item in (value if param.many else [value])]
            words += [f"{param.name}={','.join(written)}"] if param.keyed else written
    if other := verb.other_keys:
        pairs = action.args.get(other.name, {})
        words += [f"{key}={other.kind.write(value, scope)}" for key, value in pairs.items()]
    if action.waive:
        words.append(f"waive={','.join(action.waive)}")
    if action.note:
        words.append(f"note={quote(action.note, always=True)}")
    return " ".join(words)
