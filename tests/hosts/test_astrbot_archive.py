from zipfile import ZipFile

from packaging.requirements import Requirement

from tests.cli.running import showhand


def test_the_zip_holds_our_code_and_asks_an_index_only_for_other_peoples(tmp_path):
    for name in ("plugin.zip", "插件 2.ZIP"):
        assert name in showhand("astrbot-plugin", name, cwd=tmp_path).out
    with ZipFile(tmp_path / "plugin.zip") as archive:
        names = {name.removeprefix("astrbot_plugin_showhand/") for name in archive.namelist()}
        lines = archive.read("astrbot_plugin_showhand/requirements.txt").decode().splitlines()
    assert {"main.py", "metadata.yaml", "_conf_schema.json", "showhand/store/engine.py"} <= names
    assert not any(name.endswith(".pyc") for name in names)
    needed = {Requirement(line).name for line in lines}
    assert {"sqlalchemy", "pillow"} <= needed and "extra" not in "".join(lines)
    assert needed.isdisjoint({"showhand", "discord-py", "discord.py", "uvloop", "nonebot2"})


def test_a_name_that_is_not_a_zips_is_refused_and_its_file_is_left_alone(tmp_path):
    (tmp_path / "games.db").write_text("precious")
    assert "must end in .zip" in showhand("astrbot-plugin", "games.db", cwd=tmp_path).complaint
    assert (tmp_path / "games.db").read_text() == "precious"
    assert "no/such.zip" in showhand("astrbot-plugin", "no/such.zip", cwd=tmp_path).complaint
