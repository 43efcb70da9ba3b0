"""The ways in which a request fails, told apart by what the caller should do next.

No message quotes a reply, since servers echo the text that they were sent.
"""

from reticent.errors import EndpointError


class UnreachableError(EndpointError):
    """The request never left."""


class KeyRefusedError(EndpointError):
    """No request will work until the key is changed."""


class BusyError(EndpointError):
    """The server turned the request away, and may have said for how long."""

    def __init__(self, retry_after: str | None) -> None:
        super().__init__("The server is busy or its rate limit was reached.")
        self.retry_after = retry_after


class RefusedError(EndpointError):
    """The server did not carry out this one request."""


class UnansweredError(EndpointError):
    """The request may or may not have been carried out."""


class SlowError(UnansweredError):
    """The server may still be working on the request."""
