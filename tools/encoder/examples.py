"""Draws examples from the ontologies' own edges and synonyms. The wording of a pair is that of internal/weigh/place."""

import random
from collections import Counter
from dataclasses import dataclass

import torch
from corpus import Corpus, Term
from network import DIRECT, SAME, UNDER, UNRELATED
from torch import Tensor

DEFINITION_WORDS = 18
CLASS_DEFINITION_WORDS = 10
NEIGHBOURS = 12


@dataclass
class Question:
    """One name beside several classes. The first is the best answer."""

    pairs: list[tuple[str, str]]
    labels: list[int]


@dataclass
class Triple:
    anchor: str
    near: str
    far: str
    synonymous: bool


def opening(text: str, words: int) -> str:
    return " ".join(text.split(". ")[0].split()[:words]).rstrip(".")


def relation(meanings: list[Term], other: Term) -> int:
    if other in meanings:
        return SAME
    if any(other in meaning.parents for meaning in meanings):
        return DIRECT
    return UNDER if any(other in meaning.ancestors for meaning in meanings) else UNRELATED


class Examples:
    def __init__(self, corpus: Corpus, names: list[str], vectors: Tensor) -> None:
        self.corpus, self.vectors = corpus, vectors
        self.row = {name: i for i, name in enumerate(names)}
        self.random = random.Random(1)
        self.labels = {name: self.look_up([term.names[0] for term in terms]) for name, terms in corpus.ontologies.items()}
        self.terms = [term for terms in corpus.ontologies.values() for term in terms if term.parents]
        self.term_weights = torch.tensor([self.weight(term) for term in self.terms])
        self.synonym_weights = self.term_weights * torch.tensor([min(3, len(term.names + term.related) - 1) for term in self.terms])
        senses = Counter(mention.sense for mention in corpus.mentions)
        self.mention_weights = torch.tensor([senses[mention.sense] ** -0.8 for mention in corpus.mentions])

    def weight(self, term: Term) -> float:
        """Keeps large ontologies, long lists of siblings and individuals from crowding out the rest."""
        size, siblings = len(self.corpus.ontologies[term.ontology]), len(term.parents[0].children)
        return float(size**-0.15 * min(1, 15 / siblings) ** 0.6 * (0.3 if term.individual else 1))

    def look_up(self, names: list[str]) -> Tensor:
        return self.vectors[[self.row[name] for name in names]]

    def draw(self, weights: Tensor, count: int) -> list[tuple[Term, str, list[Term]]]:
        """Gives terms, each with one of its names and the terms whose labels are most like that."""
        terms = [self.terms[i] for i in torch.multinomial(weights, count).tolist()]
        drawn = []
        for ontology, members in self.corpus.ontologies.items():
            if chosen := [term for term in terms if term.ontology == ontology]:
                names = [self.random.choice(term.names[:1] + term.names) for term in chosen]
                nearest = (self.look_up(names) @ self.labels[ontology].T).topk(NEIGHBOURS).indices.tolist()
                for term, name, near in zip(chosen, names, nearest, strict=True):
                    drawn.append((term, name, [members[i] for i in near if members[i] is not term]))
        self.random.shuffle(drawn)
        return drawn

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def describe(self, term: Term, label: str, asked: str, hidden: list[Term], bare: bool) -> str:
        if bare:  # as in a short table of classes
            return f"{label} < {term.parents[0].names[0]}" if term.parents and self.chance(0.5) else label
        text, above = label, term
        for _ in range(2):
            if above.parents:
                above = above.parents[0]
                text += " < " + above.names[0]
        if children := [child.names[0] for child in term.children if child not in hidden]:
            likeness = self.look_up(children).float() @ self.vectors[self.row[asked]].float()
            return text + " > " + ", ".join(children[i] for i in likeness.topk(min(2, len(children))).indices.tolist())
        if term.definition and self.chance(0.7):
            text += " = " + opening(term.definition, CLASS_DEFINITION_WORDS)
        return text

    def rivals(self, term: Term, name: str, near: list[Term]) -> list[Term]:
        """Gives two classes that a placer might mistake for the parent."""
        words = {name.split()[-1], *term.parents[0].names}
        namesakes = [other for word in sorted(words) for other in self.corpus.named.get((term.ontology, word), [])]
        voted = [parent for other in near for parent in other.parents]
        elsewhere = [self.random.choice(self.corpus.ontologies[term.ontology]), self.random.choice(self.terms)]
        strangers = [above for other in elsewhere for above in other.ancestors[:4]]
        grandparents = [above for parent in term.parents for above in parent.parents]
        pools = [(voted, 38.0), (near[:6], 20), (namesakes, 12), (grandparents, 9), (term.ancestors[1:7], 11), (strangers, 12)]
        weighted = [(other, share / len(pool)) for pool, share in pools for other in pool if other not in [term, *term.parents]]
        drawn = self.random.choices([other for other, _ in weighted], [weight for _, weight in weighted], k=6) if weighted else []
        return list(dict.fromkeys(drawn))[:2]

    def placing(self, term: Term, name: str, near: list[Term]) -> Question:
        asked, meanings = name, self.corpus.named[term.ontology, name]
        if term.definition and self.chance(0.3 if len(meanings) == 1 else 0.7):
            asked, meanings = f"{name}: {opening(term.definition, DEFINITION_WORDS)}", [term]
        bare = self.chance(0.15)
        classes = [self.random.choice(term.parents), *self.rivals(term, name, near)]
        pairs = [(asked, self.describe(other, other.names[0], name, meanings, bare)) for other in classes]
        return Question(pairs, [relation(meanings, other) for other in classes])

    def naming(self, term: Term, name: str, near: list[Term]) -> Question:
        asked, meanings = name, self.corpus.named[term.ontology, name]
        label = self.random.choice([other for other in term.names + term.related if other != name])
        rival, bare = self.random.choice(near[:4] + term.parents[:1] + term.children[:1]), self.chance(0.3)
        shown = [(term, label), (rival, rival.names[0])]
        if term.definition and self.chance(0.15 if len(meanings) == 1 else 0.5):
            if namesakes := [other for other in meanings if other is not term]:
                shown = [(term, name), (self.random.choice(namesakes), name)]
            asked, meanings = f"{name}: {opening(term.definition, DEFINITION_WORDS)}", [term]
        pairs = [(asked, self.describe(other, text, name, [], bare)) for other, text in shown]
        if asked != name:  # the class's own definition would give the answer away
            pairs = [(asked, described.partition(" = ")[0]) for _, described in pairs]
        return Question(pairs, [relation(meanings, other) for other, _ in shown])

    def meaning(self, mention_number: int) -> Question:
        mention = self.corpus.mentions[mention_number]
        word, sense = mention.word, mention.sense
        others = [other for other in self.corpus.named["wordnet", word] if other is not sense]
        other = self.random.choice(others or self.terms)
        shown = [(sense, word), (other, word if others else other.names[0])]
        if sense.parents and other.parents and (not others or self.chance(0.4)):
            classes = [self.random.choice(term.ancestors[:4]) for term in (sense, other)]
            shown = [(above, above.names[0]) for above in classes]
        hidden = self.corpus.named["wordnet", word]
        pairs = [(f"{word} | {mention.context}", self.describe(term, label, word, hidden, False)) for term, label in shown]
        return Question(pairs, [relation([sense], term) for term, _ in shown])

    def questions(self, count: int) -> list[Question]:
        questions = [self.placing(*drawn) for drawn in self.draw(self.term_weights, count * 72 // 100)]
        questions += [self.naming(*drawn) for drawn in self.draw(self.synonym_weights, count * 14 // 100)]
        questions += map(self.meaning, torch.multinomial(self.mention_weights, count * 14 // 100).tolist())
        return questions

    def triples(self, count: int) -> list[Triple]:
        triples = []
        for term, name, near in self.draw(self.synonym_weights, count * 35 // 100):
            synonym = self.random.choice([other for other in term.names + term.related if other != name])
            if rivals := [other.names[0] for other in near[:6] + term.parents if other.names[0] not in term.names]:
                triples.append(Triple(name, synonym, self.random.choice(rivals), True))
        for mention, name in self.random.sample(self.corpus.linked, count * 3 // 100):
            triples.append(Triple(mention, name, self.random.choice(self.terms).names[0], True))
        for term, name, near in self.draw(self.term_weights, count * 62 // 100):
            parent = self.random.choice(term.parents)
            kin = self.random.choice(parent.children) if self.chance(0.35) else parent
            strangers = [other for other in near if other not in term.ancestors and other not in parent.children]
            strangers = [other for other in strangers if parent not in other.ancestors and name not in other.names]
            far = self.random.choice(strangers or self.terms)
            triples.append(Triple(name, (parent if kin is term else kin).names[0], far.names[0], False))
        self.random.shuffle(triples)
        return triples
