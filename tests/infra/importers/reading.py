"""Reading a log and refereeing its plays, as an import does."""

import io
import json

import openpyxl

from campaign_ledger.domain.checking import check
from campaign_ledger.domain.notation import print_record
from campaign_ledger.infra.importers import Options, read_log, script_of


def read(data, **options):
    return read_log(data.encode() if isinstance(data, str) else data, Options(**options))


def text_of(play, log):
    script = script_of(play, log.people)
    return print_record(script.header, script.names, [line.action for line in script.lines])


def reports(log):
    """Each play printed, parsed again and refereed, so that it must be a valid record."""
    checked = [check(text_of(play, log)) for play in log.plays]
    assert [report.findings for report in checked if report.findings] == []
    return checked


def summary(log):
    """For each play: its date, game, scores by name, and winners."""
    assert log.skipped == []
    states = [report.describe() for report in reports(log)]
    return [
        (
            play.date,
            state["name"],
            {name: row["score"] for name, row in state["players"].items()},
            state["winners"],
        )
        for play, state in zip(log.plays, states, strict=True)
    ]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


def seat(player, score=None, **more):
    return {"playerRefId": player, "score": score, **more}


def bgstats(*plays, **more):
    """A backup in which Ann is 1, Ben 2, Cy 3 and a guest 9; Azul is game 1 and Pandemic 2."""
    usual = {"gameRefId": 1, "playDate": "2025-12-31 23:59:00", "playerScores": []}
    names = {1: "Ann", 2: "Ben", 3: "Cy", 9: "Joueur anonyme"}
    backup = {
        "players": [
            {"id": id, "uuid": f"person-{id}", "name": name, "isAnonymous": id == 9}
            for id, name in names.items()
        ],
        "games": [{"id": 1, "name": "Azul"}, {"id": 2, "name": "Pandemic", "cooperative": True}],
        "plays": [{"uuid": f"play-{n}", **usual, **play} for n, play in enumerate(plays)],
        "userInfo": {"email": "ann@example.org"},
    }
    return json.dumps(backup | more)


def bgg(*plays):
    """A page of plays, each given as its id and its players' XML."""
    elements = (
        f'<play id="{id}" date="2025-12-31"><item name="Tigris &amp; Euphrates"/>'
        f"<players>{players}</players></play>\n"
        for id, players in plays
    )
    return f'<?xml version="1.0"?><plays total="5">\n{"".join(elements)}</plays>'
