import re
from pathlib import Path
from typing import get_args

import pytest

from showhand.adapters import text
from showhand.adapters.text.languages import (
    LANGUAGES,
    catalogue,
    language_of,
    messages,
    system_language,
)
from showhand.core.bots import BOTS
from showhand.core.hand.events import Forced, LeaveReason, VoidReason
from showhand.core.hand.state import Status
from showhand.core.moves import MoveKind
from showhand.core.ranking import CATEGORIES, Tiebreak
from showhand.core.refusals import RefusalCode
from showhand.core.rules import ROOMS

PLACEHOLDER = re.compile(r"\{([a-z_][a-z0-9_]*)\}")


def test_every_message_has_all_three_languages_with_the_same_placeholders():
    for key, entry in catalogue().items():
        assert sorted(entry) == sorted(LANGUAGES), key
        assert all(entry.values()), key
        assert len({frozenset(PLACEHOLDER.findall(text)) for text in entry.values()}) == 1, key


def test_a_brace_only_ever_holds_a_bare_name():
    for language in LANGUAGES:
        for key, message in messages(language).items():
            assert not re.search("[{}]", PLACEHOLDER.sub("", message)), key


@pytest.mark.parametrize(
    ("prefix", "names"),
    [
        ("refusal", get_args(RefusalCode)),
        ("move", get_args(MoveKind)),
        ("category", CATEGORIES),
        ("verdict", get_args(Tiebreak)),
        ("status", get_args(Status)),
        ("notice.left", get_args(LeaveReason)),
        ("notice.voided", get_args(VoidReason)),
        ("notice.acted", get_args(Forced)),
        ("notice.chose", get_args(Forced)),
        ("room", ROOMS),
        ("bot.level", BOTS),
    ],
)
def test_whatever_the_core_can_say_has_words(prefix, names):
    assert {f"{prefix}.{name}" for name in names} - set(catalogue()) == set()


def test_every_key_that_an_adapter_spells_out_is_in_the_catalogue():
    sources = [path.read_text("utf-8") for path in Path(text.__file__).parents[1].rglob("*.py")]
    keys = set(re.findall(r'\bsay\(\s*"([a-z_]+\.[a-z_.]+)"', "\n".join(sources)))
    assert "option.call" in keys
    assert keys - set(catalogue()) == set()


def test_the_game_never_speaks_of_money():
    money = re.compile(r"[$¥￥€£钱錢赌賭元]|金[币幣额額]|\b(dollar|cash|buy|gambl)", re.IGNORECASE)
    spoken = ("refusal", "notice", "lesson", "option", "table", "play")
    for key, entry in catalogue().items():
        if key.split(".")[0] in spoken:
            assert not money.search(" ".join(entry.values())), key


def test_traditional_chinese_has_no_common_simplified_character():
    simplified = set("过弃换开筹码张轮这个们没对顺条铁芦电脑时间发还经见说请选择结为现来赢输签")
    for key, message in messages("zh-Hant").items():
        assert not simplified.intersection(message), key


@pytest.mark.parametrize(
    ("language", "tags"),
    [
        ("en", ["en", "en_GB.UTF-8", "English_United States.1252"]),
        ("zh-Hans", ["zh", "zh_CN.GBK", "ZH-hans", "zh-Hans-HK", "Chinese (Simplified)_China.936"]),
        ("zh-Hant", ["zh-Hant", "zh_TW.UTF-8", "zh-HK", "Chinese (Traditional)_Taiwan.950"]),
        (None, ["", "C", "fr_FR", "zhuang"]),
    ],
)
def test_a_locale_names_its_language(language, tags):
    assert {language_of(tag) for tag in tags} == {language}


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh-Hans"),
        ({"LANG": "zh_CN.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US", "LC_MESSAGES": "zh_HK"}, "zh-Hant"),
        ({"LANG": "en_US", "LANGUAGE": "fr:zh_TW"}, "zh-Hant"),
        ({"LANG": "de_DE"}, "en"),
    ],
)
def test_the_language_comes_from_the_locale(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == language
