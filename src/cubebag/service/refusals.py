"""A refusal says why the service says no. Each has a stable code, and a sentence for a person."""

from cubebag.core.errors import BadInput, BadRecord, BadSetup, IllegalMove

_CODES = {BadSetup: "bad_setup", BadRecord: "bad_record", IllegalMove: "illegal_move"}


class Refusal(Exception):
    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


class Missing(Refusal):
    """There is no such thing."""


class Stranger(Refusal):
    """The table does not know who is asking."""


class NotAllowed(Refusal):
    """Someone else could do this, but not the one asking."""


class NotNow(Refusal):
    """The table is not ready for this, or the time for it has passed."""


class Failed(Refusal):
    """The server could not do its part, and nothing has changed."""


def not_started() -> NotNow:
    return NotNow("not_started", "The game starts when every seat is filled.")


def code_of(error: Refusal | BadInput) -> str:
    if isinstance(error, Refusal):
        return error.code
    return next((code for kind, code in _CODES.items() if isinstance(error, kind)), "bad_request")
