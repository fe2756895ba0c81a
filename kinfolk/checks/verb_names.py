"""A verb that is named by some other word than its id."""

from collections.abc import Iterator, Mapping

from kinfolk.actions.verb import Verb
from kinfolk.checks.faults import Fault
from kinfolk.errors import did_you_mean
from kinfolk.story.pieces import Where
from kinfolk.text.templates import listed


def verb_for(words: str, verbs: Mapping[str, Verb]) -> str:
    """The one that a player would most likely mean by these words, if any."""
    first, *rest = words.split() or [""]
    typed = (
        (sum(part[0] not in "[{" for part in parts), parts[0].count("|"), verb.name)
        for verb in verbs.values()
        for pattern in verb.patterns
        for parts in [pattern.split()]
        if first in parts[0].split("|") and all(word in pattern for word in rest)
    )
    return min(typed, key=lambda found: found[:2], default=(0, 0, ""))[2]


def unknown_verb(at: Where, name: str, verbs: Mapping[str, Verb]) -> Iterator[Fault]:
    """A response goes by a verb's id, which may not be the word that a player types."""
    if name in verbs:
        return
    if name == "take off":
        mend = "It comes with a thing that has 'wearable: true'."
    elif longer := [f"'{verb}'" for verb in verbs if verb.startswith(f"{name} ")]:
        mend = f"Did you mean {listed(longer, 'or')}?"
    elif meant := verb_for(name, verbs):
        mend = f"That is a word for '{meant}'. Write that, or add your own under 'verbs'."
    else:
        mend = f"Add it under 'verbs'.{did_you_mean(name, verbs)}"
    yield Fault((*at, name), f"There is no verb '{name}'. {mend}", name)
