"""The model that a command's options ask for."""

import sys
from argparse import Namespace
from contextlib import ExitStack

from kinfolk.errors import KinfolkError
from kinfolk.llm.address import VoiceError
from kinfolk.llm.model_selection import opened_model
from kinfolk.llm.paced_model import PacedModel
from kinfolk.text.templates import clean, one_line


def aside(text: str) -> None:
    print(clean(text), file=sys.stderr, flush=True)


def model_if_any(options: Namespace, opened: ExitStack, otherwise: str = "") -> PacedModel | None:
    """`otherwise` says what happens if there is none. Without it, that is an error."""
    if options.no_model:
        return None
    try:
        return opened.enter_context(opened_model(options.host, options.model))
    except VoiceError as error:
        why = one_line(str(error)).rstrip(".")
        if not otherwise:
            raise KinfolkError(f"{why}.") from error
        aside(f"{why}, so {otherwise}.")
        return None
