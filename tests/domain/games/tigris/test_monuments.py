import pytest

from tests.domain.games.tigris.positions import position

CORNER = """
       A  B  C  D  E
    5  Ag r  g  g  g
    6  .  .  g  .  g
"""
TWO_MONUMENTS = """
       A  B  C  D  E  F
    5  Ak r  #  #  #  #
    6  .  Bg #  #  #  #
"""
BUILT = {"red-black": "C5", "green-black": "E5"}


def test_the_tile_scores_and_the_player_picks_one_square_and_a_monument_of_its_colour():
    offered = position(CORNER).play("Ann tile market D6")
    assert offered.choices("monument") == [
        {"monument": ["red-green", "blue-green", "green-black"], "at": ["C5", "D5"]},
        {"monument": ["none"]},
    ]
    built = offered.play("Ann monument black-green D5")
    assert (built.state["monuments"], built.at("C5", "D5", "E6")) == ({"green-black": "D5"}, "g##")
    assert (built.points("Ann"), built.state["actions"]) == ({"green": 1}, 1)


def test_the_square_may_go_unnamed_only_where_there_is_one():
    assert position(CORNER).refusal("Ann tile market D6\nAnn monument red-green") == "TE-MONUMENT-1"
    one = position("C D\n5 g g\n6 g .").play("Ann tile market D6\nAnn monument red-green")
    assert one.state["monuments"] == {"red-green": "C5"}


@pytest.mark.parametrize("declining", ["Ann monument none", "Ann skip"])
def test_a_declined_square_cannot_be_claimed_later_unless_the_table_let_it(declining):
    declined = position(CORNER).play(f"Ann tile market D6\n{declining}")
    assert declined.at("C5", "D6") == "gg"
    assert declined.attempt("Ann monument red-green C5").broken == ["TE-MONUMENT-2"]
    late = declined.play("Ann monument red-green C5 waive=TE-MONUMENT-2")
    assert (late.at("C5"), late.state["actions"]) == ("#", 1)


def test_a_monument_needs_a_square_its_colour_and_the_active_player():
    offered = position(CORNER).play("Ann tile market D6")
    assert offered.refusal("Ann monument red-green D6") == "TE-MONUMENT-1"
    assert offered.attempt("Ann monument red-blue C5").broken == ["TE-MONUMENT-3"]
    assert offered.attempt("Ben monument red-green C5").broken == ["TE-MONUMENT-1"]
    assert position(CORNER).refusal("Ann monument none") == "TE-MONUMENT-1"


def test_each_monument_is_built_once_and_none_is_offered_when_its_colour_is_used_up():
    two = position(CORNER, monuments={"red-green": "H3", "blue-green": "J3"})
    assert two.refusal("Ann tile market D6\nAnn monument red-green C5") == "TE-MONUMENT-3"
    three = position(CORNER, monuments={"red-green": "H3", "blue-green": "J3", "green-black": "H5"})
    played = three.play("Ann tile market D6")
    assert "Ann monument" not in played.awaited
    assert played.said[-1].endswith("the square stays faceup (TE-MONUMENT-3)")


def test_a_square_that_survives_the_wars_is_offered_to_the_active_player_whoever_won():
    war = position("""
           B  C  D  E  F  G
        5  Bk r  .  g  r  Ak
        6  .  .  g  g  .  .
    """).play("Ann tile market D5")
    assert war.refusal("Ann monument red-green D5") == "TE-MONUMENT-4"
    assert war.play("Ann commit 0\nBen commit 0").awaited == ["Ann monument"]


def test_a_square_that_a_war_broke_is_not_offered():
    played = position("""
           B  C  D  E  F  G
        5  Ag r  .  g  r  Bg
        6  .  .  g  g  .  .
    """).play("Ann tile market D5\nAnn commit 4\nBen commit 0")
    assert played.at("D5", "E5") == "g."
    assert "Ann monument" not in played.awaited


def test_facedown_temples_send_a_trader_home_before_it_takes_a_treasure():
    offered = position("""
           F  G  H  I
        3  r* r  Ag .
        4  r  .  .  .
        5  .  k  k  r*
    """).play("Ann tile temple G4")
    assert offered.attempt("Ann treasure F3").broken == ["TE-TURN-4"]
    built = offered.play("Ann monument red-blue F3")
    assert (built.leaders("Ann"), built.points("Ann")) == ({}, {})
    assert "F3" in built.state["treasures"]
    assert offered.play("Ann monument none").awaited == ["Ann treasure"]


def test_each_monument_pays_only_the_active_players_leaders_and_a_king_only_black():
    played = position(TWO_MONUMENTS, monuments=BUILT).play("Ann pass")
    assert (played.points("Ann"), played.points("Ben")) == ({"black": 2}, {})
    assert played.play("Ben pass").points("Ben") == {"green": 1}


def test_after_a_third_action_monuments_have_paid_once_for_the_position_it_left():
    ended = position(TWO_MONUMENTS, monuments=BUILT).play("Ann swap 1\nAnn swap 1")
    assert ended.play("Ann swap 1 waive=TE-TURN-1").points("Ann") == {"black": 2}
    assert ended.play("Ann withdraw king waive=TE-TURN-1").points("Ann") == {}
    entered = ended.play("Ann leader priest B4 waive=TE-LEADER-2,TE-TURN-1")
    assert entered.points("Ann") == {"red": 1, "black": 2}
