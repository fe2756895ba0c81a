"""What the API takes and gives, for its checks and for its OpenAPI document."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from kinfolk.narration.passage import Passage
from kinfolk.parser.chains import MAX_CHARACTERS
from kinfolk.play.turn import Choice
from kinfolk.simulate.corrections import Correction
from kinfolk.state.events import Change
from kinfolk.story.schema.town import Brief
from kinfolk.text.templates import clean, one_line
from kinfolk.web.settings import EXPERIMENT_RUNS, TURNINGS

LARGEST = 10**15
Seed = Annotated[int, Field(ge=-LARGEST, le=LARGEST)]
Line = Annotated[str, Field(max_length=MAX_CHARACTERS), AfterValidator(clean)]
Words = Annotated[str, Field(min_length=1, max_length=500), AfterValidator(clean)]
Status = Literal["running", "paused", "done", "failed"]


class _Taken(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Given(BaseModel):
    model_config = ConfigDict(extra="allow")


class Problem(BaseModel):
    detail: str


PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "`detail` says what was wrong."}
}


class NewGame(_Taken):
    seed: Seed | None = None
    resume: bool = Field(False, description="Go on with the game last played, if there is one.")


class NewTurn(_Taken):
    line: Line
    key: Words | None = Field(None, description="A request with a key is played only once.")
    after: int | None = Field(None, description="Refuse it, unless this is the last entry.")
    label: Line = Field("", description="What the page shows in place of the line.")
    name: Annotated[Line, AfterValidator(one_line)] = Field(
        "", description="For a line of just save, load, fork or delete: a name, taken as it is."
    )

    @model_validator(mode="after")
    def _is_a_command_with_a_name(self) -> Self:
        if self.name and self.line not in ("save", "load", "fork", "delete"):
            raise ValueError("'name' goes only with save, load, fork or delete")
        return self


class Entry(_Given):
    """What `play --json` prints, with its number on the page."""

    entry: int
    line: str
    label: str
    understood: bool
    action: str | None
    text: str
    passages: list[Passage]
    choices: list[Choice]
    changes: list[Change]
    tick: int
    room: str
    trust: dict[str, float]
    crisis: bool
    ending: str | None


class Opening(Entry):
    id: str


class Page(_Given):
    count: int
    entries: list[Entry]
    here: dict[str, Any]


class Named(_Given):
    id: str


class WholeBrief(Brief):
    """A brief, or a blueprint."""

    model_config = ConfigDict(defer_build=False)


class ToRead(_Taken):
    brief: Brief
    correction: Correction | None = None
    model: bool = Field(False, description="Have the server's model propose the reading.")


class Reading(_Given):
    reading: list[str] = Field(description="Empty if the change was not read.")
    gist: str = Field(description="A sentence on whether it is for the better or the worse.")
    unread: list[str]
    answers: Correction = Field(description="The correction that would leave it as it is.")
    blueprint: dict[str, Any]


class Progress(_Given):
    """Once it is done, it has all the keys of the report as well."""

    id: str
    status: Status


class Injection(_Taken):
    change: Words


class Fork(_Taken):
    day: Annotated[int, Field(ge=1, le=LARGEST)]
    changes: Words | Annotated[list[Words], Field(min_length=1, max_length=TURNINGS)]


class Question(_Taken):
    name: Words
    question: Words


class NewExperiment(_Taken):
    conditions: Annotated[list[Words], Field(max_length=8)] = []
    runs: Annotated[int, Field(ge=1, le=EXPERIMENT_RUNS)] = 20
    seed: Seed = 0
    chapters: Annotated[int, Field(ge=1, le=1000)] | None = None
