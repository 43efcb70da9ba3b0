"""Trains the picker from the shipped tagger, then exports and scores it."""

import torch

from reticent.detect.picker import HEADS, PICKER_MODEL
from reticent.detect.tagger import TAGGER_MODEL
from reticent.inference import read_model_file, read_vocabulary
from training import examples as for_tagger
from training.base import english_words, load_base
from training.export import network_onnx, publish, weights_of
from training.fit import calibrate, fit
from training.markup import read_corpus, read_lines
from training.network import Network
from training.options import seeded_plan, training_options
from training.picker.evaluate import evaluate
from training.picker.examples import Examples, labelled
from training.picker.sentences import SENTENCES, is_held_out, parse


def main() -> None:
    options = training_options("training.picker", __doc__, passes=4).parse_args()
    plan = seeded_plan(options)
    sentences, faults = read_lines(SENTENCES, parse)
    print(*faults, f"{len(sentences)} sentences, {len(faults)} unreadable lines", sep="\n")
    vocabulary = read_vocabulary(options.out)

    network = Network(load_base(english_words()).weights, HEADS)
    if options.resume:
        network.restore(torch.load(options.resume))
    else:
        tagger = weights_of(read_model_file(TAGGER_MODEL, options.out))
        new_heads = {n: w for n, w in network.state_dict().items() if n.startswith("heads.")}
        network.restore(network.state_dict() | tagger | new_heads)
    messages = for_tagger.Examples(read_corpus()[0], vocabulary, options.seed).filled()
    trained_on = [sentence for sentence in sentences if not is_held_out(sentence)]
    examples = Examples(trained_on, messages, vocabulary, options.seed)
    if options.passes:
        fit(network, examples.varied, plan)

    held_out = list(filter(is_held_out, sentences))
    plain = [labelled(sentence, vocabulary) for sentence in held_out]
    calibrate(network, plain)
    publish(options.out, {PICKER_MODEL: network_onnx(network, plain[::10])})
    evaluate(options.out, held_out)


if __name__ == "__main__":
    main()
