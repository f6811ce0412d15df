"""Runs lifelens-cli on an executor."""

import contextlib
import io
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

import pyarrow as pa
from pyspark import SparkFiles, TaskContext

Feed = Callable[[IO[bytes]], None]


class ProgramFailed(Exception):
    """Its text is one line of JSON, which the driver finds again in Spark's report of the task."""


def failure(code: int, message: str) -> ProgramFailed:
    return ProgramFailed(json.dumps({"code": code, "message": message}))


@dataclass(frozen=True)
class Program:
    """The program and a model. Whatever was shipped goes by its name, since each executor has its own path to it."""

    # A path on every node, or else the name of an archive.
    path: str
    is_archive: bool
    model: str
    options: Sequence[str]

    def executable(self) -> Path:
        if not self.is_archive:
            return Path(self.path)
        root = Path(SparkFiles.get(self.path))
        for found in [*root.glob("bin/lifelens-cli"), *root.glob("*/bin/lifelens-cli")]:
            return found
        raise failure(2, f"The archive {self.path} has no bin/lifelens-cli.")

    @contextlib.contextmanager
    def started(self, arguments: Sequence[str], feed: Feed) -> Iterator[io.BufferedReader]:
        """Gives its output, and raises its own message if it fails, even after some output.

        It reads all its input before it writes, so one thread can do both in turn.
        """
        threads = f"--threads={TaskContext.get().cpus()}"
        command = [str(self.executable()), threads, *arguments, *self.options, "--", SparkFiles.get(self.model)]
        # The scratch folder is made here, so that it goes even if the program is killed.
        with scratch_folder() as scratch, open(Path(scratch, "messages"), "w+") as messages:
            try:
                process = subprocess.Popen(
                    command,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=messages,
                    env=os.environ | {"TMPDIR": scratch},
                )
            except OSError as cause:
                raise failure(2, f"An executor cannot start {command[0]}: {cause.strerror}.") from None
            assert process.stdin and isinstance(process.stdout, io.BufferedReader)
            try:
                # If it stopped early, its exit code says why.
                with contextlib.suppress(BrokenPipeError), process.stdin:
                    feed(process.stdin)
                try:
                    yield process.stdout
                finally:
                    process.stdout.close()
                    process.wait()
            except (pa.ArrowInvalid, OSError):
                if not process.returncode:
                    raise
            finally:
                process.kill()
                process.wait()
            messages.seek(0)
            self.report(messages.read(), process.returncode)

    @staticmethod
    def report(text: str, code: int) -> None:
        if code < 0:
            raise failure(1, f"lifelens-cli was ended by signal {-code}; if by 9, perhaps for lack of memory.")
        if code > 0:
            raise failure(code, text.strip())
        sys.stderr.write(text)

    def output(self, arguments: Sequence[str], feed: Feed) -> tuple[bytes, str]:
        """All that it writes, and its notes."""
        with contextlib.redirect_stderr(io.StringIO()) as notes, self.started(arguments, feed) as output:
            written = output.read()
        return written, notes.getvalue()

    def batches(self, arguments: Sequence[str], feed: Feed) -> Iterator[pa.RecordBatch]:
        with self.started(arguments, feed) as output:
            yield from pa.ipc.open_stream(output)


def file_options(files: list[tuple[str, str]]) -> list[str]:
    """For shipped files, by their kinds and names."""
    return [f"--file={kind}={SparkFiles.get(name)}" for kind, name in files]


def scratch_folder() -> tempfile.TemporaryDirectory[str]:
    """On one of the disks that Spark shuffles to."""
    disks = os.environ["SPARK_LOCAL_DIRS"].split(",")
    return tempfile.TemporaryDirectory(prefix="lifelens-", dir=disks[TaskContext.get().partitionId() % len(disks)])


def open_stream(sink: IO[bytes], kind: str, schema: pa.Schema) -> pa.ipc.RecordBatchStreamWriter:
    return pa.ipc.new_stream(sink, schema.with_metadata({"kind": kind}))


def send_tables(tables: dict[str, pa.Table], sink: IO[bytes]) -> None:
    for kind, table in tables.items():
        with open_stream(sink, kind, table.schema) as stream:
            stream.write_table(table)
