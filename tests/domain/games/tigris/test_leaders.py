import pytest

from tests.domain.games.tigris.positions import position

TWO_KINGDOMS = """
       A  B  C  D  E  F
    5  .  Bk r  .  r  Br
    6  .  .  r  .  .  .
    7  ~  ~  ~  ~  .  .
"""


def test_a_leader_is_placed_moved_and_withdrawn_for_no_points():
    placed = position(TWO_KINGDOMS).play("Ann leader trader E4")
    assert placed.leaders("Ann") == {"green": "E4"}
    moved = placed.play("Ann leader trader B6")
    assert (moved.leaders("Ann"), moved.at("E4", "B6")) == ({"green": "B6"}, ".@")
    assert moved.said[0] == "Ann moves the trader from E4 to B6 (TE-LEADER-1)"
    gone = moved.play("Ben pass\nAnn withdraw trader")
    assert (gone.leaders("Ann"), gone.points("Ann")) == ({}, {})


@pytest.mark.parametrize(
    ("at", "rule"), [("C7", "TE-LEADER-2"), ("H5", "TE-LEADER-3"), ("D5", "TE-LEADER-4")]
)
def test_an_illegal_space_is_not_offered_but_can_stand(at, rule):
    start = position(TWO_KINGDOMS)
    assert at not in start.spaces("leader", "green")
    assert start.attempt(f"Ann leader trader {at}").broken == [rule]
    stood = start.play(f"Ann leader trader {at} waive={rule}\nAnn pass\nBen pass")
    assert stood.leaders("Ann") == {"green": at}


def test_the_finding_names_the_kingdoms_that_a_leader_would_connect():
    (message,) = position(TWO_KINGDOMS).attempt("Ann leader trader D5").messages
    assert "2 kingdoms, those of Ben's king on B5 and Ben's priest on F5" in message


@pytest.mark.parametrize("at", ["C5", "B5"])
def test_two_pieces_never_share_a_space(at):
    assert position(TWO_KINGDOMS).refusal(f"Ann leader king {at}") == "TE-LEADER-2"


def test_a_leader_may_link_regions_to_one_kingdom():
    played = position("""
           B  C  D  E  F
        5  Bk r  .  g  .
        6  .  .  k  .  .
    """).play("Ann leader trader D5\nAnn tile green F5")
    assert played.points("Ann") == {"green": 1}


def test_a_moving_leader_is_lifted_first_so_its_old_kingdom_may_be_a_region():
    start = position("""
           B  C  D  E  F
        5  Ak r  .  r  Br
    """)
    assert "D5" in start.spaces("leader", "black")
    assert start.play("Ann leader king D5").state["conflict"] is None


def test_a_moving_leader_is_lifted_first_so_its_old_kingdom_may_have_split():
    start = position("""
           B  C  D  E
        5  Br r  Ak .
        6  .  .  r  Bg
    """)
    assert start.attempt("Ann leader king C6").broken == ["TE-LEADER-4"]


def test_staying_put_and_withdrawing_nobody_are_breaches_that_waste_the_action():
    start = position("B C\n5 Ak r")
    assert start.attempt("Ann leader king B5\nAnn withdraw priest").broken == [
        "TE-LEADER-7",
        "TE-LEADER-1",
    ]
    wasted = start.play("Ann leader king B5 waive=TE-LEADER-7\nAnn withdraw red waive=TE-LEADER-1")
    assert (wasted.leaders("Ann"), wasted.state["active"]) == ({"black": "B5"}, "Ben")


def test_a_leader_who_stood_without_a_temple_still_rules_and_is_not_sent_home():
    played = position(TWO_KINGDOMS).play("""
        Ann leader trader H5 waive=TE-LEADER-3
        Ann tile market I5
        Ben catastrophe C6
    """)
    assert (played.leaders("Ann"), played.points("Ann")) == ({"green": "H5"}, {"green": 1})
