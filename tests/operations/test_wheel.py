"""The wheel, installed into a fresh environment, serves the whole site far from the checkout."""

import re
import subprocess
import sys
import tarfile
import tomllib
import zipfile

import httpx

from tests.operations import visitor
from tests.support.programs import needed
from tests.support.site import PATIENCE, eventually
from tools.rig.cluster import ROOT, Process, clean_environment

PACKAGED_AS = {
    "madsite": "madsite",
    "accounts": "accounts",
    "games": "games",
    "templates": "madsite/templates",
    "docs": "madsite/manual/docs",
    "examples": "madsite/manual/examples",
}
GERMAN = {"Accept-Language": "de"}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build(uv, folder):
    """uv builds the wheel from the sdist, so that this tries both."""
    run(uv, "build", "--python", sys.executable, "--out-dir", folder, cwd=ROOT)
    [wheel], [sdist] = folder.glob("*.whl"), folder.glob("*.tar.gz")
    sources = {
        f"{packaged}/{path.relative_to(ROOT / source)}"
        for source, packaged in PACKAGED_AS.items()
        for path in (ROOT / source).rglob("[!.]*")
        if path.is_file() and "__pycache__" not in path.parts
    } | {"madsite/manual/CHANGELOG.md"}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == sources
    with tarfile.open(sdist) as archive:
        tops = {name.split("/")[1] for name in archive.getnames()}
    assert {"deploy", "docs", "tests", "uv.lock"} <= tops
    assert not tops & {"data", ".venv", "node_modules"}
    return wheel


def install(uv, wheel, folder):
    """The locked dependencies come from uv's cache, with none of the tests' own."""
    environment = clean_environment(folder, UV_PROJECT_ENVIRONMENT=str(folder))
    only_dependencies = ("--frozen", "--no-default-groups", "--no-install-project", "--no-compile-bytecode")
    run(uv, "sync", "--python", sys.executable, *only_dependencies, cwd=ROOT, env=environment)
    run(uv, "pip", "install", "--no-config", "--offline", "--python", folder, wheel, cwd=ROOT)
    return folder / "bin" / "madsite"


def page(http, path, **headers):
    """A page, all of whose own scripts and styles are there."""
    text = http.get(path, headers=headers, follow_redirects=True).raise_for_status().text
    files = re.findall(r'(?:src|href)="(/static/[^"#]+)', text)
    assert files, path
    for file in files:
        assert http.get(file).raise_for_status().content
    return text


def check_the_pages(http):
    assert '<html lang="en"' in page(http, "/")
    assert "Anmelden" in page(http, "/accounts/login/", **GERMAN)
    assert re.search(r"swagger-ui-bundle\.\w{12}\.js", page(http, "/api/docs/"))
    assert f"{http.base_url}/api/v1/guests/" in page(http, "/api/docs/clients/api/")
    assert "MADSITE_TOKEN" in http.get("/api/docs/examples/bot.py").text
    assert "0.1.0" in page(http, "/api/docs/changelog/")
    assert "/api/v1/games/" in http.get("/api/v1/schema/").json()["paths"]
    assert "Karte" in http.get("/words.js", headers=GERMAN).text
    assert "push" in http.get("/service-worker.js").raise_for_status().text
    assert "/lab/?" in page(http, "/rules/mad/cards/wollig/"), "An example links to the lab."
    assert "Wollig" in page(http, "/lab/")
    assert "/variants/mad-match/" in page(http, "/workshop/"), "The examples are packaged."
    page(http, "/learn/mad/")
    assert "Karte" in http.get("/api/v1/tutorial/mad/", headers=GERMAN).text


def check_a_trial(http):
    """It runs in a process of its own, which must find the package."""
    assert "/admin/css/base." in page(http, "/admin/games/variant/")
    trial = "/workshop/1/trial/"
    assert visitor.submit(http, trial, games=1, seats=2).status_code == 302
    eventually(lambda: http.get("/workshop/1/progress/").json()["status"] is None, seconds=240)
    assert "1 game with 2 seats" in page(http, trial)


def check_the_site(command, folder):
    """The PATH holds nothing but the package's own environment, and so no gettext."""
    environment = {"PATH": str(command.parent), "HOME": str(folder)}
    said = run(command, "add_player", "boss", "--admin", "--token", cwd=folder, env=environment)
    password, token = said.split()[-2:]
    in_folder = ("/bin/sh", "-c", 'cd "$HOME" && exec "$@"', "sh", command)
    server = Process(folder / "serve.log", environment, "serve", program=in_folder)
    try:
        with httpx.Client(base_url=server.start().url, trust_env=False, timeout=PATIENCE) as http:
            check_the_pages(http)
            *_, view = visitor.play(http, token)
            assert view["status"] == "finished"
            assert (
                visitor.submit(http, "/accounts/login/", login="boss", password=password).status_code == 302
            )
            page(http, f"/games/{view['id']}/")
            check_a_trial(http)
            assert http.get("/readyz").json()["status"] == "ok"
    finally:
        status = server.stop()
    assert status == 0
    assert " ERROR " not in server.output()
    assert (folder / "data" / "madsite.sqlite3").exists()


def test_the_image_is_built_from_all_that_the_wheel_takes():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    let_in = re.findall(r"^!(.+)$", (ROOT / ".dockerignore").read_text(), re.MULTILINE)
    assert {*wheel["packages"], *wheel["force-include"]} <= set(let_in)


def test_the_wheel_serves_the_whole_site(tmp_path):
    uv = needed("uv", str(ROOT / ".uv" / "bin" / "uv"))
    command = install(uv, build(uv, tmp_path / "dist"), tmp_path / "environment")
    check_the_site(command, tmp_path)
