import codecs
import io
import sys

import pytest

from showhand import InvalidInput
from showhand.adapters.text.files import MIB, read_lines, read_text
from showhand.adapters.text.safe_json import MAX_DEPTH, decode_json

TEXT = "黑桃A 一\n\ncheck\n跟\n"


class Trickle(io.BytesIO):
    """A pipe that delivers a few bytes at a time."""

    def read1(self, size=-1):
        return super().read1(3)


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "file").write_bytes(data)
        return tmp_path / "file"

    return save


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gbk"]
)
def test_a_file_reads_the_same_however_it_was_saved(saved, caplog, encoding, newline):
    path = saved(TEXT.replace("\n", newline).encode(encoding))
    assert read_text(path) == TEXT
    assert caplog.text.count("GBK") == (encoding == "gbk")
    assert list(read_lines(path)) == [
        (f"{path}, line 1", "黑桃A 一"),
        (f"{path}, line 3", "check"),
        (f"{path}, line 4", "跟"),
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_a_character_or_a_line_end_may_be_split_between_two_reads(monkeypatch, encoding):
    pipe = Trickle(TEXT.replace("\n", "\r\n").encode(encoding))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(pipe))
    assert [line for _, line in read_lines("-")] == ["黑桃A 一", "check", "跟"]


@pytest.mark.parametrize(
    ("encoding", "called", "texts"),
    [
        (
            "cp950",
            "Big5",
            ["高手", "高級", "跟", "黑桃A 紅心K", "0 加 3", "許功蓋", "# 朋友的牌桌"],
        ),
        ("big5hkscs", "Big5", ["我哋嘅牌桌"]),
        ("gbk", "GBK", ["高手", "高级", "跟", "白金", "高級", "王玥", "黑桃A 红心K", "0 加 3"]),
    ],
)
def test_big5_and_gbk_are_told_apart(saved, caplog, encoding, called, texts):
    for text in texts:
        caplog.clear()
        path = saved(f"{'x' * 2000} {text}".encode(encoding))
        assert read_text(path)[2001:] == text
        assert caplog.messages == [f"{path} is not UTF-8; reading it as {called}"]
        assert [line[2001:] for _, line in read_lines(path)] == [text]


@pytest.mark.parametrize(("locale", "text"), [("zh_CN.UTF-8", "贝"), ("zh_TW.UTF-8", "探")])
def test_the_locale_decides_when_both_readings_are_everyday_chinese(
    saved, monkeypatch, locale, text
):
    monkeypatch.setenv("LANGUAGE", locale)
    assert read_text(saved(b"\xb1\xb4")) == text


def test_a_code_fence_is_left_out_and_the_lines_keep_their_numbers(saved):
    path = saved("```json\r\n{}\r\n```".encode("utf-8-sig"))
    assert read_text(path) == "\n{}\n"
    assert list(read_lines(path)) == [(f"{path}, line 2", "{}")]


def test_files_that_were_joined_each_lose_their_bom(saved):
    assert read_text(saved("a\n".encode("utf-8-sig") * 2)) == "a\na\n"


def test_gbk_is_noticed_far_into_a_file(saved):
    assert read_text(saved(b"check\n" * 50_000 + "跟".encode("gbk"))).endswith("check\n跟")


def test_gbk_that_begins_with_a_line_that_is_also_utf8_is_still_gbk(saved):
    assert "一".encode("gbk").decode() == "һ"
    assert read_text(saved("一\n跟".encode("gbk"))) == "一\n跟"
    assert list(read_lines(saved("一\n跟".encode("gbk"))))[1][1] == "跟"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"ok\n\xff\xff\n", "line 2: this is not text"),
        ("跟\n".encode() + "跟\n".encode("gbk"), "mixes them"),
        (codecs.BOM_UTF16_LE + b"a\0b", "damaged or cut short"),
        (b" " * (MIB + 1), "larger than 1 MiB"),
    ],
    ids=["binary", "mixed", "truncated", "large"],
)
def test_what_cannot_be_read_is_named(saved, data, cause):
    with pytest.raises(InvalidInput, match=cause):
        read_text(saved(data))


def test_a_lenient_reader_passes_over_bytes_that_are_not_text(saved):
    lines = read_lines(saved(b"\xff\0\xff\n" + "跟".encode()), strict=False)
    assert [line for _, line in lines] == ["\ufffd\0\ufffd", "跟"]


def test_a_line_may_have_one_mebibyte_and_no_more(saved):
    lines = read_lines(saved(b"x" * MIB + b"\r\n" + b"x" * (MIB + 1) + b"\n"))
    assert len(next(lines)[1]) == MIB
    with pytest.raises(InvalidInput, match="line 2: the line is over 1 MiB"):
        next(lines)


def test_an_endless_line_is_refused_without_reading_it_all(monkeypatch):
    pipe = io.BytesIO(b"x" * 8 * MIB)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(pipe))
    with pytest.raises(InvalidInput, match="over 1 MiB"):
        list(read_lines("-"))
    assert pipe.tell() < 2 * MIB


def test_a_folder_is_no_file(tmp_path):
    with pytest.raises(InvalidInput, match=tmp_path.name):
        read_text(tmp_path)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "it is empty"),
        ('{"a": [1,', "cut short"),
        ('{"a": "b', "cut short"),
        ('{\n"a": nope}', "expecting value at line 2, column 6"),
        ("[" * 500_000, "nested"),
        ("[" * (MAX_DEPTH + 1) + "]" * (MAX_DEPTH + 1), "nested"),
        ('{"a": 1,\n}', "trailing comma"),
        ("[1, ]", "trailing comma"),
        ("// mine\n{}", "a comment is not allowed at line 1"),
        ('{"a"： 1}', "the character '：' is not allowed at column 5"),
        ("9" * 500_000, "too large"),
        ("1e999", "too large"),
        ("NaN", "NaN is not a number"),
        ('{"cap": 1, "cap": 2}', "'cap' is given twice"),
    ],
    ids=lambda text: text[:20],
)
def test_bad_json_is_refused_with_its_cause(text, cause):
    with pytest.raises(InvalidInput, match=cause):
        decode_json(text)
