"""Errors and findings have their English in the code, and their Chinese under a key."""

import ast
import errno
import os
import pickle
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from showhand import DamagedHand, InvalidInput, NotFound, Refusal, Refused, Sentence
from showhand.adapters.text.languages import Say, translations
from showhand.core.errors import at

ROOT = Path(__file__).parents[2]
PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")
ERRORS = ("InvalidInput", "RequestReused", "TryAgain", "UnusableDatabase")
FOR_PROGRAMMERS = (ROOT / "adapters" / "training", ROOT / "store" / "api")  # misuse of the library


@cache
def calls():
    paths = [path for top in ("core", "store", "adapters") for path in (ROOT / top).rglob("*.py")]
    found = []
    for path in paths:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call):
                node.path = path
                found.append(node)
    return found


def literal(node):
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else None


@cache
def sentences():
    """Each as its key, its English and the names of its facts."""
    found = []
    for call in calls():
        given = {keyword.arg: keyword.value for keyword in call.keywords}
        maker = ast.unparse(call.func).rpartition(".")[2]
        english = next(filter(None, map(literal, call.args[::-1])), None)
        if (key := literal(given.pop("key", None))) and english and not maker[0].islower():
            found.append((key, english, set(given)))
    return found


def test_every_sentence_has_its_translations_and_its_facts():
    assert sentences()
    for key, english, facts in sentences():
        assert sorted(translations().get(key, ())) == ["zh-Hans", "zh-Hant"], key
        placeholders = set(PLACEHOLDER.findall(english))
        assert placeholders <= facts, key
        for text in (english, *translations()[key].values()):
            assert set(PLACEHOLDER.findall(text)) == placeholders, key
            assert text.format_map(dict.fromkeys(placeholders, "")), key


def test_a_sentence_is_written_once_and_no_translation_outlives_it():
    keys = Counter(key for key, _, _ in sentences())
    assert [key for key, count in keys.items() if count > 1] == []
    # A dotted key is for words that come from elsewhere, such as the system's.
    assert {key for key in translations() if "." not in key} - set(keys) == set()


def test_every_error_that_a_player_or_an_operator_can_meet_has_a_key():
    spelt_out = [
        f"{call.path.relative_to(ROOT)}:{call.lineno}"
        for call in calls()
        if ast.unparse(call.func) in ERRORS
        and [type(arg) for arg in call.args] in ([ast.Constant], [ast.JoinedStr])
        and not call.keywords
        and call.path.parent not in FOR_PROGRAMMERS
    ]
    assert spelt_out == []


def test_whatever_can_be_missing_has_a_noun():
    makers = [call for call in calls() if ast.unparse(call.func) in ("NotFound", "named")]
    kinds = set(filter(None, (literal(call.args[0]) for call in makers)))
    assert "hand" in kinds
    assert {f"noun.{kind.replace(' ', '_')}" for kind in kinds} - set(translations()) == set()


def test_an_error_is_english_with_a_key_and_facts():
    error = NotFound("room", "{attic}")
    assert str(error) == "there is no room '{attic}'"
    assert (error.key, error.facts) == ("not_found", {"kind": "room", "name": "'{attic}'"})
    assert Say("zh-Hant").tell(error) == "沒有房間 '{attic}'"


def test_a_fact_that_is_an_error_is_translated_too():
    error = InvalidInput(at("a.toml", OSError(errno.ENOENT, os.strerror(errno.ENOENT))))
    assert str(error) == "a.toml: No such file or directory"
    assert Say("zh-Hans").tell(error) == "a.toml：没有这个文件或文件夹"


def test_a_hosts_own_words_are_taken_as_they_stand():
    assert Say("zh-Hans").tell(InvalidInput("no {such} thing")) == "no {such} thing"
    assert Say("zh-Hans").tell(Sentence("only {count}", key="theirs", count=2)) == "only 2"


@pytest.mark.parametrize(
    "error",
    [
        InvalidInput(at("{here}", NotFound("hand", "7"))),
        NotFound("hand", "7"),
        DamagedHand("7", "torn"),
        Refused(Refusal("banned")),
    ],
)
def test_an_error_comes_whole_from_another_process(error):
    copy = pickle.loads(pickle.dumps(error))
    assert (type(copy), str(copy), vars(copy)) == (type(error), str(error), vars(error))
    assert Say("zh-Hans").tell(copy) == Say("zh-Hans").tell(error)
