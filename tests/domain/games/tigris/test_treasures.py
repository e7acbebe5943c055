from tests.domain.games.tigris.positions import position

THREE = """
       A  B  C  D  E  F
    1  .  Bg .  .  .  .
    2  .  r* .  r* .  .
    3  .  .  r* .  .  .
"""
LATE = ("treasures-at-turn-end",)


def test_the_traders_owner_takes_all_but_one_border_first_whoever_is_active():
    due = position(THREE).play("Ann tile market C2")
    assert (due.awaited, due.spaces("treasure")) == (["Ben treasure"], {"B2"})
    second = due.play("Ben treasure B2")
    assert second.spaces("treasure") == {"D2", "C3"}
    done = second.play("Ben treasure C3")
    assert (done.points("Ben")["treasure"], done.at("B2", "C3")) == (2, "rr")
    assert (done.state["treasures"][0], done.state["active"]) == ("D2", "Ann")


def test_the_wrong_treasure_or_taker_is_a_breach_that_can_stand():
    due = position(THREE).play("Ann tile market C2")
    assert due.attempt("Ben treasure D2").broken == ["TE-TREASURE-2"]
    assert due.attempt("Ann treasure B2").broken == ["TE-TREASURE-1"]
    assert due.attempt("Ben treasure K11").broken == ["TE-TREASURE-1"]
    assert due.refusal("Ben treasure C2") == "TE-TREASURE-1"
    assert due.play("Ben treasure D2 waive=TE-TREASURE-2").spaces("treasure") == {"B2"}


def test_the_last_treasure_of_a_kingdom_stays():
    assert position(THREE).attempt("Ben treasure B2").broken == ["TE-TREASURE-1"]


def test_treasures_wait_for_a_trader_and_a_king_is_no_substitute():
    waiting = position(THREE.replace("Bg", "Ak")).play("Ann tile market C2")
    assert waiting.attempt("Ann treasure B2").broken == ["TE-TREASURE-3"]
    assert waiting.play("Ann leader trader A2").awaited == ["Ann treasure"]


def test_of_two_border_treasures_either_may_stay():
    due = position(
        """
            E  F  G  H  I  J
        10  r* Ag .  .  .  .
        11  .  k  b  k  .  r*
        """,
        board="advanced",
        far_treasures=("E1", "J1"),
    ).play("Ann tile market I11")
    assert due.spaces("treasure") == {"E10", "J11"}


def test_the_option_puts_off_treasures_until_the_turn_ends():
    joined = position(THREE, options=LATE).play("Ann tile market C2")
    assert "Ben treasure" not in joined.awaited
    assert joined.attempt("Ben treasure B2").broken == ["TE-TREASURE-4"]
    for ending in ("Ann pass", "Ann swap 1"):
        taken = joined.play(f"{ending}\nBen treasure B2\nBen treasure D2")
        assert (taken.points("Ben")["treasure"], taken.state["active"]) == (2, "Ben")


def test_with_the_option_a_second_action_can_keep_the_treasures_from_the_trader():
    played = position(THREE, options=LATE).play("Ann tile market C2\nAnn catastrophe C2")
    assert (played.state["active"], len(played.state["treasures"])) == ("Ben", 6)
    assert "Ben treasure" not in played.awaited


def test_forgotten_treasures_are_not_asked_for_again_but_can_be_taken_later():
    due = position(THREE).play("Ann tile market C2")
    skipped = due.play("Ben skip\nAnn swap 1\nBen swap 1")
    assert [finding.rule for finding in skipped.findings] == ["TE-TREASURE-1"]
    assert skipped.state == due.play("Ann swap 1 waive=TE-TURN-3\nBen swap 1").state
    assert skipped.spaces("treasure") == {"B2"}
    taken = skipped.play("Ben treasure B2\nBen treasure C3")
    assert (taken.points("Ben")["treasure"], taken.state["actions"]) == (2, 1)
