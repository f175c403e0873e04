import json
import logging
import re
import socket
import subprocess
import sys

import httpx
import msgspec
import pytest

from showhand import InvalidInput
from showhand.adapters.hosts.plugin import Plugin
from showhand.adapters.hosts.settings import PluginSettings, read_settings
from showhand.chat import OneBotConversation
from tests.cli.running import environment
from tests.hosts.running import ROOT
from tests.support.ports import free_port

NAMES = set(PluginSettings.__struct_fields__)


def test_both_hosts_and_both_manuals_offer_every_setting():
    form = json.loads((ROOT / "adapters/hosts/astrbot/plugin/_conf_schema.json").read_bytes())
    assert form.keys() == NAMES
    env = (ROOT / "src/nonebot_plugin_showhand/config.py").read_text("utf-8")
    assert set(re.findall(r"^    showhand_(\w+):", env, re.M)) == NAMES | {"priority"}
    reference = (ROOT / "docs/reference/settings.md").read_text("utf-8").partition("## [chat.")[2]
    for text in (reference, (ROOT / "docs/plugins.zh.md").read_text("utf-8")):
        assert set(re.findall(r"^\| `(\w+)` \|", text, re.M)) == NAMES

    untouched = read_settings({name: field["default"] for name, field in form.items()})
    assert untouched == PluginSettings(pace="quiet")


@pytest.mark.parametrize(
    "groups",
    [
        "1 2",
        ["1\u30002"],
        "[1 2]",
        "１ ２",
        "【1，2】",
        [1, 2],
        ["1", " 2 ", ""],
        "1,2",
        "1， 2",
        "1、2",
        "[1, 2]",
        "['1', '2']",
        ["1,2"],
    ],
)
def test_a_list_may_be_written_in_any_usual_way(groups):
    assert read_settings({"groups": groups}).groups == ("1", "2")


def test_spaces_part_chinese_words_and_not_an_english_phrase():
    assert read_settings({"disabled": "签到 排行 new season"}).disabled == (
        "签到",
        "排行",
        "new season",
    )


def test_nonebot_names_a_misspelt_key_and_serves_no_group(tmp_path):
    (tmp_path / ".env").write_text("SHOWHAND_GROUP=[5]\nSHOWHAND_COLOUR=red\n")
    program = """
import nonebot
nonebot.init(driver="~none", localstore_use_cwd=True)
assert nonebot.load_plugin("nonebot_plugin_showhand") is None
"""
    command = [sys.executable, "-c", program]
    log = subprocess.check_output(command, cwd=tmp_path, env=environment(), text=True)
    assert "SHOWHAND_GROUP is not a setting; did you mean SHOWHAND_GROUPS?" in log
    assert "SHOWHAND_COLOUR is not a setting" in log


def test_nonebot_reads_the_plugins_lines_from_its_env_file(tmp_path):
    lines = ["GROUPS=1 2", "ADMINS=[7]", "DISABLED=帮助", "PICTURES=False", "PREFIX=1", "FONT="]
    (tmp_path / ".env").write_text("".join(f"SHOWHAND_{line}\n" for line in lines), "utf-8")
    program = """
import msgspec, nonebot
nonebot.init(driver="~none", log_level="ERROR", localstore_use_cwd=True)
plugin = nonebot.require("nonebot_plugin_showhand").plugin
print(msgspec.json.encode(plugin.settings).decode())
"""
    read = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, env=environment())
    assert msgspec.json.decode(read.splitlines()[-1], type=PluginSettings) == PluginSettings(
        groups=("1", "2"), admins=("7",), disabled=("帮助",), pictures=False, prefix="1"
    )


def test_values_are_read_as_people_type_them():
    typed = {"port": " 8000 ", "pictures": "False", "language": "zh_TW", "prefix": 1, "admins": 7}
    assert read_settings({**typed, "font": " ", "db": None}) == PluginSettings(
        port=8000, pictures=False, language="zh-Hant", prefix="1", admins=("7",)
    )


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        ({"port": "eighty"}, "port: Expected `int`"),
        ({"port": 70000}, "port: Expected `int` <= 65535"),
        ({"port": 8000}, "also set public_url"),
        ({"public_url": "cards.example.org"}, "write it as https://"),
        ({"language": "fr"}, "language"),
        ({"disabled": "天气"}, "not one of the bot's words"),
        ({"config": "missing.toml"}, "missing.toml"),
    ],
)
def test_a_wrong_setting_is_named_before_anything_is_made(values, complaint, tmp_path):
    with pytest.raises(InvalidInput, match=complaint):
        Plugin(read_settings(values), tmp_path)
    assert not any(tmp_path.iterdir())


@pytest.mark.anyio
async def test_an_admin_token_and_a_port_open_the_operators_page_and_no_web_table(tmp_path):
    token, port = 1234567890123456, free_port()  # `.env` gives a number for digits
    plugin = Plugin(read_settings({"port": port, "admin_token": token}), tmp_path)
    await plugin.start()
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", trust_env=False) as http:
        page = await http.get("/admin")
        clubs = await http.get("/v1/admin/clubs", headers={"Authorization": f"Bearer {token}"})
    await plugin.close()
    assert page.is_success and [club["key"] for club in clubs.json()["items"]] == ["web"]
    assert plugin.public_url is None and str(token) not in repr(plugin.settings)


@pytest.mark.parametrize(
    ("public_url", "host", "listens_on"),
    [
        ("http://203.0.113.7:8000/", None, "0.0.0.0"),
        ("http://203.0.113.7:8000", "10.0.0.2", "10.0.0.2"),
        ("http://localhost:8000", None, "127.0.0.1"),
        ("http://cards.example.org:18000", None, "127.0.0.1"),
        ("https://cards.example.org:8000", None, "127.0.0.1"),
    ],
)
def test_the_port_is_open_to_others_only_if_the_address_leads_to_it(public_url, host, listens_on):
    assert PluginSettings(port=8000, public_url=public_url, host=host).listen_on == listens_on


@pytest.mark.anyio
async def test_with_its_port_taken_the_game_goes_on_and_offers_no_link(tmp_path, caplog):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        settings = PluginSettings(port=taken.getsockname()[1], public_url="https://a.example")
        plugin = Plugin(settings, tmp_path)
        await plugin.start()
    chat = await plugin.conversation(OneBotConversation, "qq")
    assert chat.running and plugin.public_url is None
    await plugin.close()
    assert not chat.running and "the web table is off" in caplog.text


@pytest.mark.anyio
async def test_a_file_that_is_no_database_is_logged_and_does_not_stop_the_host(tmp_path, caplog):
    (tmp_path / "showhand.db").write_text("notes " * 100)
    plugin = Plugin(PluginSettings(), tmp_path)
    await plugin.start()
    await plugin.close()
    [(level, message)] = [(one.levelno, one.message) for one in caplog.records]
    assert level == logging.ERROR and "the game cannot start" in message
    assert (tmp_path / "showhand.db").read_text() == "notes " * 100
