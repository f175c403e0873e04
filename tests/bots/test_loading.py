import sys

import pytest

from showhand import InvalidInput
from showhand.adapters.library.bots import load_bot
from showhand.core.bots import BOTS

MODULE = """
class Player:
    def __call__(self, view, rng): return "instance"
    def play(self, view, rng): return "method"
def plain(view, rng): return "function"
def short(view): ...
async def waits(view, rng): ...
player, number = Player(), 3
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "club").mkdir()
    (tmp_path / "club" / "mine.py").write_text(MODULE)
    (tmp_path / "club" / "broken.py").write_text("def (")
    (tmp_path / "club" / "quits.py").write_text("raise SystemExit('no licence')")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    for name in ("club", "club.mine"):
        sys.modules.pop(name, None)


def test_a_built_in_bot_goes_by_its_name():
    assert {name: load_bot(name) for name in BOTS} == BOTS


def test_a_function_an_instance_or_a_method_loads_from_the_current_folder():
    bots = [load_bot(f"club.mine:{name}") for name in ("plain", "player", "player.play")]
    assert [bot(None, None) for bot in bots] == ["function", "instance", "method"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("master", "choose from easy, hard, expert"),
        ("", "no computer player ''"),
        ("club.mine", "package.module:name"),
        ("club/mine.py:plain", "package.module:name"),
        ("club.absent:plain", "No module named 'club.absent'"),
        ("club.mine:absent", "no attribute 'absent'"),
        ("club.broken:plain", "SyntaxError.*broken.py, line 1"),
        ("club.quits:plain", "no licence"),
        ("club.mine:number", "cannot be called"),
        ("club.mine:Player", "is a class"),
        ("club.mine:short", "two arguments"),
        ("club.mine:waits", "async"),
    ],
)
def test_what_cannot_play_is_refused_with_the_cause(name, cause):
    with pytest.raises(InvalidInput, match=cause):
        load_bot(name)
