"""Help and errors in Chinese."""

import inspect
import logging
import re

import click
import pytest
from rich.cells import cell_len

from showhand import NotFound
from showhand.adapters.cli.main import SECTIONS, main
from showhand.adapters.cli.translation import WarningHandler
from showhand.adapters.text.languages import translations
from tests.cli.running import run_here, showhand

COMMANDS = main.list_commands(None)
CHINESE = re.compile("[\u4e00-\u9fff]")


def keys_under(prefix):
    return {key.removeprefix(prefix) for key in translations() if key.startswith(prefix)}


def test_all_help_is_translated_and_no_translation_outlives_its_help():
    known = keys_under("help.")
    needed = {"--help", *(f"{name}.summary" for name in COMMANDS)}
    needed |= {f"section.{title.lower().replace(' ', '_')}" for title in SECTIONS}
    shared = {}
    for command in (main, *(main.get_command(None, name) for name in COMMANDS)):
        needed.add(command.name)
        prose = [part for part in inspect.cleandoc(command.help).split("\n\n") if part[0] != "\b"]
        texts = translations()[f"help.{command.name}"]
        assert [len(texts[one].split("\n\n")) for one in ("zh-Hans", "zh-Hant")] == [len(prose)] * 2
        for option in (param for param in command.params if isinstance(param, click.Option)):
            flag = max(option.opts, key=len)
            key = f"{command.name}.{flag}" if f"{command.name}.{flag}" in known else flag
            assert shared.setdefault(key, option.help) == option.help, (command.name, flag)
    assert needed | set(shared) == known


def test_a_translation_of_click_asks_for_no_fact_that_click_lacks():
    assert "Missing command." in keys_under("click.")
    for english in keys_under("click."):
        for text in translations()[f"click.{english}"].values():
            assert set(re.findall("{.*?}", text)) <= set(re.findall("{.*?}", english)), english


@pytest.mark.parametrize("name", ["", *COMMANDS])
def test_help_in_chinese_fits_the_screen_and_names_every_option(name):
    english = run_here(*name.split(), "--help").stdout
    chinese = run_here(*name.split(), "--help", "--lang=zh-Hant").stdout
    assert chinese.startswith(f"用法：showhand {name}") and "選項" in chinese
    assert set(re.findall(r"--[a-z-]+", english)) <= set(re.findall(r"--[a-z-]+", chinese))
    assert all(cell_len(line) <= 80 for line in chinese.splitlines() if CHINESE.search(line))


@pytest.mark.parametrize(
    ("args", "stdin", "line"),
    [
        (["plya"], "", "错误：没有 'plya' 这个命令。"),
        (["restore"], "", "错误：缺少参数 'FILE'。"),
        (["play", "--opponents", 9], "", "错误：'--opponents' 的值不对：9 不在 1<=x<=4 的范围内。"),
        (["verify", "nowhere"], "", "showhand: nowhere：没有这个文件或文件夹"),
        (["rank"], "As As", "showhand: 标准输入 第 1 行：As 这张牌重复了"),
        (
            ["rank", "--rules", '{"capp": 1}'],
            "",
            "showhand: --rules：没有 'capp' 这个设置（是不是 'cap'？）",
        ),
        (
            ["rank", "--rules", '{"cap": "1"}'],
            "",
            "showhand: --rules：cap：应该是整数，而不是带引号的文字",
        ),
    ],
)
def test_an_error_is_in_the_locales_language(args, stdin, line):
    run = run_here(*args, stdin=stdin, LANG="zh_CN.UTF-8")
    assert (run.exit_code, run.stderr.splitlines()[-1]) == (2, line)


def test_the_option_outranks_the_locale_wherever_it_is_given():
    assert "is repeated" in run_here("rank", "As As", "--lang", "en", LANG="zh_CN.UTF-8").stderr
    assert "對" in run_here("--lang", "zh-Hant", "rank", "As Ah").stdout


def test_a_warning_is_translated(capsys):
    warning = logging.makeLogRecord({"msg": NotFound("room", "attic")})
    WarningHandler("zh-Hant").emit(warning)
    assert capsys.readouterr().err == "showhand: 沒有房間 'attic'\n"


def test_an_error_stays_english_if_the_console_cannot_show_chinese():
    run = showhand("rank", "--json", stdin="As As", LANG="zh_TW", PYTHONIOENCODING="ascii")
    assert run.complaint == "showhand: standard input, line 1: the card As is repeated"
