"""The record notation: from text to a header and actions, and back."""

from campaign_ledger.domain.notation.actions import Scope, parse_line, print_action
from campaign_ledger.domain.notation.characters import NotationError, decode
from campaign_ledger.domain.notation.header import Header, parse_header, print_header
from campaign_ledger.domain.notation.records import Line, Script, parse_record, print_record

__all__ = [
    "Header",
    "Line",
    "NotationError",
    "Scope",
    "Script",
    "decode",
    "parse_header",
    "parse_line",
    "parse_record",
    "print_action",
    "print_header",
    "print_record",
]
