"""Words in council that are no argument: asking a price, promising it, or naming a source."""

from collections.abc import Iterator

from kinfolk.actions.verb import Action
from kinfolk.council import terms
from kinfolk.parser.senses import Address, Sense
from kinfolk.parser.spoken_arguments import option_named

_CUED, _ANY_ANSWER, _UNLESS_A_BEAT = 0.96, 0.7, 0.54
_SOURCES = frozenset(("told", "said", "saw", "seen", "read", "heard", "found", "showed"))


def table_senses(said: Address) -> Iterator[Sense]:
    view, is_a_voter = said.view, said.who in said.view.story.seats
    if view.state.sitting and view.state.sitting.doubted and not said.is_a_question:
        names_a_source = not _SOURCES.isdisjoint(said.words)
        yield Sense(_CUED if names_a_source else _ANY_ANSWER, Action("vouch"), doubtful=True)
    promises = [name for name, term in terms.asked_for(view).items() if term.owed]
    if promises and said.heard.act == "promise":
        theirs = [name for name in promises if view.story.terms[name].to == said.who]
        yield Sense(_CUED, Action("offer", term=(theirs or promises)[0]), doubtful=True)
    if is_a_voter and (said.cue("vote") or said.cue("objection")):
        yield Sense(_CUED, said.to_them(Action("sound out")))
    elif is_a_voter and said.is_a_question:
        # Where they stand is no answer to "will it be noisy?", or to "do you like Paris?".
        option = option_named(said.clauses, view.story, said.reader.scope)
        if said.cue("stance") or (option and said.cue("stance on")):
            yield Sense(_UNLESS_A_BEAT, said.to_them(Action("sound out", option=option)))
