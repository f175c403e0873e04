"""The package installs away from the checkout, and plays from there."""

import json
import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parents[1]


def run(*command, cwd, **options):
    done = subprocess.run(
        [sys.executable, *command], cwd=cwd, capture_output=True, text=True, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def source(kind, folder):
    if kind == "git":
        if not (ROOT / ".git").exists():
            pytest.skip("not a git checkout")
        return f"git+{ROOT.as_uri()}"
    run("-m", "hatchling", "build", "--target", kind, "--directory", folder, cwd=ROOT)
    return next(folder.iterdir())


@pytest.mark.parametrize("kind", ["wheel", "sdist", "git"])
def test_an_installed_copy_is_whole_and_plays(kind, tmp_path):
    site = tmp_path / "site"
    offline = "--no-deps", "--no-index", "--no-build-isolation", "--no-compile"
    run(
        "-m",
        "pip",
        "install",
        *offline,
        "--target",
        site,
        source(kind, tmp_path / "dist"),
        cwd=tmp_path,
    )
    away = {"cwd": tmp_path, "env": {**os.environ, "PYTHONPATH": str(site)}}

    where = run("-c", "import showhand.store.engine as e; print(e.__file__)", **away)
    assert Path(where.strip()).is_relative_to(site)
    for shipped in (
        "py.typed",
        "adapters/http/web/index.html",
        "adapters/text/catalogue/game.toml",
    ):
        assert (site / "showhand" / shipped).exists()
    assert (site / "nonebot_plugin_showhand" / "__init__.py").exists()
    run("-m", "showhand", "astrbot-plugin", "plugin.zip", **away)
    with ZipFile(tmp_path / "plugin.zip") as archive:
        assert "astrbot_plugin_showhand/_conf_schema.json" in archive.namelist()
    run(site / "bin" / "showhand", "play", "--db", "games.db", input="fold\n", **away)
    history = run("-m", "showhand", "history", "--db", "games.db", "--json", **away)
    assert json.loads(history.splitlines()[0])["status"] == "finished"
