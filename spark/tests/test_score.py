import json
import shlex
import subprocess
import sys
import tarfile
from pathlib import Path

import pandas as pd
import pytest
from pyspark.sql import SparkSession

import score
from cluster import CLI, cli, submit_line
from sources import Refusal

DEALT = {"needs": ["events", "users"], "stages": ["events", "births"], "places": ["activity", "places", "events"]}
FILES = {"needs": ["taxonomy", "weather", "holidays"], "stages": [], "places": ["checks"]}


def arguments(city: Path, study: str, out: Path, **sources: str) -> list[str]:
    """For the city's tables, but for those that are given as OPTION=SOURCE."""
    usual = {kind: f"parquet={city / kind}.parquet" for kind in DEALT[study]}
    usual |= {kind: f"file={city / kind}.parquet" for kind in FILES[study]}
    tables = [f"--{source.replace('=', f'={kind}=', 1)}" for kind, source in (usual | sources).items() if source]
    return [f"{city / study}.safetensors", f"--program={CLI}", f"--out={out}", *tables]


def run(spark: SparkSession, *words: str) -> None:
    score.score(spark, score.parser().parse_args(words))


def assert_as_predicted(city: Path, study: str, out: Path) -> None:
    expected = pd.read_parquet(city / f"predicted-{study}.parquet")
    keys = [name for name in ["user_id", "time", "need", "month", "place_id"] if name in expected]
    got = pd.read_parquet(out)[expected.columns].astype(expected.dtypes.to_dict())
    assert len(expected) > 1000
    # The items of a basket can share a key and differ in their area.
    order = [*keys, next(name for name in expected if name.startswith("p_"))]
    got, expected = (rows.sort_values(order, ignore_index=True) for rows in [got, expected])
    pd.testing.assert_frame_equal(got, expected, check_exact=False, rtol=0, atol=1e-5)


@pytest.mark.parametrize("study", DEALT)
def test_predictions_are_predicts_however_the_input_is_partitioned(
    spark: SparkSession, city: Path, tmp_path: Path, study: str
) -> None:
    run(spark, *arguments(city, study, tmp_path / "few"), "--partitions=2")
    assert_as_predicted(city, study, tmp_path / "few")

    # Each user's and place's rows in no order and in several files, and the small tables out of the catalogue.
    for kind in DEALT[study] + FILES[study]:
        rows = spark.read.parquet(f"{city / kind}.parquet")
        (rows.repartition(3) if kind == DEALT[study][0] else rows).createOrReplaceTempView(kind)
    views = {kind: f"table={kind}" for kind in DEALT[study] + FILES[study]}
    run(spark, *arguments(city, study, tmp_path / "many", **views), "--partitions=5")
    assert_as_predicted(city, study, tmp_path / "many")
    assert len(list((tmp_path / "many").glob("*.parquet"))) == 5

    imported = cli("import-predictions", city / "ws", tmp_path / "many", "--like", study, "--json")
    child = json.loads(imported.splitlines()[-1])
    assert child["details"]["parent"] == study
    cli("predict", city / "ws", child["run"], "--out", tmp_path / "child.parquet")
    assert_as_predicted(city, study, tmp_path / "child.parquet")


def test_the_models_time_zone_and_mapping_are_used_and_not_the_sessions(
    spark: SparkSession, city: Path, tmp_path: Path
) -> None:
    events = pd.read_parquet(city / "events.parquet")[["user_id", "time", "category", "title"]]
    events["time"] = events["time"].dt.tz_localize("Asia/Shanghai").dt.tz_convert("UTC")
    events_path, workspace, model_path = tmp_path / "events.parquet", tmp_path / "ws", tmp_path / "model.safetensors"
    events.rename(columns={"user_id": "who"}).to_parquet(events_path, coerce_timestamps="us")
    cli("import", workspace, events_path, "--data=d", "--as=events", "--map=user_id=who", "--time-zone=Asia/Shanghai")
    cli("train", workspace, "stages", "--data=d", "--name=r")
    cli("model", "export", workspace, "r", "--out", model_path)
    cli("predict", workspace, "r", "--out", tmp_path / "predicted-stages.parquet")

    assert spark.conf.get("spark.sql.session.timeZone") != "Asia/Shanghai"
    run(spark, str(model_path), f"--program={CLI}", f"--out={tmp_path / 'out'}", f"--parquet=events={events_path}")
    assert_as_predicted(tmp_path, "stages", tmp_path / "out")


def test_a_killed_process_loses_and_doubles_no_row(spark: SparkSession, city: Path, tmp_path: Path) -> None:
    stand_in = tmp_path / "lifelens-cli"
    command = [sys.executable, Path(__file__).with_name("killed_once.py"), tmp_path / "killed", CLI]
    stand_in.write_text(f'#!/bin/sh\nexec {shlex.join(map(str, command))} "$@"\n')
    stand_in.chmod(0o755)
    run(spark, *arguments(city, "stages", tmp_path / "out"), "--partitions=2", f"--program={stand_in}")
    assert (tmp_path / "killed").exists()
    assert_as_predicted(city, "stages", tmp_path / "out")


def test_a_bad_partition_fails_the_job_with_the_programs_message(
    spark: SparkSession, city: Path, tmp_path: Path
) -> None:
    events = spark.read.parquet(str(city / "events.parquet")).selectExpr("user_id", "string(time)", "category")
    events.union(spark.sql("SELECT 'u1', '2023-02-30 12:00', 'Hostel'")).createOrReplaceTempView("spoilt")
    with pytest.raises(Refusal, match=r"(?s)^lifelens-cli: One row is bad.*2023-02-30.*not a date that exists$") as why:
        run(spark, *arguments(city, "needs", tmp_path / "out", events="table=spoilt"))
    assert why.value.code == 2
    assert not (tmp_path / "out").exists()


def test_a_table_that_every_partition_would_score_is_refused(spark: SparkSession, city: Path, tmp_path: Path) -> None:
    with pytest.raises(Refusal, match="places cannot travel as a file"):
        run(spark, *arguments(city, "places", tmp_path / "out", places=f"file={city / 'places.parquet'}"))


@pytest.mark.usefixtures("spark")
def test_spark_submit_ships_an_archive_of_the_program(city: Path, tmp_path: Path) -> None:
    archive = tmp_path / "lifelens.tar.gz"
    with tarfile.open(archive, "w:gz", compresslevel=1) as packed:
        packed.add(CLI, "lifelens/bin/lifelens-cli")
        for name in ["liblifelens-core.so", "liblifelens-models.so"]:
            packed.add(CLI.parents[1] / "lib" / name, f"lifelens/lib/{name}")
    words = [*arguments(city, "needs", tmp_path / "out", weather=""), f"--program={archive}", "--brief"]
    done = subprocess.run(submit_line("score.py", *words), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "lacks: temperature" in done.stdout
    assert pd.read_parquet(tmp_path / "out").shape == pd.read_parquet(city / "predicted-needs.parquet").shape
