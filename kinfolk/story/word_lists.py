"""The words that a story is written in."""

import re
from collections import Counter

from kinfolk.story.pieces import texts

_IN_MID_SENTENCE = re.compile(r"(?<=[a-z,] )[^\W\d_]{2,}(?!\w)")


def vocabulary(content: object) -> frozenset[str]:
    """Every word that it uses, as a dictionary of what is no typo."""
    chunks = {chunk for text in texts(content) for chunk in text.split()}
    return frozenset(re.findall(r"[^\W\d_]+", " ".join(chunks).casefold()))


def proper_names(content: object) -> frozenset[str]:
    """In lower case: words that have a capital in mid-sentence more often than not."""
    uses = Counter(word for text in texts(content) for word in _IN_MID_SENTENCE.findall(text))
    names = (word for word, count in uses.items() if count > uses[word.lower()])
    return frozenset(name.lower() for name in names)
