"""The window on a simulated city of the usual size and on one of ten million events."""

import sqlite3
import statistics
from pathlib import Path

import explore
import quotas
from measure import BIN, cli, measure, measure_on_display, report

RUNS = 1000
RUN_COLUMNS = "dataset_id, study, model, seed, settings, status, folder, details, model_path, predictions_id"


def make_city(workspace: Path, events: int, needs_model: str) -> None:
    cli("sample", workspace, "--events", events)
    for study, model in (("needs", needs_model), ("stages", "birth-month"), ("places", "lightgbm")):
        cli("train", workspace, study, "--data=sample", "--model", model, "--name", study)


def time_shell(work: str, workspace: Path, *job: str | Path) -> None:
    started, painted, *lines = measure_on_display(BIN / "shell_bench", workspace, *job).lines
    report(f"{work}: first paint", ms=1000 * (painted["painted_at"] - started["started"]))
    for line in lines:
        report(work, **line)


def copy_a_run(workspace: Path) -> None:
    with sqlite3.connect(workspace / "workspace.sqlite") as catalogue:
        for number in range(4, RUNS + 1):
            catalogue.execute(
                f"INSERT INTO runs (name, {RUN_COLUMNS}) SELECT ?, {RUN_COLUMNS} FROM runs WHERE id = 1", [number]
            )
            catalogue.execute("INSERT INTO metrics SELECT ?, name, value FROM metrics WHERE run_id = 1", [number])
            catalogue.execute("INSERT INTO run_inputs SELECT ?, version_id FROM run_inputs WHERE run_id = 1", [number])


def usual_size(scratch: Path) -> None:
    workspace = scratch / "ws"
    make_city(workspace, 200_000, "ranker")
    time_shell("usual size", workspace)
    for suffix in ("pdf", "html", "xlsx"):
        written = measure(BIN / "lifelens", "report", workspace, "--out", scratch / f"report.{suffix}")
        report(f"report of three studies as {suffix}", seconds=written.seconds)
    copy_a_run(workspace)
    report("list a thousand runs", seconds=statistics.median(cli("runs", workspace).seconds for _ in range(5)))
    time_shell("a thousand runs", workspace)


def ten_million(scratch: Path) -> None:
    workspace = scratch / "ws"
    make_city(workspace, 10_000_000, "habit")
    explore.time_brushing(workspace)
    quotas.time_page(workspace)
    time_shell("ten million events", workspace, "train", workspace, "needs", "--data=sample", "--model=popularity")
