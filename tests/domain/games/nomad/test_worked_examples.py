"""The worked examples of the rules, with Ann, Ben, Cy and Di in that order."""

import pytest

from tests.domain.games.nomad.tables import (
    CALM,
    ON_VENTUS,
    ORE_RUN,
    awaited,
    broken,
    column,
    game,
    idle,
    offered,
    passed,
    vote,
)
from tests.playing import play
from tests.shared_data import EXAMPLES, shared


def test_the_two_turn_record_ends_as_its_comment_says():
    played = play(shared("examples/nomad.record").read_text())
    assert column(played, "prestige") == [2, 0, 0]
    assert column(played, "credits") == [0, 5, 2]
    assert column(played, "at") == ["ventus", "base", "base"]
    assert played.state["policy"] == "Bravado Mandate"


def test_the_example_game_ends_as_its_comment_says():
    played = play((EXAMPLES / "nomad.record").read_text())
    assert played.state["winners"] == ["Ann"]
    assert column(played, "prestige") == [10, 7, 6]


def test_the_example_solo_game_ends_as_its_comment_says():
    score = play((EXAMPLES / "nomad-solo.record").read_text()).state["score"]
    assert (score["total"], score["rank"]) == (200, "Advanced")


def test_from_komek_the_leader_reaches_henko_magnomi_sorelia_or_the_base():
    start = f"Ann effect Drift to=komek; {CALM}"
    assert offered(game(start), 0, "travel") == [{"sector": ["henko", "magnomi", "sorelia"]}]
    for place in ("henko", "magnomi", "sorelia", "base"):
        assert column(game(start, f"Ann travel {place}"), "at")[0] == place
    assert broken(start, "Ann travel ventus") == ["MN-MAP-2"]
    assert broken(start, "Ann travel komek") == ["MN-TRAVEL-1"]


def test_after_ritual_lavation_the_leader_must_move_on_from_magnomi():
    start = 'Ann effect Drift to=henko; Ann event "Ritual Lavation"'
    assert column(game(start), "at") == ["magnomi"] * 4
    assert offered(game(start), 0, "travel") == [{"sector": ["komek", "ventus", "sorelia"]}]
    assert broken(start, "Ann travel henko") == ["MN-MAP-2"]
    assert broken(start, "Ann travel magnomi") == ["MN-TRAVEL-1"]
    assert broken(start, "Ann contract Hunt") == ["MN-CONTRACT-1"]


def test_an_ally_comes_from_a_bordering_place_and_stays_after_a_failure():
    start = f"Cy effect Drift to=komek; Di effect Drift to=ventus; {ORE_RUN}"
    assert [step for step in awaited(game(start)) if "ally" in step] == ["Ben ally"]
    assert broken(start, "Cy ally") == ["MN-ALLY-1"]
    assert broken(start, "Di ally") == ["MN-ALLY-3"]
    assert broken(start, "Di ally", options="same-sector-allies") == []
    failed = f"{start}; Ben ally; Ann fail; Ann end; Ben event Calm"
    assert column(game(failed), "at") == ["ventus", "ventus", "komek", "ventus"]
    assert broken(failed, "Ben travel ventus") == ["MN-TRAVEL-1"]


def test_the_merchant_pays_for_no_hazards_and_charges_those_who_can_pay_for_two():
    played = game(
        "Cy effect Toll credits=-2; Ben effect Fame prestige=+3",
        'Ann event "Touring Merchant"; Ann roll 0; Ben roll 2; Cy roll 2; Ann travel henko',
    )
    assert column(played, "credits") == [4, 1, 0, 2]
    assert column(played, "prestige") == [0, 3, 0, 0]


@pytest.mark.parametrize(
    ("options", "order"),
    [("", ["Di", "Ann", "Cy", "Ben"]), ("draft-from-first-player", ["Ann", "Di", "Ben", "Cy"])],
)
def test_the_draft_runs_from_lowest_prestige_with_ties_by_turn_order(options, order):
    fame = (
        f"{n} effect Fame prestige={p}" for n, p in [("Ann", 1), ("Ben", 3), ("Cy", 3), ("Di", 1)]
    )
    played = game(*fame, idle("Ann", "Ben"), 'Cy event "Prison Break"', options=options)
    assert played.state["draft"] == order


def test_a_rejected_policy_leaves_the_old_one_and_a_tie_waits_for_the_leader():
    rejected = (
        f"{passed('Defense Force')}; Ann stay; Ann end",
        vote("Special Training", "yes no no no", "Ben"),
    )
    assert game(*rejected).state["policy"] == "Defense Force"
    tied = (*rejected, "Ben stay; Ben end", vote("Bravado Mandate", "yes yes no no", "Cy"))
    assert awaited(game(*tied)) == ["Cy decide"]
    assert broken(*tied, "Cy travel henko") == ["MN-POLICY-2"]
    assert game(*tied, "Cy decide yes").state["policy"] == "Bravado Mandate"


@pytest.mark.parametrize(
    ("result", "prestige", "credits"), [("succeed", [6, 0], [2, 5]), ("fail", [4, 0], [2, 2])]
)
def test_bravado_adds_a_prestige_and_a_die_to_share(result, prestige, credits):
    played = game(
        f"Ann effect Fame prestige=4; {passed('Bravado Mandate')}; Ann travel ventus",
        "Ann contract Run prestige=1 credits=3 dice=1; Ben ally credits=3 dice=1",
        f"Ann hazards 1 shields=1; Ben hazards 2; Ann {result}",
    )
    assert column(played, "prestige")[:2] == prestige
    assert column(played, "credits")[:2] == credits


@pytest.mark.parametrize(
    ("card", "credits", "objectives"), [(CALM, 2, 3), (passed("Defense Force"), 1, 4)]
)
def test_falling_back_after_a_swap_still_earns_the_reward(card, credits, objectives):
    ann = game(card, "Ann travel henko; Ann swap; Ann stay").state["players"]["Ann"]
    assert (ann["credits"], ann["objectives"], ann["at"]) == (credits, objectives, "base")


def test_special_training_and_two_removals_use_up_seven_credits():
    start = f"Ann effect Pay credits=4; {passed('Special Training')}; Ann stay"
    spree = "Ann discard; Ann buy part Lens cost=4; Ann discard; Ann buy crew Medic cost=2"
    assert column(game(start), "credits")[0] == 7
    assert column(game(start, spree), "credits")[0] == 0
    assert broken(start, spree, "Ann effect Pay credits=9; Ann discard") == ["MN-BUY-2"]
    assert broken(start, "Ann buy crew Medic cost=2; Ann discard") == ["MN-BUY-3"]


def test_sorelia_stays_locked_after_a_failure_and_opens_on_a_success():
    failed = (
        f"Cy effect Drift to=henko; {CALM}; Ann travel sorelia; Ann contract Unlock; Ben ally",
        "Ann fail; Ann end; Ben event Calm",
    )
    assert game(*failed).state["sorelia"] == "locked"
    assert column(game(*failed), "at")[:2] == ["sorelia", "sorelia"]
    assert broken(*failed, "Ben travel sorelia") == ["MN-TRAVEL-1"]
    opened = (
        *failed,
        "Ben stay; Ben end; Cy event Calm; Cy travel sorelia; Cy contract Unlock; Cy succeed",
    )
    assert game(*opened).state["sorelia"] == "open"
    assert broken(*opened, "Cy contract Vault") == ["MN-SORELIA-5"]
    later = game(*opened, "Cy end; Di event Calm; Di travel sorelia")
    assert later.said[-1] == "Di reveals 3 contracts on Sorelia (MN-CONTRACT-1)"


def test_the_win_is_tested_after_hazards():
    lines = (
        f"Ann effect Fame prestige=8; {ON_VENTUS}",
        "Ann contract Run prestige=2 dice=1; Ann hazards 1; Ann succeed",
    )
    assert (column(game(*lines), "prestige")[0], game(*lines).state["status"]) == (9, "playing")
    assert game(*lines, options="win-before-hazards").state["winners"] == ["Ann"]


def test_the_endgame_ban_covers_joining_and_leading_until_prestige_drops():
    ban, eight = "no-endgame-allies", "Ben effect Fame prestige=8"
    leading = f"{idle('Ann')}; Ben event Calm; Ben travel henko; Ben contract Run; Cy ally"
    for lines in (f"{ORE_RUN}; Ben ally", leading):
        assert broken(eight, lines, options=ban) == ["MN-VARIANT-3"]
        assert broken(eight, lines, options=f"{ban}, goal-15") == ["MN-VARIANT-3"]
        dropped = (eight, "Ben effect Shame prestige=-1", lines)
        assert broken(*dropped, options=ban) == []
        assert broken(*dropped, options=f"{ban}, endgame-ban-sticks") == ["MN-VARIANT-5"]


def solo_score(rounds, prestige, credits, tally, options=""):
    # Each round at the base pays 1 Credit, on top of the 2 at the start.
    return game(
        idle(*["Ann"] * rounds),
        f"Ann effect Sum prestige={prestige} credits={credits - rounds - 2}; Ann tally {tally}",
        players="Ann",
        options=options,
        header=f"rounds: {rounds}",
    ).state["score"]


@pytest.mark.parametrize(
    ("rounds", "options", "rank"),
    [(10, "", "Advanced"), (10, "rank-ties-down", "Novice"), (15, "", "Novice")],
)
def test_the_solo_score_adds_prestige_credits_parts_and_crew(rounds, options, rank):
    score = solo_score(rounds, 17, 6, "parts=15 crew=9", options)
    assert (score["total"], score["rank"]) == (200, rank)


@pytest.mark.parametrize(
    ("rounds", "total", "rank", "rank_down"),
    [
        (10, 149, "Beginner", "Beginner"),
        (10, 150, "Novice", "Novice"),
        (10, 250, "Mastery", "Advanced"),
        (10, 300, "Mastery", "Mastery"),
        (10, 301, "Chosen one", "Chosen one"),
        (15, 250, "Advanced", "Novice"),
        (15, 350, "Mastery", "Advanced"),
        (15, 450, "Mastery", "Mastery"),
        (15, 451, "Chosen one", "Chosen one"),
    ],
)
def test_solo_ranks_at_their_bounds(rounds, total, rank, rank_down):
    assert solo_score(rounds, *divmod(total, 10), "")["rank"] == rank
    assert solo_score(rounds, *divmod(total, 10), "", "rank-ties-down")["rank"] == rank_down
