"""Events to and from their stored form, which names no Python class."""

from datetime import datetime
from functools import cache
from typing import Any, Generic, TypeVar

import msgspec
from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent

from campaign_ledger.domain.errors import LedgerError
from campaign_ledger.domain.events import Body, Event, bodies

B = TypeVar("B", bound=Body)


class _Payload(msgspec.Struct, Generic[B]):
    at: datetime
    by: str | None
    data: B


@cache
def _decoder(topic: str) -> msgspec.json.Decoder[_Payload[Body]]:
    payload: Any = _Payload
    return msgspec.json.Decoder(payload[bodies()[topic]])


def decode_event(stream: str, version: int, topic: str, payload: bytes | str) -> Event:
    if topic not in bodies():
        raise LedgerError(
            f"Event {version} of {stream} is a `{topic}`, which this release does not know; "
            "upgrade campaign-ledger."
        )
    try:
        decoded = _decoder(topic).decode(payload)
    except msgspec.DecodeError as error:
        raise LedgerError(
            f"Event {version} of {stream} cannot be read ({error}); run `campaign-ledger verify`."
        ) from None
    return Event(stream, version, decoded.at, decoded.by, decoded.data)


class EventMapper(Mapper[str]):
    def __init__(self) -> None:
        super().__init__(JSONTranscoder())  # The base class wants one; msgspec does the work.

    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        event: Event = domain_event
        payload = msgspec.json.encode(_Payload(event.at, event.by, event.body))
        return StoredEvent(event.originator_id, event.originator_version, event.body.TOPIC, payload)

    def to_domain_event(self, stored_event: StoredEvent) -> Event:
        stream, version = str(stored_event.originator_id), stored_event.originator_version
        return decode_event(stream, version, stored_event.topic, stored_event.state)
