"""Players and guests."""

import strawberry

from campaign_ledger.api.graphql.declare import about
from campaign_ledger.domain.events.records import Occupant
from campaign_ledger.domain.reading import Reading
from campaign_ledger.domain.roster import Roster


@strawberry.type(description="A person in the group, or a guest who has a seat in one record.")
class Player:
    id: strawberry.ID = about("Permanent. A guest's is its label, such as `Guest 2`.")
    name: str = about("The name today, also in old records.")
    guest: bool = about("Whether this is a nameless guest, who has no statistics.")


def player_of(roster: Roster, occupant: Occupant) -> Player:
    if person := roster.person(occupant):
        return Player(id=strawberry.ID(person.id), name=person.name, guest=False)
    return Player(id=strawberry.ID(occupant), name=occupant, guest=True)


def player_at(reading: Reading, seat: int) -> Player:
    player = player_of(reading.roster, reading.revision.seats[seat])
    player.name = reading.names[seat]
    return player
