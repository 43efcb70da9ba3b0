"""Prunes the vocabulary, trains the tagger, distils the embedder, exports and checks both."""

import argparse
import json

import torch

from reticent.detect.language import ENGLISH_WORDS
from reticent.detect.network import PIECES_MODEL
from reticent.detect.tagger import HEADS, TAGGER_MODEL
from reticent.inference import VOCABULARY, Vocabulary
from reticent.recall.embedder import EMBEDDER
from training.base import english_words, load_base
from training.distil import piece_vectors
from training.evaluate import evaluate
from training.examples import Examples
from training.export import embedder_onnx, network_onnx, pieces_onnx, publish
from training.fit import calibrate, fit, prune
from training.markup import read_corpus
from training.network import Network
from training.options import seeded_plan, training_options

PASSES_BEFORE_PRUNING = 5
NEURONS_KEPT = 0.5


def parse_arguments() -> argparse.Namespace:
    parser = training_options("training", __doc__, passes=6)
    parser.add_argument("--tagger-only", action="store_true", help="keep the embedder in --out")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    plan = seeded_plan(arguments)
    messages, faults = read_corpus()
    print(*faults, f"{len(messages)} messages, {len(faults)} unreadable lines", sep="\n")
    words = english_words()
    base = load_base(words)
    vocabulary = Vocabulary(base.pieces)
    contents = {VOCABULARY: json.dumps(dict(base.pieces), ensure_ascii=False).encode()}

    network = Network(base.weights, HEADS)
    examples = Examples([m for m in messages if not m.held_out], vocabulary, arguments.seed)
    if arguments.resume:
        network.restore(torch.load(arguments.resume))
    else:
        fit(network, examples.varied, plan._replace(passes=PASSES_BEFORE_PRUNING))
        prune(network, examples.varied(), NEURONS_KEPT)
    if arguments.passes:
        fit(network, examples.varied, plan)
    held_out = Examples([m for m in messages if m.held_out], vocabulary, seed=0)
    calibrate(network, held_out.plain())
    contents[PIECES_MODEL] = pieces_onnx(network.encoder)
    contents[TAGGER_MODEL] = network_onnx(network, held_out.plain()[::10])

    if not arguments.tagger_only:
        contents[EMBEDDER] = embedder_onnx(piece_vectors(base, [m.text for m in messages]))
        contents[ENGLISH_WORDS] = "\n".join(words).encode()
    publish(arguments.out, contents)
    evaluate(arguments.out, held_out.filled())


if __name__ == "__main__":
    main()
