import pytest

from tests.domain.games.nomad.tables import (
    CALM,
    ON_VENTUS,
    ORE_RUN,
    SHOPPING,
    awaited,
    broken,
    column,
    game,
    idle,
    vote,
)

TEN_ROUNDS = idle(*["Ann"] * 10)
RISKY = f"{ON_VENTUS}; Ann contract Raid prestige=1 dice=1"


@pytest.mark.parametrize(
    ("players", "header", "rules"),
    [
        ("A, B, C, D, E", "", []),
        ("A, B, C, D, E, F", "", ["MN-SETUP-6"]),
        ("A, B", "expansions: Binding Ties", ["MN-SETUP-6"]),
        ("A", "expansions: overload", []),
        ("A, B", "expansions: overload, binding-ties", ["MN-SETUP-5"]),
        ("A, B, C", "expansions: nomad, overload, binding-ties", []),
        ("A", "expansions: starfall", ["SYNTAX"]),
        ("A", "rounds: 12", ["MN-SOLO-1"]),
        ("A", "rounds: ten", ["SYNTAX"]),
        ("A, B", "rounds: 10", ["MN-SOLO-1"]),
    ],
)
def test_the_header_must_describe_a_game_that_can_be_played(players, header, rules):
    assert broken(players=players, header=header) == rules


def test_any_gain_of_prestige_can_win_and_ends_the_game():
    lines = "Cy effect Fame prestige=9; Cy objective Last"
    assert (game(lines).state["winners"], awaited(game(lines))) == (["Cy"], [])
    assert broken(lines, CALM) == ["MN-BASE-7"]


def test_goal_15_plays_on_past_ten():
    played = game("Cy effect Fame prestige=14", options="goal-15")
    assert played.state["status"] == "playing"
    assert played.then("Cy effect Fame prestige=1").state["winners"] == ["Cy"]


@pytest.mark.parametrize(
    ("share", "options", "winners", "places"),
    [
        (2, "", ["Ann", "Cy"], [1, 3, 1, 3]),
        (3, "", ["Ann"], [1, 3, 2, 3]),
        (2, "leader-wins-ties", ["Cy"], [2, 3, 1, 3]),
        (3, "leader-wins-ties", ["Ann"], [1, 3, 2, 3]),
    ],
)
def test_of_several_at_the_goal_the_highest_wins(share, options, winners, places):
    played = game(
        f"Ann effect Fame prestige=9; Cy effect Fame prestige=9; {idle('Ann', 'Ben')}",
        "Cy event Calm; Cy travel henko; Cy contract Run prestige=4",
        f"Ann ally prestige={share}; Cy succeed",
        options=options,
    )
    (sitting,) = played.referee.plays(played.report.table)
    assert played.state["winners"] == winners
    assert [placing.place for placing in sitting.placings] == places


def test_a_solo_game_plays_every_round_whatever_the_prestige():
    lines = f"Ann effect Fame prestige=12; {TEN_ROUNDS}"
    assert awaited(game(lines, players="Ann")) == ["Ann tally"]
    assert awaited(game(lines, players="Ann", header="rounds: 15"))[0] == "Ann event"
    assert broken(lines, CALM, players="Ann") == ["MN-SOLO-8"]
    assert broken(lines, "Ann tally; Ann tally", players="Ann") == ["MN-SOLO-8"]
    assert broken("Ann tally", players="Ann") == ["MN-SOLO-8"]
    assert broken("Ann tally") == ["MN-SOLO-3"]


def test_the_solo_score_counts_printed_costs_and_nothing_for_prototypes():
    played = game(
        'Ann redraw Summit; Ann policy "Special Training"; Ann vote yes; Ann stay',
        "Ann buy part Lens cost=1; Ann buy crew Medic cost=2; Ann end",
        "Ann effect Gift prototypes=1; Ann prototype install Seer action=Shield",
        idle(*["Ann"] * 9),
        "Ann tally",
        players="Ann",
    )
    (sitting,) = played.referee.plays(played.report.table)
    assert (sitting.mode, sitting.placings[0].score) == ("solo", 9 + 1 + 2)


def test_a_cost_that_the_record_lacks_must_be_declared():
    lines = f"Ann gain crew Spy by=Gift; {TEN_ROUNDS}"
    assert broken(lines, "Ann tally", players="Ann") == ["MN-SOLO-3"]
    assert game(lines, "Ann tally crew=3", players="Ann").state["score"]["total"] == 15


@pytest.mark.parametrize(
    ("lines", "rule", "then"),
    [
        ("Ann skip", "MN-EVENT-1", "Ann travel"),
        (f"{vote('Tax', 'yes yes no')}; Di skip", "MN-POLICY-1", "Ann travel"),
        ('Ann event "Prison Break"; Ann pick; Ben skip', "MN-EVENT-4", "Cy pick"),
        (f"{CALM}; Ann skip", "MN-TRAVEL-1", "Ann end"),
        (f"{ORE_RUN}; Ann skip", "MN-TURN-1", "Ann end"),
        (f"{RISKY}; Ann skip", "MN-BASE-5", "Ann succeed"),
        (f"{SHOPPING}; Ben effect Gift prototypes=1; Ben skip", "MN-PROTO-1", "Ann end"),
    ],
)
def test_a_forgotten_step_stands_as_a_waived_finding(lines, rule, then):
    played = game(lines)
    assert [finding.rule for finding in played.findings] == [rule]
    assert then in awaited(played)


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        (f"{vote('Tax', 'yes yes no no')}; Ann skip", "MN-POLICY-2"),
        (f"{RISKY}; Ann hazards 0; Ann skip", "MN-BASE-4"),
        (f"{SHOPPING}; Ann skip", "MN-BASE-2"),
        ("Ben skip", "CL-SKIP-1"),
    ],
)
def test_a_step_that_the_game_needs_cannot_be_skipped(lines, rule):
    assert broken(lines) == [rule]


def test_a_waived_move_and_a_waived_deal_stand_as_played():
    played = game(
        f"Ann effect Drift to=komek; {ON_VENTUS} waive=MN-MAP-2; Ann contract Run credits=3",
        "Ben ally credits=5 waive=MN-BASE-9; Ann succeed",
    )
    assert column(played, "at")[:2] == ["ventus", "ventus"]
    assert column(played, "credits")[:2] == [2, 7]


def test_a_waived_return_to_base_leaves_the_settled_contract_as_it_was():
    played = game(ORE_RUN, "Ann succeed; Ann stay waive=MN-TRAVEL-2")
    assert (played.state["contract"]["result"], column(played, "at")[0]) == ("success", "base")
