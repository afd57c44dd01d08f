import pytest
from hypothesis import HealthCheck, settings

from mazepress import InputError
from support import build, write_config

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=150, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def make(tmp_path):
    """Builds a config from keywords."""
    return lambda stem="book", **given: build(write_config(tmp_path, stem, **given))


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
