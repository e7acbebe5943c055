import pytest

from tests.domain.games.nomad.tables import (
    CALM,
    SHOPPING,
    awaited,
    broken,
    column,
    game,
    idle,
    installed,
    passed,
    vote,
)

MERCHANT = 'Ann event "touring merchant"'
PRISON = 'Ann event "Prison Break"'
RITUAL = 'Ann event "Ritual Lavation"'
PILGRIMAGE = "Ann event Pilgrimage to=sorelia optional=yes"


@pytest.mark.parametrize(
    ("lines", "rule"),
    [
        ("Ben event Calm", "MN-EVENT-1"),
        ("Ann travel henko", "MN-EVENT-1"),
        (f"{CALM}; {CALM}", "MN-EVENT-1"),
        (f"{CALM}; Ann travel henko; Ann policy Tax", "MN-EVENT-1"),
        ("Ben roll 1", "MN-EVENT-2"),
        (f"{MERCHANT}; Ben roll", "MN-EVENT-2"),
        (f"{MERCHANT}; Ben roll 2; Ben roll 0", "MN-EVENT-2"),
        (f"{MERCHANT}; Ben roll 0 0", "MN-EVENT-2"),
        (f"{MERCHANT}; Ann stay; Ben roll 0", "MN-EVENT-2"),
        ("Ann event Storm dice=2; Ben roll 0 1 2", "MN-EVENT-2"),
        ("Ann event Storm kind=hazard; Ben roll 0 1", "MN-EVENT-2"),
        (f"{PRISON}; Ben roll 0", "MN-EVENT-2"),
        (f"{MERCHANT}; Ben roll 3", "MN-BASE-5"),
        (f"{MERCHANT} dice=2", "MN-EVENT-3"),
        ('Ann policy "Touring Merchant"', "MN-EVENT-3"),
        (f"{PRISON}; Ben pick", "MN-EVENT-4"),
        (f"{PRISON}; Ann pick; Ann pick", "MN-EVENT-4"),
        (f"{PRISON}; Ann pick; Ann stay", "MN-EVENT-4"),
        (f"{CALM}; Ann pick", "MN-EVENT-4"),
        (f"{RITUAL}; Ben follow", "MN-EVENT-6"),
        (f"{PILGRIMAGE}; Ben follow; Ben follow", "MN-EVENT-6"),
        (f"{PILGRIMAGE}; Ann stay; Ben follow", "MN-EVENT-6"),
        (f"{RITUAL}; Ben trash; Ben trash", "MN-EVENT-7"),
        (f"{CALM}; Ben trash Miss", "MN-BASE-12"),
        ('Ann event "Defense Force"', "MN-POLICY-1"),
        ("Ann vote yes", "MN-POLICY-1"),
        ("Ann policy Tax; Ben vote yes; Ben vote no", "MN-POLICY-1"),
        ("Ann policy Tax; Ben vote yes; Ann travel henko", "MN-POLICY-1"),
        ("Ann policy Tax; Ann decide yes", "MN-POLICY-2"),
        (f"{passed('Tax')}; Ann decide no", "MN-POLICY-2"),
        (f"{vote('Tax', 'yes no yes no')}; Ben decide no", "MN-POLICY-2"),
        ("Ann redraw Summit", "MN-SOLO-2"),
    ],
)
def test_a_line_that_does_not_fit_the_event_cites_its_rule(lines, rule):
    assert broken(lines) == [rule]


def test_an_event_of_no_declared_kind_takes_any_rolls_and_effects():
    played = game("Ann event Storm; Ben roll 2 1; Ben effect Storm credits=-1 to=henko; Ann stay")
    assert column(played, "credits") == [3, 1, 2, 2]
    assert column(played, "at")[1] == "henko"


def test_fixed_hazards_count_an_event_die_as_one():
    assert column(game(MERCHANT, "Ben roll", options="fixed-hazards"), "credits")[1] == 2
    assert broken(MERCHANT, "Ben roll 0", options="fixed-hazards") == ["MN-VARIANT-4"]


def test_a_draft_may_go_unrecorded_but_once_begun_it_is_awaited():
    assert game(PRISON, "Ann travel henko").state["draft"] == []
    assert awaited(game(PRISON, "Ann pick")) == ["Ben pick"]


def test_a_drafted_card_is_kept_or_thrown_away():
    played = game(PRISON, "Ann pick Medic; Ben pick Spy keep=no; Cy pick Cook; Di pick Pilot")
    assert column(played, "crew") == [["Medic"], [], ["Cook"], ["Pilot"]]
    salvage = game("Ann event Salvage kind=draft; Ann pick Lens kind=part")
    assert column(salvage, "parts")[0] == ["Lens"]


def test_optional_event_travel_moves_only_those_who_follow_and_unlocks_nothing():
    played = game(PILGRIMAGE, "Cy follow")
    assert column(played, "at") == ["base", "base", "sorelia", "base"]
    assert played.state["sorelia"] == "locked"


def test_being_sent_to_the_base_pays_nothing():
    played = game("Ben effect Drift to=komek; Ann event Recall to=base")
    assert (column(played, "at")[1], column(played, "credits")[1]) == ("base", 2)


def test_ritual_lavation_can_trash_a_crew_card():
    assert column(game("Ben gain crew Spy by=Gift", RITUAL, "Ben trash spy"), "crew")[1] == []


def test_the_event_deck_is_rebuilt_without_the_active_policy_after_35_cards():
    turns = idle(*(["Ben", "Cy", "Di", "Ann"] * 9)[:34])
    played = game(passed("Tax"), "Ann stay; Ann end", turns, "Di event Calm")
    assert [said for said in played.said if "rebuilt" in said] == [played.said[-2]]
    assert "34 discards" in played.said[-2]


def test_the_intrepid_looks_at_three_events():
    assert "looks at 3 event cards" in game(installed("The Intrepid"), CALM).said[-2]


def test_every_vote_is_awaited_in_any_order():
    assert awaited(game("Ann policy Tax; Cy vote no")) == ["Ann vote", "Ben vote", "Di vote"]


def test_the_leader_may_break_a_tie_against_their_own_vote():
    played = game(vote("Tax", "yes yes no no"), "Ann decide no")
    assert played.state["policy"] is None
    assert played.said[-1] == "Tax is discarded by 2 yes to 2 no and Ann's choice (MN-POLICY-2)"


def test_a_replaced_policy_no_longer_applies():
    replaced = vote("Tax", "yes yes yes no", "Ben")
    played = game(passed("Defense Force"), "Ann stay; Ann end", replaced, "Ben stay")
    assert column(played, "credits")[:2] == [2, 3]
    assert column(played, "objectives")[:2] == [4, 3]


def test_a_forgotten_end_is_one_finding_and_the_next_turn_goes_on():
    assert broken(SHOPPING, idle("Ben", "Cy")) == ["MN-EVENT-1"]
