"""Two dealt games that differ only in what is hidden must look the same to an opponent."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from campaign_ledger.domain.contract import Action
from campaign_ledger.domain.games.tigris import RULESET
from campaign_ledger.domain.games.tigris.pieces import COLOUR_OF_LETTER, LETTER
from tests.domain.games.tigris.random_lines import any_action
from tests.domain.games.tigris.random_play import NAMES, REFEREE, random_game

VIEWER = 0


def twin_game(setup, actions, rng):
    """The same public moves, but the tiles that the viewer never sees have changed places."""
    bag = setup.settings["bag"]
    hands = [list(range(6 * seat, 6 * seat + 6)) for seat in range(setup.seats)]
    table, drawn = REFEREE.start(setup), 6 * setup.seats
    public, discards = set(hands[VIEWER]), {}
    for number, action in enumerate(actions):
        verdict = REFEREE.decide(table, action)
        table = verdict.table
        for outcome in verdict.outcomes:
            if outcome.kind == "tiles-drawn":
                hands[outcome.seat] += range(drawn, drawn + outcome.count)
                drawn += outcome.count
                public.update(hands[VIEWER])
            elif outcome.kind == "tiles-swapped":
                discards[number] = take(hands[outcome.seat], outcome.tiles, bag)
            elif outcome.kind in ("tile-placed", "tiles-committed"):
                letters = LETTER[outcome.colour] * getattr(outcome, "count", 1)
                public.update(take(hands[outcome.seat], letters, bag))
    hidden = [index for index in range(len(bag)) if index not in public]
    moved = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    other = "".join(bag[moved.get(index, index)] for index in range(len(bag)))
    assert other != bag
    twins = [
        replace(action, args={"tiles": [COLOUR_OF_LETTER[other[i]] for i in discards[number]]})
        if number in discards
        else action
        for number, action in enumerate(actions)
    ]
    return replace(setup, settings={**setup.settings, "bag": other}), twins


def take(hand, letters, bag):
    return [hand.pop([bag[index] for index in hand].index(letter)) for letter in letters]


def viewed(table, viewer):
    return replace(table, game=RULESET.view(table.game, viewer))


def all_that_is_shown(setup, actions, viewer):
    rng, table = Random(0), REFEREE.start(setup)
    for action in actions:
        tried = [any_action(rng, table, VIEWER) for _ in range(4)]
        refusals = [REFEREE.decide(table, line).findings for line in tried]
        verdict = REFEREE.decide(table, action)
        assert not verdict.findings
        outcomes = [RULESET.view_outcome(outcome, viewer) for outcome in verdict.outcomes]
        seen = viewed(verdict.table, viewer)
        table = verdict.table
        yield {
            "action": RULESET.view_action(action, viewer),
            "outcomes": [(outcome, outcome.sentence()) for outcome in outcomes],
            "refusals": refusals,
            "state": seen,
            "json": REFEREE.describe(seen, NAMES),
            "steps": [(step, REFEREE.choices(seen, step)) for step in REFEREE.awaiting(seen)],
            "facts": list(REFEREE.facts(seen)),
            "scores": RULESET.scores(seen.game),
        }


@pytest.mark.parametrize(("seed", "viewer"), [(1, VIEWER), (2, VIEWER), (3, VIEWER), (4, None)])
def test_what_is_hidden_changes_no_view_sentence_choice_or_refusal(seed, viewer):
    setup, actions = random_game(seed, dealt=True, seats=3)
    actions = actions[:120]
    twin_setup, twin_actions = twin_game(setup, actions, Random(seed))
    ours = all_that_is_shown(setup, actions, viewer)
    theirs = all_that_is_shown(twin_setup, twin_actions, viewer)
    for one, other in zip(ours, theirs, strict=True):
        assert one == other
    assert REFEREE.start(setup) != REFEREE.start(twin_setup)


def test_a_player_sees_their_own_hand_and_swap_and_others_only_the_sizes():
    setup, _ = random_game(1, dealt=True, seats=2)
    table, bag = REFEREE.start(setup), setup.settings["bag"]
    swap = Action(0, "swap", {"tiles": [COLOUR_OF_LETTER[letter] for letter in bag[:2]]})
    verdict = REFEREE.decide(table, swap)
    ann, ben = REFEREE.describe(viewed(verdict.table, 0), NAMES)["players"].values()
    assert Counter(ann["hand"]) == Counter(bag[2:6] + bag[12:14])
    assert (ben["hand"], ben["tiles"]) == (None, 6)
    assert RULESET.view_action(swap, 0) == swap
    assert RULESET.view_action(swap, 1).args == {"tiles": [2]}
    assert [RULESET.view_outcome(o, 0).tiles for o in verdict.outcomes] == [bag[:2], bag[12:14]]
    assert [RULESET.view_outcome(o, 1).tiles for o in verdict.outcomes] == ["", ""]
    assert [outcome.reveals for outcome in verdict.outcomes] == [False, True]


def test_the_viewed_outcomes_rebuild_the_viewed_state():
    setup, actions = random_game(5, dealt=True)
    table = REFEREE.start(setup)
    seen = viewed(table, 1)
    for action in actions:
        verdict = REFEREE.decide(table, action)
        table = verdict.table
        seen = REFEREE.evolve(seen, [RULESET.view_outcome(o, 1) for o in verdict.outcomes])
        assert seen == viewed(table, 1)
