"""Short talks with the voice on and off, and with a plain baseline. Run nothing else meanwhile.

python benchmarks/voice.py --host 127.0.0.1:11434 --model NAME --out talks.json
"""

import argparse
import json
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import median

from kinfolk.checks.loader import bundled_story
from kinfolk.narration.passage import Passage, plain_text
from kinfolk.play.session import Session
from kinfolk.play.turn import PartialLine, Turn
from kinfolk.voice.line_brief import as_written, reply_among
from kinfolk.voice.line_filter import is_near_copy
from kinfolk.voice.speaker import Voice
from labelled import rows
from talks import COLUMNS, Talk, talks

STORY = bundled_story()
TYPING = 0.2
"""Seconds a character, or 60 words a minute."""


@dataclass
class Exchange:
    talk: str
    who: str
    mood: str
    words: str
    off: str
    on: str = ""
    act: str = ""
    written: str = ""
    line: str = ""
    """The reply as shown, if there was one."""
    voiced: bool = False
    requests: int = 0
    """Sent to the model after the line was entered."""
    first: float = 0
    """Seconds until the reply could be read."""
    baseline: str = ""
    baseline_first: float = 0

    @property
    def is_own(self) -> bool:
        return self.voiced and not is_near_copy(self.line, self.written)


def told(turn: Turn) -> str:
    return plain_text([p for p in turn.passages if p.kind in ("speech", "prose")])


def play(voice: Voice, talk: Talk) -> Iterator[Exchange]:
    """The server reads all but the last word while it is typed, and no time is idled away."""
    assert voice.model
    on = Session(STORY, talk.game._session.timeline.fork(), voice)
    for who, words in talk.lines:
        typed, mood = f"{who}, {words}", on.view.mood_name(who)
        exchange = Exchange(talk.name, who, mood, words, told(talk.game.do(typed)))
        on.prewarm(typed.rpartition(" ")[0] + " ")
        voice.settle(TYPING * len(typed))
        voice.faults, head, asked, began = [], on.timeline.head, voice.model.asked, time.monotonic()
        for update in on.stream(typed):
            is_heard = isinstance(update, Passage | PartialLine) and update.speaker == who
            if is_heard and update.text and not exchange.first:
                exchange.first = time.monotonic() - began
                exchange.requests = voice.model.asked - asked
        assert isinstance(update, Turn)
        exchange.on, events = told(update), on.timeline.head.events
        if on.timeline.head is not head and (found := reply_among(events)):
            speech = events[found[1]]
            exchange.act, exchange.voiced = speech.act, speech.voiced
            exchange.line, exchange.written = speech.line, as_written(speech)
        yield exchange


def answer_plainly(voice: Voice, exchanges: list[Exchange]) -> None:
    """Persona and mood in a system prompt, the talk so far, and the whole reply awaited."""
    assert voice.model
    chat: list[dict[str, str]] = []
    for exchange in exchanges:
        person = STORY.people[exchange.who]
        system = (
            f"{STORY.world.setting} You are {person.name}. {person.persona} "
            f"{' '.join(person.past)} You are talking to {STORY.name('player')}. "
            f"{STORY.moods(exchange.who)[exchange.mood].manner} Reply briefly, in character."
        )
        chat.append({"role": "user", "content": exchange.words})
        began, messages = time.monotonic(), [{"role": "system", "content": system}, *chat]
        reply = voice.model.server.chat(voice.model.name, messages, {"num_predict": 100})
        exchange.baseline = reply.whole(began + 600)
        exchange.baseline_first = time.monotonic() - began
        chat.append({"role": "assistant", "content": exchange.baseline})


def summary(exchanges: list[Exchange]) -> Iterator[str]:
    replies = [e for e in exchanges if e.first]
    own, voiced = sum(e.is_own for e in replies), [e.first for e in replies if e.voiced]
    yield (
        f"{len(exchanges)} lines, {len(replies)} replies. The model has words in {len(voiced)}, "
        f"and {own} ({own / len(replies):.0%}) are no near-copy of the written line."
    )
    for name, waits in {
        "The model's": voiced,
        "As written, with no request": [e.first for e in replies if not e.requests],
        "As written, after a request": [e.first for e in replies if e.requests and not e.voiced],
        "The baseline's": [e.baseline_first for e in exchanges if e.baseline],
    }.items():
        if waits:
            yield f"{name}: {len(waits)}, median {median(waits):.2f} s, longest {max(waits):.2f} s."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", required=True)
    parser.add_argument("--model", required=True)
    parser.add_argument("--out", type=Path, help="write every line here, to be read and labelled")
    parser.add_argument("--tuning", action="store_true", help="other talks, printed; no baseline")
    parser.add_argument("--free", action="store_true", help="with the free vocabulary")
    parser.add_argument("--every", type=int, default=1, help="play only every Nth talk")
    parser.add_argument("--baseline-every", type=int, default=5, help="it is slow")
    options = parser.parse_args()
    chosen, played = list(talks(rows("talks", options.tuning, COLUMNS)))[:: options.every], []
    with closing(Voice(options.model, options.host)) as voice:
        if notices := voice.take_notices(60):
            raise SystemExit(notices[0])
        voice.use_vocabulary("free" if options.free else "closed")
        # The opening that all prompts share is read once, while a player reads the story's own.
        voice.prewarm(STORY, None)
        voice.settle(300)
        for talk in chosen:
            played.append([])
            for exchange in play(voice, talk):
                played[-1].append(exchange)
                if options.tuning and exchange.requests:
                    print(f"{exchange.first:.1f} {exchange.act}: {exchange.words}")
                    for text, why in voice.faults:
                        print(f"      x {text} {why}")
                    print(f"      {'-+'[exchange.voiced]} {exchange.line[:150]}", flush=True)
        voice.settle(60)
        for exchanges in () if options.tuning else played[:: options.baseline_every]:
            answer_plainly(voice, exchanges)
    everything = [exchange for exchanges in played for exchange in exchanges]
    if options.out:
        options.out.write_text(json.dumps([asdict(e) for e in everything], indent=1), "utf-8")
    print(*summary(everything), sep="\n")


if __name__ == "__main__":
    main()
