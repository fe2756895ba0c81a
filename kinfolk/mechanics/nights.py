"""One day rolling into the next, in a story with no chapters to divide them."""

from kinfolk.mechanics.memory import reflect
from kinfolk.state.draft import Draft


def pass_the_night(draft: Draft) -> None:
    if draft.story.chapters or not draft.story.rolls_over or draft.tick != draft.dawn():
        return
    reflect(draft)
    if nights := draft.story.world.night:
        draft.show(nights[(draft.day() - 2) % len(nights)])
    draft.tell_as("title", "new_day", day=str(draft.day()))
