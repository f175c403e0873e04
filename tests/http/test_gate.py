import gc

import httpx
import pytest

from showhand import Engine
from showhand.adapters.http.app import make_app
from showhand.adapters.http.call import Visit
from showhand.adapters.http.site import Site
from showhand.adapters.serving.config import parse_config


@pytest.fixture
def no_collector():
    gc.collect()
    gc.disable()
    yield
    gc.enable()


@pytest.mark.anyio
async def test_a_request_is_freed_as_it_ends_without_the_collector(tmp_path, no_collector):
    """A cycle through each request once cost a third of the server's speed."""
    async with Engine(tmp_path / "games.db") as engine:
        site = Site(engine, parse_config("", {}), rate_limits=True)
        await site.open()
        transport = httpx.ASGITransport(make_app(site))
        async with httpx.AsyncClient(transport=transport, base_url="http://site/v1") as http:
            token = (await http.post("/players", json={"name": "Ann"})).json()["token"]
            http.headers["Authorization"] = f"Bearer {token}"
            hand = (await http.post("/tables")).json()["hand"]
            assert (await http.post(f"/hands/{hand}/moves", json={"move": "ready"})).is_success
        assert not [thing for thing in gc.get_objects() if type(thing) is Visit]
