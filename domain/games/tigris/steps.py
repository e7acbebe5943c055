"""Who may do what now, and where."""

from campaign_ledger.domain.contract import Action, Awaited, Choice
from campaign_ledger.domain.games.tigris import (
    catastrophes,
    hands,
    leaders,
    monuments,
    tiles,
    treasures,
)
from campaign_ledger.domain.games.tigris.board import spaces
from campaign_ledger.domain.games.tigris.pieces import COLOUR_OF_LETTER, COLOURS, UNKNOWN, in_order
from campaign_ledger.domain.games.tigris.state import Game


def _step(seat: int, verb: str, **neutral: object) -> Awaited:
    return Awaited(seat, verb, assume=Action(seat, verb, neutral))


def awaiting(game: Game) -> list[Awaited]:
    seat = game.active
    if game.winners is not None:
        return []
    if game.conflict:
        return [_step(game.conflict.next_to_commit, "commit", count=0)]
    if game.marker:
        return [_step(seat, "war", colour=game.wars[0])]
    if game.squares:
        return [_step(seat, "monument", monument="none")]
    if game.claim:
        return [_step(game.claim.seat, "treasure", at=game.claim.spaces[0])]
    dynasty = game.dynasties[seat]
    possible = {
        "leader": True,
        "withdraw": any(leader.seat == seat for leader in game.board.leaders),
        "tile": dynasty.hand,
        "catastrophe": dynasty.catastrophes,
        "swap": dynasty.hand,
    }
    steps = [Awaited(seat, verb) for verb in possible if possible[verb]]
    steps.append(_step(seat, "pass"))
    if game.overlooked:
        late = (s for s in game.clockwise() if treasures.owed(game.board, s) & game.overlooked)
        steps += [Awaited(owner, "treasure", side=True) for owner in late]
    return steps


def choices(game: Game, seat: int, verb: str) -> list[Choice]:
    board = game.board
    match verb:
        case "leader":
            return _by_colour({c: leaders.legal_spaces(board, seat, c) for c in COLOURS})
        case "tile":
            held = [colour for colour in COLOURS if hands.most_held(game, seat, colour)]
            return _by_colour({colour: tiles.legal_spaces(board, colour) for colour in held})
        case "withdraw":
            return [{"colour": [colour for colour in COLOURS if board.leader(seat, colour)]}]
        case "catastrophe":
            return [{"at": spaces(catastrophes.legal_spaces(board))}]
        case "swap":
            hand = game.dynasties[seat].hand
            if not hand.strip(UNKNOWN):
                return [{"tiles": [number]} for number in range(1, len(hand) + 1)]
            known = in_order(hand.replace(UNKNOWN, ""))
            return [{"tiles": [COLOUR_OF_LETTER[letter] for letter in known]}]
        case "commit" if game.conflict:
            return [{"count": list(range(hands.most_held(game, seat, game.conflict.weapon) + 1))}]
        case "war":
            return [{"colour": game.wars}]
        case "monument" if game.squares:
            left = monuments.unbuilt(board, board.colour_at(game.squares[0]))
            return [{"monument": left, "at": game.squares}, {"monument": ["none"]}]
        case "treasure":
            late = treasures.owed(board, seat) & game.overlooked
            return [{"at": game.claim.spaces if game.claim else spaces(late)}]
    return []


def _by_colour(areas: dict[str, int]) -> list[Choice]:
    """No choices at all would mean that anything goes, so an empty one says that nothing does."""
    found: list[Choice] = [
        {"colour": [colour], "at": spaces(area)} for colour, area in areas.items() if area
    ]
    return found or [{"colour": [], "at": []}]
