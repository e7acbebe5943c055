import unicodedata

import pytest

from campaign_ledger.domain.notation import NotationError, decode, parse_record, print_record
from tests.playing import attempt, play

CLEAN = """\
game: result
title: Zoë's #1 night
date: 2026-03-05
players: Zoë, Ann, Ann Lee

Zoë score -3 note="a # b"
Ann Lee team "Red Sox"
"Ann" win
"""


def printed(data):
    script = parse_record(decode(data))
    assert script.error is None
    return print_record(script.header, script.names, [line.action for line in script.lines])


def typed(old, new):
    assert old in CLEAN
    return CLEAN.replace(old, new).encode()


AS_SAVED = {
    "clean": CLEAN.encode(),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 without a mark": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.replace("'", "’").encode("cp1252"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN).encode(),
    "crlf": typed("\n", "\r\n"),
    "old mac lines": typed("\n", "\r"),
    "blank lines and indents": typed("\n", " \n\n\t"),
    "tabs": typed(" ", "\t"),
    "non-breaking spaces": typed(" ", "\u00a0"),
    "curly quotes": typed('"Red Sox"', "“Red Sox”"),
    "a typographic minus": typed("-3", "−3"),
    "capitals": typed("Zoë score -3 note", "ZOË Score -3 NOTE"),
    "a capital header": typed("game: result", "Game : Result # any game"),
    "spaces around equals": typed("note=", "note = "),
    "no quotes on a name": typed('"Ann"', "Ann"),
    "commas": typed("Zoë, Ann, Ann Lee\n", "Zoë ,Ann,Ann Lee,\n"),
    "a spelt-out date": typed("2026-03-05", "5 March 2026"),
}


@pytest.mark.parametrize("variant", AS_SAVED)
def test_a_file_as_people_save_or_type_it_reads_like_a_clean_one(variant):
    assert printed(AS_SAVED[variant]) == CLEAN


HEADER = "game: result\nplayers: Ann, Ben\n"


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        (HEADER + "Anne win", 3, "no player `Anne`; did you mean `Ann`?"),
        (HEADER + "Ann scor 3", 3, "no verb `scor`; did you mean `score`?"),
        (HEADER + "Ann score", 3, "`score` needs its points"),
        (HEADER + "Ann score many", 3, "`many` is not a number"),
        (HEADER + "Ann score 1,200", 3, "can be read in two ways"),
        (HEADER + "Ann team Red Sox", 3, "text with spaces goes in double quotes"),
        (HEADER + 'Ann team "Red', 3, "not closed"),
        (HEADER + "Ann win wave=RS-WIN-1", 3, "did you mean `waive`?"),
        (HEADER + "Ann win waive=RS-WIN1", 3, "did you mean `RS-WIN-1`?"),
        (HEADER + "Ann finish", 3, "is done by the table"),
        (HEADER + "Ann win\ndate: 2026-01-01", 4, "headers go above the first action"),
        (HEADER + "Ann win \x00", 3, "invisible character U+0000"),
        (HEADER + "date: 03/05/2026", 3, "year first"),
        (HEADER + "date: 2026-02-30", 3, "not in the calendar"),
        (HEADER + "titel: x", 3, "did you mean `title`?"),
        (HEADER + "options: coop", 3, "did you mean `co-op`?"),
        ("game: tigirs\nplayers: Ann, Ben", 1, "did you mean `tigris`?"),
        ("game: result\nplayers: Ann, ANN", 2, "listed twice"),
        ("game: result\nplayers: Table", 2, "choose another name"),
        ("game: tigris\nplayers Ann, Ben", 2, "needs a colon"),
        ("", 1, "the header `game` is missing"),
    ],
)
def test_a_syntax_error_gives_the_line_the_cause_and_the_fix(text, line, message):
    [finding] = attempt(text).findings
    assert (finding.rule, finding.line) == ("SYNTAX", line)
    assert message in finding.message


def test_a_file_that_is_no_text_is_refused():
    with pytest.raises(NotationError, match="not a text file"):
        decode(b"\x89PNG\x81\x8d")


def test_the_longest_name_wins():
    played = play("game: result\nplayers: Ann, Ann Lee\nAnn Lee win\ntable finish")
    assert played.state["winners"] == ["Ann Lee"]
