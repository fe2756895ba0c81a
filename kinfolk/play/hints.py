"""Hints, which get plainer each time that the same one is asked for."""

from kinfolk.narration.journal import pointers
from kinfolk.narration.passage import Passage
from kinfolk.state.view import View


class Hints:
    def __init__(self) -> None:
        self._lead, self._level = "", 0

    def give(self, view: View) -> list[Passage]:
        """A nudge first. Asked again it is plainer, and then it gives the commands."""
        leads = [lead for lead in pointers(view) if lead.commands] or pointers(view)
        leads *= not view.state.staging
        if not leads:
            clock = view.state.clock
            occasion = view.state.mode
            is_alone = view.state.fates.keys() >= view.story.people.keys()
            if occasion == "day" and (is_alone or not view.story.uses.neglect):
                occasion = "alone" if is_alone else "company"
            elif clock.ending and not view.story.uses.trust:
                occasion = "over"
            return [Passage("prose", view.clause(f"hint_{occasion}"))]
        lead = leads[0]
        commands = f"Type: {'. '.join(lead.commands).replace('_', ' ')}" if lead.commands else ""
        levels = [text for text in (lead.text, lead.hint, commands) if text]
        level = min(self._level + 1, len(levels) - 1) if self._lead == lead.text else 0
        self._lead, self._level = lead.text, level
        more = [Passage("note", "[Ask again for a plainer hint.]")] * (level + 1 < len(levels))
        return [Passage("prose", levels[level]), *more]
