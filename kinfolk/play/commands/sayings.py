"""Commands that give back what people have said, just as they said it."""

from collections.abc import Iterable, Iterator, Sequence

from kinfolk.actions.verb import Action
from kinfolk.conversation.exchanges import both_ways, speaker_in
from kinfolk.errors import KinfolkError
from kinfolk.narration.narrator import speech_passage
from kinfolk.narration.passage import Passage, section
from kinfolk.play.commands.command import CommandContext, CommandList
from kinfolk.state.events import Event, Speech
from kinfolk.story.story import PLAYER

commands = CommandList()

_TURNS_BACK, _WHOLE_GAME = 12, 5000
_WORTH_KEEPING = ("answer", "confidence", "confession", "remark", "request", "position", "gossip")


def _speeches(events: Sequence[Event], who: str) -> Iterator[Speech]:
    return (e for e in events if isinstance(e, Speech) and e.who == who and e.line)


@commands.add(
    *both_ways("replay {person}", "what did {person} [just] say"),
    name="recap speech",
    help="Hear again what someone last said. So does 'what did you say?'.",
    family="People",
)
def _again(context: CommandContext, action: Action) -> list[Passage]:
    who = speaker_in(action)
    for events in reversed(context.timeline.recent_events(_TURNS_BACK)):
        if speeches := list(_speeches(events, who)):
            return [speech_passage(context.view, speech, at) for at, speech in enumerate(speeches)]
    raise KinfolkError("Nothing has been said just now that you could have missed.")


@commands.add(
    *both_ways(
        "journal {person}",
        "journal|notes on|about|for {person}",
        "what has|did {person} told|tell|said [to] me",
    ),
    name="sayings",
    help="All that someone has told you.",
)
def _sayings(context: CommandContext, action: Action) -> list[Passage]:
    who, turns = speaker_in(action), context.timeline.recent_events(_WHOLE_GAME)
    notes = dict(_notes(speech for events in turns for speech in _speeches(events, who)))
    if not notes:
        raise KinfolkError("They have told you nothing to note, so far.")
    rows = [f'{question} "{line}"'.lstrip() for line, question in notes.items()]
    return section(f"What {context.story.name(who)} has told you", rows)


def _notes(speeches: Iterable[Speech]) -> Iterator[tuple[str, str]]:
    """Each line, with the question that it answered if that was a beat's."""
    for speech in speeches:
        if speech.to == PLAYER and speech.act in _WORTH_KEEPING:
            line = speech.written or speech.line
            yield line.replace('"', "'"), "" if speech.direction else speech.cue
