"""A writer that says what a test tells it to, so that the rest of extraction is tested alone."""

from reticent.detect.detector import Detector
from reticent.extract.extractor import Extractor
from reticent.extract.message import Said, Screened
from reticent.extract.writer import Draft, Judgement, Stretch, Writing
from reticent.values.taxonomy import Level
from tests.scripted.tagger import ScriptedTagger

_DETECTOR = Detector(tagger=ScriptedTagger())


class ScriptedWriter:
    """`facts` maps a stretch to its sentence. The check rejects those that are `untrue`."""

    closed_list = frozenset(["a", "has", "likes", "uses", "prefers", "avoids", "to", "喜欢"])

    def __init__(self, facts=(), untrue=(), levels=(), topics=(), pretence=(None, None)):
        self.facts, self.untrue, self.levels = dict(facts), untrue, dict(levels)
        self.topics, self.pretence, self.turns = topics, pretence, []

    def write(self, turn):
        self.turns.append(turn)
        opens, ends = (bool(words) and words in turn.text for words in self.pretence)
        pretends = (turn.pretending or opens) and not ends

        def place(words):
            return turn.text.index(words), turn.text.index(words) + len(words)

        stretches = [
            Stretch(*place(words), 0.7, (Draft((sentence,)),))
            for words, sentence in self.facts.items()
            if words in turn.text
        ]
        topics = [place(words) for words in self.topics if words in turn.text]
        return Writing(tuple(stretches), tuple(topics), pretends)

    def judge(self, turn, sentences):
        return [
            Judgement(
                said=float(text not in self.untrue),
                lasting=1.0,
                privacy={
                    at: float(self.levels.get(text, "") >= at) for at in (Level.PL2, Level.PL3)
                },
                subject="other",
            )
            for text, _ in sentences
        ]

    def confidence(self, stretch, draft, judgement):
        return 0.9


def screened(text, withheld=()):
    ranges = [(text.index(words), text.index(words) + len(words)) for words in withheld]
    return Screened(text, _DETECTOR.analyse([text])[0], ranges)


def extractor(writer):
    return Extractor(writer, writer, _DETECTOR.analyse)


def statements(writer, text, *, question="", withheld=(), **fields):
    said = Said(screened(text, withheld), screened(question), **fields)
    return [passage.statement for passage in extractor(writer).extract([said])[0].passages]
