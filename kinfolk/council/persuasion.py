"""Working on the voters by day: sounding them out, and persuading them."""

from collections.abc import Iterator
from dataclasses import replace

from kinfolk.actions.talk import listens
from kinfolk.actions.verb import Action, Refusal, Verb, is_here, with_each_person
from kinfolk.council import appeals, vote_score
from kinfolk.mechanics.feelings import earn
from kinfolk.mechanics.lines import recite, speak
from kinfolk.mechanics.logs import log_conversation
from kinfolk.state.draft import Draft, told
from kinfolk.state.events import Menu
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import capital, listed

_TELLING = 0.2
"""An argument that moves someone this far is seen to land."""


def is_voter_here(view: View, action: Action) -> Refusal:
    if not appeals.live_questions(view):
        return told(view, "no_motion")
    if refusal := is_here(view, action):
        return refusal
    return None if action.person in view.story.seats else told(view, "no_vote", action.person)


def is_open(view: View, action: Action) -> Refusal:
    if action.option in appeals.live_options(view):
        return None
    names = [f"'{name.replace('_', ' ')}'" for name in appeals.live_options(view)]
    return told(view, "not_an_option", options=listed(names, "or"))


def state_view(draft: Draft, who: str, name: str, in_favour: bool, to: str = PLAYER) -> None:
    """Their own line on an option if they have a fresh one, or else a stock line."""
    option = vote_score.chapter_of(draft).options[name]
    own = (option.pro if in_favour else option.con).get(who)
    pool = f"{'pro' if in_favour else 'con'}:{draft.day()}:{name}"
    if not (own and recite(draft, who, "position", pool, own, to)):
        speak(draft, who, "in_favour" if in_favour else "opposed", to, option=option.name)


def _check_sound_out(view: View, action: Action) -> Refusal:
    return is_voter_here(view, action) or (is_open(view, action) if action.option else None)


def _as_a_plain_question(view: View, action: Action) -> Action | None:
    is_bystander = action.option and action.person not in view.story.seats
    return Action("ask", person=action.person, topic=action.option) if is_bystander else None


def sounding_out(view: View, action: Action) -> Action | None:
    """Asking a voter how they will vote, or what it would take."""
    is_of_the_vote = action.choice == "vote" and action.person in view.story.seats
    return Action("sound out", person=action.person, said=action.said) if is_of_the_vote else None


def _sound_out(draft: Draft, action: Action) -> None:
    who, motion = action.person, vote_score.chapter_of(draft).motion
    if not listens(draft, who):
        return
    draft.state.sounded[who] = True
    if action.option:
        name = action.option
        leaning = vote_score.in_words(draft, vote_score.leaning(draft, who, name))
        state_view(draft, who, name, in_favour=vote_score.score(draft, who, name) >= 0)
        draft.tell("leans", who, option=appeals.live_options(draft)[name].name, leaning=leaning)
        return
    draft.state.understood[who] = True
    options = vote_score.open_options(draft, motion) or motion.options
    ranked = sorted(options, key=lambda name: -vote_score.score(draft, who, name))
    draft.tell("leans_to", who, option=options[ranked[0]].name)
    state_view(draft, who, ranked[0], in_favour=True)
    if len(ranked) > 1 and vote_score.score(draft, who, ranked[-1]) < 0:
        draft.tell("leans_from", who, option=options[ranked[-1]].name)
        state_view(draft, who, ranked[-1], in_favour=False)
    values = [
        draft.story.world.values[value].name for value in vote_score.dearest_values(draft, who)
    ]
    draft.tell("cares_for", who, values=listed(values))
    earn(draft, who, PLAYER, "consulted")


def check_persuade(view: View, action: Action) -> Refusal:
    if refusal := is_voter_here(view, action) or (action.option and is_open(view, action)):
        return refusal
    if action.fact and not view.knows(action.fact):
        return told(view, "unknown_fact")
    if action.option and (action.value or action.fact):
        return None
    entries = tuple(
        (_command(action.person, *argument), _label(view, *argument))
        for argument in appeals.fresh_arguments(view, action.person)
        if _is_wanted(view, action, argument)
    )
    if not entries:
        return told(view, "no_arguments", action.person)
    return Menu(view.clause("which_argument", **view.naming(action.person)), entries)


def _is_wanted(view: View, action: Action, argument: tuple[str, str, str]) -> bool:
    if action.option:
        return action.option == argument[0]
    return action.fact == argument[2] if action.fact else _is_main(view, argument[0])


def _for_its_option(view: View, action: Action) -> Action | None:
    """Evidence with no option named is for the one on the table, or the only one that it suits."""
    if action.option or not (action.fact and view.knows(action.fact)):
        return None
    suited = [name for name, o in appeals.live_options(view).items() if action.fact in o.facts]
    main = [name for name in suited if _is_main(view, name)]
    suited = main if main or view.state.sitting else suited
    return replace(action, option=suited[0]) if len(suited) == 1 else None


def evidence_about(view: View, action: Action) -> Action | None:
    """To tell a voter about a thing is to give them what the player has found out about it."""
    if action.person not in view.story.seats or action.topic in view.story.people:
        return None
    for _, _, fact in appeals.fresh_arguments(view, action.person):
        if fact and action.topic in (view.story.facts[fact].about or ()):
            return Action("persuade", person=action.person, fact=fact)
    return None


def _is_main(view: View, option: str) -> bool:
    """Unless one is named, the menu keeps to what is most at stake, so that it fits a screen."""
    if view.state.sitting:
        return option == vote_score.sitting_of(view).tabled
    return option in vote_score.chapter_of(view).motion.options


def _command(who: str, option: str, value: str, fact: str) -> str:
    return f"persuade {who} to {option} for {value}" + (f" with {fact}" if fact else "")


def _label(view: View, option: str, value: str, fact: str) -> str:
    name = vote_score.chapter_of(view).options[option].name
    words = {"option": capital(name), "value": view.story.world.values[value].name}
    if not fact:
        return view.clause("argument", **words)
    return view.clause("argument_with_fact", fact=view.story.facts[fact].name, **words)


def persuade(draft: Draft, action: Action) -> None:
    who, name, fact = action.person, action.option, action.fact
    option = vote_score.chapter_of(draft).options[name]
    value = action.value or option.facts.get(fact, "")
    plea = draft.story.world.values[value].plea if value else draft.clause("no_plea")
    draft.tell_as("paraphrase", "you_argue", who, option=option.name, plea=plea)
    if fact:
        draft.tell("you_cite", who, fact=draft.prose(draft.story.facts[fact].text))
    if not listens(draft, who):
        return
    draft.state.sounded[who] = True
    before = vote_score.leaning(draft, who, name)
    repeated = all(appeals.has_heard(draft, who, name, point) for point in (value, fact) if point)
    moved = appeals.appeal(draft, who, name, value) + appeals.prove(draft, who, name, fact)
    now = vote_score.leaning(draft, who, name)
    how = "heard_it" if repeated else _reception(moved, shows=now != before)
    speak(draft, who, how, option=option.name)
    draft.tell(
        "still_leans" if now == before else "now_leans",
        who,
        option=option.name,
        leaning=vote_score.in_words(draft, now),
    )
    if moved >= _TELLING:
        earn(draft, who, PLAYER, "good_argument")
    tactics = (f"appeal to {value}", *(["evidence"] if fact else []))
    log_conversation(
        draft, (PLAYER, who), "consensus_building", option.name, (plea,), (how,), tactics
    )


def _reception(moved: float, shows: bool) -> str:
    if moved >= _TELLING:
        return "persuaded"
    if moved > _TELLING / 4 or (shows and moved > 0):
        return "half_persuaded"
    return "put_off" if moved < 0 else "unmoved"


def arguments(view: View) -> Iterator[Action]:
    for who in view.people_in(view.here):
        if who in view.story.seats:
            for option, value, fact in appeals.fresh_arguments(view, who):
                yield Action("persuade", person=who, option=option, value=value, fact=fact)


FAMILY = "The vote"
VERBS = (
    Verb(
        name="sound out",
        patterns=(
            "sound out {person}",
            "sound out {person} on {option}",
            "ask|question {person} about {option}",
            "what does {person} think of|about {option}",
            "what does {person} care about|for",
            "what does {person} value",
            "what matters to {person}",
            "sound {person} out",
            "canvass {person}",
            "ask {person} about motion|vote|council|tonight",
            "ask|see|check|learn|find [out] how|where {person} [is|will] [going|plans|intends]"
            " [to] vote|voting|stands|votes",
            "ask {person} how|where he|she|they|shes|hes|shell [is|are|will] [going|plans|plan]"
            " [to] vote|voting|stands|stand",
            "how will|is {person} [going] [to] vote|voting",
            "where does {person} stand",
            "poll {person}",
        ),
        help="Learn where they stand on tonight's motion, and what moves them.",
        family=FAMILY,
        check=_check_sound_out,
        instead=_as_a_plain_question,
        carry_out=_sound_out,
        offers=with_each_person("sound out"),
    ),
    Verb(
        name="persuade",
        patterns=(
            "persuade {person}",
            "persuade {person} to {option}",
            "persuade {person} to {option} for {value}",
            "persuade {person} to {option} with {fact}",
            "persuade {person} to {option} for {value} with {fact}",
            "persuade {person} with {fact}",
            "show|tell|remind {person} [about|of] {fact}",
            "show|present|mention {fact} to {person}",
            "convince {person}",
            "persuade|convince {person} to|of|about [back|support] {option}",
            "persuade|convince {person} to|of|about [back|support] {option} for|by {value}",
            "persuade|convince {person} to|of|about [back|support] {option} with|using {fact}",
            "persuade|convince {person} to|of|about {option} for|by {value} with|using {fact}",
            "sway|lobby {person}",
            "win|bring|talk {person} over|round|around",
            "win over {person}",
            "reason with {person}",
            "change {person} mind",
        ),
        help="Pick an argument: an option, a value, and best a fact. Each works once.",
        family=FAMILY,
        check=check_persuade,
        instead=_for_its_option,
        carry_out=persuade,
        offers=arguments,
    ),
)
