import re

import pytest

from tests.playing import play
from tests.shared_data import EXAMPLES


@pytest.mark.parametrize("name", ["tigris", "tigris-dealt"])
def test_an_example_is_a_whole_game_that_ends_as_its_comment_says(name):
    text = (EXAMPLES / f"{name}.record").read_text()
    played = play(text)
    stated = re.findall(r"(\w+) (\d+)", re.search("Final scores: (.*)", text)[1])
    ranked = sorted(played.state["players"].items(), key=lambda item: item[1]["place"])
    assert [(player, str(state["score"])) for player, state in ranked] == stated
    kinds = {outcome.kind for outcome in played.outcomes}
    assert kinds >= {"war-settled", "revolt-settled", "monument-built", "treasure-taken"}
