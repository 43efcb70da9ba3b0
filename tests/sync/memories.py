"""Approved items to sync."""

import secrets

from sqlalchemy import insert, select

from reticent.store.tables.facts import Fact
from reticent.values.taxonomy import State
from tests.support import item_with

JAZZ, TEA, TRAINS = "jazz", "green tea", "window seats"
_SAID = {
    JAZZ: "I love jazz.",
    TEA: "I drink green tea every morning.",
    TRAINS: "I prefer window seats on trains.",
}


def approved(vault, topic):
    vault.add(_SAID[topic])
    item = item_with(vault, topic)
    assert vault.approve(item.id).approved == (item.id,)
    return item


def synced(vault, cloud, *topics):
    cloud.join(vault)
    items = [approved(vault, topic) for topic in topics]
    assert vault.cloud.sync().complete
    return items


def many_approved(vault, count):
    """Their ids. All are copies of one fact, so that no model has a say in how many there are."""
    seed = approved(vault, JAZZ)
    with vault._workspace.writing() as session:
        row = session.execute(select(*Fact.__table__.c).filter_by(id=seed.id)).one()._asdict()
        ids = [secrets.token_hex(6) for _ in range(count - 1)]
        copies = [row | {"number": None, "id": id_, "state": State.PENDING} for id_ in ids]
        session.execute(insert(Fact), copies)
    return [seed.id, *vault.approve(ids).approved]


def state_of(vault, item):
    return vault.history(item.id).item.state


def actions_of(vault, item):
    return [happening.action for happening in vault.history(item.id).timeline]


def adds(request):
    return request.adds


def deletes(request):
    return request.deletes
