"""Putting questions to a citizen, who answers from what they hold and remember."""

from kinfolk.errors import KinfolkError, did_you_mean
from kinfolk.state.records import Memory
from kinfolk.story.cues import clauses, find
from kinfolk.story.text import listed
from kinfolk.town.citizens import Citizen
from kinfolk.town.dice import Dice
from kinfolk.town.society import Society

QUESTIONS = (
    "What do you think of it?",
    "What did you do?",
    "What have you heard?",
    "What would change your mind?",
)

_DID = {"purchase": "I bought", "comply": "I went along with it", "abandon": "I gave it up"}
_TOPICS = {
    "mind": ("change your", "would", "bring you back", "win you", "convince"),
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
    "self": ("yourself", "are you", "want", "believe"),
    "think": ("think", "feel", "why", "opinion", "like", "make of", "price", "change"),
}


def called(society: Society, name: str) -> Citizen:
    wanted = name.casefold().split()
    for citizen in society.citizens:
        if wanted and citizen.name.casefold().split()[: len(wanted)] == wanted:
            return citizen
    names = [citizen.name for citizen in society.citizens]
    hint = did_you_mean(name, names) or f" Try {listed(names[:4], 'or')}."
    raise KinfolkError(f"There is no citizen called '{name}'.{hint}")


def answer(society: Society, citizen: Citizen, question: str) -> str:
    said, mind = clauses(question), citizen.mind
    drivers, sketch = society.rules.drivers, society.blueprint.citizens[citizen.number]
    match next((topic for topic, cues in _TOPICS.items() if any(find(cues, said))), ""):
        case "mind":
            worst = min(citizen.views, key=lambda driver: citizen.views[driver], default="")
            if not worst or citizen.views[worst] > -0.05:
                return "There's nothing in it that I'd want undone."
            return f"Do something about {drivers[worst].disliked}, and ask me again."
        case "heard":
            heard = [
                f'On day {m.deed.tick} {m.source} said, "{m.deed.about}"' for m in mind.working
            ]
            return " ".join(heard[-2:]) or "Nobody has said a word to me about it."
        case "did":
            return " ".join(_deed(society, m) for m in mind.core[-2:]) or "Nothing, so far."
        case "self":
            role = f"I'm {sketch.role or 'one of the ' + citizen.segment.lower()}."
            return " ".join((role, *sketch.beliefs, *(f"All I want is {g}." for g in sketch.goals)))
        case "think":
            return society.words_of(citizen, Dice(society.seed, society.round, citizen.number))
    return "I only know what I think of it, what I did, and what I've heard."


def _deed(society: Society, memory: Memory) -> str:
    deed = memory.deed
    did = _DID.get(deed.kind) or ("I went elsewhere" if society.market else "I broke the rule")
    return f"On day {deed.tick} {did}. {deed.about}"
