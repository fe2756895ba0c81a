"""Putting the past into words: what was done, how long ago, and how they know."""

from collections.abc import Collection

from kinfolk.state.records import Deed, Memory
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import fill_clause


def recount(
    view: View, deed: Deed, speaker: str = "", listener: str = PLAYER, quoted: bool = True
) -> str:
    """A clause such as "you insulted me", or if not quoted, "you insulted him".

    With no speaker it is narration.
    """
    person = None if quoted else view.story.people[speaker]
    doer, sufferer = (person.pronoun, view.naming(speaker)["them"]) if person else ("I", "me")

    def called(who: str, oneself: str) -> str:
        if not who:
            return ""
        return oneself if who == speaker else "you" if who == listener else view.story.name(who)

    words = {"actor": called(deed.actor, doer), "target": called(deed.target, sufferer)}
    return fill_clause(view.rules.deeds[deed.kind].told, words | {"about": deed.about})


def age(view: View, tick: int | None) -> str:
    if tick is None:
        return ""
    days = view.day() - view.day(tick)
    minutes = view.minutes() - view.minutes(tick)
    if days and view.story.chapters:
        then, now = (view.story.chapters[day - 1] for day in (view.day(tick), view.day()))
        weeks = (now.month - then.month) * 4 + now.week - then.week
        if weeks >= 7:
            return view.clause("age_months", months=_spelled(round(weeks / 4)))
        if weeks >= 1:
            return view.clause(
                "age_last_week" if weeks == 1 else "age_weeks", weeks=_spelled(weeks)
            )
    if days:
        return view.clause("age_yesterday" if days == 1 else "age_days", days=_spelled(days))
    if minutes <= 90:
        return view.clause("age_just_now" if minutes <= 40 else "age_an_hour")
    return view.clause("age_morning" if view.minutes(tick) < 12 * 60 else "age_afternoon")


def quoting(view: View, memory: Memory, speaker: str, listener: str = PLAYER) -> dict[str, str]:
    """The words for a line that brings up the past: {deed}, {age}, {source} and all of {news}."""
    deed = memory.deed
    words = {"deed": recount(view, deed, speaker, listener), "age": age(view, deed.tick)}
    words["reported"] = recount(view, deed, speaker, quoted=False)
    if memory.source:
        words["source"] = "you" if memory.source == listener else view.story.name(memory.source)
        how = "news_admitted" if memory.source in (deed.actor, deed.target) else "news_heard"
    else:
        how = (
            "news_own" if speaker in (deed.actor, deed.target) or deed.tick is None else "news_seen"
        )
    return words | {"news": view.clause(how, **words)}


def _spelled(number: int) -> str:
    names = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return names[number - 2] if 2 <= number <= 10 else str(number)


def causes(view: View, who: str, leaving_out: Collection[str] = ()) -> list[tuple[str, float]]:
    """What has moved their trust in the player, in words, largest first."""
    totals: dict[str, float] = {}
    for key, total in view.state.causes.items():
        person, cause, detail = key.split(".", 2)
        if person == who and cause not in leaving_out:
            worded = f"why_{cause}" in view.rules.phrases and (cause != "story" or detail)
            words = view.clause(
                f"why_{cause}" if worded else "why_other", detail=detail, **view.naming(who)
            )
            totals[words] = totals.get(words, 0.0) + total
    return sorted(totals.items(), key=lambda cause: -abs(cause[1]))
