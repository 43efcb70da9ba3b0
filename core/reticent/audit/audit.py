"""Running every attack."""

from collections.abc import Callable
from functools import partial
from importlib.resources import files

from pydantic import TypeAdapter

from reticent.audit import evidence, guessing, searching
from reticent.audit.attacks.attackers import LANGUAGE_MODEL, LINEAR, asking
from reticent.audit.attacks.attribute import Sighting, sightings
from reticent.audit.shipped_attackers import attribute_attackers
from reticent.audit_items import Attack, AttackResult, AuditReport, Recommendation
from reticent.memory.settling import settle
from reticent.memory.use_case import UseCase
from reticent.models.loopback import LoopbackChat
from reticent.pipeline.in_memory import draft_turns
from reticent.progress import Progress
from reticent.values.preferences import LocalModel


class Audit(UseCase):
    def run(
        self, progress: Progress | None = None, *, model: LocalModel | None = None
    ) -> AuditReport:
        """Attack the approved and synced items. A local language `model` joins the attackers.

        It stores nothing, and makes no connection but to that model.
        """
        progress, workspace = progress or Progress(), self._workspace
        chat = LoopbackChat(model.url, model.model) if model else None
        settle(workspace, Progress(cancel=progress.cancel))
        with workspace.reading() as session:
            memory = evidence.public_memory(workspace, session)
            truth = evidence.truth(workspace, session, memory)
            analyse = workspace.analyser(session)
        draft = partial(draft_turns, models=workspace.models, analyse=analyse)
        seen = [] if progress.cancel.is_set() else _sightings(memory, chat)
        attacks: dict[Attack, Callable[[], AttackResult]] = {
            Attack.EXACT_RECOVERY: lambda: searching.recovery_attack(memory, truth),
            Attack.ATTRIBUTE: lambda: guessing.attribute_attack(memory, seen),
            Attack.LINKAGE: lambda: guessing.linkage_attack(memory),
            Attack.MEMBERSHIP: lambda: guessing.membership_attack(memory, truth.private),
            Attack.INJECTION: lambda: searching.injection_attack(memory, seen, draft),
            Attack.CANARY: lambda: searching.canary_attack(memory, truth, draft),
        }
        results = {}
        for name, attack in attacks.items():
            if progress.cancel.is_set():
                break
            results[name] = attack()
            progress.report(len(results), len(attacks))
        payloads = searching.payload_check(memory, truth.local_ids)
        return AuditReport(results, payloads, len(memory.records), len(results) < len(attacks))

    @staticmethod
    def recommendation() -> Recommendation:
        """The token budget that `reticent bench` recommended for this release."""
        source = files("reticent_resources").joinpath("audit", "recommendation.json")
        return TypeAdapter(Recommendation).validate_json(source.read_bytes())


def _sightings(memory: evidence.PublicMemory, chat: LoopbackChat | None) -> list[Sighting]:
    if not memory.records:
        return []
    attackers = dict(attribute_attackers())
    if chat:
        attackers[LANGUAGE_MODEL] = asking(chat.ask_json, attackers[LINEAR].labels)
    return sightings(attackers, memory.records)
