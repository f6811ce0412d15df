"""A cluster of two executors that listens only on this machine, and the command line beside it."""

import os
import subprocess
import sys
from pathlib import Path

import pyspark

ROOT = Path(__file__).resolve().parents[2]
CLI = ROOT / "build/release/bin/lifelens-cli"
MASTER = "local-cluster[2,1,1024]"
SETTINGS = {
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.log.level": "ERROR",
    "spark.sql.shuffle.partitions": "2",
    # Both executors are there before the first task.
    "spark.cores.max": "2",
    "spark.scheduler.minRegisteredResourcesRatio": "1",
}


def use_folder(folder: Path) -> None:
    """Sets this process up to start Spark, with all that it writes in that folder."""
    # Workers write in Spark's home, so it gets one of its own.
    home = folder / "home"
    home.mkdir()
    for name in ["bin", "jars", "python"]:
        (home / name).symlink_to(Path(pyspark.__file__).parent / name)
    os.environ |= {
        "SPARK_HOME": str(home),
        "SPARK_SCALA_VERSION": "2.13",
        "SPARK_LOCAL_IP": "127.0.0.1",
        "SPARK_LOCAL_HOSTNAME": "localhost",
        "SPARK_LOCAL_DIRS": str(folder),
        "PYSPARK_PYTHON": sys.executable,
    }
    os.chdir(folder)


def submit_line(job: str, *arguments: str | Path) -> list[str]:
    settings = [word for name, value in SETTINGS.items() for word in ["--conf", f"{name}={value}"]]
    submit = Path(os.environ["SPARK_HOME"], "bin/spark-submit")
    return [str(word) for word in [submit, "--master", MASTER, *settings, ROOT / "spark" / job, *arguments]]


def cli(*arguments: str | Path) -> str:
    done = subprocess.run([CLI, "--threads=1", *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout
