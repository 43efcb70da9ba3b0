# mypy: disable-error-code="misc"
"""The encoder and its heads. Written out, so that it exports as a small plain graph."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn import functional

from reticent.models.inference import PAD

WIDTH = 384
FULL_DEPTH = 12
_DEPTH = 6
_ATTENTION_HEADS = 12
_DROPOUT = 0.1
_EPSILON = 1e-12


def attention(query: Tensor, key: Tensor, value: Tensor, mask: Tensor | None) -> Tensor:
    """Written out, because torch's own kernel is seven times slower in bfloat16 on a CPU."""
    scores = (query * query.shape[-1] ** -0.5) @ key.transpose(-1, -2)
    if mask is not None:
        scores = scores + torch.where(mask, 0.0, -1e4).to(scores.dtype)
    return scores.softmax(-1) @ value


class Table(nn.Module):
    """Frozen vectors in int8, with one scale a row."""

    def __init__(self, vectors: Tensor) -> None:
        super().__init__()
        scales = vectors.abs().amax(1, keepdim=True).clamp(min=1e-9) / 127
        self.rows = nn.Buffer((vectors / scales).round().to(torch.int8), persistent=False)
        self.scales = nn.Buffer(scales, persistent=False)

    def forward(self, ids: Tensor) -> Tensor:
        return self.rows[ids].float() * self.scales[ids]


class Layer(nn.Module):
    def __init__(self, weights: dict[str, Tensor], number: int, dropout: float) -> None:
        super().__init__()
        self.dropout = nn.Dropout(dropout)
        self.attend = nn.Linear(WIDTH, 3 * WIDTH)
        self.mix = nn.Linear(WIDTH, WIDTH)
        self.mix_norm = nn.LayerNorm(WIDTH, _EPSILON)
        self.widen = nn.Linear(WIDTH, 4 * WIDTH)
        self.narrow = nn.Linear(4 * WIDTH, WIDTH)
        self.norm = nn.LayerNorm(WIDTH, _EPSILON)
        sources = {
            "attend": [f"attention.self.{role}" for role in ("query", "key", "value")],
            "mix": ["attention.output.dense"],
            "mix_norm": ["attention.output.LayerNorm"],
            "widen": ["intermediate.dense"],
            "narrow": ["output.dense"],
            "norm": ["output.LayerNorm"],
        }
        self.load_state_dict(
            {
                f"{own}.{field}": torch.cat(
                    [weights[f"encoder.layer.{number}.{name}.{field}"] for name in names]
                )
                for own, names in sources.items()
                for field in ("weight", "bias")
            }
        )

    def keep(self, neurons: Tensor) -> None:
        """Cuts the feed-forward block down to these neurons."""
        self.widen.weight = nn.Parameter(self.widen.weight[neurons])
        self.widen.bias = nn.Parameter(self.widen.bias[neurons])
        self.narrow.weight = nn.Parameter(self.narrow.weight[:, neurons].contiguous())

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:
        batch = states.shape[0]
        roles = self.attend(states).view(batch, -1, 3, _ATTENTION_HEADS, WIDTH // _ATTENTION_HEADS)
        query, key, value = roles.permute(2, 0, 3, 1, 4).unbind()
        seen = attention(query, key, value, mask)
        mixed = self.mix(seen.transpose(1, 2).reshape(batch, -1, WIDTH))
        states = self.mix_norm(states + self.dropout(mixed))
        changed = self.narrow(functional.gelu(self.widen(states)))
        return self.norm(states + self.dropout(changed))


class Encoder(nn.Module):
    """The lowest `depth` layers of the pretrained model, over frozen embeddings."""

    def __init__(self, weights: dict[str, Tensor], depth: int, dropout: float = _DROPOUT) -> None:
        super().__init__()
        self.table = Table(weights["embeddings.word_embeddings.weight"])
        segment = weights["embeddings.token_type_embeddings.weight"][0]
        positions = weights["embeddings.position_embeddings.weight"] + segment
        self.positions = nn.Buffer(positions, persistent=False)
        self.norm = nn.LayerNorm(WIDTH, _EPSILON).requires_grad_(False)
        self.norm.load_state_dict(
            {field: weights[f"embeddings.LayerNorm.{field}"] for field in ("weight", "bias")}
        )
        self.layers = nn.ModuleList(Layer(weights, number, dropout) for number in range(depth))

    def embed(self, ids: Tensor) -> Tensor:
        """The part that is never trained, and that all the networks therefore share."""
        return self.norm(self.table(ids) + self.positions[: ids.shape[1]])

    def forward(self, states: Tensor, mask: Tensor | None) -> Tensor:
        for layer in self.layers:
            states = layer(states, mask)
        return states


class Network(nn.Module):
    """Gives each piece the logits of every head. `sizes` has each head's number of classes."""

    def __init__(
        self, weights: dict[str, Tensor], sizes: Mapping[str, int], depth: int = _DEPTH
    ) -> None:
        super().__init__()
        self.sizes = sizes
        self.encoder = Encoder(weights, depth)
        self.neighbours = nn.Linear(3 * WIDTH, WIDTH)
        self.heads = nn.Linear(2 * WIDTH, sum(sizes.values()))

    def restore(self, saved: dict[str, Tensor]) -> None:
        for number, layer in enumerate(self.encoder.layers):
            layer.keep(torch.arange(len(saved[f"encoder.layers.{number}.widen.bias"])))
        self.load_state_dict(saved)

    def forward(self, ids: Tensor) -> tuple[Tensor, ...]:
        return self.judge(self.encoder.embed(ids), (ids != PAD)[:, None, None, :])

    def judge(self, embedded: Tensor, mask: Tensor | None = None) -> tuple[Tensor, ...]:
        states = self.encoder(embedded, mask)
        # Where a value starts and ends shows best in the pieces on either side.
        around = torch.cat([states[:, :-2], states[:, 1:-1], states[:, 2:]], -1)
        features = torch.cat([states[:, 1:-1], functional.gelu(self.neighbours(around))], -1)
        return tuple(self.heads(features).split(list(self.sizes.values()), -1))
