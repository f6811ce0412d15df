"""Holds every network, with Lifelens's weights, to the same one written in PyTorch: bench/run networks."""

import sys
import tempfile
from pathlib import Path

from measure import PEERS_PYTHON, ROOT, cli, measure, report

TOLERANCE = 1e-4
NETWORKS = {
    "needs": ("neon", "neon added_term=share-sum way_task=false", "ranker", "wide-deep", "din", "dcn", "esmm", "mmoe"),
    "places": ("lstm", "head-tail-lstm", "wide-lstm", "wide-dual-lstm", "wide-attention-tcn"),
}


def main(folder: Path) -> None:
    workspace = folder / "ws"
    cli("sample", workspace, "--events", 20_000)
    cases = []
    for study, variants in NETWORKS.items():
        for name in variants:
            model, *settings = name.split()
            settings += ["epochs=3"] + ["folds=2"] * (study == "places")
            options = [f"--set={setting}" for setting in settings]
            cli("train", workspace, study, "--data", "sample", "--model", model, "--name", name, *options)
            cli("model", "export", workspace, name, "--out", folder / f"{name}.safetensors")
            cli("features", workspace, name, "--out", folder / f"{name}.features.parquet")
            cli("predict", workspace, name, "--out", folder / f"{name}.parquet")
            cases.append(folder / name)
    checked = measure(PEERS_PYTHON, ROOT / "bench/torch_networks.py", *cases).lines
    for line in checked:
        report("network", model=line["model"], rows=line["rows"], largest_gap=f"{line['gap']:.1e}")
    if not all(line["gap"] <= TOLERANCE for line in checked):
        sys.exit(f"A network is further than {TOLERANCE} from PyTorch.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
