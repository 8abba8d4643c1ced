"""That the command still runs and judges rightly. No time is asserted."""

import asyncio
import gzip
import json
import subprocess
import sys

import pytest

from tools.benchmarks import capacity, greed, live, machine
from tools.benchmarks.figures import Figure, percentile, with_omitted
from tools.rig import lean_http
from tools.rig.cluster import ROOT


@pytest.mark.parametrize(
    ("value", "against", "target", "met"),
    [
        (5, 2, ("at most", 2.5), True),
        (5.1, 2, ("at most", 2.5), False),
        (29, 100, ("at least", 0.3), False),
        (100, None, ("under", 100), False),
        (1, 1, None, None),
    ],
)
def test_a_target_is_for_the_ratio_if_there_is_one(value, against, target, met):
    assert Figure("", value, "", against, target).met is met


def test_a_slow_move_counts_for_those_that_it_held_up():
    assert with_omitted([0.5, 7], 2) == [0.5, 7, 5, 3]
    assert percentile(range(1, 201), 99) == 198


def test_cpu_time_is_read_finer_than_clock_ticks():
    command = [
        sys.executable,
        "-c",
        "import sys, time; print(time.process_time(), flush=True); sys.stdin.read()",
    ]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        own = float(child.stdout.readline())
        assert own <= machine.cpu_seconds([child.pid]) < own + 0.005


@pytest.mark.parametrize(
    ("move", "window", "late", "client", "limit"),
    [
        (99, 150, 1, 90, None),
        (120, 50, 1, 30, "the server"),
        (50, 160, 1, 30, "the server"),
        (120, 50, 40, 30, "the client"),
        (900, 50, 1, 95, "the client"),
    ],
)
def test_a_failed_step_names_its_limit(move, window, late, client, limit):
    step = {live.MOVE: move, live.WINDOW: window, "client late, p99 ms": late, "client CPU %": client}
    assert capacity.limit(step) == limit


@pytest.mark.parametrize(
    ("held", "theirs", "met"),
    [
        (64, (32, "the server"), True),
        (50, (32, "the server"), False),
        (64, (32, "the client"), None),
        (40, (0, "the server"), False),
        (50, (0, "the server"), True),
    ],
)
def test_capacity_is_never_judged_against_too_low_a_figure(held, theirs, met):
    assert capacity.compared((held, "the server", {}), (*theirs, {25: {}})).met is met


def test_the_worst_greed_counts_by_its_median():
    def spells(*times):
        return [{greed.P99: each, greed.CPU: 50} for each in times]

    figures = greed.figures(spells(5, 10, 90), {"once": spells(11, 12, 900), "often": spells(1, 31, 32)})
    (judged,) = (figure for figure in figures if figure.target)
    assert (judged.value, judged.against, judged.met) == (31, 10, False)


def test_the_lean_client_reads_chunks_and_replaces_a_closed_connection():
    async def answer_once(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        body = gzip.compress(b'{"seq": 7}')
        writer.write(b"HTTP/1.1 200 OK\r\ntransfer-encoding: chunked\r\ncontent-encoding: gzip\r\n\r\n")
        writer.writelines(b"%x\r\n%s\r\n" % (len(chunk), chunk) for chunk in (body[:5], body[5:], b""))
        writer.close()

    async def ask_twice():
        async with await asyncio.start_server(answer_once, "127.0.0.1") as server, lean_http.Client() as http:
            url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/"
            return [(await http.request("GET", url)).json() for _ in range(2)]

    assert asyncio.run(ask_twice()) == [{"seq": 7}] * 2


def measure(tmp_path, *options):
    """The figures of a small run, which needs neither the network nor git's history."""
    report = tmp_path / "report.json"
    options += (
        "--quick",
        "--no-peer",
        "--no-release",
        "--setups=sqlite",
        "--variants=mad",
        f"--json={report}",
    )
    done = subprocess.run([sys.executable, "-m", "tools.benchmarks", *options], cwd=ROOT, capture_output=True)
    # With 3 a target was missed.
    assert done.returncode in (0, 3), done.stderr.decode()
    return json.loads(report.read_text())["figures"]


def test_a_few_moves_are_measured(tmp_path):
    figures = measure(tmp_path, "cpu", "latency", "--moves=20")
    assert [each["moves"] for figure in figures for each in figure["details"]["rounds"]] == [20] * 3


def test_a_small_site_is_filled_with_tables(tmp_path):
    sizes = (
        "--most-tables=3",
        "--sockets=4",
        "--games=50",
        "--accounts=20",
        "--thinking=100",
        "--step-seconds=1",
    )
    (figure,) = measure(tmp_path, "capacity", *sizes)
    assert figure["details"]["steps"]["3"]["moves/s"] > 0


def test_a_table_is_timed_beside_a_greedy_account(tmp_path):
    figure, *_ = measure(tmp_path, "greed", "--greeds=advice", "--long-game=20")
    assert figure["details"]["spells"][0]["moves"] > 0
