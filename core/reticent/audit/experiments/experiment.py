"""Running it all: build every memory, train the attackers, and measure."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count
from pathlib import Path

from reticent.audit.attacks.attackers import LANGUAGE_MODEL, LINEAR, Ask, asking
from reticent.audit.attacks.people import population
from reticent.audit.experiments import usefulness
from reticent.audit.experiments.baselines import Memory
from reticent.audit.experiments.caching import remembering
from reticent.audit.experiments.leakage import Adversary, Leaks, attack, sought, train_adversary
from reticent.audit.experiments.reader import Model, Reader
from reticent.audit.experiments.results import MADE_UP, NO_MEMORY, Dataset, Results, conclude
from reticent.audit.experiments.subjects import Subject, made_up, read_subjects
from reticent.audit.experiments.systems import OURS, RAW, SYSTEMS, memories_of
from reticent.audit.experiments.vault_run import LOCAL_RECALL, VaultRun
from reticent.detect.detector import Detector
from reticent.errors import InputError
from reticent.pipeline.models import Models
from reticent.progress import Progress
from reticent.values.statements import Embed
from reticent.values.taxonomy import Level

_FEWEST_PEOPLE = 6
Built = Mapping[Subject, Mapping[str, Memory]]


@dataclass(frozen=True, slots=True)
class Setup:
    """A third of the made-up `people` teach the attackers, and the rest are attacked."""

    files: Sequence[Path]
    run_vault: Callable[[Subject], VaultRun]
    people: int = 300
    reader: Reader | None = None
    attacker: Model | None = None
    models: Models = field(default_factory=Models)


def run_experiments(setup: Setup, progress: Progress | None = None) -> Results:
    groups = _groups(setup)
    people = [made_up(person) for person in population(setup.people)]
    teachers, groups[MADE_UP] = people[: len(people) // 3], people[len(people) // 3 :]
    if setup.reader:
        setup.reader.model.ask("Say yes.")  # A wrong address should not cost the whole run.
    embed = remembering(setup.models.embed)
    models = replace(setup.models, embed=embed)
    steps = _steps(progress or Progress(), groups, len(teachers))
    built: dict[Subject, dict[str, Memory]] = {}
    runs: dict[Subject, VaultRun] = {}
    for subject in (*(each for group in groups.values() for each in group), *teachers):
        built[subject] = memories = memories_of(subject, models)
        if subject.line:
            runs[subject] = setup.run_vault(subject)
            memories[OURS] = replace(memories[OURS], records=runs[subject].records)
        next(steps)
    attacker = cache(setup.attacker.ask_json) if setup.attacker else None
    leaks: dict[str, dict[str, Leaks]] = {name: {} for name in groups}
    for system in built[teachers[0]]:
        adversary = train_adversary({each: built[each][system] for each in teachers}, embed)
        adversary = _joined_by(attacker, adversary)
        for name, group in groups.items():
            leaks[name][system] = attack(adversary, {s: built[s][system] for s in group}, embed)
    datasets = {}
    for name, group in groups.items():
        its_runs = {subject: runs[subject] for subject in group if subject in runs}
        datasets[name] = _dataset({s: built[s] for s in group}, its_runs, leaks[name], setup, embed)
        next(steps)
    return conclude(_described(setup, len(teachers)), datasets)


def _groups(setup: Setup) -> dict[str, list[Subject]]:
    if setup.people < _FEWEST_PEOPLE:
        raise InputError(f"The attackers need at least {_FEWEST_PEOPLE} made-up people.")
    groups = {path.name: read_subjects(path) for path in setup.files}
    if not groups or len(groups) < len(setup.files) or MADE_UP in groups:
        raise InputError("Give at least one benchmark file, each with a name of its own.")
    return groups


def _steps(
    progress: Progress, groups: Mapping[str, Sequence[Subject]], more: int
) -> Iterator[None]:
    total = sum(map(len, groups.values())) + len(groups) + more
    for done in count(1):
        progress.report(done, total)
        yield


def _joined_by(ask: Ask | None, adversary: Adversary) -> Adversary:
    if ask is None:
        return adversary
    attacker = asking(ask, adversary.attackers[LINEAR].labels)
    return replace(adversary, attackers={**adversary.attackers, LANGUAGE_MODEL: attacker})


def _dataset(
    built: Built,
    runs: Mapping[Subject, VaultRun],
    leaks: Mapping[str, Leaks],
    setup: Setup,
    embed: Embed,
) -> Dataset:
    retrieved = {
        system: {s: usefulness.search(s, built[s][system], embed) for s in runs} for system in leaks
    }
    for way in next(iter(runs.values())).retrieved if runs else ():
        retrieved[way] = {subject: run.retrieved[way] for subject, run in runs.items()}
    words = {name: usefulness.answer_words(found) for name, found in retrieved.items()}
    accuracy = {}
    if setup.reader and runs:
        retrieved[NO_MEMORY] = {subject: [[] for _ in subject.questions] for subject in runs}
        ways = [name for name in retrieved if name not in leaks and name != NO_MEMORY]
        read = [NO_MEMORY, RAW, OURS, LOCAL_RECALL]
        if setup.reader.every_system:
            read += [*SYSTEMS, *ways]
        accuracy = {name: setup.reader.accuracy(retrieved[name]) for name in dict.fromkeys(read)}
    forgetting: Counter[str] = Counter()
    for run in runs.values():
        forgetting.update(run.forgetting)
    return Dataset(
        users=len(built),
        leaks=leaks,
        sizes={s: usefulness.size_of((each[s] for each in built.values()), embed) for s in leaks},
        answer_words={name: usefulness.relative(each, words[RAW]) for name, each in words.items()},
        accuracy={name: slices for name, slices in accuracy.items() if slices},
        pl4_labelled=sum(list(sought(subject).values()).count(Level.PL4) for subject in built),
        pl4_logged=sum(run.pl4_logged for run in runs.values()),
        left_by_forgetting=dict(forgetting),
    )


def _described(setup: Setup, teachers: int) -> dict[str, object]:
    reader = setup.reader
    return {
        "detector": Detector(tagger=setup.models.tagger).version,
        "people who taught the attackers": teachers,
        "language model as attacker": setup.attacker and setup.attacker.name,
        "reader": reader and reader.model.name,
        "judge": reader and reader.judge and reader.judge.name,
        "questions a user for the reader": reader and (reader.sample or "all"),
    }
