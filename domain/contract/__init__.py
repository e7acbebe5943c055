"""What a ruleset declares and implements. A game imports this package and nothing else."""

from campaign_ledger.domain.contract.judge import Judge
from campaign_ledger.domain.contract.kinds import (
    Day,
    Integer,
    Kind,
    Newcomer,
    Number,
    Player,
    Text,
    Word,
)
from campaign_ledger.domain.contract.outcomes import Outcome
from campaign_ledger.domain.contract.results import Fact, Mode, Placing, Play
from campaign_ledger.domain.contract.rules import Basis, Finding, Option, Rule, rulebook
from campaign_ledger.domain.contract.ruleset import Ruleset
from campaign_ledger.domain.contract.setup import Cast, Setting, Setup, SetupRefused
from campaign_ledger.domain.contract.speech import (
    capitalised,
    count,
    everyone,
    listing,
    ordinal,
    spoken,
    who,
)
from campaign_ledger.domain.contract.text import BadValue, fold, quote, split_list, suggest
from campaign_ledger.domain.contract.verbs import Action, Actor, Awaited, Choice, Param, Verb

__all__ = [
    "Action",
    "Actor",
    "Awaited",
    "BadValue",
    "Basis",
    "Cast",
    "Choice",
    "Day",
    "Fact",
    "Finding",
    "Integer",
    "Judge",
    "Kind",
    "Mode",
    "Newcomer",
    "Number",
    "Option",
    "Outcome",
    "Param",
    "Placing",
    "Play",
    "Player",
    "Rule",
    "Ruleset",
    "Setting",
    "Setup",
    "SetupRefused",
    "Text",
    "Verb",
    "Word",
    "capitalised",
    "count",
    "everyone",
    "fold",
    "listing",
    "ordinal",
    "quote",
    "rulebook",
    "split_list",
    "spoken",
    "suggest",
    "who",
]
