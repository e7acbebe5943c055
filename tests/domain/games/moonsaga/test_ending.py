"""The final ranking and its tie-breaks."""

from tests.domain.games.moonsaga.campaigns import column, game, header
from tests.playing import play

# Before the Inventors prizes, Ann has 3 cards (1 faceup), and Ben 5 (3 faceup, two C trinkets).
# With two players all six prize cards would be theirs, so Cy takes some.
LAST_TOKEN = (
    game("wayfarers", 9, 8, 7, claims=("Ben claim W1 C", "Ben claim W2 C")),
    "Cy token A",
    game("scholars", 7, 8, 9, claims=("Ann claim S1 A", "Ben claim S2 B")),
    "Ann token B",
    game("inventors", 105, 90, 80),
    "Ben token C",
)
# Ann has 5 cards and Ben 4, each with 3 faceup. They are level if Ben wins Inventors from Ann.
LEVEL = (
    game("wayfarers", 9, 7, 8, claims=("Ann claim W1 A", "Ann claim W2 B", "Ann claim W3 C")),
    "Ben token A",
    game("scholars", 7, 8, 9, claims=("Ben claim S1 A", "Ben claim S2 B", "Ben claim S3 C")),
    "Ann token B",
)
COMPLETE_TIE = (*LEVEL, game("inventors", 95, 95, 50), "Ann tiebreak 0\nBen tiebreak 1\nCy token C")
# Both end on 7 cards, Ann with 2 faceup, and Ben with 2 faceup and a Bonus Card.
LEVEL_BUT_FOR_A_BONUS = (
    game("wayfarers", 9, 8, claims=("Ann claim W1 A", "Ann claim W2 B")),
    game("scholars", 8, 9, claims=("Ben claim S1 C C", "Ben claim S2 C")),
    game("inventors", 95, 94),
)


def test_the_last_token_brings_a_bonus_card_and_faceup_cards_decide():
    played = play(header(), *LAST_TOKEN)
    assert (column(played, "cards"), played.state["winners"]) == ([6, 6, 2], ["Ben"])
    assert played.said[-1] == (
        "Ben wins the campaign: level on 6 Goal Cards, but 4 faceup to Ann's 1 (MS-END-2)"
    )


def test_with_no_final_bonus_the_last_token_brings_nothing():
    played = play(header(3, "no-final-bonus"), *LAST_TOKEN)
    assert (column(played, "cards"), played.state["winners"]) == ([6, 5, 2], ["Ann"])


def test_the_campaign_is_not_over_before_the_last_token():
    waiting = play(header(), *LAST_TOKEN[:-1])
    assert (waiting.state["status"], waiting.state["winners"]) == ("playing", [])
    assert waiting.then("Ben skip").state["winners"] == ["Ann"]


def test_more_vp_in_inventors_is_the_second_tie_break():
    played = play(header(), *LEVEL, game("inventors", 95, 96, 50), "Cy token C")
    assert (column(played, "cards"), played.state["winners"]) == ([6, 6, 3], ["Ben"])
    assert played.outcomes[-1].rule == "MS-END-3"


def test_a_complete_tie_is_shared():
    played = play(header(), *COMPLETE_TIE)
    assert (played.state["winners"], column(played, "place")) == (["Ann", "Ben"], [1, 1, 3])
    assert played.said[-1] == (
        "Ann and Ben share the campaign: level on 6 Goal Cards, 3 faceup and 95 VP in Inventors "
        "(MS-END-5)"
    )


def test_with_final_tie_by_placing_the_better_inventors_place_wins():
    assert play(header(3, "final-tie-by-placing"), *COMPLETE_TIE).state["winners"] == ["Ben"]


def test_bonus_cards_count_as_faceup_unless_the_table_says_otherwise():
    assert play(header(2), *LEVEL_BUT_FOR_A_BONUS).state["winners"] == ["Ben"]
    assert play(header(2, "bonus-not-faceup"), *LEVEL_BUT_FOR_A_BONUS).state["winners"] == ["Ann"]


def test_a_finished_campaign_takes_no_more_prizes_or_games():
    finished = play(header(), *LAST_TOKEN)
    assert finished.then("Cy token B waive=MS-VICTORY-8").broken == ["MS-VICTORY-8"]
    assert finished.then("table begin inventors").broken == ["MS-CAMP-1"]
