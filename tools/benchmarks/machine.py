"""The machine, and what processes use of it. This reads /proc, so it needs Linux."""

import asyncio
import ctypes
import gc
import os
import platform
import re
import resource
import shlex
import signal
import sqlite3
import statistics
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from tools.rig.cluster import ROOT

_LIBC = ctypes.CDLL(None)


def _stat(pid):
    """The fields of /proc/PID/stat, from the state on."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def _own_seconds(pid):
    """A process's CPU time to the nanosecond, where /proc has only clock ticks."""
    clock = ctypes.c_int()
    if error := _LIBC.clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    return time.clock_gettime(clock.value)


def cpu_seconds(pids):
    """The CPU time of these processes and all their descendants, living or not."""
    stats = {}
    for entry in filter(str.isdigit, os.listdir("/proc")):
        with suppress(OSError):
            stats[int(entry)] = _stat(entry)
    family, found = set(), set(pids)
    while found:
        family |= found
        found = {pid for pid, stat in stats.items() if int(stat[1]) in found} - family
    seconds = sum(int(ticks) for pid in family for ticks in stats[pid][13:15]) / os.sysconf("SC_CLK_TCK")
    for pid in family:
        with suppress(OSError):
            seconds += _own_seconds(pid)
    return seconds


async def settle(pids, most_seconds=10):
    """Wait for the processes to fall idle, so that what one round leaves behind doesn't slow the next."""
    for _ in range(most_seconds * 2):
        before = cpu_seconds(pids)
        await asyncio.sleep(0.5)
        if cpu_seconds(pids) - before < 0.05:
            return


def megabytes(pid, key="VmRSS"):
    """A process's memory in millions of bytes. `VmHWM` is the most that was ever resident."""
    return int(re.search(rf"{key}:\s+(\d+) kB", Path(f"/proc/{pid}/status").read_text())[1]) * 1024 / 1e6


def commit_seconds(commits=100):
    """The median time to write a page and sync it, on the disk that has the sites' data folders."""
    times = []
    with tempfile.TemporaryFile(buffering=0) as file:
        for _ in range(commits):
            began = time.perf_counter()
            file.write(os.urandom(4096))
            os.fsync(file.fileno())
            times.append(time.perf_counter() - began)
    return statistics.median(times)


def describe():
    model = re.search(r"model name\s*: (.+)", Path("/proc/cpuinfo").read_text())
    commit = subprocess.run(["git", "describe", "--always", "--dirty"], cwd=ROOT, capture_output=True)
    return {
        "processor": model[1] if model else platform.machine(),
        "cores": len(os.sched_getaffinity(0)),
        "memory GiB": round(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30),
        "load at the start": round(os.getloadavg()[0], 2),
        "Python": platform.python_version(),
        "SQLite": sqlite3.sqlite_version,
        "commit": commit.stdout.decode().strip(),
    }


@contextmanager
def cpu_meter(pids, used):
    """Adds the CPU seconds of those processes and of this one to the counter `used`."""
    server, own = cpu_seconds(pids), time.process_time()
    yield
    used["client"] += time.process_time() - own
    used["server"] += cpu_seconds(pids) - server


@contextmanager
def profiled(command, pid, label):
    """Runs the profiler's command line, if there is one, and interrupts it at the end."""
    if not command:
        yield
        return
    with subprocess.Popen(shlex.split(command.format(pid=pid, label=label))) as profiler:
        try:
            yield
        finally:
            profiler.send_signal(signal.SIGINT)


@contextmanager
def no_long_pauses():
    """Keeps what exists out of garbage collections, whose pauses would pass for a slow server."""
    gc.collect()
    gc.freeze()
    try:
        yield
    finally:
        gc.unfreeze()


def allow_many_sockets():
    """Raises the limit of open files, for this process and the servers that it starts."""
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
