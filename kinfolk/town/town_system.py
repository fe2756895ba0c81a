"""The town, as the engine sees it. A story uses it by having a `town`, and chapters."""

from kinfolk.actions.system import System
from kinfolk.state.draft import Rule
from kinfolk.town.edition import deliver_the_paper
from kinfolk.town.forecast import IMAGINE
from kinfolk.town.story_town import pass_the_weeks

TOWN = System(
    is_used=lambda story: bool(story.world.town and story.chapters),
    verbs=lambda story: {"day": (IMAGINE,)},
    rules={
        "chapter ends": (Rule("the town lives with the decisions", pass_the_weeks),),
        "chapter begins": (
            Rule("the paper comes", deliver_the_paper, before="the motion is announced"),
        ),
    },
)
