"""Accuracy of every model of places: bench/run places. For speed.py, their times."""

import csv
import itertools
import random
import statistics
import tempfile
from pathlib import Path

from measure import BIN, DISPLAY, SHARED, cli, compare, import_shared, measure, peer, report

DATASETS = ("iowa-stores", "basque-lets")
OTHER_MODELS = ("recency", "lightgbm", "lstm", "head-tail-lstm", "wide-lstm", "wide-dual-lstm")


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def average_precision(scored: list[tuple[float, bool]]) -> float:
    total, found, flagged = 0.0, 0, 0
    for _, tied in itertools.groupby(sorted(scored, reverse=True), key=lambda row: row[0]):
        closed = [row[1] for row in tied]
        found += sum(closed)
        flagged += len(closed)
        total += sum(closed) * found / flagged
    return total / found


def score_on_test(workspace: Path, dataset: str, model: str, seeds: int) -> None:
    """The mean over seeds, with a 95% interval from resampling the test places."""
    checks = read_rows(SHARED / "data" / dataset / "checks-test.csv")
    by_seed, out_of_fold = [], []
    for seed in range(seeds):
        run = cli("train", workspace, "places", "--data", dataset, "--model", model, "--seed", seed)
        out_of_fold.append(run.lines[-1]["metrics"]["average_precision"])
        cli("predict", workspace, run.lines[-1]["run"], "--out", workspace / "predicted.csv")
        predicted = {row["place_id"]: float(row["p_expired"]) for row in read_rows(workspace / "predicted.csv")}
        by_seed.append([(predicted[row["place_id"]], row["status"] == "closed") for row in checks])

    def mean_on(rows: list[int]) -> float:
        return statistics.mean(average_precision([scored[row] for row in rows]) for scored in by_seed)

    everyone = list(range(len(checks)))
    draws = random.Random(0)
    cuts = statistics.quantiles((mean_on(draws.choices(everyone, k=len(everyone))) for _ in range(400)), n=40)
    figures = {"test_ap": mean_on(everyone), "low": cuts[0], "high": cuts[-1]}
    report("accuracy", data=dataset, model=model, seeds=seeds, out_of_fold_ap=statistics.mean(out_of_fold), **figures)


def speed(scratch: Path) -> None:
    """Lifelens fits six models, five of them to calibrate the last; the notebook fits one network."""
    dataset = "basque-lets"
    importing = import_shared(scratch, dataset)
    for model, rivals in (("lightgbm", "lightgbm"), ("wide-lstm", "wide-lstm"), ("wide-attention-tcn", "wide-tcn")):
        theirs = peer("places.py", SHARED / "data" / dataset, "--models", rivals)
        ours = cli("train", scratch, "places", "--data", dataset, "--model", model)
        compare(f"{dataset} to a {model} run", importing + ours.seconds, theirs.seconds, "s")


def score_many(workspace: Path, places: int) -> None:
    cli("sample", workspace, "--events", 8000, "--places", places)
    trained = cli("train", workspace, "places", "--data", "sample")
    report("train and score", places=places, seconds=trained.seconds, peak_mib=trained.peak_mib)


def a_million(scratch: Path) -> None:
    score_many(scratch, 1_000_000)
    cli("review", scratch, "--review-from", 0, "--expired-from", 2)
    window = measure(*DISPLAY, BIN / "places_bench", scratch)
    report("next place", peak_mib=window.peak_mib, **window.lines[-1])


def ten_million(scratch: Path) -> None:
    score_many(scratch, 10_000_000)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for name in DATASETS:
            import_shared(Path(folder), name)
            for each in ("blend", "wide-attention-tcn", *OTHER_MODELS):
                score_on_test(Path(folder), name, each, 1 if each in OTHER_MODELS else 3)
