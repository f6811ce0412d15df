"""Deals rows out as parcels of Arrow. Spark's cost is by the row, so it converts each once and moves only parcels."""

import functools
import itertools
from collections.abc import Iterable, Iterator
from typing import IO

import pyarrow as pa
from pyspark import StorageLevel
from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as sql

from program import open_stream

PARCELS = "partition int, kind string, parcel binary"
PARTITION = "lifelens_partition"
# How much a task holds before it packs, and the most rows in a parcel.
HELD_BYTES = 64 << 20
PARCEL_ROWS = 8192


def pack_held(kind: str, held: list[pa.RecordBatch]) -> pa.RecordBatch:
    rows = pa.Table.from_batches(held).sort_by(PARTITION)
    partitions, parcels, start = [], [], 0
    for counted in rows[PARTITION].value_counts().to_pylist():
        for batch in rows.drop_columns(PARTITION).slice(start, counted["counts"]).to_batches(PARCEL_ROWS):
            parcel = pa.BufferOutputStream()
            with pa.ipc.new_stream(parcel, batch.schema, options=pa.ipc.IpcWriteOptions(compression="lz4")) as stream:
                stream.write_batch(batch)
            partitions.append(counted["values"])
            parcels.append(parcel.getvalue().to_pybytes())
        start += counted["counts"]
    return pa.record_batch(
        {"partition": pa.array(partitions, pa.int32()), "kind": [kind] * len(parcels), "parcel": parcels}
    )


def pack(kind: str, batches: Iterable[pa.RecordBatch]) -> Iterator[pa.RecordBatch]:
    held, size = [], 0
    for batch in filter(len, batches):
        held.append(batch)
        size += batch.nbytes
        if size >= HELD_BYTES:
            yield pack_held(kind, held)
            held, size = [], 0
    if held:
        yield pack_held(kind, held)


def deal(tables: dict[str, DataFrame], keys: dict[str, Column], partitions: int) -> DataFrame:
    """The rows of one key, from all the tables, end in one partition, kind after kind. They are kept on disk."""
    packed = [
        table.withColumn(PARTITION, sql.pmod(sql.xxhash64(keys[kind]), sql.lit(partitions)).cast("int")).mapInArrow(
            functools.partial(pack, kind), PARCELS
        )
        for kind, table in tables.items()
    ]
    dealt = functools.reduce(DataFrame.union, packed).repartitionById(partitions, "partition")
    return dealt.sortWithinPartitions("kind").persist(StorageLevel.DISK_ONLY)


def send_parcels(schemas: dict[str, pa.Schema], batches: Iterable[pa.RecordBatch], sink: IO[bytes]) -> None:
    """A stream for each kind, even one that this partition has none of."""
    unsent = dict(schemas)
    parcels = (row for batch in batches for row in zip(batch["kind"].to_pylist(), batch["parcel"], strict=True))
    for kind, own in itertools.groupby(parcels, key=lambda row: row[0]):
        with open_stream(sink, kind, unsent.pop(kind)) as stream:
            for _, parcel in own:
                stream.write_table(pa.ipc.open_stream(parcel.as_buffer()).read_all().cast(schemas[kind]))
    for kind, schema in unsent.items():
        open_stream(sink, kind, schema).close()
