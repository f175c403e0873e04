import pytest

from tests.chat.fakes.discord import FakeDiscord
from tests.chat.fakes.onebot import FakeOneBot
from tests.chat.fakes.telegram import FakeTelegram
from tests.chat.group import embedded
from tests.chat.scene import ROOMS, Stage

CONFIG = f"""
[server]
public_url = "https://cards.example.org"
{ROOMS}"""


@pytest.fixture(scope="session")
def running_stage(tmp_path_factory):
    """One server with every transport. Each test plays in groups of its own."""
    with (
        FakeOneBot() as onebot,
        FakeTelegram(speed=100) as telegram,
        FakeTelegram() as unhurried,
        FakeDiscord(speed=100) as discord,
    ):
        fakes = {"onebot": onebot, "telegram": telegram, "discord": discord}
        database = tmp_path_factory.mktemp("chat") / "games.db"
        with Stage(database, {**fakes, "telegram_unhurried": unhurried}, CONFIG) as stage:
            yield stage


def _checked(stage):
    logged = len(stage.server.log)
    yield stage
    for fake in stage.fakes.values():
        violations, fake.violations = fake.violations, []
        assert violations == []
    log = stage.server.log[logged:]
    assert not any(mark in log for mark in ("Traceback", "-secret", "♠", "♥", "♣", "♦")), log


@pytest.fixture
def stage(running_stage):
    yield from _checked(running_stage)


@pytest.fixture
def own_stage(tmp_path):
    """A QQ bot to itself, where no other test has left a refused card to be tried again."""
    with (
        FakeOneBot() as onebot,
        Stage(tmp_path / "games.db", {"onebot": onebot}, CONFIG) as stage,
    ):
        yield from _checked(stage)


@pytest.fixture
def db(tmp_path):
    return tmp_path / "games.db"


@pytest.fixture
async def group(db):
    async with embedded(db) as group:
        yield group


@pytest.fixture
def no_backoff(monkeypatch):
    monkeypatch.setattr("showhand.adapters.chat.outbound.retries.FIRST_PAUSE_SECONDS", 0.002)
