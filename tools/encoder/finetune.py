"""Fine-tunes the network for both of its uses at once: vectors of names, and judgements of pairs."""

import itertools
import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from statistics import fmean

import torch
from network import UNRELATED, Network
from torch import Tensor
from torch.nn import functional

from examples import Examples, Question, Triple

RATE = 2e-4
WARM_UP = 0.03
QUESTIONS_A_STEP = 16
TRIPLES_A_STEP = 64
STEPS_A_REPORT = 100


def question_batches(examples: Examples) -> Iterator[list[Question]]:
    while True:
        questions = examples.questions(2000)
        random.shuffle(questions)
        yield from (questions[i : i + QUESTIONS_A_STEP] for i in range(0, len(questions), QUESTIONS_A_STEP))


def triple_batches(examples: Examples) -> Iterator[list[Triple]]:
    while True:
        triples = examples.triples(2000)
        yield from (triples[i : i + TRIPLES_A_STEP] for i in range(0, len(triples) - TRIPLES_A_STEP, TRIPLES_A_STEP))


def judging_losses(network: Network, questions: list[Question]) -> dict[str, Tensor]:
    logits = network.relation(network.pool([pair for question in questions for pair in question.pairs], 11))
    labels = torch.tensor([label for question in questions for label in question.labels])
    ranking = []
    for question, own in zip(questions, logits.log_softmax(1).split([len(q.labels) for q in questions]), strict=True):
        best = question.labels[0]
        if best != UNRELATED:
            odds = own[:, best] - own[:, [label for label in range(4) if label != best]].logsumexp(1)
            ranking.append(odds.logsumexp(0) - odds[torch.tensor(question.labels) == best].logsumexp(0))
    return {"relation": functional.cross_entropy(logits, labels), "ranking": torch.stack(ranking).mean() / 2}


def vector_losses(network: Network, examples: Examples, triples: list[Triple]) -> dict[str, Tensor]:
    count = len(triples)
    names = [t.anchor for t in triples] + [t.near for t in triples] + [t.far for t in triples]
    vectors = network.embed(names, 48)
    likeness = vectors[:count] @ vectors[count:].T
    # A synonym must be much nearer than its rival; a parent or sibling need only be about as near.
    synonymous = torch.tensor([t.synonymous for t in triples])
    likeness = likeness + torch.eye(count, 2 * count) * torch.where(synonymous, 0.0, 0.1)[:, None]
    drift = 1 - (vectors * examples.look_up(names)).sum(1).mean()
    return {"contrast": functional.cross_entropy(20 * likeness, torch.arange(count)), "drift": 4 * drift}


def finetune(network: Network, examples: Examples, tokens: int, save: Callable[[], None]) -> None:
    groups = [{"params": [p for p in network.bert.parameters() if p.requires_grad]}, {"params": list(network.relation.parameters())}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)
    questions, triples = question_batches(examples), triple_batches(examples)
    history = defaultdict(list)
    network.tokens_seen = 0
    for step in itertools.count(1):
        done = network.tokens_seen / tokens
        if done >= 1:
            break
        for group, rate in zip(optimiser.param_groups, [RATE, 10 * RATE], strict=True):
            group["lr"] = rate * min(done / WARM_UP, 1 - done)
        losses = judging_losses(network, next(questions))
        if step % 3 == 0:
            losses |= vector_losses(network, examples, next(triples))
        torch.autograd.backward(torch.stack(list(losses.values())).sum())
        torch.nn.utils.clip_grad_norm_(network.parameters(), 2.0, foreach=True)
        optimiser.step()
        optimiser.zero_grad()
        for name, loss in losses.items():
            history[name].append(loss.item())
        if step % STEPS_A_REPORT == 0:
            means = " ".join(f"{name} {fmean(values):.3f}" for name, values in history.items())
            print(f"{time.process_time():.0f} s: step {step}, {network.tokens_seen} tokens, {means}", flush=True)
            history.clear()
            save()
    save()
