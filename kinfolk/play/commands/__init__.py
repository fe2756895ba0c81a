"""Commands about the game, as against actions in it. None takes a tick."""

from kinfolk.play.commands import (
    bookmarks,
    branches,
    file_commands,
    guidance,
    overviews,
    sayings,
    voice_command,
    writing,
)

COMMANDS = {
    command.name: command
    for module in (
        guidance,
        overviews,
        sayings,
        bookmarks,
        branches,
        file_commands,
        voice_command,
        writing,
    )
    for command in module.commands
}
