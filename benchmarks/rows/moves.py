"""Moves a second, against boardgame.io."""

from collections.abc import Iterator
from functools import partial

from benchmarks.driver import serving_peer
from benchmarks.games import Game, tigris
from benchmarks.ratios import Ratio, in_turns
from benchmarks.stage import Stage, new_desk, serving
from campaign_ledger.api.services.ledger import Ledger


def _ours(stage: Stage, ledger: Ledger, address: str, games: list[Game], sockets: bool) -> float:
    opened = [game.opened(new_desk(ledger)) for game in games]
    seconds: float = stage.driver.call("play", address=address, games=opened, sockets=sockets)
    return sum(len(game.lines) for game in games) / seconds


def _theirs(stage: Stage, address: str, games: list[Game]) -> float:
    lengths = [len(game.lines) for game in games]
    seconds: float = stage.driver.call("playPeer", address=address, lengths=lengths)["seconds"]
    return sum(lengths) / seconds


def run(stage: Stage) -> Iterator[Ratio]:
    games = [tigris(seed) for seed in range(8)]
    games = [Game(game.header, game.lines[: stage.scaled(1000)]) for game in games]
    with (
        stage.ledger() as ledger,
        serving(ledger) as address,
        stage.database() as url,
        serving_peer(url) as peer,
    ):
        # The longer rounds come first, so that Node has compiled the peer's code by the short ones.
        for label, played, rounds in (("eight games", games, 5), ("one game", games[:1], 11)):
            for transport, sockets in (("WebSocket", True), ("HTTP", False)):
                ours = partial(_ours, stage, ledger, address, played, sockets)
                pairs = in_turns(stage.scaled(rounds), ours, partial(_theirs, stage, peer, played))
                yield Ratio(f"{label}, {transport}", pairs, "/s", at_least=2)
