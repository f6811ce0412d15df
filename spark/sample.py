"""Draws whole users or places from a platform's tables, as Parquet for the desktop. Start it with spark-submit."""

import argparse
import functools

from pyspark.sql import DataFrame, SparkSession
from pyspark.sql import functions as sql

from sources import Refusal, add_pairs, add_table_options, id_text, read_tables, run_job

LOTS = 1 << 40


def share(text: str) -> float:
    if not 0 <= float(text) <= 1:
        raise argparse.ArgumentTypeError(f"{text} is not from 0 to 1")
    return float(text)


def parser() -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=__doc__)
    add_table_options(made)
    made.add_argument("--by", required=True, metavar="COLUMN", help="the column of ids, such as user_id or place_id")
    add_pairs(made, "--key", "COLUMN", "that column in a table which names it otherwise")
    made.add_argument("--share", required=True, type=share, help="of the ids, such as 0.001")
    made.add_argument("--seed", type=int, default=0)
    made.add_argument("--keep", action="append", default=[], metavar="KIND", help="also draw every id of this table")
    made.add_argument("--whole", action="append", default=[], metavar="KIND", help="copy this table, which has no ids")
    return made


def keys_of(tables: dict[str, DataFrame], given: argparse.Namespace) -> dict[str, str]:
    """The column of ids of each table that is sampled."""
    for kind in [*dict(given.key), *given.keep, *given.whole]:
        if kind not in tables:
            raise Refusal(f"There is no table {kind}; there are {', '.join(tables)}.")
    if both := set(given.keep) & set(given.whole):
        raise Refusal(f"The table {both.pop()} cannot take both --keep and --whole.")
    keys = {kind: dict(given.key).get(kind, given.by) for kind in tables if kind not in given.whole}
    for kind, key in keys.items():
        if key.lower() not in map(str.lower, tables[kind].columns):
            raise Refusal(f"The table {kind} has no column {key}; name its ids with --key, or copy it with --whole.")
    return keys


def sample(spark: SparkSession, given: argparse.Namespace) -> None:
    tables = read_tables(spark, given)
    keys = keys_of(tables, given)
    kept = [tables[kind].select(id_text(keys[kind]).alias("lifelens_kept")) for kind in given.keep]
    for kind, table in tables.items():
        rows = table
        if kind in keys:
            key = id_text(keys[kind])
            # A lot depends on the id alone, so every table draws the same ones, today and next week.
            is_drawn = sql.pmod(sql.xxhash64(key, sql.lit(given.seed).cast("long")), LOTS) < given.share * LOTS
            if kept:
                rows = rows.join(
                    functools.reduce(DataFrame.union, kept).distinct(), key == sql.col("lifelens_kept"), "left"
                )
                is_drawn |= sql.col("lifelens_kept").isNotNull()
            rows = rows.where(key.isNotNull() & is_drawn).drop("lifelens_kept")
        folder = f"{given.out}/{kind}"
        # Without this, each of a large table's thousands of files would leave a tiny one.
        rows.hint("rebalance").write.mode(given.mode).parquet(folder)
        print(f"Rows written to {folder}: {spark.read.parquet(folder).count():,}.")


if __name__ == "__main__":
    run_job(parser(), sample)
