"""Tokens, sessions, invitations and share links."""

from collections.abc import Callable
from datetime import datetime
from enum import Enum
from typing import Annotated

import segno
import strawberry

from campaign_ledger.api.graphql.declare import Info, about, field, operation
from campaign_ledger.api.graphql.types.answers import Refusal, or_refusal
from campaign_ledger.api.graphql.types.members import Member, member_by_id
from campaign_ledger.api.graphql.types.players import Player, player_of
from campaign_ledger.api.services import credentials
from campaign_ledger.api.services.desk import Desk
from campaign_ledger.domain.access import Role
from campaign_ledger.infra.access import tokens


@strawberry.enum(description="What a token opens.")
class TokenKind(Enum):
    BEARER = strawberry.enum_value("bearer", description="For a program.")
    SESSION = strawberry.enum_value("session", description="A browser that is signed in.")
    SHARE = strawberry.enum_value("share", description="Lets anyone read one record.")
    INVITATION = strawberry.enum_value("invitation", description="Lets someone join.")
    SIGN_IN = strawberry.enum_value("sign-in", description="Signs a member in, once.")


@strawberry.type(description="A token or link that still works. Its secret is not stored.")
class Token:
    id: strawberry.ID = about("For `revokeToken`.")
    kind: TokenKind = about("What it opens.")
    member: Member = about("Whose it is; of a share link or an invitation, who made it.")
    label: str | None = about("What it is for, or the kind of device.")
    current: bool = about("Whether this request came with it.")
    created_at: datetime = about("When it was made.")
    expires_at: datetime | None = about("Null if it works until it is revoked.")
    record: strawberry.ID | None = about("A share link's record.")
    role: Role | None = about("The role that an invitation gives.")
    player: Player | None = about("The player that an invitation is for.")
    reusable: bool = about("Whether an invitation admits any number of people.")


def _token(desk: Desk, stored: tokens.Token) -> Token:
    player = stored.player
    return Token(
        id=strawberry.ID(stored.id),
        kind=TokenKind(stored.kind),
        member=member_by_id(desk, stored.member),
        label=stored.label,
        current=stored.id == desk.caller.token,
        created_at=stored.created_at,
        expires_at=stored.expires_at,
        record=strawberry.ID(stored.record) if stored.record else None,
        role=Role[stored.role.upper()] if stored.role else None,
        player=player_of(desk.roster([player]), player) if player else None,
        reusable=stored.reusable,
    )


@strawberry.type(description="A new token or link. Its secret is shown only this once.")
class NewToken:
    token: Token = about("As `tokens` lists it.")
    secret: str = about("A bearer token or a share link's is sent as `Authorization: Bearer …`.")
    link: str | None = about("To open in a browser. Null for a bearer token.")

    @field
    def qr_code(self) -> str | None:
        """The link as an SVG image, in a `data:` URL."""
        if self.link is None:
            return None
        return segno.make_qr(self.link).svg_data_uri(scale=6, light="white")


TokenResult = Annotated[NewToken | Refusal, strawberry.union("TokenResult")]


def _issued(info: Info, issue: Callable[..., credentials.Issued], *more: object) -> TokenResult:
    def answer() -> NewToken:
        desk = info.context
        new = issue(desk, *more)
        return NewToken(
            token=_token(desk, new.token), secret=new.secret, link=new.link(desk.address())
        )

    return or_refusal(answer)


@strawberry.type
class Query:
    @operation(Role.VIEWER)
    def tokens(self, info: Info) -> list[Token]:
        """Your tokens, sessions and links, oldest first. An owner sees everyone's."""
        return [_token(info.context, each) for each in credentials.visible_tokens(info.context)]


@strawberry.type
class Mutation:
    @operation(Role.OWNER)
    def invite(
        self,
        info: Info,
        role: Role = Role.PLAYER,
        player: strawberry.ID | None = None,
        reusable: bool = False,
        hours: int = 168,
    ) -> TokenResult:
        """Makes a link by which one person joins, or a whole table if it is `reusable`. If its
        `player` has joined before, using it signs all their earlier devices out.
        """
        return _issued(info, credentials.invite, role, player, reusable, hours)

    @operation(Role.VIEWER)
    def create_token(self, info: Info, label: str | None = None) -> TokenResult:
        """Makes a bearer token by which a program acts as you."""
        return _issued(info, credentials.create_token, label)

    @operation(Role.VIEWER)
    def link_device(self, info: Info) -> TokenResult:
        """Makes a link that signs another browser in as you, once, within 15 minutes."""
        return _issued(info, credentials.link_device)

    @operation(Role.PLAYER)
    def share_record(self, info: Info, record: strawberry.ID) -> TokenResult:
        """Makes a link by which anyone can read and follow this one record."""
        return _issued(info, credentials.share_record, record)

    @operation(Role.VIEWER)
    def revoke_token(self, info: Info, id: strawberry.ID) -> bool:
        """Ends one of `tokens`, and its subscriptions. False if you have none of this id."""
        return credentials.revoke(info.context, id)
