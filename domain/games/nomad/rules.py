"""The rules of Moonrakers and Nomad, in our own words."""

from campaign_ledger.domain.contract import Rule, rulebook

RULES = rulebook(
    Rule(
        "MN-BASE-1",
        "Each player starts with 0 Prestige, 2 Credits and 2 Objectives.",
        "published",
        through="MN-BASE-2",
    ),
    Rule(
        "MN-BASE-2",
        "The lead passes round the table, and each turn has planning, execution and buying.",
        "published",
    ),
    Rule(
        "MN-BASE-3",
        "Before an attempt, the participants agree who takes which rewards and rolls which dice.",
        "published",
    ),
    Rule(
        "MN-BASE-4",
        "A contract succeeds if the cards played meet every requirement; a Shield cancels 1 "
        "hazard.",
        "published",
    ),
    Rule(
        "MN-BASE-5",
        "Rewards are paid only on success. A die shows 0 to 2 hazards, and each uncancelled one "
        "costs its roller 1 Prestige, down to 0.",
        "published",
    ),
    Rule(
        "MN-BASE-6",
        "A fulfilled Objective is worth 1 Prestige, and a bonus card is a free Crew card or Ship "
        "Part.",
        "published",
    ),
    Rule("MN-BASE-7", "The first to reach 10 Prestige wins.", "published", waivable=False),
    Rule(
        "MN-BASE-8",
        "With 1 or 2 players the Mercenaries can be hired as an ally, for a share that goes to no "
        "player.",
        "published",
    ),
    Rule(
        "MN-BASE-9",
        "Shares add up to the contract's rewards and dice, go only to participants, and are "
        "binding.",
        "ruling",
    ),
    Rule(
        "MN-BASE-10",
        "A contract's Prestige and hazards are settled in one step, and then the win is tested.",
        "ruling",
    ),
    Rule(
        "MN-BASE-11",
        "If several reach the goal in one step, the highest Prestige wins and equals share the "
        "win.",
        "ruling",
    ),
    Rule(
        "MN-BASE-12",
        "Card text beats the rules, and is declared with the card's name. A cost that cannot be "
        "paid is illegal.",
        "ruling",
    ),
    Rule(
        "MN-SETUP-1",
        "Every ship starts at the base, and no contracts lie open.",
        through="MN-TRAVEL-1",
    ),
    Rule(
        "MN-SETUP-2",
        "The contracts are sorted into one shuffled deck for each sector.",
        checked=False,
    ),
    Rule(
        "MN-SETUP-3",
        "The 35 events and policies form one deck, and the 10 prototypes another, apart from the "
        "Ship Parts.",
    ),
    Rule(
        "MN-SETUP-4",
        "Sorelia starts locked, no policy is active, and the goal is 10 Prestige.",
        through="MN-SORELIA-1",
    ),
    Rule(
        "MN-SETUP-5",
        "Nomad with Overload takes 1 to 5 players, or 3 to 5 with Binding Ties as well.",
        waivable=False,
    ),
    Rule(
        "MN-SETUP-6",
        "Nomad alone takes 1 to 5 players, and any mix with Binding Ties at least 3.",
        "ruling",
        waivable=False,
    ),
    Rule("MN-TURN-1", "A turn runs: event, travel, bargaining, one attempt or the base, buying."),
    Rule("MN-EVENT-1", "Every turn opens with the leader revealing one event or policy."),
    Rule(
        "MN-EVENT-2",
        "In a hazard event each player may roll one die, or more if the card allows, and must "
        "accept the outcome.",
    ),
    Rule(
        "MN-EVENT-3",
        "Touring Merchant is a hazard event: 0 hazards give 2 Credits, 1 gives nothing, and 2 "
        "cost 1 Credit.",
    ),
    Rule(
        "MN-EVENT-4",
        "In a draft event everyone takes a card, from lowest Prestige to highest, and may throw "
        "it away.",
    ),
    Rule("MN-EVENT-5", "Prison Break is a draft event with one Crew card for each player."),
    Rule(
        "MN-EVENT-6",
        "In a travel event ships go to a named sector, by force or by choice as the card says.",
    ),
    Rule(
        "MN-EVENT-7",
        "Ritual Lavation sends every ship to Magnomi, and each player may trash one card.",
    ),
    Rule(
        "MN-EVENT-8", "Ties in a draft go by turn order, counted from the current leader.", "ruling"
    ),
    Rule(
        "MN-EVENT-9",
        "Event travel ignores borders, reveals no contracts, pays no reward and never unlocks "
        "Sorelia.",
        "ruling",
    ),
    Rule(
        "MN-EVENT-10",
        "An empty event deck is rebuilt from its discards, without the active policy.",
        "ruling",
    ),
    Rule("MN-POLICY-1", "Everyone votes yes or no on a revealed policy, the leader too."),
    Rule(
        "MN-POLICY-2",
        "The majority passes or discards a policy, and the leader decides a level vote.",
    ),
    Rule(
        "MN-POLICY-3",
        "A passed policy replaces the active one, and lasts until it is replaced in turn.",
    ),
    Rule("MN-POLICY-4", "A rejected policy leaves the active one in place.", "ruling"),
    Rule("MN-POLICY-5", "The leader may decide a level vote against their own vote.", "ruling"),
    Rule("MN-POLICY-6", "A policy applies from the moment it passes.", "ruling"),
    Rule("MN-POLICY-7", "Head-to-head contracts are exempt from policies."),
    Rule("MN-POLICY-8", "Under Defense Force, staying at base gives 2 Objectives and no Credit."),
    Rule(
        "MN-POLICY-9",
        "Under Bravado Mandate, every contract has 1 more Prestige and 1 more hazard die.",
    ),
    Rule(
        "MN-POLICY-10", "Under Special Training, a Ship Part costs 1 more and a Crew card 1 less."
    ),
    Rule(
        "MN-MAP-1",
        "The places are the base and five sectors: Henko, Komek, Magnomi, Ventus and Sorelia.",
        through="MN-MAP-2",
    ),
    Rule(
        "MN-MAP-2",
        "The base and Sorelia border every other place; an outer sector does not border the one "
        "across.",
    ),
    Rule(
        "MN-MAP-3",
        "The outer ring runs Komek, Henko, Ventus, Magnomi, and no place borders itself.",
        "ruling",
    ),
    Rule(
        "MN-MAP-4",
        "Komek is blue (Explore), Ventus yellow (Delivery), Magnomi orange (Kill), Henko green "
        "(Rescue) and Sorelia purple.",
        "published",
        through="MN-CONTRACT-1",
    ),
    Rule(
        "MN-TRAVEL-1",
        "After the event the leader must leave their sector, for a bordering one or for the base.",
    ),
    Rule(
        "MN-TRAVEL-2",
        "The leader moves once a turn, apart from falling back to the base in place of an attempt.",
    ),
    Rule(
        "MN-TRAVEL-3", "A leader at the base may stay there again, and is rewarded again.", "ruling"
    ),
    Rule(
        "MN-STAY-1", "The leader may choose the base at once, or after seeing a sector's contracts."
    ),
    Rule("MN-STAY-2", "Staying at base gives 1 Credit and 1 Objective."),
    Rule(
        "MN-STAY-3", "A leader who stays at base draws a new hand and goes on to buy.", "published"
    ),
    Rule(
        "MN-CONTRACT-1",
        "On reaching an open sector the leader reveals 3 contracts, and only these can be "
        "attempted.",
    ),
    Rule("MN-CONTRACT-2", "The leader may pay 1 Credit to swap a revealed contract for a new one."),
    Rule("MN-CONTRACT-3", "There is one swap a turn.", "ruling"),
    Rule(
        "MN-CONTRACT-4",
        "The leader bargains over two contracts at most, and then goes alone or to the base.",
    ),
    Rule("MN-CONTRACT-5", "That lone attempt may be on any revealed contract.", "ruling"),
    Rule(
        "MN-CONTRACT-6",
        "Revealed contracts that were not picked go under their deck.",
        checked=False,
    ),
    Rule(
        "MN-CONTRACT-7",
        "Swapped and failed contracts go under their deck, and completed ones leave the game.",
        "ruling",
        checked=False,
    ),
    Rule("MN-ALLY-1", "An ally's ship must border the sector that the leader has moved to."),
    Rule(
        "MN-ALLY-2",
        "Every ally's ship moves to the contract's sector, and stays there whatever the result.",
    ),
    Rule("MN-ALLY-3", "A ship that is already in the sector cannot ally.", "ruling"),
    Rule(
        "MN-ALLY-4",
        "Mercenaries have no ship and no vote, work in any sector, and ignore the endgame ban.",
        "ruling",
    ),
    Rule("MN-SORELIA-1", "Locked Sorelia offers only its unlock contract."),
    Rule(
        "MN-SORELIA-2",
        "The unlock contract may be talked over before the leader commits to the move.",
        checked=False,
    ),
    Rule("MN-SORELIA-3", "Completing the unlock contract opens Sorelia to everyone for good."),
    Rule(
        "MN-SORELIA-4",
        "After a failed unlock the ships stay on Sorelia, which stays locked.",
        "ruling",
    ),
    Rule(
        "MN-SORELIA-5",
        "The unlock is the turn's one attempt. Policies apply, it cannot be swapped, and the "
        "leader may still fall back.",
        "ruling",
    ),
    Rule("MN-PROTO-1", "Whoever wins a prototype draws the top one, and installs or discards it."),
    Rule("MN-PROTO-2", "Installing a prototype gives one Action card of the player's choice."),
    Rule(
        "MN-PROTO-3",
        "Prototypes fill ordinary part slots. Each is drawn once, and after 10 draws the reward "
        "is void.",
        "ruling",
    ),
    Rule(
        "MN-BUY-1", "Before any purchase, the leader may remove one card from the Armory for free."
    ),
    Rule(
        "MN-BUY-2",
        "Having done so, the leader may remove one more for 1 Credit, but never a third.",
    ),
    Rule("MN-BUY-3", "A leader who skips the free removal also loses the paid one.", "ruling"),
    Rule("MN-BUY-4", "Only the leader buys, as many cards as they can afford.", "published"),
    Rule(
        "MN-BUY-5", "A ship holds 4 parts, so installing a fifth means giving one up.", "published"
    ),
    Rule(
        "MN-BUY-6",
        "The buy phase also follows a failed contract, and a changed price is never below 0.",
        "ruling",
    ),
    Rule(
        "MN-CARD-1",
        "Of the ten prototypes, The Decoder reveals 5 contracts, The Intrepid picks from 3 "
        "events, The Spectre reaches any sector, The Icarus adds a hazard die, and The Resolute "
        "lowers a requirement when alone in a sector.",
        "published",
    ),
    Rule(
        "MN-CARD-2",
        "Advantageous needs a card trashed in an event, Clandestine a Sorelia contract completed "
        "alone, Harmony a unanimous vote, and Opulence 2 installed prototypes.",
        "published",
    ),
    Rule(
        "MN-CARD-3",
        "Known contracts print 0 to 5 Prestige, 2 to 12 Credits and up to 4 dice; other values "
        "draw a warning.",
        "published",
    ),
    Rule("MN-VARIANT-1", "With `goal-15`, the game goes to 15 Prestige."),
    Rule("MN-VARIANT-2", "With `fixed-hazards`, hazard dice are not rolled and each counts as 1."),
    Rule(
        "MN-VARIANT-3",
        "With `no-endgame-allies`, nobody may bargain with a player who has 8 Prestige or more.",
    ),
    Rule("MN-VARIANT-4", "`fixed-hazards` covers the dice of events too.", "ruling"),
    Rule(
        "MN-VARIANT-5",
        "The endgame ban covers both leading and joining, and goes by current Prestige.",
        "ruling",
    ),
    Rule(
        "MN-VARIANT-6",
        "The endgame ban starts at 8 Prestige under `goal-15` too.",
        "ruling",
        through="MN-VARIANT-3",
    ),
    Rule(
        "MN-SOLO-1", "A solo game lasts 10 or 15 rounds, with the Mercenary deck.", waivable=False
    ),
    Rule("MN-SOLO-2", "Cards that involve other players are not used in a solo game."),
    Rule(
        "MN-SOLO-3",
        "The solo score is 10 for each Prestige, plus Credits, plus the printed cost of installed "
        "parts and owned Crew.",
        "published",
        waivable=False,
    ),
    Rule("MN-SOLO-4", "Advanced Action cards score nothing.", through="MN-SOLO-3"),
    Rule(
        "MN-SOLO-5",
        "Over 10 rounds: Beginner under 150, Novice to 200, Advanced to 250, Mastery to 300, then "
        "Chosen one.",
    ),
    Rule(
        "MN-SOLO-6",
        "Over 15 rounds: Beginner under 150, Novice to 250, Advanced to 350, Mastery to 450, then "
        "Chosen one.",
    ),
    Rule("MN-SOLO-7", "A score in two bands takes the higher rank.", "ruling"),
    Rule(
        "MN-SOLO-8",
        "A round is one turn, and all are played whatever the Prestige. One vote settles a "
        "policy, and an unusable event is replaced.",
        "ruling",
    ),
    Rule("MN-SOLO-9", "Prototypes have no printed cost, and score 0.", "ruling"),
)
