"""The Moonsaga campaign board in the terminal."""

from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from campaign_ledger.domain.games.moonsaga.opening import abilities
from campaign_ledger.domain.games.moonsaga.reports import upcoming_silver
from campaign_ledger.domain.games.moonsaga.state import Game, Print, Saga, held_by

_PLACES = ("1st", "2nd", "3rd", "4th")


def board(state: Saga, names: Sequence[str]) -> RenderableType:
    if state.solo:
        return _diary(state)
    return Group(_holdings(state, names), *_games(state, names), *_notes(state, names))


def _table(headings: Sequence[str], rows: Sequence[Sequence[object]]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for heading in headings:
        table.add_column(Text(heading), overflow="fold")
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    return table


def _card(face: Print) -> str:
    return f"{face.label} ({', '.join(face.trinkets)})" if face.trinkets else face.label


def _holdings(saga: Saga, names: Sequence[str]) -> Table:
    rows = [
        (
            names[seat],
            saga.card_count(seat),
            "\n".join(map(_card, saga.faceup(seat))),
            len(saga.facedown(seat)),
            ", ".join(held_by(saga.bonuses, seat)),
            ", ".join(held_by(saga.tokens, seat)),
            "  ".join(f"{name} {saga.trinket_count(seat, name)}" for name in saga.trinkets),
        )
        for seat in [line.seat for line in saga.ranking] or saga.seating
    ]
    return _table(("Player", "Cards", "Faceup", "Facedown", "Bonus", "Tokens", "Trinkets"), rows)


def _result(game: Game, seat: int) -> str:
    lines = []
    if seat in game.scores:
        place = f"{_PLACES[game.places.index(seat)]} " if game.places else ""
        lines.append(f"{place}{game.scores[seat]} VP")
    due = game.silver.get(seat, 0)
    if (paid := game.paid.get(seat, due)) != due:
        lines.append(f"{paid} Silver ({due} due)")
    elif due:
        lines.append(f"{due} Silver")
    return "\n".join(lines)


def _games(saga: Saga, names: Sequence[str]) -> Iterator[Table]:
    seats = sorted({seat for game in saga.games for seat in game.order})
    rows = [
        (
            game.name.title(),
            names[game.order[0]],
            *(_result(game, seat) for seat in seats),
            f"{game.victory} by {game.margin}" if game.victory else "",
        )
        for game in saga.games
    ]
    if rows:
        yield _table(("Game", "Opener", *(names[seat] for seat in seats), "Victory"), rows)


def _notes(saga: Saga, names: Sequence[str]) -> Iterator[Text]:
    if saga.board:
        yield Text(f"On the board: {', '.join(map(_card, saga.board))}")
    if saga.upcoming and saga.opener is not None:
        silver = ", ".join(f"{names[seat]} {due}" for seat, due in upcoming_silver(saga).items())
        yield Text(f"Next: {names[saga.opener]} opens {saga.upcoming.title()}. Silver: {silver}")
    for seat in saga.seating:
        if faces := abilities(saga, seat):
            texts = (f"{f.label} ({f.ability})" if f.ability else f.label for f in faces)
            yield Text(f"{names[seat]}'s abilities: {', '.join(texts)}")


def _diary(saga: Saga) -> Table:
    rows = [
        (
            chapter.number,
            chapter.game.title() + (" + expansion" if chapter.expansion else ""),
            f"{'won' if chapter.won else 'lost'} {chapter.score} to {chapter.opponent}",
            chapter.branch or "",
        )
        for chapter in saga.chapters
    ]
    return _table(("Chapter", "Game", "Result", "Choice"), rows)
