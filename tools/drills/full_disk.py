"""The data folder's disk fills up. It is a small one in memory, mounted where no other process sees it."""

import asyncio
import errno
import os
import subprocess
import sys
import time
from contextlib import contextmanager

from tools.drills.ledger import require
from tools.drills.punctual import Punctual
from tools.drills.run import until
from tools.rig.cluster import OneProcess
from tools.rig.servers import program

MEGABYTES = 32
FULL_SECONDS = 8
INSIDE = "DRILL_HAS_OWN_MOUNTS"
NAMED = {"en": "disk is full", "de": "Festplatte des Servers ist voll"}


class OnASmallDisk(OneProcess):
    def _prepare(self, stack):
        self.disk = self.folder / "data"
        self.disk.mkdir()
        subprocess.run(["mount", "-t", "tmpfs", "-o", f"size={MEGABYTES}m", "small", self.disk], check=True)
        stack.callback(subprocess.run, ["umount", "--lazy", self.disk], check=True)


def has_own_mounts():
    return INSIDE in os.environ


def run_with_own_mounts(*arguments):
    """Run the drills' command again, in a mount namespace that ends with it. Return whether it passes."""
    as_root = [] if os.geteuid() == 0 else ["--map-root-user"]
    command = [program("unshare"), *as_root, "--mount", sys.executable, "-m", "tools.drills", *arguments]
    return subprocess.run(command, env=os.environ | {INSIDE: "1"}).returncode == 0


@contextmanager
def _filled(disk):
    require(disk.is_mount(), f"{disk} is no disk of its own.")
    ballast = disk / "ballast"
    try:
        with ballast.open("wb", buffering=0) as file:
            for _ in range(MEGABYTES + 1):
                file.write(bytes(2**20))
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
    try:
        yield
    finally:
        ballast.unlink()


async def full_disk(run):
    """the data folder's disk is full for 8 s"""
    tables, errors = await Punctual.seated(run), run.ledger.errors
    run.note_hit(await run.moves_in_flight())
    with _filled(run.cluster.disk):
        # The write-ahead log has room of its own, which has to be used up first.
        await until(lambda: errors, "No client had met the full disk")
        await asyncio.sleep(FULL_SECONDS)
        run.require_no_client_met_an_error(but=["disk_full"])
        await _require_that_it_is_named(run)
    freed = time.monotonic()
    await tables.require_none_timed_out()
    back = min(each.answered for each in run.ledger.attempts if each.acknowledged and each.answered > freed)
    require((await _readiness(run)).status_code == 200, "With room again, /readyz still fails.")
    run.require_no_client_met_an_error(but=["disk_full"])
    require("its disk is full" in run.logged(), "The log doesn't name the full disk.")
    return f"{errors['disk_full']} errors, all disk_full; with room, a move came after {back - freed:.1f} s"


async def _readiness(run):
    return await run.load.http.get(f"{run.cluster.urls[0]}/readyz")


async def _require_that_it_is_named(run):
    ready = await _readiness(run)
    require((ready.status_code, ready.json().get("cause")) == (503, "disk_full"), f"/readyz: {ready.text}")
    for language, words in NAMED.items():
        form = {"username": f"new_{language}", "email": f"{language}@example.org", "password1": "kitchen-42"}
        headers = {"Accept-Language": language, "Cookie": f"csrftoken={'x' * 32}", "X-CSRFToken": "x" * 32}
        url = f"{run.cluster.urls[0]}/accounts/signup/"
        page = await run.load.http.post(url, data=form, headers=headers)
        require(words in page.text, f"Signing up got a {page.status_code} that doesn't say “{words}”.")
