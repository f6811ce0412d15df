from pathlib import Path

import pandas as pd
import pytest
from pyspark.sql import SparkSession

import sample
from cluster import cli
from sources import Refusal


def run(spark: SparkSession, *words: str) -> None:
    sample.sample(spark, sample.parser().parse_args(words))


def test_users_are_drawn_whole_and_import(spark: SparkSession, city: Path, tmp_path: Path) -> None:
    kinds = ["events", "users", "births", "weather"]
    tables = [f"--parquet={kind}={city / kind}.parquet" for kind in kinds]
    run(spark, *tables, "--by=user_id", "--share=0.3", "--keep=births", "--whole=weather", f"--out={tmp_path}")
    whole = {kind: pd.read_parquet(city / f"{kind}.parquet") for kind in kinds}
    drawn = {kind: pd.read_parquet(tmp_path / kind) for kind in kinds}

    ids = set(drawn["events"].user_id) | set(drawn["users"].user_id)
    for kind in ["events", "users"]:
        assert len(drawn[kind]) == whole[kind].user_id.isin(ids).sum()
        assert list(drawn[kind]) == list(whole[kind])
    others = set(whole["events"].user_id) - set(whole["births"].user_id)
    assert len(others & ids) / len(others) == pytest.approx(0.3, abs=0.1)
    assert [len(drawn[kind]) for kind in ["births", "weather"]] == [len(whole[kind]) for kind in ["births", "weather"]]
    assert f"kept: {len(drawn['events']):,}" in cli(
        "import", tmp_path / "ws", tmp_path / "events", "--data=d", "--as=events"
    )


def test_an_id_is_drawn_alike_whatever_its_type(spark: SparkSession, tmp_path: Path) -> None:
    forms = {"places": "id", "activity": "double(id)", "checks": "' ' || id"}
    tables = [f"--query={kind}=SELECT {form} AS place_id FROM range(9999900, 10000100)" for kind, form in forms.items()]
    run(spark, *tables, "--by=place_id", "--share=0.5", f"--out={tmp_path}")
    places, activity, checks = (sorted(map(int, pd.read_parquet(tmp_path / kind).place_id)) for kind in forms)
    assert 70 < len(places) < 130
    assert places == activity == checks


def test_a_table_with_no_ids_is_not_copied_unasked(spark: SparkSession, tmp_path: Path) -> None:
    with pytest.raises(Refusal, match="events has no column user_id"):
        run(spark, "--query=events=SELECT 1 AS uid", "--by=user_id", "--share=0.1", f"--out={tmp_path}")
