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
    offered,
    passed,
)

RISKY = f"{ON_VENTUS}; Ann contract Raid prestige=3 credits=4 dice=2"
LOCKED = f"{CALM}; Ann travel sorelia"
THIRD = f"{ORE_RUN}; Ann contract Second; Ann contract Third prestige=1"


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        (f"{CALM}; Ben travel henko", "MN-TRAVEL-1"),
        (f"{ON_VENTUS}; Ann travel henko", "MN-TRAVEL-2"),
        (f"{SHOPPING}; Ann travel henko", "MN-TRAVEL-2"),
        (f"{ORE_RUN}; Ann fail; Ann stay", "MN-TRAVEL-2"),
        (f"{RISKY}; Ann hazards 2 2; Ann stay", "MN-TRAVEL-2"),
        (f"{CALM}; Ben stay", "MN-STAY-1"),
        (f"{SHOPPING}; Ann stay", "MN-STAY-1"),
        (f"{SHOPPING}; Ann contract Run", "MN-CONTRACT-1"),
        (f"{ON_VENTUS}; Ben contract Run", "MN-CONTRACT-1"),
        (f"{THIRD}; Ann contract Fourth", "MN-CONTRACT-1"),
        (f"{CALM}; Ann swap", "MN-CONTRACT-2"),
        (f"{ON_VENTUS}; Ben swap", "MN-CONTRACT-2"),
        (f"{ON_VENTUS}; Ann swap; Ann swap", "MN-CONTRACT-3"),
        (f"{ON_VENTUS}; Ann effect Toll credits=-2; Ann swap", "MN-BASE-12"),
        (f"{THIRD}; Ben ally", "MN-CONTRACT-4"),
        (f"{ORE_RUN}; Ann fail; Ann contract Second", "MN-TURN-1"),
        (f"{ON_VENTUS}; Ben ally", "MN-BASE-3"),
        (f"{ORE_RUN}; Ann ally", "MN-ALLY-1"),
        (f"{ORE_RUN}; table mercenary", "MN-BASE-8"),
        (f"{ORE_RUN}; Ben ally credits=2; Cy ally credits=2", "MN-BASE-9"),
        (f"{ORE_RUN}; Ben ally dice=1", "MN-BASE-9"),
        (f"{ORE_RUN}; Ben withdraw", "MN-BASE-9"),
        (f"{RISKY}; Ann hazards 2 2; Ben ally", "MN-BASE-9"),
        (f"{RISKY}; Ann hazards 2; Ann fail", "MN-BASE-9"),
        (f"{RISKY}; Ben hazards 2", "MN-BASE-9"),
        (f"{RISKY}; Ann hazards 2 2; Ann hazards 0 0", "MN-BASE-5"),
        (f"{RISKY}; Ann hazards 3 0", "MN-BASE-5"),
        (f"{RISKY}; Ann succeed", "MN-BASE-5"),
        (f"{ON_VENTUS}; Ann hazards 1", "MN-BASE-5"),
        (f"{ON_VENTUS}; Ann succeed", "MN-BASE-4"),
        (f"{ORE_RUN}; Ben succeed", "MN-BASE-4"),
        (f"{LOCKED}; Ann swap", "MN-SORELIA-5"),
        (f"{LOCKED}; Ann contract Unlock; Ann contract Vault", "MN-SORELIA-1"),
        (f"Ben effect Drift to=sorelia; {LOCKED}; Ann contract Unlock; Ben ally", "MN-ALLY-3"),
    ],
)
def test_a_line_that_does_not_fit_the_mission_cites_its_rule(lines, rule):
    assert broken(lines) == [rule]


def test_a_swap_brings_a_fourth_contract_and_a_house_rule_allows_more():
    assert broken(THIRD, "Ann swap; Ann contract Fourth") == []
    played = game(ON_VENTUS, "Ann swap; Ann swap", options="unlimited-swaps")
    assert column(played, "credits")[0] == 0


def test_a_third_contract_can_be_tried_alone():
    assert "Ben ally" not in awaited(game(THIRD))
    assert column(game(THIRD, "Ann succeed"), "prestige")[0] == 1


def test_going_back_to_the_first_contract_is_not_a_third_negotiation():
    assert broken(ORE_RUN, 'Ann contract Second; Ann contract "ore RUN"; Ben ally') == []


@pytest.mark.parametrize(
    "undoing", ["Ben withdraw; Ann succeed", "Ann contract Other; Ann succeed", "Ann stay"]
)
def test_a_player_who_only_bargained_neither_moves_nor_is_paid(undoing):
    ben = game(ORE_RUN, "Ben ally credits=3", undoing).state["players"]["Ben"]
    assert (ben["at"], ben["credits"]) == ("base", 2)


def test_a_share_said_again_replaces_the_first_and_the_leader_keeps_the_rest():
    deal = game(ORE_RUN, "Ben ally credits=3; Ben ally prestige=1 credits=1")
    assert offered(deal, 2, "ally")[0]["credits"] == [0, 1, 2]
    assert column(deal, "at")[1] == "base"
    played = deal.then("Cy ally credits=1", "Ann succeed")
    assert column(played, "prestige") == [1, 1, 0, 0]
    assert column(played, "credits") == [3, 3, 3, 2]


def test_the_mercenaries_share_goes_to_no_player_and_ignores_the_endgame_ban():
    played = game(
        f"Ann effect Fame prestige=8; {ORE_RUN}; table mercenary prestige=1 credits=2; Ann succeed",
        players="Ann, Ben",
        options="no-endgame-allies",
    )
    assert (column(played, "prestige"), column(played, "credits")) == ([9, 0], [3, 2])
    assert broken(RISKY, "table mercenary dice=1", players="Ann") == ["MN-BASE-8"]


def test_hazards_cost_prestige_on_a_failure_and_spare_shields_give_none():
    lines = f"Ann effect Fame prestige=5; {RISKY}"
    assert column(game(lines, "Ann hazards 2 1 shields=1; Ann fail"), "prestige")[0] == 3
    assert column(game(lines, "Ann hazards 1 0 shields=4; Ann fail"), "prestige")[0] == 5


def test_the_share_and_the_hazards_are_one_step():
    assert column(game(RISKY, "Ann hazards 2 0; Ann succeed"), "prestige")[0] == 1


@pytest.mark.parametrize(
    ("line", "prestige"), [("", 1), ("Ann hazards 1 1", 1), ("Ann hazards shields=1", 2)]
)
def test_fixed_hazards_count_one_each_with_or_without_a_line(line, prestige):
    played = game(RISKY, line, "Ann succeed", options="fixed-hazards")
    assert column(played, "prestige")[0] == prestige


def test_fixed_hazards_are_not_rolled():
    assert broken(RISKY, "Ann hazards 0 2", options="fixed-hazards") == ["MN-VARIANT-2"]


def test_a_declared_effect_changes_a_players_dice_even_after_the_first_roll():
    assert broken(RISKY, "Ann effect Armour dice=-1; Ann hazards 1; Ann fail") == []
    late = game(RISKY, "Ann hazards 0 1; Ann effect Gamble dice=+1")
    assert awaited(late) == ["Ann hazards"]
    assert column(late.then("Ann hazards 1", "Ann succeed"), "prestige")[0] == 1


def test_a_leader_moved_by_a_card_attempts_the_new_sectors_contracts():
    played = game(ON_VENTUS, "Ann effect Jump to=komek; Ann contract Run; Ben ally; Ann fail")
    assert column(played, "at")[:2] == ["komek", "komek"]


def test_policies_spare_head_to_head_contracts_but_not_the_unlock():
    def pool(lines):
        found = game(passed("Bravado Mandate"), lines).state["contract"]["pool"]
        return found["prestige"], found["dice"]

    assert pool("Ann travel henko; Ann contract Duel prestige=1 kind=head-to-head") == (1, 0)
    assert pool("Ann travel sorelia; Ann contract Unlock prestige=1") == (2, 1)


def test_the_leader_may_fall_back_from_locked_sorelia():
    assert column(game(LOCKED, "Ann contract Unlock; Ann stay"), "at")[0] == "base"


def test_unlikely_printed_values_draw_a_warning_and_no_finding():
    played = game(ON_VENTUS, "Ann contract Typo prestige=11 credits=3")
    assert played.said[-1] == "Check the card: no known contract prints 11 Prestige (MN-CARD-3)"


def test_the_decoder_reveals_five_contracts():
    assert broken(installed("decoder"), THIRD, "Ann contract Fourth; Ann contract Fifth") == []


@pytest.mark.parametrize("place", ["komek", "ventus"])
def test_the_spectre_reaches_any_sector_as_leader_or_ally(place):
    for name in ("Ann", "Ben"):
        ship = f"{installed('The Spectre', name)}; {name} effect Drift to={place}"
        assert broken(ship, ORE_RUN, "Ben ally") == []


def test_the_icarus_adds_a_die_for_its_owner():
    played = game(installed("The Icarus", "Ben"), ORE_RUN, "Ben ally prestige=2")
    assert "Ben hazards" in awaited(played)
    assert column(played.then("Ben hazards 1", "Ann succeed"), "prestige")[1] == 1


@pytest.mark.parametrize(("company", "applies"), [("", True), ("Ben ally", False)])
def test_the_resolute_helps_only_a_ship_that_is_alone(company, applies):
    played = game(installed("The Resolute"), ORE_RUN, company, "Ann succeed")
    assert any("lowers a requirement" in said for said in played.said) == applies
