"""Warnings of hours that never come, or that have gone by before the story begins."""

from collections.abc import Iterator

from kinfolk.checks.faults import Fault
from kinfolk.plot.contents import contents_of
from kinfolk.plot.formulas import Test, formula, tests_in, trial_of
from kinfolk.story.pieces import Where
from kinfolk.story.schema.common import Effects, When
from kinfolk.story.schema.people import Post
from kinfolk.story.story import Story
from kinfolk.story.values import Value

_LONGEST = 2000
"""Ticks. A story that may run longer is taken to run for ever."""
_TIMES = {"tick", "hour", "day"}
_A_DAY = 24 * 60

Moment = dict[str, Value]


def clock_doubts(story: Story) -> Iterator[Fault]:
    moments, deadline = _moments(story)
    for where, condition in contents_of(story).conditions:
        for test in tests_in(formula(story, [condition])):
            paths = {*trial_of(story, test.text).paths}
            is_of_time = paths and paths <= ({"hour"} if story.chapters else _TIMES)
            if is_of_time and (trouble := _timing(story, test, moments, deadline)):
                yield Fault(where, trouble)
    if deadline and len(moments) > 2:
        yield from _timers(story, len(moments) - 1)
    if deadline and len(moments) <= 2:
        return  # That ending is the fault, and not all that it cuts off.
    last = round(max(float(moment["hour"] or 0) for moment in moments) * 60)
    for who, person in story.people.items():
        yield from _schedule(story, ("npcs", who, "schedule"), person.schedule, last)


def _moments(story: Story) -> tuple[list[Moment], str]:
    """Every time that can come, and the ending that cuts them short, if one does."""
    clock = story.world.clock
    length = clock.day + bool(story.chapters) if story.rolls_over else _LONGEST
    moments: list[Moment] = []
    for tick in range(_LONGEST):
        hour = (clock.opens + tick % length * clock.minutes) / 60
        moments.append({"tick": tick, "hour": hour, "day": tick // length + 1})
        for name, ending in () if story.chapters else story.world.endings.items():
            if tick and _is_due(story, ending.when, moments[-1]):
                return moments, name
    return moments, ""


def _is_due(story: Story, when: When, moment: Moment) -> bool:
    trials = [trial_of(story, condition.text) for condition in when]
    return bool(trials) and all({*t.paths} <= _TIMES and t.holds(moment) for t in trials)


def _timing(story: Story, test: Test, moments: list[Moment], deadline: str) -> str:
    trial, clock = trial_of(story, test.text), story.world.clock
    edge, hours = trial.threshold, [float(moment["hour"] or 0) for moment in moments]
    if edge is None:
        return ""
    is_of_the_hour, last = trial.paths == ("hour",), _time(round(max(hours) * 60))
    if is_of_the_hour and edge < hours[0]:
        later = next((edge + more for more in (12, 24) if edge + more >= hours[0]), edge + 24)
        mend = f"The hour counts to 24 and on past it, so write {later:g}, or change 'opens'."
        return f"The clock opens at {_time(clock.opens)}, after the {edge:g} of '{test}'. {mend}"
    if any(trial.holds(moment) == test.wanted for moment in moments):
        return ""
    if is_of_the_hour and edge < max(hours):
        mend = "Use >=, and write half past as .5."
        return f"'{test}' never holds: the clock moves {clock.minutes} minutes at a time. {mend}"
    if deadline and len(moments) > 2:
        first = f"the ending '{deadline}' comes first, at {last}, which is tick {len(moments) - 1}"
        return f"'{test}' never comes: {first}. Change one."
    if is_of_the_hour and story.chapters:
        return f"'{test}' never comes: the council sits at {last}. Change it, or the 'clock'."
    return ""


def _timers(story: Story, ticks: int) -> Iterator[Fault]:
    timers, minutes = story.world.timers.items(), story.world.clock.minutes
    lengths: list[tuple[Where, int]] = [(("world", "timers", n), t.starts) for n, t in timers]
    for where, piece in contents_of(story).pieces:
        if isinstance(piece, Effects):
            lengths += [((*where, "timers", name), n) for name, n in piece.timers.items()]
    for where, length in lengths:
        if length > ticks and story.world.timers[str(where[-1])].then:
            mend = f"Shorten it: it counts ticks, of {minutes} minutes each."
            yield Fault(where, f"This timer never runs out: the story ends at tick {ticks}. {mend}")


def _schedule(story: Story, at: Where, posts: tuple[Post, ...], last: int) -> Iterator[Fault]:
    opens = story.world.clock.opens
    starts = [max(opens, story.on_the_clock(post.at)) for post in posts]

    def meant(post: Post) -> int:
        """For a time that is not on the clock, one that is, by twelve hours or a day."""
        is_off = not opens <= story.on_the_clock(post.at) <= last
        later = (post.at + more for more in (_A_DAY // 2, _A_DAY) if is_off)
        return next((minutes for minutes in later if opens <= minutes <= last), 0)

    for place, post in enumerate(posts):
        where, time = (*at, place), _time(post.at)
        later = zip(posts[place + 1 :], starts[place + 1 :], strict=True)
        rivals = [p for p, start in later if start <= starts[place] and not (p.when or meant(p))]
        if place and (minutes := meant(post)):
            mend = f'If you mean {_time(minutes)}, write "{minutes // 60}:{minutes % 60:02}".'
            yield Fault(
                where, f"The clock opens at {_time(opens)}, and never reaches {time}. {mend}"
            )
        elif place and post.at < opens <= starts[place - 1] <= post.at + _A_DAY // 2 < _A_DAY:
            evening, morning = post.at + _A_DAY // 2, post.at + _A_DAY
            mend = f'For tonight, write "{_time(evening)}", or else "{morning // 60}{time[2:]}".'
            yield Fault(where, f"{time} is tomorrow morning. {mend}")
        elif place and starts[place] > last:
            yield Fault(where, f"{time} never comes: the clock stops at {_time(last)}. Change one.")
        elif rivals:
            mend = "The last that has begun is used, so put them in order of time."
            yield Fault(where, f"The entry for {_time(rivals[0].at)} always overrules this. {mend}")


def _time(minutes: int) -> str:
    return f"{minutes // 60 % 24:02}:{minutes % 60:02}"
