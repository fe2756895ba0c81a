"""The council as a state machine: it opens, runs a round, and pauses for the player's move."""

from dataclasses import replace

from kinfolk.council import debate, weighing
from kinfolk.council.weighing import chapter_of, sitting_of
from kinfolk.mechanics import effects, needs
from kinfolk.mechanics.dealings import close_encounter, deal
from kinfolk.mechanics.feelings import earn
from kinfolk.mechanics.logs import log_behaviour, log_conversation
from kinfolk.mechanics.presence import move, show_change
from kinfolk.mechanics.resources import add, has_a_fund, settle_chapter, sum_of
from kinfolk.mechanics.standing import work_out_standing
from kinfolk.state.events import Titled
from kinfolk.state.records import Entry, Sitting, Vote
from kinfolk.state.stage import Stage
from kinfolk.state.view import View
from kinfolk.story.schema.chapters import DEADLOCK, Outcome, Question
from kinfolk.story.story import PLAYER
from kinfolk.story.text import capital, listed


def rounds(view: View) -> int:
    rule = view.rules.council
    return rule.second_rounds if sitting_of(view).question else rule.rounds


def open_council(stage: Stage) -> None:
    stage.absorbed = True
    for room, encounter in list(stage.state.encounters.items()):
        close_encounter(stage, room, encounter.grade)
    stage.absorbed = False
    stage.state.clock = replace(stage.state.clock, phase="council")
    room = stage.story.world.council_room or stage.story.world.start
    for who in list(stage.state.rooms):
        move(stage, who, room, quietly=True)
    stage.events.append(Titled(stage.clause("council_title")))
    stage.show(chapter_of(stage).council)
    if stage.state.clock.crisis:
        stage.tell("council_in_crisis")
    for who in stage.story.people:
        show_change(stage, who)
    _next_question(stage)


def _next_question(stage: Stage) -> None:
    questions = enumerate(chapter_of(stage).questions)
    undecided = [(index, q) for index, q in questions if q.id not in stage.state.chronicle]
    if not undecided:
        _close(stage)
        return
    index, question = undecided[0]
    stage.state.council["sitting"] = Sitting(question=index)
    stage.tell("second_question" if index else "first_question", asks=question.asks)
    if not weighing.open_options(stage, question):
        stage.tell("nothing_possible")
        _decide(stage, question, DEADLOCK, ())
        return
    debate.frame(stage)
    debate.hold_round(stage)


def after_move(stage: Stage, vote_now: bool = False) -> None:
    sitting = sitting_of(stage)
    if vote_now or sitting.round >= rounds(stage):
        _vote(stage)
    else:
        stage.state.council["sitting"] = replace(sitting, round=sitting.round + 1)
        debate.hold_round(stage)


def _vote(stage: Stage) -> None:
    sitting = sitting_of(stage)
    question = chapter_of(stage).questions[sitting.question]
    option = question.options[sitting.tabled].name
    votes = tuple(weighing.vote(stage, who, sitting.tabled) for who in stage.story.seats)
    ayes, noes = (
        [stage.story.name(v.who) for v in votes if v.yes == side] for side in (True, False)
    )
    result = "vote_passes" if not noes else "vote_fails" if ayes else "vote_fails_utterly"
    stage.tell(result, option=option, ayes=listed(ayes), noes=listed(noes))

    champion, main = debate.sponsor(stage), sitting.question == 0
    for vote in votes:
        views = {
            n: weighing.own_view(stage, vote.who, n) for n in weighing.open_options(stage, question)
        }
        if not noes and views.get(sitting.tabled) == max(views.values(), default=0):
            stage.count(f"right.{vote.who}")
        if vote.who != champion and (not vote.yes or not noes):
            deal(stage, "conflict" if noes else "alliance", vote.who, champion, int(main), option)
    if main and not noes:
        log_behaviour(
            stage,
            champion,
            "leadership",
            f"{stage.story.name(champion)} carried {option}",
            "passed",
        )
    if main:
        for who in stage.story.people:
            earn(stage, who, PLAYER, "deadlock" if noes else "agreement")
    _decide(stage, question, DEADLOCK if noes else sitting.tabled, votes)


def _outcome(question: Question, name: str) -> Outcome:
    return question.options.get(name, question.deadlock)


def _decide(stage: Stage, question: Question, name: str, votes: tuple[Vote, ...]) -> None:
    """The decision and a summary go into the chronicle, and the minutes are cleared."""
    sitting, outcome = sitting_of(stage), _outcome(question, name)
    points = tuple(dict.fromkeys(capital(debate.describe(stage, m)) for m in sitting.minutes))
    summary = " ".join((*points, outcome.record))
    motion = question.options[sitting.tabled].name if sitting.tabled else question.asks
    stage.state.chronicle[question.id] = Entry(stage.day(), name, motion, summary, votes)
    tactics = tuple(dict.fromkeys(entry.act for entry in sitting.minutes))
    present = (*stage.story.seats, PLAYER)
    log_conversation(
        stage, present, "decision_making", question.asks, points, (outcome.record,), tactics
    )
    stage.show(outcome.text)
    # Resources wait for the close, since the chapter's own figures come first. The fund cannot:
    # the second question may depend on what the first has left in it.
    effects.apply(stage, outcome.then.model_copy(update={"money": {}, "reputation": {}}))
    if name != DEADLOCK and question.options[name].final:
        _close(stage)
    else:
        _next_question(stage)


def _close(stage: Stage) -> None:
    state = stage.state
    for key, promise in list(state.promises.items()):
        if promise.status == "open" and promise.kind != "secret":
            needs.break_promise(stage, key)
    decided = [
        (q, state.chronicle[q.id]) for q in chapter_of(stage).questions if q.id in state.chronicle
    ]
    for who in stage.story.seats:
        settle_chapter(stage, who, state.today.get(f"mentions.{who}", 0))
        for question, entry in decided:
            then = _outcome(question, entry.outcome).then
            add(stage, "money", who, then.money.get(who, 0))
            add(stage, "reputation", who, then.reputation.get(who, 0))
        for act, points in stage.rules.council.conduct.items():
            add(stage, "reputation", who, points * (f"conduct.{who}.{act}" in state.today))
    work_out_standing(stage, " ".join(entry.summary for _, entry in decided))
    state.council = {}
    state.clock = replace(state.clock, phase="adjourned")
    stage.tell(
        "adjourned" if has_a_fund(stage) else "adjourned_unfunded",
        fund=sum_of(stage, state.resources["fund"]),
    )
