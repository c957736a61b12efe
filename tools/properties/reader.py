"""Trains the reader of internal/read/meaning: top layers for the binary's encoder, by which a passage meets the property that it states.

reader.py dev DIR BATCHES            learns without the first fold, and writes DIR/dev-reader.bin and .pt
reader.py all DIR BATCHES START.pt   goes on from there with all the examples, and writes DIR/reader.bin and .pt
reader.py finish DIR                 puts DIR/arbiter.bin into the readers

Training that was stopped goes on from DIR/progress.pt.
"""

import json
import random
import sys
from collections import Counter, defaultdict
from itertools import groupby, islice
from pathlib import Path
from typing import Any

import torch
from layers import MASK, SEPARATOR, START, Encoder, sections
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence
from train import FOLDS

sys.path.append(str(Path(__file__).resolve().parents[1] / "encoder"))
from export import pack, panels  # type: ignore[import-not-found]

Passage = dict[str, Any]
PATH, FIRST, SECOND, NAME = range(1, 5)
BATCH = 32
# How many examples of one relation each set gives to an epoch. Those of a small set may come twice.
MOST = {"fewrel": 130, "redocred": 40, "knowledgenet": 60, "written": 12, "wikidata": 6, "labels": 1, "topics": 2}
# For each batch that those would fill, an epoch has so many of like relations, of any, and from each set that has topics.
ALIKE, MIXED = 0.55, 0.15
TOPICAL = {"topics": 0.3, "roles": 0.08, "verbs": 0.035, "classes": 0.12}
TRAITS, TRAIT_LEVEL = 32, 0.25
BACKGROUND = 448
# The factors on the bottlenecks' inputs and outputs, which help them to learn at one rate.
SEEN_IN, QUERY_OUT, GATES_OUT = 4.0, 0.1, 0.3
# The gates are the changes to the blend, and then the lean. The kernel takes outputs by sixty-fours.
LEAN, GATES = 8, 64


class Bottleneck(nn.Module):
    def __init__(self, inputs: int, narrow: int, outputs: int) -> None:
        super().__init__()
        self.down, self.up = nn.Linear(inputs, narrow), nn.Linear(narrow, outputs)
        nn.init.zeros_(self.up.weight)
        nn.init.zeros_(self.up.bias)

    def forward(self, values: Tensor) -> Tensor:
        with torch.autocast("cpu", torch.bfloat16):
            return self.up(functional.gelu(self.down(values)))

    def sections(self, name: str, after: float) -> dict[str, bytes]:
        down, down_bias, up, up_bias = (parameter.detach().numpy() for parameter in self.parameters())
        return {f"{name}.down": panels(down * SEEN_IN, down_bias), f"{name}.up": panels(up * after, up_bias * after)}


def signed(values: Tensor) -> Tensor:
    """Is like tanh, and gives the same bits on every processor."""
    return values / (1 + values.square()).sqrt()


def gloss_of(name: dict[str, Passage]) -> Passage:
    """Sometimes the definition is left out, and sometimes the name is hidden, so that both are read."""
    lot, gloss, named = random.random(), name["Defined"], len(name["Bare"]["Pieces"])
    if lot < 0.17 and len(gloss["Pieces"]) > named + 4:
        return {"Pieces": [MASK, *gloss["Pieces"][named:]], "Parts": gloss["Parts"][named - 1 :]}
    return gloss if lot < 0.78 else name["Bare"]


def varied(p: Passage) -> Passage:
    """Sometimes the words for the ends' sorts are left out, and mostly where the property was named after one."""
    if random.random() < (0.3 if p["Set"] == "classes" else 0.8):
        return p
    return {key: [value for i, value in enumerate(p[key]) if i not in p.get("Added", ())] for key in ("Pieces", "Parts")}


class Reader(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder()
        width = self.encoder.width
        self.marks = nn.Parameter(torch.randn(4, width) * 0.05)
        self.blend = nn.Parameter(torch.tensor([[0.45, 0.0, 0.6, 0.3], [0.45, 0.15, 0.4, 0.3]]))
        self.query = Bottleneck(4 * width + 2 * TRAITS, 128, 2 * width)
        self.gates = Bottleneck(4 * width + 2 * TRAITS, 64, GATES)
        self.sharpness = nn.Parameter(torch.tensor([2.6, 2.3, 2.1]))
        self.lean = nn.Parameter(torch.zeros(2 * width + 1))

    def parts(self) -> Tensor:
        """The two ends share a mark, so that one pass serves both directions."""
        return self.marks[[0, 1, 2, 2, 3]]

    def pooled(self, passages: list[Passage]) -> Tensor:
        """Gives the direction of each whole text, and of its parts. Short and long ones go apart, since padding costs as much as words."""
        longest = len(self.encoder.positions) - 2
        order = sorted(range(len(passages)), key=lambda i: len(passages[i]["Pieces"]))
        groups = [[passages[i] for i in some] for _, some in groupby(order, lambda i: len(passages[i]["Pieces"]) // 6)]
        pieces = [pad_sequence([torch.tensor([START, *p["Pieces"][:longest], SEPARATOR]) for p in some], True) for some in groups]
        parts = [pad_sequence([torch.tensor([0, *p["Parts"][:longest], 0]) for p in some], True) for some in groups]
        states = self.encoder(pieces, functional.embedding(torch.cat([some.flatten() for some in parts]), self.parts()))
        shares = [torch.stack([a > 0, *(b == part for part in (FIRST, SECOND, PATH, NAME))], 1).float() for a, b in zip(pieces, parts)]
        return functional.normalize(torch.cat(list(map(torch.matmul, shares, states))), dim=2)[torch.tensor(order).argsort()]

    def read(self, pooled: Tensor, passages: list[Passage]) -> Tensor:
        """Gives three views of each passage, with either end as the subject. The third is the path, signed by the way that it runs."""
        seen = torch.stack([pooled[:, :4], pooled[:, [0, 2, 1, 3]]], 1)
        traits = torch.tensor([[[TRAIT_LEVEL * (i in own) for i in range(TRAITS)] for own in p["Traits"]] for p in passages])
        values = torch.cat([seen.flatten(2), torch.stack([traits, traits.flip(1)], 1).flatten(2)], 2)
        values = functional.dropout(values, 0.1, self.training) * SEEN_IN
        change, gates = self.query(values).float() * QUERY_OUT, self.gates(values).float() * GATES_OUT
        blended = (self.blend + gates[..., :LEAN].unflatten(2, (2, -1))) @ seen + change.unflatten(2, (2, -1))
        lean = signed((gates[..., LEAN] - gates[..., LEAN].flip(1)) / GATES_OUT)
        return torch.cat([functional.normalize(blended, dim=3), lean[..., None, None] * seen[:, :, 3:]], 2)

    def senses(self, pooled: Tensor) -> Tensor:
        """The third view is the name, signed by the way that it runs: an owner is the object, and what owns is the subject."""
        seen = pooled[:, [4, 0]]
        lean = signed(seen.flatten(1) @ self.lean[:-1] * SEEN_IN + self.lean[-1] + 0.5)
        return torch.cat([seen, lean[:, None, None] * seen[:, :1]], 1) * self.sharpness.exp()[:, None]

    def loss(self, batch: list[Passage], relations: list[dict[str, Any]]) -> Tensor:
        """Each passage must choose its relation and direction among the batch's. So a common relation is as often a rival as right.
        Each relation must also prefer its passage to the others', so that scores can be compared between passages."""
        rivals = sorted({p["Relation"] for p in batch})
        names = [random.choice(relations[r]["names"][:5] + relations[r]["names"][:1]) for r in rivals]
        pooled = self.pooled([*map(varied, batch), *map(gloss_of, names)])
        scores = self.read(pooled[: len(batch)], batch).flatten(2) @ self.senses(pooled[len(batch) :]).flatten(1).T
        excused, wanted = torch.zeros(scores.shape, dtype=torch.bool), []
        for i, p in enumerate(batch):
            relation, at = relations[p["Relation"]], rivals.index(p["Relation"])
            side, texts = int(p["Turned"] != names[at]["Inverse"]), {name["Text"] for name in relation["names"]}
            excused[i] = torch.tensor([r in p["Also"] or name["Text"] in texts for r, name in zip(rivals, names)])
            excused[i, side, at], excused[i, 1 - side, at] = False, relation["symmetric"]
            wanted.append(side * len(rivals) + at)
        scores, right = scores.masked_fill(excused, -1e4).flatten(1), torch.tensor(wanted)[:, None]
        others = scores.scatter(1, right, -1e4).view(-1, len(rivals)).logsumexp(0)[right % len(rivals)]
        return functional.cross_entropy(scores, right[:, 0]) + 0.7 * functional.softplus(others - scores.gather(1, right)).mean()

    @torch.no_grad()
    def directions(self, relations: list[dict[str, Any]], numbers: list[int]) -> dict[int, Tensor]:
        """Gives a vector for each of some relations, by which like ones are found."""
        glosses = [relations[number]["names"][0]["Defined"] for number in numbers]
        seen = torch.cat([self.pooled(some)[:, [0, 4]].flatten(1) for some in chunks(glosses, 8 * BATCH)])
        return dict(zip(numbers, functional.normalize(seen - seen.mean(0))))

    @torch.no_grad()
    def save(self, path: Path, passages: list[Passage]) -> None:
        self.eval()
        natural = drawn(passages, {"fewrel": 5, "redocred": 3, "wikidata": 1})
        some = random.sample(natural, min(len(natural), BACKGROUND))
        views = self.read(self.pooled(some), some)[range(len(some)), [int(p["Turned"]) for p in some]].flatten(0, 1)
        scales = views.abs().amax(1).clamp(min=1e-12) / 63
        lean = torch.cat([self.lean[:-1] * SEEN_IN, self.lean[-1:] + 0.5])
        arrays = {"parts": self.parts(), "blend": self.blend, "sharpness": self.sharpness.exp(), "lean": lean, "background.scales": scales}
        made = {name: values.detach().numpy().tobytes() for name, values in arrays.items()}
        made["background"] = (views / scales[:, None]).round().char().numpy().tobytes()
        made |= self.encoder.changes() | self.query.sections("query", QUERY_OUT) | self.gates.sections("gates", GATES_OUT)
        path.write_bytes(pack(made))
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


def by_topic(passages: list[Passage], count: int) -> list[list[Passage]]:
    """Gives batches of a few topics each."""
    most_each, topics = 11, defaultdict(list)
    for p in passages:
        topics[p["Topic"]].append(p)
    taken: list[Passage] = []
    while len(taken) < count * BATCH:
        for some in random.sample(list(topics.values()), len(topics)):
            taken += random.sample(some, min(most_each, len(some)))
    return chunks(taken, BATCH)[:count]


def by_likeness(passages: list[Passage], directions: dict[int, Tensor], count: int) -> list[list[Passage]]:
    """Gives batches of two passages each from the relations that are most like one. Unlike ones are told apart without learning."""
    left = defaultdict(list)
    for p in passages:
        left[p["Relation"]].append(p)
    pools, vectors = list(left.values()), torch.stack([directions[number] for number in left])
    batches: list[list[Passage]] = []
    for first in islice((p["Relation"] for p in passages if left[p["Relation"]]), count):
        batches.append([])
        for at in (vectors @ directions[first] + 0.05 * torch.randn(len(pools))).argsort(descending=True).tolist():
            batches[-1] += pools[at][-2:]
            del pools[at][-2:]
            if len(batches[-1]) >= BATCH:
                break
    return batches


def epoch(passages: list[Passage], directions: dict[int, Tensor]) -> list[list[Passage]]:
    """Gleaned passages go apart, since a labelled one states some gleaned relation too."""
    taken = drawn(passages + [p for p in passages if p["Set"] == "wikidata"], MOST)
    batches = by_likeness(taken, directions, round(ALIKE * len(taken) / BATCH))
    batches += chunks(random.sample(taken, len(taken)), BATCH)[: round(MIXED * len(taken) / BATCH)]
    for name, share in TOPICAL.items():
        batches += by_topic([p for p in passages if p["Set"] == name], round(share * len(taken) / BATCH))
    return random.sample(batches, len(batches))


def fit(reader: Reader, batches: list[list[Passage]], relations: list[dict[str, Any]], progress: Path) -> None:
    new = [values for name, values in reader.train().named_parameters() if not name.startswith("encoder.")]
    optimiser = torch.optim.AdamW([{"params": reader.encoder.parameters()}, {"params": new}], weight_decay=0.01, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, [2.5e-4, 2e-3], len(batches), pct_start=0.1, anneal_strategy="linear")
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


def main(command: str, path: str, count: str = "", start: str = "") -> None:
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
        passages = [p for p in passages if p["Set"] in TOPICAL or p["Relation"] % FOLDS and (p["Fold"] or p["Set"] == "wikidata")]
    else:
        reader.load_state_dict(torch.load(start))
    directions = reader.directions(about["relations"], sorted({p["Relation"] for p in passages if p["Set"] in MOST}))
    batches: list[list[Passage]] = []
    while len(batches) < int(count):
        batches += epoch(passages, directions)
    fit(reader, batches[: int(count)], about["relations"], folder / "progress.pt")
    reader.save(folder / ("dev-reader.bin" if command == "dev" else "reader.bin"), passages)


if __name__ == "__main__":
    main(*sys.argv[1:])
