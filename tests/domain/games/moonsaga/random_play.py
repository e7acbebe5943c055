"""Whole legal campaigns, played at random from what the ruleset offers."""

import random

from campaign_ledger.domain.games.moonsaga.rules import OPTIONS
from campaign_ledger.domain.notation import parse_record
from campaign_ledger.domain.notation.actions import Scope, parse_line
from campaign_ledger.domain.referee import referee_for
from tests.domain.games.moonsaga.campaigns import NAMES, header

_WEIGHTS = {"claim": 1.0, "offer": 1.0, "silver": 0.2, "substitute": 0.05}


def random_record(seed, players=None):
    """A finished campaign of two to four players, unless `players` says otherwise."""
    chance, referee = random.Random(seed), referee_for("moonsaga")
    players = players or chance.randint(2, 4)
    options = ", ".join(option.name for option in OPTIONS if chance.random() < 0.2)
    lines = [header(players, options).removesuffix("\noptions: "), ""]
    setup = parse_record(lines[0]).header.setup
    scope, table = Scope(setup, NAMES[:players], referee), referee.start(setup)
    while steps := referee.awaiting(table):
        [step] = chance.choices(steps, [_WEIGHTS.get(step.verb, 1.0) for step in steps])
        choice = chance.choice(referee.choices(table, step) or [{}])
        actor = "table" if step.actor is None else scope.names[step.actor]
        words = _arguments(chance, step.verb, choice, scope.names, table.game)
        lines.append(f"{actor} {step.verb} {words}")
        action, scope = parse_line(lines[-1], scope)
        verdict = referee.decide(table, action)
        assert not verdict.findings, (lines, verdict.findings)
        table = verdict.table
    return "\n".join(lines) + "\n"


def _arguments(chance, verb, choice, names, saga):
    def pick(key):
        return chance.choice(choice[key])

    match verb:
        case "begin":
            seats = chance.sample(choice["seating"], len(choice["seating"]))
            seating = f" seating={','.join(names[seat] for seat in seats)}" if seats else ""
            return f"{pick('game')} first={names[pick('first')]}{seating}"
        case "claim" if "label" in choice:
            return pick("label")
        case "offer" | "claim" | "flip":
            number = sum(card.game == saga.game.name and bool(card.face) for card in saga.cards)
            trinkets = ("ABC"[pick("trinkets")] for _ in range(chance.randint(1, 2)))
            return f"{saga.game.name[0].upper()}{number + 1} {' '.join(trinkets)}"
        case "silver":
            return pick("amount")
        case "score":
            # Few values, so that ties and leads of exactly 14 and 15 are common.
            return chance.choice((48, 55, 60, 66, 74, 75, 80, 81, 95))
        case "tiebreak":
            return f"{chance.randint(0, 1)} {chance.randint(0, 1)}"
        case "token":
            return "ABC"[pick("trinket")]
        case "substitute":
            return f"{names[pick('leaver')]} Guest{len(names)}"
        case "chapter":
            ours, theirs = chance.randint(40, 110), chance.randint(40, 110)
            result = "won" if ours > theirs else "lost"
            return f"{pick('number')} {result} score={ours} opponent={theirs}"
        case "branch":
            return chance.choice(("Upstream", "Downstream"))
    return chance.choice(("won", "lost"))
