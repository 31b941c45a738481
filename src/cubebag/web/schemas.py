"""The API's JSON, as OpenAPI describes it. The games check players, rules and cubes themselves."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

Pace = Annotated[float, Field(ge=0, le=5, description="Seconds that a bot waits before it moves.")]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class NewSeat(Body):
    name: str | None = None
    colour: str | None = None
    bot: str | None = None
    open: bool = False


class NewTable(Body):
    """Either `game` and `players`, or a `record` to go on from."""

    game: str | None = None
    players: list[NewSeat] | None = Field(None, max_length=100)  # checking each one takes time
    rules: dict[str, Any] | None = None
    cubes: list[Any] | None = None
    record: dict[str, Any] | None = None
    pace: Pace | None = None
    hints: bool = True


class Options(Body):
    pace: Pace | None = None
    hints: bool | None = None


class Revision(Body):
    revision: int


class Move(Revision):
    move: str


class Consent(Revision):
    agree: bool


class Guest(Body):
    name: str
    colour: str | None = None


class Replacement(Body):
    bot: str | None = Field(None, description="A level, or null to open the seat.")


class Handover(Body):
    code: str


class Rule(Body):
    name: str
    value: Any


class Rematch(Body):
    """At most one of these. With none, the rules stay as they are."""

    rule: Rule | None = Field(None, description="A winner's rule.")
    accept: bool = Field(False, description="Take the winning bot's proposal.")
    clear: bool = Field(False, description="The host clears all house rules.")


class Retry(Body):
    at: int


class Plan(Body):
    game: str
    players: int
    bots: int = Field(0, ge=0, le=6, description="How many of the players are bots.")
    rules: dict[str, Any] | None = None
    cubes: list[Any] | None = None


class Created(BaseModel):
    id: str
    token: str


class Seated(BaseModel):
    seat: int
    token: str


class Snapshot(BaseModel):
    """The table now. docs/http.md lists its other keys."""

    model_config = ConfigDict(extra="allow")
    revision: int
    view: dict[str, Any] | None
    next: str | None


class Problem(BaseModel):
    detail: str
    code: str
