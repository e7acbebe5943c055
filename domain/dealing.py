"""A game that the service deals: its commitment, and who may enter what until it ends."""

import hashlib

from campaign_ledger.domain.access import Role
from campaign_ledger.domain.contract import Action
from campaign_ledger.domain.events.records import Deal
from campaign_ledger.domain.notation import Header
from campaign_ledger.domain.reading import Reading
from campaign_ledger.domain.referee import referee_for
from campaign_ledger.domain.refusal import Refused


def secret_lines(header: Header) -> list[str]:
    """The header lines that a dealt game hides until it ends."""
    given = header.setup.settings
    return [
        f"{setting.name}: {setting.write(given[setting.name])}"
        for setting in referee_for(header.game).ruleset.settings
        if setting.secret and setting.name in given
    ]


def commitment(salt: str, header: Header) -> str:
    """SHA-256 of the salt and the secret header lines, each ended by a line feed."""
    text = "".join(f"{line}\n" for line in (salt, *secret_lines(header)))
    return hashlib.sha256(text.encode()).hexdigest()


def commitment_holds(deal: Deal, header: Header) -> bool:
    """Whether this header has the secrets that were dealt."""
    return commitment(deal.salt, header) == deal.commitment


def check_entry(reading: Reading, role: Role, action: Action) -> None:
    """Refuse what the reader may not enter in a sealed game.

    This comes before the rules are asked, because their answer depends on the actor's hand.
    """
    if action.actor is not None and action.actor != reading.seat:
        name = reading.names[action.actor]
        raise Refused.because("SEAT", f"In a dealt game only {name} can act for {name}.")
    if action.waive or action.verb == "skip":
        raise Refused.because(
            "SEALED", "A dealt game is played by the rules: nothing in it is waived or skipped."
        )
    if action.verb != "note" and reading.seat is None and role < Role.ARBITER:
        raise Refused.because("SEAT", "Only its players or an arbiter can end a dealt game.")
