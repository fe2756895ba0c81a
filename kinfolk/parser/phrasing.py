"""What can be told of a line from its small words, to which word vectors are blind."""

import re
from collections.abc import Sequence

from kinfolk.text.words import plain_words

_HELPER = r"do|does|did|is|are|am|was|were|have|has|had|can|could|will|would|should|shall|may|might"
_LEAD_IN = re.compile(
    r"^(?:(?:so|and|but|well|hey|oh|ah|okay|just|please|right|now|um|er|hmm|sorry|say|look|listen"
    r"|all right|alright|very well|go on then|come on(?: then)?|out of interest|one more thing"
    r"|(?:read|show) me|let me (?:see|hear)"
    r"|anyway|also|then|by the way|excuse me|if you do not mind(?: me| my)?(?: asking)?"
    r"|(?:can|could|may) i ask(?: you)?|i (?:was |am )?(?:just )?(?:wonder\w*|curious)"
    r"|(?:can|could|would|will) you (?:please )?tell me|do you (?:happen to )?know(?= wh| how| if)"
    r"|i (?:would like|want|need) to (?:know|hear|ask)|any idea|tell me|mind telling me) )+"
)
_KINDS = {
    "duration": r"\bhow long\b|\bhow many (?:years|months|weeks|days)\b|\bsince when\b",
    "age": r"\bhow old\b|\bwhat age\b",
    "amount": r"\bhow (?:much|many|often|big|far|deep)\b",
    "why": r"^why\b|\bwhy (?:" + _HELPER + r")\b|\bhow come\b|^what .*\bfor$|^what (?:made|makes)\b"
    r"|\b(?:reason|cause)\b",
    "when": r"^when\b|\bwhen (?:" + _HELPER + r")\b|\b(?:what|which) (?:time|day|year|hour|date)\b",
    "where": r"^where|\bwhere (?:" + _HELPER + r")\b",
    "who": r"^(?:\w+ )?(?:who|whom|whose)\b",
    "character": r"^what .*\blike$|^about\b|^what (?:do|did) you (?:think|make)\b|^describe\b",
    "how": r"^how\b",
    "what": r"^(?:\w+ )?(?:what|which)\b",
    "whether": rf"^(?:{_HELPER}|if|whether|any|anything|anyone|got|ever|been)\b",
}
_SUBJECT_DROPPED = re.compile(
    r"(?:can|could|would|do|did|have|will) not(?: (?:say|know|think|tell|see|want|mind|carry|have"
    r"|be|do|help|play|swim|ride|drive|really|care|like|drink|smoke|stand|dream|bother|worry)\b|$)"
    r"|had (?!you|he|she|they|it|we|i\b)|got (?:one|it|some|to|no|plenty)\b|will do\b|can do\b"
    r"|do (?:it|your own|what|as)\b|would (?:love|like|rather)\b"
)
"""They open as a question does, but are short for "I can't say", or are orders."""
_KIND_OF = {kind: re.compile(pattern) for kind, pattern in _KINDS.items()}
KINDS = (*_KINDS, "remark")
POINTED = ("duration", "age", "amount", "why", "when", "where", "who")
"""Kinds of question that only their own kind of answer will do for."""


def without_lead_in(words: Sequence[str]) -> list[str]:
    return _LEAD_IN.sub("", " ".join(words) + " ").split() or list(words)


def kind_of(text: str) -> str:
    """The kind of question that it is, or "remark"."""
    for sentence in reversed(re.split(r"(?<=[.!?,])\s+", text)):
        said = " ".join(without_lead_in(plain_words(sentence)))
        if _SUBJECT_DROPPED.match(said) and not sentence.endswith("?"):
            continue
        if kind := next((kind for kind, cue in _KIND_OF.items() if cue.search(said)), ""):
            return kind
    is_asking = text.rstrip("! ").endswith("?") or re.match(r"(?i)tell me|i wonder", text)
    return "whether" if is_asking else "remark"
