"""Trains the reader of internal/read/meaning: an adapter on the binary's encoder, by which a passage meets the property that it states.

reader.py dev DIR            learns without the first fold, and writes DIR/dev-reader.bin and .pt
reader.py all DIR START.pt   goes on from there with all the examples, and writes DIR/reader.bin and .pt
reader.py finish DIR         puts DIR/arbiter.bin into the readers

Training that was stopped goes on from DIR/progress.pt.
"""

import json
import random
import sys
from collections import Counter
from pathlib import Path
from typing import Any

import numpy as np
import torch
from shipped import SEPARATOR, START, Encoder, sections
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from train import FOLDS

sys.path.append(str(Path(__file__).resolve().parents[1] / "encoder"))
from export import pack, panels  # type: ignore[import-not-found]

Passage = dict[str, Any]
PATH, FIRST, SECOND, NAME = range(1, 5)
FIXED_LAYERS = 2
BATCH = 32
# How many examples of one relation each set gives to an epoch. Those of a small set may come twice.
MOST = {"fewrel": 130, "redocred": 40, "knowledgenet": 60, "written": 12, "wikidata": 6, "labels": 1}
GLEANED = 5000
BACKGROUND = 448
# The factors on the input and the output of the query's bottleneck, which help it to learn at the adapter's rate.
QUERY_IN, QUERY_OUT = 4.0, 0.1


class Bottleneck(nn.Module):
    def __init__(self, inputs: int, narrow: int, outputs: int) -> None:
        super().__init__()
        self.down, self.up = nn.Linear(inputs, narrow), nn.Linear(narrow, outputs)
        nn.init.zeros_(self.up.weight)
        nn.init.zeros_(self.up.bias)

    def forward(self, values: Tensor) -> Tensor:
        with torch.autocast("cpu", torch.bfloat16):
            return self.up(functional.gelu(self.down(values)))

    def sections(self, name: str, before: float = 1, after: float = 1) -> dict[str, bytes]:
        down, down_bias, up, up_bias = (parameter.detach().numpy() for parameter in self.parameters())
        return {f"{name}.down": panels(down * before, down_bias), f"{name}.up": panels(up * after, up_bias * after)}


class Reader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder()
        width = self.encoder.width
        self.marks = nn.Parameter(torch.randn(4, width) * 0.05)
        self.steps = nn.ModuleList(Bottleneck(width, 64, width) for _ in range(self.encoder.depth + 1 - FIXED_LAYERS))
        self.blend = nn.Parameter(torch.tensor([[0.45, 0.0, 0.6, 0.3], [0.45, 0.15, 0.4, 0.3]]))
        self.query = Bottleneck(4 * width, 128, 2 * width)
        self.sharpness = nn.Parameter(torch.tensor([2.6, 2.3]))

    def parts(self) -> Tensor:
        """The two ends share a mark, so that one pass serves both directions."""
        return self.marks[[0, 1, 2, 2, 3]]

    def pooled(self, passages: list[Passage], wanted: list[int]) -> Tensor:
        """Gives the direction of each whole passage, and of the wanted parts."""
        longest = len(self.encoder.positions) - 2
        pieces = pad_sequence([torch.tensor([START, *p["Pieces"][:longest], SEPARATOR]) for p in passages], batch_first=True)
        parts = pad_sequence([torch.tensor([0, *p["Parts"][:longest], 0]) for p in passages], batch_first=True)
        present, states = pieces > 0, self.encoder.embed(pieces)
        for number in range(FIXED_LAYERS):
            states = self.encoder.layer(number, states, present)
        states = states + functional.embedding(parts, self.parts()).bfloat16()
        for number, step in enumerate(self.steps, FIXED_LAYERS):
            states = states + step(states)
            if number < self.encoder.depth:
                states = self.encoder.layer(number, states, present)
        shares = torch.stack([present, *(parts == part for part in wanted)], 1).float()
        return functional.normalize(shares @ states.float(), dim=2)

    def read(self, passages: list[Passage]) -> Tensor:
        """Gives two views of each passage, with either end as the subject."""
        seen = self.pooled(passages, [FIRST, SECOND, PATH])
        seen = torch.stack([seen, seen[:, [0, 2, 1, 3]]], 1)
        change = self.query(functional.dropout(seen.flatten(2), 0.1, self.training) * QUERY_IN).float() * QUERY_OUT
        return functional.normalize(self.blend @ seen + change.unflatten(2, (2, -1)), dim=3)

    def senses(self, glosses: list[Passage]) -> Tensor:
        """Short and long ones go apart, since padding costs as much as words."""
        order = sorted(range(len(glosses)), key=lambda i: len(glosses[i]["Pieces"]))
        short = sum(len(gloss["Pieces"]) < 7 for gloss in glosses)
        seen = torch.cat([self.pooled([glosses[i] for i in some], [NAME]) for some in (order[:short], order[short:]) if some])
        return seen[torch.tensor(order).argsort()].flip(1) * self.sharpness.exp()[:, None]

    def loss(self, batch: list[Passage], relations: list[dict[str, Any]]) -> Tensor:
        """Each passage must choose its relation and direction among the batch's. So a common relation is as often a rival as right."""
        rivals = sorted({p["Relation"] for p in batch})
        names = [random.choice(relations[r]["names"][:5] + relations[r]["names"][:1]) for r in rivals]
        senses = self.senses([name["Defined" if random.random() < 0.7 else "Bare"] for name in names])
        scores = self.read(batch).flatten(2) @ senses.flatten(1).T
        excused, wanted = torch.zeros(scores.shape, dtype=torch.bool), []
        for i, p in enumerate(batch):
            relation, at = relations[p["Relation"]], rivals.index(p["Relation"])
            side, texts = int(p["Turned"] != names[at]["Inverse"]), {name["Text"] for name in relation["names"]}
            excused[i] = torch.tensor([r in p["Also"] or name["Text"] in texts for r, name in zip(rivals, names)])
            excused[i, side, at], excused[i, 1 - side, at] = False, relation["symmetric"]
            wanted.append(side * len(rivals) + at)
        return functional.cross_entropy(scores.masked_fill(excused, -1e4).flatten(1), torch.tensor(wanted))

    @torch.no_grad()
    def save(self, path: Path, passages: list[Passage]) -> None:
        self.eval()
        natural = drawn(passages, {"fewrel": 5, "redocred": 3, "wikidata": 1})
        some = sorted(random.sample(natural, min(len(natural), BACKGROUND)), key=lambda p: len(p["Pieces"]))
        views = torch.cat([self.read(some[i : i + BATCH]) for i in range(0, len(some), BATCH)])
        views = views[range(len(some)), [int(p["Turned"]) for p in some]].flatten(0, 1)
        levels = (views * 63 / views.abs().amax(1, keepdim=True)).round()
        arrays = {"parts": self.parts(), "blend": self.blend, "sharpness": self.sharpness.exp()}
        arrays["background.scales"] = 1 / levels.norm(dim=1)
        made = {name: values.detach().numpy().tobytes() for name, values in arrays.items()}
        made |= {"background": levels.numpy().astype(np.int8).tobytes(), "encoder": self.encoder.file["id"]}
        for number, step in enumerate(self.steps):
            made |= step.sections(f"step{number}")
        path.write_bytes(pack(made | self.query.sections("query", QUERY_IN, QUERY_OUT)))
        torch.save(self.state_dict(), path.with_suffix(".pt"))


def drawn(passages: list[Passage], most: dict[str, int]) -> list[Passage]:
    counts: Counter[tuple[str, int]] = Counter()
    taken = []
    for p in random.sample(passages, len(passages)):
        counts[p["Set"], p["Relation"]] += 1
        if counts[p["Set"], p["Relation"]] <= most.get(p["Set"], 0):
            taken.append(p)
    return taken


def chunks(passages: list[Passage], size: int) -> list[list[Passage]]:
    return [passages[i : i + size] for i in range(0, len(passages), size)]


def epoch(passages: list[Passage]) -> list[list[Passage]]:
    """Relations on one topic have near numbers, and half of the batches set them against each other.
    Gleaned passages go apart, since a labelled one states some gleaned relation too."""
    taken = drawn(passages + [p for p in passages if p["Set"] == "wikidata"], MOST)
    gleaned = [p for p in passages if p["Set"] == "gleaned"]
    topical = sorted(taken[::2], key=lambda p: p["Relation"] + random.gauss(0, 8))
    groups = [random.sample(gleaned, min(len(gleaned), GLEANED)), taken[1::2], *chunks(topical, 8 * BATCH)]
    batches = [batch for group in groups for batch in chunks(sorted(group, key=lambda p: len(p["Pieces"]) + 3 * random.random()), BATCH)]
    return random.sample(batches, len(batches))


def fit(reader: Reader, batches: list[list[Passage]], relations: list[dict[str, Any]], progress: Path) -> None:
    optimiser = torch.optim.AdamW(reader.train().parameters(), weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.002, total_steps=len(batches), pct_start=0.1, anneal_strategy="linear")
    total, kept = 0.0, (reader, optimiser, schedule)
    for part, state in zip(kept, torch.load(progress) if progress.exists() else ()):
        part.load_state_dict(state)
    for number, batch in enumerate(batches[schedule.last_epoch :], schedule.last_epoch + 1):
        loss = reader.loss(batch, relations)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        total += loss.item()
        if number % 100 == 0:
            print(f"batch {number} of {len(batches)}: loss {total / 100:.3f}", flush=True)
            total = 0
            torch.save([part.state_dict() for part in kept], progress)
    progress.unlink(missing_ok=True)


def main(command: str, path: str, start: str = "") -> None:
    random.seed(0)
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    folder = Path(path)
    if command == "finish":
        for file in folder.glob("*reader.bin"):
            made = {name: content for name, content in sections(file.read_bytes()).items() if name != "id"}
            file.write_bytes(pack(made | {"arbiter": (folder / "arbiter.bin").read_bytes()}))
        return
    about, reader = json.loads((folder / "passages.json").read_text(encoding="utf-8")), Reader()
    passages = [p for p in about["passages"] if p["Pieces"]]
    if command == "dev":
        passages = [p for p in passages if p["Set"] == "gleaned" or p["Relation"] % FOLDS and (p["Fold"] or p["Set"] == "wikidata")]
    else:
        reader.load_state_dict(torch.load(start))
    fit(reader, epoch(passages), about["relations"], folder / "progress.pt")
    reader.save(folder / ("dev-reader.bin" if command == "dev" else "reader.bin"), passages)


if __name__ == "__main__":
    main(*sys.argv[1:])
