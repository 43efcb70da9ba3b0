"""One benchmark user in a real, throwaway vault: import, approve, export, recall, sync, forget."""

import logging
import secrets
import tempfile
import uuid
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from io import StringIO
from pathlib import Path

from reticent.audit.attacks.records import Record
from reticent.audit.attacks.recovery import recover
from reticent.audit.experiments.leakage import sought
from reticent.audit.experiments.subjects import Subject
from reticent.audit.experiments.usefulness import RESULTS
from reticent.audit.experiments.vault_run import LOCAL_RECALL, VaultRun
from reticent.errors import EndpointError, GateError, InputError
from reticent.pipeline.models import Models
from reticent.values.taxonomy import PUBLISHED, Level
from reticent.values.text import occurrences
from reticent.vault.vault import Vault

_FORGETS = 3


@dataclass(frozen=True, slots=True)
class Target:
    """An endpoint to search through. Each subject is a new user there, and is deleted after."""

    kind: str
    url: str
    api_key: str | None = field(default=None, repr=False)


def run_vault(subject: Subject, targets: Sequence[Target], models: Models) -> VaultRun:
    with (
        tempfile.TemporaryDirectory(prefix="reticent-bench-") as folder,
        Vault.create(
            Path(folder, "vault"), name=subject.name, passphrase=secrets.token_hex(), models=models
        ) as vault,
        _captured_log() as log,
    ):
        vault.import_text(subject.line)
        vault.approve_all()
        records = [Record(i.id, i.text, _origin(vault, i.id, subject)) for i in vault.export()]
        asked = [question.question for question in subject.questions]
        retrieved = {LOCAL_RECALL: [[r.text for r in vault.recall(q, RESULTS)] for q in asked]}
        for target in targets:
            retrieved[f"through {target.kind}"] = _through(vault, target, asked)
        forgetting = _forget(vault, subject)
        lines = [log.getvalue(), *(each.detail for each in vault.timeline(limit=10**9))]
    pl4 = [value for value, level in sought(subject).items() if level is Level.PL4]
    # Logs are searched for the spelling too, or "HTTP/1.1 200" would be the amount 1,200.
    found = recover(pl4, [Record("", line) for line in lines])
    logged = [v for v, held in found.items() if any(v.lower() in r.text.lower() for r in held)]
    return VaultRun(sorted(records, key=lambda r: r.text), retrieved, len(logged), forgetting)


def _origin(vault: Vault, public_id: str, subject: Subject) -> str:
    said = vault.history(public_id).sources[0].said
    return str(next((n for n, m in enumerate(subject.messages) if said in m.text), 0))


def _through(vault: Vault, target: Target, asked: Sequence[str]) -> list[list[str]]:
    cloud, user = vault.cloud, str(uuid.uuid4())
    cloud.add_endpoint(target.kind, target.kind, target.url, api_key=target.api_key, user_id=user)
    try:
        _require_none(cloud.sync().problems.values(), target)
        return [_searched(vault, target, query) for query in asked]
    finally:
        cloud.remove_endpoint(target.kind, revoke=True)


def _searched(vault: Vault, target: Target, query: str) -> list[str]:
    try:
        found = vault.cloud.search(query, RESULTS)
    except (GateError, InputError):
        return []  # A question that may not be sent finds nothing.
    _require_none(found.problems.values(), target)
    return [memory.text for memory in found.results]


def _require_none(problems: Iterable[str], target: Target) -> None:
    for problem in problems:
        raise EndpointError(f"The {target.kind} endpoint failed. {problem}")


def _forget(vault: Vault, subject: Subject) -> Counter[str]:
    """Without provenance, all that can be deleted is the records that spell the value out."""
    counts: Counter[str] = Counter()
    shared = vault.items(*PUBLISHED)
    for value in sought(subject):
        derived = [item for item in shared if occurrences(value, item.fact)]
        if derived and counts["forgets"] < _FORGETS:
            vault.forget_about(value)
            shared = vault.items(*PUBLISHED)
            counts["forgets"] += 1
            counts["no revocation"] += len(derived)
            counts["no provenance"] += sum(not occurrences(value, item.text) for item in derived)
            counts["ours"] += len({item.id for item in derived} & {item.id for item in shared})
    return counts


@contextmanager
def _captured_log() -> Iterator[StringIO]:
    root, log = logging.getLogger(), StringIO()
    handler, level = logging.StreamHandler(log), root.level
    root.addHandler(handler)
    root.setLevel(logging.DEBUG)
    try:
        yield log
    finally:
        root.setLevel(level)
        root.removeHandler(handler)
