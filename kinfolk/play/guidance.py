"""Helping a player on: `help`, `hint`, `topics`, and what to try after a line that failed."""

from kinfolk import engine
from kinfolk.actions.verb import Action
from kinfolk.errors import KinfolkError
from kinfolk.narration.journal import pointers
from kinfolk.narration.passage import Passage, section
from kinfolk.parser.grammar import usage
from kinfolk.parser.nouns import Scope, lexicon
from kinfolk.parser.results import Puzzle
from kinfolk.play.table import Table
from kinfolk.text.templates import capital

_SAY = "say ANYTHING"


def _typed(table: Table, action: Action) -> str:
    return table.grammar.command(action).replace("_", " ")


def _example(table: Table, verb: str) -> str:
    """A use of a verb that would work here and now."""
    found = next(engine.sensible_actions(table.view, [verb]), None)
    return _typed(table, found) if found else ""


def something_that_works(table: Table, puzzle: Puzzle, scope: Scope) -> str:
    if puzzle.is_final or not (puzzle.word or puzzle.verb):
        return ""
    if scope.tabled:
        return "'look' lists your moves."
    syntax = table.grammar.syntaxes.get(puzzle.verb)
    same = _example(table, puzzle.verb) if syntax and not syntax.costly else ""
    if same:
        return f"You could try '{same}'."
    other = _example(table, "talk" if scope.people and not puzzle.verb else "examine") or "look"
    return f"You could try '{other}', or 'help'."


def help_(table: Table, action: Action) -> list[Passage]:
    if action.word == "all":
        return _every_command(table)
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
    if action.word:
        patterns = table.grammar.by_first_word[action.word]
        patterns = [p for p in patterns if usage(p.syntax).startswith(action.word)] or patterns
        rows = dict.fromkeys(f"{usage(p.syntax)}: {p.syntax.help}" for p in patterns)
        return [Passage("list", "\n".join(rows))]
    story = table.story
    who = next(iter((*table.view.people_in(table.view.here), *story.people)), "")
    talk = f"talk to {story.name(who).lower()}" if who else "inventory"
    five = {
        "look": "See where you are",
        _example(table, "examine") or "examine THING": "Look closely at anything",
        _example(table, "go to") or "go to ROOM": "Walk to any room",
        talk: "Hear what is on their mind" if who else "See what you carry",
        "hint": "Find out what to do next",
    }
    width = max(map(len, five))
    own_words = (
        f" To use your own words, type 'say' and then anything, or '{story.name(who)}, …'."
        if who
        else ""
    )
    return [
        *section("Five to start with", [f"{form:<{width}}  {does}" for form, does in five.items()]),
        Passage(
            "prose",
            f"Plain English will usually do.{own_words} Walking and dealing with people take time, "
            "and trust fades as time passes; looking is free, and 'undo' takes anything back. "
            "'help all' lists every command, and 'help take' explains one.",
        ),
    ]


def _every_command(table: Table) -> list[Passage]:
    families: dict[str, list[str]] = {}
    for syntax in table.grammar.syntaxes.values():
        if syntax.family and (
            table.story.world.town or syntax.name not in ("imagine", "newspaper")
        ):
            families.setdefault(syntax.family, []).append(usage(syntax))
    families.setdefault("People", []).append(_SAY)
    families["Also worth trying"] = [
        v for v in table.story.rules.verbs if v not in table.story.world.verbs
    ]
    families["Shortcuts"] = ["again (g)", "oops WORD", "it", "all", "all except THING", "then"]
    rows = (f"{family}: {', '.join(forms)}" for family, forms in families.items())
    return [Passage("list", "\n".join(rows))]


def hint(table: Table, action: Action) -> list[Passage]:
    """A nudge first. Asked again it is plainer, and then it gives the commands."""
    view = table.view
    leads = [lead for lead in pointers(view) if lead.commands] or pointers(view)
    if not leads:
        occasion = (
            view.state.clock.phase if view.story.people or view.state.clock.ending else "alone"
        )
        return [Passage("prose", view.clause(f"hint_{occasion}"))]
    lead = leads[0]
    commands = f"Type: {'. '.join(lead.commands).replace('_', ' ')}" if lead.commands else ""
    levels = [text for text in (lead.text, lead.hint, commands) if text]
    level = min(table.hinted[1] + 1, len(levels) - 1) if table.hinted[0] == lead.text else 0
    table.hinted = (lead.text, level)
    more = [Passage("note", "[Ask again for a plainer hint.]")] * (level + 1 < len(levels))
    return [Passage("prose", levels[level]), *more]


def topics(table: Table, action: Action) -> list[Passage]:
    """Only what is common knowledge or in plain sight."""
    story, asked = table.story, dict[str, list[str]]()
    labels = lexicon(story).labels | {name: s.name for name, s in story.world.subjects.items()}
    for question in engine.sensible_actions(table.view, ["ask"]):
        if action.person in ("", question.person):
            label = labels.get(question.topic, question.topic.replace("_", " "))
            asked.setdefault(story.name(question.person), []).append(label)
    if not asked:
        raise KinfolkError("There is nobody here to ask. 'find NAME' takes you to someone.")
    rows = [
        f"{name}: {'; '.join(dict.fromkeys(map(capital, about)))}." for name, about in asked.items()
    ]
    return section("You could ask about", rows)
