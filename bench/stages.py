"""Accuracy of life stages beside the notebook: bench/run stages. For speed.py, their times."""

import csv
import gzip
import random
import statistics
import tempfile
from collections.abc import Iterable
from pathlib import Path

from measure import SHARED, cli, compare, peer, report

MODELS = ("memoryless", "dynamic-fusion", "birth-month")


def month_number(date: str) -> int:
    digits = date.replace("-", "")
    return int(digits[:4]) * 12 + int(digits[4:6]) - 1


def rows_of(path: Path) -> Iterable[dict[str, str]]:
    with gzip.open(path, "rt", encoding="utf-8") if path.suffix == ".gz" else path.open(encoding="utf-8-sig") as file:
        yield from csv.DictReader(file)


def predict(data: Path, model: str, out: Path) -> float:
    """From the files to predictions, in a new workspace. Returns the seconds."""
    with tempfile.TemporaryDirectory() as workspace:
        steps = [
            cli("import", workspace, data / name, "--data=d", "--as", name.split(".")[0])
            for name in ("events.csv.gz", "births.csv", "stages.csv")
        ]
        steps.append(cli("train", workspace, "stages", "--data=d", "--model", model, "--name=r"))
        steps.append(cli("predict", workspace, "r", "--out", out))
    return sum(step.seconds for step in steps)


def accuracy(scratch: Path) -> None:
    """Over the months that the rival scores: those with events and a true age within the stages."""
    for name in ("wordbank", "tianchi-baby"):
        data = SHARED / "data" / name
        births = {row["user_id"]: month_number(row["birth_date"]) for row in rows_of(data / "births-test.csv")}
        stage_at = {
            age: row["stage"]
            for row in rows_of(data / "stages.csv")
            for age in range(int(row["from_month"]), int(row["to_month"]))
        }
        active = {(row["user_id"], month_number(row["date"])) for row in rows_of(data / "events.csv.gz")}
        scored = sorted((user, month) for user, month in active if user in births and month - births[user] in stage_at)
        first = dict(reversed(scored))
        for model, rival in zip(MODELS, peer("stages.py", data).lines, strict=True):
            predict(data, model, scratch / "out.csv")
            answers = {
                (row["user_id"], month_number(row["month"])): row["stage"] for row in rows_of(scratch / "out.csv")
            }
            right = {(user, month): answers[user, month] == stage_at[month - births[user]] for user, month in scored}
            figures = {"months": len(right), "accuracy": statistics.fmean(right.values()), "rival": rival["accuracy"]}
            if rival["later_accuracy"]:
                later = [is_right for (user, month), is_right in right.items() if month != first[user]]
                figures |= {
                    "later_months": len(later),
                    "later_accuracy": statistics.fmean(later),
                    "rival_later": rival["later_accuracy"],
                }
            report(f"{name} {model}", **figures)


def speed(scratch: Path) -> None:
    data = SHARED / "data/wordbank"
    pairs = [(predict(data, "birth-month", scratch / "out.csv"), peer("stages.py", data).seconds) for _ in range(5)]
    ours, rivals = (statistics.median(times) for times in zip(*pairs, strict=True))
    compare("wordbank to predictions", ours, rivals, "s")


def update(scratch: Path, households: int = 1_000_000, parents: float = 0.3) -> None:
    """Every household is active in each of four months, with a month of the sample's simulated shopping."""
    cli("sample", scratch / "sample")
    for kind in ("events", "births"):
        cli("table", scratch / "sample", "--data=sample", "--as", kind, "--out", scratch / f"{kind}.csv")
    born = {row["user_id"]: month_number(row["birth_date"]) for row in rows_of(scratch / "births.csv")}
    columns = ("behaviour", "category", "leaf_category", "attributes", "title", "query")
    months: dict[tuple[str, int], list[str]] = {}
    for row in rows_of(scratch / "events.csv"):
        if not row["venue_id"]:
            cells = ",".join(f'"{row[column]}"' for column in columns)
            months.setdefault((row["user_id"], month_number(row["time"])), []).append(cells)
    by_age: dict[int, list[list[str]]] = {}
    everyday = []
    for (user, month), events in months.items():
        if user in born:
            by_age.setdefault(month - born[user], []).append(events)
        elif all(event.split(",")[1] in ('"Pantry"', '"Home"', '"Clothing"') for event in events):
            everyday.append(events)

    draw = random.Random(0)
    ages = [draw.randrange(-9, 48) if draw.random() < parents else None for _ in range(households)]
    with (scratch / "births.csv").open("w") as file:
        file.write("user_id,birth_date\n")
        for number, age in enumerate(ages[: households // 20]):
            if age is not None:
                file.write(f"h{number},{2024 + -age // 12}-{-age % 12 + 1:02}-01\n")
    workspace = scratch / "workspace"
    cli("import", workspace, scratch / "births.csv", "--data=d", "--as=births")
    for month in range(4):
        with (scratch / "month.csv").open("w", encoding="utf-8") as file:
            file.write(f"user_id,date,{','.join(columns)}\n")
            for number, age in enumerate(ages):
                for event in draw.choice(everyday if age is None else by_age[age + month]):
                    file.write(f"h{number},2024-{month + 1:02}-15,{event}\n")
        if month == 3:
            for model in MODELS[1:]:
                trained = cli("train", workspace, "stages", "--data=d", "--model", model, "--name", model)
                report(f"train {model} on three months", seconds=trained.seconds, peak_mib=trained.peak_mib)
        added = cli("import", workspace, scratch / "month.csv", "--data=d", "--as=events", "--append")
    report("append the fourth month", seconds=added.seconds, peak_mib=added.peak_mib)
    for model in MODELS[1:]:
        updated = cli("update", workspace, model)
        details = updated.lines[-1]["details"]
        assert not details["replayed"]
        report(
            f"update {model}",
            seconds=updated.seconds,
            peak_mib=updated.peak_mib,
            households=details["households"],
            known=details["known_households"],
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        accuracy(Path(folder))
