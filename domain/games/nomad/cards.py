"""The few cards whose text is known. The table declares all others."""

from collections.abc import Iterable

from campaign_ledger.domain.contract import fold

EVENT_CARDS = 35

TOURING_MERCHANT = "Touring Merchant"
PRISON_BREAK = "Prison Break"
RITUAL_LAVATION = "Ritual Lavation"
EVENTS = (TOURING_MERCHANT, PRISON_BREAK, RITUAL_LAVATION)

DEFENSE_FORCE = "Defense Force"
BRAVADO_MANDATE = "Bravado Mandate"
SPECIAL_TRAINING = "Special Training"
POLICIES = (DEFENSE_FORCE, BRAVADO_MANDATE, SPECIAL_TRAINING)

DECODER = "The Decoder"
INTREPID = "The Intrepid"
SPECTRE = "The Spectre"
ICARUS = "The Icarus"
RESOLUTE = "The Resolute"
PROTOTYPES = (
    *(DECODER, INTREPID, SPECTRE, ICARUS, RESOLUTE),
    *("The Automaton", "The Conductor", "The Initiator", "The Providence", "The Seer"),
)

CLANDESTINE = "Clandestine"
HARMONY = "Harmony"
OPULENCE = "Opulence"
OBJECTIVES = ("Advantageous", CLANDESTINE, HARMONY, OPULENCE)


def _key(name: str) -> str:
    return fold(name).removeprefix("the ").replace("defence", "defense")


def spelled(typed: str, names: Iterable[str]) -> str:
    """The card's name as it stands among the names, or else as it was typed."""
    return next((name for name in names if _key(name) == _key(typed)), typed)
