"""Conversation, as the engine sees it. Every story has it, since every story may have people."""

from dataclasses import replace

from kinfolk.actions import confrontation
from kinfolk.actions.system import System
from kinfolk.conversation import (
    beats,
    deflections,
    enquiries,
    exchanges,
    follow_ups,
    lies,
    replies,
    requests,
    small_talk,
    topics,
    undertakings,
)
from kinfolk.state.draft import Rule

_CHARACTERS_ACT = "the characters act"
_VERBS = (
    *small_talk.VERBS,
    *requests.VERBS,
    *topics.VERBS,
    small_talk.ADDRESS,
    beats.BROACH,
    follow_ups.PURSUE,
    replies.RESPOND,
    enquiries.ENQUIRE,
    *deflections.VERBS,
    *lies.VERBS,
    *(replace(verb, instead=lies.over_a_lie) for verb in confrontation.VERBS),
)

CONVERSATION = System(
    verbs=lambda story: {"day": _VERBS},
    rules={
        "tick": (
            Rule("people do as they agreed", undertakings.keep_undertakings, _CHARACTERS_ACT),
            Rule("a new tick has room for more talk", exchanges.start_counting_again),
        ),
    },
)
