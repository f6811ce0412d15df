"""The Spark job on two executors of one core each, beside `predict` on one core."""

import os
from pathlib import Path

from measure import CLI, ROOT, cli, measure, report

SIZES = (20_000, 6_000_000)
KINDS = ("events", "users", "taxonomy", "weather", "holidays")
# As the tests start it: on this machine alone, and with all that it writes in one folder.
SUBMIT = """
import os, pathlib, sys, cluster
cluster.use_folder(pathlib.Path(sys.argv[1]))
os.execv((line := cluster.submit_line("score.py", *sys.argv[2:]))[0], line)
"""


def spark_python() -> Path:
    setup = (
        "source cmake/setup.sh; need_packages openjdk-17-jre-headless >&2; need_environment spark/environment.yml >&2"
    )
    return Path(measure("bash", "-c", f'cd "$0"; {setup}; echo $environment', ROOT).output.strip(), "bin/python")


def beside_predict(scratch: Path) -> None:
    """Starting Spark takes the same whatever the size, so the rates are of what the large job has over the small."""
    python, model = spark_python(), scratch / "neon.safetensors"
    workspace = scratch / "ws"
    cli("sample", workspace)
    cli("train", workspace, "needs", "--data=sample", "--name=neon", "--set=epochs=1")
    cli("model", "export", workspace, "neon", "--out", model)
    figures = []
    for events in SIZES:
        folder = scratch / str(events)
        cli("sample", folder / "ws", "--events", events)
        cli("model", "import", folder / "ws", model, "--name=neon")
        for kind in KINDS:
            cli("table", folder / "ws", "--data=sample", "--as", kind, "--out", folder / f"{kind}.parquet")
        alone = cli("--threads=1", "predict", folder / "ws", "neon", "--data=sample", "--out", folder / "alone.parquet")
        tables = [f"--{'parquet' if kind in KINDS[:2] else 'file'}={kind}={folder / kind}.parquet" for kind in KINDS]
        words = [str(model), f"--program={CLI}", f"--out={folder / 'out'}", "--partitions=2", *tables]
        environment = [f"PYTHONPATH={ROOT / 'spark/tests'}", f"PATH={python.parent}:{os.environ['PATH']}"]
        job = measure("env", *environment, python, "-B", "-c", SUBMIT, folder, *words)
        rows = alone.lines[-1]["rows"]
        report("spark", events=events, orders=rows, seconds=job.seconds, predict_seconds=alone.seconds)
        figures.append((rows, alone.seconds, job.seconds))
    rows, predicting, sparking = (large - small for small, large in zip(*figures, strict=True))
    report("orders a second and core", spark=rows / sparking / 2, predict=rows / predicting)
