"""Schema errors, reworded for a writer."""

from pydantic_core import ErrorDetails

from kinfolk.errors import did_you_mean
from kinfolk.story.schema.common import Model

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


def explain(problem: ErrorDetails) -> str:
    key = next((k for k in reversed(problem["loc"]) if isinstance(k, str) and k != "[key]"), "")
    kind = problem["type"]
    if kind == "missing":
        return f"'{key}' is missing. Add it."
    if kind == "extra_forbidden":
        keys = {name for model in Model.__subclasses__() for name in model.model_fields}
        mend = did_you_mean(key, keys - {key}) if key not in keys else " Check its indentation."
        return f"'{key}' is not a key that belongs here.{mend or ' Remove it.'}"
    if kind == "value_error":
        return problem["msg"].removeprefix("Value error, ")
    if kind == "too_short":
        return f"'{key}' needs at least {problem.get('ctx', {}).get('min_length', 1)} in it."
    return f"'{key}' {_EXPECTED.get(kind) or problem['msg'].removeprefix('Input ')}."
