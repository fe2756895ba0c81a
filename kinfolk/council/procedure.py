"""The council as a state machine: it opens, runs a round, and pauses for the player's move."""

from dataclasses import replace

from kinfolk.council import debate, vote_score
from kinfolk.council.vote_score import chapter_of, sitting_of
from kinfolk.mechanics import effects, needs
from kinfolk.mechanics.encounters import close_encounter, deal
from kinfolk.mechanics.feelings import earn
from kinfolk.mechanics.logs import log_behaviour, log_conversation
from kinfolk.mechanics.presence import move, show_change
from kinfolk.mechanics.resources import add, has_a_fund, settle_chapter, sum_of
from kinfolk.mechanics.standing import work_out_standing
from kinfolk.state.draft import Draft
from kinfolk.state.events import Titled
from kinfolk.state.records import Entry, Sitting, Vote
from kinfolk.state.view import View
from kinfolk.story.schema.chapters import DEADLOCK, Outcome, Question
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import capital, listed


def rounds(view: View) -> int:
    rule = view.rules.council
    return rule.second_rounds if sitting_of(view).question else rule.rounds


def open_council(draft: Draft) -> None:
    draft.absorbed = True
    for room, encounter in list(draft.state.encounters.items()):
        close_encounter(draft, room, encounter.grade)
    draft.absorbed = False
    draft.state.clock = replace(draft.state.clock, phase="council")
    room = draft.story.world.council_room or draft.story.world.start
    for who in list(draft.state.rooms):
        move(draft, who, room, quietly=True)
    draft.events.append(Titled(draft.clause("council_title")))
    draft.show(chapter_of(draft).council)
    if draft.state.clock.crisis:
        draft.tell("council_in_crisis")
    for who in draft.story.people:
        show_change(draft, who)
    _next_question(draft)


def _next_question(draft: Draft) -> None:
    questions = enumerate(chapter_of(draft).questions)
    undecided = [(index, q) for index, q in questions if q.id not in draft.state.chronicle]
    if not undecided:
        _close(draft)
        return
    index, question = undecided[0]
    draft.state.council["sitting"] = Sitting(question=index)
    draft.tell("second_question" if index else "first_question", asks=question.asks)
    if not vote_score.open_options(draft, question):
        draft.tell("nothing_possible")
        _decide(draft, question, DEADLOCK, ())
        return
    debate.frame(draft)
    debate.hold_round(draft)


def after_move(draft: Draft, vote_now: bool = False) -> None:
    sitting = sitting_of(draft)
    if vote_now or sitting.round >= rounds(draft):
        _vote(draft)
    else:
        draft.state.council["sitting"] = replace(sitting, round=sitting.round + 1)
        debate.hold_round(draft)


def _vote(draft: Draft) -> None:
    sitting = sitting_of(draft)
    question = chapter_of(draft).questions[sitting.question]
    option = question.options[sitting.tabled].name
    votes = tuple(vote_score.vote(draft, who, sitting.tabled) for who in draft.story.seats)
    ayes, noes = (
        [draft.story.name(v.who) for v in votes if v.yes == side] for side in (True, False)
    )
    result = "vote_passes" if not noes else "vote_fails" if ayes else "vote_fails_utterly"
    draft.tell(result, option=option, ayes=listed(ayes), noes=listed(noes))

    champion, main = debate.sponsor(draft), sitting.question == 0
    for vote in votes:
        views = {
            n: vote_score.own_view(draft, vote.who, n)
            for n in vote_score.open_options(draft, question)
        }
        if not noes and views.get(sitting.tabled) == max(views.values(), default=0):
            draft.count(f"right.{vote.who}")
        if vote.who != champion and (not vote.yes or not noes):
            deal(draft, "conflict" if noes else "alliance", vote.who, champion, int(main), option)
    if main and not noes:
        log_behaviour(
            draft,
            champion,
            "leadership",
            f"{draft.story.name(champion)} carried {option}",
            "passed",
        )
    if main:
        for who in draft.story.people:
            earn(draft, who, PLAYER, "deadlock" if noes else "agreement")
    _decide(draft, question, DEADLOCK if noes else sitting.tabled, votes)


def _outcome(question: Question, name: str) -> Outcome:
    return question.options.get(name, question.deadlock)


def _decide(draft: Draft, question: Question, name: str, votes: tuple[Vote, ...]) -> None:
    """The decision and a summary go into the chronicle, and the minutes are cleared."""
    sitting, outcome = sitting_of(draft), _outcome(question, name)
    points = tuple(dict.fromkeys(capital(debate.describe(draft, m)) for m in sitting.minutes))
    summary = " ".join((*points, outcome.record))
    motion = question.options[sitting.tabled].name if sitting.tabled else question.asks
    draft.state.chronicle[question.id] = Entry(draft.day(), name, motion, summary, votes)
    tactics = tuple(dict.fromkeys(entry.act for entry in sitting.minutes))
    present = (*draft.story.seats, PLAYER)
    log_conversation(
        draft, present, "decision_making", question.asks, points, (outcome.record,), tactics
    )
    draft.show(outcome.text)
    # Resources wait for the close, since the chapter's own figures come first. The fund cannot:
    # the second question may depend on what the first has left in it.
    effects.apply(draft, outcome.then.model_copy(update={"money": {}, "reputation": {}}))
    if name != DEADLOCK and question.options[name].final:
        _close(draft)
    else:
        _next_question(draft)


def _close(draft: Draft) -> None:
    state = draft.state
    for key, promise in list(state.promises.items()):
        if promise.status == "open" and promise.kind != "secret":
            needs.break_promise(draft, key)
    decided = [
        (q, state.chronicle[q.id]) for q in chapter_of(draft).questions if q.id in state.chronicle
    ]
    for who in draft.story.seats:
        settle_chapter(draft, who, state.today.get(f"mentions.{who}", 0))
        for question, entry in decided:
            then = _outcome(question, entry.outcome).then
            add(draft, "money", who, then.money.get(who, 0))
            add(draft, "reputation", who, then.reputation.get(who, 0))
        for act, points in draft.rules.council.conduct.items():
            add(draft, "reputation", who, points * (f"conduct.{who}.{act}" in state.today))
    work_out_standing(draft, " ".join(entry.summary for _, entry in decided))
    state.council = {}
    state.clock = replace(state.clock, phase="adjourned")
    draft.tell(
        "adjourned" if has_a_fund(draft) else "adjourned_unfunded",
        fund=sum_of(draft, state.resources["fund"]),
    )
