"""Approved items to sync."""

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


def state_of(vault, item):
    return vault.history(item.id).item.state


def actions_of(vault, item):
    return [happening.action for happening in vault.history(item.id).timeline]


def adds(request):
    return request.adds


def deletes(request):
    return request.deletes
