"""The web table inside a host's own process."""

import logging
import socket

import httpx
import pytest

from showhand import Engine, InvalidInput, TryAgain
from showhand.adapters.http import reach
from showhand.adapters.http.reach import check_public_url
from showhand.web import WebTable
from tests.support.ports import free_port
from tests.web.proxy import Proxy

pytestmark = pytest.mark.anyio

FRIEND = "https://friend.example"


@pytest.fixture
async def engine(tmp_path):
    async with Engine(tmp_path / "games.db") as engine:
        yield engine


def mounted(web):
    return httpx.AsyncClient(transport=httpx.ASGITransport(web), base_url="http://host")


async def test_mounted_as_an_application_it_shows_the_hosts_hands(engine):
    ann = await engine.player((await engine.club("a group")).id, "1", "Ann")
    opened = await engine.open_table(ann.id)
    async with mounted(WebTable(engine)) as http:
        assert (await http.get(f"/table/{opened.table}")).is_success
        assert (await http.get(f"/v1/hands/{opened.hand}")).json()["seats"][0]["name"] == "Ann"
        assert (await http.post("/v1/players", json={"name": "Bo"})).status_code == 201


async def test_closing_ends_its_streams_and_frees_its_port_for_a_reload(engine):
    ann = await engine.player((await engine.club("a group")).id, "1", "Ann")
    hand, port = (await engine.open_table(ann.id)).hand, free_port()
    for _ in range(2):
        web = WebTable(engine)
        url = await web.listen(port)
        async with (
            httpx.AsyncClient(trust_env=False, timeout=60) as http,
            http.stream("GET", f"{url}/v1/hands/{hand}/updates") as stream,
        ):
            await web.close()
            assert (await stream.aread()).startswith(b":")


async def test_it_leaves_the_hosts_logging_alone_and_logs_no_url(engine, caplog):
    caplog.set_level(logging.INFO)
    async with WebTable(engine) as web, httpx.AsyncClient(trust_env=False, timeout=60) as http:
        await http.get(f"{await web.listen(0)}/v1/site?secret")
    assert logging.getLogger("uvicorn.access").propagate
    assert not [entry for entry in caplog.records if entry.name == "uvicorn.access"]


async def test_a_taken_port_and_a_bad_setting_are_named(engine):
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(InvalidInput, match="use"):
        await WebTable(engine).listen(taken.getsockname()[1])
    with pytest.raises(InvalidInput, match="cors_origins"):
        WebTable(engine, cors_origins=["friend.example"])


async def test_only_a_listed_origin_may_read_answers_errors_included(engine):
    async with mounted(WebTable(engine, cors_origins=[f"{FRIEND}/"])) as http:
        asking = {"Origin": FRIEND, "Access-Control-Request-Method": "POST"}
        preflight = await http.options("/v1/tables", headers=asking)
        refused = await http.get("/v1/me", headers={"Origin": FRIEND})
        stranger = await http.get("/v1/site", headers={"Origin": f"{FRIEND}.org"})
    assert (preflight.status_code, refused.status_code) == (204, 401)
    assert "idempotency-key" in preflight.headers["access-control-allow-headers"]
    assert refused.headers["access-control-allow-origin"] == FRIEND
    assert "Showhand-Time" in refused.headers["access-control-expose-headers"]
    assert "access-control-allow-origin" not in stranger.headers


async def test_the_public_address_must_carry_the_pages_streams(engine, monkeypatch):
    async with WebTable(engine) as web:
        local = await web.listen(0)
        port = int(local.rpartition(":")[2])
        with Proxy(port, holds=["GET"]) as tunnel:
            assert "leads to this server" in await check_public_url(tunnel.url, local)
        monkeypatch.setattr(reach, "_PATIENCE_SECONDS", 2)
        with (
            Proxy(port, holds=["GET", "POST"]) as buffering,
            pytest.raises(InvalidInput, match="holds streams back"),
        ):
            await check_public_url(buffering.url, local)


async def test_the_public_address_is_checked_against_this_server(engine, server):
    nowhere = f"http://127.0.0.1:{free_port()}"
    async with WebTable(engine) as web:
        local, public = await web.listen(0), await web.listen(0)
        assert "leads to this server" in await check_public_url(public, local)
        for wrong, cause in [(server.url, "another showhand"), (nowhere, "cannot be reached")]:
            with pytest.raises(InvalidInput, match=cause):
                await check_public_url(wrong, local)
        with pytest.raises(TryAgain, match="start the server"):
            await check_public_url(public, nowhere)
