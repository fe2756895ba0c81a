"""The voice beside a plain baseline, against a real Ollama. Run it with nothing else running.

python benchmarks/voice.py --host 127.0.0.1:11434 --model NAME --out lines.json
"""

import argparse
import json
import random
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict, dataclass, field
from pathlib import Path
from statistics import median

from kinfolk.checks.loader import bundled_story
from kinfolk.narration.passage import Passage
from kinfolk.play.session import Session
from kinfolk.play.turn import PartialLine
from kinfolk.saves.timeline import Timeline
from kinfolk.state.events import Said, Speech
from kinfolk.voice.line_filter import is_near_copy
from kinfolk.voice.line_generation import SUBSTANCE
from kinfolk.voice.speaker import Voice
from labelled import rows

STORY = bundled_story()
TRUSTS = (0.8, 0.8, 0.6, 0.35, 0.35, 0.05, -0.1, -0.35)
TYPED = ("talk to", "praise", "thank", "confront", "apologise to", "help", "comfort", "insult")
OWN_WORDS = 0.7
VISITS, SWITCH = 6, 0.4


@dataclass
class Exchange:
    game: int
    typed: str
    words: str
    who: str
    mood: str
    cue: str
    decision: str
    authored: str
    line: str
    own: bool
    """Whether the line that answered is the model's, and no near-copy of the authored one."""
    first: float
    whole: float
    lines: list[dict[str, object]] = field(default_factory=list)


def first_words(session: Session, typed: str) -> float:
    """Play a line. Gives the seconds until a spoken sentence of substance could be shown, or 0."""
    began, first = time.monotonic(), 0.0
    for update in session.stream(typed):
        is_whole = isinstance(update, Passage) and update.label
        if is_whole or (isinstance(update, PartialLine) and len(update.text.split()) >= SUBSTANCE):
            first = first or time.monotonic() - began
    return first


def commands(session: Session, rng: random.Random, said: list[list[str]]) -> Iterator[str]:
    """A day: visits to one or two people in any mood, a few words with each, and the council."""

    def words(*acts: str) -> str:
        found = next(row for row in said if (row[1] in acts) == bool(acts) and row[1] != "persuade")
        said.remove(found)
        said.append(found)
        return found[0]

    people = list(STORY.people)
    rng.shuffle(people)
    for host in people[:VISITS]:
        company = [host, *rng.sample([who for who in people if who != host], rng.randint(0, 1))]
        session.stage(f"trust.{host}", rng.choice(TRUSTS))
        who = host
        for _ in range(rng.randint(2, 4)):
            for other in people:
                session.stage(f"room.{other}", session.view.here if other in company else "tower")
                session.stage(f"trust.{other}", max(session.view.trust(other), -0.45))
            who = rng.choice(company) if rng.random() < SWITCH * 2 else who
            if rng.random() < OWN_WORDS:
                yield f'{who}, "{words()}"'
            else:
                topic = rng.choice(list(STORY.world.topics))
                yield rng.choice((*(f"{verb} {who}" for verb in TYPED), f"ask {who} about {topic}"))
    for who in people:
        session.stage(f"trust.{who}", max(session.view.trust(who), 0.1))
    session.stage("tick", session.view.dusk - 1)
    yield "wait"
    arguments = [row[0] for row in said if row[1] == "persuade"]
    for _ in range(3):
        if session.view.state.sitting:
            yield f'{rng.choice(list(STORY.seats))}, "{rng.choice(arguments)}"'


def play(voice: Voice, count: int, reading: float, tuning: bool) -> list[Exchange]:
    """Reading time is cut short once the server is idle, when more of it would change nothing."""
    rng, said, found = random.Random(int(tuning)), rows("speech", tuning), list[Exchange]()
    rng.shuffle(said)
    for game in range(100):
        session, silent = (Session(STORY, Timeline(), v) for v in (voice, None))
        session.begin(game + 100 * tuning)
        for typed in commands(session, rng, said):
            silent.timeline.head = head = session.timeline.head
            silent.do(typed)
            session.prewarm()
            voice.settle(reading)
            began = time.monotonic()
            first = first_words(session, typed)
            whole = time.monotonic() - began
            if session.timeline.head is not head and first:
                found.append(record(game, typed, session, silent, first, whole))
                print(f"{first:4.1f} {whole:4.1f} {typed}", flush=True)
                if tuning:
                    print(*(f"      x {why}: {text}" for text, why in voice.faults), sep="\n")
                    print(f"      {'+-'[not found[-1].own]} {found[-1].line}")
                    voice.faults = []
            if len(found) == count:
                return found
    return found


def record(
    game: int, typed: str, session: Session, silent: Session, first: float, whole: float
) -> Exchange:
    events, written = session.timeline.head.events, silent.timeline.head.events
    pairs = [
        (speech, plain)
        for speech, plain in zip(
            (e for e in events if isinstance(e, Speech)),
            (e for e in written if isinstance(e, Speech)),
            strict=False,
        )
        if speech.line
    ]
    lines: list[dict[str, object]] = [
        {
            "who": speech.who,
            "decision": speech.direction,
            "line": speech.line,
            "own": speech.voiced and not is_near_copy(speech.line, plain.line),
            "open": bool(speech.direction),
        }
        for speech, plain in pairs
    ]
    speech, plain = pairs[0]
    instead = (e.line for e in written if isinstance(e, Speech) and e.line and e.who == speech.who)
    return Exchange(
        game,
        typed,
        next((event.words for event in events if isinstance(event, Said)), ""),
        speech.who,
        speech.mood,
        speech.cue or typed,
        speech.direction or f"Say, in effect: {speech.line}",
        plain.line or next(instead, ""),
        speech.line,
        bool(lines[0]["own"]),
        first,
        whole,
        lines,
    )


def baseline(voice: Voice, exchanges: list[Exchange]) -> list[dict[str, object]]:
    """Persona and mood in a system prompt, that game's chat with them, the whole reply awaited."""
    assert voice.model
    chats: dict[tuple[int, str], list[dict[str, str]]] = {}
    found: list[dict[str, object]] = []
    for exchange in exchanges:
        person = STORY.people[exchange.who]
        system = (
            f"{STORY.world.setting} You are {person.name}. {person.persona} "
            f"{' '.join(person.past)} You are talking to {STORY.name('player')}. "
            f"{STORY.moods(exchange.who)[exchange.mood].manner} Reply briefly, in character."
        )
        chat = chats.setdefault((exchange.game, exchange.who), [])
        chat.append({"role": "user", "content": exchange.words or f"({exchange.cue})"})
        began, messages = time.monotonic(), [{"role": "system", "content": system}, *chat]
        reply = voice.model.server.chat(voice.model.name, messages, {"num_predict": 100})
        chat.append({"role": "assistant", "content": reply.whole(began + 600)})
        found.append({"line": chat[-1]["content"], "first": time.monotonic() - began})
        print(f"{found[-1]['first']:4.1f} {exchange.typed}", flush=True)
    return found


def summary(name: str, exchanges: list[Exchange], plain: float) -> str:
    lines = [line for exchange in exchanges for line in exchange.lines]
    own, open_ = (sum(bool(line[key]) for line in lines) for key in ("own", "open"))
    first = median(exchange.first for exchange in exchanges)
    voiced = [exchange.first for exchange in exchanges if exchange.own] or [0.0]
    rule = STORY.rules.voice
    late = sum(e.first > rule.first_sentence or e.whole > rule.whole_turn for e in exchanges)
    return (
        f"{name}: first sentence in {first:.2f} s ({plain / first:.1f} times sooner), or "
        f"{median(voiced):.2f} s when the model's; {late} of {len(exchanges)} turns late; the "
        f"model's own are {own} of {len(lines)} lines shown ({own / len(lines):.0%}), of {open_} "
        f"that it may voice, and {sum(e.own for e in exchanges)} first lines."
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", required=True)
    parser.add_argument("--model", required=True)
    parser.add_argument("--exchanges", type=int, default=120)
    parser.add_argument("--out", type=Path, help="write every line here, to be read and labelled")
    parser.add_argument("--tuning", action="store_true", help="other sentences, and no baseline")
    options = parser.parse_args()
    with closing(Voice(options.model, options.host)) as voice:
        if notices := voice.take_notices(60):
            raise SystemExit(notices[0])
        # The opening that all prompts share is read once, while a player reads the story's own.
        voice.prewarm(STORY, None)
        voice.settle(300)
        runs = {"8 s to read": play(voice, options.exchanges, 8, options.tuning)}
        plain: list[dict[str, object]] = []
        if not options.tuning:
            runs["No time to read"] = play(voice, options.exchanges, 0, False)
            voice.settle(60)
            plain = baseline(voice, runs["8 s to read"])
    if options.out:
        everything = {name: [asdict(e) for e in run] for name, run in runs.items()}
        options.out.write_text(json.dumps(everything | {"Baseline": plain}, indent=1), "utf-8")
    wait = median([float(str(line["first"])) for line in plain] or [0.0])
    print(f"Baseline: first sentence in {wait:.2f} s.")
    print(*(summary(name, run, wait) for name, run in runs.items()), sep="\n")


if __name__ == "__main__":
    main()
