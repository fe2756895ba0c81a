"""Nothing that a model says is shown until it has passed through here, a sentence at a time."""

import re

from kinfolk.story.text import clean, one_line

_THOUGHT = re.compile(r"<think>.*?(?:</think>|\Z)", re.DOTALL)
_ASIDE = re.compile(r"\*[^*]*(?:\*|\Z)|\([^)]*(?:\)|\Z)|\[[^\]]*(?:\]|\Z)")
_SENTENCE = re.compile(r"\s*(.+?[.?!]+)[\"”]?(?=\s)")
_OUT_OF_FICTION = re.compile(
    r"\b(AI|language model|assistant|chatbot|role-?play\w*|prompts?|in character|the player|"
    r"the user|as a character|this story)\b",
    re.IGNORECASE,
)
_NOT_SPEECH = re.compile(r"[<>{}|#_\\`:]|\b(?:he|she|I) (?:said|replied|replies|whispers)\b")
_NAME_OR_SUM = re.compile(r"(?<!^)\b[A-Z][a-z]+|\d+")


def finished_sentences(reply: str, speaker: str, complete: bool) -> list[str]:
    """The whole sentences so far, without reasoning, stage directions or anyone else's lines."""
    text = (
        _THOUGHT.sub("", clean(reply)).rpartition("</think>")[2].strip(" \n" if complete else "\n")
    )
    text = text.lstrip().removeprefix(f"{speaker}:").replace("**", "")
    first, newline, _ = _ASIDE.sub("", text).lstrip().partition("\n")
    first += " " if complete or newline else ""
    sentences = (one_line(found).strip('"“” ') for found in _SENTENCE.findall(first))
    return [sentence.replace("’", "'") for sentence in sentences]


def is_fit(sentence: str, speaker: str, known: str) -> bool:
    """`known` is everything the model was told. A name or sum from anywhere else is invented."""
    if _OUT_OF_FICTION.search(sentence) or _NOT_SPEECH.search(sentence) or '"' in sentence:
        return False
    if re.search(rf"\b{re.escape(speaker)}\b", sentence) or not re.search(r"\w", sentence):
        return False
    if len(sentence.split()) > 3 and sentence in known:
        return False
    return all(word in known for word in _NAME_OR_SUM.findall(sentence))
