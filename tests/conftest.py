import gc
import os

# As in the command itself. numpy's threads only spin on arrays as small as ours, and it reads this when it is imported.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import pytest
from hypothesis import HealthCheck, settings

from mazepress import InputError
from support import Shelf, build, write_config

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Carving makes many lists and few cycles, so sweeping for cycles at the usual rate is wasted time."""
    gc.freeze()
    gc.set_threshold(200_000)


@pytest.fixture
def make(tmp_path):
    """Builds a config from keywords."""
    return lambda stem="book", **given: build(write_config(tmp_path, stem, **given))


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """As `make`, for a book that several tests only read."""
    return Shelf(tmp_path_factory.mktemp("shelf")).book


@pytest.fixture
def refusal(tmp_path):
    """The message with which a config is refused. Nothing may have been written."""

    def message(**given):
        with pytest.raises(InputError) as caught:
            build(write_config(tmp_path, "refused", **given))
        assert not (tmp_path / "output/refused").exists()
        return str(caught.value)

    return message


@pytest.fixture(autouse=True)
def in_scratch(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
