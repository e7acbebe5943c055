"""Opening a game whose secrets the service shuffles."""

import secrets
from uuid import uuid4

from msgspec.structs import replace

from campaign_ledger.api.services.desk import Desk
from campaign_ledger.api.services.draft import Draft
from campaign_ledger.api.services.players import member_playing
from campaign_ledger.api.services.recording import judged, seat
from campaign_ledger.domain.access import Role
from campaign_ledger.domain.dealing import commitment, secret_lines
from campaign_ledger.domain.events.records import Deal, Opened
from campaign_ledger.domain.notation import Header
from campaign_ledger.domain.referee import referee_for
from campaign_ledger.domain.refusal import Refused
from campaign_ledger.infra.store.appending import Written

_shuffle = secrets.SystemRandom().shuffle


def _dealt(header: Header) -> Header:
    ruleset = referee_for(header.game).ruleset
    dealt = ruleset.deal(header.setup, _shuffle)
    if dealt is None:
        raise Refused.because("DEAL", f"{ruleset.title} has nothing to deal; use `openRecord`.")
    return replace(header, setup=replace(header.setup, settings={**header.setup.settings, **dealt}))


def _seat_holder(desk: Desk, occupant: str, name: str) -> str:
    """The very id that the player's member is tied to, since a merge opens no hand."""
    member = member_playing(desk, occupant)
    if member is None or member.player is None or member.role < Role.PLAYER:
        raise Refused.because(
            "SEAT",
            f"{name} has not joined the group as a player, so nobody could see that hand; "
            "invite them first.",
        )
    return member.player


def deal_record(desk: Desk, text: str, key: str | None = None) -> Written:
    def compose(draft: Draft) -> None:
        script = judged(text).script
        assert script is not None
        if script.lines or secret_lines(script.header):
            message = "The service deals this game: send its header alone, with nothing secret."
            raise Refused.because("DEAL", message)
        header, salt = _dealt(script.header), secrets.token_hex(32)
        seated = zip(seat(draft, script.names), script.names, strict=True)
        seats = tuple(_seat_holder(desk, occupant, name) for occupant, name in seated)
        draft.add(str(uuid4()), 1, Opened(header, seats, Deal(commitment(salt, header), salt)))

    return desk.write(compose, key, ("dealRecord", text))
