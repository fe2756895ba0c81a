"""What the player sees on looking round."""

from kinfolk.actions.reach import contents
from kinfolk.mechanics.encounters import encounter_of
from kinfolk.narration.passage import Passage
from kinfolk.state.view import View
from kinfolk.text.templates import capital, listed


def room_title(view: View, room: str) -> str:
    return capital(view.story.rooms[room].name.removeprefix("the "))


def when(view: View) -> str:
    """Nothing, in a story with no clock."""
    if not (view.chapter or view.story.rolls_over):
        return view.time() * view.story.uses.clock
    return f"{'chapter' if view.chapter else 'day'} {view.day()}, {view.time()}"


def time_and_place(view: View) -> str:
    return ", ".join(filter(None, (when(view), f"in {view.story.rooms[view.here].name}")))


def describe_room(view: View, room: str, brief: bool = False) -> list[Passage]:
    story = view.story

    def phrase(key: str, **words: str) -> str:
        return view.fill(view.rules.wordings(key)[0], words)

    if view.is_dark(room):
        heading = Passage("heading", view.clause("darkness"))
        return [heading, Passage("prose", view.description(room))]
    things = [story.things[thing] for thing in view.things_at(room)]
    is_a_glance = brief and story.is_light
    visitors = (
        story.things[name]
        for name in view.things_at(room)
        if name in story.visitors and not (is_a_glance and _is_background(view, name))
    )
    present = [phrase("person_here", names=visitor.name) for visitor in visitors]
    loose = [thing.name for thing in things if not thing.fixed]
    if loose and not is_a_glance:
        present.append(phrase("things_here", things=listed(loose)))
    for name in view.things_at(room):
        if inside := [story.things[item].name for item in contents(view, name)]:
            holder = story.things[name]
            present.append(
                phrase("contents", where=holder.holds, thing=holder.name, things=listed(inside))
            )
    idle = []
    for who in view.people_in(room):
        post = view.post(who)
        is_at_it = post.room == room and not encounter_of(view, who)
        if view.is_upset(who):
            present.append(phrase("person_upset", **view.naming(who)))
        elif view.is_following(who):
            present.append(phrase("person_following", **view.naming(who)))
        elif post.doing and is_at_it and view.state.clock.phase == "day":
            present.append(
                phrase("person_doing", name=story.name(who), doing=view.prose(post.doing))
            )
        else:
            idle.append(story.name(who))
    if idle:
        present.append(
            phrase("person_here" if len(idle) == 1 else "people_here", names=listed(idle))
        )
    passages = [
        Passage("heading", room_title(view, room)),
        Passage("prose", "" if brief else view.description(room)),
        Passage("prose", " ".join(present)),
        Passage("note", "" if is_a_glance else exits_of(view, room)),
    ]
    return [passage for passage in passages if passage.text]


def _is_background(view: View, visitor: str) -> bool:
    """One who has nothing to be asked, or who stands for the town at large."""
    return not view.beats(visitor) or any(e.townsfolk for e in view.story.things[visitor].talk)


def exits_of(view: View, room: str) -> str:
    exits = []
    is_open: dict[str, bool] = {
        way: view.is_open(e) for way, e in view.story.rooms[room].exits.items()
    }
    for way, to in view.story.exits[room].items():
        door = view.story.doors.get((room, to), "")
        shut = f" ({view.state.lids[door]})" if view.is_shut(door) else ""
        if not (shut or is_open[way]):
            shut = f" ({view.clause('barred')})"
        exits.append(f"{way} to {view.story.rooms[to].name}{shut}")
    return view.clause("exits", exits=", ".join(exits)) if exits else ""
