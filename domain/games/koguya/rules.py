"""The rules of Koguya, and the house rules that can be switched on."""

from functools import partial

from campaign_ledger.domain.contract import Option, Rule, rulebook

_given = Rule
_published = partial(Rule, basis="published")
_ruling = partial(Rule, basis="ruling")

RULES = rulebook(
    _published(
        "UK-BASE-1",
        "Two to four explorers win or lose one survival task together; a lone player runs two.",
        waivable=False,
    ),
    _published("UK-BASE-2", "The nodes form a grid, and each is revealed once, by exploring."),
    _published(
        "UK-BASE-3",
        "An explorer assigns three focus dice a turn; an exhausted die costs extra time.",
        checked=False,
    ),
    _published("UK-BASE-4", "Explorers take distress cards, and the planet wears down endurance."),
    _ruling("UK-BASE-5", "Turns pass clockwise, and nodes are adjacent when they share a side."),
    _ruling("UK-BASE-6", "Distress is a count for each explorer, never below 0 and with no limit."),
    _ruling("UK-BASE-7", "Card and task text beats these rules, if the record names its source."),
    _given("UK-SETUP-1", "The vine pull card sets the compass directions for the whole game."),
    _given(
        "UK-SETUP-2", "The trigger lies one space before the end of the timeline.", waivable=False
    ),
    _given("UK-SETUP-3", "Anomaly cards form two hidden piles, organic and inorganic."),
    _given("UK-SETUP-4", "The survival task's own set-up is carried out, once, before play."),
    _given("UK-TIME-1", "Each time the time token arrives at the trigger, a vine pull happens."),
    _ruling("UK-TIME-2", "Time advances space by space, so jumping the trigger also pulls."),
    _ruling("UK-TIME-3", "A pull is finished before the rest of the advance and any other action."),
    _ruling("UK-TIME-4", "Only arriving at the trigger forwards pulls, even after a rewind."),
    _ruling("UK-TIME-5", "The timeline repeats: after its last space comes space 1."),
    _ruling("UK-TIME-6", "If time reaches the trigger during a pull, a second pull follows."),
    _given(
        "UK-PULL-1",
        "In a pull each explorer rolls once, the active one first and then clockwise, and one "
        "finishes before the next rolls.",
    ),
    _given("UK-PULL-2", "The two discovery dice are added, for a total of 2 to 6.", waivable=False),
    _given("UK-PULL-3", "On 2, 3, 5 or 6 the explorer is placed one node in that direction."),
    _given("UK-PULL-4", "A total of 3 pulls south.", waivable=False),
    _ruling(
        "UK-PULL-5", "Totals 2, 5 and 6 are north, east and west in some order.", waivable=False
    ),
    _given("UK-PULL-6", "Pulled to where no node can be, the explorer stays and gains 1 distress."),
    _given("UK-PULL-7", "A pull toward a revealable position reveals it, with no distress."),
    _given("UK-PULL-8", "On 4 the explorer gains 1 distress and must be placed exactly 2 away."),
    _ruling(
        "UK-PULL-9", "Two away is straight or round a corner, unless the table plays straight."
    ),
    _ruling("UK-PULL-10", "The position in between is not entered or revealed, and may be void."),
    _ruling("UK-PULL-11", "Resisting may reveal a node, unless the table plays revealed only."),
    _given("UK-PULL-12", "A result that cannot be carried out gives 1 distress."),
    _ruling("UK-PULL-13", "A 4 with nowhere to go leaves the explorer in place with 2 distress."),
    _given("UK-PULL-14", "Any player's free action may change a roll before it is resolved."),
    _ruling("UK-PULL-15", "Each discovery die shows 1, 2 or 3.", waivable=False),
    _ruling("UK-PULL-16", "LUNA does not roll and is not pulled."),
    _given("UK-PLACE-1", "Edge effects apply to ordinary movement; being placed skips them."),
    _given("UK-PLACE-2", "A node's entry effect applies to an explorer who is placed on it."),
    _given("UK-PLACE-3", "An entry effect may place the explorer again, in a chain of any length."),
    _ruling("UK-PLACE-4", "An explorer who stays put has entered nothing."),
    _ruling(
        "UK-PLACE-5",
        "A compulsory placement with a fixed destination fires once for each explorer in a chain; "
        "on a second visit the explorer stops there.",
    ),
    _ruling("UK-PLACE-6", "A new node is revealed for good, then entered, then takes effect."),
    _ruling("UK-PLACE-7", "An entry placement with nowhere to go fails, with no distress."),
    _ruling(
        "UK-PLACE-8", "Being placed uses up no movement, and a node holds any number of pieces."
    ),
    _given("UK-TUNNEL-1", "Revealed nodes with the same symbol are linked, at any distance."),
    _given("UK-TUNNEL-2", "An explorer needs LUNA's function or an effect to use a tunnel."),
    _given("UK-TUNNEL-3", "A tunnel places on a linked node, never a hidden or the starting one."),
    _ruling("UK-TUNNEL-4", "A node may bear several symbols; one use is one hop along one symbol."),
    _given("UK-LUNA-1", "LUNA moves to an adjacent node, or to one linked to hers by tunnel."),
    _given(
        "UK-LUNA-2",
        "With Tunnel Plunge the active explorer places LUNA on a linked node, alone or with one "
        "explorer local to her.",
    ),
    _given("UK-LUNA-3", "LUNA's function and her movement may both be used in one turn."),
    _given("UK-LUNA-4", "Advanced Tunnel Plunge sends LUNA and a local explorer through a tunnel."),
    _ruling("UK-LUNA-5", "Both Plunge cards are checked alike."),
    _ruling("UK-LUNA-6", "LUNA has one movement a turn, and takes nobody along with it."),
    _ruling("UK-LUNA-7", "Any local explorer may ride with LUNA; the activator may be anywhere."),
    _ruling("UK-LUNA-8", "A Plunge may be repeated in a turn, each time with its own focus."),
    _ruling("UK-LUNA-9", "Entry effects apply to the passenger and not to LUNA, who stays behind."),
    _given("UK-ANOMALY-1", "A discovery draws one anomaly card from the pile of its own kind."),
    _given("UK-ANOMALY-2", "Fractal Lens is inorganic, and Stupidly-Dense Stone is organic."),
    _ruling("UK-ANOMALY-3", "If the right pile is empty, nothing is drawn."),
    _given("UK-CARD-1", "An explorer entering Macro Coil Canyon may be placed exactly 2 away."),
    _given(
        "UK-CARD-2",
        "Prismatic Petal Park, Radiating Cascade and Drooping Vine Field each bear a tunnel.",
    ),
    _given("UK-CARD-3", "Resonating Reeds has an entry effect with two alternatives."),
    _given(
        "UK-CARD-4",
        "Swing With Grace places its user, and perhaps one local explorer, on an adjacent node.",
    ),
    _ruling("UK-CARD-5", "The five named nodes and Swing With Grace are not anomaly cards."),
    _ruling(
        "UK-CARD-6", "The Canyon may go round a corner or reveal, whatever the resist options."
    ),
    _ruling("UK-CARD-7", "Of two explorers placed together, the acting one resolves entry first."),
)

OPTIONS = (
    Option(
        "trigger-on-landing", "UK-TIME-2", "Only stopping exactly on the trigger causes a pull."
    ),
    Option(
        "pull-after-action",
        "UK-TIME-3",
        "The current action and its whole advance of time finish before the pull.",
    ),
    Option("resist-straight-line", "UK-PULL-9", "A resisting explorer goes in a straight line."),
    Option("resist-revealed-only", "UK-PULL-11", "A resisting explorer must pick a revealed node."),
    Option("loop-distress", "UK-PLACE-5", "Stopping at the end of a loop costs 1 distress."),
)
