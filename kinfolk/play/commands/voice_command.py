"""`voice` and `retry`: which model speaks and how freely, fetching one, and asking it again."""

from collections.abc import Generator
from contextlib import closing
from typing import TYPE_CHECKING, Literal

from kinfolk.actions.verb import Action
from kinfolk.errors import KinfolkError
from kinfolk.narration.passage import MARK, Passage, section
from kinfolk.play.commands.command import (
    CommandContext,
    CommandList,
    Retry,
    SlowWork,
)
from kinfolk.play.turn import Progress
from kinfolk.story.story import Story
from kinfolk.text.templates import capital, listed, one_line

if TYPE_CHECKING:
    from kinfolk.voice.speaker import Voice

commands = CommandList()

_VOCABULARIES = ("closed", "free")


@commands.add(
    "voice",
    "voice {text}",
    help="See which model speaks. 'voice NAME', 'voice off' and 'voice free' change it.",
)
def _voice(context: CommandContext, action: Action) -> SlowWork:
    resume = " 'voice pull' takes it up where it left off." * action.text.lower().startswith("pull")
    work = _work(_voice_of(context), context.story, action.text, context.grants.models)
    return SlowWork(work, f"[Stopped.{resume}]")


@commands.add("retry", help="Have the model word its last line differently. The game is unchanged.")
def _retry(context: CommandContext, action: Action) -> Retry:
    _voice_of(context)
    return Retry()


def _voice_of(context: CommandContext) -> "Voice":
    if context.voice is None:
        raise KinfolkError("This game was started without a model, so the dialogue is as written.")
    return context.voice


def _work(
    voice: "Voice", story: Story, text: str, granted: tuple[str, ...] | Literal["installed"] | None
) -> Generator[Progress, None, list[Passage]]:
    from kinfolk.llm.address import VoiceError
    from kinfolk.llm.model_selection import OFF, SUGGESTED

    first, _, name = text.partition(" ")
    try:
        if not text:
            # Listing waits for the search for a model, so it goes first.
            others = _installed(voice) if granted is None else []
            return [_speaking(voice, story), *others]
        if text.lower() == OFF:
            voice.switch(OFF)
        elif isinstance(granted, tuple):
            voice.switch(_one_of(granted, text))
        elif text.lower() in _VOCABULARIES:
            voice.use_vocabulary(text.lower())
        elif first.lower() == "pull":
            if granted:
                raise KinfolkError("A model cannot be fetched from here. 'ollama pull' does it.")
            name = name.strip() or SUGGESTED
            with closing(voice.connection().pull(name)) as steps:
                for done, total in steps:
                    yield Progress(f"Fetching {name}", done, total)
            voice.switch(name)
        else:
            voice.switch(None if text.lower() == "on" else text)
    except VoiceError as error:
        raise KinfolkError(_sentence(error)) from error
    return [_speaking(voice, story)]


def _one_of(granted: tuple[str, ...], wanted: str) -> str:
    for name in granted:
        if wanted.lower() in ("on", name.lower()):
            return name
    raise KinfolkError("The model was chosen for this game, and no other can be used.")


def _speaking(voice: "Voice", story: Story) -> Passage:
    if not voice.model:
        return Passage("note", "[The dialogue is as written.]")
    counts = [f"{count} {outcome}" for outcome, count in voice.tally.most_common()]
    so_far = f" Its lines so far: {listed(counts)}." if counts else ""
    resting = ", once it has had a rest" * voice.is_resting
    freely = ", and may reword their lines" * voice.is_free(story)
    if voice.wants_freedom(story) and not freely:
        freely = ", and is too slow here to reword their lines"
    speaks = f"{voice.model.name} speaks for the characters{freely}{resting}"
    return Passage("note", f"[{speaks}. A line with words of its own ends in {MARK}.{so_far}]")


def _installed(voice: "Voice") -> list[Passage]:
    from kinfolk.llm.address import VoiceError
    from kinfolk.llm.model_selection import SUGGESTED, SUGGESTED_SIZE, chat_models

    try:
        installed = chat_models(voice.connection())
    except VoiceError as error:
        return [Passage("prose", _sentence(error))]
    choices = (
        "'voice NAME' switches, 'voice off' keeps to the written dialogue, 'voice free' lets a "
        "large model reword it ('voice closed' stops that), and 'voice pull' "
        f"fetches {SUGGESTED} ({SUGGESTED_SIZE}) or a model that you name."
    )
    return [*section("Installed", installed), Passage("prose", choices)]


def _sentence(error: Exception) -> str:
    return one_line(f"{capital(str(error))}.")
