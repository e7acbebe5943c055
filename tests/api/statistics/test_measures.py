"""Each game's own figures, counted by hand from the example records."""

import importlib
import re
from collections import Counter

import pytest
from pytest import approx

from campaign_ledger.api.services.recording import draft_record
from campaign_ledger.domain.checking import check
from campaign_ledger.projections.statistics.measures import measures
from tests.api.statistics.history import by_player, rows, rule, statistics
from tests.databases import assert_rebuilt_equals_live, view_rows
from tests.shared_data import ROOT


def example(name):
    return (ROOT / "examples" / f"{name}.record").read_text(encoding="utf-8")


def measure(client, key, part="lines", **filter):
    """Each line's count, or else its amount and sample size, by its players and labels."""
    fields = "player { name } other { name } labels amount of"
    query = f'measures(keys: ["{key}"]) {{ {part} {{ {fields} }} }}'
    found = {}
    for line in statistics(client, query, **filter)["measures"][0][part]:
        names = [who["name"] for who in (line["player"], line["other"]) if who]
        figure = line["amount"] if line["of"] is None else (line["amount"], line["of"])
        found[" ".join([*names, *line["labels"]])] = figure
    return found


def test_a_campaign_is_three_plays_with_its_win_apart(client):
    campaign = client.store(example("moonsaga"))
    client.store(example("moonsaga").partition("table begin inventors")[0])
    assert statistics(client, "plays campaigns { plays }") == {
        "plays": 5,
        "campaigns": {"plays": 1},
    }
    assert by_player(client, "wins", campaign=campaign) == {"Ann": 1, "Ben": 1, "Cy": 1}
    assert rows(by_player(client, "campaigns { hits of chance }").values()) == [
        *[(1, 1, approx(1 / 3)), (0, 1, approx(1 / 3)), (0, 1, approx(1 / 3))]
    ]


def test_moonsaga(client, desk):
    client.store(example("moonsaga"))
    assert measure(client, "moonsaga-cards") == {
        **{"Ann board faceup": 3, "Ann prize faceup": 1, "Ann prize facedown": 2},
        **{"Ann bonus faceup": 1, "Ben board faceup": 2, "Ben prize facedown": 4},
        **{"Cy board faceup": 2, "Cy prize facedown": 2, "Cy bonus faceup": 1},
    }
    victories = {"Ann Wayfarers": (1, 1), "Ben Inventors": (0, 1), "Cy Scholars": (0, 1)}
    assert measure(client, "moonsaga-major-victories") == victories
    assert measure(client, "moonsaga-silver", "totals") == {"Scholars": (5, 3), "Inventors": (2, 3)}
    # Ann, Ben and Cy hold 5, 1, 0 cards, then 5, 3, 5, then 7, 6, 5.
    caught_up = {"Ben with Silver": (2, 2), "Cy with Silver": (1, 1)}
    assert measure(client, "moonsaga-catching-up") == caught_up
    races = {"Ann clear": (1, 2), "Ben clear": (0, 2), "Cy clear": (1, 2)}
    assert measure(client, "moonsaga-bonus-races") == races
    assert measure(client, "moonsaga-comebacks", "totals") == {"lost": (0, 2), "won": (1, 1)}
    scholars = measure(client, "moonsaga-cards", "totals", game="Scholars of the South Tigris")
    assert scholars == {"board faceup": 3, "prize facedown": 3, "bonus faceup": 1}
    assert_rebuilt_equals_live(desk)


def test_a_ruling_changes_a_games_own_figures_and_a_strike_removes_them(client):
    record = client.store(example("moonsaga"))
    entries = client.record(record, "entries { line }")["entries"]
    entry = entries.index({"line": "Ann claim I1 C"}) + 1
    rule(client, record, kind="REPLACE", entry=entry, line="Ben claim I1 C")
    comebacks = {"Ann won": (0, 1), "Ben lost": (1, 1), "Cy lost": (0, 1)}
    assert measure(client, "moonsaga-comebacks") == comebacks
    assert by_player(client, "campaigns { hits }")["Ben"] == {"hits": 1}
    rule(client, record, kind="STRIKE")
    assert measure(client, "moonsaga-cards", "totals") == {}


def test_a_solo_campaign_is_a_play_for_each_chapter(client):
    text = example("moonsaga-solo")
    client.store(text)
    chapters = len(re.findall(r"^\w+ chapter ", text, re.MULTILINE))
    found = statistics(client, "modes { mode plays } ratings { mu } measures { totals { amount } }")
    assert (rows(found["modes"]), found["ratings"]) == ([("SOLO", chapters)], [])
    assert all(each["totals"] == [] for each in found["measures"])


def test_tigris(client, desk):
    text = example("tigris")
    record = client.store(text)
    assert measure(client, "tigris-conflicts") == {
        **{"Ann war attacker": (1, 1), "Ann revolt defender": (0, 3)},
        **{"Ben war attacker": (1, 3), "Ben war defender": (0, 1)},
        **{"Ben revolt attacker": (4, 4), "Ben revolt defender": (1, 1)},
        **{"Cy war defender": (2, 3), "Cy revolt attacker": (0, 1), "Cy revolt defender": (0, 1)},
    }
    built = re.findall(r"^(\w+) monument (\w+-\w+)", text, re.MULTILINE)
    assert measure(client, "tigris-monuments") == Counter(map(" ".join, built))
    placed = re.findall(r"^(\w+) (tile|leader) \w+ (\w+)", text, re.MULTILINE)
    heat = Counter(f"{name} standard {piece} {space}" for name, piece, space in placed)
    assert measure(client, "tigris-placements") == heat

    points, weakest = measure(client, "tigris-points"), measure(client, "tigris-weakest-colour")
    # A war pays for the loser's supporters and leader; a revolt pays 1 red.
    sources = {"Ann war black": 4, "Cy war blue": 13, "Ben war green": 2, "Ben revolt red": 5}
    assert points.items() >= {**sources, "Ann treasure wild": 3}.items()
    for name, player in client.record(record, "state { json }")["state"]["json"]["players"].items():
        held = {colour: player["points"][colour] for colour in ("red", "blue", "green", "black")}
        for colour, total in held.items():
            assert sum(n for k, n in points.items() if re.match(f"{name} .* {colour}", k)) == total
            assert weakest[f"{name} {colour}"] == (total == min(held.values()), 1)
    assert_rebuilt_equals_live(desk)


def test_an_unfinished_game_gives_nothing_away_and_a_stopped_one_counts_its_moves(client, desk):
    client.store(example("tigris-dealt").rstrip().rpartition("\n")[0])
    record = client.store(example("tigris").partition("Ann leader king J7")[0])
    stored = view_rows(desk)
    assert stored["plays"] == stored["tallies"] == []
    for line in ("table stop", "Cy win", "table finish"):
        client.act(record, line)
    assert by_player(client, "wins", game="Tigris & Euphrates") == {"Cy": 1, "Ann": 0, "Ben": 0}
    conflicts = {"revolt attacker": (1, 2), "revolt defender": (1, 2)}
    assert measure(client, "tigris-conflicts", "totals") == conflicts
    assert measure(client, "tigris-weakest-colour") == {}


def test_nomad(client):
    client.store(example("nomad"))
    assert measure(client, "nomad-contracts", "totals") == {
        **{"Henko allied": (2, 2), "Ventus allied": (1, 1), "Magnomi allied": (1, 1)},
        **{"Sorelia alone": (1, 1), "Sorelia allied": (2, 3)},
    }
    alliances = {"Ann Ben": (3, 3), "Ann Cy": (1, 1), "Ben Cy": (2, 2), "Cy Ann": (1, 2)}
    assert measure(client, "nomad-alliances") == alliances
    votes = {"Bravado Mandate": (3, 3), "Defense Force": (1, 3), "Special Training": (2, 3)}
    assert measure(client, "nomad-votes", "totals") == votes
    assert measure(client, "nomad-votes")["Ben Special Training"] == (0, 1)
    passed = {"Bravado Mandate": (1, 1), "Defense Force": (0, 1), "Special Training": (1, 1)}
    assert measure(client, "nomad-policies", "totals") == passed
    assert measure(client, "nomad-hazards") == {
        **{"Ann contract": (5, 6), "Ann event": (0, 1), "Ben contract": (3, 6)},
        **{"Ben event": (2, 1), "Cy contract": (7, 6), "Cy event": (1, 2)},
    }


def test_koguya_and_a_guest_who_counts_only_in_the_totals(client):
    text = example("koguya")
    client.store(text)
    rolls = {"2": (0, 6), "3": (1, 6), "4": (2, 6), "5": (2, 6), "6": (1, 6)}
    assert measure(client, "koguya-pulls", "totals") == rolls
    assert measure(client, "koguya-distress") == {"Ann edge": 1, "Ben blocked": 1, "Cy resist": 2}
    lost = text.replace("table win", "table lose").replace("Signal Fire", "signal fire")
    client.store(lost.replace("Cy", "Guest"))
    assert measure(client, "koguya-tasks", "totals") == {"Signal Fire": (1, 2)}
    assert measure(client, "koguya-distress") == {"Ann edge": 2, "Ben blocked": 2, "Cy resist": 2}
    assert measure(client, "koguya-distress", "totals")["resist"] == 4


def test_a_measures_line_has_its_rate_or_mean_and_its_records(client):
    records = [client.store(example("nomad")) for _ in range(2)]
    fields = 'key lines(player: "Cy") { mean rate { value } recordIds }'
    found = {
        m["key"]: m["lines"] for m in statistics(client, f"measures {{ {fields} }}")["measures"]
    }
    assert set(found) == {key for key in measures() if key.startswith("nomad-")}
    assert rows(found["nomad-alliances"]) == [(None, {"value": 0.5}, records[::-1])]
    assert rows(found["nomad-hazards"])[0] == (approx(7 / 6), None, records[::-1])


def test_filters_choose_disputes_too_and_those_of_unfinished_records_count(client):
    client.store(example("nomad"))
    client.store(example("nomad").partition("Cy fail")[0].replace("2026-04-11", "2026-05-01"))

    def waived(**filter):
        found = statistics(client, "disputes { waivedRules { rule count } }", **filter)
        return rows(found["disputes"]["waivedRules"])

    assert waived() == waived(player="Cy", playerCount=3) == [("MN-EVENT-4", 2)]
    assert waived(since="2026-05-01") == waived(until="2026-04-30") == [("MN-EVENT-4", 1)]
    assert waived(ruleset="tigris") == waived(playerCount=2) == []


@pytest.mark.parametrize(
    ("game", "games"), [("moonsaga", 20), ("tigris", 2), ("nomad", 3), ("koguya", 4)]
)
def test_any_legal_game_can_be_counted_whole_stopped_or_unfinished(client, desk, game, games):
    random_record = importlib.import_module(f"tests.domain.games.{game}.random_play").random_record
    texts = []
    for seed in range(games):
        lines = random_record(seed).splitlines()
        part = lines[: len(lines) * 4 // 5]
        texts += ["\n".join(text) for text in (lines, part, [*part, "table stop", "table finish"])]
    reports = [report for report in map(check, texts) if not report.objections]
    assert len(reports) > 2 * games
    desk.write(lambda draft: [draft_record(draft, report) for report in reports])
    found = statistics(client, "measures { lines { rate { hits of low } } totals { mean } }")
    rates = [line["rate"] for each in found["measures"] for line in each["lines"] if line["rate"]]
    assert rates
    assert all(0 <= rate["hits"] <= rate["of"] for rate in rates)


def test_a_substitute_plays_only_the_later_games_but_can_win_the_campaign(client):
    early, _, late = example("moonsaga").partition("table begin inventors")
    early = early.replace("players:", "options: allow-substitutes\nplayers:")
    client.store(
        f"{early}table substitute Ann Di\ntable begin inventors{late.replace('Ann', 'Di')}"
    )
    assert by_player(client, "plays") == {"Ann": 2, "Ben": 3, "Cy": 3, "Di": 1}
    campaigns = by_player(client, "campaigns { hits of }")
    assert rows([campaigns["Ann"], campaigns["Di"]]) == [(0, 0), (1, 1)]
    assert measure(client, "moonsaga-comebacks") == {"Ben lost": (0, 1), "Cy lost": (0, 1)}
    assert measure(client, "moonsaga-catching-up", "totals") == {"with Silver": (3, 3)}


def test_the_docs_define_every_measure_as_it_defines_itself():
    page = (ROOT / "docs" / "statistics.md").read_text(encoding="utf-8")
    defined = dict(re.findall(r"^\| `(\w+-[\w-]+)` \|.*\| ([^|]+) \|$", page, re.MULTILINE))
    assert defined == {key: measure.definition for key, measure in measures().items()}
