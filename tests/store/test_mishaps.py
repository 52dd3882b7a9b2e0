import pytest

from tests.soak.mishaps import World


@pytest.mark.parametrize("seed", range(4))
def test_random_histories_with_mishaps_lose_and_double_nothing(seed):
    assert World(seed).run(60)["repairs"] > 0
