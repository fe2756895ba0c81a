"""Up to three things that the player might say next. They give away nothing that is unheard of."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from kinfolk.conversation.beats import Telling, is_new, on_offer, telling_of, would_tell
from kinfolk.conversation.follow_ups import being_discussed, truth_owed, unheard
from kinfolk.conversation.replies import LATER, awaited_by, written_replies
from kinfolk.mechanics import needs
from kinfolk.mechanics.thread import thread_of
from kinfolk.narration.passage import Passage
from kinfolk.state.events import Menu
from kinfolk.state.records import Thread
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.schema.beats import ANY_MOOD, NO, YES
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import capital, definite
from kinfolk.text.words import plain_words

_MOST = 3
Suggestion = tuple[str, str]
"""A command, and the words that stand for it."""


def things_to_say(view: View) -> Menu:
    thread = thread_of(view)
    # After a tick of something else, the talk may be taken up again, but is not urged.
    if thread is None or thread.tick < view.tick:
        return Menu("", ())
    who = thread.partner
    if who in view.story.people and not view.mood(who).talks:
        return Menu("", ())
    replies = list(_replies(view, who))
    found = _first_few(replies or _the_matter_in_hand(view, thread), _MOST)
    if not (replies or thread.offered):
        found = _first_few(chain(found.items(), _the_days_business(view, who)), _MOST)
    is_idle = view.story.is_light and not (found or thread.beat or view.state.exchanged)
    if not (replies or thread.offered or is_idle):
        # When a matter is talked out, there is always a way to leave.
        found = _first_few(chain(found.items(), _other_matters(view, thread)), _MOST - (not found))
        if len(found) < _MOST:
            found[f"bid {who} goodbye"] = view.clause("suggest_goodbye")
    return Menu("", tuple(found.items()))


def open_subjects(view: View, who: str) -> list[str]:
    """Those of their beats that the player has heard of, by name."""
    known = _heard_of(view, who)
    subjects = (s for s in view.season(who).offered if s in known and s != who)
    asked = (s for s in subjects if any(t.beat.asked for t in on_offer(view, who, s)))
    return list(dict.fromkeys(_name_of(view, subject) for subject in asked))


def _first_few(suggestions: Iterable[Suggestion], most: int) -> dict[str, str]:
    found: dict[str, str] = {}
    for line, words in suggestions:
        found.setdefault(line, words)
        if len(found) == most:
            break
    return found


def suggested(menu: Menu) -> list[Passage]:
    rows = [f"{number}. {words}" for number, (_, words) in enumerate(menu.entries, 1)]
    return [Passage("note", f"[{'  '.join(rows)}]", is_a_menu=True)] * bool(rows)


def _replies(view: View, who: str) -> Iterator[Suggestion]:
    if (awaited := awaited_by(view, who)) is None:
        return
    written = written_replies(view, who, awaited)
    for name in written or (YES, NO, LATER):
        said = written[name].said if written else ()
        stock = view.clause(f"suggest_{name}") if name in (YES, NO, LATER) else name
        if name == YES and awaited.kind == "favour":
            stock = _yes_to_a_favour(view, who, awaited.about)
        yield f"respond {name} to {who}", capital(said[0] if said else stock.replace("_", " "))


def _yes_to_a_favour(view: View, who: str, need: str) -> str:
    """Other things may have happened since they asked, so it says who to, and what it comes to."""
    phrase = "suggest_help" if needs.can_do(view, who, need) else "suggest_promise"
    return view.clause(phrase, **view.naming(who))


def _the_matter_in_hand(view: View, thread: Thread) -> Iterator[Suggestion]:
    who, last = thread.partner, being_discussed(view, thread.partner)
    yield from _asking(view, (telling_of(view, who, name) for name in thread.offered), again=True)
    if thread.offered:
        return
    can_confront = who in view.story.people and view.story.uses.confronting
    if last and last.beat.private and can_confront and view.secret(who) == "suspected":
        yield f"confront {who}", view.clause("suggest_confronting", **view.naming(who))
    layers = (layer for layer in ("more", "why") if last and unheard(view, last, layer))
    for layer in islice(layers, 1):
        yield f"pursue {layer} with {who}", view.clause(f"suggest_{layer}")
    if truth := truth_owed(view, thread):
        yield f"broach {truth} with {who}", view.clause("suggest_more")
    yield from _asking(view, (telling_of(view, who, name) for name in thread.next))


def _the_days_business(view: View, who: str) -> Iterator[Suggestion]:
    todays = (telling_of(view, who, name) for name in view.season(who).todays)
    return _asking(view, (telling for telling in todays if telling and not telling.is_hidden))


def _other_matters(view: View, thread: Thread) -> Iterator[Suggestion]:
    who, last = thread.partner, being_discussed(view, thread.partner)
    if not view.story.converses:
        return
    just_said, known = (
        {*thread.subjects[: 2 if last else 0], *_words_of(last)},
        _heard_of(view, who),
    )
    told = (key.partition(".") for key in view.state.told)
    beats = view.beats(who)
    talked_over = Counter(beats[n].about[:1] for w, _, n in told if w == who and n in beats)

    def order(subject: str) -> tuple[bool, int, float]:
        """What was just mentioned, then what has been least talked over, and then by chance."""
        chance = view.chance(f"suggest/{subject}", len(view.state.told))
        return subject not in just_said, min(1, talked_over[subject,]), chance

    subjects = sorted(view.season(who).offered.keys() & (just_said | known), key=order)
    firsts = (next((t for t in on_offer(view, who, s) if is_new(view, t)), None) for s in subjects)
    yield from _asking(view, firsts)


def _asking(
    view: View, tellings: Iterator[Telling | None], again: bool = False
) -> Iterator[Suggestion]:
    for telling in tellings:
        if telling and (again or (is_new(view, telling) and would_tell(view, telling))):
            beat, command = telling.beat, f"broach {telling.name} with {telling.who}"
            if beat.asked:
                yield command, beat.asked[0]
            elif beat.about[:1] not in ((), (telling.who,)) and not beat.raised:
                yield command, view.clause("suggest_subject", subject=_name_of(view, beat.about[0]))


def _name_of(view: View, subject: str) -> str:
    story = view.story
    for kind, ids in (
        ("character", story.people),
        ("room", story.rooms),
        ("thing", story.things),
        ("subject", story.world.subjects),
    ):
        if subject in ids:
            return definite(view.words(label(kind, subject)))
    spelled = subject.replace("_", " ")
    return spelled.title() if subject in story.proper_names else f"the {spelled}"


def _words_of(telling: Telling | None) -> list[str]:
    version = telling.version if telling else None
    return plain_words(" ".join(version.say.get(ANY_MOOD, ())[:1])) if version else []


def _heard_of(view: View, who: str) -> set[str]:
    """People, places been to, things in hand, what the opening tells, and what they have told."""
    story, beats = view.story, view.beats(who)
    told = (name for w, _, name in (key.partition(".") for key in view.state.told) if w == who)
    return {
        *story.people,
        *filter(view.has_visited, story.rooms),
        *view.things_at(PLAYER),
        *plain_words(view.prose(story.world.opening)),
        *(subject for name in told if name in beats for subject in beats[name].about),
    }
