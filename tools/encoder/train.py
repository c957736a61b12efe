"""Trains the encoder and the rankers, and writes them into the source tree. A stage whose file is in the work folder is skipped."""

import argparse
import random
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch
from corpus import read_corpus
from finetune import finetune
from network import Network
from rankers import TOOLS, train_rankers
from static import train_static

from examples import Examples


def save(value: object, path: Path) -> None:
    draft = path.with_suffix(".draft")
    torch.save(value, draft)
    draft.replace(path)


def stage(path: Path, make: Callable[[], object]) -> Any:
    if not path.exists():
        random.seed(1)
        torch.manual_seed(1)
        save(make(), path)
    return torch.load(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the folder of data sets")
    parser.add_argument("--work", type=Path, required=True, help="the folder for checkpoints")
    parser.add_argument("--tokens", type=int, default=7_200_000, help="how many tokens to fine-tune on")
    arguments = parser.parse_args()
    work: Path = arguments.work
    work.mkdir(exist_ok=True)
    torch.set_num_threads(1)
    torch.manual_seed(1)

    terms = work / "terms.jsonl"
    if not terms.exists():
        terms.write_bytes(subprocess.check_output(["go", "run", "./encoder/terms", "-data", arguments.data.resolve()], cwd=TOOLS))
    corpus, network = read_corpus(arguments.data, terms), Network()
    names = corpus.names()
    pretrained = stage(work / "names.pt", lambda: network.embed_all(names))

    def tuned() -> dict[str, torch.Tensor]:
        examples = Examples(corpus, names, pretrained)
        finetune(network, examples, arguments.tokens, lambda: save(network.checkpoint(), work / "latest.pt"))
        return network.checkpoint()

    checkpoint = stage(work / "network.pt", tuned)
    static = stage(work / "static.pt", lambda: train_static(Network(), corpus, names, pretrained))
    save(checkpoint | {"static": static}, work / "encoder.pt")
    subprocess.run([sys.executable, TOOLS / "encoder" / "export.py", work / "encoder.pt"], check=True)
    train_rankers(arguments.data, work, check=False)


if __name__ == "__main__":
    main()
