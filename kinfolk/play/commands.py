"""Every command about the game."""

from kinfolk.actions.verb import Action
from kinfolk.errors import KinfolkError
from kinfolk.narration import council_table, newspaper, relationships, survey
from kinfolk.narration.journal import journal
from kinfolk.narration.passage import Passage
from kinfolk.narration.rooms import exits_of
from kinfolk.play import guidance
from kinfolk.play.command import Command, from_module
from kinfolk.play.save_commands import SAVE_COMMANDS
from kinfolk.play.table import Table
from kinfolk.story.story import PLAYER


def _why(table: Table, action: Action) -> list[Passage]:
    if not action.person:
        present = table.view.people_in(table.view.here)
        if len(present) != 1:
            raise KinfolkError("Say who: why NAME.")
        return relationships.why(table.view, present[0])
    if action.person == PLAYER:
        raise KinfolkError("Only you can answer that. Name someone else.")
    return relationships.why(table.view, action.person)


def _why_everyone(table: Table, action: Action) -> list[Passage]:
    """Alone, `why` explains the last council's noes, or its ayes if there were none."""
    view = table.view
    entries = list(view.state.chronicle.values())
    if not entries or action.person:
        return _why(table, action)
    noes = {
        v.who for e in entries if e.chapter == entries[-1].chapter for v in e.votes if not v.yes
    }
    return [
        p
        for who in view.story.seats
        if who in noes or not noes
        for p in council_table.votes(view, who)
    ]


def _restart(table: Table, action: Action) -> list[Passage]:
    return table.begin(table.view.state.clock.seed, leaving=table.timeline.head)


def _transcript(table: Table, action: Action) -> list[Passage]:
    transcript, folder, files = table.transcript, table.timeline.folder, table.grants.files
    if action.text.lower() == "off" or (transcript.path and not action.text):
        was, transcript.path = transcript.path, None
        return [
            Passage(
                "note",
                f"[The transcript is in {files.shown(was)}.]" if was else "[None is running.]",
            )
        ]
    if action.text.lower() not in ("", "on"):
        path = files.to_write(action.text)
    elif folder:
        path = files.to_write(str(folder / "transcript.txt"))
    else:
        raise KinfolkError("This game has no save folder. Name a file: transcript FILE.")
    transcript.start(path)
    return [Passage("note", f"[Writing to {files.shown(path)}, until 'transcript off'.]")]


def _quit(table: Table, action: Action) -> list[Passage]:
    table.finished = True
    saved = "Your game is saved." if table.timeline.on_disk else "This game was not saved."
    return [Passage("note", f"[{saved}]")]


COMMANDS = {
    command.name: command
    for command in (
        Command(
            name="journal",
            patterns=(
                "journal",
                "j|notes|leads|promises|diary|tasks|quests|goals|objectives|todo",
                (
                    "check|read|open|show|view|see|list [me] "
                    "journal|notes|diary|tasks|quests|goals|leads|objectives"
                ),
                "does|do anyone|anybody|someone need|want anything|help|something|hand",
                "who needs|wants help|anything|something|hand",
                "look at|in journal|notes|diary",
            ),
            help="What to mend, what you promised, your leads and your clues.",
            run=lambda table, _: journal(table.view),
        ),
        Command(
            name="hint",
            patterns=(
                "hint",
                "hints|stuck|clue|tip|advice",
                "im|am stuck|lost|confused",
                "give|get|need|want|show|have [me] hint|clue|tip|hints",
                "what now|next",
                "now what",
                "what am i supposed|meant to be doing [now|here]",
                "what should i be doing [now]",
                "where do|should i start|begin",
                "i dont|do [not] know what to do [now|next]",
                "what do|should|shall i do [now|next|here]",
                "what am i supposed|meant to do [now|next|here]",
                "what [is] goal|objective|point",
                "i dont know what to do",
            ),
            help="A nudge. Ask again for more.",
            run=guidance.hint,
        ),
        Command(
            name="motion",
            patterns=(
                "motion",
                "agenda|options|m|proposals",
                "what|whats [is] motion|agenda|vote [about|tonight]",
                "what|whats [is] on agenda",
                "who|whos [is] in favour|favor [of] [what]",
                "who|whos [is] for|against|wants what",
                "where does|do everyone|everybody|they stand",
                "what are we|they voting|deciding [on|about] [tonight]",
                "check|show|see|view|read [me] motion|agenda|options",
            ),
            help="Tonight's questions, the options, and where those you have asked stand.",
            run=lambda table, _: council_table.motion(table.view),
        ),
        Command(
            name="standing",
            patterns=("standing", "fund|resources"),
            help="The fund, and each voter's money, reputation, hours and standing.",
            run=lambda table, _: council_table.standing(table.view),
        ),
        Command(
            name="newspaper",
            patterns=(
                "newspaper",
                "news|paper",
                "read|examine|x|check|get|open|see newspaper|news",
                "look at newspaper",
            ),
            help="What the town makes of it all.",
            run=lambda table, _: newspaper.newspaper(table.view),
        ),
        Command(
            name="recap",
            patterns=("recap", "chronicle"),
            help="What has been decided so far.",
            run=lambda table, _: council_table.recap(table.view),
        ),
        Command(
            name="status",
            patterns=(
                "status",
                "time|trust|stats",
                "check|show|see|view [me] status|trust|time|stats",
                "what time is it",
                "what|whats [is] time|status",
                "who trusts|likes me",
                "how much do|does they|people|everyone trust|like me",
            ),
            help="The time, and how far each person trusts you.",
            run=lambda table, _: relationships.status(table.view),
        ),
        Command(
            name="people",
            patterns=(
                "people",
                "who|relationships|characters|cast|cousins",
                "who [else] is here|around|there",
                "who|whos here|around",
                "who [is] who",
                "who is everyone|everybody",
                "who are these|all people",
                "list|show|see [me] [all] people|characters|everyone|relationships",
            ),
            help="Moods and trends, and how they stand with each other.",
            run=lambda table, _: relationships.people(table.view),
        ),
        Command(
            name="whereabouts",
            patterns=("whereabouts", "where|wheres [is|are] everyone|everybody|they|others|people"),
            help="List where everyone is.",
            family="Getting about",
            run=lambda table, _: survey.whereabouts(table.view),
        ),
        Command(
            name="why",
            patterns=(
                "why {person}",
                "why",
                "why doesnt|does|is|isnt|wont|did|didnt {person} {ignored}",
                "how does {person} feel about me",
                "does {person} trust|like me",
            ),
            help="What has moved their trust, and their reasons. Alone, explains the last vote.",
            run=_why_everyone,
        ),
        *SAVE_COMMANDS,
        Command(
            name="exits",
            patterns=(
                "exits",
                "directions|ways",
                "list|show|see|check [me] exits|directions",
                "what|where are exits",
                "which way|ways is|are out",
                "which|what way|ways|directions can|do i go",
                "where can|do i go [from] [here|now|next]",
                "how do i get out [of] [here]",
            ),
            help="List the ways out of the room.",
            family="Getting about",
            run=lambda table, _: [
                Passage("prose", exits_of(table.view, table.view.here) or "There are none.")
            ],
        ),
        Command(
            name="map",
            patterns=(
                "map",
                "show|see|view|open|check|display|draw [me] map",
                "look at map",
                "is there map",
            ),
            help="Draw the rooms that you have seen.",
            family="Getting about",
            run=lambda table, _: survey.map_of(table.view),
        ),
        Command(
            name="topics",
            patterns=(
                "topics",
                "topics {person}",
                "list|show|see [me] topics",
                "what can|should|could i ask|talk [to] [about]",
                "what can|should|could i ask|talk [to] {person} [about]",
            ),
            help="List what those here could be asked about.",
            family="People",
            run=guidance.topics,
        ),
        Command(
            name="score",
            patterns=(
                "score",
                "points|progress",
                "what|whats|show|check|see [is|me] score|progress",
                "how am i doing",
                "how many points do i have",
            ),
            help="Count what you have found and settled.",
            run=lambda table, _: survey.score(table.view),
        ),
        Command(
            name="restart",
            patterns=(
                "restart",
                "start|begin over|again",
                "start|begin [from] beginning|scratch",
                "restart|reset|new game",
                "start new game",
            ),
            help="Begin again. The game that you leave is kept.",
            costly=True,
            run=_restart,
        ),
        Command(
            name="transcript",
            patterns=("transcript", "transcript {text}", "script", "script {text}"),
            help="Start or stop copying play to a text file, which you may name.",
            run=_transcript,
        ),
        Command(
            name="voice",
            patterns=("voice", "voice {text}"),
            help="See which model speaks. 'voice NAME', 'voice off' and 'voice pull' change it.",
            run=from_module("voice_command", "voice_command"),
        ),
        Command(
            name="commands",
            patterns=(
                "help",
                "help {word}",
                "commands|h|huh|what|instructions|verbs|controls|tutorial|how",
                "help me|please",
                "i|need [need] help",
                "how do|to [i|you] play [this] [game]",
                "how does this [game] work",
                "what commands|verbs|words can i use|type",
                "what are commands|controls",
                "what can i do|type|say [here]",
                "list|show [me] [all] commands|help|instructions",
            ),
            help="List the commands, or explain one.",
            run=guidance.help_,
        ),
        Command(
            name="quit",
            patterns=("quit", "q|exit", "quit|exit|leave|end|stop|close [this] game|playing"),
            help="Leave the game.",
            costly=True,
            run=_quit,
        ),
    )
}
