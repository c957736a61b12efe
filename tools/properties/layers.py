"""The encoder in the binary's layout, with top layers that learn. They are saved as changes to the binary's own."""

import math
import struct
import sys
from pathlib import Path

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn import functional

sys.path.append(str(Path(__file__).resolve().parents[1] / "encoder"))
from export import BASE, PACKAGE, network_sections  # type: ignore[import-not-found]

Sections = dict[str, bytes]
START, SEPARATOR, MASK = 101, 102, 103
FIXED_LAYERS = 2
# The four values that stand best for a normal variable, and the bounds between them.
STEPS, BOUNDS = torch.tensor([-1.51, -0.453, 0.453, 1.51]), torch.tensor([-0.98, 0, 0.98])


def sections(data: bytes) -> Sections:
    found, at = {}, 0
    while at < len(data):
        name, size = struct.unpack_from("<28sI", data, at)
        found[name.rstrip(b"\0").decode()] = data[at + 32 : at + 32 + size]
        at += 32 + size + -size % 8
    return found


def floats(content: bytes) -> Tensor:
    return torch.tensor(np.frombuffer(content, "<f4"))


def matrix(content: bytes, inputs: int) -> tuple[Tensor, Tensor, Tensor]:
    """Undoes export.panels, to levels, scales and biases."""
    words = 3 + inputs // 4
    columns = torch.tensor(np.frombuffer(content, "<i4")).view(-1, words, 64).transpose(1, 2).reshape(-1, words)
    scales, bias = columns[:, 1:3].contiguous().view(torch.float32).T
    return columns[:, 3:].contiguous().view(torch.int8), scales[:, None], bias


class Layer(nn.Module):
    def __init__(self, file: Sections, number: int) -> None:
        super().__init__()
        _, width, inner, self.heads = np.frombuffer(file["sizes"], "<i4").tolist()
        self.number, self.linears = number, nn.ModuleDict()
        for name, inputs in {"roles": width, "mix": width, "expand": width, "contract": inner}.items():
            levels, scales, bias = matrix(file[f"{number}.{name}"], inputs)
            self.linears[name] = nn.Linear(inputs, len(bias))
            self.linears[name].load_state_dict({"weight": levels * scales, "bias": bias})
        self.norms = nn.ParameterDict({name: floats(file[f"{number}.{name}.norm"]) for name in ("attention", "output")})
        # The file's queries are scaled for the kernel. Here they are not, so that they learn at the others' rate.
        self.query_scale = math.log2(math.e) / math.sqrt(width // self.heads)
        self.scale_queries(1 / self.query_scale)

    @torch.no_grad()
    def scale_queries(self, factor: float) -> None:
        for values in self.linears["roles"].parameters():
            values[: len(values) // 3] *= factor

    def attend(self, roles: Tensor, present: Tensor) -> Tensor:
        query, key, value = roles.view(*present.shape, 3, -1, self.heads).permute(2, 0, 4, 1, 3).float().contiguous()
        weights = (query @ key.mT * (self.query_scale * math.log(2)) - 1e4 * ~present[:, None, None]).softmax(-1)
        return (weights @ value).permute(0, 2, 3, 1).reshape(len(roles), -1).bfloat16()

    def forward(self, states: Tensor, groups: list[Tensor]) -> Tensor:
        """The states are those of all the groups' pieces, end to end. A group says which of its places are not padding."""

        def linear(name: str, values: Tensor) -> Tensor:
            return functional.linear(values, *(each.bfloat16() for each in self.linears[name].parameters()))

        def normalise(name: str, values: Tensor) -> Tensor:
            return functional.layer_norm(values, values.shape[1:], *self.norms[name].chunk(2), eps=1e-12)

        roles = linear("roles", states).split([present.numel() for present in groups])
        states = normalise("attention", states + linear("mix", torch.cat(list(map(self.attend, roles, groups)))))
        return normalise("output", states + linear("contract", functional.gelu(linear("expand", states))))

    @torch.no_grad()
    def changes(self, file: Sections) -> Sections:
        """Gives what encoder.OpenAdapter reads."""
        made = {f"{self.number}.{name}.norm": values.numpy().tobytes() for name, values in self.norms.items()}
        self.scale_queries(self.query_scale)
        for part, linear in self.linears.items():
            name, (weight, bias) = f"{self.number}.{part}", linear.parameters()
            levels, scales, _ = matrix(file[name], weight.shape[1])
            change = weight / scales - levels
            spread = change.square().mean(1, keepdim=True).sqrt()
            choices = torch.bucketize(change / spread, BOUNDS).view(-1, 4) @ torch.tensor([1, 4, 16, 64])
            made[name], made[f"{name}.bias"] = choices.byte().numpy().tobytes(), bias.numpy().tobytes()
            made[f"{name}.steps"] = (spread * STEPS).round().clamp(-127, 127).char().numpy().tobytes()
        self.scale_queries(1 / self.query_scale)
        return made


class Encoder(nn.Module):
    """The top layers start as they were published. The binary's were tuned on short names, and read sentences much worse."""

    def __init__(self) -> None:
        super().__init__()
        self.file = sections((PACKAGE / "encoder.bin").read_bytes())
        depth, self.width, _, heads = np.frombuffer(self.file["sizes"], "<i4").tolist()
        levels = torch.tensor(np.frombuffer(self.file["words"], "i1")).view(-1, self.width)
        self.words = levels * floats(self.file["words.scales"])[:, None]
        self.positions = floats(self.file["positions"]).view(-1, self.width) + floats(self.file["sides"])[: self.width]
        state = {f"bert.{name}": values for name, values in load_file(hf_hub_download(BASE, "model.safetensors")).items()}
        published = network_sections(state | {"static": self.words}, heads)
        self.fixed = [Layer(self.file, number).requires_grad_(False) for number in range(FIXED_LAYERS)]
        for layer in self.fixed:
            layer.linears.bfloat16()
        self.top = nn.ModuleList(Layer(published, number) for number in range(FIXED_LAYERS, depth))

    def forward(self, groups: list[Tensor], marks: Tensor) -> list[Tensor]:
        """Gives the last states of each group of padded pieces. The marks are added below the top layers."""
        states = torch.cat([(self.words[pieces] + self.positions[: pieces.shape[1]]).flatten(0, 1) for pieces in groups])
        states = functional.layer_norm(states, (self.width,), *floats(self.file["norm"]).chunk(2), eps=1e-12).bfloat16()
        present = [pieces > 0 for pieces in groups]
        for layer in self.fixed:
            states = layer(states, present)
        states = states + marks.bfloat16()
        for top in self.top:
            states = top(states, present)
        return [some.float().unflatten(0, each.shape) for some, each in zip(states.split([each.numel() for each in groups]), groups)]

    def changes(self) -> Sections:
        made = {"encoder": self.file["id"]}
        for layer in self.top:
            assert isinstance(layer, Layer)
            made |= layer.changes(self.file)
        return made
