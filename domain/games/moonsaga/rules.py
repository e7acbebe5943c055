"""The campaign's rules, and the house rules that a table can switch on."""

from campaign_ledger.domain.contract import Option, Rule, rulebook

RULES = rulebook(
    Rule(
        "MS-CAMP-1",
        "Two to four players play Wayfarers, Scholars and Inventors, in that order.",
        waivable=False,
    ),
    Rule(
        "MS-CAMP-2",
        "There are 6 Goal Cards for each game, 3 Bonus Cards and 3 Trinket Tokens.",
        through="MS-SETUP-2",
    ),
    Rule("MS-CAMP-3", "Expansions and promos are agreed once, before game one.", checked=False),
    Rule("MS-CAMP-4", "The same people play all three games.", "ruling"),
    Rule("MS-SETUP-1", "The Bonus Cards and tokens start unowned and are never restocked."),
    Rule("MS-SETUP-2", "A game's 6 cards are split into 3 board cards and 3 hidden prize cards."),
    Rule("MS-SETUP-3", "A game is set up as usual, then Silver and the first player are settled."),
    Rule("MS-SETUP-4", "Chance picks who opens Wayfarers; then the last winner opens each game."),
    Rule("MS-SETUP-5", "Seats stay fixed, and turns go round from the first player.", "ruling"),
    Rule("MS-SILVER-1", "Nobody gets catch-up Silver for Wayfarers."),
    Rule(
        "MS-SILVER-2",
        "For Scholars, no Goal Cards give 3 Silver, one gives 2, two or three give 1, and more "
        "give none.",
    ),
    Rule(
        "MS-SILVER-3",
        "For Inventors, up to two Goal Cards give 3 Silver, three give 2, four give 1, and more "
        "give none.",
    ),
    Rule("MS-SILVER-4", "Every Goal Card held counts for Silver, facedown and Bonus Cards too."),
    Rule("MS-GOAL-1", "Whoever meets a board card's objective takes it at once, faceup."),
    Rule("MS-GOAL-2", "A card has one owner for good."),
    Rule("MS-GOAL-3", "Only the 3 board cards of the game in progress can be claimed."),
    Rule("MS-GOAL-4", "Board cards that are unclaimed when their game ends leave the campaign."),
    Rule("MS-GOAL-5", "A card shows 1 or 2 trinkets, and an Inventors card has no ability."),
    Rule(
        "MS-GOAL-6",
        "One Wayfarers card asks for two full sets of primary tags, shows two different trinkets, "
        "and lets its owner add 1 to white dice rolled in Scholars.",
        checked=False,
    ),
    Rule(
        "MS-GOAL-7",
        "If several players qualify at once, the card goes by turn order from the active player.",
        "ruling",
        checked=False,
    ),
    Rule("MS-GOAL-8", "Claims are accepted until the game's final scores are in.", "ruling"),
    Rule("MS-FACE-1", "A card keeps its side, but for the flip after a major victory."),
    Rule("MS-FACE-2", "Only a faceup card gives its trinkets and its ability."),
    Rule("MS-FACE-3", "Cards and tokens carry over from game to game."),
    Rule("MS-FACE-4", "An ability works only in the game straight after its card's.", "ruling"),
    Rule("MS-FACE-5", "A flipped prize card gives its trinkets and its ability.", "ruling"),
    Rule(
        "MS-BONUS-1",
        "The first player with three trinkets of a type, on faceup cards and tokens, takes its "
        "Bonus Card.",
    ),
    Rule("MS-BONUS-2", "Each Bonus Card is won once, at any time in the campaign."),
    Rule("MS-BONUS-3", "A Bonus Card has no ability, and counts as a Goal Card."),
    Rule(
        "MS-BONUS-4",
        "There are three trinket types, each with one Bonus Card and one token.",
        "ruling",
        through="MS-BONUS-1",
    ),
    Rule("MS-BONUS-5", "A Bonus Card neither uses up trinkets nor adds any.", "ruling"),
    Rule("MS-BONUS-6", "A Bonus Card is won even if nobody notices.", "ruling"),
    Rule("MS-BONUS-7", "A token picked after Inventors can still bring a Bonus Card.", "ruling"),
    Rule(
        "MS-SCORE-1",
        "A player's one Wayfarers score is the sum of tags, space and inspiration cards, caravan "
        "upgrades, guild majorities and any expansion's lines.",
        "published",
    ),
    Rule(
        "MS-SCORE-2",
        "A player's one Scholars score is the sum of dice, retired translators, guild majorities, "
        "caliph cards, research, scrolls and any expansion's lines.",
        "published",
    ),
    Rule(
        "MS-SCORE-3",
        "A player's one Inventors score is the sum of guild majorities, royalties, research, "
        "craftspeople, workshops, inventions, influence, devices and leftovers.",
        "published",
    ),
    Rule("MS-RANK-1", "Players are placed by VP, and a tie goes to the game's own tie-breaks."),
    Rule("MS-RANK-2", "Wayfarers ties go by black influence, then yellow, then blue.", "published"),
    Rule("MS-RANK-3", "Scholars ties go by employed translators, then workers left.", "published"),
    Rule("MS-RANK-4", "The table declares how the Inventors rulebook settles a tie.", "ruling"),
    Rule("MS-RANK-5", "Of players who are still level, the later in turn order places higher."),
    Rule("MS-VICTORY-1", "A lead of 15 VP or more is a major victory; any other is minor."),
    Rule(
        "MS-VICTORY-2",
        "After a major victory in Wayfarers or Scholars, first takes 2 prize cards and flips one "
        "at random, second takes 1, and third picks a token.",
    ),
    Rule(
        "MS-VICTORY-3",
        "After a major victory in Inventors, first takes all 3 prize cards facedown and second "
        "picks a token.",
    ),
    Rule(
        "MS-VICTORY-4",
        "After a minor victory, first takes 2 prize cards and second takes 1, all facedown, and "
        "third picks a token.",
    ),
    Rule("MS-VICTORY-5", "Fourth place gets nothing, and two players have no third-place token."),
    Rule("MS-VICTORY-6", "After a game the flip and its Bonus Card come first, then the token."),
    Rule("MS-VICTORY-7", "Any unowned token may be picked, even if its Bonus Card is gone."),
    Rule(
        "MS-VICTORY-8", "A token that is due must be picked, and a game gives only one.", "ruling"
    ),
    Rule("MS-VICTORY-9", "A prize card is identified only when it is flipped.", "ruling"),
    Rule("MS-END-1", "After the Inventors prizes, whoever has the most Goal Cards wins."),
    Rule("MS-END-2", "A tie for the campaign goes to the player with more faceup cards."),
    Rule("MS-END-3", "If still tied, the campaign goes to the player with more VP in Inventors."),
    Rule("MS-END-4", "Bonus Cards count as faceup in the final tie-break.", "ruling"),
    Rule("MS-END-5", "Players who are level after every tie-break share the win.", "ruling"),
    Rule("MS-SOLO-1", "One player plays 6 chapters in order, choosing a branch between them."),
    Rule("MS-SOLO-2", "Each game is played plain in one chapter, then with its expansion."),
    Rule(
        "MS-SOLO-3",
        "Chapters 1 and 2 are Wayfarers, 3 and 4 Scholars, 5 and 6 Inventors.",
        "ruling",
    ),
    Rule(
        "MS-SOLO-4",
        "A solo campaign is a diary with no cards, tokens or Silver; a chapter is played once.",
        "ruling",
    ),
)

OPTIONS = (
    Option("allow-substitutes", "MS-CAMP-4", "A newcomer may take over a seat with all it holds."),
    Option("reseat", "MS-SETUP-5", "The table may give a new seating for each game."),
    Option("flip-no-ability", "MS-FACE-5", "A flipped prize card gives only its trinkets."),
    Option("no-final-bonus", "MS-BONUS-7", "Bonus Cards close once Inventors is scored."),
    Option("seat-breaks-ties", "MS-RANK-4", "In all three games, turn order alone breaks ties."),
    Option("bonus-not-faceup", "MS-END-4", "Bonus Cards do not count in the faceup tie-break."),
    Option("final-tie-by-placing", "MS-END-5", "The better place in Inventors breaks a full tie."),
)
