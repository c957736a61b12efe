"""Writes the encoder's embedded weights from a PyTorch checkpoint, and the outputs that Go's are tested against.

The checkpoint is a state dict: "bert." before the names of a BertModel, "heads.NAME.weight" and "heads.NAME.bias" for
each linear head on the mean of the last states, and "static", a row for each word piece.
"""

import argparse
import hashlib
import json
import math
import struct
from pathlib import Path

import numpy as np
import torch
import xxhash
from numpy.typing import NDArray
from transformers import AutoTokenizer, BertConfig, BertModel

BASE = "sentence-transformers/all-MiniLM-L6-v2"
PACKAGE = Path(__file__).resolve().parents[2] / "internal/language/encoder"
MAX_TOKENS = 128
MAX_PIECE_BYTES = 24
PANEL_WIDTH = 64
SECTION_NAME_BYTES = 28

Floats = NDArray[np.float32]
Sections = dict[str, bytes]
State = dict[str, torch.Tensor]

TEXTS = [
    "otter",
    "Plant cell",
    "type 2 diabetes mellitus",
    "N-acetyl-β-D-glucosaminidase (EC 3.2.1.52)",
    "kubectl apply -f pod.yaml --dry-run=client",
    "Sjögren\u2019s syndrome, Ménière's disease and İstanbul's naïve ÅNGSTRÖM",
    "A white dwarf is what remains of a star that has spent its fuel; it holds about 0.6 M☉ at 10⁴ K.",
    "",
    "soft\u00adhyphen zero\u200bwidth\u00a0space\ttab\x00nul\x0bvertical\x85next\u2028line \ufffd e\u0301 \ue000",
    "細胞 と ガン 세포막 ΟΔΟΣ Клетка خلية कोशिका \uf900 🦦 ﬁbre ½ ≠ $5^2 `a`|b~ \u037e",
    "pneumonoultramicroscopicsilicovolcanoconiosis " + "a" * 100 + " " + "b" * 101,
    "the river floods its banks " * 40,
]
PAIRS = [
    ("otter", "mammal: a warm-blooded vertebrate with hair"),
    ("otter", "animal-associated environment"),
    ("heart attack", "myocardial infarction"),
    (TEXTS[6], "star"),
    (TEXTS[-1], TEXTS[6]),
    (TEXTS[-1], TEXTS[-1] + "again"),
]


def layer_count(state: State) -> int:
    return sum(name.endswith("attention.self.query.bias") for name in state)


def words_sections(name: str, words: list[str]) -> Sections:
    """The sections that packed.OpenWords reads."""
    encoded = [word.encode() for word in words]
    if max(map(len, encoded)) > MAX_PIECE_BYTES:
        raise SystemExit(f"a word piece is longer than {MAX_PIECE_BYTES} bytes")
    slots = np.zeros(len(words) * 2, "<u4")
    for number, word in enumerate(encoded, 1):
        digest = xxhash.xxh64_intdigest(word)
        slot = (digest >> 32) * len(slots) >> 32
        while slots[slot]:
            slot = (slot + 1) % len(slots)
        slots[slot] = digest & 0xFFF00000 | number
    starts = np.cumsum([0, 0, *map(len, encoded)])
    bases = starts[::32]
    return {
        name: b"".join(encoded),
        name + ".bases": bases.astype("<u4").tobytes(),
        name + ".starts": (starts - bases.repeat(32)[: len(starts)]).astype("<u2").tobytes(),
        name + ".slots": slots.tobytes(),
    }


def table_sections(name: str, rows: Floats) -> Sections:
    scales = np.maximum(np.abs(rows).max(1), 1e-12) / 127
    return {name: np.rint(rows / scales[:, None]).astype("i1").tobytes(), name + ".scales": scales.astype("<f4").tobytes()}


def panels(weight: Floats, bias: Floats) -> bytes:
    """A matrix as package simd lays it out, each output on the finest scale with which AVX2's sums of pairs cannot saturate."""
    outputs, inputs = weight.shape
    if outputs % PANEL_WIDTH or inputs % PANEL_WIDTH:
        raise SystemExit(f"a matrix is {outputs} by {inputs}, and both must be multiples of {PANEL_WIDTH}")
    pair_sums = np.abs(weight.reshape(outputs, -1, 2).sum(2))
    scales = np.maximum(np.maximum(np.abs(weight).max(1), pair_sums.max(1)), 1e-12) / 127
    levels = np.rint(weight / scales[:, None]).astype("i1")
    header = [-levels.sum(1, dtype="<i4"), scales.astype("<f4").view("<i4"), bias.astype("<f4").view("<i4")]
    columns = np.column_stack([*header, np.ascontiguousarray(levels).view("<i4")])
    return columns.reshape(outputs // PANEL_WIDTH, PANEL_WIDTH, -1).transpose(0, 2, 1).tobytes()


def network_sections(state: State, attention_heads: int) -> Sections:
    def array(name: str) -> Floats:
        return state[name].numpy()

    def linear(name: str) -> tuple[Floats, Floats]:
        return array(name + ".weight"), array(name + ".bias")

    def norm(name: str) -> bytes:
        return np.concatenate(linear(name + ".LayerNorm")).tobytes()

    inner, width = array("bert.encoder.layer.0.intermediate.dense.weight").shape
    head_width = width // attention_heads
    if not 8 <= attention_heads <= 16 or head_width % 4 or array("static").shape[1] % PANEL_WIDTH:
        raise SystemExit("the kernels need 8 to 16 attention heads, each a multiple of 4 wide, and a static table a multiple of 64 wide")
    by_dimension = np.arange(width).reshape(attention_heads, head_width).T.ravel()
    query_scale = np.float32(math.log2(math.e) / math.sqrt(head_width))
    sections = {
        "sizes": np.array([layer_count(state), width, inner, attention_heads], "<i4").tobytes(),
        "positions": array("bert.embeddings.position_embeddings.weight")[:MAX_TOKENS].tobytes(),
        "sides": array("bert.embeddings.token_type_embeddings.weight").tobytes(),
        "norm": norm("bert.embeddings"),
        **table_sections("words", array("bert.embeddings.word_embeddings.weight")),
        **table_sections("static", array("static")),
    }
    for number in range(layer_count(state)):
        layer = f"bert.encoder.layer.{number}."
        roles = (linear(layer + "attention.self." + role) for role in ("query", "key", "value"))
        query, key, value = ([part[by_dimension] for part in role] for role in roles)
        mix, mix_bias = linear(layer + "attention.output.dense")
        sections |= {
            f"{number}.roles": panels(query[0] * query_scale, query[1] * query_scale) + panels(*key) + panels(*value),
            f"{number}.mix": panels(mix[:, by_dimension], mix_bias),
            f"{number}.expand": panels(*linear(layer + "intermediate.dense")),
            f"{number}.contract": panels(*linear(layer + "output.dense")),
            f"{number}.attention.norm": norm(layer + "attention.output"),
            f"{number}.output.norm": norm(layer + "output"),
        }
    for name in head_names(state):
        weight, bias = linear("heads." + name)
        sections |= {"head." + name: weight.tobytes(), "bias." + name: bias.tobytes()}
    return sections


def head_names(state: State) -> list[str]:
    return sorted({name.split(".")[1] for name in state if name.startswith("heads.")})


def pack(sections: Sections) -> bytes:
    """The file that packed.Open reads, with a hash of itself."""

    def section(name: str, content: bytes) -> bytes:
        if len(name.encode()) > SECTION_NAME_BYTES:
            raise SystemExit(f"the name {name} is too long")
        return struct.pack(f"<{SECTION_NAME_BYTES}sI", name.encode(), len(content)) + content + bytes(-len(content) % 8)

    data = b"".join(section(name, content) for name, content in sections.items())
    return data + section("id", hashlib.sha256(data).hexdigest()[:16].encode())


def load_bert(state: State) -> BertModel:
    bert = BertModel(BertConfig.from_pretrained(BASE, num_hidden_layers=layer_count(state)), add_pooling_layer=False)
    bert.load_state_dict({name: state["bert." + name] for name in bert.state_dict()})
    return bert.eval()


@torch.no_grad()
def expected_outputs(state: State) -> list[dict[str, object]]:
    tokenizer, bert = AutoTokenizer.from_pretrained(BASE), load_bert(state)

    def states(*texts: str) -> torch.Tensor:
        return bert(**tokenizer(*texts, truncation=True, max_length=MAX_TOKENS, return_tensors="pt")).last_hidden_state[0]

    def short(values: torch.Tensor) -> list[float]:
        return [round(value, 3) for value in values.tolist()]

    def unit(values: torch.Tensor) -> list[float]:
        return short(torch.nn.functional.normalize(values, dim=0))

    cases: list[dict[str, object]] = []
    for text in TEXTS:
        pieces = tokenizer(text, add_special_tokens=False)["input_ids"]
        cases.append({"first": text, "pieces": pieces, "quick": unit(state["static"][pieces].sum(0)), "vector": unit(states(text).mean(0))})
    for first, second in PAIRS:
        mean = states(first, second).mean(0)
        logits = {name: short(state[f"heads.{name}.weight"] @ mean + state[f"heads.{name}.bias"]) for name in head_names(state)}
        cases.append({"first": first, "second": second, "vector": unit(mean), "logits": logits})
    return cases


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("--out", type=Path, default=PACKAGE, help="the folder for encoder.bin and testdata/expected.json")
    arguments = parser.parse_args()
    state = {name: tensor.detach().float() for name, tensor in torch.load(arguments.checkpoint, map_location="cpu").items()}
    numbers = AutoTokenizer.from_pretrained(BASE).get_vocab()
    sections = words_sections("pieces", sorted(numbers, key=numbers.__getitem__))
    sections |= network_sections(state, BertConfig.from_pretrained(BASE).num_attention_heads)
    cases = ",\n".join(json.dumps(case, separators=(",", ":")) for case in expected_outputs(state))
    (arguments.out / "testdata").mkdir(parents=True, exist_ok=True)
    (arguments.out / "encoder.bin").write_bytes(pack(sections))
    (arguments.out / "testdata/expected.json").write_text(f"[\n{cases}\n]\n")


if __name__ == "__main__":
    main()
