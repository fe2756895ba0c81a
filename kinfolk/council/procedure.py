"""The council as a state machine: it opens, runs a round, and pauses for the player's move."""

from dataclasses import replace

from kinfolk.council import debate, terms, upsets, vote_score
from kinfolk.council.resources import has_a_fund, settle_chapter
from kinfolk.council.standing import work_out_standing
from kinfolk.council.vote import take_vote
from kinfolk.council.vote_score import chapter_of, sitting_of
from kinfolk.mechanics import effects, needs
from kinfolk.mechanics.encounters import close_encounter
from kinfolk.mechanics.fact_phrases import sum_of
from kinfolk.mechanics.logs import log_conversation
from kinfolk.mechanics.presence import move, show_change
from kinfolk.state.draft import Draft
from kinfolk.state.events import Titled
from kinfolk.state.records import Entry, Sitting, Vote
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.schema.chapters import DEADLOCK, Question
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import capital

_WARNING = 6
"""Ticks before the council at which the player is reminded of it."""


def remind(draft: Draft) -> None:
    if draft.dusk - draft.tick == _WARNING:
        draft.tell("council_soon", time=draft.time(draft.dusk))


def open_at_dusk(draft: Draft) -> None:
    if draft.is_evening and not draft.ending:
        open_council(draft)


def rounds(view: View) -> int:
    rule, number = view.rules.council, sitting_of(view).question
    written = chapter_of(view).questions[number].moves if view.chapter else None
    return (written or (rule.second_rounds if number else rule.rounds)) + upsets.moves_gained(view)


def moves_left(view: View) -> int:
    return rounds(view) - sitting_of(view).round + 1


def open_council(draft: Draft) -> None:
    draft.absorbed = True
    for room, encounter in list(draft.state.encounters.items()):
        close_encounter(draft, room, encounter.grade)
    draft.absorbed = False
    draft.state.clock = replace(draft.state.clock, phase="council")
    room = draft.story.world.council_room or draft.story.world.start
    for who in (PLAYER, *draft.cast()):
        move(draft, who, room, quietly=True)
    draft.events.append(Titled(draft.clause("council_title")))
    draft.show(chapter_of(draft).council)
    if draft.state.clock.crisis:
        draft.tell("council_in_crisis")
    for who in draft.cast():
        show_change(draft, who)
    _next_question(draft)


def _next_question(draft: Draft) -> None:
    questions = enumerate(chapter_of(draft).questions)
    undecided = [(index, q) for index, q in questions if q.id not in draft.state.chronicle]
    if not undecided:
        _close(draft)
        return
    index, question = undecided[0]
    draft.state.sitting = Sitting(question=index)
    draft.tell("second_question" if index else "first_question", asks=draft.prose(question.asks))
    if not vote_score.open_options(draft, question):
        draft.tell("nothing_possible")
        _decide(draft, question, DEADLOCK, ())
        return
    debate.frame(draft)
    debate.hold_round(draft)


def after_move(draft: Draft, vote_now: bool = False) -> None:
    is_upset = upsets.upset_if_agreed(draft)
    sitting = sitting_of(draft)
    if (vote_now and not is_upset) or sitting.round >= rounds(draft):
        question = chapter_of(draft).questions[sitting.question]
        debate.own_up_to_changes(draft)
        _decide(draft, question, *take_vote(draft, question))
    else:
        draft.state.sitting = replace(sitting, round=sitting.round + 1, doubted="")
        if not is_upset:
            debate.hold_round(draft)
            upsets.upset_if_agreed(draft)  # They may have talked each other round.


def _decide(draft: Draft, question: Question, name: str, votes: tuple[Vote, ...]) -> None:
    """The decision goes into the chronicle, and the minutes into the log."""
    sitting, outcome = sitting_of(draft), question.options.get(name, question.deadlock)
    motion = (
        ("option", question.id, sitting.tabled) if sitting.tabled else ("question", question.id)
    )
    draft.state.chronicle[question.id] = Entry(
        len(draft.state.chapters), name, label(*motion), votes
    )
    debate.count_namings(draft)
    points = tuple(dict.fromkeys(capital(debate.describe(draft, m)) for m in sitting.minutes))
    tactics = tuple(dict.fromkeys(entry.act for entry in sitting.minutes))
    present, record = (*draft.story.seats, PLAYER), draft.prose(outcome.record)
    log_conversation(draft, present, "decision_making", question.asks, points, (record,), tactics)
    draft.show(outcome.text)
    # Resources wait for the close, since the chapter's own figures come first. The fund cannot:
    # the next question may depend on what this one has left in it.
    effects.apply_all_but_resources(draft, outcome.then)
    terms.enact(draft, question, name)
    if name != DEADLOCK and question.options[name].final:
        _close(draft)
    else:
        _next_question(draft)


def _close(draft: Draft) -> None:
    state, rule = draft.state, draft.rules.council
    for key, promise in list(state.promises.items()):
        if promise.status == "open" and promise.kind != "secret":
            needs.break_promise(draft, key)
    for who in draft.story.seats:
        settle_chapter(draft, who, state.mentions.get(who, 0))
    for _, outcome in vote_score.decided(draft):
        for gain in outcome.then.gains():
            effects.add_resource(draft, *gain)
    for who in draft.story.seats:
        for act, points in rule.conduct.items():
            if f"{who}.{act}" in state.conduct:
                effects.add_resource(draft, rule.conduct_earns, who, points)
    work_out_standing(draft)
    state.sitting = None
    state.clock = replace(state.clock, phase="adjourned")
    if not state.cued:
        announce_adjournment(draft)


def announce_adjournment(draft: Draft) -> None:
    phrase = "adjourned" if has_a_fund(draft) else "adjourned_unfunded"
    draft.tell(phrase, fund=sum_of(draft, draft.state.fund))
