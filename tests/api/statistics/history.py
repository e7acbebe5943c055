"""A small made-up history. The tests' figures are worked out by hand from this table.

| Play | Day | Game | Outcome | Started |
| won | 2025-12-31 | Azul | Ann 50, Ben 40, Cy 30 | Ann |
| tied | 2026-01-05 | Azul | Ann 60, Ben 60, Cy 20 | Ben |
| teams | 2026-01-06 | Codenames | Cy and Dee beat Ann and Ben | |
| co-op | 2026-01-20 | Pandemic | Ann, Ben and Cy lose | |
| ruled | 2026-02-02 | Azul | Ben 55, Ann 45 (written as 70, then ruled) | Ann |
| low | 2026-02-03 | Golf, lowest wins | Cy 7, a guest 9, Ben 12 | |
| solo | 2026-02-10 | Pandemic | Ann wins | |
| unknown | 2026-02-11 | Codenames | Ann and Dee; nobody wrote down who won | |
"""

from tests.client import REFUSAL, accepted


def result(day, game, players, *lines, options=None, end="table finish"):
    header = ["game: result", f"name: {game}", f"date: {day}", f"players: {players}"]
    return "\n".join([*header, *([f"options: {options}"] if options else []), *lines, end])


def scored(day, game, *lines, options=None, **scores):
    sheet = [f"{name} score {score}" for name, score in scores.items()]
    return result(day, game, ", ".join(scores), *sheet, *lines, options=options)


TEAMS = ("Ann team Red", "Ben team red", "Cy team Blue", "Dee team Blue")
# Entered out of order, as a group would add what it forgot.
RECORDS = {
    "low": scored("2026-02-03", "Golf", options="lowest-wins", Ben=12, Cy=7, Guest=9),
    "tied": scored("2026-01-05", "AZUL", "Ben start", Ann=60, Ben=60, Cy=20),
    "teams": result("2026-01-06", "Codenames", "Ann, Ben, Cy, Dee", *TEAMS, "Cy win"),
    "co-op": result("2026-01-20", "Pandemic", "Ann, Ben, Cy", options="co-op"),
    "ruled": scored("2026-02-02", "Azul", "Ann start", Ann=70, Ben=55),
    "solo": result("2026-02-10", "Pandemic", "Ann", "Ann win", options="co-op"),
    "unknown": result("2026-02-11", "Codenames", "Ann, Dee"),
    "won": scored("2025-12-31", "Azul", "Ann start", Ann=50, Ben=40, Cy=30),
    "ignored": scored("2026-01-07", "Azul", options="ignored", Dee=99, Eve=1),
    "abandoned": result("2026-01-08", "Azul", "Dee, Eve", "Dee win", end="table abandon"),
    "unfinished": result("2026-01-09", "Azul", "Dee, Eve", end="Dee win"),
    "struck": scored("2026-01-10", "Azul", Dee=99, Eve=1),
}


def rule(client, record, **edit):
    query = """mutation($record: ID!, $edits: [Edit!]!) {
        rule(record: $record, reason: "Counted again", edits: $edits) { __typename %s } }"""
    accepted(client.query(query % REFUSAL, record=record, edits=[edit])["rule"])


def enter(client):
    """Returns the records' ids by the names above."""
    ids = {name: client.store(text) for name, text in RECORDS.items()}
    rule(client, ids["ruled"], kind="REPLACE", entry=1, line="Ann score 45")
    rule(client, ids["struck"], kind="STRIKE")
    return ids


def statistics(client, fields, **filter):
    query = "query($filter: StatisticsFilter) { statistics(filter: $filter) { %s } }"
    return client.query(query % fields, filter=filter)["statistics"]


def by_player(client, field, **filter):
    """One field of every player, by name."""
    players = statistics(client, f"players {{ player {{ name }} it: {field} }}", **filter)
    return {line["player"]["name"]: line["it"] for line in players["players"]}


def player_ids(client):
    return {name: player["id"] for name, player in by_player(client, "player { id }").items()}


def rows(objects):
    return [tuple(each.values()) for each in objects]
