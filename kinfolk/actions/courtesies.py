"""Kind words and unkind ones."""

from kinfolk.actions.talk import listens
from kinfolk.actions.verb import Action, Verb, is_here, with_each_person
from kinfolk.mechanics.feelings import earn, is_tired_of, upset
from kinfolk.mechanics.lines import speak
from kinfolk.mechanics.presence import attend_to
from kinfolk.mechanics.witnesses import witness
from kinfolk.state.draft import Draft
from kinfolk.state.records import Deed
from kinfolk.story.story import PLAYER


def _praise(draft: Draft, action: Action) -> None:
    who = action.person
    if listens(draft, who):
        speak(draft, who, "tiresome" if is_tired_of(draft, who, PLAYER, "praise") else "praised")
        earn(draft, who, PLAYER, "praise")


def _thank(draft: Draft, action: Action) -> None:
    who = action.person
    if not listens(draft, who):
        return
    owed = draft.state.bonds[who].owed_thanks
    speak(draft, who, "thanked" if owed else "thanked_for_nothing")
    earn(draft, who, PLAYER, "thanks" if owed else "talk")
    draft.update_bond(who, owed_thanks=False)


def _comfort(draft: Draft, action: Action) -> None:
    who, actor = action.person, action.actor
    if actor == PLAYER and not listens(draft, who):
        return
    if not draft.is_upset(who):
        speak(draft, who, "needs_no_comfort", actor)
        return
    if draft.state.bonds[who].upset_by == actor == PLAYER:
        draft.tell("comfort_from_you", who)
        return
    draft.update_bond(who, upset_until=-1)
    if actor == PLAYER:
        draft.tell_as("paraphrase", "you_comfort", who)
        speak(draft, who, "comforted")
    elif draft.sees(who):
        draft.tell("comforts", actor, other=draft.story.name(who))
    earn(draft, who, actor, "comfort")
    witness(draft, Deed("comfort", actor, who, tick=draft.tick))


def _insult(draft: Draft, action: Action) -> None:
    who = action.person
    attend_to(draft, who)
    draft.tell_as("paraphrase", "you_insult", who)
    speak(draft, who, "insulted")
    earn(draft, who, PLAYER, "insult")
    upset(draft, who, PLAYER)
    witness(draft, Deed("insult", PLAYER, who, tick=draft.tick))


VERBS = (
    Verb(
        name="praise",
        patterns=(
            "praise {person}",
            "compliment|flatter|admire|congratulate {person}",
            "pay|give {person} compliment",
            "say something nice|kind to {person}",
            "be nice|kind to {person}",
            "commend|applaud {person}",
        ),
        help="Say something kind. It wears thin.",
        family="People",
        check=is_here,
        carry_out=_praise,
        offers=with_each_person("praise"),
    ),
    Verb(
        name="thank",
        patterns=(
            "thank {person}",
            "thanks {person}",
            "thank you {person}",
            "say thanks [to] {person}",
            "say thank you to {person}",
        ),
        help="Counts when they have done something for you.",
        family="People",
        check=is_here,
        carry_out=_thank,
        offers=with_each_person("thank"),
    ),
    Verb(
        name="comfort",
        patterns=(
            "comfort {person}",
            "console|reassure|soothe {person}",
            "cheer up {person}",
            "cheer {person} up",
            "calm|encourage {person} [down]",
            "calm down {person}",
            "offer|give condolences|sympathy|comfort to {person}",
            "offer|give {person} condolences|sympathy|comfort",
            "sympathise with {person}",
        ),
        help="Counts when they are upset.",
        family="People",
        check=is_here,
        carry_out=_comfort,
        offers=with_each_person("comfort"),
    ),
    Verb(
        name="insult",
        patterns=(
            "insult {person}",
            "mock|taunt|belittle {person}",
            "tease|ridicule|offend {person}",
            "be rude|mean to {person}",
            "make fun of {person}",
            "swear|yell|shout at {person}",
            "tell {person} off",
        ),
        costly=True,
        help="It will be remembered, and repeated.",
        family="People",
        guessable=False,
        check=is_here,
        carry_out=_insult,
        offers=with_each_person("insult"),
    ),
)
