"""Doing things for people: helping, giving and promising."""

from collections.abc import Iterator

from kinfolk.actions.apologies import make_amends, owes_amends
from kinfolk.actions.reach import is_carried
from kinfolk.actions.verb import Action, Refusal, Verb, always, is_here, with_each_person
from kinfolk.mechanics import needs, secrets
from kinfolk.mechanics.fact_phrases import deadline
from kinfolk.mechanics.feelings import earn, is_tired_of
from kinfolk.mechanics.lines import recite, speak
from kinfolk.mechanics.presence import attend_to
from kinfolk.mechanics.witnesses import witness
from kinfolk.state.draft import Draft, told
from kinfolk.state.records import Deed, Promise
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.story import PLAYER


def _help(draft: Draft, action: Action) -> Action | None:
    who = action.person
    if owes_amends(draft, who):
        return make_amends(draft, Action("make amends", person=who))
    attend_to(draft, who)
    wanted, asked = needs.open_needs(draft, who), needs.asked_needs(draft, who)
    if not draft.mood(who).takes_help and not any(needs.is_promised(draft, who, n) for n in asked):
        speak(draft, who, "help_refused")
    elif doable := _doable(draft, who):
        needs.fulfil(draft, who, doable)
    elif unasked := [name for name in wanted if name not in asked]:
        needs.ask(draft, who, unasked[0])
    else:
        speak(draft, who, "tiresome" if is_tired_of(draft, who, PLAYER, "odd_job") else "odd_job")
        earn(draft, who, PLAYER, "odd_job")
        if asked:
            draft.tell("still_wants", who, task=draft.words(label("task", who, asked[0])))
    return None


def _doable(view: View, who: str) -> str:
    wanted = (*needs.asked_needs(view, who), *needs.open_needs(view, who))
    return next((name for name in wanted if needs.can_do(view, who, name)), "")


def _give_instead(view: View, action: Action) -> Action | None:
    """What is worn has to come off before it is handed over, and `give` sees to that."""
    who = action.person
    if not view.story.wearables or is_here(view, action) or owes_amends(view, who):
        return None
    thing = (need := _doable(view, who)) and view.story.people[who].needs[need].bring
    return Action("give", person=who, thing=thing) if view.is_worn(thing) else None


def _give(draft: Draft, action: Action) -> None:
    who, thing = action.person, action.thing
    person, name = draft.story.people[who], draft.story.things[thing].name
    attend_to(draft, who)
    wanted = [n for n in needs.open_needs(draft, who) if person.needs[n].bring == thing]
    if wanted and (draft.mood(who).takes_help or needs.is_promised(draft, who, wanted[0])):
        needs.fulfil(draft, who, wanted[0])
        return
    if not draft.mood(who).takes_gifts:
        draft.tell("gift_declined", who, thing=name)
        speak(draft, who, "gift_refused", thing=name)
        return
    if thing in person.dislikes:
        draft.tell("gift_declined", who, thing=name)
        recite(draft, who, "gift", f"dislike:{thing}", person.dislikes[thing])
        earn(draft, who, PLAYER, "wrong_gift", label("thing", thing))
        return
    draft.state.things[thing] = who
    draft.state.gifts[f"{who}.{thing}"] = True
    draft.tell("you_give", who, thing=name)
    if secrets.owner_of(draft, thing) != who:
        secrets.give_away(draft, thing)
    if thing in person.likes:
        recite(draft, who, "gift", f"like:{thing}", person.likes[thing])
        earn(draft, who, PLAYER, "gift", label("thing", thing))
        witness(draft, Deed("gift", PLAYER, who, label("thing", thing), draft.tick))
    else:
        speak(draft, who, "gift_polite", thing=name)
        earn(draft, who, PLAYER, "token")


def _asked_for(view: View, who: str) -> tuple[str, Promise] | None:
    """The promise that they are waiting to hear: whichever they asked for last."""
    waiting = [n for n in needs.asked_needs(view, who) if not needs.is_promised(view, who, n)]
    pleading = secrets.has_confessed(view, who) and not secrets.is_out(view, who)
    since_plea = view.since(view.state.confessed.get(who))
    is_latest = not waiting or since_plea <= needs.since_asked(view, who, waiting[0])
    if pleading and is_latest and f"{who}.secret" not in view.state.promises:
        due = view.tick + view.rules.courtesy.secret_kept_after
        return f"{who}.secret", Promise(who, label("phrase", "keep_secret", who), due, "secret")
    if not waiting:
        return None
    need = view.story.people[who].needs[waiting[0]]
    due = min(view.tick + need.within, view.dusk) if view.chapter else view.tick + need.within
    return f"{who}.need.{waiting[0]}", Promise(
        who, label("task", who, waiting[0]), due, need=waiting[0]
    )


def check_promise(view: View, action: Action) -> Refusal:
    if refusal := is_here(view, action):
        return refusal
    asked = _asked_for(view, action.person)
    if not asked:
        return told(view, "nothing_asked", action.person)
    return told(view, "too_late_to_promise") if asked[1].due <= view.tick + 1 else None


def promise(draft: Draft, action: Action) -> None:
    who = action.person
    attend_to(draft, who)
    asked = _asked_for(draft, who)
    if not asked or draft.is_guarded(who) or not draft.mood(who).takes_help:
        speak(draft, who, "promise_refused")
        draft.tell("promise_not_taken", who)
        return
    key, given = asked
    draft.state.promises[key] = given
    if given.kind == "need":
        draft.tell("you_promise", who, task=draft.words(given.task), due=deadline(draft, given.due))
    else:
        draft.tell("you_promise_silence", who)
    speak(draft, who, "promised", task=draft.words(given.task))


def _gifts(view: View) -> Iterator[Action]:
    for who in view.people_in(view.here):
        yield from (Action("give", person=who, thing=thing) for thing in view.things_at(PLAYER))


VERBS = (
    Verb(
        name="help",
        patterns=(
            "help {person}",
            "assist|aid {person}",
            "help {person} out",
            "offer to help {person}",
            "help|assist {person} [out] with|to {ignored}",
            "lend|give|offer {person} hand|help",
            "ask {person} if|whether he|she|they needs|need|wants|want [any] help|hand|anything",
            "ask {person} if|whether|how i can help",
            "offer help|hand to {person}",
            "lend|give|offer hand|help|assistance to {person}",
            "see if {person} needs|wants help|anything|hand",
            "ask if {person} needs|wants help|anything|hand",
        ),
        help="Do what they need, or find out what that is.",
        family="People",
        guessable=False,
        instead=_give_instead,
        check=is_here,
        carry_out=_help,
        offers=with_each_person("help"),
    ),
    Verb(
        name="give",
        patterns=(
            "give {thing} to {person}",
            "give|hand|offer|bring {person} {thing}",
            "hand|offer|bring|return {thing} to {person}",
            "pass|deliver|lend|gift|take {thing} to {person}",
            "pass|lend {person} {thing}",
            "hand|give [over|back] {thing} [over|back] to {person}",
            "give to {person} {thing}",
            "let {person} have {thing}",
        ),
        all_of="carried",
        help="Hand something over. What delights one person offends another.",
        family="People",
        check=lambda view, action: is_here(view, action) or is_carried(view, action),
        takes_first=always,
        parts_with=True,
        carry_out=_give,
        offers=_gifts,
    ),
    Verb(
        name="promise",
        patterns=(
            "promise {person}",
            "promise {person} to help",
            "make promise to {person}",
            "promise {person} to|that|i|ill {ignored}",
            "give {person} word",
            "make {person} promise",
            "swear|promise to {person}",
            "promise to help {person}",
        ),
        costly=True,
        help="Give your word on what they last asked. Kept, it earns more; broken, it costs dear.",
        family="People",
        check=check_promise,
        carry_out=promise,
        offers=with_each_person("promise"),
    ),
)
