"""Prunes the vocabulary, trains the tagger, distils the embedder, exports and checks both."""

import argparse
import json
import math
import random
import tempfile
from pathlib import Path

import torch

from reticent.detect.language import ENGLISH_WORDS
from reticent.detect.tagger import TAGGER_MODEL
from reticent.inference import MODELS, VOCABULARY, Vocabulary
from reticent.recall.embedder import EMBEDDER
from training.base import english_words, load_base
from training.distil import piece_vectors
from training.evaluate import evaluate
from training.examples import Examples
from training.export import embedder_onnx, publish, tagger_onnx
from training.fit import Plan, calibrate, fit, prune
from training.markup import read_corpus
from training.network import TaggerNetwork

DEPTH = 6
PASSES_BEFORE_PRUNING = 5
NEURONS_KEPT = 0.5


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument(
        "--passes", type=int, default=6, help="passes over the corpus after pruning"
    )
    parser.add_argument("--minutes", type=float, default=math.inf, help="a limit for each stage")
    parser.add_argument("--rate", type=float, default=3e-4, help="the highest learning rate")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--resume", type=Path, help="a checkpoint to go on from")
    parser.add_argument("--checkpoint", type=Path, default=Path(tempfile.gettempdir(), "tagger.pt"))
    parser.add_argument("--out", type=Path, default=MODELS, help="where the models go")
    parser.add_argument("--tagger-only", action="store_true", help="keep the embedder in --out")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    random.seed(arguments.seed)
    torch.manual_seed(arguments.seed)
    messages, faults = read_corpus()
    print(*faults, f"{len(messages)} messages, {len(faults)} unreadable lines", sep="\n")
    words = english_words()
    base = load_base(words)
    vocabulary = Vocabulary(base.pieces)
    contents = {VOCABULARY: json.dumps(dict(base.pieces), ensure_ascii=False).encode()}

    network = TaggerNetwork(base.weights, DEPTH)
    examples = Examples([m for m in messages if not m.held_out], vocabulary, arguments.seed)
    plan = Plan(arguments.passes, arguments.minutes, arguments.rate, arguments.checkpoint)
    if arguments.resume:
        network.restore(torch.load(arguments.resume))
    else:
        fit(network, examples, plan._replace(passes=PASSES_BEFORE_PRUNING))
        prune(network, examples.varied(), NEURONS_KEPT)
    if arguments.passes:
        fit(network, examples, plan)
    held_out = Examples([m for m in messages if m.held_out], vocabulary, seed=0)
    calibrate(network, held_out.plain())
    contents[TAGGER_MODEL] = tagger_onnx(network, held_out.plain()[::10])

    if not arguments.tagger_only:
        contents[EMBEDDER] = embedder_onnx(piece_vectors(base, [m.text for m in messages]))
        contents[ENGLISH_WORDS] = "\n".join(words).encode()
    publish(arguments.out, contents)
    evaluate(arguments.out, held_out.filled())


if __name__ == "__main__":
    main()
