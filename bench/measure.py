"""What the benchmarks share: where the programs are, and how one call is timed."""

import json
import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
BIN = ROOT / "build/release/bin"
CLI = BIN / "lifelens-cli"
SHARED = ROOT.parent / "shared"
# What the notebook's needs model sees: the order's own area, and every earlier event.
NOTEBOOK_SETTINGS = ("--set=location=order", "--set=session_gap=0")
DISPLAY = ("xvfb-run", "-a", "-s", "-screen 0 1366x768x24")
PEERS_PYTHON = Path(os.environ.get("LIFELENS_PEERS_PYTHON", Path.home() / ".cache/lifelens-peers/bin/python"))


@dataclass(frozen=True)
class Measured:
    seconds: float
    peak_mib: float
    output: str

    @property
    def lines(self) -> list[dict[str, Any]]:
        """The JSON lines that it printed."""
        return [json.loads(line) for line in self.output.splitlines() if line.startswith("{")]


def measure(*command: str | int | Path) -> Measured:
    """Runs a program to its end, and stops the benchmark if it fails."""
    start = time.perf_counter()
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command} failed:\n{output[-2000:]}")
    return Measured(time.perf_counter() - start, usage.ru_maxrss / 1024, output)


def cli(*arguments: str | int | Path) -> Measured:
    return measure(CLI, "--json", *arguments)


def peer(script: str, *arguments: str | int | Path) -> Measured:
    return measure(PEERS_PYTHON, SHARED / "peers" / script, *arguments)


def import_shared(workspace: Path, dataset: str, folder: Path | None = None) -> float:
    """Imports a real dataset's tables, or those of a folder like it, but not the test labels. Returns the seconds."""
    files = sorted(path for path in (folder or SHARED / "data" / dataset).glob("*.csv*") if "-test" not in path.name)
    return sum(
        cli("import", workspace, path, "--data", dataset, "--as", path.name.split(".")[0]).seconds for path in files
    )


def measure_on_display(*command: str | Path) -> Measured:
    """Its first line has the time at which it started, which is after the display did."""
    return measure(*DISPLAY, "sh", "-c", 'date +{\\"started\\":%s.%N}; exec "$@"', "sh", *command)


def report(work: str, **figures: float | str) -> None:
    rounded = {name: round(value, 4) if isinstance(value, float) else value for name, value in figures.items()}
    print(json.dumps({"work": work, **rounded}), flush=True)


@dataclass(frozen=True)
class Comparison:
    work: str
    ours: float
    theirs: float
    unit: str

    @property
    def ratio(self) -> float:
        return self.ours / self.theirs if self.unit == "rows/s" else self.theirs / self.ours


COMPARISONS: list[Comparison] = []


def compare(work: str, ours: float, theirs: float, unit: str, **more: float) -> None:
    COMPARISONS.append(Comparison(work, ours, theirs, unit))
    report(work, ours=ours, theirs=theirs, unit=unit, ratio=COMPARISONS[-1].ratio, **more)
