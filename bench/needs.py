"""The accuracy of the needs models on real data: bench/run needs [SEEDS]."""

import sys
import tempfile
from pathlib import Path
from statistics import mean

from measure import NOTEBOOK_SETTINGS, SHARED, cli, import_shared, report


def measure_defaults(workspace: Path, seeds: str) -> None:
    """With no leak: neither the order's own location nor its browsing session is an input."""
    clicks = SHARED / "data/rees46-clicks"
    cli("import", workspace, clicks / "events.csv.gz", "--data=rees46-clicks", "--as=events", "--time-zone=UTC")
    cli("import", workspace, clicks / "taxonomy.csv", "--data=rees46-clicks", "--as=taxonomy")
    for dataset in ("nyc-checkins", "rees46-clicks"):
        for model in ("neon", "ranker", "habit"):
            sweep = cli("sweep", workspace, "needs", "--data", dataset, "--model", model, "--seeds", seeds)
            values = [entrant["metrics"]["sa"]["value"] for entrant in sweep.lines[-1]["entrants"]]
            report(f"{dataset}, {model}, defaults", sa=mean(values), low=min(values), high=max(values))


def main(workspace: Path, seeds: str) -> None:
    import_shared(workspace, "nyc-checkins")
    measure_defaults(workspace, seeds)
    lineup = cli("lineup", workspace, "needs", "--data=nyc-checkins", "--seeds", seeds, *NOTEBOOK_SETTINGS)
    entrants = lineup.lines[-1]["entrants"]
    runs = {run["run"]: run for run in cli("runs", workspace).lines[-1]["runs"]}
    for entrant in entrants:
        metrics, difference = entrant["metrics"], entrant["differences"]["sa"]
        report(
            entrant["runs"][0],
            **{name: figure["value"] for name, figure in metrics.items()},
            low=metrics["sa"]["low"],
            high=metrics["sa"]["high"],
            **{f"difference_{end}": float(figure) for end, figure in difference.items()},
            seconds=mean(runs[name]["details"]["seconds"] for name in entrant["runs"]),
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder) / "ws", sys.argv[1] if sys.argv[1:] else "0,1,2")
