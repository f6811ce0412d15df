"""Training and scoring beside PyTorch at equal sizes, and training on a million users and venues."""

from pathlib import Path

from import_tables import duckdb
from measure import BIN, PEERS_PYTHON, ROOT, SHARED, cli, compare, import_shared, measure, peer, report

# The dataset, the study, the model, its settings, and how many rows are timed. As in the notebook, NEON's batch is
# 1,024 and nothing has dropout, which is slow in PyTorch.
NETWORKS = (
    ("nyc-checkins", "needs", "neon", "added_term=none batch=1024", 32_768),
    ("basque-lets", "places", "wide-lstm", "folds=2", 8192),
    ("basque-lets", "places", "wide-attention-tcn", "folds=2", 8192),
)
# A step forward is two operations for each weight, and one forward and back is six.
OPERATIONS = {"training": 6, "scoring": 2}


def beside_pytorch(scratch: Path) -> None:
    for dataset, study, name, settings, rows in NETWORKS:
        options = [f"--set={setting}" for setting in f"{settings} epochs=1 dropout=0".split()]
        workspace, model = scratch / name, scratch / f"{name}.safetensors"
        import_shared(workspace, dataset)
        cli("train", workspace, study, "--data", dataset, "--name", name, "--model", name, *options)
        cli("model", "export", workspace, name, "--out", model)
        theirs = measure(PEERS_PYTHON, ROOT / "bench/torch_speed.py", model, rows).lines[-1]
        ours = measure(BIN / "model_bench", model, rows).lines[-1]
        limit = max(ours["limit"], theirs["limit"])
        for work, operations in OPERATIONS.items():
            for style in ("plain", "tuned"):
                compare(f"{name} {work}, {style} PyTorch", ours[work], theirs[style][work], "rows/s")
            if study == "needs":
                share = ours[work] * operations * theirs["products"] / limit
                report(f"{name} {work}", share_of_limit=share, limit_gflops=limit / 1e9)
        if study == "needs":
            # The notebook's own has fewer features, and so about an eighth fewer weights.
            own = peer("needs.py", SHARED / "data" / dataset, "--models=neon", "--epochs=3").lines[-1]
            compare("neon training, the notebook's smaller one", ours["training"], own["train_rows_per_s"], "rows/s")


def many_ids(scratch: Path) -> None:
    """Both have the same 1.2 million events. A sixth of those are at 20,000 venues, which fills that vocabulary."""
    rates = []
    for ids in (1000, 1_000_000):
        workspace, events = scratch / f"ids-{ids}", scratch / f"ids-{ids}.parquet"
        duckdb(f"""COPY (SELECT n % {ids} AS user_id, if(n % 6 = 0, n // 6 % 20000, n - n // 6) % {ids} AS venue_id,
                         TIMESTAMP '2024-01-01' + to_seconds(hash(n) % 15000000) AS time,
                         'need ' || hash(n, 1) % 10 AS need
                         FROM range(1200000) t(n)) TO '{events}'""")
        cli("import", workspace, events, "--data=d", "--as=events")
        run = cli("train", workspace, "needs", "--data=d", "--set=epochs=1")
        rates.append(run.lines[-1]["details"]["training_rows_per_second"])
    report("neon training on a million ids", rows_per_s=rates[1], times_as_slow=rates[0] / rates[1])
