"""Opens the Needs page and brushes it, beside DuckDB."""

import shutil
import time
from pathlib import Path

from measure import BIN, DISPLAY, PEERS_PYTHON, ROOT, compare, measure, measure_on_display, report


def time_opening(workspace: Path, work: str) -> None:
    opened = measure_on_display(BIN / "brush_bench", workspace, "open")
    started, painted = opened.lines[0]["started"], opened.lines[1]["painted_at"]
    report(work, seconds=painted + time.time() - time.monotonic() - started, peak_mib=opened.peak_mib)


def time_brushing(workspace: Path) -> None:
    time_opening(workspace, "open to drawn charts")
    shutil.rmtree(workspace / "cache")
    time_opening(workspace, "open with the cache deleted")

    rival = measure(PEERS_PYTHON, ROOT / "bench/duckdb_views.py", workspace).lines
    for line in measure(*DISPLAY, BIN / "brush_bench", workspace).lines[1:]:
        report("brush", **line)
        for other in rival:
            if (other["lens"], other["facet"]) == (line["lens"], line.get("facet")):
                compare(f"brush by {line['facet']}, {line['lens']}", line["median_ms"], other["median_ms"], "ms")
