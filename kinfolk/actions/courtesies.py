"""Kind words and unkind ones."""

from kinfolk.actions.talking import listens
from kinfolk.actions.verb import Action, Verb, is_here, with_each_person
from kinfolk.mechanics.feelings import earn, is_tired_of, upset
from kinfolk.mechanics.presence import attend_to
from kinfolk.mechanics.speech import speak
from kinfolk.mechanics.witnessing import witness
from kinfolk.state.records import Deed
from kinfolk.state.stage import Stage
from kinfolk.story.story import PLAYER


def _praise(stage: Stage, action: Action) -> None:
    who = action.person
    if listens(stage, who):
        speak(stage, who, "tiresome" if is_tired_of(stage, who, PLAYER, "praise") else "praised")
        earn(stage, who, PLAYER, "praise")


def _thank(stage: Stage, action: Action) -> None:
    who = action.person
    if not listens(stage, who):
        return
    owed = stage.state.bonds[who].owed_thanks
    speak(stage, who, "thanked" if owed else "thanked_for_nothing")
    earn(stage, who, PLAYER, "thanks" if owed else "talk")
    stage.update_bond(who, owed_thanks=False)


def _comfort(stage: Stage, action: Action) -> None:
    who, actor = action.person, action.actor
    if actor == PLAYER and not listens(stage, who):
        return
    if not stage.is_upset(who):
        speak(stage, who, "needs_no_comfort", actor)
        return
    if stage.state.bonds[who].upset_by == actor == PLAYER:
        stage.tell("comfort_from_you", who)
        return
    stage.update_bond(who, upset_until=-1)
    if actor == PLAYER:
        stage.tell("you_comfort", who)
        speak(stage, who, "comforted")
    elif stage.sees(who):
        stage.tell("comforts", actor, other=stage.story.name(who))
    earn(stage, who, actor, "comfort")
    witness(stage, Deed("comfort", actor, who, tick=stage.tick))


def _insult(stage: Stage, action: Action) -> None:
    who = action.person
    attend_to(stage, who)
    stage.tell("you_insult", who)
    speak(stage, who, "insulted")
    earn(stage, who, PLAYER, "insult")
    upset(stage, who, PLAYER)
    witness(stage, Deed("insult", PLAYER, who, tick=stage.tick))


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
