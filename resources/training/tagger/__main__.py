"""Prunes the vocabulary, trains the tagger, distils the embedder, exports and checks both."""

import argparse
import json

import torch

from reticent.models.embedder import EMBEDDER
from reticent.models.inference import (
    ENGLISH_WORDS,
    PIECES_MODEL,
    VOCABULARY,
    Vocabulary,
    read_model_file,
)
from reticent.models.tagger import HEADS, TAGGER_MODEL
from training.embedder.distil import piece_vectors
from training.embedder.export import embedder_onnx
from training.shared.base import english_words, load_base
from training.shared.export import publish, weights_of
from training.shared.network import Network
from training.shared.options import seeded_plan, training_options
from training.tagger.evaluate import evaluate
from training.tagger.examples import Examples
from training.tagger.export import network_onnx, pieces_onnx
from training.tagger.fit import calibrate, fit, prune
from training.tagger.markup import read_corpus
from training.tagger.typed import typed_examples
from training.writer.chats import DATA, read_chats

PASSES_BEFORE_PRUNING = 5
NEURONS_KEPT = 0.5


def parse_arguments() -> argparse.Namespace:
    parser = training_options("training.tagger", __doc__, passes=6)
    parser.add_argument("--tagger-only", action="store_true", help="keep the other files in --out")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    plan = seeded_plan(arguments)
    messages, faults = read_corpus()
    print(*faults, f"{len(messages)} messages, {len(faults)} unreadable lines", sep="\n")
    words = english_words()
    base = load_base(words)
    vocabulary = Vocabulary(base.pieces)

    network = Network(base.weights, HEADS)
    examples = Examples([m for m in messages if not m.held_out], vocabulary, arguments.seed)
    if arguments.resume:
        network.restore(torch.load(arguments.resume))
    elif arguments.from_shipped:
        network.restore(network.state_dict() | weights_of(read_model_file(TAGGER_MODEL)))
    else:
        fit(network, examples.varied, plan._replace(passes=PASSES_BEFORE_PRUNING))
        prune(network, examples.varied(), NEURONS_KEPT)
    if arguments.passes:
        typed = typed_examples(read_chats(DATA), network, vocabulary)
        fit(network, lambda: [*examples.varied(), *typed], plan)
    held_out = Examples([m for m in messages if m.held_out], vocabulary, seed=0)
    calibrate(network, held_out.plain())
    contents = {TAGGER_MODEL: network_onnx(network, held_out.plain()[::10])}

    if not arguments.tagger_only:
        contents[VOCABULARY] = json.dumps(dict(base.pieces), ensure_ascii=False).encode()
        contents[PIECES_MODEL] = pieces_onnx(network.encoder)
        contents[EMBEDDER] = embedder_onnx(piece_vectors(base, [m.text for m in messages]))
        contents[ENGLISH_WORDS] = "\n".join(words).encode()
    publish(arguments.out, contents)
    evaluate(arguments.out, held_out.filled())


if __name__ == "__main__":
    main()
