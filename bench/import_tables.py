"""Imports beside the peers of ../shared/peers/tables.py, and previews of every format."""

import csv
import gzip
import itertools
import shutil
import sqlite3
import statistics
from contextlib import closing
from pathlib import Path

from measure import PEERS_PYTHON, SHARED, cli, compare, measure, peer, report

CHECKINS = SHARED / "data/nyc-checkins/events.csv"
TEN_MILLION = 10_000_000


def duckdb(sql: str) -> None:
    measure(PEERS_PYTHON, "-c", "import duckdb, sys; duckdb.sql(sys.argv[1])", sql)


def grown(rows: int) -> str:
    """A query for the check-ins, repeated under new user ids."""
    return f"""SELECT copy * 100000 + user_id AS user_id, * EXCLUDE (user_id, copy)
               FROM range({rows // 100_000}) t(copy), read_csv('{CHECKINS}') LIMIT {rows}"""


def import_events(source: Path, repeats: int, *options: str) -> tuple[float, float]:
    """The median seconds and the highest MiB of whole commands, each into a new workspace."""
    workspace = source.parent / "workspace"
    runs = []
    for _ in range(repeats):
        shutil.rmtree(workspace, ignore_errors=True)
        runs.append(cli("import", workspace, source, "--data=bench", "--as=events", *options))
    return statistics.median(run.seconds for run in runs), max(run.peak_mib for run in runs)


def from_csv(scratch: Path) -> None:
    plain, quoted = scratch / "plain.csv", scratch / "quoted.csv"
    peer("tables.py", "grow", CHECKINS, TEN_MILLION, plain)
    duckdb(f"COPY (FROM read_csv('{plain}', all_varchar = true)) TO '{quoted}' (FORCE_QUOTE (category))")
    for source in (plain, quoted):
        seconds, peak = import_events(source, 3)
        rivals = {line["peer"]: line["store_s"] for line in peer("tables.py", "time", source).lines}
        compare(
            f"import ten million rows of {source.name}", seconds, min(rivals.values()), "s", peak_mib=peak, **rivals
        )


def write_partitioned(rows: int, folder: Path) -> Path:
    duckdb(f"""COPY (SELECT *, strftime(local_time, '%Y-%m') AS month FROM ({grown(rows)}))
               TO '{folder}' (FORMAT parquet, PARTITION_BY (month))""")
    return folder


def from_parquet(scratch: Path) -> None:
    for rows in (TEN_MILLION // 10, TEN_MILLION, 10 * TEN_MILLION):
        seconds, peak = import_events(write_partitioned(rows, scratch / str(rows)), 1)
        report("import partitioned Parquet", rows=rows, lifelens_s=seconds, peak_mib=peak)


def previews(scratch: Path) -> None:
    rows = 1_000_000  # As many as a workbook holds. No preview reads a file to its end.
    for name in ("events.csv", "events.csv.zst", "events.parquet", "events.jsonl"):
        duckdb(f"COPY ({grown(rows)}) TO '{scratch / name}'")
    write_partitioned(rows, scratch / "partitioned")
    source = scratch / "events.csv"
    (scratch / "events.csv.gz").write_bytes(gzip.compress(source.read_bytes(), 1))
    with source.open() as text, closing(sqlite3.connect(scratch / "events.sqlite")) as database:
        reader = csv.reader(text)
        header = next(reader)
        database.execute(f"CREATE TABLE events ({', '.join(header)})")
        database.executemany(f"INSERT INTO events VALUES ({', '.join('?' * len(header))})", reader)
        database.commit()
    with source.open() as text, (scratch / "2000-columns.csv").open("w") as wide:
        for number, line in enumerate(itertools.islice(text, 2000)):
            more = (f"column {index}" if number == 0 else str(number * index) for index in range(2000 - len(header)))
            print(line.rstrip(), *more, sep=",", file=wide)
    duckdb(f"COPY (FROM '{scratch / '2000-columns.csv'}') TO '{scratch / '2000-columns.parquet'}'")
    import_events(source, 1)
    cli("table", scratch / "workspace", "--data=bench", "--as=events", "--out", scratch / "events.xlsx")

    for path in sorted(scratch.iterdir()):
        if path.name != "workspace":
            seconds, _ = import_events(path, 5, "--preview")
            report(f"preview {path.name}", lifelens_ms=seconds * 1000)
