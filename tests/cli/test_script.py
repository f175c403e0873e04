import codecs
import json
from pathlib import Path

import pytest

from tests.cli.running import run_here, showhand

CASES = Path(__file__).parent.parent / "cases"
DECK = "8s 9d As Kh Qs Jd Ts 9c 8d Ah"
CHECKED = ["0 check", "1 check"]
KEPT = ["0 keep", "1 keep"]
TO_THE_LAST_CARD = [*CHECKED, *KEPT, *CHECKED, *KEPT, *CHECKED]
# For each moment of words.jsonl: the moves that lead to it, and who is then to speak.
MOMENTS = {
    "open": ([], 0),
    "facing": (["0 raise 3"], 1),
    "swap": (CHECKED, 0),
    "final": (TO_THE_LAST_CARD, 0),
    "allin": ([*TO_THE_LAST_CARD, "0 allin"], 1),
}


def cases(name):
    return [json.loads(line) for line in (CASES / name).read_text("utf-8").splitlines()]


def line(**changes):
    return json.dumps({"chips": [100, 100], "deck": DECK, **changes}, ensure_ascii=False) + "\n"


def test_every_hand_of_the_cases_comes_out_as_expected():
    hands = cases("hands.jsonl")
    answers = showhand("script", CASES / "hands.jsonl").json
    for hand, answer in zip(hands, answers, strict=True):
        assert answer == hand["expect"], hand["name"]


def test_every_word_of_the_cases_means_what_it_should():
    words, script = cases("words.jsonl"), ""
    for word in words:
        before, seat = MOMENTS[word["at"]]
        script += line(moves=[*before, f"{seat} {word['text']}"])
        script += line(moves=[*before, f"{seat} {word['means']}"] if word["means"] else before)
    answers = showhand("script", "-", stdin=script).json
    for word, typed, meant in zip(words, answers[::2], answers[1::2], strict=True):
        assert meant["refused"] == [], word
        refused = [] if word["means"] else [len(MOMENTS[word["at"]][0])]
        assert typed == {**meant, "refused": refused}, word


def test_a_move_without_a_seat_of_the_table_is_refused():
    moves = ["check", "7 check", "-1 check", "", "0", "9" * 5000 + " check", "0 ready", "０：过"]
    [answer] = showhand("script", "-", stdin=line(moves=moves)).json
    assert answer["refused"] == [0, 1, 2, 3, 4, 5, 6]


def test_a_script_saved_by_any_editor_gives_the_same_answers(tmp_path):
    text = line(moves=["0 加三", "1 跟"]) + "\n  \n" + line(deck=DECK.replace("As", "黑桃A"))
    clean = showhand("script", "-", stdin=text)
    assert [answer["stakes"] for answer in clean.json] == [[5, 5], [2, 2]]
    windows = text.replace("\n", "\r\n")
    assert showhand("script", "-", stdin=codecs.BOM_UTF8 + windows.encode()) == clean
    for encoding in ("utf-16", "gbk"):
        (tmp_path / "hands.txt").write_bytes(windows.encode(encoding))
        refusal = showhand("script", tmp_path / "hands.txt").complaint
        assert refusal.endswith("hands.txt, line 1: this is not UTF-8 text; save it as UTF-8")


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (line(deck=DECK.replace("Ah", "8s")), "deck: the card 8s is repeated"),
        (line(deck=DECK.replace("Ah", "2h")), "deck: '2h' is not in the 28-card deck"),
        (line(deck=DECK.replace("Ah", "Ax")), "deck: 'Ax' is not a card"),
        (line(deck=DECK[:-3]), "deck: too short: 2 seats need 10 cards, not 9"),
        (line(rules={"capp": 5}), "rules: unknown setting 'capp' (did you mean 'cap'?)"),
        (line(rules={"cap": 2}), "rules: cap (2) must be above ante (2)"),
        (line(chips=[100, 99]), "chips: seat 1 has 99, and min_chips asks for 100"),
        (line(chips=[100] * 6), "chips: a hand has 2 to 5 seats, not 6"),
        (line(moves=[3]), "moves[0]: Expected `str`"),
        (line()[:-9], "not valid JSON"),
        ("[" * 100_000, "the JSON is nested"),
        (line(name="x" * 2**20), "the line is over 1 MiB"),
    ],
    ids=lambda value: value[:24] if len(value) < 70 else "",
)
def test_bad_input_is_named_with_its_line(bad, cause):
    run = showhand("script", "-", stdin=line() + "\n" + bad)
    assert run.complaint.startswith(f"showhand: standard input, line 3: {cause}")
    assert len(run.out.splitlines()) == 1


def test_a_missing_file_is_named(tmp_path):
    assert "nothing.jsonl: No such file" in showhand("script", tmp_path / "nothing.jsonl").complaint


@pytest.mark.parametrize(
    ("document", "indent", "cause"),
    [([{}, {}], 2, "JSON array"), ([{}, {}], None, "JSON array"), ({"a": 1}, 2, "several lines")],
)
def test_json_that_is_not_json_lines_is_told_how_to_be(document, indent, cause):
    assert cause in run_here("script", "-", stdin=json.dumps(document, indent=indent)).stderr
