from hypothesis import assume, given, settings
from hypothesis import strategies as st

from campaign_ledger.domain.checking import check
from campaign_ledger.domain.contract import Action, BadValue, Setup, fold
from campaign_ledger.domain.notation import Header, parse_record, print_record
from campaign_ledger.domain.notation.names import clean_name
from tests.shared_data import EXAMPLES

AWKWARD = ["Ann", "ann lee", "score", "table", "note", *" \"\\#=,:;'é李😀-1"]
pieces = st.lists(st.sampled_from(AWKWARD), min_size=1, max_size=5).map("".join)
texts = pieces.map(lambda text: " ".join(text.split())).filter(bool)


def name_or_none(text):
    try:
        return clean_name(text)
    except BadValue:
        return None


@st.composite
def records(draw):
    name = pieces.map(name_or_none).filter(bool)
    names = tuple(draw(st.lists(name, min_size=1, max_size=4, unique_by=fold)))
    seats, notes = st.integers(0, len(names) - 1), st.none() | texts
    waivers = st.sampled_from([(), ("RS-SHEET-1",), ("RS-WIN-1", "RS-SHEET-1")])

    def action(actors, verb, **args):
        return st.builds(Action, actors, st.just(verb), st.fixed_dictionaries(args), waivers, notes)

    actions = st.one_of(
        action(seats, "score", points=st.integers(-999, 99999) | st.sampled_from([0.5, -13.125])),
        action(seats, "team", team=texts),
        action(seats, "win"),
        action(st.none() | seats, "note", text=texts),
    )
    settings = draw(st.fixed_dictionaries({}, optional={"name": texts}))
    day = draw(st.none() | st.dates().map(str))
    header = Header("result", Setup(len(names), (), settings), draw(notes), day)
    return header, names, draw(st.lists(actions, max_size=5))


@settings(max_examples=400)
@given(records())
def test_a_printed_record_parses_to_itself_whatever_its_names_and_texts(record):
    script = parse_record(print_record(*record))
    assert script.error is None
    assert (script.header, script.names, [line.action for line in script.lines]) == record


TEXTS = [path.read_text("utf-8") for path in sorted(EXAMPLES.glob("*.record"))]


@settings(max_examples=300)
@given(st.sampled_from(TEXTS), st.integers(0, 2500), st.integers(0, 8), pieces | st.text())
def test_a_mistyped_record_is_reported_or_read_and_never_crashes(text, place, cut, typed):
    report = check(text[:place] + typed + text[place + cut :])
    assert all(finding.message for finding in report.findings)
    assume(report.readable and report.table is not None)
    script = report.script
    actions = [line.action for line in script.lines]
    assert check(print_record(script.header, script.names, actions)).table == report.table
