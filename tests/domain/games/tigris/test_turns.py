from tests.domain.games.tigris.positions import REFEREE, position

START = position("B C D\n5 . r Ck", players=3)


def test_a_second_action_or_a_pass_ends_the_turn_and_play_goes_clockwise():
    assert START.play("Ann tile red A1").state["active"] == "Ann"
    assert START.play("Ann tile red A1\nAnn tile red A2").state["active"] == "Ben"
    assert START.play("Ann pass\nBen swap 1\nBen pass\nCy pass").state["active"] == "Ann"


def test_nobody_draws_until_the_turn_ends_and_then_the_active_player_draws_first():
    hands = [{"hand": "rrrrrr"}] * 3
    start = position(
        "B C D\n5 . r Ak", players=3, active=1, hands_known=True, dynasties=hands, bag_order="gbk"
    )
    fought = start.play("Ben leader king B5\nBen commit 1\nAnn commit 2")
    assert [fought.player(name)["hand"] for name in fought.names] == ["rrrr", "rrrrr", "rrrrrr"]
    ended = fought.play("Ben pass")
    assert [ended.player(name)["hand"] for name in ended.names] == ["rrrrbk", "rrrrrg", "rrrrrr"]


def test_a_third_action_that_stood_costs_the_next_player_nothing():
    two = START.play("Ann tile red A1\nAnn tile red A2")
    assert two.attempt("Ann tile red A3").broken == ["TE-TURN-1"]
    three = two.play("Ann tile red A3 waive=TE-TURN-1")
    assert (three.state["active"], three.state["actions"]) == ("Ben", 2)
    assert (three.player("Ann")["tiles"], three.state["bag"]) == (6, START.state["bag"] - 3)


def test_a_third_action_brings_its_conflict_with_it():
    played = START.play("""
        Ann pass
        Ann leader king B5 waive=TE-TURN-1
        Ann commit 1
        Cy commit 0
    """)
    assert (played.leaders("Ann"), played.state["active"]) == ({"black": "B5"}, "Ben")


def test_a_missing_pass_is_one_finding_and_the_turn_moves_on():
    played = START.attempt("Ann tile red A1\nBen tile red A2\nBen tile red A3\nCy pass")
    assert played.broken == ["TE-TURN-1"]
    assert "Ann has an action left, or may `pass`" in played.messages[0]
    assert played.player("Ann")["tiles"] == 6


def test_a_player_who_was_passed_over_can_be_skipped():
    played = START.play("Ann skip")
    assert (played.state["active"], played.findings[0].rule) == ("Ben", "TE-TURN-1")
    assert START.refusal("Ben skip") == START.refusal("table skip") == "CL-SKIP-1"


def test_an_action_that_stood_before_the_monument_question_declines_it():
    offered = position("C D\n5 g g\n6 g .").play("Ann swap 1\nAnn tile market D6")
    assert offered.attempt("Ben pass").broken == ["TE-TURN-3"]
    stood = offered.play("Ben pass waive=TE-TURN-3")
    assert stood.state == offered.play("Ann monument none\nBen pass").state


def test_every_kind_of_step_has_a_neutral_form_for_previews():
    played = position("""
           B  C  D  E  F  G
        4  .  Ag .  .  Bg .
        5  Ak r* .  g  r* Bk
        6  .  .  g  g  .  .
    """).play("Ann tile market D5")
    table, assumed = played.table, []
    while table.game.active == 0:
        (action,) = (step.assume for step in REFEREE.awaiting(table) if step.assume)
        verdict = REFEREE.decide(table, action)
        assert not verdict.findings
        table = verdict.table
        assumed.append(action.verb)
    assert assumed == ["war", *["commit"] * 4, "monument", "treasure", "pass"]
