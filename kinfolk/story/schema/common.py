"""The building blocks that every story file shares."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainValidator,
    WithJsonSchema,
)

from kinfolk.story.values import Value, parse_value


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @classmethod
    def unchecked(cls, values: dict[str, Any], given: set[str]) -> Self:
        """From values that were checked before. `model_construct` takes five times as long."""
        made = object.__new__(cls)
        made.__setstate__(
            {
                "__dict__": values,
                "__pydantic_fields_set__": given,
                "__pydantic_extra__": None,
                "__pydantic_private__": None,
            }
        )
        return made


@dataclass(frozen=True, slots=True)
class Condition:
    """An expression that must hold. It gets its meaning from a story's paths."""

    text: str
    chapter: int = 0
    """The chapter to which it confines something, if that is all that it does."""


def _condition(text: Any) -> Condition:
    if not isinstance(text, str):
        raise ValueError("A condition is a line of text, such as: trust.ann > 0 and not has.key")
    return Condition(text)


def as_list(value: Any) -> Any:
    """A writer may give one item where a list is allowed."""
    if value == "":
        return []
    return value if isinstance(value, list | tuple) else [value]


def _id(text: str) -> str:
    if not re.fullmatch(r"[\w\u0300-\u0dff]+", text):
        mend = "Leave off 'flag.' here." if text[:5] == "flag." else "Use letters, digits and _."
        raise ValueError(f"'{text}' is not an id. {mend}")
    return text.lower()


def _folded(text: str) -> str:
    """Pydantic is slow to inspect a built-in such as `str.lower`, and does so at each use."""
    return text.lower()


def _minutes(text: Any) -> int:
    match = re.fullmatch(r"([0-3]?\d|4[0-7]):([0-5]\d)", str(text))
    if not match:
        raise ValueError(f"'{text}' is not a time of day. Write it like 09:20, or 21:00.")
    return int(match[1]) * 60 + int(match[2])


def _value(text: Any) -> Value:
    if not isinstance(text, str):
        mend = " If this is no flag, close the brace of 'flags' before it." * isinstance(text, dict)
        raise ValueError(f"A flag holds true, false, a number or a word.{mend}")
    return parse_value(text)


def _parts(value: Any) -> Any:
    return [{"text": part} if isinstance(part, str) else part for part in as_list(value)]


_TEXT = WithJsonSchema({"type": "string"})

Id = Annotated[str, AfterValidator(_id)]
Ref = Annotated[str, AfterValidator(_folded)]
"""The id of something that is defined elsewhere."""
Ids = Annotated[tuple[Ref, ...], BeforeValidator(as_list)]
Lines = Annotated[tuple[Annotated[str, Field(min_length=1)], ...], BeforeValidator(as_list)]
SomeLines = Annotated[Lines, Field(min_length=1)]
Minutes = Annotated[int, PlainValidator(_minutes), _TEXT]
FlagValue = Annotated[Value, PlainValidator(_value), _TEXT]
Share = Annotated[float, Field(ge=0, le=1)]
Signed = Annotated[float, Field(ge=-1, le=1)]
Weight = Annotated[float, Field(ge=0, le=100)]
Divisor = Annotated[float, Field(ge=0.01, le=100)]
Ticks = Annotated[int, Field(ge=0, le=100_000)]
Period = Annotated[int, Field(ge=1, le=100_000)]
When = Annotated[
    tuple[Annotated[Condition, PlainValidator(_condition), _TEXT], ...],
    BeforeValidator(as_list),
]


class Part(Model):
    """A stretch of prose that may depend on the state of the game."""

    text: str = ""
    one_of: Lines = ()
    when: When = ()
    otherwise: str = ""


Prose = Annotated[tuple[Part, ...], BeforeValidator(_parts)]


Lid = Literal["open", "closed", "locked"]


class Effects(Model):
    flags: dict[Id, FlagValue] = Field(default_factory=dict)
    add: dict[Id, float] = Field(default_factory=dict)
    place: dict[Ref, Ref] = Field(default_factory=dict)
    move: dict[Ref, Ref] = Field(default_factory=dict)
    state: dict[Ref, Lid] = Field(default_factory=dict)
    worn: dict[Ref, bool] = Field(default_factory=dict)
    leave: Ids = ()
    die: Ids = ()
    score: int = 0
    end: Ref = ""
    timers: dict[Ref, Ticks] = Field(default_factory=dict)
    trust: dict[Ref, Signed] = Field(default_factory=dict)
    because: str = ""
    learn: Ids = ()
    catch: Ids = ()
    start: Ref = ""
    come_clean: Ids = ()
    expose: Ids = ()
    fund: float = 0
    money: dict[Ref, float] = Field(default_factory=dict)
    reputation: dict[Ref, float] = Field(default_factory=dict)
    resources: dict[Ref, dict[Ref, float]] = Field(default_factory=dict)

    def gains(self) -> Iterator[tuple[str, str, float]]:
        """Each resource, voter and amount. `money` and `reputation` are short ways to write two."""
        short = (("money", self.money), ("reputation", self.reputation))
        for resource, amounts in (*short, *self.resources.items()):
            yield from ((resource, who, amount) for who, amount in amounts.items())
