"""Installing and running the peer."""

import hashlib
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tools.benchmarks.cache import cached
from tools.benchmarks.figures import FailedRun

HERE = Path(__file__).parent


def installed():
    """Its node_modules, outside the project. The first call fetches them from npm's registry."""
    if not (shutil.which("node") and shutil.which("npm")):
        raise FailedRun("boardgame.io needs Node and npm. Install them, or pass --no-peer.")
    packages = HERE / "package.json"

    def fetch(folder):
        shutil.copy(packages, folder)
        install = ["npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        subprocess.run(install, cwd=folder, check=True)

    return (
        cached(f"boardgameio-{hashlib.sha256(packages.read_bytes()).hexdigest()[:8]}", fetch) / "node_modules"
    )


@contextmanager
def running():
    """Gives its address and process id."""
    environment = os.environ | {"NODE_PATH": str(installed()), "NODE_ENV": "production"}
    with tempfile.TemporaryDirectory(prefix="madsite-bench-") as folder:
        log = Path(folder) / "errors.log"
        command = ["node", HERE / "server.cjs", Path(folder) / "games"]
        with (
            log.open("w") as errors,
            subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=errors) as process,
        ):
            try:
                if not (port := process.stdout.readline()):
                    raise FailedRun(f"boardgame.io didn't start:\n{log.read_text()}")
                yield f"127.0.0.1:{int(port)}", process.pid
                if log.read_text():
                    raise FailedRun(f"boardgame.io logged an error:\n{log.read_text()}")
            finally:
                process.kill()
