"""A TypeScript client, generated and checked with the tools' default settings."""

import shutil

from tests.support.programs import run_node
from tests.support.site import ROOT

PROGRAMS = [ROOT / "examples/play.ts", ROOT / "tests/api/schema/checks.ts"]


def node(*arguments):
    done = run_node(*arguments)
    assert done.returncode == 0, done.stdout
    return done.stdout


def test_a_generated_client_type_checks_and_plays_a_game(site, tmp_path, monkeypatch):
    (tmp_path / "node_modules").symlink_to(ROOT / "node_modules")
    (tmp_path / "package.json").write_text('{"type": "module"}')
    programs = [shutil.copy(program, tmp_path) for program in PROGRAMS]
    node(
        "node_modules/.bin/openapi-typescript", f"{site.url}/api/v1/schema/", "-o", tmp_path / "madsite.d.ts"
    )
    node("node_modules/.bin/tsc", "--strict", "--module", "nodenext", "--types", "node", *programs)

    ada = site.player()
    monkeypatch.setenv("MADSITE_TOKEN", ada.token)
    said = node(tmp_path / "play.js", site.url)
    [game] = ada.get("me/games/?only=finished").json()["games"]
    assert said.startswith(f"Game {game['id']} is over.")
