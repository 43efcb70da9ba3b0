import asyncio
import json

import httpx

from reticent.serve.forwarding import restored_stream
from reticent.serve.replies import Reply


def relayed(stream):
    """The data of each event, when the upstream's stream arrives a byte at a time."""

    async def received():
        for byte in stream.encode():
            yield bytes([byte])

    async def relay():
        headers = {"Content-Type": "text/event-stream"}
        response = httpx.Response(200, headers=headers, content=received())
        events = restored_stream(response, Reply({}, (), is_json=False))
        return [event.removeprefix("data: ").strip() async for event in events]

    return asyncio.run(relay())


def test_separators_in_the_text_comments_and_empty_events_do_not_break_a_stream():
    said = "乌龙\u2028茶\x85。"
    choice = {"index": 0, "delta": {"content": said}, "finish_reason": "stop"}
    chunk = json.dumps({"choices": [choice]}, ensure_ascii=False)

    first, last = relayed(f": hello\n\nevent: ping\n\ndata:{chunk}\r\n\r\ndata: [DONE]")

    assert (json.loads(first)["choices"][0]["delta"]["content"], last) == (said, "[DONE]")


def test_an_event_that_is_no_chunk_ends_the_stream_with_an_error_that_does_not_quote_it():
    (only,) = relayed("data: hush\n\n")

    assert json.loads(only)["error"]["message"] == "The upstream broke off its answer."
