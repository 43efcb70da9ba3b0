"""Trains the writer, then exports and scores it."""

import json
from pathlib import Path
from random import Random

import torch

from reticent.extract.network_writer import NetworkWriter
from reticent.models.inference import read_vocabulary
from reticent.models.writer.network import WRITER_SETTINGS, WriterNetwork
from reticent.models.writer.steps import Steps
from training.shared.base import english_words, load_base
from training.shared.export import publish
from training.shared.options import seeded_plan, training_options
from training.writer.chats import DATA, closed_list, read_chats
from training.writer.evaluate import calibrate, evaluate
from training.writer.examples import Batch, Examples
from training.writer.export import shipped_weights, writer_onnx
from training.writer.fit import fit, held_out_losses
from training.writer.network import Writer
from training.writer.variation import Variation

_CHATS_A_SENTENCE = 12


def main() -> None:
    parser = training_options("training.writer", __doc__, passes=8)
    parser.add_argument("--data", type=Path, default=DATA, help="the folder of labelled chats")
    parser.add_argument("--errors", action="store_true", help="list the held-out errors")
    options = parser.parse_args()
    plan, random, steps = seeded_plan(options), Random(options.seed), Steps(closed_list())
    examples = Examples(read_vocabulary(), steps, random)
    writer = Writer(load_base(english_words()).weights, steps.first_copy)
    if options.resume:
        writer.load_state_dict(torch.load(options.resume))
    elif options.from_shipped:
        writer.load_state_dict(writer.state_dict() | shipped_weights())

    def one_pass() -> list[Batch]:
        # Read again for each pass, so that text which is added meanwhile is used.
        chats = read_chats(options.data)
        held_out = examples.batches([chat for chat in chats if chat.is_held_out])
        print(len(chats), "messages; held out:", held_out_losses(writer, held_out))
        chats = [chat for chat in chats if not chat.is_held_out]
        chats += random.sample(read_chats(DATA / "sentences"), len(chats) // _CHATS_A_SENTENCE)
        return examples.batches([*map(Variation(chats, random).of, chats)])

    if options.passes:
        fit(writer, one_pass, plan)

    def publish_with(calibration: list[float]) -> NetworkWriter:
        settings = {"closed_list": closed_list(), "calibration": calibration}
        publish(options.out, {WRITER_SETTINGS: json.dumps(settings, ensure_ascii=False).encode()})
        return NetworkWriter(WriterNetwork(options.out))

    held_out = [chat for chat in read_chats(options.data) if chat.is_held_out]
    publish(options.out, writer_onnx(writer))
    evaluate(publish_with(calibrate(publish_with([]), held_out)), held_out, options.errors)


if __name__ == "__main__":
    main()
