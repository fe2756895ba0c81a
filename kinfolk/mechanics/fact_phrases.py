"""Putting facts into words: what was done, how long ago, how they know, and why."""

from collections.abc import Collection

from kinfolk.state.records import Clause, Deed, Memory
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import in_money, listed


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
        return oneself if who == speaker else _called(view, who, listener)

    words = {"actor": called(deed.actor, doer), "target": called(deed.target, sufferer)}
    words["about"] = view.words(deed.about)
    return view.fill(view.rules.deeds[deed.kind].told, words, sentence=False)


def _called(view: View, who: str, listener: str) -> str:
    if who == listener:
        return view.clause("you")
    return view.story.name(who) if who == PLAYER else view.words(label("character", who))


def worded(view: View, clause: Clause, who: str = "") -> str:
    """`who` is the person that it is about."""
    words = view.naming(who) if who else {}
    for blank, filling in clause.blanks:
        if isinstance(filling, Deed):
            words[blank] = recount(view, filling)
        elif isinstance(filling, tuple):
            words[blank] = listed([view.words(name) for name in filling])
        else:
            words[blank] = (
                view.words(filling) if isinstance(filling, str) else sum_of(view, filling)
            )
    return view.clause(clause.phrase, **words)


def sum_of(view: View, amount: float) -> str:
    return in_money(view.story.world.currency, amount)


def duration(view: View, ticks: int) -> str:
    hours, minutes = divmod(ticks * view.story.world.clock.minutes, 60)
    counted = ((hours, "hour"), (minutes, "minute"))
    return listed([view.clause(unit + "s" * (n != 1), number=str(n)) for n, unit in counted if n])


def deadline(view: View, tick: int) -> str:
    days = 0 if view.chapter else view.day(tick) - view.day()
    phrase = "due_today" if days == 0 else "due_tomorrow" if days == 1 else "due_later"
    return view.clause(phrase, time=view.time(tick), day=str(view.day(tick)))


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
    if not view.story.rolls_over:
        return view.clause("age_earlier")
    return view.clause("age_morning" if view.minutes(tick) < 12 * 60 else "age_afternoon")


def quoting(view: View, memory: Memory, speaker: str, listener: str = PLAYER) -> dict[str, str]:
    """The words for a line that brings up the past: {deed}, {age}, {source} and all of {news}."""
    deed = memory.deed
    words = {"deed": recount(view, deed, speaker, listener), "age": age(view, deed.tick)}
    words["reported"] = recount(view, deed, speaker, quoted=False)
    if memory.source:
        words["source"] = _called(view, memory.source, listener)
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
            has_phrase = f"why_{cause}" in view.rules.phrases and (cause != "story" or detail)
            words = view.clause(
                f"why_{cause}" if has_phrase else "why_other",
                detail=view.words(detail),
                **view.naming(who),
            )
            totals[words] = totals.get(words, 0.0) + total
    return sorted(totals.items(), key=lambda cause: -abs(cause[1]))
