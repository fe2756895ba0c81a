"""Helping a player on: the journal, hints, topics and help, and what to try after a failure."""

from kinfolk import engine
from kinfolk.actions.verb import Action, Syntax
from kinfolk.errors import KinfolkError
from kinfolk.narration.journal import journal
from kinfolk.narration.passage import Passage, section
from kinfolk.narration.suggestions import open_subjects
from kinfolk.parser.grammar import usage
from kinfolk.parser.nouns import Scope, lexicon
from kinfolk.parser.results import Puzzle
from kinfolk.play.commands.command import CommandContext, CommandList
from kinfolk.story.story import Story
from kinfolk.text.templates import capital
from kinfolk.text.words import sentences_in, words_in

_SAY = "say ANYTHING"

commands = CommandList()


@commands.add(
    "journal",
    "j|notes|leads|promises|diary|tasks|quests|goals|objectives|todo",
    (
        "check|read|open|show|view|see|list [me] "
        "journal|notes|diary|tasks|quests|goals|leads|objectives"
    ),
    "does|do anyone|anybody|someone need|want anything|help|something|hand",
    "who needs|wants help|anything|something|hand",
    "look at|in journal|notes|diary",
    help="What you have to do, and what you have found out.",
)
def _journal(context: CommandContext, action: Action) -> list[Passage]:
    return journal(context.view)


@commands.add(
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
    help="A nudge. Ask again for more.",
    switch="hints",
)
def _hint(context: CommandContext, action: Action) -> list[Passage]:
    return context.hints.give(context.view)


@commands.add(
    "topics",
    "topics {person}",
    "list|show|see [me] topics",
    "what can|should|could i ask|talk [to] [about]",
    "what can|should|could i ask|talk [to] {person} [about]",
    help="List what those here could be asked about.",
    family="People",
    is_for=lambda story: story.speakers,
)
def _topics(context: CommandContext, action: Action) -> list[Passage]:
    """Only what is common knowledge or in plain sight."""
    story, asked = context.story, dict[str, list[str]]()
    labels = lexicon(story).labels | {name: s.name for name, s in story.world.subjects.items()}
    for question in engine.sensible_actions(context.view, ["ask"]):
        if action.person in ("", question.person):
            label = labels.get(question.topic, question.topic.replace("_", " "))
            asked.setdefault(story.name(question.person), []).append(label)
    for who in filter(context.view.is_present, story.speakers):
        if action.person in ("", who) and (subjects := open_subjects(context.view, who)):
            asked.setdefault(story.name(who), []).extend(subjects)
    if not asked:
        raise KinfolkError("There is nobody here to ask. 'find NAME' takes you to someone.")
    # "Will" and "the will" are one subject, under the later and fuller name.
    named = {name: {words_in(s): capital(s) for s in about} for name, about in asked.items()}
    rows = [f"{name}: {'; '.join(about.values())}." for name, about in named.items()]
    return section("You could ask about", rows)


@commands.add(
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
    name="commands",
    help="List the commands, or explain one.",
)
def _help(context: CommandContext, action: Action) -> list[Passage]:
    story = context.story
    if action.word == "all":
        return _every_command(context)
    if action.word == "say":
        return [
            Passage(
                "list",
                (
                    f"{_SAY}: Use your own words. They are taken as one act, such as praise, a "
                    "question or an argument."
                ),
            )
        ]
    if action.word in context.grammar.done_without:
        return [Passage("list", f"There is no '{action.word}' in this story.")]
    if action.word:
        patterns = context.grammar.by_first_word[action.word]
        patterns = [p for p in patterns if usage(p.syntax).startswith(action.word)] or patterns
        syntaxes = (p.syntax for p in patterns if _is_of_use(story, p.syntax))
        rows = dict.fromkeys(f"{usage(syntax)}: {_explained(story, syntax)}" for syntax in syntaxes)
        return [Passage("list", "\n".join(rows) or "This story has no use for that.")]
    who = next(iter((*context.view.people_in(context.view.here), *context.view.cast())), "")
    talk = f"talk to {story.name(who).lower()}" if who else "inventory"
    five = {
        "look": "See where you are",
        _example(context, "examine") or "examine THING": "Look closely at anything",
        _example(context, "go to") or "go to ROOM": "Walk to any room",
        talk: ("Hear what is on their mind" if story.uses.stock_talk else "Begin a talk")
        if who
        else "See what you carry",
    }
    five |= {"hint": "Find out what to do next"} if story.uses.hints else {"map": "See the way"}
    width = max(map(len, five))
    own_words = (
        f" To use your own words, type 'say' and then anything, or '{story.name(who)}, …'."
        if who
        else ""
    )
    dealings = " and dealing with people take" if story.people else " takes"
    fading = ", and trust fades as time passes" * story.uses.decay
    time = f"Walking{dealings} time{fading}; looking is free, and " * story.uses.clock
    return [
        *section("Five to start with", [f"{form:<{width}}  {does}" for form, does in five.items()]),
        Passage(
            "prose",
            f"Plain English will usually do.{own_words} {time}'undo' takes anything back. "
            "'help all' lists every command, and 'help take' explains one.",
        ),
    ]


def _is_of_use(story: Story, syntax: Syntax) -> bool:
    is_social = "{person}" in syntax.patterns[0] or syntax.name == "mediate"
    has_company = story.speakers if syntax.name in ("talk", "ask", "find") else story.people
    return bool(has_company) or syntax.own or not is_social


def _explained(story: Story, syntax: Syntax) -> str:
    """Less any sentence about trust, if the story has none."""
    sentences = sentences_in(syntax.help)
    keeps_all = story.uses.trust or syntax.own
    return syntax.help if keeps_all else " ".join(s for s in sentences if "trust" not in s)


def _every_command(context: CommandContext) -> list[Passage]:
    families: dict[str, list[str]] = {}
    for syntax in context.grammar.syntaxes.values():
        if syntax.family and _is_of_use(context.story, syntax):
            families.setdefault(syntax.family, []).append(usage(syntax))
    if context.story.speakers:
        families.setdefault("People", []).append(_SAY)
    families["Also worth trying"] = [
        verb for verb in context.story.rules.verbs if not context.grammar.syntaxes[verb].family
    ]
    families["Shortcuts"] = ["again (g)", "oops WORD", "it", "all", "all except THING", "then"]
    rows = (f"{family}: {', '.join(forms)}" for family, forms in families.items())
    return [Passage("list", "\n".join(rows))]


def something_that_works(context: CommandContext, puzzle: Puzzle, scope: Scope) -> str:
    if puzzle.is_final or not (puzzle.word or puzzle.verb):
        return ""
    if scope.tabled or context.view.state.staging:
        return "'look' lists your moves."
    syntax = context.grammar.syntaxes.get(puzzle.verb)
    same = _example(context, puzzle.verb) if syntax and not syntax.costly else ""
    if same:
        return f"You could try '{same}'."
    other = _example(context, "talk" if scope.people and not puzzle.verb else "examine") or "look"
    return f"You could try '{other}', or 'help'."


def _example(context: CommandContext, verb: str) -> str:
    """A use of a verb that would work here and now."""
    found = next(engine.sensible_actions(context.view, [verb]), None)
    return _typed(context, found) if found else ""


def _typed(context: CommandContext, action: Action) -> str:
    return context.grammar.command(action).replace("_", " ")
