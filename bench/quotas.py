"""KLD on the real check-ins: bench/run quotas. For speed.py, the time of the command and of the page."""

import tempfile
from pathlib import Path

from measure import BIN, DISPLAY, cli, import_shared, measure, report


def judge_check_ins(workspace: Path) -> None:
    import_shared(workspace, "nyc-checkins")
    for seed in range(3):
        cli("train", workspace, "needs", "--data=nyc-checkins", "--seed", seed, "--name", f"seed-{seed}")
        judged = cli("quotas", workspace, f"seed-{seed}")
        report("nyc-checkins", seed=seed, seconds=judged.seconds, **judged.lines[-1]["metrics"])


def time_page(workspace: Path) -> None:
    for work, subject in (("quotas", "needs"), ("quotas with no run", "--data=sample")):
        judged = cli("quotas", workspace, subject)
        report(work, seconds=judged.seconds, peak_mib=judged.peak_mib)
    page = measure(*DISPLAY, BIN / "quotas_bench", workspace)
    for line in page.lines:
        report("quotas page", **line)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        judge_check_ins(Path(folder, "nyc"))
