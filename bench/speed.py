"""Times every feature, beside the notebook where it has one, and ends with the ratios: bench/run speed [PART...]."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

import cluster
import import_tables
import needs_speed
import network_speed
import places
import stages
import window_speed
from measure import COMPARISONS

PARTS: dict[str, Callable[[Path], None]] = {
    "import": import_tables.from_csv,
    "preview": import_tables.previews,
    "needs": needs_speed.files_to_a_run,
    "features": needs_speed.features,
    "networks": network_speed.beside_pytorch,
    "ids": network_speed.many_ids,
    "stages": stages.speed,
    "households": stages.update,
    "places": places.speed,
    "queue": places.a_million,
    "window": window_speed.usual_size,
    "large-window": window_speed.ten_million,
    "spark": cluster.beside_predict,
}
# These take 30 GB of disk and ten minutes or more, so they run only when named.
HUGE_PARTS: dict[str, Callable[[Path], None]] = {
    "huge-import": import_tables.from_parquet,
    "huge-features": needs_speed.hundred_million,
    "huge-places": places.ten_million,
}

if __name__ == "__main__":
    parts = PARTS | HUGE_PARTS
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS), metavar="PART", help=", ".join(parts))
    chosen = parser.parse_args().parts
    if unknown := set(chosen) - set(parts):
        parser.error(f"there is no part {unknown.pop()}; the parts are {', '.join(parts)}")
    for part in chosen:
        with tempfile.TemporaryDirectory() as scratch:
            parts[part](Path(scratch))
    print(f"\n{'':56}{'Lifelens':>12}{'Rival':>12}{'':8}Times as fast")
    for line in COMPARISONS:
        digits = ",.0f" if line.unit == "rows/s" else ".2f"
        print(f"{line.work:56}{line.ours:12{digits}}{line.theirs:12{digits}} {line.unit:7}{line.ratio:8.1f}")
