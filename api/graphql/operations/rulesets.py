"""The games that the ledger knows, from their declarations."""

from enum import Enum
from typing import Any

import strawberry

from campaign_ledger.api.graphql.declare import about, operation
from campaign_ledger.domain import contract
from campaign_ledger.domain.access import Role
from campaign_ledger.domain.games import rulesets
from campaign_ledger.domain.referee import referee_for


@strawberry.enum(description="Where a rule comes from.")
class Basis(Enum):
    GIVEN = strawberry.enum_value("given", description="The rulebook.")
    PUBLISHED = strawberry.enum_value("published", description="Confirmed by an outside source.")
    RULING = strawberry.enum_value("ruling", description="Our reading, where the book is silent.")


@strawberry.type(description="A numbered rule.")
class Rule:
    id: str = about("Such as `MS-SILVER-2`.")
    text: str = about("The rule in one sentence.")
    basis: Basis = about("Where it comes from.")
    waivable: bool = about("Whether a breach can stand as played.")
    checked: bool = about("False where only the table can know.")


def rule_of(rule: contract.Rule) -> Rule:
    basis = Basis(rule.basis)
    return Rule(
        id=rule.id, text=rule.text, basis=basis, waivable=rule.waivable, checked=rule.checked
    )


@strawberry.type(description="One of a verb's parameters.")
class Parameter:
    name: str = about("Its name, which is also its key.")
    help: str = about("What to give.")
    form: str = about("The kind of value: `word`, `integer`, `number`, `text`, `date`, `player`…")
    keyed: bool = about("Written as `name=value`, after the positional arguments.")
    optional: bool = about("Whether it may be left out.")
    many: bool = about("Whether it takes several values.")
    words: list[str] = about("Fixed words that it takes, in any record.")
    least: int | None = about("The smallest whole number that can be written.")
    most: int | None = about("The largest whole number that can be written.")


def _parameter(param: contract.Param) -> Parameter:
    kind = param.kind
    words = kind.values(contract.Cast(contract.Setup(0), ()))
    bounds = (kind.least, kind.most) if isinstance(kind, contract.Integer) else (None, None)
    return Parameter(
        name=param.name,
        help=param.help,
        form=kind.form,
        keyed=param.keyed,
        optional=param.optional,
        many=param.many,
        words=[word for word in words if isinstance(word, str)],
        least=bounds[0],
        most=bounds[1],
    )


@strawberry.type(description="A kind of action.")
class Verb:
    name: str = about("The word after the actor.")
    help: str = about("What it says.")
    actor: str = about("Who does it: `player`, `table` or `anyone`.")
    usage: str = about("The shape of the line.")
    example: str = about("A whole line.")
    parameters: list[Parameter] = about("The positional ones in their order, and the keyed ones.")
    other_keys: Parameter | None = about("What any further `key=value` means, if it takes them.")


def _verb(verb: contract.Verb) -> Verb:
    return Verb(
        name=verb.name,
        help=verb.help,
        actor=verb.actor,
        usage=verb.usage,
        example=verb.example,
        parameters=[_parameter(param) for param in verb.params],
        other_keys=_parameter(verb.other_keys) if verb.other_keys else None,
    )


@strawberry.type(description="A house rule or variant for the `options` header.")
class Option:
    name: str = about("The word to list.")
    rule: str = about("The rule that it changes.")
    text: str = about("What it does.")


@strawberry.type(description="A header that only this ruleset has.")
class Setting:
    name: str = about("Its key.")
    help: str = about("What to give.")
    example: str = about("A value.")
    choices: list[str] = about("All its values, where they are few.")
    required: bool = about("Whether a record must have it.")
    secret: bool = about("Whether the service can deal it, and then hides it until the end.")


@strawberry.type(description="The rules of one game.")
class Ruleset:
    name: str = about("The word in the `game` header.")
    title: str = about("The game's name.")
    version: int = about("Raised whenever some action would be judged differently.")
    min_players: int = about("The fewest players.")
    max_players: int = about("The most players.")
    campaign: bool = about("Whether a record spans several games.")
    cooperative: bool = about("Whether all win or lose together.")
    score_label: str = about("What a replay's `scores` count.")
    verbs: list[Verb] = about("Its own verbs, then those that all games have.")
    rules: list[Rule] = about("Its own rules, then those that all games have.")
    options: list[Option] = about("Its house rules and variants.")
    settings: list[Setting] = about("Its own headers.")


def _ruleset(ruleset: contract.Ruleset[Any]) -> Ruleset:
    referee = referee_for(ruleset.name)
    return Ruleset(
        name=ruleset.name,
        title=ruleset.title,
        version=ruleset.version,
        min_players=ruleset.players[0],
        max_players=ruleset.players[1],
        campaign=ruleset.is_campaign,
        cooperative=ruleset.cooperative,
        score_label=ruleset.score_label,
        verbs=[_verb(verb) for verb in referee.verbs().values()],
        rules=[rule_of(rule) for rule in referee.rules.values()],
        options=[Option(name=o.name, rule=o.rule, text=o.text) for o in ruleset.options],
        settings=[
            Setting(
                name=setting.name,
                help=setting.help,
                example=setting.example,
                choices=list(setting.choices),
                required=setting.required,
                secret=setting.secret,
            )
            for setting in ruleset.settings
        ],
    )


@strawberry.type
class Query:
    @operation(Role.VIEWER, shared=True)
    def rulesets(self) -> list[Ruleset]:
        """Every game that the ledger knows, with its verbs, rules and options."""
        return [_ruleset(ruleset) for ruleset in rulesets().values()]
