"""Every rule, by the id that outcomes and findings cite."""

from campaign_ledger.domain.contract import Rule, rulebook

RULES = rulebook(
    Rule(
        "TE-BOARD-1",
        "The standard board has 41 river spaces and 10 starting temples; its border spaces are "
        "B2, P2, B8 and O9.",
        "published",
        through="TE-TILE-2",
    ),
    Rule(
        "TE-BOARD-2",
        "The advanced board has 39 river spaces and 14 starting temples; its border spaces are "
        "B3, P6, A8, E10, J11 and O11.",
        "ruling",
        through="TE-TILE-2",
    ),
    Rule(
        "TE-SETUP-1",
        "Two to four play, with 153 tiles: 57 temples, 36 farms, 30 markets and 30 settlements.",
        "published",
    ),
    Rule(
        "TE-SETUP-2",
        "Each starting space gets a temple with a treasure, and all other tiles go in the bag.",
        waivable=False,
    ),
    Rule(
        "TE-SETUP-3",
        "Each player has one leader of each colour, off the board, and two catastrophes.",
        through="TE-CATASTROPHE-1",
    ),
    Rule("TE-SETUP-4", "Each player starts with six tiles.", through="TE-TILE-1"),
    Rule("TE-SETUP-5", "The first player is picked at random, and turns go clockwise."),
    Rule(
        "TE-SETUP-6",
        "There are six monuments, one for each pair of colours.",
        "published",
        through="TE-MONUMENT-3",
    ),
    Rule(
        "TE-SETUP-7",
        "Hands and points are secret; leaders and unused catastrophes are public.",
        checked=False,
    ),
    Rule(
        "TE-SETUP-8",
        "Tiles out of the game may not be looked at or counted, and treasures are secret like "
        "points.",
        "ruling",
        checked=False,
    ),
    Rule("TE-SETUP-9", "Points never run out.", "ruling", through="TE-TILE-5"),
    Rule(
        "TE-KINGDOM-1",
        "Spaces that share a side are adjacent, and a chain of adjacent tiles and leaders links "
        "them.",
        through="TE-TILE-5",
    ),
    Rule(
        "TE-KINGDOM-2",
        "A linked group is a kingdom if it holds a leader, and otherwise a region.",
        through="TE-TILE-6",
    ),
    Rule(
        "TE-KINGDOM-3",
        "Two leaders of one colour in one kingdom are in conflict.",
        through="TE-REVOLT-1",
    ),
    Rule("TE-KINGDOM-4", "A catastrophe links nothing.", through="TE-CATASTROPHE-3"),
    Rule(
        "TE-TURN-1",
        "The active player takes up to two actions: a leader, a tile, a catastrophe or a swap.",
    ),
    Rule(
        "TE-TURN-2",
        "Both actions may be of the same kind, and a player may take fewer, or none.",
        "published",
    ),
    Rule(
        "TE-TURN-3",
        "Conflicts, monuments and treasures belong to the action that caused them, and nothing "
        "else may be done until they are settled.",
    ),
    Rule(
        "TE-TURN-4",
        "Within an action the order is: place the piece, score the tile, conflicts, monument, "
        "treasures.",
        "ruling",
    ),
    Rule(
        "TE-TURN-5",
        "At the end of a turn the active player scores monuments, and then everyone draws up to "
        "six tiles.",
    ),
    Rule("TE-TURN-6", "The active player refills first, then the others clockwise.", "ruling"),
    Rule(
        "TE-TURN-7",
        "Nobody draws during a turn, except by a swap.",
        "published",
        through="TE-TURN-5",
    ),
    Rule("TE-LEADER-1", "One action places, moves or withdraws one of your own leaders."),
    Rule("TE-LEADER-2", "A leader must go on an empty land space."),
    Rule("TE-LEADER-3", "A leader must go beside a faceup temple."),
    Rule("TE-LEADER-4", "A leader may not connect two or more kingdoms."),
    Rule(
        "TE-LEADER-5",
        "A moving leader is lifted first, and its new space is judged on the board without it.",
        "published",
    ),
    Rule(
        "TE-LEADER-6", "A leader with no faceup temple left beside it returns to its owner at once."
    ),
    Rule("TE-LEADER-7", "A leader may not be moved to the space it stands on.", "ruling"),
    Rule("TE-TILE-1", "One action puts a tile from your hand on an empty space."),
    Rule("TE-TILE-2", "Farms go only on the river, and the other tiles only on land."),
    Rule("TE-TILE-3", "A tile may connect two kingdoms, but not three or more."),
    Rule(
        "TE-TILE-4",
        "A tile added to one kingdom earns one point of its colour.",
        through="TE-TILE-5",
    ),
    Rule(
        "TE-TILE-5",
        "A tile's point goes to the owner of the kingdom's leader of that colour, or failing that"
        " of its king, whoever placed the tile.",
        "published",
    ),
    Rule(
        "TE-TILE-6",
        "Nobody scores if the tile joins no kingdom, connects two, or finds neither its leader "
        "nor a king.",
    ),
    Rule(
        "TE-REVOLT-1",
        "A leader who enters a kingdom with a leader of the same colour attacks it in a revolt.",
        "published",
    ),
    Rule(
        "TE-REVOLT-2",
        "Each side's base strength in a revolt is the number of faceup temples beside its leader.",
        "published",
    ),
    Rule(
        "TE-REVOLT-3",
        "In a revolt the attacker, then the defender, commits temples from hand, or none, once "
        "each.",
        "published",
    ),
    Rule(
        "TE-REVOLT-4", "The higher total wins a revolt, and the defender wins a tie.", "published"
    ),
    Rule(
        "TE-REVOLT-5",
        "The loser of a revolt goes home, and the winner gains one red point, whatever the "
        "leaders' colour.",
        "published",
    ),
    Rule("TE-REVOLT-6", "Both sides' committed temples leave the game.", "published"),
    Rule(
        "TE-WAR-1",
        "When a tile connects two kingdoms, each colour with a leader in both is at war; with no "
        "such colour they merge.",
        "published",
    ),
    Rule(
        "TE-WAR-2",
        "The unification marker covers the connecting tile, which counts for neither side and "
        "cannot be removed.",
        "published",
    ),
    Rule(
        "TE-WAR-3",
        "Wars are fought one at a time, and whenever several remain the active player picks the "
        "next.",
        "published",
    ),
    Rule(
        "TE-WAR-4",
        "Of the two owners, the active player attacks, or else the first clockwise from the "
        "active player.",
        "published",
    ),
    Rule(
        "TE-WAR-5",
        "A leader's supporters are the faceup tiles of its colour linked to it without crossing "
        "the marker, counted afresh for each war.",
        "published",
    ),
    Rule(
        "TE-WAR-6",
        "In a war the attacker, then the defender, commits tiles of its colour from hand, or "
        "none, once each.",
        "published",
    ),
    Rule("TE-WAR-7", "The higher total wins a war, and the defender wins a tie.", "published"),
    Rule(
        "TE-WAR-8",
        "The losing leader goes home; its supporters and all committed tiles leave the game.",
        "published",
    ),
    Rule(
        "TE-WAR-9",
        "The winner of a war gains a point of its colour for the leader and one for each "
        "supporter removed.",
        "published",
    ),
    Rule(
        "TE-WAR-10",
        "In a war of priests, a losing temple stays, and earns nothing, if it carries a treasure "
        "or is beside another leader.",
        "published",
    ),
    Rule(
        "TE-WAR-11",
        "A remaining war is dropped if its two leaders are no longer linked, even through the "
        "marker.",
        "published",
    ),
    Rule(
        "TE-WAR-12",
        "A remaining war goes on while its leaders are linked through the marker, however many "
        "parts now touch it.",
        "ruling",
        through="TE-WAR-11",
    ),
    Rule(
        "TE-WAR-13",
        "When no war remains the marker comes off, and the tile under it is an ordinary one.",
        "published",
    ),
    Rule(
        "TE-MONUMENT-1",
        "If the tile just placed completes a 2x2 square of faceup tiles of one colour, the active"
        " player may build a monument on it.",
        "published",
    ),
    Rule(
        "TE-MONUMENT-2",
        "Building is optional, and the chance comes only in the action that completes the square.",
        "published",
    ),
    Rule(
        "TE-MONUMENT-3", "The monument must be unbuilt and show the square's colour.", "published"
    ),
    Rule(
        "TE-MONUMENT-4",
        "If the tile started wars, its square is judged after all of them.",
        "published",
    ),
    Rule(
        "TE-MONUMENT-5",
        "A monument's four tiles turn facedown: they still link, but have no colour.",
        "published",
    ),
    Rule(
        "TE-MONUMENT-6",
        "A treasure on a monument's tile stays, and is taken as usual.",
        "published",
    ),
    Rule(
        "TE-MONUMENT-7",
        "At the end of their own turn, each of a player's leaders earns a point for each monument"
        " of its colour in its kingdom.",
        "published",
    ),
    Rule("TE-MONUMENT-8", "A king earns only black from monuments.", "published"),
    Rule(
        "TE-MONUMENT-9",
        "A monument has no owner, never leaves the board, and earns nothing for being built.",
        "published",
    ),
    Rule(
        "TE-TREASURE-1",
        "When a kingdom holds a trader and two or more treasures, the trader's owner must take "
        "all but one.",
    ),
    Rule("TE-TREASURE-2", "Treasures on border spaces must be taken before others."),
    Rule("TE-TREASURE-3", "Without a trader in the kingdom, its treasures stay."),
    Rule(
        "TE-TREASURE-4",
        "Treasures are taken at the end of each action, after its conflicts and monument.",
        "ruling",
    ),
    Rule(
        "TE-TREASURE-5", "At the end, each treasure is one point in a colour of its owner's choice."
    ),
    Rule(
        "TE-CATASTROPHE-1",
        "One action puts one of your two catastrophes on an empty space, or on a tile, which "
        "leaves the game.",
    ),
    Rule("TE-CATASTROPHE-2", "A catastrophe may not go on a leader, a treasure or a monument."),
    Rule("TE-CATASTROPHE-3", "A catastrophe blocks its space for good, and can split a kingdom."),
    Rule("TE-CATASTROPHE-4", "A catastrophe may not go on another catastrophe.", "ruling"),
    Rule(
        "TE-SWAP-1",
        "One action discards up to six tiles from your hand, facedown, and draws as many.",
    ),
    Rule("TE-SWAP-2", "A swap discards at least one tile.", "ruling"),
    Rule(
        "TE-SWAP-3",
        "A swap of more tiles than the bag holds ends the game at once, with no monument points "
        "for that turn.",
        "ruling",
    ),
    Rule(
        "TE-END-1",
        "The game ends if, at the end of a turn, only one or two treasures are on the board.",
        waivable=False,
    ),
    Rule(
        "TE-END-2",
        "The game ends when a player has to draw a tile and the bag is empty.",
        waivable=False,
    ),
    Rule(
        "TE-END-3",
        "The last turn's monument points count, and there is no final round.",
        "published",
    ),
    Rule(
        "TE-END-4",
        "A player's score is their weakest colour, with treasures added, and the highest score "
        "wins.",
    ),
    Rule(
        "TE-END-5",
        "Tied players compare their next weakest colours in turn, and share the victory if all "
        "four are equal.",
    ),
    Rule(
        "TE-END-6",
        "Each treasure goes to its owner's weakest colour, which is never worse than another "
        "choice.",
        "ruling",
    ),
    Rule(
        "TE-END-7",
        "Lower places are ordered like the first, and equal players share a place.",
        "ruling",
    ),
    Rule("TE-END-8", "The advanced board also ends at two treasures.", "ruling"),
)
