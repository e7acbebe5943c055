import pytest

from tests.domain.games.nomad.tables import (
    CALM,
    ON_VENTUS,
    ORE_RUN,
    SHOPPING,
    awaited,
    broken,
    column,
    game,
    installed,
    passed,
    vote,
)

RELIC = f"{ON_VENTUS}; Ann contract Relic credits=2 bonus=1 prototypes=1"
WON = f"{RELIC}; Ann succeed"
FOUR_PARTS = "; ".join(f"Ann buy part {name} cost=0" for name in "ABCD")


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        (f"{SHOPPING}; Ben discard", "MN-BUY-1"),
        (f"{SHOPPING}; Ben buy crew Spy cost=1", "MN-BUY-4"),
        (f"{ON_VENTUS}; Ann buy crew Spy cost=1", "MN-TURN-1"),
        (f"{ORE_RUN}; Ann end", "MN-TURN-1"),
        (f"{SHOPPING}; Ben end", "MN-BASE-2"),
        (f"{SHOPPING}; Ann buy crew Spy cost=4", "MN-BASE-12"),
        (f"{SHOPPING}; Ann buy crew Spy cost=4 paid=3", "MN-BASE-12"),
        (f"{SHOPPING}; Ann discard; Ann buy crew Spy cost=3; Ann discard", "MN-BASE-12"),
        ("Ann effect Toll credits=-3", "MN-BASE-12"),
        (f'{SHOPPING}; Ann buy part "The Seer" cost=0', "MN-SETUP-3"),
        (f"{SHOPPING}; Ann scrap Lens", "MN-BUY-5"),
        (f"{SHOPPING}; Ann buy part Lens cost=1; Ann scrap Lens", "MN-BUY-5"),
        ("Ann gain crew Spy", "MN-BASE-6"),
        ("Ann objective A; Ann objective B; Ann objective C", "MN-BASE-6"),
        ("Ann objective Harmony", "MN-CARD-2"),
        (f"{vote('Tax', 'no no no yes')}; Ann objective Harmony", "MN-CARD-2"),
        ("Ann objective Clandestine", "MN-CARD-2"),
        (f"{installed('The Seer')}; Ann objective Opulence", "MN-CARD-2"),
        (f"{RELIC}; Ann fail; Ann prototype discard", "MN-PROTO-1"),
        (f"{WON}; Ann end", "MN-PROTO-1"),
        (f"{WON}; Ann prototype install", "MN-PROTO-1"),
        (f"{WON}; Ann prototype install Seer", "MN-PROTO-2"),
        (f"{WON}; Ann prototype discard Seer action=Shield", "MN-PROTO-2"),
        (f"{WON}; Ann prototype discard Specter", "MN-CARD-1"),
        (f"{installed('The Seer', 'Ben')}; {WON}; Ann prototype discard Seer", "MN-PROTO-3"),
    ],
)
def test_a_line_that_does_not_fit_a_players_holdings_cites_its_rule(lines, rule):
    assert broken(lines) == [rule]


def test_a_discount_names_its_card():
    played = game(SHOPPING, "Ann buy part Lens cost=4 paid=3 by=Haggler")
    assert column(played, "credits")[0] == 0


def test_buying_follows_a_failure_and_no_price_is_negative():
    failed = "Ann travel henko; Ann contract Run; Ann fail"
    played = game(passed("Special Training"), failed, "Ann buy crew Cadet cost=0")
    assert column(played, "credits")[0] == 2


def test_a_house_rule_keeps_the_paid_removal_but_only_one():
    lines, option = f"{SHOPPING}; Ann buy crew Spy cost=1; Ann discard", "paid-discard-alone"
    assert column(game(lines, options=option), "credits")[0] == 1
    assert broken(lines, "Ann discard", options=option) == ["MN-BUY-2"]


def test_a_fifth_part_is_bought_and_the_table_may_say_which_went():
    played = game(SHOPPING, FOUR_PARTS, "Ann buy part E cost=0")
    assert played.said[-1] == "Ann installs E, and must give up a part (MN-BUY-4)"
    assert column(played, "excess_parts")[0] == 1
    assert column(played.then("Ann scrap b"), "parts")[0] == ["A", "C", "D", "E"]
    assert played.then("Ann end").broken == []


def test_a_prototype_that_was_given_up_no_longer_works():
    lines = f"{installed('The Spectre')}; Ann effect Drift to=komek; Ann scrap Spectre by=Raid"
    assert broken(lines, ON_VENTUS) == ["MN-MAP-2"]


def test_prototypes_and_bonus_cards_are_bargained_for():
    played = game(RELIC, "Ben ally prototypes=1; Ann succeed; Ann gain crew Medic")
    assert "Ben prototype" in awaited(played)
    assert "Ann end" not in awaited(played)
    played = played.then('Ben prototype install "the seer" action=Thruster', "Ann end")
    assert (played.broken, column(played, "parts")[1]) == ([], ["The Seer"])
    assert column(played, "crew")[0] == ["Medic"]


def test_the_prototype_reward_is_void_after_ten_draws():
    drawn = ("Ben effect Gift prototypes=10", *["Ben prototype discard"] * 10)
    assert any("is void" in said for said in game(*drawn, WON, "Ann end").said)
    assert broken(*drawn, WON, "Ann prototype discard") == ["MN-PROTO-3"]


@pytest.mark.parametrize(
    ("lines", "objective"),
    [
        (vote("Tax", "no no no no"), "Harmony"),
        (f"{CALM}; Ann travel sorelia; Ann contract Unlock; Ann succeed", "Clandestine"),
        (f"{installed('The Seer')}; {installed('The Conductor')}", "Opulence"),
        ("", "Any other"),
    ],
)
def test_a_fulfilled_objective_is_worth_one_prestige(lines, objective):
    ann = game(lines, f'Ann objective "{objective}"').state["players"]["Ann"]
    assert (ann["prestige"], ann["objectives"], ann["fulfilled"]) == (1, 1, [objective])
