"""The council, as the engine sees it. A story uses it by having chapters."""

from kinfolk.actions import catalogue
from kinfolk.actions.system import System
from kinfolk.actions.verb import Verb
from kinfolk.council import chapter_change, council_verbs, procedure, resources, terms
from kinfolk.mechanics.effects import play_scenes
from kinfolk.state.draft import Rule
from kinfolk.story.story import Story

_LOOK = "the player looks around"
_ANNOUNCE = Rule("the chapter is announced", chapter_change.announce_chapter, before=_LOOK)


def _verbs(story: Story) -> dict[str, tuple[Verb, ...]]:
    """Looking about takes no time, and is always allowed."""
    daytime = catalogue.verbs(story)
    looking = [daytime[name] for name in ("look", "examine", "read", "inventory")]
    return {
        "day": council_verbs.BY_DAY,
        "council": (*council_verbs.IN_COUNCIL, *council_verbs.TABLE_TALK, *looking),
        "adjourned": (*council_verbs.ADJOURNED, *looking),
    }


COUNCIL = System(
    is_used=lambda story: bool(story.chapters),
    verbs=_verbs,
    rules={
        "game begins": (_ANNOUNCE,),
        "tick": (Rule("the player is reminded of the council", procedure.remind),),
        "time was spent": (Rule("the council opens at dusk", procedure.open_at_dusk),),
        "chapter begins": (
            Rule("errands lapse", chapter_change.start_afresh, before=_LOOK),
            Rule("what was used up comes back", resources.refill, before=_LOOK),
            _ANNOUNCE,
            Rule("the weeks between pass", chapter_change.pass_the_interval, before=_LOOK),
            Rule("everyone takes their place", chapter_change.take_places, before=_LOOK),
            Rule("scenes play", play_scenes, before=_LOOK),
            Rule("promises made in council fall due", terms.fall_due, before=_LOOK),
            Rule("the motion is announced", chapter_change.announce_motion, before=_LOOK),
        ),
    },
    setters={"chapter": chapter_change.skip_to_chapter},
)
