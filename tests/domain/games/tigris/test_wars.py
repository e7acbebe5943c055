import pytest

from tests.domain.games.tigris.positions import position

TRADERS = """
       A  B  C  D  E  F  G  H  I  J  K  L
    5  r  Ag g  g  g  .  g  g  g  g  Bg r
"""
TWO_WARS = """
       B  C  D  E  F
    4  .  .  .  Ck .
    5  .  Bk .  r  Cg
    6  Bg r  .  .  .
"""


def test_a_war_pays_for_the_leader_and_the_removed_tiles_but_not_the_committed_ones():
    war = position(TRADERS).play("Ann tile settlement F5")
    assert war.state["unification"] == "F5"
    assert war.state["supporters"] == {"Ann": ["C5", "D5", "E5"], "Ben": ["G5", "H5", "I5", "J5"]}
    played = war.play("Ann commit 2\nBen commit 2")
    assert played.said[2] == (
        "Ben wins the war of traders 6 to 5 (4 markets + 2 committed against 3 + 2); "
        "3 markets leave; Ben gains 4 green (TE-WAR-9)"
    )
    assert played.state["grid"][4][:12] == "r....kgggg@r"
    assert (played.points("Ben"), played.state["unification"]) == ({"green": 4}, None)


def test_the_tile_under_the_marker_and_a_region_beside_it_count_for_neither_side():
    played = position("""
           C  D  E  F  G  H  I
        4  .  .  .  g  .  .  .
        5  r  Ag g  .  g  Bg r
    """).play("Ann tile market F5\nAnn commit 0\nBen commit 0")
    assert "1 to 1" in played.said[-2]
    assert (played.at("E5", "F5", "F4", "G5"), played.points("Ben")) == (".ggg", {"green": 2})


def test_the_active_player_picks_among_wars_even_with_no_leader_in_them():
    united = position(TWO_WARS, players=3).play("Ann tile market D5")
    assert united.awaited == ["Ann war"]
    assert united.choices("war") == [{"colour": ["green", "black"]}]
    assert united.attempt("Ben war green").broken == ["TE-WAR-3"]
    for line in ("Ann war red", "Ben commit 0", "Ann skip", "Ann war green\nAnn war black"):
        assert united.refusal(line) == "TE-WAR-3"


@pytest.mark.parametrize(("active", "attacker"), [(0, "Ben"), (1, "Ben"), (2, "Cy"), (3, "Ben")])
def test_the_attacker_is_the_first_owner_clockwise_from_the_active_player(active, attacker):
    start = position(TWO_WARS, players=4, active=active)
    name = start.names[active]
    assert start.play(f"{name} tile market D5\n{name} war king").awaited == [f"{attacker} commit"]


def test_the_last_war_begins_by_itself():
    played = position(TWO_WARS, players=3).play("""
        Ann tile market D5
        Ann war green
        Ben commit 0
        Cy commit 0
    """)
    assert (played.state["conflict"]["colour"], played.awaited) == ("black", ["Ben commit"])


def test_a_war_is_dropped_without_points_once_its_leaders_are_no_longer_linked():
    played = position(TWO_WARS, players=3).play("""
        Ann tile market D5
        Ann war black
        Ben commit 0
        Cy commit 0
    """)
    assert "The war of traders is dropped, as they are no longer linked (TE-WAR-11)" in played.said
    assert (played.leaders("Ben"), played.points("Cy")) == ({"green": "B6"}, {"black": 1})


def test_supporters_cut_off_by_an_earlier_war_no_longer_count():
    played = position("""
           A  B  C  D  E  F  G  H  I
        5  k  k  g  Ak .  Bk r  Bg .
        6  .  .  Ag r  .  .  .  .  .
    """).play("Ann tile temple E5\nAnn war green\nAnn commit 0\nBen commit 1")
    assert played.state["conflict"]["attacker"] == {"player": "Ann", "base": 0, "committed": None}


def test_wars_go_on_when_three_parts_touch_the_marker():
    played = position("""
           F  G  H  I  J  K
        3  .  .  Ar .  .  .
        4  .  g  r  .  Bk .
        5  Ak r  .  g  r  Bg
        6  .  Ag .  .  Br .
    """).play("Ann tile settlement H5\nAnn war green\nAnn commit 0\nBen commit 0")
    assert played.choices("war") == [{"colour": ["red", "black"]}]


def test_losing_temples_stay_if_they_carry_a_treasure_or_are_beside_another_leader():
    played = position("""
           F  G  H  I  J
        3  r* Br r  r  Bk
        4  .  .  .  .  .
        5  .  .  r  .  .
        6  .  .  Ar .  .
    """).play("Ann tile settlement H4\nAnn commit 3\nBen commit 0")
    assert "4 to 3" in played.said[-3]
    assert played.said[-2] == (
        "2 losing temples stay, for no points: F3 carries a treasure and I3 is beside another "
        "leader (TE-WAR-10)"
    )
    assert (played.at("F3", "H3", "I3"), played.points("Ann")) == ("r.r", {"red": 2})


def test_nobody_commits_more_than_they_hold_or_out_of_order():
    war = position(TRADERS).play("Ann tile settlement F5")
    assert war.choices("commit") == [{"count": [0, 1, 2, 3, 4, 5]}]
    assert war.attempt("Ann commit 6").broken == ["TE-WAR-6"]
    assert war.attempt("Ben commit 0").broken == ["TE-WAR-6"]


def test_there_is_nothing_to_pick_or_commit_in_peace():
    assert position(TRADERS).refusal("Ann war green") == "TE-WAR-3"
    assert position(TRADERS).refusal("Ann commit 0") == "TE-TURN-3"
