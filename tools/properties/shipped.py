"""The encoder that the binary holds, read back into PyTorch with its weights fixed."""

import math
import struct
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

FILE = Path(__file__).resolve().parents[2] / "internal/language/encoder/encoder.bin"
START, SEPARATOR = 101, 102


def sections(data: bytes) -> dict[str, bytes]:
    found, at = {}, 0
    while at < len(data):
        name, size = struct.unpack_from("<28sI", data, at)
        found[name.rstrip(b"\0").decode()] = data[at + 32 : at + 32 + size]
        at += 32 + size + -size % 8
    return found


class Encoder:
    def __init__(self) -> None:
        self.file = sections(FILE.read_bytes())
        self.depth, self.width, inner, self.heads = np.frombuffer(self.file["sizes"], "<i4").tolist()
        levels = torch.tensor(np.frombuffer(self.file["words"], "i1")).view(-1, self.width)
        self.words = levels * self.floats("words.scales")[:, None]
        self.positions = self.floats("positions").view(-1, self.width) + self.floats("sides")[: self.width]
        inputs = {"roles": self.width, "mix": self.width, "expand": self.width, "contract": inner}
        self.matrices = {f"{n}.{name}": self.matrix(f"{n}.{name}", size) for n in range(self.depth) for name, size in inputs.items()}

    def floats(self, name: str) -> Tensor:
        return torch.tensor(np.frombuffer(self.file[name], "<f4"))

    def matrix(self, name: str, inputs: int) -> tuple[Tensor, Tensor]:
        """Undoes export.panels."""
        words = 3 + inputs // 4
        columns = torch.tensor(np.frombuffer(self.file[name], "<i4")).view(-1, words, 64).transpose(1, 2).reshape(-1, words)
        scales, bias = columns[:, 1:3].contiguous().view(torch.float32).T
        return (columns[:, 3:].contiguous().view(torch.int8) * scales[:, None]).bfloat16(), bias.bfloat16()

    def normalise(self, states: Tensor, name: str) -> Tensor:
        return functional.layer_norm(states, (self.width,), *self.floats(name).bfloat16().chunk(2), eps=1e-12)

    def embed(self, pieces: Tensor) -> Tensor:
        return self.normalise((self.words[pieces] + self.positions[: pieces.shape[1]]).bfloat16(), "norm")

    def layer(self, number: int, states: Tensor, present: Tensor) -> Tensor:
        def linear(name: str, values: Tensor) -> Tensor:
            return functional.linear(values, *self.matrices[f"{number}.{name}"])

        query, key, value = linear("roles", states).unflatten(2, (3, -1, self.heads)).permute(2, 0, 4, 1, 3).float().contiguous()
        weights = (query @ key.mT * math.log(2) - 1e4 * ~present[:, None, None]).softmax(-1)
        mixed = (weights @ value).permute(0, 2, 3, 1).flatten(2).bfloat16()
        states = self.normalise(states + linear("mix", mixed), f"{number}.attention.norm")
        return self.normalise(states + linear("contract", functional.gelu(linear("expand", states))), f"{number}.output.norm")
