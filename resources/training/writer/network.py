# mypy: disable-error-code="misc"
"""The writer's two networks. Written out, so that they export as small plain graphs."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from reticent.models.writer.labels import LEVELS, SUBJECTS, Support, Tag
from reticent.models.writer.steps import MOST_STEPS
from reticent.models.writer.window import PLACES, SHAPES, Role
from reticent.models.writer.words import Form
from training.shared.network import FULL_DEPTH, WIDTH, Encoder, attention

DECODER_WIDTH = 256
LABELS = (len(Support), len(LEVELS), len(SUBJECTS), 2)
FROZEN_LAYERS = 4
_DECODER_DEPTH, _DECODER_HEADS, _DROPOUT = 3, 4, 0.1
_REACH = 6
_MIDDLE_LAYER, _TOP_GAIN = 8, 4


def _rows(table: Tensor, rows: Tensor) -> Tensor:
    return table.gather(1, rows[..., None].expand(-1, -1, table.shape[-1]))


class Reader(nn.Module):
    """Tags a message's words, and labels the sentences that are appended to it.

    `groups` is 0 on the message and numbers the sentences. A sentence sees the message and
    itself, and the message sees no sentence, so any number of them can be checked in one run.
    """

    def __init__(self, weights: dict[str, Tensor]) -> None:
        super().__init__()
        self.encoder = Encoder(weights, FULL_DEPTH, dropout=0.0)
        self.encoder.layers[:FROZEN_LAYERS].requires_grad_(False)
        self.roles = nn.Embedding(len(Role), WIDTH)
        nn.init.normal_(self.roles.weight, std=0.05)
        self.shapes = nn.Embedding(SHAPES, DECODER_WIDTH)
        nn.init.normal_(self.shapes.weight, std=0.1)
        self.word = nn.Linear(3 * WIDTH, DECODER_WIDTH)
        self.neighbours = nn.Linear(3 * DECODER_WIDTH, DECODER_WIDTH)
        self.norm = nn.LayerNorm(DECODER_WIDTH)
        self.tags = nn.Linear(DECODER_WIDTH, len(Tag))
        self.pool = nn.Linear(WIDTH, WIDTH)
        self.labels = nn.Linear(WIDTH, sum(LABELS))

    def forward(
        self, embedded: Tensor, roles: Tensor, groups: Tensor, features: Tensor, own: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Each word's tag and state, and the labels of the group that each piece is in."""
        together = groups[:, :, None] == groups[:, None, :]
        states, mask = embedded, together[:, None]
        for number, layer in enumerate(self.encoder.layers):
            if number == FROZEN_LAYERS:
                states = states + self.roles(roles).to(states.dtype)
                mask = (together | (groups == 0)[:, None, :])[:, None]
            states = layer(states, mask)
            if number == _MIDDLE_LAYER:
                middle = states.float()
        # The top layer was trained to be pooled: it is faint, and its pieces are much alike.
        states = _TOP_GAIN * states.float() + middle
        first, last, _, shapes = features.unbind(-1)
        words = self.word(torch.cat([_rows(states, first), _rows(states, last), own], -1))
        words = (words + self.shapes(shapes)) * (first > 0)[..., None]
        padded = functional.pad(words, (0, 0, 1, 1))
        around = torch.cat([padded[:, :-2], words, padded[:, 2:]], -1)
        words = self.norm(words + self.neighbours(around).relu())
        means = (together / together.sum(-1, keepdim=True)) @ states
        return self.tags(words), words, self.labels(self.pool(means).relu())


class _Attention(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.query = nn.Linear(DECODER_WIDTH, DECODER_WIDTH)
        self.key_value = nn.Linear(DECODER_WIDTH, 2 * DECODER_WIDTH)
        self.mix = nn.Linear(DECODER_WIDTH, DECODER_WIDTH)

    def forward(self, states: Tensor, others: Tensor, mask: Tensor) -> Tensor:
        roles = (self.query(states), *self.key_value(others).split(DECODER_WIDTH, -1))
        size = DECODER_WIDTH // _DECODER_HEADS
        query, key, value = (
            role.reshape(role.shape[0], -1, _DECODER_HEADS, size).transpose(1, 2) for role in roles
        )
        return self.mix(attention(query, key, value, mask).transpose(1, 2).flatten(2))


class _DecoderLayer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.written, self.source = _Attention(), _Attention()
        self.feed = nn.Sequential(
            nn.Linear(DECODER_WIDTH, 3 * DECODER_WIDTH),
            nn.ReLU(),
            nn.Linear(3 * DECODER_WIDTH, DECODER_WIDTH),
        )
        self.norms = nn.ModuleList(nn.LayerNorm(DECODER_WIDTH) for _ in range(3))
        self.dropout = nn.Dropout(_DROPOUT)

    def forward(self, states: Tensor, earlier: Tensor, words: Tensor, real: Tensor) -> Tensor:
        normed = self.norms[0](states)
        states = states + self.dropout(self.written(normed, normed, earlier))
        states = states + self.dropout(self.source(self.norms[1](states), words, real))
        return states + self.dropout(self.feed(self.norms[2](states)))


class Decoder(nn.Module):
    """Gives the log-probability of each next step, for the facts of one stretch."""

    def __init__(self, first_copy: int) -> None:
        super().__init__()
        self.first_copy = first_copy
        self.steps = nn.Embedding(first_copy + len(Form), DECODER_WIDTH)
        self.positions = nn.Embedding(MOST_STEPS, DECODER_WIDTH)
        self.places = nn.Embedding(PLACES, DECODER_WIDTH)
        for table in (self.steps, self.positions, self.places):
            nn.init.normal_(table.weight, std=0.4)
        self.context = nn.Linear(3 * DECODER_WIDTH, DECODER_WIDTH)
        self.layers = nn.ModuleList(_DecoderLayer() for _ in range(_DECODER_DEPTH))
        self.norm = nn.LayerNorm(DECODER_WIDTH)
        self.listed = nn.Linear(DECODER_WIDTH, first_copy)
        self.query = nn.Linear(DECODER_WIDTH, DECODER_WIDTH)
        self.key = nn.Linear(DECODER_WIDTH, DECODER_WIDTH)
        self.jumps = nn.Linear(DECODER_WIDTH, 2 * _REACH + 2)
        self.form_wanted = nn.Linear(DECODER_WIDTH, 32)
        self.form_of_word = nn.Linear(DECODER_WIDTH, 32)
        self.forms = nn.Linear(32, len(Form))

    def forward(
        self, words: Tensor, places: Tensor, told: Tensor, wanted: slice = slice(None)
    ) -> Tensor:
        """`places` is negative on padding. One row of `words` may serve all rows of `told`."""
        steps, last = told.unbind(-1)
        words, real = words + self.places(places.clamp(min=0)), (places >= 0)[:, None, :]
        jump = torch.arange(words.shape[1]) - last[..., None]
        copied = ((jump == 0) & (steps >= self.first_copy)[..., None]).float()
        inside = ((places == 3) | (places > 5)).float()[:, None, :]
        left = inside * (copied.cumsum(1) == 0)
        # The word just copied, the one after it, and what is left of the stretch.
        views = (copied, ((jump == 1) & real).float(), left / (left.sum(-1, keepdim=True) + 1))
        order = torch.arange(steps.shape[1])
        states = self.steps(steps) + self.positions(order)
        states = states + self.context(torch.cat([view @ words for view in views], -1))
        for layer in self.layers:
            states = layer(states, order[:, None] >= order, words, real[:, None])
        states, jump = self.norm(states[:, wanted]), jump[:, wanted]
        used = copied.cumsum(1)[:, wanted] > 0
        jumps = self.jumps(states)
        pointer = self.query(states) @ self.key(words).transpose(1, 2) * DECODER_WIDTH**-0.5
        pointer = pointer + jumps.gather(2, jump.clamp(-_REACH, _REACH) + _REACH)
        pointer = pointer + jumps[..., -1:] * used + torch.where(real, 0.0, -1e4)
        both = self.form_wanted(states)[:, :, None] + self.form_of_word(words)[:, None]
        copies = pointer[..., None] + self.forms(both.relu()).log_softmax(-1)
        return torch.cat([self.listed(states), copies.flatten(2)], -1).log_softmax(-1)


class Writer(nn.Module):
    def __init__(self, weights: dict[str, Tensor], first_copy: int) -> None:
        super().__init__()
        self.reader, self.decoder = Reader(weights), Decoder(first_copy)
