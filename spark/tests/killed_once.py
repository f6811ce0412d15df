"""Stands in for lifelens-cli, and kills the first scoring process that has handed over some of its rows.

Usage: killed_once.py MARKER PROGRAM ARGUMENTS...
"""

import os
import signal
import subprocess
import sys

import pyarrow as pa

marker, *command = sys.argv[1:]
if not any(word.startswith("--summary") for word in command):
    os.execv(command[0], command)

with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
    batches = pa.ipc.open_stream(process.stdout)
    with pa.ipc.new_stream(sys.stdout.buffer, batches.schema) as passed_on:
        for batch in batches:
            passed_on.write_batch(batch)
            sys.stdout.flush()
            try:
                os.mkdir(marker)
            except FileExistsError:
                continue
            process.kill()
            os.kill(os.getpid(), signal.SIGKILL)
sys.exit(process.returncode)
