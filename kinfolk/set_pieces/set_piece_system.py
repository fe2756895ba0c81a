"""Set pieces, as the engine sees them. A story uses the system by having one."""

from dataclasses import replace

from kinfolk.actions import catalogue
from kinfolk.actions.system import System
from kinfolk.actions.verb import Action, Refusal, Verb
from kinfolk.set_pieces import cues, performance
from kinfolk.state.draft import Draft, Rule, told
from kinfolk.state.view import View
from kinfolk.story.schema.set_pieces import SILENCE
from kinfolk.story.story import Story
from kinfolk.text.words import words_in


def _choice(view: View, action: Action) -> str:
    """A typed id has lost its articles and accents."""
    names = performance.open_choices(view)
    return next((name for name in names if words_in(name) == words_in(action.reply)), "")


def _check(view: View, action: Action) -> Refusal:
    return None if _choice(view, action) else told(view, "no_such_choice")


def _keep_silent(draft: Draft, action: Action) -> None:
    performance.choose(draft, SILENCE)


_CHOOSE = Verb(
    name="choose",
    patterns=("opt for {reply}",),
    help="Take one of a scene's choices by its id. A number, or your own words, come to this.",
    family="",
    costly=True,
    timed=False,
    check=_check,
    carry_out=lambda draft, action: performance.choose(draft, _choice(draft, action)),
    offers=lambda view: (Action("choose", reply=name) for name in performance.open_choices(view)),
)


def _verbs(story: Story) -> dict[str, tuple[Verb, ...]]:
    daytime = catalogue.verbs(story)
    looking = [daytime[name] for name in ("look", "examine", "read", "inventory")]
    silence = replace(daytime["wait"], timed=False, carry_out=_keep_silent)
    going_on = replace(silence, name="continue", offers=lambda view: ())
    return {"day": (_CHOOSE,), "scene": (_CHOOSE, silence, going_on, *looking)}


_CURTAIN = "a set piece comes"

SET_PIECES = System(
    is_used=lambda story: bool(story.set_pieces),
    verbs=_verbs,
    rules={
        "game begins": (Rule(_CURTAIN, cues.raise_the_curtain),),
        "tick": (Rule("a cast waits for the player", cues.keep_waiting, "the characters act"),),
        "turn ends": (Rule(_CURTAIN, cues.raise_the_curtain, "a crisis is raised or cleared"),),
    },
)
