"""Trains the static vectors: a row for each word piece, whose mean over a text stands in for the network's vector."""

import itertools
import random

import torch
from corpus import Corpus
from network import Network
from torch import Tensor
from torch.nn import functional

from examples import opening

WIDTH = 256
STEPS = 1200
BATCH = 1024
TAUGHT_DEFINITIONS = 25_000


def kindred_texts(corpus: Corpus) -> list[tuple[str, str]]:
    """Pairs each name with its synonyms, its definition and its parent."""
    pairs = corpus.linked + 3 * corpus.glossary
    for term in itertools.chain.from_iterable(corpus.ontologies.values()):
        pairs += [(name, term.names[0]) for name in term.names[1:] + term.related]
        if term.definition:
            pairs.append((term.names[0], opening(term.definition, 40)))
        if term.parents and len(term.parents[0].children) < 50 and random.random() < 0.5:
            parent = term.parents[0]
            pairs.append((f"{term.names[0]} {opening(term.definition, 40)}", f"{parent.names[0]} {opening(parent.definition, 40)}"))
            pairs.append((term.names[0], parent.names[0]))
    return pairs


def train_static(teacher: Network, corpus: Corpus, names: list[str], name_vectors: Tensor) -> Tensor:
    numbers = teacher.tokenizer.get_vocab()
    pieces = sorted(numbers, key=numbers.__getitem__)
    definitions = [opening(term.definition, 30) for terms in corpus.ontologies.values() for term in terms if term.definition]
    more = [piece.removeprefix("##") for piece in pieces] + random.sample(definitions, TAUGHT_DEFINITIONS)
    taught, targets = names + more, torch.cat([name_vectors, teacher.embed_all(more)]).float()
    targets -= targets.mean(0)
    axes = torch.linalg.eigh(targets.T @ targets).eigenvectors[:, -WIDTH:]
    targets = functional.normalize(targets @ axes, dim=1)

    pairs = kindred_texts(corpus)
    texts = list({*taught, *itertools.chain.from_iterable(pairs)})
    ids = {text: e.ids for text, e in zip(texts, teacher.tokenizer.encode_batch(texts, add_special_tokens=False), strict=True)}
    counts = torch.tensor([piece for text in taught for piece in ids[text]]).bincount(minlength=len(pieces))
    rarity = 1 / (1 + counts / counts.sum() * 300)
    table = torch.nn.Parameter(targets[len(names) : len(names) + len(pieces)] * rarity[:, None])

    def embed(batch: list[str]) -> Tensor:
        offsets = torch.tensor([0] + [len(ids[text]) for text in batch[:-1]]).cumsum(0)
        flat = torch.tensor([piece for text in batch for piece in ids[text]])
        return functional.normalize(functional.embedding_bag(flat, table, offsets, mode="sum"), dim=1)

    optimiser = torch.optim.Adam([table], eps=1e-5, fused=True)
    for step in range(STEPS):
        optimiser.param_groups[0]["lr"] = 6e-3 * (1 - step / STEPS)
        chosen, kin = random.sample(range(len(taught)), 2 * BATCH), random.sample(pairs, BATCH)
        vectors = embed([taught[i] for i in chosen] + [a for a, _ in kin] + [b for _, b in kin])
        copied, left, right = vectors.split([2 * BATCH, BATCH, BATCH])
        drift = 1 - (copied * targets[chosen]).sum(1).mean()
        contrast = functional.cross_entropy(16 * left @ right.T, torch.arange(BATCH))
        torch.autograd.backward(8 * drift + contrast)
        optimiser.step()
        optimiser.zero_grad()
        if step % 200 == 0:
            print(f"static step {step}: drift {drift.item():.3f} contrast {contrast.item():.3f}", flush=True)
    return table.detach()
