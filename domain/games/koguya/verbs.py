"""What can be written in a Koguya record."""

from functools import partial

from campaign_ledger.domain.contract import Integer, Param, Player, Text, Verb, Word
from campaign_ledger.domain.games.koguya.cards import PILES, SYMBOLS
from campaign_ledger.domain.games.koguya.positions import DIRECTIONS, Position

_key = partial(Param, keyed=True, optional=True)
_table = partial(Verb, actor="table")

_POSITION = Position()
_NAME = Text(100)
_CHANGE = Integer(-99, 99, signed=True)
_PIPS = Integer(-999, 999)
_YES_NO = Word(("yes", "no"))
_TO = Param("to", _POSITION, "The destination.")

VERBS = (
    _table(
        "node",
        "Reveals a node, with its tunnel symbols and its entry effect.",
        (
            Param("at", _POSITION, "Where it lies."),
            Param("name", _NAME, "The name on the card."),
            _key("tunnels", Word(SYMBOLS), "Its tunnel symbols.", many=True),
            _key("push", Word(DIRECTIONS), "Entering places the explorer one node this way."),
            _key("to", _POSITION, "Entering places the explorer on this position."),
            _key(
                "leap", Integer(1, 9), "Entering places the explorer this far away, as they pick."
            ),
            _key("optional", _YES_NO, "Whether the explorer may decline that placement."),
            _key("distress", _CHANGE, "The change in distress on entering."),
            _key("entry", Text(), "Any other entry text. `effect` lines say what came of it."),
        ),
        example='table node 0,2 "Ridge" tunnels=square',
    ),
    _table(
        "hidden",
        "Marks positions where a node can be revealed. Any position never named is void.",
        (Param("at", _POSITION, "The positions.", many=True),),
        example="table hidden 1,2",
    ),
    _table(
        "void",
        "Says that no node can be revealed on hidden positions after all.",
        (Param("at", _POSITION, "The positions.", many=True),),
        example="table void 1,2",
    ),
    _table(
        "edge",
        "Declares the effect on a border, for explorers who cross it by ordinary movement.",
        (
            Param("at", _POSITION, "The node on one side."),
            Param("to", _POSITION, "The position on the other side."),
            Param("name", _NAME, "What is printed there."),
            _key("distress", _CHANGE, "The change in distress on crossing."),
            _key("blocks", _YES_NO, "Whether it bars ordinary movement."),
        ),
        example='table edge 0,1 0,0 "Thorns" distress=+1',
    ),
    _table(
        "start",
        "Puts an explorer or LUNA on their starting node.",
        (
            Param("piece", Player(also=("luna",)), "An explorer, or `luna`."),
            Param("at", _POSITION, "A revealed node."),
        ),
        example="table start Ann 0,1",
    ),
    _table(
        "pile",
        "Says how many cards an anomaly pile holds now, so that the ledger can count them.",
        (Param("pile", Word(PILES), "Which pile."), Param("cards", Integer(0, 999), "Its size.")),
        example="table pile organic 6",
    ),
    _table(
        "time",
        "Advances the time token.",
        (Param("spaces", Integer(-999, 999), "How far; a negative number rewinds."),),
        example="table time 2",
    ),
    Verb(
        "roll",
        "Rolls the discovery dice in a vine pull.",
        (
            Param("first", _PIPS, "One die."),
            Param("second", _PIPS, "The other die."),
            _key("result", _PIPS, "The total after a free action changed it."),
            _key("by", _NAME, "The free action that changed it."),
        ),
        example="Ann roll 1 2",
    ),
    Verb(
        "place",
        "Picks where to be placed, on resisting a pull or for an entry effect.",
        (_TO,),
        example="Ann place 2,1",
    ),
    Verb("stay", "Declines an optional entry effect.", example="Ann stay"),
    Verb("move", "Takes one step of ordinary movement.", (_TO,), example="Ann move 0,0"),
    Verb("luna", "Moves LUNA one step, or through a tunnel.", (_TO,), example="Ann luna 2,2"),
    Verb(
        "plunge",
        "Uses Tunnel Plunge: LUNA goes through a tunnel, alone or with a passenger.",
        (
            _TO,
            _key("with", Player(), "The passenger, who may be the actor."),
            _key("advanced", _YES_NO, "Whether the card is Advanced Tunnel Plunge."),
        ),
        example="Ann plunge 0,0 with=Ben",
    ),
    Verb(
        "tunnel",
        "Goes through a tunnel without LUNA, as some effect allows.",
        (_TO, _key("by", _NAME, "The card that allows it.")),
        example='Ann tunnel 0,0 by="Burrow"',
    ),
    Verb(
        "swing",
        "Uses Swing With Grace, to be placed on an adjacent node.",
        (_TO, _key("with", Player(), "Another local explorer who comes along.")),
        example="Ann swing 1,1 with=Ben",
    ),
    Verb(
        "effect",
        "Declares what a card or the task did to this explorer.",
        (
            Param("source", _NAME, "The card or task."),
            _key("distress", _CHANGE, "The change in distress."),
            _key("endurance", _CHANGE, "The change in endurance."),
            _key("to", _POSITION, "Where the explorer is placed."),
            _key("luna", _POSITION, "Where LUNA is placed."),
        ),
        example='Ann effect "Deep Breath" distress=-1',
    ),
    Verb(
        "discover",
        "Gains a discovery and draws its anomaly.",
        (
            Param("name", _NAME, "The discovery."),
            _key("anomaly", Word((*PILES, "none")), "The pile drawn from; `none` if it was empty."),
            _key("kind", Word(PILES), "The kind that the token shows, if it is to be checked."),
            _key("card", _NAME, "The anomaly card that was drawn."),
            _key("by", _NAME, "The effect that gave it, if that was in the middle of a pull."),
        ),
        example='Ann discover "Fractal Lens" anomaly=inorganic',
    ),
    Verb("end", "Ends the turn.", example="Ann end"),
    _table("win", "The explorers complete their task.", example="table win"),
    _table("lose", "The explorers fail.", example="table lose"),
)
