"""A real host in a process of its own. It stands in for the `Stage` of the chat tests."""

import json
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import httpx

from showhand import Archive
from tests.chat.fakes import discord, onebot, telegram
from tests.chat.scene import ROOMS
from tests.cli.running import environment
from tests.hosts.fakes import feishu, official
from tests.http.serving import Client, until
from tests.support.needs import need
from tests.support.ports import free_port

ROOT = Path(__file__).parents[2]
PROGRAMS = Path(__file__).parent / "programs"
SUPERUSER = 42
CACHING = {"PYTHONDONTWRITEBYTECODE": ""}  # uv compiles nothing, so every start would have to


def python_of(name):
    """The Python of one of the environments that `make environments` makes."""
    python = ROOT / ".venv/environments" / name / "bin/python"
    need(python.exists(), f"the environment {name!r} (make environments)")
    return python


def our_faults(log):
    """A host also logs tracebacks of its own, such as for a client that hangs up."""
    return re.findall(r'File ".*(?:/adapters/(?:hosts|chat|http)|showhand)/.*', log)


class Host:
    def __init__(self, folder, fakes, command, **env):
        self.folder, self.fakes = folder, fakes
        self.port, self.web_port = free_port(), free_port()
        self.http = httpx.Client(base_url=f"http://127.0.0.1:{self.web_port}", trust_env=False)
        self.server = self
        self.process = self._archive = None
        self._command, self._env = command, env
        (folder / "rooms.toml").write_text(f'modules = ["lucky"]\n{ROOMS}')
        shutil.copy(ROOT / "examples/lucky.py", folder)
        (folder / "log").touch()

    def __enter__(self):
        try:
            for fake in self.fakes.values():
                if isinstance(fake, onebot.FakeOneBot):
                    fake.dial(self.onebot_url)
            self.start()
        except BaseException:
            self.__exit__()
            print(self.log)
            raise
        return self

    def __exit__(self, *error):
        if self.process:
            self.process.kill()
            self.process.wait()
        if self._archive:
            self._archive.close()
        self.http.close()

    @property
    def log(self):
        return (self.folder / "log").read_text("utf-8", errors="replace")

    @property
    def archive(self):
        self._archive = self._archive or Archive(self.database)
        return self._archive

    def start(self):
        with (self.folder / "log").open("ab") as log:
            self.process = subprocess.Popen(
                self._command,
                stdin=subprocess.PIPE,
                stdout=log,
                stderr=log,
                cwd=self.folder,
                env=environment(**CACHING, **self._env),
            )
        self.wait(lambda: all(fake.connected for fake in self.fakes.values()))

    def wait(self, condition):
        """As `until`, with the patience for a host that starts or installs on a busy machine."""
        deadline = time.monotonic() + 150
        while not condition():
            assert self.process.poll() is None and time.monotonic() < deadline, self.log[-5000:]
            time.sleep(0.05)

    def kill(self):
        self.process.kill()
        self.process.wait()
        for fake in self.fakes.values():
            fake.polls = 0
            until(lambda fake=fake: not fake.connected, "a bot to go")

    def heard_by(self, whom):
        return re.findall(rf"{whom} heard: (.*)", self.log)

    def open_link(self, text):
        """A browser that has opened the personal link in this message."""
        opened = Client(self).post("/v1/logins", link=text.partition("#link=")[2])
        return Client(self, token=opened["token"])

    def sign_in(self, scene, person):
        """A browser that has opened the table's link, once `person` has typed its code."""
        login = Client(self).post(f"/v1/tables/{scene.view.venue.table}/logins")
        scene.command(person, "login", login["code"])
        browser = Client(self, token=login["token"])
        until(lambda: browser.send("GET", "/v1/me").is_success, "the browser to be signed in")
        return browser

    def checked(self):
        """For a fixture: the platforms' rules are kept, and no fault or secret is logged."""
        logged = len(self.log)
        yield self
        for fake in self.fakes.values():
            violations, fake.violations = fake.violations, []
            assert violations == []
        log = self.log[logged:]
        assert not our_faults(log) and not any(mark in log for mark in "♠♥♣♦"), log


class NoneBot(Host):
    """`settings` are lines of `.env`. With None, the plugin is given none at all."""

    def __init__(self, folder, fakes, *, python=sys.executable, settings=()):
        modules = {"onebot": "onebot.v11", "official": "qq"}
        adapters = sorted({modules.get(name.partition("_")[0], name) for name in fakes})
        command = [python, PROGRAMS / "nonebot_host.py", *adapters]
        # NoneBot makes a client for each call, which would otherwise load every certificate.
        super().__init__(folder, fakes, command, SSL_CERT_FILE="", SSL_CERT_DIR=str(folder))
        self.onebot_url = f"http://127.0.0.1:{self.port}"
        self.database = folder / "data/nonebot_plugin_showhand/showhand.db"
        lines = {
            "DRIVER": "~fastapi+~httpx"
            + "+~websockets" * bool({"official", "discord", "milky"} & {*fakes}),
            "PORT": self.port,
            "SUPERUSERS": json.dumps([f"onebot:{SUPERUSER}"]),
            "LOCALSTORE_USE_CWD": "true",
            "ONEBOT_ACCESS_TOKEN": onebot.TOKEN,
        }
        if fake := fakes.get("official"):
            intent = {"c2c_group_at_messages": True, "interaction": True}
            bot = {"id": official.APP_ID, "secret": official.SECRET, "intent": intent}
            lines |= {"QQ_BOTS": json.dumps([bot]), "QQ_API_BASE": fake.url}
            lines |= {"QQ_AUTH_BASE": f"{fake.url}/app/getAppAccessToken"}
        if fake := fakes.get("telegram"):
            bot = {"token": telegram.TOKEN, "api_server": f"{fake.url}/"}
            lines |= {"TELEGRAM_BOTS": json.dumps([bot])}
        if fake := fakes.get("discord"):
            lines |= {
                "DISCORD_BOTS": json.dumps([{"token": discord.TOKEN}]),
                "DISCORD_URL": fake.url,
            }
        if fake := fakes.get("milky"):
            client = {"host": "127.0.0.1", "port": int(fake.url.rpartition(":")[2])}
            lines |= {"MILKY_CLIENTS": json.dumps([client])}
        if fake := fakes.get("feishu"):
            fake.webhook = f"{self.onebot_url}/feishu/{feishu.APP['app_id']}"
            lines |= {"FEISHU_BOTS": json.dumps([{**feishu.APP, "api_base": fake.url}])}
        if settings is not None:
            lines |= {"SHOWHAND_CONFIG": "rooms.toml", "SHOWHAND_PORT": self.web_port}
            lines |= {"SHOWHAND_PUBLIC_URL": "https://cards.example.org", **dict(settings)}
        (folder / ".env").write_text("".join(f"{key}={lines[key]}\n" for key in lines), "utf-8")


class AstrBot(Host):
    def __init__(self, folder, fakes):
        super().__init__(
            folder,
            fakes,
            [python_of("astrbot"), PROGRAMS / "astrbot_host.py"],
            ASTRBOT_ROOT=str(folder),
            ASTRBOT_DISABLE_METRICS="1",
            OFFICIAL_URL=fakes["official"].url,
        )
        self.onebot_url = f"http://127.0.0.1:{self.port}/ws?"  # the client's usual path is ignored
        self.database = folder / "data/plugin_data/astrbot_plugin_showhand/showhand.db"
        socket = {"ws_reverse_host": "127.0.0.1", "ws_reverse_port": self.port}
        app = {"appid": official.APP_ID, "secret": official.SECRET}
        scopes = {"enable_group_c2c": True, "enable_guild_direct_message": False}
        platforms = [
            {"id": "napcat", "type": "aiocqhttp", "ws_reverse_token": onebot.TOKEN, **socket},
            {"id": "official", "type": "qq_official", **app, **scopes},
        ]
        config = {
            "platform": [{**one, "enable": True} for one in platforms],
            "admins_id": [str(SUPERUSER)],
            "pypi_index_url": "",  # pip's usual one, and not AstrBot's mirror
        }
        (folder / "data/plugins").mkdir(parents=True)
        (folder / "data/config").mkdir()
        (folder / "data/cmd_config.json").write_text(json.dumps(config))

    def order(self, order, argument):
        before = len(self.log)
        self.process.stdin.write(json.dumps([order, argument]).encode() + b"\n")
        self.process.stdin.flush()
        done = re.compile(r"^done: (.*)\n", re.MULTILINE)
        self.wait(lambda: done.search(self.log, before))
        return json.loads(done.search(self.log, before)[1])
