"""Playing a script, and reporting the first thing that was not as it expected."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import indent

from kinfolk.checks.loader import bundled_story, load_story
from kinfolk.errors import KinfolkError
from kinfolk.narration.passage import plain_text
from kinfolk.play.game import Game
from kinfolk.play.grants import Grants, ScratchFiles
from kinfolk.play.session import Session
from kinfolk.playtest.patterns import is_found
from kinfolk.playtest.script import Line, home_of, read_script, story_around
from kinfolk.saves.timeline import Timeline
from kinfolk.state.paths import expression
from kinfolk.story.story import Story
from kinfolk.story.values import parse_value, written
from kinfolk.text.templates import listed
from kinfolk.voice.speaker import Voice

_QUOTES = str.maketrans("‘’“”", "''\"\"")


@dataclass(frozen=True, slots=True)
class Failure:
    place: str
    expected: str
    command: str
    said: str

    def __str__(self) -> str:
        context = (
            f"After '> {self.command}' the game said:" if self.command else "The game opened with:"
        )
        return f"{self.place}: {self.expected}\n{context}\n{indent(self.said, '    ')}"


def story_of(script: Path, otherwise: Path | None = None) -> Story:
    return _loaded(story_around(script) or otherwise)


@cache
def _loaded(folder: Path | None) -> Story:
    return load_story(folder) if folder else bundled_story()


def run_script(path: Path, story: Story, voice: Voice | None = None) -> Failure | None:
    """Raises KinfolkError if the script cannot be read. With no @seed, the seed is 0.

    A script may be a stranger's, so it gets a scratch folder and no model but the one in use.
    """
    steps = read_script(path)
    models = (voice.model.name,) if voice and voice.model else ()
    with TemporaryDirectory(prefix="kinfolk-", ignore_cleanup_errors=True) as scratch:
        files = ScratchFiles(Path(scratch), home_of(path), beside=path.parent)
        failure = _play(steps, Session(story, Timeline(), voice, Grants(files, models)))
    if voice and models and not voice.model:
        # The script said 'voice off', which must not hold for the next one.
        voice.switch(models[0])
    return failure


def _play(steps: list[Line], session: Session) -> Failure | None:
    game, command, said = Game(session), "", plain_text(session.begin(_seed(steps)))
    for step in steps:
        problem = None
        try:
            if step.kind in ("command", "gibberish"):
                turn = game.do(step.text)
                command, said = step.text, turn.text
                if step.kind == "command" and not turn.understood:
                    problem = "expected this to be understood."
                elif step.kind == "gibberish" and turn.understood and turn.action:
                    problem = "expected this not to be understood."
            elif step.kind == "set":
                target, _, value = step.text.partition(" ")
                game.set(target, parse_value(value))
            elif step.kind != "seed":
                problem = _unmet(step, session.story, game, said)
        except KinfolkError as error:
            problem = str(error)
        if problem:
            return Failure(step.place, problem, command, said)
    return None


def _seed(steps: list[Line]) -> int:
    seed, begun = 0, False
    for step in steps:
        if step.kind == "seed":
            if begun:
                raise KinfolkError(f"{step.place}: @seed must come before the first command.")
            seed = int(step.text)
        begun = begun or step.kind in ("command", "gibberish")
    return seed


def _flat(text: str) -> str:
    return " ".join(text.translate(_QUOTES).split())


def _unmet(step: Line, story: Story, game: Game, said: str) -> str | None:
    if step.kind == "holds":
        if game.get(step.text):
            return None
        paths = expression(story, step.text).paths
        values = [f"{path.text} is {written(game.get(path.text))}" for path in paths]
        return f"expected {step.text}{', but ' * bool(values)}{listed(values)}."
    if step.kind == "matches":
        found = is_found(step.text, _flat(said))
        return None if found else f"expected a match for /{step.text}/."
    present = _flat(step.text).casefold() in _flat(said).casefold()
    if present == (step.kind == "has"):
        return None
    return f"expected {'not ' * present}to see '{step.text}'."
