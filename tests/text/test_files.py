import io
import sys

import pytest

from showhand import InvalidInput
from showhand.adapters.text.files import MIB, read_json, read_lines, read_text
from showhand.adapters.text.safe_json import MAX_DEPTH, decode_json

TEXT = "黑桃A 一\n\ncheck\n跟\n"


class Trickle(io.RawIOBase):
    """A pipe that delivers two bytes at a time."""

    def __init__(self, data):
        self._rest = io.BytesIO(data)

    def readable(self):
        return True

    def readinto(self, buffer):
        return self._rest.readinto(memoryview(buffer)[:2])


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (tmp_path / "file").write_bytes(data)
        return tmp_path / "file"

    return save


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_file_reads_the_same_however_it_was_saved(saved, encoding, newline):
    path = saved(TEXT.replace("\n", newline).encode(encoding))
    assert read_text(path) == TEXT
    assert list(read_lines(path)) == [
        (f"{path}, line 1", "黑桃A 一"),
        (f"{path}, line 3", "check"),
        (f"{path}, line 4", "跟"),
    ]


def test_a_character_or_a_line_end_may_be_split_between_two_reads(monkeypatch):
    pipe = io.BufferedReader(Trickle(TEXT.replace("\n", "\r\n").encode("utf-8-sig")))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(pipe))
    assert [line for _, line in read_lines("-")] == ["黑桃A 一", "check", "跟"]


@pytest.mark.parametrize("encoding", ["gbk", "big5", "utf-16", "utf-32"])
def test_any_other_encoding_is_refused_with_the_cure(saved, encoding):
    path = saved(TEXT.encode(encoding))
    with pytest.raises(InvalidInput, match=r"file: this is not UTF-8 text; save it as UTF-8$"):
        read_text(path)
    with pytest.raises(InvalidInput, match="file, line 1: this is not UTF-8"):
        list(read_lines(path))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_json_may_also_be_as_powershell_writes_it(saved, encoding):
    assert read_json(saved('{\r\n"名": 1}'.encode(encoding))) == {"名": 1}


def test_json_in_any_other_encoding_is_refused_with_the_cure(saved):
    with pytest.raises(InvalidInput, match="save it as UTF-8"):
        read_json(saved('{"跟": 1}'.encode("gbk")))


def test_a_code_fence_is_left_out_and_the_lines_keep_their_numbers(saved):
    path = saved("```json\r\n{}\r\n```".encode("utf-8-sig"))
    assert read_text(path) == "\n{}\n"
    assert list(read_lines(path)) == [(f"{path}, line 2", "{}")]


def test_files_that_were_joined_each_lose_their_bom(saved):
    lines = read_lines(saved("a\n".encode("utf-8-sig") * 2))
    assert [line for _, line in lines] == ["a", "a"]


def test_a_file_may_have_one_mebibyte_and_no_more(saved):
    assert len(read_text(saved(b" " * MIB))) == MIB
    with pytest.raises(InvalidInput, match="larger than 1 MiB"):
        read_text(saved(b" " * (MIB + 1)))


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
