"""Completing a line, a word at a time, from only what the player could already know of."""

from collections.abc import Iterator

from kinfolk.actions.reach import has_seen
from kinfolk.parser.chains import commands_in
from kinfolk.play.commands import COMMANDS
from kinfolk.play.session import Session
from kinfolk.text.templates import BLANK


def next_words(session: Session, line: str) -> tuple[str, list[str]]:
    """The word that is begun, and what it may become. One that must go on ends in a space."""
    command = (commands_in(f"{line.lower()}_", session.reader) or ["_"])[-1][:-1]
    *typed, partial = command.split(" ")
    typed = [word for word in typed if word not in ("", "the")]
    offered: dict[str, bool] = {}
    for command in _commands(session, bool(typed or partial)):
        words = command.replace("_", " ").split()
        if words[: len(typed)] == typed and len(words) > len(typed):
            word = words[len(typed)]
            offered[word] = offered.get(word, True) and len(words) > len(typed) + 1
    fitting = (item for item in sorted(offered.items()) if item[0].startswith(partial))
    return partial, [word + " " * goes_on for word, goes_on in fitting]


def _commands(session: Session, begun: bool) -> Iterator[str]:
    scope = session.reader.scope
    story, view = session.story, session.view
    strangers = {
        f"find {name}" for name in session.reader.lexicon.visitors.words if not has_seen(view, name)
    }
    actions = [command for command in session.actions() if command not in strangers]
    yield from actions
    yield from (command.patterns[0].split()[0] for command in COMMANDS.values())
    yield from (f"why {who}" for who in story.people)
    if not begun:
        return
    nouns = [command.split()[1] for command in actions if command.startswith("examine ")]
    for name in ("look", "open", "use", "search", *story.rules.verbs):
        for form in session.grammar.syntaxes[name].patterns[:2]:
            if BLANK.findall(form) == ["thing"] and not {"|", "["} & set(form):
                yield from (form.format(thing=noun) for noun in nouns)
    yield from (f"{verb} {noun}" for verb in ("x", "look at") for noun in nouns)
    yield from (f"say to {who}" for who in scope.people)
