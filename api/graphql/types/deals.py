"""What is known of a dealt game's secrets."""

import strawberry

from campaign_ledger.api.graphql.declare import about
from campaign_ledger.domain.dealing import secret_lines
from campaign_ledger.domain.reading import Reading


@strawberry.type(description="The service shuffled this game, and committed itself to the order.")
class Deal:
    commitment: str = about("SHA-256 of `salt` and `secrets`, each ended by a line feed.")
    sealed: bool = about("Whether the game is still going on, so that its secrets are hidden.")
    seat: int | None = about("Your own seat, counted from 0; null for an onlooker.")
    salt: str | None = about("Null while sealed.")
    secrets: list[str] | None = about("The header lines that were dealt. Null while sealed.")


def deal_of(reading: Reading) -> Deal | None:
    deal, sealed = reading.record.deal, reading.sealed
    if deal is None:
        return None
    return Deal(
        commitment=deal.commitment,
        sealed=sealed,
        seat=reading.seat,
        salt=None if sealed else deal.salt,
        secrets=None if sealed else secret_lines(reading.record.revisions[0].header),
    )
