import pytest

from tests.domain.games.nomad.tables import ORE_RUN, SHOPPING, game


@pytest.mark.parametrize(
    ("before", "line", "said"),
    [
        (SHOPPING, "Ann buy part Lens cost=4", "Ann must pay 4 Credits, but has 3"),
        (SHOPPING, "Ben event Calm", "Ann has not ended turn 1; record their `end` first"),
        (SHOPPING, "Ann scrap Lens", "Lens is not on Ann's ship, which has no parts"),
        (ORE_RUN, "Ben ally credits=4", "asks 4 Credits with 3 left to share"),
        (ORE_RUN, "Ben ally dice=1", "asks 1 hazard die with none left to share"),
        ("Ben objective One; Ben objective Two", "Ben objective Three", "`objectives=+1`"),
    ],
)
def test_a_finding_says_what_is_wrong_in_plain_words(before, line, said):
    (finding,) = game(before).then(line).findings
    assert said in finding.message


def test_a_fulfilled_objective_says_how_many_stay_in_hand():
    said = " ".join(game("Ben objective One; Ben objective Two").said)
    assert "One, and has 1 left in hand" in said
    assert "Two, and has none left in hand" in said
