"""Positions that start in mid-game, and lines played on them."""

from textwrap import dedent

import msgspec
from msgspec.structs import replace

from campaign_ledger.domain.contract import Setup
from campaign_ledger.domain.games.tigris.board import BIT, COLUMNS, SQUARE, mask
from campaign_ledger.domain.games.tigris.pieces import COLOUR_OF_LETTER, COLOURS
from campaign_ledger.domain.games.tigris.state import Board, Leader
from campaign_ledger.domain.notation.actions import Scope, parse_line
from campaign_ledger.domain.referee import referee_for
from campaign_ledger.domain.wording import notice, outcome_text
from tests.playing import CITED

NAMES = ("Ann", "Ben", "Cy", "Di")
REFEREE = referee_for("tigris")
FAR_TREASURES = ("O9", "F10", "K11")


def build_board(name, tiles, leaders, treasures, monuments, catastrophes=()):
    """`tiles` maps spaces to letters, and `leaders` lists (seat, colour, space)."""
    board = Board(
        name,
        dict.fromkeys(COLOURS, 0),
        linking=sum(SQUARE[at] for at in monuments.values()),
        treasures=mask(treasures),
        catastrophes=mask(catastrophes),
        monuments=monuments,
    )
    for at, letter in tiles.items():
        board = board.with_tile(COLOUR_OF_LETTER[letter], at)
    for leader in leaders:
        board = board.with_leader(Leader(*leader))
    return board


def position(
    diagram,
    *,
    players=2,
    board="standard",
    options=(),
    monuments=None,
    far_treasures=FAR_TREASURES,
    dynasties=(),
    **game,
):
    """A position with Ann to act, drawn as a part of the board under its column letters.

    `r b g k` are tiles, `r*` a temple with a treasure, `#` a monument's tile, `X` a catastrophe,
    and `Ak` is Ann's king. The rest of the board is bare, but for three far temples whose
    treasures keep the game from ending. `dynasties` and other keys replace parts of the state.
    """
    columns, *rows = (line.split() for line in diagram.strip().splitlines())
    cells = {
        f"{column}{row[0]}": cell
        for row in rows
        for column, cell in zip(columns, row[1:], strict=True)
    }
    cells |= dict.fromkeys(far_treasures, "r*")
    drawn = build_board(
        board,
        {at: cell[0] for at, cell in cells.items() if cell[0] in "rbgk"},
        [
            ("ABCD".index(cell[0]), COLOUR_OF_LETTER[cell[1]], at)
            for at, cell in cells.items()
            if cell[0] in "ABCD"
        ],
        [at for at, cell in cells.items() if cell.endswith("*")],
        monuments or {},
        [at for at, cell in cells.items() if cell == "X"],
    )
    assert all(BIT[at] & drawn.facedown for at, cell in cells.items() if cell[0] == "#")
    assert all(BIT[at] & drawn.layout.river for at, cell in cells.items() if cell == "~")
    table = REFEREE.start(Setup(players, options, {"board": board}))
    seated = list(table.game.dynasties)
    for seat, fields in enumerate(dynasties):
        seated[seat] = replace(seated[seat], **fields)
    state = replace(table.game, board=drawn, dynasties=tuple(seated), **game)
    return Position(replace(table, game=state))


class Position:
    """`said`, `broken` and `messages` tell of the lines that led here from the position before."""

    def __init__(self, table, outcomes=(), findings=()):
        self.table = table
        self.names = NAMES[: table.seats]
        self.state = REFEREE.describe(table, self.names)
        self.outcomes = list(outcomes)
        self.said = [outcome_text(outcome, self.names) for outcome in outcomes]
        self.findings = list(findings)
        self.broken = [finding.rule for finding in findings if not finding.waived]
        self.messages = [notice(finding, REFEREE, self.names).message for finding in findings]
        CITED.update(rule for o in outcomes for rule in (o.rule, *o.also))
        CITED.update(finding.rule for finding in findings)

    def attempt(self, lines):
        table, outcomes, findings = self.table, [], []
        scope = Scope(Setup(table.seats), self.names, REFEREE)
        for line in dedent(lines).strip().splitlines():
            verdict = REFEREE.decide(table, parse_line(line, scope)[0])
            findings += verdict.findings
            if verdict.table is None:
                break
            stored = REFEREE.decode_outcomes(msgspec.json.encode(verdict.outcomes))
            table = REFEREE.decode_table(msgspec.json.encode(REFEREE.evolve(table, stored)))
            assert table == verdict.table, "the stored outcomes alone must rebuild the state"
            outcomes += verdict.outcomes
        return Position(table, outcomes, findings)

    def play(self, lines):
        played = self.attempt(lines)
        assert not played.broken, played.messages
        return played

    def refusal(self, lines):
        """The rule that the lines break beyond any waiver."""
        finding = self.attempt(lines).findings[-1]
        assert not finding.waivable
        return finding.rule

    @property
    def awaited(self):
        return [f"{step['actor']} {step['verb']}" for step in self.state["awaiting"]]

    def choices(self, verb):
        (step,) = (step for step in REFEREE.awaiting(self.table) if step.verb == verb)
        return [
            {name: list(values) for name, values in choice.items()}
            for choice in REFEREE.choices(self.table, step)
        ]

    def spaces(self, verb, colour=None):
        wanted = [c for c in self.choices(verb) if colour is None or colour in c["colour"]]
        return {at for choice in wanted for at in choice["at"]}

    def at(self, *spaces):
        """The grid's letters on these spaces."""
        return "".join(self.state["grid"][int(s[1:]) - 1][COLUMNS.index(s[0])] for s in spaces)

    def player(self, name):
        return self.state["players"][name]

    def leaders(self, name):
        return self.player(name)["leaders"]

    def points(self, name):
        return {kind: points for kind, points in self.player(name)["points"].items() if points}
