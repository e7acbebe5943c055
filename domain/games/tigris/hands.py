"""Hands and the bag: what a player can hold, drawing and swapping."""

from collections.abc import Sequence

from campaign_ledger.domain.contract import Judge, count, who
from campaign_ledger.domain.games.tigris.outcomes import TilesDrawn, TilesSwapped
from campaign_ledger.domain.games.tigris.pieces import (
    COLOURS,
    HAND_SIZE,
    LETTER,
    TILE,
    TILES_IN_GAME,
    UNKNOWN,
    tiles_in_words,
)
from campaign_ledger.domain.games.tigris.state import Game


def _unseen(game: Game, colour: str) -> int:
    return max(TILES_IN_GAME[colour] - game.shown[COLOURS.index(colour)], 0)


def most_held(game: Game, seat: int, colour: str) -> int:
    """How many tiles of the colour the player holds, or could hold for all that is known."""
    hand = game.dynasties[seat].hand
    return hand.count(LETTER[colour]) + min(hand.count(UNKNOWN), _unseen(game, colour))


def check_held(judge: Judge[Game], seat: int, letters: str, rule: str) -> None:
    """A waived finding is public, so none of these says what a hand holds instead."""
    game = judge.state
    hand = game.dynasties[seat].hand
    if len(letters) > len(hand):
        judge.breach(rule, f"{who(seat)} holds {count(len(hand), 'tile')}, not {len(letters)}")
        return
    unknown = hand.count(UNKNOWN)
    for colour, letter in LETTER.items():
        if letter not in letters or (needed := letters.count(letter) - hand.count(letter)) <= 0:
            continue
        unknown -= needed
        if unknown < 0:
            wanted = f"a {TILE[colour]}" if len(letters) == 1 else tiles_in_words(letters)
            facedown = rule == "TE-SWAP-1"
            judge.breach(
                rule, f"{who(seat)} does not hold {'all of those' if facedown else wanted}"
            )
            return
        if not game.hands_known and needed > _unseen(game, colour):
            total = game.shown[COLOURS.index(colour)] + needed
            judge.breach(
                "TE-SETUP-1",
                f"That makes {total} {TILE[colour]}s, and the game has {TILES_IN_GAME[colour]}",
            )


def draw(judge: Judge[Game], seat: int, wanted: int, rule: str) -> bool:
    """Draw as many as the bag can give, and say whether that was enough."""
    game = judge.state
    if drawn := min(wanted, game.bag):
        judge.emit(TilesDrawn(seat, drawn, game.bag_order[:drawn], rule=rule))
    return drawn == wanted


def refill(judge: Judge[Game]) -> int | None:
    """Bring every hand back to six. Returns who could not, if the bag ran out."""
    game = judge.state
    for seat in game.clockwise():
        wanted = HAND_SIZE - len(game.dynasties[seat].hand)
        rule = "TE-TURN-5" if seat == game.active else "TE-TURN-6"
        if wanted > 0 and not draw(judge, seat, wanted, rule):
            return seat
    return None


def swap(judge: Judge[Game], seat: int, tiles: Sequence[int | str]) -> bool:
    """Swap tiles given by their colours or by one count. Says whether the bag held enough."""
    hand = judge.state.dynasties[seat].hand
    letters = "".join(LETTER[tile] for tile in tiles if isinstance(tile, str))
    counts = [tile for tile in tiles if isinstance(tile, int)]
    if counts and len(tiles) > 1:
        judge.refuse("TE-SWAP-1", "Give either each tile's colour or one count, not a mixture")
    number = counts[0] if counts else len(letters)
    if not number:
        judge.breach("TE-SWAP-2", f"{who(seat)} swaps no tile")
    elif counts and number < len(hand) and hand.strip(UNKNOWN):
        judge.breach("TE-SWAP-1", "The hands are on record, so name the colour of each tile")
    else:
        check_held(judge, seat, letters or UNKNOWN * number, "TE-SWAP-1")
    number = min(number, len(hand))
    judge.emit(TilesSwapped(seat, number, letters[:number], rule="TE-SWAP-1"))
    return draw(judge, seat, number, "TE-SWAP-1")
