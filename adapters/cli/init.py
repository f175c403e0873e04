"""`showhand init`: a few questions, and a configuration that works."""

import json
import os
import re
import secrets
import shlex
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from getpass import getpass
from pathlib import Path
from typing import NoReturn, TypeVar
from urllib.parse import urlsplit

import click

from showhand import InvalidInput
from showhand.adapters.cli.options import lang_option
from showhand.adapters.cli.streams import complain
from showhand.adapters.serving.config import Server, parse_config
from showhand.adapters.text.files import read_lines
from showhand.adapters.text.languages import Say
from showhand.adapters.text.typing_habits import bare
from showhand.core.checks import NOT_UNICODE

T = TypeVar("T")

_PLATFORMS = {"qq": "onebot", "onebot": "onebot", "telegram": "telegram", "discord": "discord"}
_NUMBERED = dict(zip("123", ("onebot", "telegram", "discord"), strict=True))
_YES = {"y", "yes", "是", "要", "好"}
_NO = {"n", "no", "none", "否", "不", "不要"}
_DAYS_KEPT = 7


@dataclass(frozen=True)
class Answers:
    tokens: dict[str, str]  # by the name of each `[chat.NAME]` table
    public_url: str
    open_to_network: bool


@click.command()
@click.argument("file", default="showhand.toml")
@lang_option
def command(file: str, say: Say) -> None:
    """Ask a few questions, and write a working configuration to FILE, by default showhand.toml.

    It makes up the admin token and the QQ client's token. It never writes over a file.
    """
    if Path(file).exists():
        raise InvalidInput("{file} already exists", key="file_exists", file=file)
    answers = _interview(Interviewer(say))
    # The file holds tokens, so only its owner may read it.
    descriptor = os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    with os.fdopen(descriptor, "w", encoding="utf-8") as stream:
        stream.writelines(f"{line}\n" for line in _configuration(say, answers))
    print("\n" + say("init.done", file=file, option=f"--config {shlex.quote(file)}"))
    if token := answers.tokens.get("onebot"):
        print("\n" + say("init.done.onebot", port=_port(answers), token=token))


class Interviewer:
    """At a terminal it asks again after a bad answer. A pipe that has run out gets the defaults."""

    def __init__(self, say: Say) -> None:
        self.say = say
        self._interactive = bool(sys.stdin and sys.stdin.isatty())
        self._piped = read_lines("-", blanks=True)

    def ask(self, key: str, read: Callable[[str], T], *, secret: bool = False) -> T:
        print("\n" + self.say(f"init.ask.{key}"))
        while True:
            try:
                return read(self._line(secret).strip())
            except InvalidInput as error:
                if not self._interactive:
                    raise
                complain(self.say.tell(error))

    def _line(self, secret: bool) -> str:
        if not self._interactive:
            return next((line for _, line in self._piped), "")
        try:
            return getpass("> ") if secret else input("> ")
        except EOFError:
            raise KeyboardInterrupt from None
        except UnicodeError:
            raise InvalidInput(NOT_UNICODE) from None


def _interview(interviewer: Interviewer) -> Answers:
    tokens = {
        name: secrets.token_hex(24)
        if name == "onebot"
        else interviewer.ask(name, _read_token, secret=True)
        for name in interviewer.ask("platforms", _read_platforms)
    }
    url = interviewer.ask("public_url", _read_url)
    # A plain address has no proxy before it, so its visitors must be let in directly.
    direct = url.startswith("http://") and urlsplit(url).hostname not in ("localhost", "127.0.0.1")
    return Answers(tokens, url, direct or interviewer.ask("network", _read_yes))


def _read_platforms(typed: str) -> list[str]:
    words, known = re.findall(r"\d|[^\W\d]+", bare(typed)), _PLATFORMS | _NUMBERED
    if not set(words) <= {*known, *_NO}:
        raise InvalidInput("answer with 1, 2 or 3, or with nothing", key="answer_platforms")
    return list(dict.fromkeys(known[word] for word in words if word in known))


def _read_token(typed: str) -> str:
    if not re.fullmatch(r"[!-~]{1,256}", typed := typed.strip("\"'")):
        raise InvalidInput("paste the bot's token, which has no spaces", key="answer_token")
    return typed


def _read_url(typed: str) -> str:
    """The configuration's own check, with its warnings taken as errors."""

    def refuse(warning: str) -> NoReturn:
        raise InvalidInput(warning)

    if not typed:
        return ""
    config = parse_config(f"[server]\npublic_url = {_quoted(typed)}", {}, refuse)
    return config.server.public_url or ""


def _read_yes(typed: str) -> bool:
    if bare(typed) not in {*_YES, *_NO, ""}:
        raise InvalidInput("answer y or n", key="answer_yes_or_no")
    return bare(typed) in _YES


def _configuration(say: Say, answers: Answers) -> Iterator[str]:
    def setting(key: str, value: object) -> str:
        return f"# {say(f'init.about.{key}')}\n{key} = {_quoted(value)}"

    url = answers.public_url
    yield f"# {say('init.about.file')}\n\n[server]"
    yield setting("host", "0.0.0.0" if answers.open_to_network else Server().host)
    yield f"port = {_port(answers)}"
    yield setting("admin_token", secrets.token_hex(24))
    if url:
        yield setting("public_url", url)
    if url.startswith("https://"):
        yield setting("trusted_proxies", ["127.0.0.1", "::1"])
    yield "\n[backups]"
    yield setting("keep", _DAYS_KEPT)
    for name, token in answers.tokens.items():
        yield f"\n[chat.{name}]\ntoken = {_quoted(token)}"
        if say.language != "en":  # otherwise each platform has its own default
            yield f"language = {_quoted(say.language)}"


def _port(answers: Answers) -> int:
    """A plain address that names a port leads straight to the server, which must listen there."""
    url = urlsplit(answers.public_url)
    return (url.scheme == "http" and url.port) or Server().port


def _quoted(value: object) -> str:
    """JSON's strings, numbers and arrays are TOML's too."""
    return json.dumps(value, ensure_ascii=False)
