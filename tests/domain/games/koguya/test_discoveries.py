import pytest

from tests.domain.games.koguya.planet import (
    go,
    planet,
    pulling,
)


def found(played):
    return [(d["kind"], d["pile"]) for d in played.state["players"]["Ann"]["discoveries"]]


@pytest.mark.parametrize(
    ("words", "kind"),
    [
        ('"Fractal Lens" anomaly=inorganic', "inorganic"),
        ('"stupidly-dense stone"', "organic"),
        ("Moss anomaly=organic card=Itch", "organic"),
        ("Glass kind=inorganic", "inorganic"),
    ],
)
def test_a_discovery_draws_from_the_pile_of_its_kind(words, kind):
    assert found(go(planet(), f"Ann discover {words}")) == [(kind, kind)]


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        ('"Fractal Lens" anomaly=organic', "UK-ANOMALY-1"),
        ('"Stupidly-Dense Stone" anomaly=inorganic', "UK-ANOMALY-1"),
        ("Moss kind=organic anomaly=inorganic", "UK-ANOMALY-1"),
        ("Moss", "UK-ANOMALY-1"),
        ('"Fractal Lens" kind=organic', "UK-ANOMALY-2"),
        ("Moss kind=organic anomaly=none card=Itch", "UK-ANOMALY-3"),
        ('Moss anomaly=organic card="Macro Coil Canyon"', "UK-CARD-5"),
    ],
)
def test_a_wrong_draw_cites_its_rule(words, rule):
    assert planet().then(f"Ann discover {words}").broken == [rule]


def test_a_counted_pile_runs_out_and_the_other_is_never_used():
    played = go(planet(), "table pile organic 1")
    assert played.then("Ann discover Moss kind=organic anomaly=none").broken == ["UK-ANOMALY-1"]
    played = go(played, "Ann discover Moss kind=organic")
    assert played.state["piles"] == {"organic": 0, "inorganic": None}
    assert played.then("Ann discover Fern anomaly=organic").broken == ["UK-ANOMALY-3"]
    assert played.then("Ann discover Fern kind=organic anomaly=inorganic").broken == [
        "UK-ANOMALY-1"
    ]
    assert found(go(played, "Ann discover Fern kind=organic"))[-1] == ("organic", None)


def test_an_uncounted_pile_is_empty_once_the_table_says_so():
    played = go(planet(), 'Ann discover "Fractal Lens" anomaly=none')
    assert played.state["piles"]["inorganic"] == 0


def test_an_effect_may_give_a_discovery_during_a_pull():
    assert found(go(pulling(), "Ann discover Moss kind=organic by=Luck")) == [
        ("organic", "organic")
    ]
