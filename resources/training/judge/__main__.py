"""Trains the judge from the pretrained encoder, then exports and scores it."""

from collections.abc import Sequence

import torch

from reticent.detect.judge import HEADS, JUDGE_MODEL, Judge
from reticent.inference import read_vocabulary
from training.base import english_words, load_base
from training.export import network_onnx, publish
from training.fit import calibrate, fit
from training.judge.examples import Examples, labelled
from training.judge.remarks import REMARKS, Remark, is_held_out, parse, remarks_in
from training.markup import read_lines
from training.network import FULL_DEPTH, Network
from training.options import seeded_plan, training_options
from training.picker import sentences


def main() -> None:
    parser = training_options("training.judge", __doc__, passes=3)
    parser.set_defaults(rate=1.2e-4)
    options = parser.parse_args()
    plan = seeded_plan(options)
    remarks, faults = read_lines(REMARKS, parse)
    print(*faults, f"{len(remarks)} remarks, {len(faults)} unreadable lines", sep="\n")
    marked, _ = read_lines(sentences.SENTENCES, sentences.parse)
    borrowed = [remark for sentence in marked for remark in remarks_in(sentence)]
    vocabulary = read_vocabulary(options.out)

    network = Network(load_base(english_words()).weights, HEADS, FULL_DEPTH)
    if options.resume:
        network.restore(torch.load(options.resume))
    trained_on = [remark for remark in remarks if not is_held_out(remark)]
    examples = Examples(trained_on, borrowed, vocabulary, options.seed)
    if options.passes:
        fit(network, examples.varied, plan)

    held_out = list(filter(is_held_out, remarks))
    plain = [labelled(remark, vocabulary) for remark in held_out]
    calibrate(network, plain)
    publish(options.out, {JUDGE_MODEL: network_onnx(network, plain[::10])})
    evaluate(Judge(options.out), held_out)


def evaluate(judge: Judge, remarks: Sequence[Remark]) -> None:
    merits = [(judge.merit(remark.text), remark.good) for remark in remarks]
    print(f"{len(remarks)} held-out remarks, {sum(good for _, good in merits)} of them good")
    for least in (0.5, 0.7, 0.9):
        passed = [good for merit, good in merits if merit >= least]
        print(f"from {least}: {len(passed)} passed, {sum(passed)} good")


if __name__ == "__main__":
    main()
