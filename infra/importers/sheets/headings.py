"""What the heading of a column says that it holds."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

# In order of preference, where a sheet has several of one role.
_HEADINGS = {
    "play": "play id, game id, match id, session id, record, record id, play number, game number, "
    "match number, play no, game no, match no, game nr, play, match, session, id, partie",
    "date": "date, play date, date played, game date, played on, played, played at, when, datum, "
    "fecha, data, day, timestamp, datetime, date time",
    "game": "game, game name, game title, board game, boardgame, game played, name of game, title, "
    "which game, what game, what we played, what did you play, what, "
    "spiel, jeu, juego, gioco, spel",
    "player": "player, player name, name, person, who, participant, spieler, joueur, jugador, "
    "giocatore, speler",
    "players": "players, player names, participants, who played, attendees, joueurs, jugadores",
    "score": "score, final score, total score, total points, final points, points, victory points, "
    "total vp, vp, vps, pts, total, scores, player score, punkte, puntos, punti, punten",
    "place": "place, rank, final place, final rank, placement, placing, finish, ranking, position, "
    "finishing position, pos, platz, rang, puesto",
    "winner": "winner, winners, winner s, is winner, won, win, won by, who won, winner name, "
    "victory, result, outcome, win loss, w l, gewinner, sieger, gewonnen, gagnant, vainqueur, "
    "ganador, vincitore, winnaar",
    "loser": "loser, losers, loser s, lost, verlierer",
    "team": "team, team name, side, equipe, equipo",
    "started": "started, start player, starting player, first player, went first",
    "co-op": "co op, coop, cooperative, mode",
    "lowest-wins": "lowest wins",
    "ignored": "ignored, ignore",
    "status": "status",
}
ROLES = tuple(_HEADINGS)
_ROLE_OF = {
    heading: (role, rank)
    for role, headings in _HEADINGS.items()
    for rank, heading in enumerate(headings.split(", "))
}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
_PLACE = re.compile(r"(\d{1,2}) (?:st|nd|rd|th|place|platz)(?: place)?|(?:place|platz) (\d{1,2})")
_SEAT = re.compile(r"(?:player|p|name|spieler|joueur|jugador|team) (\d{1,2}|[a-h])(?: name)?")
_SCORE_WORD = re.compile(r"\b(?:score|points|pts|vp|punkte)\b")
_NOT_A_PERSON = re.compile(
    r"\b(?:notes?|comments?|remarks?|location|venue|where|host|duration|length|time|minutes|mins?|"
    r"hours|rounds?|turns?|hand|year|month|week|weekday|season|number|num|no|nr|count|index|total|"
    r"sum|average|avg|mean|margin|diff|difference|rating|quantity|qty|expansions?|map|board|"
    r"scenario|variant|dealer|unnamed|players|games?|wins|winning|high|highest|id|dauer|ort)\b"
)


class Numbered(NamedTuple):
    """A column of names for one place (`2nd place`) or for one seat (`Player 2`)."""

    label: str
    place: int | None


def _words(heading: str) -> str:
    text = re.sub(r"\([^()]{2,}\)", " ", heading[:80]).replace("#", " number ")
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join(re.findall(r"[^\W\d_]+|[0-9]+", "".join(letters).casefold()))


@lru_cache(maxsize=4096)
def ranked_role(heading: str) -> tuple[str, int] | None:
    return _ROLE_OF.get(_words(heading))


def role_of(heading: str) -> str | None:
    return found[0] if (found := ranked_role(heading)) else None


def numbered(heading: str) -> Numbered | None:
    words = _words(heading)
    if place := _PLACE.fullmatch(words):
        return Numbered(place[1] or place[2], int(place[1] or place[2]) or None)
    word = "second" if words == "runner up" else words.removesuffix(" place")
    if word in _ORDINALS:
        return Numbered(str(_ORDINALS.index(word) + 1), _ORDINALS.index(word) + 1)
    return Numbered(seat[1], None) if (seat := _SEAT.fullmatch(words)) else None


def score_label(heading: str) -> str | None:
    """For a column of scores, the number in its heading (`Score 2`), or else an empty text."""
    words = _words(heading)
    if not _SCORE_WORD.search(words):
        return None
    return label[0] if (label := re.search(r"\b(?:\d{1,2}|[a-h])\b", words)) else ""


def person_in(heading: str) -> str:
    """`Ann` from `Ann`, `Ann score` or `Ann's points`."""
    return re.sub(r"(?i)(?<=\S)(?:'s)?[ _]\(?(?:score|points|pts|vp)\)?$", "", heading)


def may_be_person(heading: str) -> bool:
    name = person_in(heading)
    return bool(_words(name)) and not (role_of(name) or _NOT_A_PERSON.search(_words(name)))
