"""`showhand chat` and `showhand doctor`, and the settings that they check."""

import re
import signal
import subprocess
import sys
from io import BytesIO

import pytest
from PIL import Image

from showhand import InvalidInput
from showhand.adapters.chat.render.pictures.fonts import find_typeface
from showhand.adapters.frontends import load_frontends
from showhand.adapters.text.languages import LANGUAGES, messages
from tests.chat.group import embedded
from tests.cli.running import COMMAND, environment, showhand
from tests.support.needs import need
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
    run = doctor(stage, tmp_path, stage.config)
    assert run.status == 0, run
    assert "QQ account 10001 is connected" in run.out and "@dealer_bot" in run.out
    assert "add it to a server with" in run.out and "secret" not in run.out


def test_the_doctor_says_how_to_fix_each_fault(stage, tmp_path):
    config = stage.config.replace("-secret", "-wrong") + '\nfont = "nowhere.ttf"\n[chat.irc]'
    run = doctor(stage, tmp_path, config, db=tmp_path / "new.db", port=free_port())
    assert (run.status, run.err) == (1, "")
    cures = [
        "showhand migrate",
        "font setting",
        "showhand serve",
        "@BotFather",
        "Bot page",
        "installed:",
    ]
    assert [cure for cure in cures if not re.search(f"FAIL .*{cure}", run.out)] == []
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


@pytest.mark.anyio
@pytest.mark.parametrize(("name", "drawn"), [("🐱" + "长" * 31, True), ("🐱", True), ("𓀀𓀁", False)])
async def test_a_name_is_fitted_into_the_picture_or_else_the_table_is_text(
    db, monkeypatch, name, drawn
):
    monkeypatch.setattr("showhand.adapters.chat.render.pictures.renderer.DRAW_SECONDS", 60)
    typeface = find_typeface(None, "en")
    need(typeface and typeface.has("长"), "a font with Chinese")
    async with embedded(db, pictures=True) as group:
        await group.deal(name)
        table = [one for one in group.sent if not one.user][-1]
    assert name in table.text and bool(table.picture) == drawn
    assert not drawn or Image.open(BytesIO(table.picture)).size == (800, 424)


def test_chat_never_speaks_of_money():
    money = re.compile(r"[$¥￥€£钱錢赌賭元]|金[币幣额額]|\b(dollar|cash|buy|gambl)", re.IGNORECASE)
    texts = [
        text for tag in LANGUAGES for key, text in messages(tag).items() if key.startswith("chat.")
    ]
    assert texts and not any(map(money.search, texts))
