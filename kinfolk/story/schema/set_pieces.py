"""Scripts, and the scenes that stop for the player's choice."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from kinfolk.story.schema.common import (
    Effects,
    Id,
    Ids,
    Lines,
    Model,
    Period,
    Prose,
    Ref,
    When,
    as_list,
)

END, SILENCE = "end", "silence"


class ScriptLine(Model):
    when: When = ()
    who: Ref = ""
    to: Ref = ""
    text: Annotated[str, Field(min_length=1)]
    then: Effects | None = None


def _script_line(value: Any) -> Any:
    """A writer puts the speaker's id where the key would be."""
    if not isinstance(value, dict):
        return {"text": value}
    speakers = [key for key in value if key not in ScriptLine.model_fields]
    if len(speakers) != 1 or "text" in value:
        return value
    rest = {key: item for key, item in value.items() if key not in speakers}
    return rest | {"who": speakers[0], "text": value[speakers[0]]}


Script = Annotated[
    tuple[Annotated[ScriptLine, BeforeValidator(_script_line)], ...], BeforeValidator(as_list)
]


class Branch(Model):
    script: Script = ()
    then: Effects | None = None
    next: Ref = ""


class Choice(Branch):
    label: str
    said: Lines = ()
    when: When = ()

    @property
    def exposes(self) -> list[str]:
        effects = (self.then, *(line.then for line in self.script))
        return list(dict.fromkeys(who for then in effects if then for who in then.expose))


class Moment(Branch):
    when: When = ()
    choices: dict[Id, Choice] = Field(default_factory=dict)
    silence: Branch | None = None

    @model_validator(mode="after")
    def _allows_silence(self) -> Self:
        if bool(self.choices) != bool(self.silence) or SILENCE in self.choices:
            raise ValueError("A moment has both 'choices' and, beside them, 'silence', or neither.")
        return self


class Missed(Model):
    text: Prose = ()
    then: Effects | None = None


class SetPiece(Model):
    title: str
    when: When = ()
    room: Ref = ""
    cast: Ids = ()
    waits: Period | None = None
    call: Prose = ()
    lead: str = ""
    missed: Missed = Field(default_factory=Missed)
    moments: Annotated[dict[Id, Moment], Field(min_length=1)]
    then: Effects | None = None

    @model_validator(mode="after")
    def _waits_somewhere(self) -> Self:
        if self.waits and not (self.room and self.when and self.call):
            raise ValueError("A set piece that 'waits' needs a 'when', a 'room' and a 'call'.")
        return self
