import re

import pytest

from showhand import InvalidInput, Settings
from showhand.adapters.serving.config import load_config, parse_config
from showhand.adapters.text.languages import Say

SAMPLE = """
# 朋友的牌桌
[server]
public_url = "https://cards.example.org/"
trusted_proxies = ["10.0.0.0/8"]

[limits]
streams = 50

[wallet]
starting_chips = 5_000

[rooms.classic]
turn_seconds = 15

[rooms."高手"]
base = 10

[bots]
shark = "showhand.core.bots.yardsticks:maniac"

[chat.onebot]
token = "secret"
"""


def test_no_file_gives_two_rooms_on_loopback_with_no_admin():
    config = parse_config("", {})
    assert list(config.settings.rooms) == ["classic", "quick"]
    assert (config.server.host, config.server.admin_token) == ("127.0.0.1", None)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_changes_what_it_names_however_it_was_saved(tmp_path, encoding, newline):
    path = tmp_path / "showhand.toml"
    path.write_text(SAMPLE, encoding, newline=newline)
    config = load_config(str(path))
    rooms = config.settings.rooms
    assert (rooms["classic"].turn_seconds, rooms["quick"].turn_seconds) == (15, 30)
    assert (rooms["高手"].base, config.settings.starting_chips) == (10, 5000)
    assert (config.server.public_url, config.limits.streams) == ("https://cards.example.org", 50)
    assert (list(config.bots), config.chat) == (["shark"], {"onebot": {"token": "secret"}})


def test_spaces_from_a_web_page_or_an_input_method_count_as_plain_ones_outside_quotes():
    config = parse_config('[rooms."高\u3000手"]\n\u3000base\u00a0=\u00a010\u200b', {})
    assert config.settings.rooms["高\u3000手"].base == 10


def test_secrets_come_from_the_environment_and_stay_out_of_repr():
    environment = {"BOT": "bot-secret\r\n", "SHOWHAND_ADMIN_TOKEN": "admin-secret-of-the-site"}
    config = parse_config('[chat.telegram]\ntoken = "${BOT}"', environment)
    assert config.chat["telegram"]["token"] == "bot-secret"
    assert config.server.admin_token == "admin-secret-of-the-site"
    assert "secret" not in f"{config} {config.server}"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[room.classic]", "unknown setting 'room' .did you mean 'rooms'"),
        ("[server]\npublic_ur = ''", "server: .*did you mean 'public_url'"),
        ("[wallet]\nchek_in = 1", "wallet: .*did you mean 'check_in'"),
        ("[rooms.quick]\nantee = 1", "room 'quick': .*did you mean 'ante'"),
        ("turn_seconds = 5", r"belongs under a room, such as \[rooms.classic\]"),
        ("port = 80", r"belongs under \[server\]"),
        ("[rooms]\nante = 5", "room 'ante': Expected `object`"),
        ("[wallet.rooms.x]", "rooms have tables of their own"),
        ("[rooms.quick]\nante = 100", r"cap \(100\) must be above ante"),
        ("[rooms.quick]\nturn_seconds = nan", "turn_seconds"),
        ("[rooms.quick]\nturn_seconds = '30'", "turn_seconds: Expected `float`"),
        ("[rooms.'a/b']", "cannot be part of an address"),
        ("[limits]\nstreams = 0", "limits.streams"),
        ("[server]\ntrusted_proxies = ['*']", "is no IP address"),
        ("[server]\npublic_url = 'cards.example.org'", "write it as https://"),
        ("[server]\nadmin_token = 'short'", "16 to 256"),
        ("[chat.telegram]\ntoken = '${BOT}'", "chat.telegram.token: .* BOT is not set"),
        ("[bots]\nhard = 'easy'", "built-in"),
        ("[bots]\nmine = 'nowhere:bot'", "bots.mine: cannot load"),
        ("\n[server", "not valid TOML"),
        ("[server]\nhost = “a”", "line 2.* plain character for '“'"),
        ("[rooms.高级]", 'put the name in quotes, as "高级"'),
        ("[bots]\n鲨鱼 = 'easy'\n", 'put the name in quotes, as "鲨鱼"'),
        ("[rooms.high roller]\n", 'put the name in quotes, as "high roller"'),
        ('[chat.onebot]\nfont = "C:\\Windows\\a.ttf"\n', "single quotes"),
        ("[server]\nhost = 0.0.0.0\n", "put text in quotes"),
        ("[server]\nadmin_token = ${SECRET}\n", "put text in quotes"),
        ("[server]\naccess_log = True\n", "write true or false"),
        ("[rooms.quick]\ndeck_size = 36", "deck_size: .*36; choose from 28, 32, 52"),
        ("[wallet]\ntables = 2", r"'tables' belongs under \[club\]"),
        ("[server]\ncheck_in = 2", r"'check_in' belongs under \[wallet\]"),
        ("[club]\nhours = [9, 9]", "club: hours must begin and end"),
        ("[club]\nutc_offset = 1\n[wallet]\nutc_offset = 2", "under both"),
        ("[backups]\nkeep = -1", "backups.keep"),
        ("a = " + "[" * 5000, "nested too deep"),
        ("a" + ".a" * 5000 + " = 1", "nested too deep"),
        ("a = " + "9" * 5000, "too long"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named(text, cause):
    with pytest.raises(InvalidInput, match=cause) as raised:
        parse_config(text, {})
    chinese = Say("zh-Hans").tell(raised.value)
    assert not re.search(r"[a-z]{2} [a-z]+ [a-z]{2}", chinese.partition("ModuleNotFound")[0])


@pytest.mark.parametrize(
    "secret",
    [
        "$SHOWHAND_ADMIN_TOKEN",
        "%NAME_AS_ON_WINDOWS%",
        "$Env:NAME_IN_POWERSHELL",
        "${NAME:-with_a_default}",
        "${ NAME_WITH_SPACES }",
        "$(cat /run/secrets/token)",
        "{{secrets.ADMIN_TOKEN}}",
    ],
)
def test_a_secret_that_is_an_unexpanded_variable_is_refused_with_the_cure(secret):
    for place, text, environment in [
        ("server.admin_token", f"[server]\nadmin_token = '{secret}'", {}),
        ("chat.onebot.token", f"[chat.onebot]\ntoken = '{secret}'", {}),
        ("chat.onebot.token", "[chat.onebot]\ntoken = '${BOT}'", {"BOT": secret}),
        ("SHOWHAND_ADMIN_TOKEN", "", {"SHOWHAND_ADMIN_TOKEN": secret}),
    ]:
        with pytest.raises(InvalidInput, match=rf"^{place}: .*variable.*\$\{{NAME\}}"):
            parse_config(text, environment)


def test_a_secret_may_hold_a_dollar_sign():
    token = "k$9f%Qa7$Zp2%mX81c"
    assert parse_config(f"[server]\nadmin_token = '{token}'", {}).server.admin_token == token


@pytest.mark.parametrize(
    "host",
    ["x.org:abc", "x.org:99999", "x.org:0", "[::1", "0.0.0.0:80", "1.2.3", "$HOST", "a..b", "<a>"],
)
def test_a_public_url_that_no_browser_could_open_is_refused(host):
    with pytest.raises(InvalidInput, match="public_url: write it as https://"):
        parse_config(f"[server]\npublic_url = 'https://{host}'", {})


@pytest.mark.parametrize(
    "host", ["localhost:8000", "192.168.1.5", "[::1]:80", "梭哈.中国", "a_b.c"]
)
def test_a_public_url_may_name_any_host(host):
    assert parse_config(f"[server]\npublic_url = 'http://{host}'", {}).server.public_url


def test_the_old_option_for_metrics_still_loads_and_cannot_open_them():
    warnings = []
    for value in ("true", "false"):
        parse_config(f"[server]\nprivate_metrics = {value}", {}, warnings.append)
    assert ["always needs the admin token" in line for line in warnings] == [True]


def test_a_clubs_settings_have_a_table_of_their_own():
    text = "[club]\nhours = [20, 2]\ntables = 2\nmonthly_seasons = true\nutc_offset = -5"
    assert parse_config(text, {}, pytest.fail).settings == Settings(
        hours=(20, 2), tables=2, monthly_seasons=True, utc_offset=-5
    )
    assert parse_config("[wallet]\nutc_offset = 1", {}, pytest.fail).settings.utc_offset == 1
