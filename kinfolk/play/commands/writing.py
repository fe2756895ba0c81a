"""Commands for someone who is writing the story that they are playing."""

from kinfolk.actions.verb import Action
from kinfolk.errors import KinfolkError
from kinfolk.narration.passage import Passage
from kinfolk.play.commands.bookmarks import load
from kinfolk.play.commands.command import CommandContext, CommandList, CommandResult, Reload
from kinfolk.play.debug_notes import worked_out
from kinfolk.story.story_files import StoryFolder

commands = CommandList()
_FAMILY = "For writers"


@commands.add(
    "reload",
    help="Read the story's files again after an edit, and keep your place.",
    family=_FAMILY,
)
def _reload(context: CommandContext, action: Action) -> CommandResult:
    """To a player, who has edited nothing, it means `load`."""
    was = context.grants.story
    if was is None or (folder := StoryFolder.as_it_is(was.path)) == was:
        unchanged = [Passage("note", "[The story's files have not changed.]")] * bool(was)
        return unchanged + load(context, action)
    from kinfolk.checks.loader import load_story

    try:
        story = load_story(folder.path)
    except KinfolkError as error:
        return [Passage("list", str(error)), Passage("note", "[Not reloaded. Play goes on.]")]
    if story.world.id != context.story.world.id:
        raise KinfolkError("The story's id has changed, and it names the save file. Start again.")
    return Reload(story, folder)


@commands.add(
    "debug",
    "debug {text}",
    help="Switch on or off an account of each line. 'debug CONDITION' works one out.",
    family=_FAMILY,
)
def _debug(context: CommandContext, action: Action) -> list[Passage]:
    debugger, word = context.debugger, action.text.lower()
    if word not in ("", "on", "off"):
        return [Passage("list", worked_out(context.view, action.text))]
    debugger.is_on = word == "on" if word else not debugger.is_on
    return [Passage("note", f"[Debugging is {'on' if debugger.is_on else 'off'}.]")]
