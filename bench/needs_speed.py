"""The needs study beside the notebook: from files to a run, and features as the events grow."""

import shutil
from pathlib import Path

from import_tables import CHECKINS
from measure import NOTEBOOK_SETTINGS, SHARED, cli, compare, import_shared, peer, report

DATA = SHARED / "data/nyc-checkins"
# The notebook takes 3.5 GiB for each million.
NOTEBOOK_EVENTS = 3_000_000


def files_to_a_run(scratch: Path) -> None:
    """The best of three turns each, taken in rotation, since a shared machine has slow spells."""
    times: dict[str, list[float]] = {"notebook": [], "neon": [], "ranker": []}
    accuracies = {}
    for turn in range(3):
        notebook = peer("needs.py", DATA, "--models", "lightgbm")
        times["notebook"].append(notebook.seconds)
        for model in ("neon", "ranker"):
            workspace = scratch / f"{model}-{turn}"
            importing = import_shared(workspace, DATA.name)
            run = cli("train", workspace, "needs", "--data", DATA.name, "--model", model, *NOTEBOOK_SETTINGS)
            times[model].append(importing + run.seconds)
            accuracies[model] = {"sa": run.lines[-1]["metrics"]["sa"], "rival_sa": notebook.lines[-1]["sa"]}
    for model, figures in accuracies.items():
        compare(f"check-ins to a {model} run", min(times[model]), min(times["notebook"]), "s", **figures)


def grow(scratch: Path, sizes: tuple[int, ...]) -> None:
    """The check-ins, repeated under new user ids. `habit` makes every feature of every scene, and learns nothing."""
    for events in sizes:
        folder = scratch / "grown"
        shutil.copytree(DATA, folder, copy_function=shutil.copyfile)
        peer("tables.py", "grow", CHECKINS, events, folder / "events.csv")
        workspace = folder / "ws"
        importing = import_shared(workspace, DATA.name, folder)
        made = cli("train", workspace, "needs", "--data", DATA.name, "--model=habit")
        seconds = importing + made.seconds
        report("features", events=events, import_seconds=importing, seconds=seconds, peak_mib=made.peak_mib)
        if events <= NOTEBOOK_EVENTS:
            theirs = peer("needs.py", folder, "--models", "popularity")
            work = f"features of {events:,} events"
            compare(work, seconds, theirs.lines[-1]["prepare_s"], "s", rival_peak_mib=theirs.peak_mib)
        if events in (1_000_000, 10_000_000):
            run = cli("train", workspace, "needs", "--data", DATA.name, "--model=ranker")
            report("train ranker", events=events, seconds=run.seconds, peak_mib=run.peak_mib)
        shutil.rmtree(folder)


def features(scratch: Path) -> None:
    grow(scratch, (1_000_000, NOTEBOOK_EVENTS, 10_000_000))


def hundred_million(scratch: Path) -> None:
    grow(scratch, (100_000_000,))
