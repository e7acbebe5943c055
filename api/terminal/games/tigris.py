"""A Tigris & Euphrates board in the terminal. The letters say everything that the colours do."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from campaign_ledger.domain.contract import count
from campaign_ledger.domain.games.tigris import describing, scoring
from campaign_ledger.domain.games.tigris.board import BIT, COLUMNS, ROWS, SQUARE
from campaign_ledger.domain.games.tigris.conflicts import in_words
from campaign_ledger.domain.games.tigris.outcomes.conflicts import wars_in_words
from campaign_ledger.domain.games.tigris.pieces import COLOURS, LETTER, MONUMENTS
from campaign_ledger.domain.games.tigris.state import Game

_PAINT = {"red": "red3", "blue": "blue3", "green": "dark_green", "black": "grey19"}
_LAND, _RIVER = "on wheat1", "on light_sky_blue1"
_KEY = (
    "r temple  b farm  g market  k settlement  ~ river  X catastrophe\n"
    "R priest  B farmer  G trader  K king, each with its player's number\n"
    "* treasure  ! unification marker  #r#b monument, with its colours"
)


def _piece(game: Game, at: str) -> tuple[str, str]:
    board, space = game.board, BIT[at]
    ground = _RIVER if space & board.layout.river else _LAND
    for leader in board.leaders_in(space):
        style = f"bold {_PAINT[leader.colour]} on bright_white"
        return f"{LETTER[leader.colour].upper()}{leader.seat + 1}", style
    if colour := board.colour_at(at):
        return LETTER[colour], f"bright_white on {_PAINT[colour]}"
    for name, corner in board.monuments.items():
        if space & SQUARE[corner]:
            shown = MONUMENTS[name][at[0] != corner[0]]
            return f"#{LETTER[shown]}", f"bold {_PAINT[shown]} on grey70"
    if space & board.catastrophes:
        return "X", "bold black on dark_orange"
    return "~" if ground == _RIVER else ".", f"grey50 {ground}"


def _map(game: Game) -> Text:
    picture = Text("   " + "".join(f" {column}  " for column in COLUMNS).rstrip(), no_wrap=True)
    for row in range(1, ROWS + 1):
        picture.append(f"\n{row:>2} ")
        for at in (f"{column}{row}" for column in COLUMNS):
            letters, style = _piece(game, at)
            letters += "*" * bool(BIT[at] & game.board.treasures) + "!" * (at == game.marker)
            picture.append(f" {letters:<3}", style)
    return picture


def _dynasties(game: Game, names: Sequence[str]) -> Table:
    table = Table("Player", box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    for heading in (*map(str.title, COLOURS), "Treasures", "Score", "Catastrophes", "Hand"):
        table.add_column(heading, justify="right", no_wrap=True)
    for seat, dynasty in enumerate(game.dynasties):
        hand = describing.visible_hand(game, seat) or count(len(dynasty.hand), "tile")
        figures = (*dynasty.points, dynasty.treasures, scoring.score(dynasty), dynasty.catastrophes)
        table.add_row(Text(f"{seat + 1} {names[seat]}"), *map(str, figures), hand)
    return table


def _under_way(game: Game, names: Sequence[str]) -> Iterator[str]:
    yield f"The bag holds {count(game.bag, 'tile')}."
    if game.winners is None:
        yield f"It is {names[game.active]}'s turn, with {count(game.actions_left, 'action')} left."
    if conflict := game.conflict:
        attacker, defender = conflict.attacker, conflict.defender
        yield (
            f"In {in_words(conflict)}, {names[attacker.seat]} attacks with {attacker.strength} "
            f"and {names[defender.seat]} defends with {defender.strength}."
        )
    if game.wars:
        yield f"Still to fight: the {wars_in_words(game.wars)}."


def board(state: Game, names: Sequence[str]) -> RenderableType:
    under_way = Text(" ".join(_under_way(state, names)))
    return Group(_map(state), Text(_KEY, "dim"), _dynasties(state, names), under_way)
