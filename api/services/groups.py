"""Naming groups."""

from campaign_ledger.api.services.credentials import clean_label
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.domain.contract import fold
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.infra.access import groups
from campaign_ledger.infra.access.groups import Group
from campaign_ledger.infra.database import Database


def add_group(database: Database, text: str) -> Group:
    name = clean_label(text, "A group's name")
    if any(fold(group.name) == fold(name) for group in groups.all_groups(database)):
        raise Refused(f"There is a group called `{name}` already; choose another name.")
    return groups.create_group(database, name)


def rename_group(desk: Desk, text: str) -> Group:
    """Other groups' names are not checked: an owner may not learn them."""
    group = Group(desk.group, clean_label(text, "A group's name"))
    groups.update_group(desk.ledger.database, group)
    return group
