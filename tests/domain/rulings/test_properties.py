"""Random edits to random games of every ruleset, against a fresh reading of the edited text."""

from importlib import import_module
from random import Random

import pytest

from campaign_ledger.domain.checking import check
from campaign_ledger.domain.events.rulings import Edit
from campaign_ledger.domain.games import rulesets
from campaign_ledger.domain.notation import print_header
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.domain.rulings.mends import all_mended, mended
from tests.domain.rulings.desks import Kept

SEEDS = 5
RULINGS = 5


def random_result(seed):
    rng = Random(seed)
    names = ["Ann", "Ben", "Cy", "Di"][: rng.randint(2, 4)]
    lines = [f"{name} score {rng.randint(0, 9)}" for name in names]
    lines += [f"{name} team {rng.choice('AB')}" for name in names if seed % 2]
    rng.shuffle(lines)
    return "\n".join([f"game: result\nplayers: {', '.join(names)}", *lines, "table finish"])


def random_record(game, seed):
    if game == "result":
        return random_result(seed)
    return import_module(f"tests.domain.games.{game}.random_play").random_record(seed)


def random_edits(rng, kept):
    """Lines are borrowed from elsewhere in the game, most often from a like step."""
    lines, edits = kept.lines, []
    for number in rng.sample(range(1, len(lines) + 1), min(len(lines), rng.randint(1, 2))):
        alike = [line for line in lines if line.split()[:2] == lines[number - 1].split()[:2]]
        edits += rng.choice(
            [
                [Edit("replace", number, rng.choice(alike))],
                [Edit("replace", number, rng.choice(alike))],
                [Edit("void", number)],
                [Edit("insert-after", number, rng.choice(lines))],
                [Edit("insert-after", number - 1, 'table note "Checked"')],
            ]
        )
    if rng.random() < 0.2:
        players = list(kept.reading.names[: kept.record.latest.header.setup.seats])
        rng.shuffle(players)
        edits.append(Edit("set-header", line=f"players: {', '.join(players)}"))
    return edits


def edited_text(kept, edits):
    """What a person would do to the text with a pencil."""
    header = print_header(kept.record.latest.header, kept.reading.names)
    for edit in edits:
        if edit.kind == "set-header":
            header = [edit.line if line.startswith("players") else line for line in header]
    cut = min((edit.entry for edit in edits if edit.kind == "void-from"), default=10**6)
    body = []
    for number, line in enumerate([None, *kept.lines]):
        here = [edit for edit in edits if edit.entry == number]
        if line and number < cut and all(edit.kind != "void" for edit in here):
            line = next((edit.line for edit in here if edit.kind == "replace"), line)
            if rules := ",".join(edit.rule for edit in here if edit.kind == "waive"):
                waived = "waive=" in line
                line = (
                    line.replace("waive=", f"waive={rules},") if waived else f"{line} waive={rules}"
                )
            body.append(line)
        body += [edit.line for edit in here if edit.kind == "insert-after"]
    return "\n".join([*header, *body])


def settled(rng, kept, edits):
    """The edits, mended as an arbiter might: by a few buttons at random, then all at once."""
    for attempt in range(100):
        seen = kept.what_if(*edits)
        objections = check(edited_text(kept, edits)).objections
        assert bool(seen.conflicts) == bool(objections)
        if not seen.conflicts:
            return edits
        assert seen.conflicts[0].finding.rule in {finding.rule for finding in objections}
        if attempt >= 2 and (at_once := all_mended(edits, seen.conflicts)) is not None:
            again = kept.what_if(*at_once)
            assert (again.conflicts, again.after.table) == ([], seen.after.table)
            return at_once
        ready = [mend for mend in seen.conflicts[0].mends if mend.kind != "type"]
        weights = [0.1 if mend.kind == "void-from" else 1 for mend in ready]
        edits = mended(edits, rng.choices(ready, weights))
    raise AssertionError("the mends lead nowhere")


@pytest.mark.parametrize("game", rulesets())
def test_a_ruled_record_is_a_fresh_record_of_its_edited_text_and_the_past_never_changes(game):
    ruled = 0
    for seed in range(SEEDS):
        rng, kept, past = Random(seed), Kept(random_record(game, seed)), []
        for _ in range(RULINGS):
            edits = random_edits(rng, kept)
            try:
                edits = settled(rng, kept, edits)
            except Refused as refused:  # Such as a substitute's line, borrowed before they join.
                assert refused.findings[0].rule == "SYNTAX"
                continue
            fresh = check(edited_text(kept, edits))
            past.append((kept.reading.text(), kept.record.table))
            kept.rule(*edits)
            ruled += 1
            assert kept.record.table == fresh.table
            stored = [(entry.outcomes, entry.findings) for entry in kept.record.latest.entries]
            assert stored == [(s.verdict.outcomes, s.verdict.findings) for s in fresh.steps]
            assert len({entry.id for entry in kept.record.latest.entries}) == len(stored)
        for revision, (text, table) in zip(kept.record.revisions, past, strict=False):
            assert kept.reading.of_revision(revision.number).text() == text
            assert revision.table_after(len(revision.entries)) == table
        kept.rule(restore=1)
        assert (kept.reading.text(), kept.record.table) == past[0]
    assert ruled >= SEEDS * RULINGS * 0.8


@pytest.mark.parametrize("game", rulesets())
def test_a_missing_step_is_one_conflict_at_most_nine_times_in_ten(game):
    """Not always: a lost swap, say, truly changes every later draw."""
    kept, counts = Kept(random_record(game, 1)), []
    referee, entries = kept.record.referee, kept.record.latest.entries
    for number in Random(1).sample(range(1, len(entries) + 1), min(len(entries), 25)):
        table, action = kept.record.latest.table_after(number - 1), entries[number - 1].action
        if any(step.verb == action.verb and not step.side for step in referee.awaiting(table)):
            counts.append(len(kept.what_if(Edit("void", number)).conflicts))
    assert counts and sum(count > 1 for count in counts) <= len(counts) // 10
