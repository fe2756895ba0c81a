"""`variables`: flags that are declared, with a start and the values that they may hold."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, model_validator

from kinfolk.story.schema.common import FlagValue, Model, as_list
from kinfolk.story.values import (
    ANY_NUMBER,
    ANYTHING,
    YES_OR_NO,
    Domain,
    Value,
    is_number,
    written,
)


class Declaration(Model):
    starts: FlagValue = None
    range: tuple[float, float] | None = None
    values: Annotated[tuple[FlagValue, ...], BeforeValidator(as_list)] = ()

    @property
    def start(self) -> Value:
        if "starts" in self.model_fields_set:
            return self.held(self.starts)
        return self.held(0 if self.range else self.values[0] if self.values else False)

    @property
    def domain(self) -> Domain:
        """With neither a range nor values, it holds whatever kind of thing it starts as."""
        if self.values:
            return Domain(choices=tuple(map(self.held, self.values)))
        if self.range:
            return Domain(self.range)
        if is_number(self.start):
            return ANY_NUMBER
        return YES_OR_NO if isinstance(self.start, bool) else ANYTHING

    def held(self, value: Value) -> Value:
        """As it is stored: a number within the range, and a word of its `values` in lower case."""
        if self.range and isinstance(value, int | float):
            number = max(self.range[0], min(self.range[1], value))
            return int(number) if number == int(number) else number
        return value.lower() if self.values and isinstance(value, str) else value

    @model_validator(mode="after")
    def _starts_as_it_may_be(self) -> Self:
        starts, is_given = self.starts, "starts" in self.model_fields_set
        if self.range and self.values:
            raise ValueError("A variable has a 'range' or 'values'. Remove one.")
        if self.range and self.range[0] > self.range[1]:
            raise ValueError("A 'range' is the least and then the most, as in [0, 5].")
        if is_given and self.range and not (is_number(starts) and self.held(starts) == starts):
            raise ValueError(f"It starts as {written(starts)}, outside its 'range'. Change one.")
        if is_given and self.values and self.start not in map(self.held, self.values):
            raise ValueError(f"It starts as '{written(starts)}'. Add that to its 'values'.")
        return self


def _declaration(value: Any) -> Any:
    """A list is its values, and one value is its start."""
    if isinstance(value, dict):
        return value
    return {"values": value} if isinstance(value, list) else {"starts": value}


Declared = Annotated[Declaration, BeforeValidator(_declaration)]
