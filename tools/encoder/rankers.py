"""Trains the rankers of internal/weigh/place on the features that its own code computes."""

import argparse
import json
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy
import torch
from torch import Tensor, nn
from torch.nn import functional

TOOLS = Path(__file__).resolve().parent.parent
RANKERS = TOOLS.parent / "internal" / "weigh" / "place" / "rankers.json"
REQUESTS_A_STEP = 128
FIRST_OF_FINAL = "first ranker's log odds"
CHECKED_ON = ["stato", "nbo", "unesco", "edam"]
# The width, the noise and the passes over the lessons.
SHAPES = {"first_parent": (64, 0.33, 4), "final_parent": (64, 0.22, 6), "first_same": (64, 0.33, 12), "final_same": (32, 0.4, 8)}


@dataclass
class Book:
    """Rows of candidates. `requests` has each request's row numbers, padded with -1."""

    names: list[str]
    features: Tensor
    answers: Tensor
    above: Tensor
    requests: Tensor
    courses: list[str]


def read_book(path: Path) -> Book:
    about = json.loads(path.with_suffix(".json").read_text())
    rows = torch.from_numpy(numpy.fromfile(path.with_suffix(".rows"), "<f4")).view(-1, 4 + len(about["Features"]))
    sizes = rows[:, 1].unique_consecutive(return_counts=True)[1].tolist()
    requests = nn.utils.rnn.pad_sequence(list(torch.arange(len(rows)).split(sizes)), batch_first=True, padding_value=-1)
    courses = [about["Courses"][int(course)] for course in rows[requests[:, 0], 0].tolist()]
    return Book(about["Features"], rows[:, 4:], rows[:, 2], torch.maximum(rows[:, 2], rows[:, 3]), requests, courses)


class Ranker(nn.Module):
    def __init__(self, book: Book, width: int, noise: float) -> None:
        super().__init__()
        self.mean, self.spread = book.features[::7].mean(0), book.features[::7].std(0).clamp(min=0.08)
        self.noise = noise * torch.randn(4096, len(book.names))
        if FIRST_OF_FINAL in book.names:  # a final ranker should trust what is new to it, more than what the first has weighed
            self.noise[:, book.names.index(FIRST_OF_FINAL) :] /= 4
        self.linear = nn.ModuleList([nn.Linear(len(book.names), width), nn.Linear(width, 32), nn.Linear(32, 2)])

    def forward(self, features: Tensor) -> Tensor:
        values = (features - self.mean) / self.spread
        if torch.is_grad_enabled():  # noise keeps it from leaning on one feature, which another ontology may lack
            values = values + self.noise[torch.randint(len(self.noise), [len(values)])]
        for i, layer in enumerate(self.linear):
            values = layer(values.relu() if i else values)
        return values

    def export(self, names: list[str]) -> dict[str, Any]:
        """Folds the scaling of the features into the first layer."""
        layers = [(layer.get_parameter("weight").detach(), layer.get_parameter("bias").detach()) for layer in self.linear]
        scaled = layers[0][0] / self.spread
        layers[0] = scaled, layers[0][1] - scaled @ self.mean
        return {"features": names, "layers": [{"weights": rounded(weight.T), "bias": rounded(bias)} for weight, bias in layers]}


def rounded(values: Tensor) -> list[float]:
    return [float(f"{value:.4g}") for value in values.flatten().tolist()]


def scores_of(ranker: Ranker, book: Book, requests: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """Gives the outputs by row, and by request the scores and answers, after those of "none of them"."""
    real = requests >= 0
    outputs = ranker(book.features[requests[real]])
    scores = torch.full(requests.shape, -1e4).masked_scatter(real, outputs[:, 0])
    answers = (book.answers[requests] > 0) & real
    return outputs, functional.pad(scores, (1, 0)), torch.cat([~answers.any(1, keepdim=True), answers], 1)


def surprise(scores: Tensor, answers: Tensor) -> Tensor:
    """Gives for each request the negative log of the share that its answers have."""
    return scores.logsumexp(1) - scores.masked_fill(~answers, -1e4).logsumexp(1)


def loss_of(ranker: Ranker, book: Book, requests: Tensor, final: bool) -> Tensor:
    outputs, scores, answers = scores_of(ranker, book, requests)
    rows = requests[requests >= 0]
    each = functional.binary_cross_entropy_with_logits
    above = each(outputs[:, 1], book.above[rows], reduction="sum") / len(requests)
    if not final:
        return surprise(scores, answers).mean() + above / 20
    order = (surprise(scores[:, 1:], answers[:, 1:]) * ~answers[:, 0]).mean()
    return each(outputs[:, 0], book.answers[rows], reduction="sum") / len(requests) + above / 3 + 2 * order


def train(book: Book, name: str, final: bool, check: bool) -> Ranker:
    torch.manual_seed(1)
    checked = torch.tensor([course in CHECKED_ON for course in book.courses])
    requests = book.requests[~checked] if check else book.requests
    ranker = Ranker(book, *SHAPES[name][:2])
    batches = [batch for _ in range(SHAPES[name][2]) for batch in torch.randperm(len(requests)).split(REQUESTS_A_STEP)]
    optimiser = torch.optim.AdamW(ranker.parameters(), weight_decay=0.4, fused=True)
    for step, batch in enumerate(batches):
        optimiser.param_groups[0]["lr"] = 5e-3 * min((step + 1) / 50, 1 - step / len(batches))
        optimiser.zero_grad()
        torch.autograd.backward(loss_of(ranker, book, requests[batch], final))
        optimiser.step()
    return ranker


def report(ranker: Ranker, book: Book, final: bool) -> None:
    groups = {course: torch.tensor([name == course for name in book.courses]) for course in [*CHECKED_ON, "wordnet", "branches", "tables"]}
    if "defined" in book.names:
        checked = torch.stack([groups[course] for course in CHECKED_ON]).any(0)
        defined = book.features[book.requests[:, 0], book.names.index("defined")] > 0
        groups |= {"the first four, by name": checked & ~defined, "the first four, defined": checked & defined}
    for course, members in groups.items():
        requests = book.requests[members]
        with torch.no_grad():
            _, scores, answers = scores_of(ranker, book, requests)
            first = answers[:, 1:].gather(1, scores[:, 1:].argmax(1, keepdim=True)).float().mean()
            loss = loss_of(ranker, book, requests, final)
        answerable = 1 - answers[:, 0].float().mean()
        print(f"  {course}: {len(requests)} requests, answerable {answerable:.3f}, first {first:.3f}, loss {loss:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of data sets")
    parser.add_argument("--work", type=Path, required=True, help="the folder for the features")
    parser.add_argument("--check", action="store_true", help="leave out the ontologies that are reported on")
    arguments = parser.parse_args()
    train_rankers(arguments.data, arguments.work, arguments.check)


def train_rankers(data: Path, work: Path, check: bool) -> None:
    torch.set_num_threads(1)
    rankers: dict[str, Any] = {}
    draft = work.resolve() / "rankers.json"
    for stage in ["first", "final"]:
        final, folder = stage == "final", work.resolve()
        flags = [f"-data={data.resolve()}", f"-out={folder}", f"-rankers={draft}", f"-final={final}"]
        subprocess.run(["go", "run", "./encoder/lessons", *flags], cwd=TOOLS, check=True)
        for question in ["parent", "same"]:
            book = read_book(folder / f"{stage}_{question}")
            ranker = train(book, f"{stage}_{question}", final, check)
            print(f"{stage} {question}: {len(book.requests)} requests, {len(book.features)} candidates", flush=True)
            report(ranker, book, final)
            rankers[f"{stage}_{question}"] = ranker.export(book.names)
        draft.write_text(json.dumps(rankers, separators=(",", ":")) + "\n")
    RANKERS.write_text(draft.read_text())


if __name__ == "__main__":
    main()
