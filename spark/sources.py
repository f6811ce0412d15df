"""What both jobs share: how their tables are named, and how they start and stop."""

import argparse
import sys
from collections.abc import Callable

from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as sql

# What the importer takes off an id: spaces of all kinds, and a spreadsheet's ="…".
ID_PADDING = ' \t\r\n\0\u00a0\u3000\u200b\ufeff="'


class Refusal(Exception):
    """A message that is fit for the user, with the exit code to end on: 2 for bad input, as in lifelens-cli."""

    def __init__(self, message: str, code: int = 2) -> None:
        super().__init__(message)
        self.code = code


def pair(text: str) -> tuple[str, str]:
    kind, mark, value = text.partition("=")
    if not (kind and mark and value):
        raise argparse.ArgumentTypeError(f"{text!r} is not of the form KIND=VALUE")
    return kind, value


def add_pairs(parser: argparse.ArgumentParser, option: str, value: str, text: str) -> None:
    parser.add_argument(option, type=pair, action="append", default=[], metavar=f"KIND={value}", help=text)


def add_table_options(parser: argparse.ArgumentParser) -> None:
    add_pairs(parser, "--table", "NAME", "a table of the catalogue, such as Hive's")
    add_pairs(parser, "--parquet", "PATH", "a Parquet file or folder")
    add_pairs(parser, "--query", "SQL", "the rows of a query")
    parser.add_argument("--out", required=True, metavar="FOLDER", help="where to write Parquet")
    parser.add_argument(
        "--overwrite",
        dest="mode",
        action="store_const",
        const="overwrite",
        default="errorifexists",
        help="replace what is there",
    )


def read_tables(spark: SparkSession, given: argparse.Namespace) -> dict[str, DataFrame]:
    """By kind."""
    tables: dict[str, DataFrame] = {}
    for sources, read in [(given.table, spark.table), (given.parquet, spark.read.parquet), (given.query, spark.sql)]:
        for kind, source in sources:
            if kind in tables:
                raise Refusal(f"The table {kind} is named twice; join its parts with --query.")
            tables[kind] = read(source)
    if not tables:
        raise Refusal("Name a table with --table, --parquet or --query.")
    return tables


def column(name: str) -> Column:
    """Whatever dots or backticks its name has."""
    return sql.col("`" + name.replace("`", "``") + "`")


def id_text(name: str) -> Column:
    """The same for ids that Lifelens takes for one, such as 42, 42.0 and " 42", in tables of different types."""
    text = sql.btrim(column(name).cast("string"), sql.lit(ID_PADDING))
    # Spark writes a large floating-point number with an exponent. Patterns are slow, so most ids meet none.
    whole = sql.coalesce(text.try_cast("decimal(38,0)").cast("string"), text)
    bare = sql.regexp_replace(text, r"\.0$", "")
    return sql.when(text.endswith(".0"), bare).when(text.contains("E"), whole).otherwise(text)


def run_job(parser: argparse.ArgumentParser, job: Callable[[SparkSession, argparse.Namespace], None]) -> None:
    given = parser.parse_args()
    with SparkSession.builder.getOrCreate() as spark:
        try:
            return job(spark, given)
        except Refusal as refusal:
            stopped = refusal
    # After Spark's own last lines, so that it is seen.
    print(stopped, file=sys.stderr)
    sys.exit(stopped.code)
