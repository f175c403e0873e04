"""What was written against the last release keeps working.

`programs/` has the Python of each page of 0.2.0's manual, and its examples. They change only by an
upgrade step that the changelog gives.
"""

import runpy
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import showhand
from tests.chat.test_chat_examples import play_with_the_discord_cog

PROGRAMS = Path(__file__).parent / "programs"
EXAMPLES = PROGRAMS / "examples"

no_faults = pytest.mark.filterwarnings("error::RuntimeWarning")


@pytest.mark.parametrize("page", sorted(PROGRAMS.glob("manual/*.py")), ids=lambda page: page.stem)
def test_a_page_of_the_manual_runs(page, tmp_path):
    done = subprocess.run([sys.executable, page], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@no_faults
def test_the_example_bot_beats_a_caller():
    pairs = runpy.run_path(EXAMPLES / "my_bot.py")["pairs"]
    mine, _ = showhand.simulate([pairs, "caller"], hands=1000)["results"]
    assert mine["mean"] > mine["ci95"]


@no_faults
def test_the_example_agent_trains_and_plays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = runpy.run_path(EXAMPLES / "train_agent.py")
    np.save(example["SAVED"], example["train"](hands=100))
    assert showhand.simulate([example["agent"], "random"], hands=50)["hands"] == 50


@pytest.mark.anyio
@pytest.mark.slow
async def test_the_example_discord_cog_plays_a_hand(tmp_path, monkeypatch):
    await play_with_the_discord_cog(EXAMPLES, tmp_path, monkeypatch)
