"""Commands that show how things stand."""

from kinfolk.actions.verb import Action, absent
from kinfolk.errors import KinfolkError
from kinfolk.narration import (
    chronicle,
    council_table,
    map_and_score,
    newspaper,
    relationships,
    standings,
)
from kinfolk.narration.narrator import narrate
from kinfolk.narration.passage import Passage
from kinfolk.narration.rooms import exits_of
from kinfolk.play.commands.command import (
    CommandContext,
    CommandList,
)
from kinfolk.story.story import PLAYER, Story

commands = CommandList()


def _has_a_council(story: Story) -> bool:
    return bool(story.chapters)


@commands.add(
    "motion",
    "agenda|options|m|proposals",
    "what|whats [is] motion|agenda|vote [about|tonight]",
    "what|whats [is] on agenda",
    "who|whos [is] in favour|favor [of] [what]",
    "who|whos [is] for|against|wants what",
    "where does|do everyone|everybody|they stand",
    "what are we|they voting|deciding [on|about] [tonight]",
    "check|show|see|view|read [me] motion|agenda|options",
    help="Tonight's questions, the options, and where those you have asked stand.",
    is_for=_has_a_council,
)
def _motion(context: CommandContext, action: Action) -> list[Passage]:
    return council_table.motion(context.view)


@commands.add(
    "standing",
    "fund|resources",
    help="What each voter has, how they are doing, and who frames the next motion.",
    is_for=_has_a_council,
)
def _standing(context: CommandContext, action: Action) -> list[Passage]:
    return (standings.in_words if context.story.is_light else standings.in_figures)(context.view)


@commands.add(
    "standing in figures",
    "standing|fund [with] figures|numbers",
    name="standing in figures",
    help="The same, with each voter's resources and scores.",
    is_for=lambda story: story.chapters and story.is_light,
)
def _standing_in_figures(context: CommandContext, action: Action) -> list[Passage]:
    return standings.in_figures(context.view)


@commands.add(
    "why {person} in figures",
    "why in figures",
    "why {person} [with] figures|numbers",
    name="why in figures",
    help="As 'why', with the weight of each reason.",
    is_for=lambda story: story.is_light,
    switch="trust",
)
def _why_in_figures(context: CommandContext, action: Action) -> list[Passage]:
    return _reasons(context, action, figures=True)


@commands.add(
    "newspaper",
    "news|paper",
    "read|examine|x|check|get|open|see newspaper|news",
    "look at newspaper",
    help="What the town makes of it all.",
    is_for=lambda story: story.world.town,
)
def _newspaper(context: CommandContext, action: Action) -> list[Passage]:
    return newspaper.newspaper(context.view)


@commands.add("recap", "chronicle", help="What has been decided so far.", is_for=_has_a_council)
def _recap(context: CommandContext, action: Action) -> list[Passage]:
    return chronicle.recap(context.view)


@commands.add(
    "status",
    "time|trust|stats",
    "check|show|see|view [me] status|trust|time|stats",
    "what time is it",
    "what|whats [is] time|status",
    "who trusts|likes me",
    "how much do|does they|people|everyone trust|like me",
    help="The time, the place, and how you stand with anyone.",
)
def _status(context: CommandContext, action: Action) -> list[Passage]:
    return relationships.status(context.view)


@commands.add(
    "people",
    "who|relationships|characters|cast",
    "who [else] is here|around|there",
    "who|whos here|around",
    "who [is] who",
    "who is everyone|everybody",
    "who are these|all people",
    "list|show|see [me] [all] people|characters|everyone|relationships",
    help="Who is who, and how they stand with you and each other.",
    is_for=lambda story: story.people,
    story_words=lambda story: story.rules.hearing.cast_words,
)
def _people(context: CommandContext, action: Action) -> list[Passage]:
    return relationships.people(context.view)


@commands.add(
    "whereabouts",
    "where|wheres [is|are] everyone|everybody|they|others|people",
    help="List where everyone is.",
    is_for=lambda story: story.people,
    family="Getting about",
)
def _whereabouts(context: CommandContext, action: Action) -> list[Passage]:
    return map_and_score.whereabouts(context.view)


@commands.add(
    "why {person}",
    "why",
    "why doesnt|does|is|isnt|wont|did|didnt {person} {ignored}",
    "how does {person} feel about me",
    "does {person} trust|like me",
    help="What has moved their trust, and their reasons. Alone, explains the last vote.",
    switch="trust",
)
def _why(context: CommandContext, action: Action) -> list[Passage]:
    return _reasons(context, action, figures=not context.story.is_light)


def _reasons(context: CommandContext, action: Action, figures: bool) -> list[Passage]:
    """Alone, `why` explains the last council's noes, or its ayes if there were none."""
    view = context.view
    entries = list(view.state.chronicle.values())
    if not entries or action.person:
        return _why_one(context, action, figures)
    noes = {
        v.who for e in entries if e.chapter == entries[-1].chapter for v in e.votes if not v.yes
    }
    voters = (who for who in view.story.seats if who in noes or not noes)
    return [passage for who in voters for passage in chronicle.votes(view, who, figures)]


def _why_one(context: CommandContext, action: Action, figures: bool) -> list[Passage]:
    if not action.person:
        present = context.view.people_in(context.view.here)
        if len(present) != 1:
            raise KinfolkError("Say who: why NAME.")
        return relationships.why(context.view, present[0], figures)
    if action.person == PLAYER:
        raise KinfolkError("Only you can answer that. Name someone else.")
    if action.person in context.view.state.fates:
        return narrate(context.view, [absent(context.view, action.person)])
    return relationships.why(context.view, action.person, figures)


@commands.add(
    "exits",
    "directions|ways",
    "list|show|see|check [me] exits|directions",
    "what|where are exits",
    "which way|ways is|are out",
    "which|what way|ways|directions can|do i go",
    "where can|do i go [from] [here|now|next]",
    "how do i get out [of] [here]",
    help="List the ways out of the room.",
    family="Getting about",
)
def _exits(context: CommandContext, action: Action) -> list[Passage]:
    return [Passage("prose", exits_of(context.view, context.view.here) or "There are none.")]


@commands.add(
    "map",
    "show|see|view|open|check|display|draw [me] map",
    "look at map",
    "is there map",
    help="Draw the rooms that you have seen.",
    family="Getting about",
)
def _map(context: CommandContext, action: Action) -> list[Passage]:
    return map_and_score.map_of(context.view)


@commands.add(
    "score",
    "points|progress",
    "what|whats|show|check|see [is|me] score|progress",
    "how am i doing",
    "how many points do i have",
    help="Your points, or a count of what you have found and settled.",
)
def _score(context: CommandContext, action: Action) -> list[Passage]:
    return map_and_score.score(context.view)
