"""Persuading a voter: an option, a value that it serves, and a fact."""

from collections.abc import Iterator
from dataclasses import replace

from kinfolk.actions.talk import listens
from kinfolk.actions.verb import Action, Refusal, Verb, is_here
from kinfolk.council import appeals, holdouts, positions, vote_score
from kinfolk.mechanics import secrets
from kinfolk.mechanics.feelings import earn
from kinfolk.mechanics.lines import recite, speak
from kinfolk.mechanics.logs import log_conversation
from kinfolk.state.draft import Draft, told
from kinfolk.state.events import Menu
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import capital, listed

_LONG_MENU = 6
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


def check_persuade(view: View, action: Action) -> Refusal:
    if refusal := is_voter_here(view, action) or (action.option and is_open(view, action)):
        return refusal
    if action.fact and not view.knows(action.fact):
        return told(view, "unknown_fact")
    if action.option and (action.value or action.fact):
        return None
    who = action.person
    wanted = [a for a in appeals.fresh_arguments(view, who) if _is_wanted(view, action, a)]
    if not wanted:
        return told(view, "no_arguments", who)
    options = {name: vote_score.chapter_of(view).options[name].name for name, _, _ in wanted}
    if view.story.is_light and len(wanted) > _LONG_MENU and len(options) > 1 and not action.fact:
        ways = tuple((f"persuade {who} to {o}", capital(words)) for o, words in options.items())
        return Menu(view.clause("which_option", **view.naming(who)), ways)
    entries = tuple((_command(who, *argument), _label(view, *argument)) for argument in wanted)
    return Menu(view.clause("which_argument", **view.naming(who)), entries)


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
    words["fact"] = view.story.facts[fact].name
    return view.clause("argument_with_fact", **words) + if_a_confidence(view, fact)


def if_a_confidence(view: View, fact: str) -> str:
    """A warning for a menu, if using a fact here would give somebody away."""
    owner = secrets.owner_of(view, fact)
    is_overheard = owner and view.people_in(view.here) != [owner]
    return f" {view.clause('a_confidence', **view.naming(owner))}" if is_overheard else ""


def persuade(draft: Draft, action: Action) -> None:
    who, name, fact = action.person, action.option, action.fact
    option = vote_score.chapter_of(draft).options[name]
    value = action.value or option.facts.get(fact, "")
    plea = draft.story.world.values[value].plea if value else draft.clause("no_plea")
    draft.tell_as("paraphrase", "you_argue", who, option=option.name, plea=plea)
    if fact:
        draft.tell("you_cite", who, fact=draft.prose(draft.story.facts[fact].text))
        secrets.give_away(draft, fact)
    if not listens(draft, who):
        return
    draft.state.sounded[who] = True
    before, was_against = (
        vote_score.leaning(draft, who, name),
        vote_score.score(draft, who, name) < 0,
    )
    is_new_evidence = fact and not appeals.has_heard(draft, who, name, fact)
    repeated = all(appeals.has_heard(draft, who, name, point) for point in (value, fact) if point)
    moved = appeals.appeal(draft, who, name, value) + appeals.prove(draft, who, name, fact)
    now = vote_score.leaning(draft, who, name)
    how = "heard_it" if repeated else _reception(moved, shows=now != before)
    is_won_over = was_against and vote_score.score(draft, who, name) >= 0
    has_answered = bool(is_new_evidence) and positions.answer_evidence(draft, who, name, fact)
    if not (is_won_over and positions.come_round(draft, who, name)) and not has_answered:
        _answer_appeal(draft, who, name, value * (not repeated and not fact), how)
    if holdouts.is_holding_out(draft, who, name) and not holdouts.knows_price(draft, who, name):
        positions.name_price(draft, who, name)
    if not (draft.story.is_light and draft.state.sitting):
        words = {"option": option.name, "leaning": vote_score.in_words(draft, now)}
        draft.tell("still_leans" if now == before else "now_leans", who, **words)
    if moved >= _TELLING:
        earn(draft, who, PLAYER, "good_argument")
    tactics = (f"appeal to {value}", *(["evidence"] if fact else []))
    log_conversation(
        draft, (PLAYER, who), "consensus_building", option.name, (plea,), (how,), tactics
    )


def _answer_appeal(draft: Draft, who: str, name: str, value: str, how: str) -> None:
    """Their own answer to that value, if the option does serve it. Otherwise a stock line."""
    option = vote_score.chapter_of(draft).options[name]
    own = draft.story.seats[who].answers.get(value, ())
    is_apt = own and value in appeals.values_served(draft, option)
    if not (is_apt and recite(draft, who, how, f"appeal:{value}", own)):
        speak(draft, who, how, option=option.name)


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
