"""Fetching a long game with every board, against boardgame.io's bare log of as many moves."""

from collections.abc import Iterator
from functools import partial
from itertools import repeat

from benchmarks.driver import serving_peer
from benchmarks.games import longest
from benchmarks.ratios import Ratio, in_turns
from benchmarks.stage import Stage, new_desk, serving, token_of
from campaign_ledger.api.services.recording import open_record

REPLAY = "query($id: ID!) { record(id: $id) { compactReplay } }"


def run(stage: Stage) -> Iterator[Ratio | str]:
    game, source = longest()
    length, rounds = len(game.lines), stage.scaled(100)
    yield f"The longest of {source} has {length} moves."
    with stage.ledger() as ledger, stage.database() as url, serving_peer(url) as peer:
        desk, driver = new_desk(ledger), stage.driver
        token = token_of(desk)
        copies = [open_record(desk, game.text).stream for _ in range(rounds + 1)]
        desk.views()
        [match] = driver.call("playPeer", address=peer, lengths=[length])["matches"]
        theirs = partial(driver.call, "fetchPeerLog", address=peer, match=match, length=length)
        for _ in range(rounds):
            theirs()

        def ours(records: Iterator[str]) -> float:
            seconds, data = driver.ask(address, token, REPLAY, id=next(records))
            assert len(data["record"]["compactReplay"]) == length + 1
            return seconds

        with serving(ledger) as address:
            for label, records in (
                ("cold: the server's first sight of it", iter(copies)),
                ("warm: fetched before", repeat(copies[-1])),
            ):
                pairs = in_turns(rounds, partial(ours, records), theirs)
                yield Ratio(label, pairs, "ms", at_most=2)
        driver.call("leavePeer", address=peer)
