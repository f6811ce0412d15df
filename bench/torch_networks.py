"""Each network's forward pass in plain PyTorch, layer by layer as its source has it. Run by networks.py."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from torch import Tensor, cat
from torch.nn import functional

Feature = dict[str, Any]
Choice = Callable[[Feature], object]
MONTHS = 36
USER = ACTIVITY = 1
INDUSTRY, RECENT_SOURCE = 16, 512


def everything(_: Feature) -> bool:
    return True


class Net:
    """A model file's weights, and a table of features."""

    def __init__(self, path: Path, table: Any) -> None:
        data = path.read_bytes()
        start = 8 + int.from_bytes(data[:8], "little")
        header = json.loads(data[8:start])
        self.manifest = json.loads(header.pop("__metadata__")["manifest"])
        self.w = {
            name.removeprefix("network."): torch.tensor(
                np.frombuffer(data[start + about["data_offsets"][0] : start + about["data_offsets"][1]], "<f4")
            ).view(about["shape"])
            for name, about in header.items()
            if about["dtype"] == "F32"
        }
        values = torch.tensor(table.filter(regex="^f_").to_numpy("float32"))
        schema = self.manifest["schema"]
        self.features = [
            dict(one, raw=raw) for one, raw in zip(schema, values.split([f["width"] for f in schema], 1), strict=True)
        ]
        self.ids = [f for f in self.features if f["vocabulary_size"]]
        self.plain = [f for f in self.features if not f["vocabulary_size"]]
        scaled = ((self.numbers(key="raw") - self.w["mean"]) * self.w["scale"]).clamp(-8, 8).nan_to_num()
        for feature, part in zip(self.plain, scaled.split([f["width"] for f in self.plain], 1), strict=True):
            feature["scaled"] = part

    def numbers(self, chosen: Choice = everything, key: str = "scaled") -> Tensor:
        return cat([f[key] for f in self.plain if chosen(f)], 1)

    def per_need(self, chosen: Choice, key: str) -> Tensor:
        return torch.stack([f[key] for f in self.plain if chosen(f)], 2)

    def embed(self, name: str, chosen: Choice = everything, known: Choice = everything) -> Tensor:
        sizes = {f["vocabulary"]: f["vocabulary_size"] for f in self.ids if known(f)}
        tables = dict(zip(sizes, self.w[f"{name}.table"].split(list(sizes.values())), strict=True))
        vectors = []
        for feature in (f for f in self.ids if known(f) and chosen(f)):
            ids = feature["raw"].long()
            found = tables[feature["vocabulary"]][ids] * (ids > 0).unsqueeze(2)
            is_bag = feature["shape"] == "bag"
            vectors.append(found.sum(1) / (ids > 0).sum(1, True).clamp_min(1) if is_bag else found.flatten(1))
        return cat(vectors, 1)

    def linear(self, name: str, x: Tensor) -> Tensor:
        return functional.linear(x, self.w[f"{name}.weight"], self.w.get(f"{name}.bias"))

    def norm(self, name: str, x: Tensor) -> Tensor:
        return functional.batch_norm(
            x, *(self.w[f"{name}.{part}"] for part in ("running_mean", "running_var", "weight", "bias"))
        )

    def dense(self, name: str, x: Tensor) -> Tensor:
        return self.norm(f"{name}.norm", self.linear(f"{name}.linear", x)).relu()

    def tower(self, name: str, x: Tensor) -> Tensor:
        layer = 0
        while f"{name}.{layer}.linear.weight" in self.w:
            x, layer = self.dense(f"{name}.{layer}", x), layer + 1
        return self.linear(f"{name}.{layer}", x) if f"{name}.{layer}.weight" in self.w else x

    def everything(self) -> Tensor:
        return cat([self.numbers(), self.embed("features.embeddings")], 1)


def share_sum(net: Net, name: str) -> Tensor:
    return (net.per_need(lambda f: f["shape"] == "log_shares", "raw") @ net.w[f"{name}.weights"]).squeeze(2)


def ranker(net: Net) -> Tensor:
    scene = cat(
        [
            net.numbers(lambda f: f["shape"] == "numbers"),
            net.embed("ranker.embeddings", known=lambda f: f["width"] == 1),
        ],
        1,
    )
    scaled, raw = (net.per_need(lambda f: f["shape"] != "numbers", key) for key in ("scaled", "raw"))
    scores = []
    for own, vector in zip(
        cat([scaled, (raw - raw.mean(1, True)) / 2], 2).unbind(1), net.w["ranker.needs"], strict=True
    ):
        first = (net.linear("ranker.own", own) + net.linear("ranker.scene", scene) + vector).relu()
        scores.append(net.linear("ranker.score", net.linear("ranker.hidden", first).relu()))
    return cat(scores, 1) + share_sum(net, "ranker.share_sum")


def neon(net: Net) -> Tensor:
    user = net.embed("embeddings", lambda f: f["groups"] & USER)
    scene = net.embed("embeddings", lambda f: not f["groups"] & USER)
    merged = net.dense("merging", cat([net.numbers(), scene, user], 1))
    x = cat([merged, net.dense("preference", cat([net.numbers(lambda f: f["groups"] & USER), user], 1))], 1)
    *own, shared = net.dense("experts", x).chunk(3, 1)
    gates = [gate.softmax(1) for gate in net.linear("gates", x).chunk(2, 1)]
    need, way = (gate[:, :1] * expert + gate[:, 1:] * shared for gate, expert in zip(gates, own, strict=True))
    settings = net.manifest["settings"]
    added = ranker(net) if settings["added_term"] == "ranker" else share_sum(net, "share_sum")
    return net.linear("need_tower", need if settings["way_task"] else need + way) + added


def wide_deep(net: Net) -> Tensor:
    wide = net.linear("wide_numbers", net.numbers())
    return wide + sum(net.embed("wide_ids").split(wide.shape[1], 1)) + net.tower("deep", net.everything())


def dcn(net: Net) -> Tensor:
    first = x = net.everything()
    for weight, bias in zip(net.w["cross_weights"], net.w["cross_biases"], strict=True):
        x = first * (x @ weight).unsqueeze(1) + bias + x
    return net.linear("output", cat([x, net.tower("deep", first)], 1))


def din(net: Net) -> Tensor:
    def is_recent(feature: Feature) -> bool:
        return bool(feature["name"].startswith("recent_"))

    def prelu(name: str, x: Tensor) -> Tensor:
        return functional.prelu(x, net.w[f"{name}.weight"])

    keys = net.embed("embeddings", is_recent).unflatten(1, (-1, net.w["needs"].shape[1]))
    rest = net.tower("shared", cat([net.numbers(), net.embed("embeddings", lambda f: not is_recent(f))], 1))
    scores = []
    for query, output in zip(net.w["needs"], net.w["outputs"], strict=True):
        unit = net.linear("attention.0", cat([keys, query.expand_as(keys), keys * query], 2))
        interest = (net.linear("attention.2", prelu("attention.1", unit)) * keys).sum(1)
        first = prelu("head.0", rest + net.linear("own", cat([interest, query.expand_as(interest)], 1)))
        scores.append(prelu("head.2", net.linear("head.1", first)) @ output)
    return torch.stack(scores, 1)


def esmm(net: Net) -> Tensor:
    ways = net.tower("way_tower", net.everything()).softmax(1)
    given = [part.softmax(1) for part in net.tower("need_tower", net.everything()).chunk(2, 1)]
    return (ways[:, :1] * given[0] + ways[:, 1:] * given[1]).log()


def mmoe(net: Net) -> Tensor:
    experts = torch.stack(net.tower("experts", net.everything()).chunk(4, 1), 2)
    gate = net.linear("gates", net.everything())[:, :4].softmax(1)
    return net.tower("need_tower", (experts @ gate.unsqueeze(2)).squeeze(2))


def series(net: Net, chosen: Choice) -> Tensor:
    return torch.stack([f["raw"] for f in net.plain if f["shape"] == "series" and chosen(f)], 1)


def activity(net: Net, chosen: Choice = everything) -> Tensor:
    return series(net, lambda f: f["groups"] & ACTIVITY and chosen(f))


def filled(values: Tensor) -> Tensor:
    pasts = [values[..., : month + 1].nanmean(-1).nan_to_num() for month in range(MONTHS)]
    return torch.where(values.isnan(), torch.stack(pasts, -1), values)


def marks(net: Net, name: str) -> Tensor:
    industry = net.embed(f"{name}.embeddings", lambda f: f["groups"] == INDUSTRY)
    return cat([series(net, lambda f: not f["groups"] & ACTIVITY), industry.unsqueeze(2).expand(-1, -1, MONTHS)], 1)


def read_lstm(net: Net, name: str, values: Tensor, months: int = MONTHS) -> Tensor:
    is_seen = values.isfinite().flatten(1).any(1)[:, None, None]
    steps = cat([net.norm(f"{name}.series.norm", filled(values)) * is_seen, marks(net, f"{name}.series")], 1)
    settings = net.manifest["settings"]
    layers = torch.nn.LSTM(steps.shape[1], settings["width"], settings["layers"], batch_first=True)
    layers.load_state_dict({key: net.w[f"{name}.layers.{key}"] for key in layers.state_dict()})
    return layers(steps.transpose(1, 2)[:, -months:])[0][:, -1]


def wide_head(net: Net, deep: Tensor) -> Tensor:
    wide = net.dense("head.wide", cat([net.numbers(lambda f: f["width"] != MONTHS), net.embed("head.embeddings")], 1))
    return net.linear("head.output", net.dense("head.joint", cat([deep, wide], 1)))


def head_tail(net: Net) -> Tensor:
    values = activity(net)
    means = values.nanmean(2, True).nan_to_num()
    weights = (values > 0).sum(2, True)
    levels = torch.where(values.isnan(), 1, values / means.clamp_min(1e-6))
    usual = (levels * weights).sum(1, True) / weights.sum(1, True).clamp_min(1)
    can_borrow = values.isnan() & values.isfinite().any(1, True)
    tail = net.linear("tail_output", read_lstm(net, "tail", torch.where(can_borrow, means * usual, values)))
    is_head = net.numbers(lambda f: f["name"] == "usual_level") > 0.5
    return torch.where(is_head, net.linear("head_output", read_lstm(net, "head", values)), tail)


def dual(net: Net) -> Tensor:
    has_recent = any(f["groups"] & RECENT_SOURCE for f in net.plain)
    long = read_lstm(net, "long", activity(net, lambda f: not f["groups"] & RECENT_SOURCE))
    recent = activity(net, lambda f: f["groups"] & RECENT_SOURCE or not has_recent)
    return wide_head(net, cat([long, read_lstm(net, "short", recent, MONTHS // 2)], 1))


def tcn(net: Net) -> Tensor:
    values = net.norm("series.norm", filled(activity(net)))
    sources = values.shape[1]
    inputs = cat([values.flatten(1).unsqueeze(1), marks(net, "series").repeat(1, 1, sources)], 1)
    steps = net.w["lift"].T @ inputs + net.w["positions"].T
    for block in range(net.manifest["settings"]["blocks"]):
        weight, bias = net.w[f"block{block}.convolution.weight"].squeeze(2), net.w[f"block{block}.convolution.bias"]
        steps = (
            steps + functional.conv1d(functional.pad(steps, (2 * 3**block, 0)), weight, bias, dilation=3**block).relu()
        )
    attention = (net.w["query"] @ steps + net.w["recency"].repeat(sources)).softmax(1)
    return wide_head(net, (steps * attention.unsqueeze(1)).sum(2))


FORWARD: dict[str, Callable[[Net], Tensor]] = {
    "neon": neon,
    "ranker": ranker,
    "wide-deep": wide_deep,
    "dcn": dcn,
    "din": din,
    "esmm": esmm,
    "mmoe": mmoe,
    "lstm": lambda net: net.linear("output", read_lstm(net, "lstm", activity(net))),
    "head-tail-lstm": head_tail,
    "wide-lstm": lambda net: wide_head(net, read_lstm(net, "lstm", activity(net))),
    "wide-dual-lstm": dual,
    "wide-attention-tcn": tcn,
}


def check(case: str) -> None:
    predictions = pd.read_parquet(f"{case}.parquet")
    keys = [key for key in ("user_id", "time", "place_id") if key in predictions]
    # The items of a basket cannot be told apart by their keys.
    features = pd.read_parquet(f"{case}.features.parquet").drop_duplicates(keys, keep=False)
    ours = torch.tensor(features[keys].merge(predictions, on=keys).filter(regex="^p_").to_numpy())
    net = Net(Path(f"{case}.safetensors"), features)
    fitted = net.manifest.get("need_calibration")
    temperature, *biases = [fitted["temperature"], *fitted["biases"]] if fitted else net.manifest["calibration"]
    theirs = (FORWARD[net.manifest["model"]](net) / temperature + torch.tensor(biases)).softmax(1)
    gap = (theirs[:, -ours.shape[1] :] - ours).abs().max().item()
    print(json.dumps({"model": Path(case).name, "rows": len(ours), "gap": gap}))


with torch.no_grad():
    for argument in sys.argv[1:]:
        check(argument)
