"""A request to forget, said through the proxy."""

from reticent.live_items import Caller, ProxySettings
from tests.support import item_with


def test_everything_reaches_the_earlier_turns_of_that_chat_only(vault):
    settings = ProxySettings("http://127.0.0.1:9/v1", remember=True)
    vault.live.set_up_proxy(settings, api_key=None, consent=True)

    def send(chat, text):
        request = {"model": "any", "messages": [{"role": "user", "content": text}]}
        turn = vault.live.prepare_turn(Caller("app"), request, chat)
        vault.live.remember_turn(Caller("app"), turn.said, turn.options.context)

    send("one", "Remember that I grow orchids.")
    send("two", "Remember that I brew cider.")
    send("one", "Please forget this conversation.")
    (request,) = vault.forget_requests()
    assert request.items == (item_with(vault, "orchids"),)
