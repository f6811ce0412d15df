"""The Needs page's sums, as DuckDB answers them from a table in memory. It draws nothing. Run by explore.py."""

import json
import sqlite3
import statistics
import sys
import time

import duckdb

STEPS = 12

parts = sqlite3.connect(sys.argv[1] + "/workspace.sqlite").execute(
    "SELECT path FROM runs JOIN parts ON table_id = predictions_id WHERE study = 'needs'"
)
database = duckdb.connect()
database.execute(
    "CREATE TABLE scenes AS SELECT time::DATE AS day, hour(time)::UTINYINT AS hour, isodow(time)::UTINYINT AS weekday,"
    " hexagon, area, need, part, COLUMNS('^p_') FROM read_parquet(?)",
    [[f"{sys.argv[1]}/{path}" for (path,) in parts]],
)
for column in ("hexagon", "area", "need", "part"):
    database.execute(f"CREATE TYPE {column}s AS ENUM (SELECT DISTINCT {column} FROM scenes)")
    database.execute(f"ALTER TABLE scenes ALTER {column} TYPE {column}s")
last_day = database.execute("SELECT max(day) FROM scenes").fetchall()[0][0]

for lens, measures, rows in (
    ("real", "count(*)", "true"),
    ("test rows", "count(*), sum(COLUMNS('^p_'))", "part = 'test'"),
    ("all rows", "count(*), sum(COLUMNS('^p_'))", "true"),
):
    for facet, views in (("date", ("weekday, hour", "hexagon")), ("hour", ("day", "hexagon"))):
        times = []
        for step in range(STEPS):
            end = f"DATE '{last_day}' - {step * 7}"
            brush = (
                f"day BETWEEN {end} - 365 AND {end}"
                if facet == "date"
                else f"hour BETWEEN {2 * step} AND {2 * step + 2}"
            )
            start = time.perf_counter()
            for view in views:
                database.execute(
                    f"SELECT {view}, need, {measures} FROM scenes WHERE {rows} AND {brush} GROUP BY ALL"
                ).fetchnumpy()
            times.append(1000 * (time.perf_counter() - start))
        print(json.dumps({"lens": lens, "facet": facet, "median_ms": statistics.median(times)}))
