import shutil
import subprocess
import sys
from pathlib import Path

import polib
import pytest

from tests.support.site import ROOT, clean_environment

PACKAGES = ("accounts", "games", "madsite", "templates")


def catalogues(root):
    return sorted(path.relative_to(root) for name in PACKAGES for path in (root / name).rglob("*.po"))


def sentences(entries):
    return {
        (entry.msgctxt, entry.msgid): entry.msgstr or dict(entry.msgstr_plural)
        for entry in entries
        if not entry.obsolete
    }


@pytest.mark.parametrize("path", catalogues(ROOT), ids=str)
def test_a_catalogue_is_complete_and_compiled(path):
    source = polib.pofile(ROOT / path)
    assert [entry.msgid for entry in source if not entry.obsolete and not entry.translated()] == []
    compiled = polib.mofile(str((ROOT / path).with_suffix(".mo")))
    assert sentences(compiled) == sentences(source), "Run `make messages`."


@pytest.mark.usefixtures("gettext_tools")
def test_every_sentence_of_the_source_is_in_a_catalogue(tmp_path):
    for name in PACKAGES:
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("Makefile", "manage.py"):
        shutil.copy(ROOT / name, tmp_path)
    command = ["make", "messages", "--assume-old=setup", f"BIN={Path(sys.executable).parent}"]
    subprocess.run(command, cwd=tmp_path, env=clean_environment(tmp_path / "data"), check=True)
    assert catalogues(tmp_path) == catalogues(ROOT)
    for path in catalogues(ROOT):
        missing = (
            sentences(polib.pofile(tmp_path / path)).keys() - sentences(polib.pofile(ROOT / path)).keys()
        )
        assert not missing, f"Run `make messages`, and translate these in {path}."
