"""All that the atlas's template is filled with."""

from typing import Any

from kinfolk.reports.atlas.conversations import conversations
from kinfolk.reports.atlas.ending_charts import ending_charts
from kinfolk.reports.atlas.room_map import room_map
from kinfolk.reports.atlas.whereabouts import whereabouts
from kinfolk.story.story import Story


def sections(story: Story) -> dict[str, Any]:
    places = whereabouts(story)
    endings, continuations = ending_charts(story)
    return {
        "title": story.world.title,
        "rooms": len(story.rooms),
        "map": room_map(story, places),
        "places": [place for place in places.values() if place.people or place.details],
        "speakers": conversations(story),
        "endings": endings,
        "continuations": continuations,
    }
