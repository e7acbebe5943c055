"""Beginning a game: order, seats, first player and Silver."""

import pytest

from tests.domain.games.moonsaga.campaigns import awaited, column, game, header, scores
from tests.playing import attempt, play

WAYFARERS = game("wayfarers", 70, 80, 60) + "\nCy token A"  # Ben wins a minor victory


def silver(played):
    return list(played.state["games"][-1]["silver"].values())


def test_five_players_are_refused():
    assert attempt("game: moonsaga\nplayers: A1, A2, A3, A4, A5").broken == ["MS-CAMP-1"]


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        ("table begin scholars", "MS-CAMP-1"),
        ("table skip", "MS-CAMP-1"),
        ("table begin wayfarers\nAnn score 3\ntable begin scholars", "MS-CAMP-1"),
        (game("wayfarers", 5, 5, 1) + "\ntable begin scholars", "MS-RANK-1"),
        (WAYFARERS + "\ntable begin inventors", "MS-CAMP-1"),
        (WAYFARERS + "\ntable begin scholars seating=Ann,Ann,Cy", "MS-SETUP-5"),
        (WAYFARERS + "\nAnn silver 2", "MS-SILVER-2"),
    ],
)
def test_a_line_that_leaves_no_campaign_cannot_be_waived(lines, rule):
    assert attempt(header(), f"{lines} waive={rule}").broken == [rule]


def test_the_first_listed_player_opens_and_then_the_last_winner():
    played = play(header(), WAYFARERS, "table begin scholars")
    assert [g["order"] for g in played.state["games"]] == [
        ["Ann", "Ben", "Cy"],
        ["Ben", "Cy", "Ann"],
    ]


def test_someone_other_than_the_last_winner_may_not_open():
    played = attempt(header(), WAYFARERS, "table begin scholars first=Cy")
    assert played.broken == ["MS-SETUP-4"]
    assert "Ben opens Scholars for winning Wayfarers, not Cy" in played.findings[0].message
    assert played.state["games"][1]["first"] == "Cy"


def test_between_games_the_state_says_who_starts_and_what_silver_is_due():
    played = play(header(), WAYFARERS)
    assert awaited(played) == ["table begin"]
    due = {"Ann": 2, "Ben": 1, "Cy": 3}
    assert played.state["next"] == {"name": "scholars", "first": "Ben", "silver": due}


@pytest.mark.parametrize(
    ("claimers", "counts", "due"),
    [
        (("Ben", "Di", "Di"), [0, 1, 1, 4], [3, 2, 2, 0]),
        (("Ben", "Cy", "Di"), [0, 1, 2, 3], [3, 2, 1, 1]),
    ],
)
def test_silver_for_scholars_goes_by_card_count_and_a_token_is_no_card(claimers, counts, due):
    claims = [f"{name} claim W{n} {'ABC'[n]}" for n, name in enumerate(claimers)]
    played = play(header(4), game("wayfarers", 60, 50, 70, 80, claims=claims), "Ann token A")
    assert column(played, "cards") == counts
    assert silver(played.then("table begin scholars")) == due


def test_counts_of_0_1_3_and_4_give_3_3_2_and_1_silver_for_inventors():
    played = play(
        header(4),
        game("wayfarers", 60, 50, 70, 80),
        "Ann token A",
        game("scholars", 60, 50, 70, 80, claims=("Ben claim S1 A", "Cy claim S2 B")),
        "Ann token B",
        "table begin inventors",
    )
    assert column(played, "cards") == [0, 1, 3, 4]
    assert silver(played) == [3, 3, 2, 1]


@pytest.mark.parametrize(
    ("before", "line", "rule"),
    [
        ("table begin wayfarers", "Ann silver 1", "MS-SILVER-1"),
        (WAYFARERS + "\ntable begin scholars", "Ann silver 1", "MS-SILVER-2"),
        (
            f"{WAYFARERS}\n{game('scholars', 70, 80, 60)}\nCy token B\ntable begin inventors",
            "Ann silver 1",
            "MS-SILVER-3",
        ),
    ],
)
def test_silver_that_differs_from_what_is_due_is_a_finding(before, line, rule):
    assert attempt(header(), before, line).broken == [rule]
    waived = play(header(), before, f"{line} waive={rule}")
    assert waived.state["games"][-1]["paid"] == {"Ann": 1}
    assert silver(waived)[0] != 1


def test_the_right_silver_is_no_finding():
    assert not play(header(), WAYFARERS, "table begin scholars", "Ann silver 2").findings


def test_a_new_seating_needs_its_option():
    lines = (WAYFARERS, "table begin scholars seating=Ann, Cy, Ben")
    assert attempt(header(), *lines).broken == ["MS-SETUP-5"]
    assert play(header(3, "reseat"), *lines).state["games"][1]["order"] == ["Ben", "Ann", "Cy"]


def test_the_same_circle_from_another_chair_is_no_new_seating():
    assert not play(header(), WAYFARERS, "table begin scholars seating=Ben,Cy,Ann").findings


def test_a_substitute_needs_the_option():
    assert attempt(header(), WAYFARERS, "table substitute Ben Eve").broken == ["MS-CAMP-4"]


def test_a_substitute_takes_over_the_cards_and_the_first_turn_but_not_the_past():
    played = play(
        header(3, "allow-substitutes"),
        WAYFARERS,
        "table substitute Ben Eve May",
        "table begin scholars",
    )
    assert list(played.state["players"]) == ["Ann", "Eve May", "Cy"]
    assert column(played, "cards") == [1, 2, 0]
    wayfarers, scholars = played.state["games"]
    assert wayfarers["places"] == ["Ben", "Ann", "Cy"]
    assert (scholars["first"], scholars["silver"]["Eve May"]) == ("Eve May", 1)
    assert played.then("Ben score 3").broken == ["MS-CAMP-4"]
    assert played.then("table substitute Cy Ann").broken == ["MS-CAMP-4"]
    assert "Ben" in played.then("table substitute Eve May Ben").state["players"]


def test_a_substitute_can_finish_a_game_or_pick_its_token():
    start = header(3, "allow-substitutes")
    during = play(start, "table begin wayfarers", "table substitute Cy Di", scores(70, 60))
    assert awaited(during) == ["Di score"]
    after = play(start, game("wayfarers", 70, 60, 50), "table substitute Cy Di")
    assert awaited(after) == ["Di token"]


def test_the_table_names_its_trinkets_and_expansions():
    played = play(
        header(2),
        'trinkets: Moon, "No. #2", Oil lamp\nexpansions: Tides of Trade',
        'table begin wayfarers\nAnn claim W1 moon "oil LAMP"',
    )
    assert column(played, "trinkets")[0] == {"Moon": 1, "No. #2": 0, "Oil lamp": 1}
    assert "did you mean `Moon`?" in played.then("Ann claim W2 Mon").findings[0].message


@pytest.mark.parametrize("names", ["A, B", "A, B, C, D", "A, a, B", ",", "A, B, " + "C" * 61])
def test_trinkets_must_be_three_different_short_names(names):
    assert attempt(header(), f"trinkets: {names}").broken == ["SYNTAX"]
