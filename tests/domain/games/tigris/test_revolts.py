from tests.domain.games.tigris.positions import position

REVOLT = """
       A  B  C  D  E
    5  .  .  r  Bg r
    6  .  .  .  .  .
"""


def test_each_side_counts_the_temples_beside_its_leader_and_a_shared_one_counts_for_both():
    played = position(REVOLT).play("Ann leader trader B5")
    assert played.state["conflict"] == {
        "kind": "revolt",
        "colour": "green",
        "attacker": {"player": "Ann", "base": 1, "committed": None},
        "defender": {"player": "Ben", "base": 2, "committed": None},
    }
    assert played.state["supporters"]["Ben"] == ["C5", "E5"]
    assert played.awaited == ["Ann commit"]
    assert played.play("Ann commit 0").awaited == ["Ben commit"]


def test_the_winner_gains_one_red_point_and_no_tile_leaves_the_board():
    played = position(REVOLT).play("Ann leader trader B5\nAnn commit 3\nBen commit 1")
    assert played.said[-1] == (
        "Ann wins the revolt of traders 4 to 3 (1 temple + 3 committed against 2 + 1); "
        "Ben's trader goes home; Ann gains 1 red (TE-REVOLT-5)"
    )
    assert (played.points("Ann"), played.at("B5", "C5", "D5", "E5")) == ({"red": 1}, "@r.r")
    assert (played.player("Ann")["tiles"], played.player("Ben")["tiles"]) == (3, 5)


def test_the_defender_wins_a_tie_and_the_revolt_may_be_tried_again_at_once():
    lost = position(REVOLT).play("Ann leader trader B5\nAnn commit 1\nBen commit 0")
    assert "as the defender wins a tie" in lost.said[-1]
    assert (lost.leaders("Ann"), lost.points("Ben")) == ({}, {"red": 1})
    won = lost.play("Ann leader trader B5\nAnn commit 2\nBen commit 0")
    assert (won.leaders("Ann"), won.leaders("Ben")) == ({"green": "B5"}, {})


def test_only_temples_can_be_committed_whatever_the_leaders_colour():
    start = position(REVOLT, hands_known=True, dynasties=[{"hand": "rggggg"}])
    revolt = start.play("Ann leader trader B5")
    assert revolt.choices("commit") == [{"count": [0, 1]}]
    assert revolt.attempt("Ann commit 2").broken == ["TE-REVOLT-3"]


def test_the_attacker_commits_first_and_once_and_bystanders_never():
    revolt = position(REVOLT, players=3).play("Ann leader trader B5")
    assert revolt.attempt("Ben commit 1").broken == ["TE-REVOLT-3"]
    assert revolt.attempt("Ann commit 1\nAnn commit 1").broken == ["TE-REVOLT-3"]
    assert revolt.refusal("Cy commit 1") == "TE-REVOLT-3"


def test_commits_that_stood_out_of_order_or_twice_all_count():
    revolt = position(REVOLT).play("Ann leader trader B5")
    swapped = revolt.play("Ben commit 0 waive=TE-REVOLT-3\nAnn commit 2")
    twice = revolt.play("Ann commit 1\nAnn commit 1 waive=TE-REVOLT-3\nBen commit 0")
    assert swapped.state == twice.state
    assert twice.points("Ann") == {"red": 1}


def test_the_game_cannot_go_on_around_a_revolt():
    revolt = position(REVOLT).play("Ann leader trader B5")
    assert revolt.refusal("Ann tile market K5") == "TE-TURN-3"
    assert revolt.refusal("Ann skip") == "TE-REVOLT-3"
    assert revolt.refusal("Ben skip") == "CL-SKIP-1"
