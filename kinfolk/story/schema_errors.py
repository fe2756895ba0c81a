"""Schema errors, reworded for a writer."""

from collections.abc import Iterator
from typing import Any

from pydantic_core import ErrorDetails

from kinfolk.story.key_suggestions import FORMS, meant_by
from kinfolk.story.pieces import Where
from kinfolk.story.schema.common import Model

_MOST_GUESSED = 1000
_EXPECTED = {
    "string_type": "should be text. If it has a colon or starts with a brace, put it in quotes",
    "float_parsing": "should be a number",
    "float_type": "should be a number",
    "int_parsing": "should be a whole number",
    "int_type": "should be a whole number",
    "bool_parsing": "should be true or false",
    "bool_type": "should be true or false",
    "dict_type": "should be a set of 'key: value' lines",
    "model_type": "should be a set of 'key: value' lines",
    "tuple_type": "should be a list",
    "string_too_short": "should not be empty",
}


def explained(
    root: type[Model], data: Any, problems: list[ErrorDetails]
) -> Iterator[tuple[ErrorDetails, str]]:
    """A key that is missing because it has been misnamed is not reported as well."""
    strays = {
        problem["loc"]: meant_by(root, problem["loc"], _at(data, problem["loc"][:-1]))
        for problem in problems[:_MOST_GUESSED]
        if problem["type"] == "extra_forbidden"
    }
    misnamed = {(*where[:-1], meant) for where, (meant, _) in strays.items()}
    for problem in problems:
        where = problem["loc"]
        if problem["type"] == "extra_forbidden":
            mend = strays[where][1] if where in strays else "Remove it."
            yield problem, f"'{where[-1]}' is not a key that belongs here. {mend}"
        elif not (problem["type"] == "missing" and where in misnamed):
            yield problem, _explain(problem)


def _at(data: Any, where: Where) -> dict[str, Any]:
    """One item may have been written where the schema has a list."""
    for key in where:
        is_an_item = isinstance(data, list) and isinstance(key, int)
        if is_an_item or (isinstance(data, dict) and key in data):
            data = data[key]
    return data if isinstance(data, dict) else {}


def _explain(problem: ErrorDetails) -> str:
    key = next((k for k in reversed(problem["loc"]) if isinstance(k, str) and k != "[key]"), "")
    kind = problem["type"]
    # The rules and a story's top level use some of the same words in other senses.
    has_a_form = key in FORMS and problem["loc"][0] != "mechanics" and len(problem["loc"]) > 2
    is_of_a_pair = key in ("range", "between") and kind != "value_error"
    if has_a_form and (kind == "dict_type" or is_of_a_pair):
        return f"'{key}' is written like '{FORMS[key]}'."
    if kind == "missing":
        return f"'{key}' is missing. Add it."
    if kind == "value_error":
        return problem["msg"].removeprefix("Value error, ")
    if kind == "too_short":
        return f"'{key}' needs at least {problem.get('ctx', {}).get('min_length', 1)} in it."
    return f"'{key}' {_EXPECTED.get(kind) or problem['msg'].removeprefix('Input ')}."
