"""Scores a whole platform with a Lifelens model, and writes Parquet. Start it with spark-submit."""

import argparse
import contextlib
import functools
import itertools
import json
import re
import tempfile
import uuid
from collections.abc import Callable, Iterator
from pathlib import Path, PurePosixPath

import pyarrow as pa
from py4j.protocol import Py4JJavaError
from pyspark import SparkFiles, cloudpickle
from pyspark.errors import PySparkException
from pyspark.sql import Column, DataFrame, SparkSession
from pyspark.sql import functions as sql
from pyspark.sql.pandas.types import from_arrow_schema, to_arrow_schema

import parcels
import program
from parcels import deal, send_parcels
from program import Program, file_options, send_tables
from sources import Refusal, add_pairs, add_table_options, column, id_text, read_tables, run_job

# Executors then need no copy of the modules.
cloudpickle.register_pickle_by_value(parcels)
cloudpickle.register_pickle_by_value(program)

HEAD_ROWS = 500
TOTALS = pa.schema({"topic": pa.string(), "key": pa.int64(), "period": pa.int32(), "value": pa.float64()})
ARCHIVE_SUFFIXES = (".tar.gz", ".tgz", ".tar")
# These two go to lifelens-cli as they are. A reading option that is not given comes from the model file.
READING_OPTIONS = {
    "--map": "[KIND:]ROLE=COLUMN",
    "--time-zone": "ZONE",
    "--source-zone": "ZONE",
    "--date-order": "dmy|mdy",
    "--decimal-mark": "point|comma",
}
SCORING_FLAGS = {
    "--brief": "write only the columns of predict; such output does not import as a child run",
    "--reasons": "add the evidence and the reasons of each flagged place, for the review queue",
    "--life-stage": "add the life stage that a needs model with stages_run infers for each user",
}

# The arguments of a call, which an executor makes, since only it knows where the shipped files are.
Arguments = Callable[[], list[str]]


def parser() -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=__doc__)
    made.add_argument("model", help="a file that `lifelens-cli model export` wrote")
    made.add_argument("--program", required=True, help="a .tar.gz with bin/lifelens-cli, or its path on every node")
    add_table_options(made)
    add_pairs(made, "--file", "FILE", "a small table, in any format that imports")
    made.add_argument("--partitions", type=int, metavar="N", help="by default, as many as the input has")
    for option, value in READING_OPTIONS.items():
        help_text = "as for import; by default, as the model's training data was imported"
        made.add_argument(option, dest=option, action="append", default=[], metavar=value, help=help_text)
    made.add_argument("--skip-bad-rows", action="store_true", help="leave bad rows out; executors log how many")
    for flag, text in SCORING_FLAGS.items():
        made.add_argument(flag, dest="flags", action="append_const", const=flag, default=[], help=text)
    return made


def ship(spark: SparkSession, path: str) -> str:
    """Returns the name by which executors find it."""
    spark.sparkContext.addFile(path)
    return PurePosixPath(path).name


def ship_table(spark: SparkSession, table: pa.Table, folder: str, name: str) -> str:
    # Spark keeps a name for as long as the session lasts.
    path = str(Path(folder, f"{name}-{uuid.uuid4().hex[:8]}.arrows"))
    with pa.ipc.new_stream(path, table.schema, options=pa.ipc.IpcWriteOptions(compression="lz4")) as stream:
        stream.write_table(table)
    return ship(spark, path)


def ship_program(spark: SparkSession, given: argparse.Namespace) -> Program:
    is_archive = given.program.endswith(ARCHIVE_SUFFIXES)
    if is_archive:
        spark.sparkContext.addArchive(given.program)
    options = [f"{option}={value}" for option in READING_OPTIONS for value in vars(given)[option]]
    options += ["--skip-bad-rows"] if given.skip_bad_rows else []
    path = PurePosixPath(given.program).name if is_archive else given.program
    return Program(path, is_archive, ship(spark, given.model), options)


def ask(spark: SparkSession, cli: Program, arguments: Arguments, tables: dict[str, pa.Table]) -> tuple[bytes, str]:
    """Runs the program once, on an executor, since the driver may be a machine that cannot."""
    call = spark.sparkContext.parallelize([tables], 1)
    answer: tuple[bytes, str] = call.map(
        lambda sent: cli.output(arguments(), functools.partial(send_tables, sent))
    ).first()
    return answer


def through(
    rows: DataFrame, cli: Program, arguments: Arguments, sent: dict[str, pa.Schema], answered: pa.Schema
) -> DataFrame:
    """Streams each partition through a process of its own."""
    schema = from_arrow_schema(answered, prefer_timestamp_ntz=True)
    wanted = to_arrow_schema(schema)

    def call(batches: Iterator[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
        if (first := next(batches, None)) is not None:
            feed = functools.partial(send_parcels, sent, itertools.chain([first], batches))
            for batch in cli.batches(arguments(), feed):
                yield batch.cast(wanted)

    return rows.mapInArrow(call, schema)


def key_of(table: DataFrame, name: str) -> Column:
    """Rows with no id would all meet in one partition, so each goes by all its cells."""
    return sql.coalesce(id_text(name), sql.xxhash64(sql.struct(*map(column, table.columns))).cast("string"))


@contextlib.contextmanager
def program_messages() -> Iterator[None]:
    """Picks the program's own message out of Spark's report of a failed job."""
    try:
        yield
    except (PySparkException, Py4JJavaError) as report:
        if found := re.search(r"ProgramFailed: (\{.*\})$", str(report), re.MULTILINE):
            raise Refusal(**json.loads(found[1])) from None
        raise


def score(spark: SparkSession, given: argparse.Namespace) -> None:
    tables = read_tables(spark, given)
    with tempfile.TemporaryDirectory() as folder, program_messages(), contextlib.ExitStack() as cleanup:
        cli = ship_program(spark, given)
        files = [(kind, ship(spark, path)) for kind, path in given.file]
        heads = {kind: table.limit(HEAD_ROWS).toArrow() for kind, table in tables.items()}
        plan = json.loads(ask(spark, cli, lambda: ["score", "--plan", *file_options(files)], heads)[0])

        dealt, keys, empty = {}, {}, {}
        for kind in tables:
            columns, key = plan["tables"][kind]["columns"], plan["tables"][kind]["key"]
            table = tables[kind].select(*map(column, columns))
            if key is None:
                files.append((kind, ship_table(spark, table.toArrow(), folder, kind)))
            else:
                dealt[kind], keys[kind] = table, key_of(table, key)
                empty[kind] = heads[kind].select(columns).slice(0, 0)
        if not dealt:
            raise Refusal(f"None of these tables has the users or places that a model of {plan['study']} scores.")
        sent = {kind: table.schema for kind, table in empty.items()}
        pieces = sum(table.rdd.getNumPartitions() for table in dealt.values())
        rows = deal(dealt, keys, given.partitions or max(pieces, spark.sparkContext.defaultParallelism))
        cleanup.callback(rows.unpersist)

        totals = through(rows, cli, lambda: ["summarise"], sent, TOTALS)
        merged = totals.groupBy("topic", "key", "period").agg(sql.sum("value").alias("value"))
        summary = ship_table(spark, merged.toArrow(), folder, "summary")

        flags = given.flags

        def scoring() -> list[str]:
            return ["score", f"--summary={SparkFiles.get(summary)}", *flags, *file_options(files)]

        # With no rows, it still gives its columns, and says what the model was trained with and the platform lacks.
        no_rows, notes = ask(spark, cli, scoring, empty)
        print(notes, end="", flush=True)
        predictions = through(rows, cli, scoring, sent, pa.ipc.open_stream(no_rows).schema)
        predictions.write.mode(given.mode).parquet(given.out)
    written = spark.read.parquet(given.out).count()
    if written == 0:
        raise Refusal("The model found nothing to score in these tables.")
    print(f"Predictions written to {given.out}: {written:,}.")


if __name__ == "__main__":
    run_job(parser(), score)
