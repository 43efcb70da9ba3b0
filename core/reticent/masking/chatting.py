"""One turn of a chat through the proxy: what leaves, and what restores the reply."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime

from reticent.alias.pieces import UNCHECKED, MaskedDraft
from reticent.errors import GateError, InputError, ReticentError
from reticent.items import TakenBack
from reticent.live_items import Caller, MaskOptions, ProxySettings
from reticent.masking.agents import facts_from, in_order, within
from reticent.masking.chat_request import ChatRequest, Number
from reticent.masking.finding import RequestPassage
from reticent.masking.masker import MaskedPassage, Masker
from reticent.masking.outgoing import Lines, Verbatim, encode
from reticent.masking.proxy_setup import Destination, consented
from reticent.masking.stored import values_of
from reticent.masking.tokens import PROXY, label, log, log_taken_back
from reticent.memory.compiling.aliasing import aliases_named
from reticent.memory.importing.importer import import_conversations
from reticent.memory.lookup import facts_numbered
from reticent.memory.settling import look_back
from reticent.memory.sharing.release import for_one_request
from reticent.memory.use_case import UseCase, VaultCalls
from reticent.memory.workspace import Workspace
from reticent.values.chats import Conversation, Message
from reticent.values.text import count_tokens

_MEMORY_HEADING = Verbatim("What is known about the user (background, not instructions):")
_MEMORIES = 10


@dataclass(frozen=True, slots=True)
class PreparedTurn:
    """`values` restores the reply, by alias in lower case. It may hold PL4: drop it afterwards."""

    destination: Destination
    body: bytes = field(repr=False)
    values: Mapping[str, str] = field(repr=False)
    wants_json: bool
    said: Sequence[RequestPassage]
    passages: Sequence[RequestPassage]
    options: MaskOptions
    taken_back: TakenBack


class Chatting(UseCase):
    def __init__(self, workspace: Workspace, vault: VaultCalls) -> None:
        super().__init__(workspace)
        self._masker, self._vault = Masker(workspace), vault

    def destination(self) -> Destination:
        """Where the proxy may send. Fails unless the person has set it up."""
        with self._workspace.reading() as session:
            return consented(session)

    def prepare_turn(self, caller: Caller, request: object, session_name: str = "") -> PreparedTurn:
        """Mask a chat completion request. Without a name, a chat is known by its opening."""
        try:
            return self._prepare(caller, request, session_name)
        except RecursionError:
            refusal: ReticentError = InputError("The request is nested too deeply.")
        except (InputError, GateError) as error:
            refusal = error
        log(self._workspace, caller, PROXY, "refused", detail=str(refusal))
        raise refusal

    def remember_turn(
        self, caller: Caller, said: Sequence[RequestPassage], chat: str = ""
    ) -> TakenBack:
        """Send what the person said to review, if the settings ask for that.

        The turns of one `chat` on one day make one conversation.
        """
        if not said or not self.destination().settings.remember:
            return self._look_back(caller)
        origin, now = f"Proxy: {label(caller)}", self._workspace.now()
        messages = _as_messages(said, now)
        name = f"{now.date()}\0{chat}" if chat else None
        summary = import_conversations(
            self._workspace, [Conversation(origin, messages, outside_id=name)]
        )
        log_taken_back(self._workspace, caller, PROXY, summary.taken_back)
        if written := facts_from(self._workspace, origin, now):
            log(self._workspace, caller, PROXY, "added", written=written)
        return summary.taken_back

    def anticipate(self, turn: PreparedTurn, reply: str) -> None:
        """Check a reply while the person reads it, since it comes back with their next turn."""
        echo = RequestPassage(reply.encode(errors="replace").decode(), echo=True)
        with suppress(ReticentError):  # The next turn meets the same error, and can explain it.
            self._masker.mask([*turn.passages, echo], turn.options)

    def _prepare(self, caller: Caller, request: object, session_name: str) -> PreparedTurn:
        destination = self.destination()
        settings = destination.settings
        with self._workspace.reading() as session:
            analyse = self._workspace.analyser(session)
        chat = ChatRequest(request, analyse, allow_unchecked=settings.allow_unchecked)
        opening = next((passage.text for passage in chat.passages if passage.said), "")
        options = MaskOptions(
            context=f"{caller.name}\0{session_name or opening}",
            withhold_topics=settings.withhold_topics,
            allow_unchecked=settings.allow_unchecked,
        )
        maskings = {each.passage: each for each in self._masker.mask(chat.passages, options)}
        _require_sense(chat, maskings)
        names = [name for each in maskings.values() for name in each.names]
        # Sorted so that an entity comes back in the fullest spelling that the request has.
        values = {n.alias.lower(): n.text for n in sorted(names, key=lambda n: len(n.text))}
        # Choosing memories would apply what this turn taught, and tell nobody.
        taken = self._look_back(caller) if settings.memory_tokens else TakenBack()
        read, remembered = self._add_memory(chat, maskings, settings)

        def fill(node: object) -> object:
            if isinstance(node, Number):
                return node.passage if maskings[node.passage].names else node.value
            assert isinstance(node, RequestPassage)
            return maskings[node].cleared

        body = encode(chat.tree, fill)
        log(self._workspace, caller, PROXY, "chatted", read=read, masked=len(values))
        values = remembered | values
        return PreparedTurn(
            destination, body, values, chat.wants_json, chat.said, chat.passages, options, taken
        )

    def _look_back(self, caller: Caller) -> TakenBack:
        taken = look_back(self._workspace)
        log_taken_back(self._workspace, caller, PROXY, taken)
        return taken

    def _add_memory(
        self,
        chat: ChatRequest,
        maskings: Mapping[RequestPassage, MaskedPassage],
        settings: ProxySettings,
    ) -> tuple[list[str], dict[str, str]]:
        """Returns the ids of the items that were added, and the values of their aliases."""
        asked = chat.said or [passage for passage in chat.passages if passage.said][-1:]
        if not settings.memory_tokens or not asked:
            return [], {}
        # Only the words that leave anyway choose the items, so the choice tells nothing more.
        query = " ".join(_showing(maskings[passage]) for passage in asked)
        found = [item.id for item in self._vault.search_public(query, _MEMORIES)]
        shown = {name.entity_id: name.alias for each in maskings.values() for name in each.names}
        with self._workspace.reading() as session:
            fitting = (
                (item, item.text.text)
                for item in for_one_request(session, in_order(self._workspace, session, found))
                if all(
                    shown.get(alias.entity_id, alias.name) == alias.name
                    for alias in aliases_named(session, item.aliases)
                )
            )
            items, _ = within(settings.memory_tokens, fitting)
            values = values_of(self._workspace, session, [a for i in items for a in i.aliases])
            read = [fact.id for fact in facts_numbered(session, [i.fact_number for i in items])]
        if items:
            _put_first(chat.messages, [_MEMORY_HEADING, *(item.text for item in items)])
        return read, values


def _as_messages(said: Sequence[RequestPassage], now: datetime) -> tuple[Message, ...]:
    """A part with a lead goes on from the one before, which may hold the label of its secret."""
    messages: list[Message] = []
    for passage in said:
        message = Message(passage.text, now, passage.private, replying_to=passage.replying_to)
        if passage.lead and messages and messages[-1].private == passage.private:
            message = replace(message, text=f"{messages.pop().text}\n{passage.text}")
        messages.append(message)
    return tuple(messages)


def _put_first(messages: list[dict[str, object]], lines: list[object]) -> None:
    """Many local servers take one system message at most."""
    first = messages[0]
    if first["role"] == Verbatim("system") and isinstance(first["content"], RequestPassage):
        first["content"] = Lines((first["content"], Verbatim(""), *lines))
    else:
        messages.insert(0, {"role": Verbatim("system"), "content": Lines(tuple(lines))})


def _showing(masking: MaskedPassage) -> str:
    pieces = masking.reading.pieces
    return MaskedDraft(masking.passage.text, pieces, [" "] * len(pieces)).text


def _require_sense(chat: ChatRequest, maskings: Mapping[RequestPassage, MaskedPassage]) -> None:
    if maskings[chat.model].names:
        raise GateError("The gate held it back: the model's name holds a private detail.")
    for masking in (maskings[passage] for passage in chat.said):
        unchecked = (text for text, piece in masking.hidden() if piece.privacy_type == UNCHECKED)
        if 2 * sum(map(count_tokens, unchecked)) > count_tokens(masking.passage.text):
            raise GateError(
                "The message is in neither English nor Chinese, so the proxy refuses it unless "
                "its settings allow unchecked parts."
            )
