"""The vote: counting hands against the story's threshold, and what the result does to people."""

from kinfolk.council import debate, vote_score
from kinfolk.council.vote_score import sitting_of
from kinfolk.mechanics.encounters import deal
from kinfolk.mechanics.feelings import earn
from kinfolk.mechanics.logs import log_behaviour
from kinfolk.state.draft import Draft, add_one
from kinfolk.state.records import Vote
from kinfolk.story.schema.chapters import DEADLOCK, Question
from kinfolk.story.story import PLAYER
from kinfolk.text.templates import listed


def take_vote(draft: Draft, question: Question) -> tuple[str, tuple[Vote, ...]]:
    """On what is on the table. Returns the option that passed, or a deadlock, and the votes."""
    tabled, main = sitting_of(draft).tabled, sitting_of(draft).question == 0
    votes = tuple(vote_score.vote(draft, who, tabled) for who in draft.story.seats)
    passed = sum(vote.yes for vote in votes) >= draft.story.votes_needed()
    option, champion = question.options[tabled].name, debate.sponsor(draft)
    _announce(draft, option, votes, passed)
    for vote in votes:
        if passed and _was_first_choice(draft, vote.who, question):
            add_one(draft.state.first_choices, vote.who)
        if vote.who != champion and (passed or not vote.yes):
            over = vote_score.option_label(draft, tabled)
            deal(draft, "alliance" if vote.yes else "conflict", vote.who, champion, int(main), over)
    if main and passed:
        carried = draft.clause("minute_carry", name=draft.story.name(champion), option=option)
        log_behaviour(draft, champion, "leadership", carried, "passed")
    if main:
        for who in draft.cast():
            earn(draft, who, PLAYER, "agreement" if passed else "deadlock")
    return tabled if passed else DEADLOCK, votes


def _announce(draft: Draft, option: str, votes: tuple[Vote, ...], passed: bool) -> None:
    ayes = [draft.story.name(vote.who) for vote in votes if vote.yes]
    noes = [draft.story.name(vote.who) for vote in votes if not vote.yes]
    if passed:
        result = "vote_carried" if noes else "vote_passes"
    else:
        result = "vote_fails" if ayes else "vote_fails_utterly"
    draft.tell(result, option=option, ayes=listed(ayes), noes=listed(noes))


def _was_first_choice(draft: Draft, who: str, question: Question) -> bool:
    views = {
        n: vote_score.own_view(draft, who, n) for n in vote_score.open_options(draft, question)
    }
    return views.get(sitting_of(draft).tabled) == max(views.values(), default=0)
