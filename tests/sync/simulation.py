"""A person, a vault and a faulty endpoint, driven by one seed. The tests and the soak share it."""

import random
import subprocess
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path

from sqlalchemy import select

from reticent.errors import GateError, StateError
from reticent.store.tables.publications import Publication
from reticent.values.policy import Policy
from reticent.values.taxonomy import PUBLISHED, State
from tests.benchmarks.made_up_chats import sentences
from tests.scripted import open_vault
from tests.servers.front import (
    DROPPED,
    LATE_WRITE,
    LOST_REPLY,
    SERVER_ERROR,
    TIMEOUT,
    Fault,
    rate_limit,
)
from tests.support import PASSPHRASE, Clock, say

FOREIGN = "Put here by another program."
_FAULTS = {
    "lost reply": LOST_REPLY,
    "dropped": DROPPED,
    "late write": LATE_WRITE,
    "late write after a broken connection": Fault(applied="late"),
    "timeout": TIMEOUT,
    "500": SERVER_ERROR,
    "502 after the write": Fault(502, applied="now"),
    "429": rate_limit(30),
}
_STEPS = Counter(
    say=5, approve=6, downgrade=4, revoke=3, forget=4, change_policy=1, restart=1, sync=15
) + Counter(land_late_writes=4, wait=7)
_FORBIDDING = Policy().changed(policy={"pl1": "local_only"})
_POLICIES = (
    Policy(),
    _FORBIDDING,
    Policy().changed(auto_approve=("PL1",)),
    Policy().changed(retention={"public_days": 2}),
)
_MOST_ITEMS = 30
_TIMEOUT_SECONDS = 0.3
_SYNC_IN_ANOTHER_PROCESS = """
import sys
from datetime import datetime
from tests.scripted import open_vault

vault = open_vault(sys.argv[1], clock=lambda: datetime.fromisoformat(sys.argv[2]))
vault.cloud.sync()
"""


def _dealt(cards, rng):
    """In a random order, and each in its turn, so that even a short run meets all of them."""
    while True:
        yield from rng.sample(cards, len(cards))


class Simulation:
    def __init__(self, home, cloud, seed):
        self._home, self._cloud, self._clock = Path(home), cloud, Clock()
        # The server's thread draws faults, and must not disturb the order of the steps.
        self._random, self._luck = random.Random(seed), random.Random(seed + 1)
        self._steps = _dealt(list(_STEPS.elements()), self._random)
        self._faults = _dealt(list(_FAULTS), self._luck)
        self._sentences = sentences(random.Random(seed + 2))
        self._approved, self._retired, self._violations = {}, set(), []
        self._foreign = cloud.put(FOREIGN)
        self.counts = Counter()
        self._open()
        cloud.join(self._vault)
        cloud.fault = self._draw_fault

    def close(self):
        self._vault.close()

    def step(self):
        name = next(self._steps)
        self.counts[name] += 1
        # Not every step applies to every item.
        with suppress(StateError, GateError):
            getattr(self, f"_{name}")()
        self._check_step()

    def kill_a_sync(self):
        """Kill another process at one of its writes: before it is applied, after, or in flight."""
        while not self._has_writes_waiting():
            self._say()
            self._vault.set_policy(Policy())
            self._vault.approve_all()
            self._check_step()
            self._clock.advance(minutes=2)
        moment = self._clock().isoformat()
        command = [sys.executable, "-c", _SYNC_IN_ANOTHER_PROCESS, self._home, moment]

        def kill(request):
            self._watch(request)
            if (request.adds or request.deletes) and self._luck.random() < 0.6:
                child.kill()
                return Fault(applied=self._luck.choice(["never", "now", "late"]))
            return None

        self._cloud.fault = kill
        with subprocess.Popen(command, cwd=Path(__file__).parents[2]) as child:
            assert child.wait() <= 0
        self._cloud.fault = self._draw_fault
        self.counts["killed"] += child.returncode < 0
        self._check_step()

    def settle_and_check(self):
        """Once the faults stop, the endpoint holds exactly the approved items."""
        self._cloud.fault, self._vault.cloud.timeout = self._watch, 60
        self._cloud.land_late_writes()
        self._wait(minutes=6)
        assert self._vault.cloud.sync().complete
        self._check_step()
        self._check_endpoint()
        assert all(receipt.done for receipt in self._vault.cloud.receipts())
        assert not self._vault.items(State.APPROVED, State.REVOKING)
        assert not self._vault.cloud.has_work()
        self._cloud.fault, self._vault.cloud.timeout = self._draw_fault, _TIMEOUT_SECONDS
        self._cloud.requests.clear()

    def _open(self):
        self._vault = open_vault(self._home, passphrase=PASSPHRASE, clock=self._clock)
        self._vault.cloud.timeout = _TIMEOUT_SECONDS

    def _has_writes_waiting(self):
        (endpoint,) = self._vault.cloud.endpoints()
        return self._vault.cloud.has_work() and endpoint.to_send + endpoint.to_delete

    def _watch(self, request):
        if self._cloud.kind == "mem0-hosted":
            self._cloud.fake.queues = False
        sent = request.content.decode()
        if request.adds and not any(i in sent and t in sent for i, t in self._approved.items()):
            self._violations.append(sent)

    def _draw_fault(self, request):
        self._watch(request)
        if self._cloud.kind == "mem0-hosted" and request.adds and self._luck.random() < 0.2:
            self._cloud.fake.queues = True
            self.counts["queued"] += 1
            return None
        if self._luck.random() > (0.4 if request.adds or request.deletes else 0.08):
            return None
        name = next(self._faults)
        self.counts[name] += 1
        return _FAULTS[name]

    def _check_step(self):
        self._cloud.wait_until_idle()
        assert not self._violations, "Something was sent that was not approved at the time."
        live = select(Publication.id, Publication.text).filter_by(withdrawn_at=None)
        with self._vault._workspace.reading() as session:
            approved = {row.id: row.text for row in session.execute(live)}
        assert self._retired.isdisjoint(approved), "A withdrawn item was approved again."
        self._retired |= self._approved.keys() - approved.keys()
        self._approved = approved

    def _check_endpoint(self):
        shown = [item.text for item in self._vault.items(*PUBLISHED)]
        assert self._cloud.texts() == sorted([FOREIGN, *shown])
        assert self._cloud.memories()[self._foreign] == FOREIGN
        self.counts["items compared"] += len(shown)

    def _some(self, *states, most=1):
        # Ids are random, so the choice goes by the text.
        items = sorted(self._vault.items(*states), key=lambda item: item.fact)
        return [item.id for item in self._random.sample(items, min(len(items), most))]

    def _say(self):
        say(self._vault, *(next(self._sentences) for _ in range(4)))
        while len(self._vault.items()) > _MOST_ITEMS:
            self._vault.forget(self._some(most=8))

    def _approve(self):
        if self._vault.policy() == _FORBIDDING:
            self._vault.set_policy(Policy())
        self._vault.approve(self._some(State.REVOKING, State.REVOKED))
        self._vault.approve_all()

    def _downgrade(self):
        for item_id in self._some(*PUBLISHED):
            self._vault.downgrade(item_id)

    def _revoke(self):
        self._vault.revoke(self._some(*PUBLISHED))

    def _forget(self):
        if ids := self._some(*PUBLISHED, State.REVOKING):
            self._vault.cloud.after_forget(self._vault.forget(ids))

    def _change_policy(self):
        self._vault.set_policy(self._random.choice(_POLICIES))

    def _restart(self):
        self.close()
        self._open()

    def _sync(self):
        if self._vault.cloud.sync().complete:
            self._check_endpoint()
        # Even amid faults, what shows as synced is there.
        synced = Counter(item.text for item in self._vault.items(State.SYNCED))
        assert synced <= Counter(self._cloud.texts())

    def _land_late_writes(self):
        self._cloud.land_late_writes()

    def _wait(self, minutes=None):
        self._clock.advance(minutes=minutes or self._random.choice([0.1, 1, 1, 2, 10, 600]))
        self._vault.tidy()
