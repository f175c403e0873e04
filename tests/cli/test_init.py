import re
import stat

import pytest

from showhand.adapters.serving.config import load_config
from showhand.adapters.serving.frontends import load_frontends
from tests.cli.running import run_here
from tests.cli.terminal import at_a_terminal
from tests.http.serving import Server, until


@pytest.fixture
def file(tmp_path):
    return tmp_path / "showhand.toml"


def written(file):
    return load_config(str(file), warn=pytest.fail)


def test_no_answers_give_a_private_web_table_with_an_admin_token_of_its_own(file, tmp_path):
    assert run_here("init", file).exit_code == run_here("init", tmp_path / "other").exit_code == 0
    config = written(file)
    assert (config.server.host, config.chat, config.backups.keep) == ("127.0.0.1", {}, 7)
    assert config.server.admin_token != written(tmp_path / "other").server.admin_token
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert run_here("doctor", "--config", file, "--db", tmp_path / "new.db").exit_code == 0


def test_each_platform_gets_a_table_that_its_frontend_accepts(file):
    answers = '１，telegram 3\n"123:ab\\c"\ndiscord.token\nhttps://cards.example.org/\n否\n'
    run = run_here("init", file, "--lang", "zh-Hant", stdin=answers)
    config = written(file)
    assert [one.name for one in load_frontends(config.chat)] == ["onebot", "telegram", "discord"]
    assert config.chat["telegram"] == {"token": "123:ab\\c", "language": "zh-Hant"}
    assert config.chat["onebot"]["token"] in run.stdout and "discord.token" not in run.stdout
    server = config.server
    assert (server.host, server.public_url) == ("127.0.0.1", "https://cards.example.org")
    assert "127.0.0.1" in server.trusted_proxies


def test_a_plain_address_opens_its_own_port_to_the_network(file):
    run_here("init", file, stdin="\nhttp://192.168.1.5:9000\n")
    server = written(file).server
    assert (server.host, server.port, server.trusted_proxies) == ("0.0.0.0", 9000, ())


@pytest.mark.parametrize("answers", ["irc", "2\n", "\nhttp://x.org:abc", "\nx.org", "\n\nmaybe"])
def test_a_bad_answer_from_a_pipe_writes_nothing(file, answers):
    assert run_here("init", file, stdin=answers).exit_code == 2
    assert not file.exists()


def test_it_never_writes_over_a_file(file):
    file.write_text("# mine")
    assert "already exists" in run_here("init", file).stderr
    assert file.read_text() == "# mine"


def test_at_a_terminal_it_asks_again_and_what_it_writes_serves(file, tmp_path):
    with at_a_terminal("init", file) as init:
        init.prompt()
        assert "answer with 1, 2 or 3" in init.ask("7")
        init.ask("qq"), init.ask(""), init.send("n\n")
        token = re.search(r"token +(\w+)", init.read())[1]
    assert written(file).chat == {"onebot": {"token": token}}

    with Server(tmp_path / "games.db", config=file.read_text("utf-8")) as server:
        key = {"Authorization": f"Bearer {written(file).server.admin_token}"}
        assert server.http.get("/v1/admin/hands", headers=key).status_code == 200
        until(lambda: list(tmp_path.glob("backups/games-*.db")), "the day's backup")
        assert server.stop() == 0
