"""Sounding a voter out: where they stand, what moves them, and what it would take."""

from kinfolk.actions.talk import listens
from kinfolk.actions.verb import Action, Refusal, Verb, with_each_person
from kinfolk.council import appeals, holdouts, vote_score
from kinfolk.council.persuasion import FAMILY, is_open, is_voter_here
from kinfolk.council.positions import name_price, state_view
from kinfolk.mechanics.feelings import earn
from kinfolk.mechanics.lines import answer
from kinfolk.state.draft import Draft
from kinfolk.state.view import View
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import listed


def _check(view: View, action: Action) -> Refusal:
    return is_voter_here(view, action) or (is_open(view, action) if action.option else None)


def _as_a_plain_question(view: View, action: Action) -> Action | None:
    is_bystander = action.option and action.person not in view.story.seats
    return Action("ask", person=action.person, topic=action.option) if is_bystander else None


def sounding_out(view: View, action: Action) -> Action | None:
    """Asking a voter how they will vote, or what it would take."""
    is_of_the_vote = action.choice == "vote" and action.person in view.story.seats
    return Action("sound out", person=action.person, said=action.said) if is_of_the_vote else None


def _sound_out(draft: Draft, action: Action) -> None:
    who = action.person
    if not listens(draft, who):
        return
    draft.state.sounded[who] = True
    if action.option:
        _on_one_option(draft, who, action.option)
    else:
        _on_the_motion(draft, who)


def _on_one_option(draft: Draft, who: str, name: str) -> None:
    leaning = vote_score.in_words(draft, vote_score.leaning(draft, who, name))
    state_view(draft, who, name, in_favour=vote_score.score(draft, who, name) >= 0)
    if not name_price(draft, who, name):
        draft.tell("leans", who, option=appeals.live_options(draft)[name].name, leaning=leaning)


def _on_the_motion(draft: Draft, who: str) -> None:
    motion = vote_score.chapter_of(draft).motion
    options = vote_score.open_options(draft, motion) or motion.options
    ranked = sorted(options, key=lambda name: -vote_score.score(draft, who, name))
    has_a_but = holdouts.is_holding_out(draft, who, ranked[0])
    draft.tell("leans_to_but" if has_a_but else "leans_to", who, option=options[ranked[0]].name)
    state_view(draft, who, ranked[0], in_favour=not has_a_but)
    if len(ranked) > 1 and vote_score.score(draft, who, ranked[-1]) < 0:
        draft.tell("leans_from", who, option=options[ranked[-1]].name)
        state_view(draft, who, ranked[-1], in_favour=False)
        name_price(draft, who, ranked[-1])
    _show_values(draft, who)
    earn(draft, who, PLAYER, "consulted")


def _show_values(draft: Draft, who: str) -> None:
    draft.state.understood[who] = True
    values = (draft.story.world.values[v].name for v in vote_score.dearest_values(draft, who))
    draft.tell("cares_for", who, values=listed(list(values)))


def across_the_table(draft: Draft, action: Action) -> None:
    """In council it uses no move, and is about what is on the table unless another is named."""
    who, name = action.person, action.option or vote_score.sitting_of(draft).tabled
    if not listens(draft, who):
        return
    if vote_score.score(draft, who, name) >= 0:
        state_view(draft, who, name, in_favour=True)
        return
    is_on_record = vote_score.last_word(draft, who, name) is not None
    if not (is_on_record and holdouts.is_holding_out(draft, who, name)):
        state_view(draft, who, name, in_favour=False)
    if not name_price(draft, who, name):
        answer(draft, who, "wants_a_reason")
        _show_values(draft, who)


SOUND_OUT = Verb(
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
        "ask {person} what it would|will take",
        "ask {person} what would change {ignored}",
        "ask {person} for|about [his|her|their] price|terms|objection",
        "bargain|negotiate|haggle with {person}",
    ),
    help="Learn where they stand on tonight's motion, and what moves them.",
    family=FAMILY,
    check=_check,
    instead=_as_a_plain_question,
    carry_out=_sound_out,
    offers=with_each_person("sound out"),
)
