"""Whatever the bytes, a file gives valid records or a clear refusal."""

import io
import os
import random
import zipfile

import pytest

from campaign_ledger.infra.importers import Unreadable, is_play_log, limits
from tests.infra.importers.reading import bgg, bgstats, read, reports, seat, workbook
from tests.infra.importers.test_sheets import SAME_PLAYS, WIDE

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "60"))
SHEET_PART = "xl/worksheets/sheet1.xml"
BOOK = workbook(Log=[["Date", "Game", "Ann", "Ben"], ["2026-01-13", "Go", 5, 3]])


def repacked(change, part=SHEET_PART):
    packed = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(BOOK)) as old,
        zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name == part else old.read(name))
    return packed.getvalue()


ENTITIES = '<!DOCTYPE plays [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]>'
REFUSALS = {
    "the file is empty": " \n",
    "neither text nor a workbook": b"\x89PNG\r\n\x1a\n\x00\x00\x81",
    "old or password-protected Excel": b"\xd0\xcf\x11\xe0 ",
    "workbook is damaged": BOOK[:300],
    "save it again as .xlsx": repacked(lambda xml: ENTITIES.encode() + xml),
    "not a BG Stats file": '{"name": "a package"}',
    "JSON is damaged or cut short": bgstats({})[:-9],
    "JSON is damaged": '{"tags":' + "[" * 100_000,
    "error page of BoardGameGeek": "<div class='messagebox error'>Invalid object or user</div>",
    "declares a document type or entities": f"{ENTITIES}<plays>&b;</plays>",
    "line 2: the XML is damaged or cut short": bgg((1, ""))[:-20],
    "more than 20 levels": "<plays>" + "<a>" * 100_000,
    "line 3: a quote is opened but not closed": WIDE.replace("7.5", '"7.5'),
    "line 2: a quote is opened": WIDE.replace(",Azul", ',"Azul'),
    "no plays follow the header": "Date,Game,Ann,Ben\n",
    "a table with a header row": "2026-01-13,Go,5,3\n2026-01-14,Go,5,3",
    "more than 1,000 columns": "a," * 2000 + "\n" + "1," * 2000,
    "more than 1,000 plays cannot be read": WIDE + "soon,Go,1,5\n" * 1001,
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_file_that_cannot_be_imported_is_refused_with_its_cause(cause):
    with pytest.raises(Unreadable, match=cause):
        read(REFUSALS[cause])


@pytest.mark.parametrize(
    ("limit", "data", "what"),
    [
        ("FILE_BYTES", WIDE * 1000, "bytes"),
        ("ZIP_BYTES", repacked(lambda xml: xml + b" " * 100_000), "bytes unpacked"),
        (
            "ROWS",
            repacked(lambda xml: xml.replace(b'<row r="2"', b'<row r="999999999999"')),
            "rows",
        ),
        ("XML_TAGS", repacked(lambda xml: xml + b"<c/>" * 30_000), "XML tags"),
        ("FILLED_ROWS", "a,b\r" * 30_001, "filled rows"),
        ("CELLS", "a,b,c,d\n" * 10_001, "cells"),
    ],
    ids=["file", "zip", "rows", "tags", "filled", "cells"],
)
def test_a_file_past_a_limit_is_refused(monkeypatch, limit, data, what):
    monkeypatch.setattr(limits, limit, 30_000)
    with pytest.raises(Unreadable, match=f"more than 30,000 {what};"):
        read(data)


SPLINTERS = [
    *(bytes([byte]) for byte in b"\",;\t\n\r\x00\xff<>&{}[]:-+./0#=\\'("),
    *(b"null", b"true", b"1e99", b"9" * 30, b"\\ud800", b"table", b"Guest", b"Winner", b"1st"),
    *(text.encode() for text in ("²", "٣", "\u202e", "\u2028", "ß", "ﷺ", "“")),
]
SEEDS = [
    *(data.encode() if isinstance(data, str) else data for data in SAME_PLAYS.values()),
    bgstats(
        {"usesTeams": 1, "playerScores": [seat(1, "8-3", team="0", rank=1, winner=1), seat(9, 2)]}
    ).encode(),
    bgg((1, '<player username="a" name="Ann" score="7" win="1" startposition="1"/>')).encode(),
]


def mangled(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        at, other = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        piece = chance.choice([b"", chance.choice(SPLINTERS), data[other : other + 12]])
        data[at : at + chance.choice([0, 0, 1, 3, 10])] = piece
    return bytes(data)


def survives(data):
    is_play_log(data)
    try:
        reports(read(data))
    except Unreadable as refusal:
        assert ";" in str(refusal), "a refusal gives its cause, then its fix"


@pytest.mark.parametrize("seed", range(len(SEEDS)))
def test_a_mangled_file_gives_valid_records_or_a_refusal(seed):
    chance = random.Random(seed)
    for _ in range(ROUNDS):
        survives(mangled(SEEDS[seed], chance))


def test_a_workbook_with_a_mangled_part_gives_valid_records_or_a_refusal():
    chance = random.Random(0)
    for _ in range(ROUNDS):
        part = chance.choice([SHEET_PART, "xl/workbook.xml", "xl/sharedStrings.xml"])
        survives(repacked(lambda xml: mangled(xml, chance), part))
