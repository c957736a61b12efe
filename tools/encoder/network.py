"""The network: a pretrained transformer, mean-pooled, with one head for pairs."""

from collections.abc import Sequence

import torch
from tokenizers import Encoding, Tokenizer
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

BASE = "sentence-transformers/all-MiniLM-L6-v2"
FROZEN_LAYERS = 2
SAME, DIRECT, UNDER, UNRELATED = range(4)

Text = str | tuple[str, str]


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.tokenizer = Tokenizer.from_pretrained(BASE)
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(72)
        self.bert = AutoModel.from_pretrained(BASE, add_pooling_layer=False).eval()  # one pass over the data needs no dropout
        self.bert.embeddings.requires_grad_(False)
        self.bert.encoder.layer[:FROZEN_LAYERS].requires_grad_(False)
        self.relation = nn.Linear(self.bert.config.hidden_size, 4)
        self.tokens_seen = 0

    def pool(self, texts: Sequence[Text], batch: int) -> Tensor:
        """Runs texts of like length together, since padding costs as much as words."""
        encodings = self.tokenizer.encode_batch(list(texts))
        order = torch.tensor([len(encoding) for encoding in encodings]).argsort(stable=True)
        pooled = [self.pool_padded([encodings[i] for i in part.tolist()]) for part in order.split(batch)]
        return torch.cat(pooled)[order.argsort()]

    def pool_padded(self, encodings: list[Encoding]) -> Tensor:
        for encoding in encodings:
            encoding.pad(len(encodings[-1]))
        mask = torch.tensor([encoding.attention_mask for encoding in encodings])
        ids = torch.tensor([encoding.ids for encoding in encodings])
        types = torch.tensor([encoding.type_ids for encoding in encodings])
        self.tokens_seen += ids.numel()
        with torch.autocast("cpu", torch.bfloat16):
            states: Tensor = self.bert(input_ids=ids, attention_mask=mask, token_type_ids=types).last_hidden_state
        return (states.float() * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)

    def embed(self, texts: Sequence[str], batch: int) -> Tensor:
        return functional.normalize(self.pool(texts, batch), dim=1)

    def embed_all(self, texts: Sequence[str]) -> Tensor:
        with torch.no_grad():
            return self.embed(texts, 128).bfloat16()

    def checkpoint(self) -> dict[str, Tensor]:
        """Gives what export.py reads, but for the static table."""
        return {**self.bert.state_dict(prefix="bert."), **self.relation.state_dict(prefix="heads.relation.")}
