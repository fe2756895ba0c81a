"""The systems that the engine runs, and the rules of daily life, in the order that they apply."""

from functools import lru_cache

from kinfolk.actions import catalogue, clothing, movement
from kinfolk.actions.system import Setter, System
from kinfolk.actions.verb import Verb
from kinfolk.conversation.conversation_system import CONVERSATION
from kinfolk.council.council_system import COUNCIL
from kinfolk.mechanics import comings_and_goings, effects, feelings, staged_values, trust
from kinfolk.mechanics.crisis import check_crisis
from kinfolk.mechanics.encounters import run_encounters
from kinfolk.mechanics.endings import end_if_due
from kinfolk.mechanics.memory import reflect
from kinfolk.mechanics.needs import settle_promises
from kinfolk.mechanics.nights import pass_the_night
from kinfolk.mechanics.presence import look_around, meet
from kinfolk.mechanics.reconciliation import forget_terms
from kinfolk.minds.character_turns import characters_act
from kinfolk.minds.tension import stir
from kinfolk.set_pieces.set_piece_system import SET_PIECES
from kinfolk.state.draft import Moment, Rule, Rulebook
from kinfolk.story.story import Story
from kinfolk.town.town_system import TOWN

_LOOK_AROUND = Rule("the player looks around", look_around)
_LIGHT = Rule("the player sees the light come or go", movement.notice_the_light)
_CRISIS = Rule("a crisis is raised or cleared", check_crisis)

DAILY_LIFE = System(
    verbs=lambda story: {"day": catalogue.verbs(story).values()},
    rules={
        "game begins": (_LOOK_AROUND, _LIGHT),
        "tick begins": (
            Rule("feelings fade", feelings.fade),
            Rule("old swings of trust are forgotten", trust.settle),
        ),
        # The player has just acted.
        "tick": (
            Rule("the player meets whoever is here", meet),
            Rule("people arrive and leave", comings_and_goings.come_and_go),
            Rule("followers keep up", comings_and_goings.keep_up),
            Rule("the characters act", characters_act),
            Rule("quarrels and pacts go on", run_encounters),
            Rule("company feeds affection", feelings.keep_company),
            Rule("promises fall due", settle_promises),
            Rule("timers run", effects.run_timers),
            Rule("scenes play", effects.play_scenes),
            Rule("a long calm is stirred", stir),
            Rule("trust in the player decays", trust.decay),
            Rule("trust between characters drifts back", trust.drift),
            Rule("needless amends lapse", forget_terms),
            Rule("the player sees who has changed", meet),
            _CRISIS,
            Rule("night passes", pass_the_night),
        ),
        "free action changed something": (Rule("scenes play", effects.play_scenes),),
        "turn ends": (
            Rule("what is not held is not worn", clothing.undress),
            _LIGHT,
            _CRISIS,
            Rule("the story ends", end_if_due),
        ),
        "chapter ends": (Rule("memories become beliefs", reflect),),
        "chapter begins": (_LOOK_AROUND,),
    },
    setters={
        "tick": staged_values.set_tick,
        "room": staged_values.set_room,
        "trust": staged_values.set_trust,
    },
)

SYSTEMS = (DAILY_LIFE, CONVERSATION, COUNCIL, SET_PIECES, TOWN)


SWITCHED_VERBS = {
    "trust": ("make amends", "intercede", "warn"),
    "autonomy": ("mediate", "back"),
    "stock_talk": ("enquire",),
    "courtesies": ("praise", "thank", "comfort", "insult", "apologise"),
    "confronting": ("confront", "reproach"),
    "favours": ("help", "promise"),
    "gossip": ("tell",),
    "requests": (
        "take aside", "ask to leave", "ask to follow", "ask to wait", "ask for", "urge apology",
        "urge confession", "warn",
    ),
}  # fmt: skip
"""The verbs that go with each of a story's `uses`."""


def switched_off(story: Story) -> dict[str, str]:
    """Each stock verb that the story does without, and the switch that says so."""
    needed = {*story.world.verbs, *(("mediate", "back") if story.chapters else ())}
    off = (switch for switch in SWITCHED_VERBS if not getattr(story.world.uses, switch))
    return {verb: switch for switch in off for verb in SWITCHED_VERBS[switch] if verb not in needed}


def _used_by(story: Story) -> list[System]:
    return [system for system in SYSTEMS if system.is_used(story)]


@lru_cache(maxsize=32)
def verbs(story: Story, phase: str = "day") -> dict[str, Verb]:
    """What can be done in a phase."""
    found = [verb for system in _used_by(story) for verb in system.verbs(story).get(phase, ())]
    # A story's own verb takes the place of any but a move, which a council cannot do without.
    moves = {v.name for system in _used_by(story) for v in system.verbs(story).get("council", ())}
    own = {verb.name: verb for verb in found if verb.own and verb.name not in moves}
    off = switched_off(story)
    return {verb.name: verb for verb in found if verb.name not in off} | own


def every_verb(story: Story) -> dict[str, Verb]:
    """All that a response may name, which includes those of systems that are not in use."""
    return {verb.name: verb for system in SYSTEMS for verb in system.verbs(story).get("day", ())}


@lru_cache(maxsize=8)
def rules(story: Story) -> Rulebook:
    book: dict[Moment, list[Rule]] = {}
    for system in _used_by(story):
        for moment, listed in system.rules.items():
            order = book.setdefault(moment, [])
            for rule in listed:
                names = [other.name for other in order]
                order.insert(names.index(rule.before) if rule.before else len(order), rule)
    return book


def setters(story: Story) -> dict[str, Setter]:
    return {head: setter for system in _used_by(story) for head, setter in system.setters.items()}
