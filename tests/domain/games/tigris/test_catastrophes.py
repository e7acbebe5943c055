import pytest

from tests.domain.games.tigris.positions import position

DIAGRAM = """
       A  B  C  D  E  F  G  H
    5  Bk r  g  r* Ar X  #  #
    6  .  .  .  .  .  .  #  #
"""
START = position(DIAGRAM, monuments={"red-blue": "G5"})


def test_a_catastrophe_destroys_a_tile_splits_the_kingdom_and_blocks_its_space():
    played = START.play("Ann catastrophe C5")
    assert (played.at("C5"), played.state["kingdoms"][4][:5]) == ("X", "aa.bb")
    assert played.refusal("Ann tile market C5") == "TE-TILE-1"
    assert played.refusal("Ann leader trader C5") == "TE-LEADER-2"


def test_a_leader_whose_last_temple_is_destroyed_goes_home():
    played = START.play("Ann catastrophe B5")
    assert played.leaders("Ben") == {}
    assert played.said[-1].endswith("no temple left beside it and goes home (TE-LEADER-6)")


@pytest.mark.parametrize(("at", "rule"), [("A5", 2), ("D5", 2), ("H6", 2), ("F5", 4)])
def test_leaders_treasures_monuments_and_catastrophes_are_safe(at, rule):
    assert at not in START.spaces("catastrophe")
    assert START.attempt(f"Ann catastrophe {at}").broken == [f"TE-CATASTROPHE-{rule}"]


def test_what_a_waived_catastrophe_covered_is_gone():
    assert START.play("Ann catastrophe A5 waive=TE-CATASTROPHE-2").leaders("Ben") == {}
    played = START.play("Ann catastrophe D5 waive=TE-CATASTROPHE-2")
    assert (played.state["treasures"], played.leaders("Ann")) == (["O9", "F10", "K11"], {})


def test_each_player_has_two_for_land_or_river():
    spent = START.play("Ann catastrophe A4\nAnn catastrophe A1\nBen pass")
    assert "Ann catastrophe" not in spent.awaited
    assert spent.attempt("Ann catastrophe B1").broken == ["TE-CATASTROPHE-1"]
