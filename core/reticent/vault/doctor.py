"""Checking an installation and its vault. No finding holds anything private, not even a path."""

import platform
import stat
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from importlib.metadata import version
from pathlib import Path
from shutil import disk_usage

from reticent.detect.detector import Detector
from reticent.errors import ReticentError
from reticent.extract.writer import Turn
from reticent.memory.use_case import UseCase
from reticent.memory.workspace import header
from reticent.pipeline.models import Models
from reticent.store.database import DAMAGED
from reticent.store.schema import HEAD, is_whole
from reticent.values.home import default_home
from reticent.vault.vault import Vault

_PROBE = "Write to ada@example.org about it."
_LITTLE_SPACE = 50_000_000


class CheckStatus(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAILED = "failed"


@dataclass(frozen=True, slots=True)
class CheckResult:
    subject: str
    verdict: CheckStatus
    detail: str


def examine(open_vault: Callable[[], Vault], models: Models | None = None) -> Iterator[CheckResult]:
    """Checks the vault in the default folder. It connects only to endpoints that are not paused."""
    system = f"Python {platform.python_version()}, {platform.system()} {platform.machine()}"
    yield CheckResult("program", CheckStatus.OK, f"Reticent {version('reticent')}, {system}.")
    yield _attempt("models", lambda: _check_models(models or Models()))
    available = Vault.keychain_available()
    state = "One is available." if available else "There is none, so a vault needs a passphrase."
    yield CheckResult("keychain", CheckStatus.OK if available else CheckStatus.WARNING, state)
    try:
        if not Vault.exists():
            yield CheckResult("vault", CheckStatus.WARNING, "There is none yet; run reticent init.")
            return
        with open_vault() as vault:
            yield from _check_protection(vault)
            yield _check_files(vault.home)
            yield from _Insides(vault._workspace).check()
            yield from _check_endpoints(vault)
    except ReticentError as error:
        yield _failure("vault", error)


def _check_models(models: Models) -> str:
    (analysis,) = Detector(tagger=models.tagger).analyse([_PROBE])
    models.writer.write(Turn(_PROBE))
    models.embed([_PROBE])
    models.encode([_PROBE])
    if not analysis.spans:
        raise ReticentError("Detection missed a sample address; install Reticent again.")
    return "They match their checksums, and run."


def _check_protection(vault: Vault) -> Iterator[CheckResult]:
    protection = Vault.protection(vault.home)
    place = "in the keychain" if protection.in_keychain else "under a passphrase"
    yield CheckResult("key", CheckStatus.OK, f"It is {place}, and opens the vault.")
    if protection.has_recovery_key:
        yield CheckResult("recovery", CheckStatus.OK, "A recovery key was made.")
    else:
        advice = "There is no recovery key; run reticent key recovery."
        yield CheckResult("recovery", CheckStatus.WARNING, advice)


def _check_files(home: Path) -> CheckResult:
    files = [home, *(path for path in home.iterdir() if path.is_file())]
    shared = (path.stat().st_mode & (stat.S_IRWXG | stat.S_IRWXO) for path in files)
    if sys.platform != "win32" and any(shared):
        advice = "Other users can reach the vault's folder or files; run chmod -R go= on it."
        return CheckResult("files", CheckStatus.WARNING, advice)
    if disk_usage(home).free < _LITTLE_SPACE:
        return CheckResult("files", CheckStatus.WARNING, "The vault's disk is nearly full.")
    if any(home.glob("set-aside-*")):
        advice = "A vault that a restore set aside is in the folder, and no forget reaches it."
        return CheckResult("files", CheckStatus.WARNING, advice)
    return CheckResult("files", CheckStatus.OK, "They are private, and the disk has room.")


class _Insides(UseCase):
    def check(self) -> Iterator[CheckResult]:
        yield _attempt("vault", self._check_database)
        with self._workspace.reading() as session:
            unwiped = header(session).erasures > header(session).wiped_erasures
            has_own_model = self._workspace.preferences(session).model_dump(exclude_defaults=True)
        if unwiped:
            advice = "Deleted text is not yet wiped; close other programs, or free disk space."
            yield CheckResult("forgetting", CheckStatus.WARNING, advice)
        if {"second_opinion_folder", "second_opinion_model"} & set(has_own_model):
            yield self._check_second_opinion()

    def _check_database(self) -> str:
        with self._workspace.reading() as session:
            if not is_whole(session.connection()):
                raise ReticentError(DAMAGED)
        return f"Every page and index is whole, at schema {HEAD}."

    def _check_second_opinion(self) -> CheckResult:
        try:
            with self._workspace.reading() as session:
                self._workspace.analyser(session)([_PROBE])
        except ReticentError:  # Its message may name the person's folder.
            advice = "The model in your preferences fails, so nothing can be imported or sent."
            return CheckResult("second opinion", CheckStatus.FAILED, advice)
        return CheckResult("second opinion", CheckStatus.OK, "It answers.")


def _check_endpoints(vault: Vault) -> Iterator[CheckResult]:
    for number, endpoint in enumerate(vault.cloud.endpoints(), 1):
        subject = f"endpoint {number} ({endpoint.provider.kind})"
        if endpoint.paused:
            yield CheckResult(subject, CheckStatus.WARNING, "It is paused, so it was not asked.")
            continue
        try:
            vault.cloud.test_connection(endpoint.name)
        except ReticentError as error:
            yield _failure(subject, error)
        else:
            waiting = f"{endpoint.to_send} to send, {endpoint.to_delete} to delete"
            verdict = CheckStatus.WARNING if endpoint.to_delete else CheckStatus.OK
            yield CheckResult(subject, verdict, f"It answers; {waiting}.")


def _attempt(subject: str, check: Callable[[], str]) -> CheckResult:
    try:
        return CheckResult(subject, CheckStatus.OK, check())
    except ReticentError as error:
        return _failure(subject, error)


def _failure(subject: str, error: ReticentError) -> CheckResult:
    # A path often holds the person's name.
    home = default_home()
    detail = str(error).replace(str(home.resolve()), "<vault>").replace(str(home), "<vault>")
    return CheckResult(subject, CheckStatus.FAILED, detail)
