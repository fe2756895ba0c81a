"""Asking a model for a JSON object with certain fields."""

import json
import time
from collections.abc import Mapping
from contextlib import closing
from typing import Any

from kinfolk.llm.messages import Message
from kinfolk.llm.paced_model import PacedModel


def pick_fields(
    model: PacedModel,
    messages: list[Message],
    fields: Mapping[str, Any],
    pieces: int,
    deadline: float,
) -> dict[str, Any]:
    """Nothing, if it could not answer in time or its answer is not the object asked for."""
    if time.monotonic() + model.to_speak(messages, pieces // 2) > deadline:
        return {}
    schema = {"type": "object", "properties": fields, "required": list(fields)}
    with closing(model.ask(messages, {"temperature": 0, "num_predict": pieces}, schema)) as reply:
        text = reply.whole(deadline)
    try:
        # Where the schema goes unheeded, the object may come in a code fence, or after reasoning.
        text = text.rpartition("</think>")[2]
        answer, _ = json.JSONDecoder().raw_decode(text, text.index("{"))
    except (ValueError, RecursionError):
        return {}
    return answer if isinstance(answer, dict) else {}
