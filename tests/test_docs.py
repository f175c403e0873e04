"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import msgspec
import pytest

from docs import generate
from showhand import Rules, Settings
from showhand.adapters.cli.main import main
from showhand.adapters.serving.config import Backups, Limits, Server, parse_config
from showhand.adapters.serving.frontends import load_frontends
from tests.cli.running import run_here

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
SETTINGS = (generate.FOLDER / "settings.md").read_text("utf-8")

FOR_DEVELOPERS = ("architecture.md", "CHANGELOG.md", "CONTRIBUTING.md")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def pages_with(language):
    chosen = [page for page in PAGES if blocks(page, language)]
    return pytest.mark.parametrize("page", chosen, ids=lambda page: page.name)


@pages_with("python")
def test_a_pages_python_runs_from_top_to_bottom(page, tmp_path):
    program = tmp_path / "page.py"
    program.write_text("\n".join(blocks(page, "python")), "utf-8")
    done = subprocess.run([sys.executable, program], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


class AnySecret(dict):
    def get(self, name, default=None):
        return default if name.startswith("SHOWHAND_DB") else "1234567890:long-enough-for-a-secret"


@pages_with("toml")
def test_a_pages_configuration_loads(page, monkeypatch):
    monkeypatch.chdir(ROOT)
    for block in blocks(page, "toml"):
        config = parse_config(block, AnySecret(), warn=pytest.fail)
        assert [frontend.name for frontend in load_frontends(config.chat)] == list(config.chat)


@pages_with("sh")
def test_a_pages_commands_and_their_options_exist(page):
    for name, rest in re.findall(
        r"\bshowhand ([a-z-]+)\b([^#|\n]*)",
        "".join(blocks(page, "sh")).replace("showhand showhand", "showhand"),
    ):
        command = main.get_command(None, name)
        assert command, name
        known = {"--help", *(flag for option in command.params for flag in option.opts)}
        assert set(re.findall(r" (--[a-z-]+)", rest)) <= known, name


def test_the_terminals_examples_give_what_they_show():
    page = ROOT / "docs" / "terminal.md"
    given, answer = blocks(page, "json")
    assert run_here("script", "-", stdin=given).stdout == answer
    [ranking] = (block for block in blocks(page, "text") if block.startswith("$ showhand rank"))
    command, _, shown = ranking.partition("\n")
    assert run_here(*shlex.split(command)[2:]).stdout == shown


def test_the_reference_is_what_the_code_makes_now():
    stored = {page.name: page.read_text("utf-8") for page in generate.FOLDER.iterdir()}
    assert stored == generate.pages(), "run `make reference`"


def test_the_reference_explains_every_key_and_its_default_loads_under_its_own_table():
    listed = set()
    for table, rows in re.findall(r"^## (\[\w+\])\n(.*?)(?=^## )", SETTINGS, re.M | re.S):
        for key, default in re.findall(r"^\| `(\w+)` \| (?:`(.+?)`|none) \|", rows, re.M):
            listed.add(key)
            assert not default or parse_config(f"{table}\n{key} = {default}", {})
    tables = (Server, Limits, Backups, Settings)
    assert listed == {key for table in tables for key in table.__struct_fields__} - {"rooms"}
    assert "|  |" not in SETTINGS


@pytest.mark.parametrize(
    "module", ["showhand", "showhand.chat", "showhand.web", "showhand.training"]
)
def test_the_manual_describes_every_name_that_is_exported(module):
    manual = "".join(page.read_text("utf-8") for page in PAGES if page.name not in FOR_DEVELOPERS)
    code = " ".join(re.findall(r"```.*?```|`[^`]+`|\n### \w+", manual, re.S))
    assert set(import_module(module).__all__) - set(re.findall(r"\w+", code)) == set()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_pages_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_chinese_rules_list_every_setting_with_its_default():
    rows = re.findall(
        r"^\| `(\w+)` \| (.+?) \| .* \|$", (ROOT / "docs/rules.zh.md").read_text("utf-8"), re.M
    )
    listed = {setting: msgspec.json.decode(default) for setting, default in rows}
    defaults = msgspec.json.decode(msgspec.json.encode([Rules(), Settings()]))
    del defaults[1]["rooms"]
    assert listed == defaults[0] | defaults[1]
