"""tests/chat has the doctor's checks of fonts and chat bots."""

import re
import shutil
from pathlib import Path

import pytest

from tests.cli.running import run_here
from tests.http.serving import Server
from tests.support.ports import free_port

OLD_DATABASE = Path(__file__).parents[1] / "releases" / "0.1.0" / "games.db"


@pytest.fixture
def doctor(tmp_path):
    def doctor(config="", *options):
        (tmp_path / "a.toml").write_text(config, "utf-8")
        files = "--config", tmp_path / "a.toml", "--db", tmp_path / "new" / "games.db"
        run = run_here("doctor", *files, "--port", free_port(), *options)
        return run.exit_code, run.stdout

    return doctor


def test_a_database_that_is_missing_or_older_is_no_fault_and_is_left_alone(doctor, tmp_path):
    status, out = doctor()
    assert status == 0 and re.search("note  database: .*no games yet.*showhand serve", out)
    assert not (tmp_path / "new").exists()
    old = shutil.copy(OLD_DATABASE, tmp_path / "old.db")
    status, out = doctor("", "--db", old)
    assert status == 0 and re.search("note  database: .*earlier release", out)
    assert old.read_bytes() == OLD_DATABASE.read_bytes()


def test_a_file_that_is_no_database_is_a_fault(doctor, tmp_path):
    status, out = doctor("# not a database", "--db", tmp_path / "a.toml")
    assert status == 1 and "FAIL  database" in out


def test_a_warning_about_the_configuration_is_a_note(doctor):
    status, out = doctor('[server]\nhost = "$NAME_WITHOUT_BRACES"', "--lang", "zh-Hans")
    assert status == 0 and re.search("提示  配置：.*server.host：.*花括号", out)
    assert "WITHOUT" not in out


def test_the_public_address_must_lead_to_this_server(doctor, tmp_path):
    with Server(tmp_path / "games.db") as server:

        def finding(port, *options):
            status, out = doctor(f'[server]\npublic_url = "http://127.0.0.1:{port}"', *options)
            return status, re.search(".*public_url.*", out)[0]

        here = f"ok    public_url: {server.url} leads to this server"
        assert finding(server.port, "--port", server.port) == (0, here)
        status, line = finding(free_port(), "--port", server.port, "--lang", "zh-Hans")
        assert status == 1 and re.match(f"失败 .*连不上.*转发到 {server.url}", line)
        status, line = finding(server.port)
        assert status == 0 and line.startswith("note  public_url: start the server")
