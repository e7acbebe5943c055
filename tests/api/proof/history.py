"""A small history whose positions can be counted by hand."""

from campaign_ledger.api.services.recording import open_record

# Events 1 and 2 add Ann and Ben. The first record is events 3 to 6, and the second 7 to 10.
SHEET = "game: result\nplayers: Ann, Ben\nAnn score 40\nBen score 52\ntable finish"


def two_records(desk):
    return open_record(desk, SHEET), open_record(desk, SHEET)
