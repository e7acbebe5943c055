"""Edits, their conflicts and their changes."""

import pytest

from campaign_ledger.domain.events.rulings import Edit
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.domain.rulings.mends import all_mended, mended
from campaign_ledger.domain.rulings.rebase import CONFLICTS
from tests.api.rulings.asking import MISADDED
from tests.domain.rulings.desks import Kept, said

RESCORE, FLIP = Edit("replace", 4, "Ann score 80"), Edit("insert-after", 6, "Ann flip W5 A")
RESULT = "game: result\nplayers: Ann, Ben, Cy\nAnn score 3\nBen score 2\nCy score 1\ntable finish"
SUBSTITUTED = """
    game: moonsaga
    players: Ann, Ben
    options: allow-substitutes
    table begin wayfarers
    table substitute Ben Di
    Ann score 50
    Di score 45
"""


def header(line):
    return Edit("set-header", line=line)


def where(seen):
    return [(conflict.finding.entry, conflict.finding.rule) for conflict in seen.conflicts]


@pytest.mark.parametrize(
    ("edits", "rule", "cause"),
    [
        ([Edit("void", 21)], "EDIT", "there is no entry 21; the entries are 1 to 20"),
        ([Edit("replace", 0, "Ann score 1")], "EDIT", "there is no entry 0"),
        ([Edit("insert-after", -1, "Ann skip")], "EDIT", "there is no entry -1"),
        ([RESCORE, Edit("replace", 4, "Ann score 81")], "EDIT", "replaced twice"),
        ([RESCORE, Edit("void", 4)], "EDIT", "another edit voids this entry"),
        ([RESCORE, Edit("void-from", 2)], "EDIT", "another edit voids this entry"),
        ([Edit("replace", 4)], "EDIT", "give its `line`"),
        ([Edit("void")], "EDIT", "give its `entry`"),
        ([Edit("strike", 4)], "EDIT", "takes no `entry`"),
        ([Edit("waive", 4, rule="CL-SKIP-1")], "CL-SKIP-1", "cannot be waived"),
        ([Edit("waive", 4, rule="MS-VICTORY-66")], "RULE", "did you mean `MS-VICTORY-6`"),
        ([Edit("replace", 4, "Anne score 80")], "SYNTAX", "entry 4: no player `Anne`"),
        ([Edit("replace", 4, "Ann score 80\nAnn skip")], "SYNTAX", "exactly one action"),
        ([header("Ann score 80")], "SYNTAX", "give one header line"),
        ([header("colour: red")], "SYNTAX", "no header `colour`"),
        ([header("date: 5/3/26")], "SYNTAX", "not a date"),
        ([header("title: A"), header("Title: B")], "EDIT", "set twice"),
        ([header("game: tigris")], "EDIT", "cannot change its game"),
        ([header("players: A, B, C, D, E")], "MS-CAMP-1", "5 players are listed"),
        ([Edit("void", 2)] * 1001, "LIMIT", "1,000 edits at most"),
    ],
)
def test_a_bad_edit_is_refused_with_its_cause(edits, rule, cause):
    with pytest.raises(Refused) as refused:
        Kept(MISADDED).what_if(*edits)
    assert [finding.rule for finding in refused.value.findings] == [rule]
    assert cause in str(refused.value)


def test_insertions_at_one_entry_keep_their_order_and_every_number_is_from_before_the_edits():
    kept = Kept(RESULT)
    kept.rule(
        Edit("insert-after", 1, "table note one"),
        Edit("void", 1),
        Edit("insert-after", 0, "table note first"),
        Edit("insert-after", 1, "table note two"),
        Edit("replace", 2, "BEN  score 7"),
        Edit("void-from", 3),
    )
    assert kept.lines == ["table note first", "table note one", "table note two", "Ben score 7"]


def test_entries_keep_their_ids_when_replaced_and_renumbered():
    kept = Kept(MISADDED)
    before = [entry.id for entry in kept.record.latest.entries]
    kept.rule(RESCORE, FLIP)
    after = [entry.id for entry in kept.record.latest.entries]
    assert after[:6] + after[7:] == before
    assert after[6] not in before


def test_a_missing_score_is_one_conflict_that_only_the_table_can_mend():
    edits = [Edit("void", 5)]
    seen = Kept(MISADDED).what_if(*edits)
    [conflict] = seen.conflicts
    typed = conflict.mends[0]
    assert mended(edits, [typed])[typed.blank(edits)] == Edit("insert-after", 6, "Ben score ")
    assert all_mended(edits, seen.conflicts) is None


def test_a_score_that_was_never_written_is_one_conflict_too():
    kept = Kept("game: moonsaga\nplayers: Ann, Ben\ntable begin wayfarers\nAnn score 50")
    lines = ("table begin scholars", "Ann claim S1 A", "Ann score 3", "Ben score 2")
    seen = kept.what_if(*(Edit("insert-after", 2, line) for line in lines))
    [conflict] = seen.conflicts
    assert conflict.mends[0].label == "Insert the missing `Ben score …`"


def test_a_mend_for_an_inserted_line_goes_before_that_line():
    kept = Kept(MISADDED)
    edits = [RESCORE, Edit("void", 7), Edit("insert-after", 6, "Cy token C"), Edit("void-from", 8)]
    kept.rule(*all_mended(edits, kept.what_if(*edits).conflicts))
    assert kept.lines[-2:] == ["Ann skip", "Cy token C"]


def test_lines_after_a_new_end_are_one_conflict():
    seen = Kept(MISADDED).what_if(Edit("insert-after", 7, "table abandon"))
    assert where(seen) == [(8, "CL-END-1")]
    assert seen.conflicts[0].mends[0].label == "Void the 13 lines from here on"


def test_a_preview_gives_up_at_its_limit_and_its_mends_still_complete_the_ruling():
    kept = Kept("game: result\nplayers: Ann, Ben\n" + 'Ben note "Here"\nAnn note "Too"\n' * 500)
    seen = kept.what_if(dropped := header("players: Ann"))
    assert (len(seen.conflicts), seen.complete) == (CONFLICTS, False)
    kept.rule(*all_mended([dropped], seen.conflicts))
    assert len(kept.lines) == CONFLICTS - 1


def test_silver_that_was_written_down_conflicts_with_what_is_now_due_and_can_stand():
    kept = Kept(MISADDED.replace("Ben claim I1 B", "Ben silver 1\nBen claim I1 B"))
    assert where(kept.what_if(RESCORE, FLIP)) == [(16, "MS-SILVER-3")]
    kept.rule(RESCORE, FLIP, Edit("waive", 16, rule="ms-silver-3"))
    inventors = kept.state["games"][2]
    assert (inventors["silver"]["Ben"], inventors["paid"]["Ben"]) == (2, 1)


def test_what_was_handed_out_comes_from_the_first_revision_even_after_a_ruling():
    kept = Kept(MISADDED)
    kept.rule(RESCORE, FLIP)
    seen = kept.what_if(Edit("replace", 4, "Ann score 79"), Edit("void", 7))
    assert "Ben's Silver for Inventors: 2 → 1" in said(seen)
    assert said(seen, "stands") == ["Ben was handed 1 Silver, which cannot be taken back"]


def test_a_ruling_that_reopens_a_game_says_so():
    assert "The game is no longer over, and waits for Cy" in Kept(MISADDED).rule(Edit("void", 20))


def test_a_title_a_date_and_a_new_occupant_decide_nothing_again():
    kept = Kept(MISADDED)
    entries = kept.record.latest.entries
    changes = kept.rule(
        header("title:"), header("date: 6 March 2026"), header("players: Ann, Bo, Cy")
    )
    assert kept.record.latest.entries == entries
    assert changes == [
        "Title: Spring campaign → none",
        "Date: 2026-03-05 → 2026-03-06",
        "Players: Ann, Ben, Cy → Ann, Bo, Cy",
        "Winner: Ben → Bo",
    ]


def test_lines_follow_their_players_into_a_new_order():
    kept = Kept(RESULT)
    lines = kept.lines
    assert kept.rule(header("players: cy, ann, ben")) == ["Players: Ann, Ben, Cy → Cy, Ann, Ben"]
    assert (kept.lines, kept.state["winners"]) == (lines, ["Ann"])


def test_a_forgotten_player_is_added_with_their_lines():
    kept = Kept(RESULT)
    changes = kept.rule(header("players: Di, Ann, Ben, Cy"), Edit("insert-after", 3, "Di score 9"))
    assert {"Di's score: none → 9", "Winner: Ann → Di"} <= set(changes)


def test_the_lines_of_a_dropped_player_conflict_and_are_not_given_to_another():
    kept, dropped = Kept(RESULT), header("players: Ann, Cy")
    assert where(kept.what_if(dropped)) == [(2, "SYNTAX")]
    kept.rule(dropped, Edit("void", 2))
    assert kept.lines == ["Ann score 3", "Cy score 1", "table finish"]


def test_an_option_decides_every_entry_again():
    assert "Winner: Ann → Cy" in Kept(RESULT).rule(header("options: lowest-wins"))


def test_a_substitute_keeps_their_seat_through_edits_before_and_after_they_join():
    kept = Kept(SUBSTITUTED)
    kept.rule(Edit("replace", 4, "Di score 51"))
    kept.rule(Edit("insert-after", 0, "table note early"))
    assert kept.record.latest.seats == ("Ann", "Ben", "Di")
    assert kept.state["games"][0]["places"] == ["Di", "Ann"]
    assert where(kept.what_if(Edit("void", 3)))[0] == (5, "SYNTAX")


def test_moves_can_be_cut_short_and_the_result_given():
    kept = Kept(MISADDED)
    ending = ("table stop", "Cy win", "table finish")
    kept.rule(Edit("void-from", 8), *(Edit("insert-after", 7, line) for line in ending))
    assert kept.state["winners"] == ["Cy"]
    assert where(kept.what_if(Edit("void", 8)))[0] == (9, "SYNTAX")


def test_a_strike_outlasts_later_rulings_until_it_is_lifted():
    kept = Kept(RESULT)
    assert kept.rule(Edit("strike")) == ["The record is struck out of all statistics"]
    kept.rule(Edit("replace", 1, "Ann score 4"))
    assert kept.record.latest.struck
    assert kept.rule(restore=3) == ["The record counts in statistics again"]
    assert kept.lines[0] == "Ann score 4"


def test_a_missing_action_can_be_typed_or_passed():
    kept = Kept("game: tigris\nplayers: Ann, Ben\nAnn pass\nBen pass\nAnn pass\nBen pass")
    [conflict] = kept.what_if(Edit("replace", 1, "Ann leader king F2")).conflicts
    labels = [mend.label for mend in conflict.mends]
    assert labels[:2] == ["Insert the missing `Ann …`", "Insert `Ann pass`"]
