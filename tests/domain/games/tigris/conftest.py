import pytest

pytest.register_assert_rewrite("tests.domain.games.tigris.reference")
