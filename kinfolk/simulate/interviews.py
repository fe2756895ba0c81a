"""Putting questions to a citizen, who answers from what they hold and remember."""

from kinfolk.chance import Dice
from kinfolk.errors import KinfolkError, did_you_mean
from kinfolk.state.records import Memory
from kinfolk.text.cues import find
from kinfolk.text.templates import listed
from kinfolk.text.words import clauses
from kinfolk.town.citizens import Citizen
from kinfolk.town.holdings import mean_holdings
from kinfolk.town.society import Society

QUESTIONS = (
    "What do you think of it?",
    "What did you do?",
    "What have you heard?",
    "What would change your mind?",
)

MEANINGS = {
    "their opinion": "think",
    "what they did": "did",
    "what other people said": "heard",
    "what would change their mind": "mind",
    "who they are": "self",
    "something else": "",
}
"""What a model is offered, for a question that has none of the cue words."""

OF_OPINION = ("think", "why", "mind")
"""The answers that a model may put into other words. The rest are matters of record."""

_DID = {"purchase": "I bought", "comply": "I went along with it", "abandon": "I gave it up"}
_FIRST_PERSON = {"they": "I", "them": "me", "their": "my"}
_TOPICS = {
    "mind": ("change your", "what would", "bring you back", "win you", "convince", "come back"),
    "why": ("why", "reason*", "how come", "what made"),
    "self": ("yourself", "who are you", "do you want", "believe", "for a living", "your job"),
    "have": ("afford", "how much ... you", "money", "savings", "points", "food", "well off"),
    "heard": ("hear*", "told", "friend*", "others", "people", "who", "say*", "said", "talk*"),
    "did": (
        "did you",
        "bought",
        "buy",
        "leave",
        "left",
        "switch*",
        "when",
        "stay*",
        "done",
        "quit",
    ),
    "think": ("think", "feel", "opinion", "like", "make of", "price", "change"),
}


def name_among(names: list[str], typed: str) -> str:
    wanted = typed.casefold().split()
    for name in sorted(names, key=lambda name: name.casefold().split() != wanted):
        if wanted and name.casefold().split()[: len(wanted)] == wanted:
            return name
    hint = did_you_mean(typed, names) or f" Try {listed(names[:4], 'or')}."
    raise KinfolkError(f"There is no citizen called '{typed}'.{hint}")


def called(society: Society, name: str) -> Citizen:
    names = [citizen.name for citizen in society.citizens]
    return society.citizens[names.index(name_among(names, name))]


def answers(society: Society, citizen: Citizen) -> dict[str, str]:
    """To every topic, and to none."""
    return {topic: answer(society, citizen, topic) for topic in (*_TOPICS, "")}


def topic_of(question: str) -> str:
    said = clauses(question)
    return next((topic for topic, cues in _TOPICS.items() if any(find(cues, said))), "")


def answer(society: Society, citizen: Citizen, topic: str) -> str:
    mind = citizen.mind
    drivers, sketch = society.rules.drivers, society.blueprint.citizens[citizen.number]
    match topic:
        case "mind":
            worst = min(citizen.views, key=lambda driver: citizen.views[driver], default="")
            if not worst or citizen.views[worst] > -0.05:
                return "There's nothing in it that I'd want undone."
            return f"Do something about {_of_oneself(drivers[worst].disliked)}, and ask me again."
        case "heard":
            heard = [
                f"On day {m.deed.tick} {m.source} said, ‘{m.deed.about}’" for m in mind.working
            ]
            return " ".join(heard[-2:]) or "Nobody has said a word to me about it."
        case "did":
            return " ".join(_deed(society, m) for m in mind.core[-2:]) or "Nothing, so far."
        case "self":
            role = f"I'm {sketch.role or 'one of the ' + citizen.segment.lower()}."
            return " ".join((role, *sketch.beliefs, *(f"All I want is {g}." for g in sketch.goals)))
        case "have":
            held = mean_holdings(society.blueprint, [citizen.has]).items()
            return f"I keep a list: {listed([f'{name} {amount:.1f}' for name, amount in held])}."
        case "why":
            driver = drivers[citizen.driver]
            reason = driver.liked if citizen.opinion >= 0 else driver.disliked
            words = society.words_of(citizen, Dice(society.seed, society.round + 1, citizen.number))
            return f"Mostly {_of_oneself(reason)}. {words}"
        case "think":
            return society.words_of(citizen, Dice(society.seed, society.round, citizen.number))
    return "I only know what I think of it, what I did, and what I've heard."


def _of_oneself(words: str) -> str:
    return " ".join(_FIRST_PERSON.get(word, word) for word in words.split())


def _deed(society: Society, memory: Memory) -> str:
    deed = memory.deed
    did = _DID.get(deed.kind) or ("I went elsewhere" if society.market else "I broke the rule")
    return f"On day {deed.tick} {did}."
