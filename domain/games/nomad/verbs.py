"""The lines of a Nomad record."""

from campaign_ledger.domain.contract import Integer, Kind, Param, Text, Verb, Word
from campaign_ledger.domain.games.nomad.sectors import PLACES

_TEXT = Text(80)
_COUNT = Integer(0, 99)
_CHANGE = Integer(-99, 99, signed=True)
_PLACE = Word(PLACES)
_YES_NO = Word(("yes", "no"), {"y": "yes", "n": "no"})
_CARD_KIND = Word(("part", "crew"))


def _key(name: str, kind: Kind, help: str) -> Param:
    return Param(name, kind, help, keyed=True, optional=True)


_NAME = Param("name", _TEXT, "The card's name.")
_ANY_NAME = Param("name", _TEXT, "The card's name.", optional=True)
_KIND = Param("kind", _CARD_KIND, "A Ship Part or a Crew card.")
_COST = _key("cost", _COUNT, "The printed cost, which a solo score needs.")
_BY = _key("by", _TEXT, "The card whose text allows it.")
_CHOICE = Param("choice", _YES_NO, "For the policy, or against it.")
_DICE = Param(
    "dice", _COUNT, "One number for each die; none with fixed hazards.", optional=True, many=True
)
_PAY = (_key("prestige", _COUNT, "Prestige."), _key("credits", _COUNT, "Credits."))
_SHARE = (
    *_PAY,
    _key("dice", _COUNT, "Hazard dice."),
    _key("bonus", _COUNT, "Bonus cards."),
    _key("prototypes", _COUNT, "Prototype parts."),
)

_EVENTS = (
    Verb(
        "event",
        "Reveals the turn's event. A known card resolves by its rule; others may give their kind.",
        (
            _NAME,
            _key("kind", Word(("hazard", "draft", "travel", "other")), "The kind of event."),
            _key("dice", Integer(1, 99), "The most dice that a player may roll."),
            _key("to", _PLACE, "Where a travel event sends the ships."),
            _key("optional", _YES_NO, "Whether each player chooses to go."),
        ),
        example='Ann event "Touring Merchant"',
    ),
    Verb("roll", "Rolls in a hazard event.", (_DICE,), example="Ben roll 2"),
    Verb(
        "pick",
        "Takes a card in a draft event. Record every pick, or none.",
        (
            _ANY_NAME,
            _key("kind", _CARD_KIND, "What the card is, unless the event is Prison Break."),
            _COST,
            _key("keep", _YES_NO, "`no` throws the card away."),
        ),
        example='Ben pick "Navigator" cost=2',
    ),
    Verb("follow", "Goes along with an optional travel event.", example="Ben follow"),
    Verb(
        "trash",
        "Trashes a card, in Ritual Lavation or by a card's text.",
        (_ANY_NAME, _BY),
        example="Ben trash Miss",
    ),
    Verb(
        "redraw",
        "In solo play, sets aside an event or policy that needs other players.",
        (_NAME,),
        example='Ann redraw "Summit"',
    ),
    Verb("policy", "Reveals a policy.", (_NAME,), example='Ann policy "Bravado Mandate"'),
    Verb("vote", "Votes on the policy.", (_CHOICE,), example="Ben vote yes"),
    Verb("decide", "The leader settles a level vote.", (_CHOICE,), example="Ann decide yes"),
)

_MISSIONS = (
    Verb(
        "travel",
        "The leader goes to a sector.",
        (Param("sector", _PLACE, "The sector; `base` is the same as `stay`."),),
        example="Ann travel ventus",
    ),
    Verb("stay", "The leader stays at, or falls back to, the base.", example="Ann stay"),
    Verb("swap", "Pays 1 Credit to replace a revealed contract.", example="Ann swap"),
    Verb(
        "contract",
        "Opens bargaining over a contract, with its printed values, and drops any earlier deal.",
        (
            _NAME,
            *_SHARE,
            _key("kind", Word(("ordinary", "head-to-head")), "Head-to-head ignores policies."),
            _key("needs", _TEXT, "The requirements, in the table's words."),
        ),
        example='Ann contract "Ore run" prestige=1 credits=3 dice=1',
    ),
    Verb(
        "ally",
        "Joins the contract for this share; said again, replaces it. The leader keeps the rest.",
        _SHARE,
        example="Ben ally prestige=0 credits=3 dice=1",
    ),
    Verb(
        "mercenary",
        "Hires the Mercenaries for this share; said again, replaces it.",
        (*_PAY, _key("dice", _COUNT, "Always 0: only players roll.")),
        actor="table",
        example="table mercenary credits=2",
    ),
    Verb(
        "withdraw",
        "Leaves the deal before the attempt. From the table, dismisses the Mercenaries.",
        actor="anyone",
        example="Ben withdraw",
    ),
    Verb(
        "hazards",
        "Gives a participant's hazard dice, and the Shields played against them.",
        (_DICE, _key("shields", _COUNT, "Hazards cancelled.")),
        example="Ben hazards 2 0 shields=1",
    ),
    Verb("succeed", "Settles the contract as completed.", example="Ann succeed"),
    Verb("fail", "Settles the contract as failed.", example="Ann fail"),
)

_CARDS = (
    Verb(
        "prototype",
        "Draws a prototype that was won, and installs or discards it.",
        (
            Param("fate", Word(("install", "discard")), "What becomes of it."),
            _ANY_NAME,
            _key("action", _TEXT, "The Action card that installing it gives."),
        ),
        example='Ann prototype install "The Decoder" action=Reactor',
    ),
    Verb(
        "gain",
        "Names a bonus card that was won, or a card that another card gave.",
        (_KIND, _NAME, _COST, _BY),
        example='Ann gain crew "Medic" cost=3',
    ),
    Verb(
        "discard",
        "Removes a card from the Armory: the first for free, the second for 1 Credit.",
        (_ANY_NAME,),
        example="Ann discard",
    ),
    Verb(
        "buy",
        "Buys a card from the Armory.",
        (
            _KIND,
            _NAME,
            Param("cost", _COUNT, "The printed cost.", keyed=True),
            _key("paid", _COUNT, "What was paid, where a card changed the price."),
            _BY,
        ),
        example='Ann buy part "Long lens" cost=4',
    ),
    Verb(
        "scrap",
        "Says which part a full ship gives up.",
        (_NAME, _BY),
        example='Ann scrap "Long lens"',
    ),
    Verb("objective", "Fulfils an Objective.", (_NAME,), example='Ann objective "Harmony"'),
    Verb(
        "effect",
        "Declares what a card did to this player.",
        (
            Param("card", _TEXT, "The card's name."),
            _key("credits", _CHANGE, "The change in Credits."),
            _key("prestige", _CHANGE, "The change in Prestige."),
            _key("dice", _CHANGE, "The change in this player's dice on the present contract."),
            _key("to", _PLACE, "Where the ship goes."),
            _key("objectives", _CHANGE, "The change in Objectives held."),
            _key("prototypes", _COUNT, "Prototypes to draw."),
        ),
        example='Ben effect "Solar wind" credits=+1 to=henko',
    ),
    Verb("end", "Ends the turn.", example="Ann end"),
    Verb(
        "tally",
        "Scores a solo game. A total that is left out is taken from the recorded cards.",
        (
            _key("parts", Integer(), "The printed cost of the installed parts."),
            _key("crew", Integer(), "The printed cost of the owned Crew."),
        ),
        example="Ann tally parts=15 crew=9",
    ),
)

VERBS = (*_EVENTS, *_MISSIONS, *_CARDS)
