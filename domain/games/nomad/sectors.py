"""The Navigation board: the base, five sectors, and which of them border each other."""

BASE = "base"
SORELIA = "sorelia"
RING = ("komek", "henko", "ventus", "magnomi")
SECTORS = (*RING, SORELIA)
PLACES = (BASE, *SECTORS)

COLOURS = dict(zip(SECTORS, ("blue", "green", "yellow", "orange", "purple"), strict=True))
CONTRACT_KINDS = dict(zip(RING, ("Explore", "Rescue", "Delivery", "Kill"), strict=True))


def borders(one: str, other: str) -> bool:
    if one in RING and other in RING:
        return (RING.index(one) - RING.index(other)) % 2 == 1
    return one != other


def neighbours(place: str) -> list[str]:
    return [other for other in PLACES if borders(place, other)]


def named(place: str) -> str:
    return "the base" if place == BASE else place.capitalize()


def at(place: str) -> str:
    return f"{'at' if place == BASE else 'on'} {named(place)}"
