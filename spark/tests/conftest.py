from collections.abc import Iterator
from pathlib import Path

import pytest
from pyspark.sql import SparkSession

from cluster import MASTER, SETTINGS, cli, use_folder

KINDS = ["events", "users", "taxonomy", "weather", "holidays", "births", "places", "activity", "checks"]
MODELS = {"needs": ["--model=neon", "--set=epochs=1"], "stages": [], "places": ["--model=lightgbm", "--set=folds=2"]}


@pytest.fixture(scope="session")
def city(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The simulated city: a workspace, its tables as Parquet, and for each study a model and its predictions."""
    folder = tmp_path_factory.mktemp("city")
    workspace = folder / "ws"
    cli("sample", workspace, "--events=20000")
    for kind in KINDS:
        cli("table", workspace, "--data=sample", "--as", kind, "--out", folder / f"{kind}.parquet")
    for study, options in MODELS.items():
        cli("train", workspace, study, "--data=sample", "--name", study, *options)
        cli("model", "export", workspace, study, "--out", folder / f"{study}.safetensors")
        cli("predict", workspace, study, "--out", folder / f"predicted-{study}.parquet")
    return folder


@pytest.fixture(scope="session")
def spark(tmp_path_factory: pytest.TempPathFactory) -> Iterator[SparkSession]:
    use_folder(tmp_path_factory.mktemp("spark"))
    with SparkSession.builder.master(MASTER).config(map=SETTINGS).getOrCreate() as session:
        yield session
