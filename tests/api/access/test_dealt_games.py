"""Games that the service deals. Ann, the opponent in these tests, is also the group's owner."""

import hashlib
import json
import re
from random import Random

import pytest

from campaign_ledger.api.services import dealing
from campaign_ledger.domain.notation import print_record
from campaign_ledger.domain.notation.header import Header
from tests.api.access.people import Club, call, code, do, me, sign_in
from tests.api.access.sockets import connected
from tests.api.access.walking import downloads, every_query
from tests.client import REFUSAL, accepted, refused
from tests.domain.games.tigris.random_play import random_game
from tests.domain.games.tigris.test_secrecy import twin_game

HEADER = "game: tigris\nplayers: Ann, Ben"
DEAL = "deal { commitment sealed seat salt secrets }"
COLOURS = ("red", "blue", "green", "black")
_UNIQUE = re.compile(
    r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|[0-9a-f]{32,}|\d{4}-\d\d-\d\dT[\d:.+Z]+"
    r"|[\w+/-]{43,}=+"  # Keys and signatures.
)


def lines_of(setup, actions):
    text = print_record(Header("tigris", setup), ("Ann", "Ben"), actions)
    return text.partition("\n\n")[2].splitlines()


def deal(club, bag=None):
    do(club.owner, "claimPlayer", name="Ann")
    club.seats = {"Ann": club.owner, "Ben": club.join(name="Ben")}
    with pytest.MonkeyPatch.context() as patch:
        if bag:
            patch.setattr(dealing, "_shuffle", lambda tiles: tiles.__setitem__(slice(None), bag))
        return do(club.owner, "dealRecord", text=HEADER)["record"]["id"]


def play(club, record, lines):
    for line in lines:
        accepted(club.seats[line.split()[0]].act(record, line))


def hands(client, record):
    players = client.record(record, "state { json }")["state"]["json"]["players"]
    return {name: player["hand"] for name, player in players.items()}


def mutate(client, field):
    name = field.partition("(")[0]
    return client.query(f"mutation {{ {field} {{ __typename {REFUSAL} }} }}")[name]


def all_answers(client, record, version, queries):
    """To every query that the schema allows, every export and a subscription."""
    answers = {query: client.ask(query.replace("RECORD", record)) for query in queries}
    assert all("errors" not in a or code(a) == "BAD_REQUEST" for a in answers.values())
    positions = " ".join(f"at{n}: state(at: {n}, revision: 1) {{ json }}" for n in range(8))
    answers["positions"] = client.record(record, positions)
    for path in downloads("RECORD"):
        answers[path] = client.get(path.replace("RECORD", record)).text
    with connected(client) as socket:
        entry = "entry { line outcomes { text data } findings { message } }"
        state = "{ json awaiting { choices { arguments { values } } } }"
        evidence = f"dispute {{ evidence {{ {entry} before {state} after {state} }} }}"
        socket.follow(record, 0, f"{entry} {evidence} record {{ text {DEAL} state {state} }}")
        answers["live"] = socket.events(version)
    return answers


def all_refusals(client, record):
    """Each of these would tell what Ben holds, if the rules were asked."""
    lines = [f"Ben {verb.format(c)}" for c in COLOURS for verb in ("tile {} A1", "swap {0} {0}")]
    lines += ["Ben commit 3", "Ben skip", "Ann tile red Z99", "Ann commit 6 waive=TE-TURN-1"]
    answers = {line: client.act(record, line) for line in lines}
    for edit in ('{kind: INSERT_AFTER, entry: 1, line: "Ben swap red"}', "{kind: STRIKE}"):
        for field in ('rule(reason: "Why not"', 'dispute(claim: "Why not"'):
            answers[field, edit] = mutate(client, f'{field}, record: "{record}", edits: [{edit}])')
    assert all(answer["__typename"] == "Refusal" for answer in answers.values())
    for edits in ("[]", "[{kind: VOID_FROM, entry: 2}]"):
        what_if = f"whatIf(edits: {edits}) {{ conflicts {{ message }} state {{ json }} }}"
        answers[edits] = client.ask(f'{{ record(id: "{record}") {{ {what_if} }} }}')
    return answers


def test_two_games_that_differ_only_in_what_is_hidden_give_an_opponent_the_same_answers(
    address, ledger
):
    setup, actions = random_game(1, seats=2, dealt=True, board="standard", options=())
    bens_swap = next(n for n, a in enumerate(actions, 1) if (a.actor, a.verb) == (1, "swap"))
    actions = actions[:24]
    games = [(setup, actions), twin_game(setup, actions, Random(1))]
    assert lines_of(*games[0]) != lines_of(*games[1])
    queries, seen, bens = list(every_query("RECORD")), [], []
    for setup, actions in games:
        with Club(address, ledger) as club:
            record = deal(club, setup.settings["bag"])
            play(club, record, lines_of(setup, actions))
            ann, ben = club.seats.values()
            do(ann, "dispute", record=record, entry=bens_swap, claim="Which tiles were those?")
            do(ann, "rule", record=record, reason="It stands.")
            bens.append(ben.record(record, "text compactReplay"))  # Now it is in the caches.
            version = len(actions) + 3
            answers = all_answers(ann, record, version, queries) | all_refusals(ann, record)
            onlooker = all_answers(club.share(record), record, version, ())
            answers |= {("shared", asked): answer for asked, answer in onlooker.items()}
            text = json.dumps(list(answers.values()))
            assert "INTERNAL" not in text and '"LIMIT"' not in text
            assert club.desk.record(record).deal.salt not in text
            seen.append({asked: _UNIQUE.sub("*", json.dumps(a)) for asked, a in answers.items()})
    assert bens[0]["text"] != bens[1]["text"]
    for asked, answer in seen[0].items():
        assert answer == seen[1][asked], asked


def test_a_whole_game_is_played_from_two_screens_and_the_bag_matches_its_commitment(club):
    setup, actions = random_game(5, seats=2, dealt=True, board="standard", options=())
    bag, lines = setup.settings["bag"], lines_of(setup, actions)
    record, onlooker = deal(club, bag), club.join("ARBITER")
    first = hands(club.seats["Ben"], record)
    assert first["Ann"] is None and sorted(first["Ben"]) == sorted(bag[6:12])
    assert hands(onlooker, record) == {"Ann": None, "Ben": None}
    play(club, record, lines[:-1])
    sealed = onlooker.record(record, DEAL)["deal"]
    assert (sealed["sealed"], sealed["salt"], sealed["secrets"]) == (True, None, None)
    play(club, record, lines[-1:])
    shown = onlooker.record(record, f"status text audit {{ dealHolds }} {DEAL}")
    assert (shown["status"], shown["audit"]) == ("FINISHED", {"dealHolds": True})
    assert shown["deal"]["secrets"] == [f"bag: {bag}"] and f"bag: {bag}" in shown["text"]
    proof = f"{shown['deal']['salt']}\nbag: {bag}\n"
    assert hashlib.sha256(proof.encode()).hexdigest() == sealed["commitment"]


def test_each_deal_is_another_shuffle_and_a_retry_is_the_same_game(club):
    first = deal(club)
    second, again = (do(club.owner, "dealRecord", text=HEADER, key="k")["record"] for _ in range(2))
    assert second == again
    headers = [club.desk.record(each).latest.header for each in (first, second["id"])]
    assert headers[0].setup.settings["bag"] != headers[1].setup.settings["bag"]


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        (HEADER + ", Cy", "SEAT"),
        (HEADER + ", Guest", "SEAT"),
        (HEADER + "\nAnn pass", "DEAL"),
        (HEADER + "\nbag: " + "r" * 47 + "b" * 36 + "g" * 30 + "k" * 30, "DEAL"),
        ("game: nomad\nplayers: Ann, Ben", "DEAL"),
    ],
)
def test_a_game_that_cannot_be_dealt_fairly_is_refused(club, text, rule):
    deal(club)
    assert refused(call(club.owner, "dealRecord", text=text)) == [rule]
    assert len(club.owner.query("{ players { id } }")["players"]) == 2


def test_each_acts_only_for_their_own_seat_and_by_the_rules(club):
    record, bystander = deal(club), club.join(name="Cy")
    ann, ben = club.seats.values()
    assert refused(ben.act(record, "Ann pass")) == ["SEAT"]
    assert refused(ben.act(record, "Ben pass waive=TE-TURN-1")) == ["SEALED"]
    assert refused(ann.act(record, "Ann skip")) == ["SEALED"]
    for line in ("table abandon", "table stop"):
        assert refused(bystander.act(record, line)) == ["SEAT"]
    accepted(bystander.act(record, 'table note "Good luck"'))


def test_a_player_takes_back_only_their_own_last_entry_and_only_if_it_drew_no_tile(club):
    record = deal(club)
    ann, ben = club.seats.values()
    play(club, record, ["Ann swap 6"])
    assert refused(call(ann, "undo", record=record)) == ["SEALED"]
    play(club, record, ["Ann pass", "Ben leader king F2"])
    assert refused(call(ann, "undo", record=record)) == ["SEALED"]
    do(ben, "undo", record=record)


def test_stopping_shows_no_hand_and_abandoning_is_for_good(club):
    record, ann = deal(club), club.owner
    accepted(ann.act(record, "table stop"))
    assert hands(ann, record)["Ben"] is None
    assert refused(ann.act(record, "Ben score 0")) == ["SEAT"]
    assert refused(ann.act(record, "Zed score 0"))
    accepted(ann.act(record, "table abandon"))
    assert hands(ann, record)["Ben"]
    assert refused(call(ann, "undo", record=record))
    for edit in ("{kind: VOID, entry: 2}", "{kind: VOID_FROM, entry: 1}"):
        assert refused(mutate(ann, f'rule(record: "{record}", reason: "Go on", edits: [{edit}])'))


def test_an_owner_cannot_become_the_player_who_holds_a_hand(club):
    ann, bens = club.owner, club.player("Ben")
    early = do(ann, "invite", player=bens)["secret"]
    record, puppet = deal(club), club.join()
    ben, puppets = me(club.seats["Ben"])["id"], me(puppet)["id"]
    assert sign_in(club.browser(), early).status_code == 400
    assert refused(call(ann, "invite", player=bens)) == ["SEALED"]
    assert refused(call(ann, "tieMember", member=ben)) == ["SEALED"]
    assert refused(call(ann, "tieMember", member=puppets, player=bens)) == ["TIED"]

    do(ann, "removeMember", member=ben)
    assert refused(call(ann, "tieMember", member=puppets, player=bens)) == ["SEALED"]
    assert refused(call(puppet, "claimPlayer", name="Ben")) == ["SEALED"]
    assert refused(call(ann, "mergePlayers", player=bens, into=club.player("Ann"))) == ["MERGE"]
    do(puppet, "claimPlayer", name="Benjamin")
    others = club.player("Benjamin")
    for merged, into in ((bens, others), (others, bens)):
        do(ann, "mergePlayers", player=merged, into=into)
        assert not any(hands(puppet, record).values())
        do(ann, "unmergePlayer", player=merged)


def test_a_member_whose_player_was_merged_still_gets_their_hand(club):
    do(club.owner, "claimPlayer", name="Ann")
    benny = club.join(name="Benny")
    do(club.owner, "mergePlayers", player=club.player("Benny"), into=club.player("Ben"))
    record = do(benny, "dealRecord", text=HEADER)["record"]["id"]
    assert len(hands(benny, record)["Ben"]) == 6


def test_two_seats_who_follow_with_one_query_each_get_their_own_hand(club):
    record = deal(club)
    with connected(club.seats["Ann"]) as ann, connected(club.seats["Ben"]) as ben:
        for socket in (ann, ben):
            socket.follow(record, 0, "record { state { json } }")
            socket.events(1)
        play(club, record, ["Ann pass"])
        for name, socket in {"Ann": ann, "Ben": ben}.items():
            players = socket.events(1)[0]["record"]["state"]["json"]["players"]
            assert [each for each in players if players[each]["hand"]] == [name]
