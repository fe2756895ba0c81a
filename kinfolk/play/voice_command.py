"""The `voice` command: seeing which model speaks, switching, and fetching one."""

from contextlib import closing

from kinfolk.actions.verb import Action
from kinfolk.errors import KinfolkError
from kinfolk.llm.address import VoiceError
from kinfolk.llm.model_selection import OFF, SUGGESTED, SUGGESTED_SIZE, chat_models
from kinfolk.narration.passage import Passage, section
from kinfolk.play.table import Table
from kinfolk.text.templates import capital, listed, one_line
from kinfolk.voice.speaker import Voice


def voice_command(table: Table, action: Action) -> list[Passage]:
    voice = table.voice
    if voice is None:
        raise KinfolkError("This game was started without a model, so the dialogue is as written.")
    first, _, name = action.text.partition(" ")
    try:
        if table.grants.models is not None:
            return _among(table.grants.models, voice, action.text)
        if not first:
            return _status(voice)
        if first.lower() == "pull":
            return _pull(table, voice, name.strip() or SUGGESTED)
        voice.switch({"on": None, OFF: OFF}.get(action.text.lower(), action.text))
    except VoiceError as error:
        raise KinfolkError(one_line(f"{capital(str(error))}.")) from error
    return [_speaking(voice)]


def _among(models: tuple[str, ...], voice: Voice, wanted: str) -> list[Passage]:
    """Where the host has chosen, nothing is listed or fetched."""
    allowed = {OFF: OFF} | {name.lower(): name for name in models}
    allowed |= {"on": models[0]} if models else {}
    if wanted:
        if wanted.lower() not in allowed:
            raise KinfolkError("The model was chosen for this game, and no other can be used.")
        voice.switch(allowed[wanted.lower()])
    return [_speaking(voice)]


def _speaking(voice: Voice) -> Passage:
    if not voice.model:
        return Passage("note", "[The dialogue is as written.]")
    counts = [f"{count} {outcome}" for outcome, count in voice.tally.most_common()]
    so_far = f" Its lines so far: {listed(counts)}." if counts else ""
    resting = ", once it has had a rest" * voice.is_resting
    return Passage("note", f"[{voice.model.name} speaks for the characters{resting}.{so_far}]")


def _status(voice: Voice) -> list[Passage]:
    try:
        installed = chat_models(voice.connection())
    except VoiceError as error:
        return [_speaking(voice), Passage("prose", one_line(f"{capital(str(error))}."))]
    choices = (
        "'voice NAME' switches, 'voice off' keeps to the written dialogue, and 'voice pull' "
        f"fetches {SUGGESTED} ({SUGGESTED_SIZE}) or a model that you name."
    )
    return [_speaking(voice), *section("Installed", installed), Passage("prose", choices)]


def _pull(table: Table, voice: Voice, name: str) -> list[Passage]:
    try:
        with closing(voice.connection().pull(name)) as progress:
            table.screen.progress(f"Fetching {name}", progress)
    except KeyboardInterrupt:
        return [Passage("note", "[Stopped. 'voice pull' takes it up where it left off.]")]
    voice.switch(name)
    return [_speaking(voice)]
