from tests.playing import attempt, play

RECORD = """
    game: tigris
    players: Ann, Ben
    Ann leader trader G3
    Ann tile market H3
    Ben leader trader J7
    Ben tile settlement I6
    Ann tile market I3
    Ann tile market I4
    Ben tile temple I5
    Ben commit {committed}
    Ann commit 0
    {treasure}
    Ben pass
    Ann withdraw trader {waiver}
"""


def test_a_corrected_commit_turns_a_war_and_voiding_or_waiving_mends_what_no_longer_fits():
    written = play(RECORD.format(committed=2, treasure="Ann treasure F3", waiver=""))
    corrected = attempt(RECORD.format(committed=4, treasure="Ann treasure F3", waiver=""))
    assert corrected.broken == ["TE-TREASURE-3", "TE-LEADER-1"]
    mended = play(RECORD.format(committed=4, treasure="", waiver="waive=TE-LEADER-1"))
    before, after = (
        {fact.label: fact.value for fact in played.referee.facts(played.report.table)}
        for played in (written, mended)
    )
    changes = [(before[label], value) for label, value in after.items() if before[label] != value]
    # Ann's green and treasures, then Ben's green and trader.
    assert changes == [("4", "3"), ("1", "0"), ("0", "4"), ("off the board", "J7")]
