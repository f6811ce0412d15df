"""Times PyTorch on a network of the same sizes as a Lifelens model file's. Run by speed.py.

usage: torch_speed.py MODEL_FILE ROWS

`plain` is written as the notebook writes its networks. `tuned` has fused Adam, sparse or dense embeddings, whichever
is quicker, the experts as one product, convolutions with channels last, bfloat16 where the processor has it, and
torch.compile where that is quicker. Each figure is rows a second, the best of three passes.
"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, cat, nn

MONTHS, ACTIVITY = 36, 1

data = Path(sys.argv[1]).read_bytes()
HEADER = json.loads(data[8 : 8 + int.from_bytes(data[:8], "little")])
MANIFEST = json.loads(HEADER.pop("__metadata__")["manifest"])
SETTINGS, SCHEMA = MANIFEST["settings"], MANIFEST["schema"]
IDS = [feature for feature in SCHEMA if feature["vocabulary_size"]]
SOURCES = sum(feature["shape"] == "series" and feature["groups"] & ACTIVITY > 0 for feature in SCHEMA)
ROWS = int(sys.argv[2])


def shape(name: str) -> list[int]:
    return list(HEADER[f"network.{name}.weight"]["shape"])


def dense(outputs: int, inputs: int) -> Any:
    return nn.Sequential(nn.Linear(inputs, outputs, bias=False), nn.BatchNorm1d(outputs), nn.ReLU())


def embeddings(size: int, is_sparse: bool) -> Any:
    return nn.ModuleList(
        (nn.EmbeddingBag if f["shape"] == "bag" else nn.Embedding)(f["vocabulary_size"], size, sparse=is_sparse)
        for f in IDS
    )


def embed(tables: Any, ids: tuple[Tensor, ...]) -> Tensor:
    return cat([table(own).flatten(1) for table, own in zip(tables, ids, strict=True)], 1)


class Neon(nn.Module):  # type: ignore[misc]
    def __init__(self, is_tuned: bool, is_sparse: bool) -> None:
        super().__init__()
        self.tables = embeddings(SETTINGS["embedding"], is_sparse)
        self.merging, self.preference = dense(*shape("merging.linear")), dense(*shape("preference.linear"))
        width, inputs = shape("experts.linear")
        self.experts = nn.ModuleList([dense(width, inputs)] if is_tuned else [dense(width // 3, inputs) for _ in "abc"])
        self.gates = nn.ModuleList(nn.Linear(inputs, 2, bias=False) for _ in range(2))
        way = nn.Sequential(nn.Linear(width // 3, 10), nn.ReLU(), nn.Linear(10, 2))
        self.towers = nn.ModuleList([nn.Linear(width // 3, shape("need_tower")[0]), way])

    def forward(self, numbers: Tensor, *ids: Tensor) -> list[Tensor]:
        everything = cat([numbers, embed(self.tables, ids)], 1)
        x = cat([self.merging(everything), self.preference(everything[:, -self.preference[0].in_features :])], 1)
        outputs = [expert(x) for expert in self.experts]
        *own, shared = outputs if len(outputs) == 3 else outputs[0].chunk(3, 1)
        weights = [gate(x).softmax(1) for gate in self.gates]
        return [t(w[:, :1] * e + w[:, 1:] * shared) for t, w, e in zip(self.towers, weights, own, strict=True)]


class Place(nn.Module):  # type: ignore[misc]
    """A wide layer beside an LSTM or a TCN. It is given its series filled and scaled, which Lifelens is not."""

    def __init__(self, is_tuned: bool, is_sparse: bool) -> None:
        super().__init__()
        width, self.is_tuned = SETTINGS["width"], is_tuned
        self.tables = embeddings(4, is_sparse)
        self.wide, self.joint = dense(*shape("head.wide.linear")), dense(*shape("head.joint.linear"))
        self.output = nn.Linear(SETTINGS["wide"], 2)
        if "layers" in SETTINGS:
            self.lstm = nn.LSTM(SOURCES + 6, width, SETTINGS["layers"], batch_first=True)
            return
        self.lift, self.query = nn.Conv2d(7, width, 1), nn.Conv2d(width, 1, 1)
        self.positions = nn.Parameter(torch.zeros(width, 1, SOURCES * MONTHS))
        self.blocks = nn.ModuleList(nn.Conv2d(width, width, (1, 3), dilation=3**n) for n in range(SETTINGS["blocks"]))

    def forward(self, numbers: Tensor, *ids: Tensor) -> list[Tensor]:
        vectors = embed(self.tables, ids)
        series = numbers[:, : (SOURCES + 2) * MONTHS].unflatten(1, (-1, MONTHS))
        marks = cat([series[:, SOURCES:], vectors[:, :4, None].expand(-1, -1, MONTHS)], 1)
        if "layers" in SETTINGS:
            deep = self.lstm(cat([series[:, :SOURCES], marks], 1).transpose(1, 2))[0][:, -1]
        else:
            steps = cat([series[:, :SOURCES].flatten(1)[:, None], marks.repeat(1, 1, SOURCES)], 1)[:, :, None]
            steps = self.lift(steps.contiguous(memory_format=torch.channels_last) if self.is_tuned else steps)
            steps = steps + self.positions
            for block in self.blocks:
                steps = steps + block(nn.functional.pad(steps, (2 * block.dilation[1], 0))).relu()
            deep = (steps * self.query(steps).softmax(3)).sum((2, 3))
        wide = self.wide(cat([numbers, vectors], 1)[:, -self.wide[0].in_features :])
        return [self.output(self.joint(cat([deep, wide], 1)))]


def rate(work: Callable[[], object]) -> float:
    times = []
    for _ in range(3):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return ROWS / min(times)


def measure(is_tuned: bool, is_sparse: bool = False, is_compiled: bool = False) -> tuple[float, float]:
    network = (Neon if MANIFEST["model"] == "neon" else Place)(is_tuned, is_sparse)
    forward = torch.compile(network) if is_compiled else network
    # Half of each bag is padding in Lifelens, and is left out here.
    widths = [f["width"] // 2 if f["shape"] == "bag" else f["width"] for f in IDS]
    inputs = [torch.rand(ROWS, HEADER["mean"]["shape"][0])]
    inputs += [torch.randint(f["vocabulary_size"], (ROWS, width)) for f, width in zip(IDS, widths, strict=True)]
    labels = torch.randint(2, (ROWS,))
    sparse = list(network.tables.parameters()) if is_sparse else []
    rest = [weight for name, weight in network.named_parameters() if not (is_sparse and name.startswith("tables"))]
    optimisers = [torch.optim.Adam(rest, fused=is_tuned)] + ([torch.optim.SparseAdam(sparse)] if sparse else [])
    is_half = is_tuned and torch.cpu._is_avx512_bf16_supported()

    def train() -> None:
        network.train()
        for batch in torch.randperm(ROWS).split(SETTINGS["batch"]):
            with torch.autocast("cpu", enabled=is_half):
                main, *side = forward(*(column[batch] for column in inputs))
                loss = nn.functional.cross_entropy(main, labels[batch], reduction="none")
                loss = ((1 - (-loss).exp()) ** 2 * loss if side else loss).mean()
                loss = loss + sum(0.5 * nn.functional.cross_entropy(way, labels[batch]) for way in side)
            network.zero_grad()
            loss.backward()
            for optimiser in optimisers:
                optimiser.step()

    def score() -> None:
        network.eval()
        with torch.no_grad():
            for block in zip(*(column.split(1024) for column in inputs), strict=True):
                forward(*block)

    return rate(train), rate(score)


plain = measure(False)
tries = [plain, measure(True), measure(True, is_sparse=True)]
# torch.compile does not take an LSTM.
tries += [] if "layers" in SETTINGS else [measure(True, is_compiled=True)]
square = torch.rand(1536, 1536)
layers = [about["shape"] for name, about in HEADER.items() if name.endswith("weight") and len(about["shape"]) == 2]
print(
    json.dumps(
        {
            "plain": {"training": plain[0], "scoring": plain[1]},
            "tuned": {"training": max(one[0] for one in tries), "scoring": max(one[1] for one in tries)},
            "limit": 2 * 1536**3 * rate(lambda: square @ square) / ROWS,
            "products": sum(outputs * inputs for outputs, inputs in layers),
        }
    )
)
