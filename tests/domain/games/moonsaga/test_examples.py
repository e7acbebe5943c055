"""The example records end as their comments say."""

import re

from campaign_ledger.domain.contract import spoken
from tests.domain.games.moonsaga.campaigns import (
    CORRECTED,
    EXAMPLES,
    MISADDED,
    NAMES,
    RESCORED,
    column,
    example,
)
from tests.playing import attempt, play


def facts(played):
    return {spoken(f.label, NAMES): f for f in played.referee.facts(played.report.table)}


def test_the_whole_campaign_gives_the_silver_the_faces_and_the_winner():
    played = play(example())
    games = played.state["games"]
    assert [list(game["silver"].values()) for game in games] == [[0, 0, 0], [0, 2, 3], [0, 2, 0]]
    assert [game["first"] for game in games] == ["Ann", "Ann", "Cy"]
    assert [game["victory"] for game in games] == ["major", "minor", "minor"]
    assert column(played, "cards") == [7, 6, 5]
    assert column(played, "faceup") == [["W1", "W2", "W5", "I1"], ["S3", "I2"], ["S1", "S2"]]
    assert column(played, "facedown") == [2, 4, 2]
    assert column(played, "bonus") == [["A"], [], ["B"]]
    assert column(played, "tokens") == [["C"], [], ["B", "A"]]
    assert (played.state["status"], played.state["winners"]) == ("finished", ["Ann"])
    assert "Cy gets 3 Silver: no Goal Cards (MS-SILVER-2)" in played.said


def test_a_campaign_counts_as_its_three_plays():
    played = play(MISADDED)
    plays = played.referee.plays(played.report.table)
    assert [(p.game, p.date) for p in plays] == [
        ("Wayfarers of the South Tigris", "2026-03-05"),
        ("Scholars of the South Tigris", "2026-03-19"),
        ("Inventors of the South Tigris", "2026-04-02"),
    ]
    inventors = [(p.seat, p.won, p.place, p.score, p.order) for p in plays[2].placings]
    assert inventors == [(1, True, 1, 100, 3), (0, False, 2, 92, 2), (2, False, 3, 88, 1)]


def test_with_the_misadded_score_ben_wins():
    played = play(MISADDED)
    assert played.state["games"][0]["margin"] == 14
    assert column(played, "cards") == [6, 7, 2]
    assert column(played, "bonus") == [[], ["A"], []]
    assert played.state["winners"] == ["Ben"]
    entries = [step.action for step in played.report.steps]
    assert (entries[3].args, entries[5].args) == ({"points": 79}, {"points": 60})


def test_with_the_corrected_score_and_the_flip_ann_wins():
    played = play(CORRECTED)
    assert column(played, "cards") == [7, 6, 2]
    assert column(played, "bonus") == [["A"], [], []]
    assert played.state["winners"] == ["Ann"]


def test_the_correction_changes_four_facts():
    before, after = facts(play(MISADDED)), facts(play(CORRECTED))
    assert before.keys() == after.keys()
    changes = [
        fact.becomes or f"{label}: {before[label].value} → {fact.value}"
        for label, fact in after.items()
        if fact.value != before[label].value
    ]
    assert [spoken(change, NAMES) for change in changes] == [
        "Wayfarers becomes a major victory",
        "Ann gains Bonus Card A",
        "Ben's Silver for Inventors: 1 → 2",
        "Winner: Ben → Ann",
    ]
    assert spoken(before["Ben's Silver for Inventors"].stands, NAMES) == "Ben was handed 1 Silver"


def test_the_corrected_score_alone_lacks_a_flip_which_can_be_skipped():
    assert attempt(RESCORED).broken[0] == "MS-VICTORY-6"
    scored = play(RESCORED.partition("\nCy token B")[0])
    [step] = scored.referee.awaiting(scored.report.table)
    assert (step.actor, step.verb, step.assume.actor, step.assume.verb) == (0, "flip", 0, "skip")
    skipped = play(CORRECTED.replace("\nAnn flip W5 A", "\nAnn skip"))
    assert skipped.state["winners"] == ["Ben"]
    missed = facts(skipped)["Flip after Wayfarers"].becomes
    assert spoken(missed, NAMES) == "Ann misses the flip after Wayfarers"


def test_silver_that_is_not_yet_handed_out_does_not_stand():
    between = facts(play(MISADDED.partition("table begin inventors")[0]))
    upcoming = between["Ben's Silver for Inventors"]
    assert (upcoming.value, upcoming.stands) == ("1", None)


def test_the_records_in_the_manual_are_legal():
    page = (EXAMPLES.parent / "docs/games/moonsaga.md").read_text(encoding="utf-8")
    campaign, solo = map(play, re.findall(r"```record\n(.*?)```", page, re.DOTALL))
    assert campaign.state["games"][1]["silver"] == {"Ann": 0, "Ben": 2, "Cy": 3}
    assert len(solo.state["chapters"]) == 2
