"""Trains the small networks of internal/read/meaning on what the Go tool beside this file wrote.

train.py wordings DIR    writes DIR/fold0.bin to fold2.bin, and DIR/first.pt
train.py judge DIR       writes DIR/model.bin, and DIR/dev-model.bin, which has the first network of fold 0
train.py arbiter DIR     writes DIR/arbiter.bin
"""

import json
import sys
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

FOLDS = 3
PARTS = ["path", "context", "subject", "object"]
WRONG, RIGHT, DOUBTFUL, UNKNOWN = range(4)
# What each verdict adds to a candidate's log-odds where it stands as a rival.
AS_RIVAL = torch.tensor([0.0, -1e4, -1.5, -1e4])
HIDDEN = 96
QUIZ_WEIGHT = 2
# A feature is kept if so many examples with a relation have it, or so many of any kind.
LEAST_STATING, LEAST_ANY = 4, 30


def array(folder: Path, name: str, dtype: Any) -> Tensor:
    return torch.from_numpy(np.fromfile(folder / name, dtype=dtype))


def losses(odds: Tensor, verdicts: Tensor) -> Tensor:
    """Each right candidate must beat the wrong ones and "none", whose log-odds are 0. With no right one, "none" must win."""
    rivals = nn.functional.softplus(torch.logsumexp(odds + AS_RIVAL[verdicts], dim=1))
    right = (verdicts == RIGHT).float()
    count = right.sum(1)
    beaten = (nn.functional.softplus(rivals[:, None] - odds) * right).sum(1) / count.clamp(min=1)
    return torch.where(count > 0, beaten, rivals)


def rank_losses(odds: Tensor, verdicts: Tensor) -> Tensor:
    """A right candidate must beat the wrong ones, however unlikely they all are."""
    right = verdicts == RIGHT
    return nn.functional.softplus(torch.logsumexp(odds + AS_RIVAL[verdicts], 1) - torch.logsumexp(odds - 1e4 * ~right, 1)) * right.any(1)


def write_model(path: Path, header: dict[str, Any], matrices: dict[str, Tensor]) -> None:
    shapes, rows = [], []
    for name, matrix in matrices.items():
        # The kernel takes rows whose length is a multiple of 32.
        values = nn.functional.pad(torch.atleast_2d(matrix.detach()), (0, -matrix.shape[-1] % 32)).numpy()
        scales = (np.abs(values).max(1, keepdims=True) / 127 + 1e-12).astype("<f4")
        shapes.append({"name": name, "rows": values.shape[0], "width": values.shape[1]})
        rows.append(np.hstack([scales.view(np.int8), np.round(values / scales).astype(np.int8)]).tobytes())
    path.write_bytes(json.dumps({**header, "matrices": shapes}, separators=(",", ":")).encode() + b"\n" + b"".join(rows))


class Bags:
    """A list of numbers for each example."""

    def __init__(self, folder: Path, number: int) -> None:
        self.items = array(folder, f"items{number}", np.int32).long()
        self.starts = array(folder, f"starts{number}", np.int32).long()
        self.sizes = torch.diff(self.starts, append=torch.tensor([len(self.items)]))

    def take(self, batch: Tensor) -> tuple[Tensor, Tensor]:
        sizes = self.sizes[batch]
        offsets = sizes.cumsum(0) - sizes
        return self.items[torch.arange(int(sizes.sum())) + (self.starts[batch] - offsets).repeat_interleave(sizes)], offsets


def train_first(folder: Path, fold: int) -> tuple[dict[str, Any], dict[str, Tensor]]:
    """A fold's network sees neither its examples nor its relations. Fold -1 has none."""
    about = json.loads((folder / "wordings.json").read_text(encoding="utf-8"))
    bags = [Bags(folder, number) for number in range(1 + len(PARTS))]
    vectors = array(folder, "vectors", np.float32).view(about["words"], -1)
    verdicts = array(folder, "verdicts", np.int8).view(-1, len(about["relations"]))
    seen = torch.arange(verdicts.shape[1]) % FOLDS != fold
    hidden_only = (verdicts[:, ~seen] == RIGHT).any(1) & ~(verdicts[:, seen] == RIGHT).any(1)
    examples = torch.nonzero((array(folder, "folds", np.int8) != fold) & ~hidden_only)[:, 0]
    verdicts = verdicts[:, seen]
    stating = examples[(verdicts[examples] == RIGHT).any(1)]
    counts = [torch.bincount(bags[0].take(some)[0], minlength=len(about["features"])) for some in (stating, examples)]
    kept = (counts[0] >= LEAST_STATING) | (counts[1] >= LEAST_ANY)
    row_of = torch.where(kept, kept.cumsum(0) - 1, int(kept.sum()))

    table = nn.EmbeddingBag(int(kept.sum()) + 1, HIDDEN, mode="sum", sparse=True)
    nn.init.normal_(table.weight, std=0.01)
    parts, out = nn.Linear(len(PARTS) * vectors.shape[1], HIDDEN), nn.Linear(HIDDEN, int(seen.sum()))
    nn.init.constant_(out.bias, -6)
    sparse = torch.optim.Adagrad(table.parameters(), lr=0.06, initial_accumulator_value=1e-7)
    dense = torch.optim.AdamW([*parts.parameters(), *out.parameters()], weight_decay=0.02)
    epochs, size = 4, 256
    schedule = torch.optim.lr_scheduler.OneCycleLR(dense, 0.012, total_steps=epochs * (len(examples) // size + 1), pct_start=0.1)
    for _ in range(epochs):
        total = 0.0
        for batch in examples[torch.randperm(len(examples))].split(size):
            items, offsets = bags[0].take(batch)
            weights = kept[items] * (torch.rand(len(items)) > 0.3) / 0.7
            means = [nn.functional.embedding_bag(words, vectors, starts) for words, starts in (bag.take(batch) for bag in bags[1:])]
            hidden = table(row_of[items], offsets, per_sample_weights=weights) + parts(torch.cat(means, 1))
            loss = losses(out(nn.functional.dropout(hidden.relu(), 0.1)), verdicts[batch].long()).mean()
            sparse.zero_grad()
            dense.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            sparse.step()
            dense.step()
            schedule.step()
            total += loss.item() * len(batch)
    print(f"fold {fold}: {len(examples)} examples, {int(kept.sum())} features, loss {total / len(examples):.3f}", flush=True)
    header = {
        "encoder": about["encoder"],
        "relations": [relation for relation, has in zip(about["relations"], seen.tolist()) if has],
        "features": [feature for feature, has in zip(about["features"], kept.tolist()) if has],
    }
    matrices = {"features": table.weight[:-1], "features bias": parts.bias, "relations": out.weight.T, "relations bias": out.bias}
    return header, matrices | dict(zip(PARTS, parts.weight.T.split(vectors.shape[1])))


def arbitrate(network: nn.Module, rows: Tensor) -> Tensor:
    """A row starts with how far its candidate is behind the best for the second network and for the reader. The rest is the link's."""
    out = network(rows[:, 2:])
    return 5 * ((nn.functional.softplus(out[:, :2]) * rows[:, :2]).sum(1) + out[:, 2] + rows[:, 2])


def train_judge(folder: Path, as_arbiter: bool) -> dict[str, Tensor]:
    file = "reviews" if as_arbiter else "rows"
    about = json.loads((folder / f"{file}.json").read_text(encoding="utf-8"))
    verdicts, sizes = array(folder, f"{file}.verdicts", np.int8).long(), array(folder, f"{file}.sizes", np.int32).long()
    rows, starts = array(folder, file, np.int16).view(len(verdicts), -1), sizes.cumsum(0) - sizes
    # A quiz always has an answer, so it tells nothing of how likely "none" is.
    is_quiz = torch.tensor([name == "quiz" for name in about["sets"]])
    widths = (rows.shape[1] - 2, 32, 32, 3) if as_arbiter else (rows.shape[1], 96, 32, 1)
    layers = [nn.Linear(*shape) for shape in pairwise(widths)]
    nn.init.constant_(layers[2].bias, 0 if as_arbiter else -4)
    network = nn.Sequential(layers[0], nn.ReLU(), layers[1], nn.ReLU(), layers[2])

    def judge(batch: Tensor) -> tuple[Tensor, Tensor]:
        places = torch.arange(int(sizes[batch].max()))
        present = places < sizes[batch, None]
        taken = (starts[batch, None] + places)[present]
        features = rows[taken].float() / about["levels"]
        odds = arbitrate(network, features) if as_arbiter else network(features)[:, 0]
        odds = torch.full(present.shape, -100.0).masked_scatter(present, odds)
        return odds, torch.full(present.shape, UNKNOWN).masked_scatter(present, verdicts[taken])

    order = torch.randperm(len(sizes))
    checked, examples = order[: len(order) // 10], order[len(order) // 10 :]
    epochs, size = 8, 192
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.008, total_steps=epochs * (len(examples) // size + 1), pct_start=0.15)
    for _ in range(epochs):
        for batch in examples[torch.randperm(len(examples))].split(size):
            optimiser.zero_grad()
            judged = judge(batch)
            torch.where(is_quiz[batch], QUIZ_WEIGHT * rank_losses(*judged), losses(*judged)).mean().backward()  # type: ignore[no-untyped-call]
            optimiser.step()
            schedule.step()
    with torch.no_grad():
        for name in sorted(set(about["sets"])):
            report(name, *judge(checked[torch.tensor([about["sets"][i] == name for i in checked.tolist()])]))
    matrices: dict[str, Tensor] = {}
    for number, layer in enumerate(layers, 1):
        matrices |= {f"judge {number}": layer.weight.T, f"judge {number} bias": layer.bias}
    return matrices


def report(name: str, odds: Tensor, verdicts: Tensor) -> None:
    best, at = odds.max(1)
    hit, has = verdicts.gather(1, at[:, None])[:, 0] == RIGHT, (verdicts == RIGHT).any(1)
    found = int((hit & (best > 0)).sum())
    print(
        f"{name:22} {int(has.sum()):5} of {len(has):5} have one: best is right {hit.sum() / has.sum():.2f},"
        f" precision {found / max(int((best > 0).sum()), 1):.2f}, recall {found / has.sum():.2f}, loss {losses(odds, verdicts).mean():.3f}"
    )


def main(command: str, path: str) -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    folder = Path(path)
    if command == "wordings":
        networks = [train_first(folder, fold) for fold in (*range(FOLDS), -1)]
        for fold in range(FOLDS):
            write_model(folder / f"fold{fold}.bin", *networks[fold])
        torch.save({"model": networks[-1], "dev-model": networks[0]}, folder / "first.pt")
    elif command == "judge":
        judge = train_judge(folder, as_arbiter=False)
        for name, (header, matrices) in torch.load(folder / "first.pt").items():
            write_model(folder / f"{name}.bin", header, matrices | judge)
    else:
        write_model(folder / "arbiter.bin", {}, train_judge(folder, as_arbiter=True))


if __name__ == "__main__":
    main(*sys.argv[1:])
