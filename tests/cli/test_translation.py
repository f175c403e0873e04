"""Help and errors in Chinese."""

import ast
import inspect
import re
from functools import cache
from pathlib import Path

import pytest
from rich.cells import cell_len

from showhand.adapters.cli.main import SECTIONS, main
from showhand.adapters.text.languages import LANGUAGES
from showhand.adapters.text.phrasebook import PLACEHOLDER, phrases, translate
from tests.cli.running import run_here, showhand

ROOT = Path(__file__).parents[2]
COMMANDS = main.list_commands(None)
CHINESE = re.compile("[\u4e00-\u9fff]")


@cache
def syntax(*patterns):
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def test_every_phrase_has_all_three_languages_with_the_same_placeholders():
    known = [*phrases("help"), *phrases("errors"), *phrases("libraries")]
    for phrase in known:
        assert sorted(phrase) == sorted(LANGUAGES), phrase
        assert len({frozenset(PLACEHOLDER.findall(text)) for text in phrase.values()}) == 1, phrase
    assert len({phrase["en"] for phrase in known}) == len(known)


def test_every_phrase_of_ours_is_still_in_the_source():
    nodes = syntax("core/**/*.py", "store/**/*.py", "adapters/**/*.py")
    texts = [node.value for node in nodes if isinstance(node, ast.Constant)]
    source = " ".join(" ".join(text for text in texts if isinstance(text, str)).split())

    def is_there(piece):
        """Whole, or in two parts, since some sentences are put together from two strings."""
        cuts = [gap.start() for gap in re.finditer(r"[ .]|$", piece)]
        return any(piece[:cut] in source and piece[cut:].strip() in source for cut in cuts[::-1])

    stale = [
        phrase["en"]
        for phrase in (*phrases("help"), *phrases("errors"))
        for piece in re.split(r"\{[a-z_]+\}|[:;] ", phrase["en"])
        if not is_there(piece.strip(" :()"))
    ]
    assert stale == []


def test_every_error_that_the_command_line_or_the_configuration_spells_out_is_translated():
    errors = [
        "".join(
            str(part.value) if isinstance(part, ast.Constant) else "7"
            for part in getattr(node.args[0], "values", node.args)
        )
        for node in syntax(
            "adapters/cli/*.py", "adapters/serving/config.py", "adapters/text/files.py"
        )
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("InvalidInput", "_Note")
    ]
    sentences = [error for error in errors if re.search("[a-z]+ [a-z]+", error)]
    assert len(sentences) > 30
    assert [one for one in sentences if not CHINESE.search(translate(one, "zh-Hans"))] == []


def test_all_help_is_translated():
    texts = [text for title, section in SECTIONS.items() for text in (title, *section.values())]
    for command in (main, *(main.get_command(None, name) for name in COMMANDS)):
        texts += inspect.cleandoc(command.help).split("\n\n")
        texts += filter(None, (getattr(option, "help", None) for option in command.params))
    # What is left of English in a translation is names and options, and never running words.
    untranslated = re.compile(r"\b(the|of|and|to|is|or|your)\b|^[ -~]*$")
    prose = [text for text in texts if not text.startswith("\b")]
    assert [text for text in prose if untranslated.search(translate(text, "zh-Hans"))] == []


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
        (["export"], "", "错误：缺少参数 'HAND'。"),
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


def test_a_warning_is_translated_unless_the_console_cannot_show_chinese():
    cards = "黑桃A 紅心K\n".encode("big5")
    warning = showhand("rank", "--json", stdin=cards, LANG="zh_TW.UTF-8").err
    assert warning == "showhand: 標準輸入 不是 UTF-8 編碼，按 Big5 讀取\n"
    warning = showhand("rank", "--json", stdin=cards, LANG="zh_TW", PYTHONIOENCODING="ascii").err
    assert warning == "showhand: standard input is not UTF-8; reading it as Big5\n"


def test_what_the_phrasebook_lacks_stays_in_english():
    assert translate("standard input: a {new} fault", "zh-Hans") == "标准输入：a {new} fault"
