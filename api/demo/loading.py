"""Filling a group with the demo. Each write has a key, so a load that was cut short can go on."""

import re
from datetime import date
from importlib import resources

from campaign_ledger.api.demo.results import made_up_results
from campaign_ledger.api.services import disputes, players, rulings, seasons
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.draft import Draft
from campaign_ledger.api.services.recording import draft_record, judged, open_record
from campaign_ledger.domain.access import FOUNDER, Caller, Role
from campaign_ledger.domain.events.rulings import Edit
from campaign_ledger.domain.events.seasons import Terms
from campaign_ledger.infra.access import members
from campaign_ledger.infra.access.groups import DEMO, Group, update_group
from campaign_ledger.infra.store.appending import Written

_FINISHED = ("moonsaga-solo", "tigris-dealt", "tigris", "nomad", "nomad-solo", "koguya")
# An example, broken off before a line, under another title and date.
_UNDER_WAY = (
    ("koguya", "Ann move 1,1", "Back among the vines", "2026-04-23"),
    ("nomad", 'Cy event "Prison Break"', "The long way round", "2026-04-23"),
    ("moonsaga", "table begin inventors", "Summer campaign", "2026-04-23"),
    ("tigris", "Cy commit 3", "A rematch between the rivers", "2026-04-30"),
)
_SEASONS = (
    Terms("League 2025", (5, 3, 1), 0, 30, date(2025, 1, 1), date(2025, 12, 31)),
    Terms("League 2026", (3, 2, 1), 0.5, None, date(2026, 1, 1), date(2026, 12, 31)),
)


def load_demo(desk: Desk) -> None:
    """The group's first owner becomes Ann."""
    update_group(desk.ledger.database, Group(desk.group, DEMO.name))
    desk.write(_draft_results, "demo results")
    ann, ben = _member(desk, "Ann", Role.OWNER), _member(desk, "Ben", Role.PLAYER)
    cy, di = _member(desk, "Cy", Role.PLAYER), _member(desk, "Di", Role.ARBITER)
    _open(ann, _retold(_example("moonsaga"), "Winter campaign", "2026-01-15"), "winter")
    finished = {name: _open(ben, _example(name), name) for name in _FINISHED}
    _fourteen_to_fifteen(ann, ben, di)
    _open_dispute(finished["nomad"], cy, ann)
    for name, line, title, day in _UNDER_WAY:
        text = _example(name)
        _open(ann, _retold(text[: text.index(f"\n{line}")], title, day), title)
    for terms in _SEASONS:
        seasons.create(di, terms, key=f"demo {terms.name}")


def _example(name: str) -> str:
    return (resources.files("campaign_ledger.examples") / f"{name}.record").read_text("utf-8")


def _retold(text: str, title: str, day: str) -> str:
    undated = re.sub(r"(?m)^date: .*\n", "", text)
    return re.sub(r"(?m)^title: .*", f"title: {title}\ndate: {day}", undated)


def _open(desk: Desk, text: str, key: str) -> str:
    return open_record(desk, text, f"demo {key}").stream


def _draft_results(draft: Draft) -> None:
    for text in made_up_results():
        draft_record(draft, judged(text))


def _member(desk: Desk, name: str, role: Role) -> Desk:
    """The desk of a member who plays as `name`. Nobody gets a token."""
    player, run = players.find_or_add_player(desk, name), desk.ledger.database.run
    if known := players.member_playing(desk, player):
        member = known.id
    elif role is Role.OWNER:
        [member] = (each.id for each in desk.members().values() if each.number == FOUNDER)
        run(lambda held: members.update_member(held, desk.group, member, role, player))
    else:
        member = run(lambda held: members.insert_member(held, desk.group, role, player))
    return Desk(desk.ledger, Caller(desk.group, role, member, player))


def _id(dispute: Written) -> str:
    return f"{dispute.stream}/{dispute.version}"


def _fourteen_to_fifteen(ann: Desk, ben: Desk, arbiter: Desk) -> None:
    record = _open(ben, _example("moonsaga-dispute"), "spring")
    edits = (Edit("replace", 4, "Ann score 80"), Edit("insert-after", 6, "Ann flip W5 A"))
    claim = "My Wayfarers score was misadded: it is 80, so I won by 15, not 14."
    raised = _id(disputes.dispute(ann, record, claim, entry=4, edits=edits, key="demo 80"))
    remark = "I added up the score pad again, and it does come to 80. That costs me the campaign."
    disputes.comment(ben, record, raised, remark, "demo pad")
    reason = "The score pad adds up to 80. A lead of 15 is a major victory, so Ann flips W5."
    rulings.rule(arbiter, record, reason, edits, dispute=raised, key="demo ruling")


def _open_dispute(record: str, cy: Desk, ann: Desk) -> None:
    claim = "Prison Break was my event, so I should have picked first. I wanted the Medic."
    raised = disputes.dispute(cy, record, claim, entry=26, rule="MN-EVENT-4", key="demo medic")
    remark = "True, but nobody noticed until the game was over. Can it stand as played?"
    disputes.comment(ann, record, _id(raised), remark, "demo stand")
