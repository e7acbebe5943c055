from tests.domain.games.tigris.positions import position


def test_only_shared_sides_link_and_only_a_leader_makes_a_kingdom():
    start = position("""
           A  B  C  D  E  F
        5  Ak r  .  g  r  Br
        6  .  .  k  .  .  .
    """)
    assert [row[:7] for row in start.state["kingdoms"][4:6]] == ["aa.bbb.", "......."]


def test_the_end_of_one_row_does_not_touch_the_start_of_the_next():
    start = position("""
           A  B  O  P
        2  .  .  r  Ak
        3  .  .  .  .
    """)
    assert start.play("Ann tile black A3").points("Ann") == {}


def test_a_catastrophe_links_nothing_and_a_monument_does():
    start = position(
        """
           A  B  C  D  E  F
        5  Ak r  #  #  .  .
        6  .  X  #  #  .  .
        """,
        monuments={"red-blue": "C5"},
    )
    assert start.play("Ann tile green E6").points("Ann") == {"green": 1}
    assert start.play("Ann tile blue B7").points("Ann") == {}
