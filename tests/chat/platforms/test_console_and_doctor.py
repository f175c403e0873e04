"""`showhand chat` and `showhand doctor`, and the settings that they check."""

import re
import signal
import subprocess
import sys

import httpx
import pytest

from showhand import InvalidInput
from showhand.adapters.serving.frontends import load_frontends
from showhand.adapters.text.languages import LANGUAGES, messages
from tests.cli.running import COMMAND, environment, showhand
from tests.support.ports import free_port


def test_several_speakers_play_in_the_terminal_and_the_hand_is_there_next_time(tmp_path):
    def chat(*lines):
        run = showhand(
            "chat", "--db", "a.db", "--pictures", "p", cwd=tmp_path, stdin="\n".join(lines)
        )
        assert (run.status, run.err) == (0, "")
        return run.out

    first = chat("Ann: open", "Bob： join", "ann: start", "Ann: check", "Bob: check", "Ann: check")
    assert first.count("Reply “keep” or “swap” here.") == 2
    second = chat(
        "Ann> swap", "Bob> keep", "Ann: fold", "Bob: fold", "Cat: grant @Ann 5", "\x1b[2J"
    )
    assert "You swapped" in second and "won the pot of 4" in second and "gave Ann +5" in second
    assert "\x1b" not in second and list((tmp_path / "p").glob("*.png"))


def test_ctrl_c_ends_the_terminal_chat_at_once(tmp_path):
    command = [*COMMAND, "chat", "--db", tmp_path / "a.db"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes, text=True, env=environment()) as chat:
        print("balance", file=chat.stdin, flush=True)
        assert any("1000 chips" in line for line in chat.stdout)
        chat.send_signal(signal.SIGINT)
        assert (chat.wait(60), chat.stderr.read()) == (130, "")


def doctor(stage, tmp_path, config, *, db=None, port=None):
    (tmp_path / "showhand.toml").write_text(config, "utf-8")
    options = ["--db", db or stage.server.database, "--port", port or stage.server.port]
    return showhand("doctor", *options, "--config", tmp_path / "showhand.toml", NO_PROXY="*")


def test_the_doctor_passes_a_running_server_without_disturbing_it(stage, tmp_path):
    config = stage.config.replace("https://cards.example.org", stage.server.url)
    run = doctor(stage, tmp_path, config)
    assert run.status == 0, run
    assert "QQ account 10001 is connected" in run.out and "@dealer_bot" in run.out
    assert "add it to a server with" in run.out and "secret" not in run.out


def test_the_doctor_says_how_to_fix_each_fault(stage, tmp_path):
    config = stage.config.replace("-secret", "-wrong") + '\nfont = "nowhere.ttf"\n[chat.irc]'
    run = doctor(stage, tmp_path, config, db=tmp_path / "new.db", port=free_port())
    assert (run.status, run.err) == (1, "")
    cures = [
        "font setting",
        "showhand serve",
        "@BotFather",
        "Bot page",
        "installed:",
    ]
    assert [cure for cure in cures if not re.search(f"FAIL .*{cure}", run.out)] == []
    assert re.search("note .*showhand migrate", run.out)
    assert "-wrong" not in run.out and not (tmp_path / "new.db").exists()


@pytest.mark.parametrize(
    ("tables", "cause"),
    [
        ({"onebot": {}}, "chat.onebot: .*token"),
        ({"onebot": {"token": ""}}, "chat.onebot: token"),
        ({"telegram": {"token": "x", "grups": []}}, "did you mean 'groups'"),
        ({"discord": {"token": "x", "language": "fr"}}, "chat.discord: language"),
        ({"second": {"use": "onebot", "token": "x", "prefixed": ["签到"]}}, "needs a prefix"),
        ({"a/b": {"use": "onebot", "token": "x"}}, "a name has"),
        ({"telgram": {}}, "installed: discord, onebot, telegram"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(tables, cause):
    with pytest.raises(InvalidInput, match=cause):
        load_frontends(tables)


def test_embedding_needs_no_extra_and_no_web_server(tmp_path):
    program = """
import sys, anyio
sys.modules.update(dict.fromkeys(["PIL", "telegram", "discord", "litestar", "psycopg"]))
from showhand import Engine
from showhand.chat import Conversation, Incoming

async def main():
    async def send(message):
        print(ascii(message.text))
    async with Engine("a.db") as engine, Conversation(engine, send) as chat:
        for text in ("open", "addbot", "start"):
            await chat.receive(Incoming(text=text, id=text, user="Ann", group="g"))
        await chat.drain()
anyio.run(main)
"""
    run = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True
    )
    assert run.stderr == "" and "Ann \\xb7 staked 2" in run.stdout


def test_chat_never_speaks_of_money():
    money = re.compile(r"[$¥￥€£钱錢赌賭元]|金[币幣额額]|\b(dollar|cash|buy|gambl)", re.IGNORECASE)
    texts = [
        text for tag in LANGUAGES for key, text in messages(tag).items() if key.startswith("chat.")
    ]
    assert texts and not any(map(money.search, texts))


def test_the_doctor_notices_a_qq_account_that_is_signed_out(stage, tmp_path):
    stage.fakes["onebot"].set_online(False)
    try:
        run = doctor(stage, tmp_path, f"[chat.onebot]\n{stage.fakes['onebot'].config}")
    finally:
        stage.fakes["onebot"].set_online(True)
    assert re.search("FAIL .*10001 is signed out", run.out)


@pytest.mark.anyio
@pytest.mark.parametrize(
    ("scheme", "cure"), [("socks5", r"python-telegram-bot\[socks\]"), ("socks", "must begin with")]
)
async def test_a_proxy_that_telegram_cannot_use_is_told_its_cure(monkeypatch, scheme, cure):
    monkeypatch.setitem(sys.modules, "socksio", None)
    monkeypatch.setenv("all_proxy", f"{scheme}://127.0.0.1:{free_port()}")
    for name in ("no_proxy", "NO_PROXY"):
        monkeypatch.delenv(name, raising=False)
    [telegram] = load_frontends(
        {"telegram": {"token": "1:x", "base_url": "http://127.0.0.1:9/bot"}}
    )
    with pytest.raises(InvalidInput, match=cure):
        await telegram.check("")


def test_the_terminal_chat_serves_its_table_to_a_browser(tmp_path):
    def say(line, answer):
        print(line, file=chat.stdin, flush=True)
        return next(filter(None, map(re.compile(answer).search, chat.stdout)))[0]

    command = [*COMMAND, "chat", "--db", tmp_path / "a.db"]
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes, text=True, env=environment()) as chat:
        say("Ann: open", "Seal")
        address, table = say("Bob: web", r"http://\S+").split("/table/")
        with httpx.Client(base_url=address, trust_env=False) as browser:
            login = browser.post("/v1/logins", json={"link": table.partition("#link=")[2]}).json()
            me = browser.get("/v1/me", headers={"Authorization": f"Bearer {login['token']}"})
    assert me.json()["name"] == "Bob"
