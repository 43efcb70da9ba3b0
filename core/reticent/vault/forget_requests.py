"""The person's answer to what their chats asked to forget."""

from sqlalchemy.orm import Session

from reticent.errors import NotFoundError
from reticent.items import ForgetRequestInfo, Item
from reticent.memory.forgetting.erasing import add_tombstones, drop_transcripts_of
from reticent.memory.forgetting.forget import forget_facts
from reticent.memory.forgetting.withholding import (
    said_before,
    stop_withholding,
    withheld_by_request,
)
from reticent.memory.importing.requests import digest_of
from reticent.memory.lookup import facts_numbered, items_of
from reticent.memory.settling import settle, tidy
from reticent.memory.use_case import UseCase
from reticent.store.tables.facts import Fact
from reticent.store.tables.sources import ForgetRequest
from reticent.values.taxonomy import Reach


class ForgetRequests(UseCase):
    def forget_requests(self) -> list[ForgetRequestInfo]:
        """Those that withhold something, or are `doubtful` and not confirmed. Newest first."""
        with self._workspace.reading() as session:
            found = [
                ForgetRequestInfo(
                    id=self._id_of(request),
                    reach=request.reach,
                    subject=request.subject,
                    origin=request.message.source.origin,
                    said_at=request.message.said_at or request.message.imported_at,
                    doubtful=request.doubtful,
                    confirmed=request.confirmed,
                    items=tuple(items_of([fact for fact in facts if fact.forget_at is None])),
                )
                for request, facts in withheld_by_request(self._workspace, session).items()
            ]
        return [each for each in found if each.items or (each.doubtful and not each.confirmed)]

    def confirm_request(self, request_id: str) -> None:
        """Leave its items withheld, and stop asking."""
        with self._workspace.writing() as session:
            self._find(withheld_by_request(self._workspace, session), request_id).confirmed = True

    def undo_request(self, request_id: str) -> list[Item]:
        """Send what only this request withholds back to review. None is approved automatically."""
        with self._workspace.writing() as session:
            withheld = withheld_by_request(self._workspace, session)
            request = self._find(withheld, request_id)
            its = withheld.pop(request)
            others = {fact for facts in withheld.values() for fact in facts}
            freed = [fact for fact in its if fact not in others]
            for fact in freed:
                stop_withholding(session, fact)
                self._workspace.record(
                    session, fact, "reopened", "the request to forget was undone"
                )
            # If it asked to remember, the next import of its chat finds that fact.
            request.message.reread |= request.doubtful
            self._drop(session, request)
            numbers = [fact.number for fact in freed]
        settle(self._workspace)
        with self._workspace.reading() as session:
            return items_of(facts_numbered(session, numbers))

    def forget_requested(self, request_id: str) -> str:
        """Forget for good what the request withholds. Returns the receipt's id."""
        with self._workspace.writing() as session:
            withheld = withheld_by_request(self._workspace, session)
            request = self._find(withheld, request_id)
            if request.reach is Reach.CONVERSATION:
                drop_transcripts_of(session, [m.id for m in said_before(session, request)])
            self._drop(session, request)
            receipt = forget_facts(self._workspace, session, withheld[request])
        tidy(self._workspace)
        return receipt.id

    def _drop(self, session: Session, request: ForgetRequest) -> None:
        add_tombstones(session, [digest_of(self._workspace.hasher, request)])
        session.delete(request)
        session.flush()

    def _find(self, requests: dict[ForgetRequest, list[Fact]], request_id: str) -> ForgetRequest:
        for request in requests:
            if self._id_of(request) == request_id.strip().lower():
                return request
        raise NotFoundError("No request has that id; take one from reticent requests.")

    def _id_of(self, request: ForgetRequest) -> str:
        # A row's number alone is given out again after a deletion.
        return self._workspace.hasher.digest("id", f"{request.id} {request.message_id}").hex()[:12]
