import pytest

from tests.hosts.fakes.official import FakeOfficial
from tests.hosts.fakes.onebot import HostedOneBot
from tests.hosts.running import NoneBot


@pytest.fixture(scope="session")
def running_nonebot(tmp_path_factory):
    """One NoneBot with two QQ accounts and an official QQ bot."""
    with (
        HostedOneBot(10002) as other,
        HostedOneBot(10001) as onebot,
        FakeOfficial() as official,
    ):
        fakes = {"onebot_2": other, "onebot": onebot, "official": official}
        settings = {"SHOWHAND_MESSAGES_PER_MINUTE": 60_000}
        with NoneBot(tmp_path_factory.mktemp("nonebot"), fakes, settings=settings) as host:
            yield host


@pytest.fixture
def stage(running_nonebot):
    yield from running_nonebot.checked()
