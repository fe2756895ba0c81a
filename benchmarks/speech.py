"""How often free speech is read rightly, with no model and with one to ask.

python benchmarks/speech.py [--host 127.0.0.1:11434 --model NAME]
python benchmarks/speech.py --lines FILE
"""

import argparse
import time
from contextlib import closing
from pathlib import Path

from kinfolk import Game
from kinfolk.checks.loader import bundled_story
from kinfolk.parser.nouns import Scope
from kinfolk.parser.speech_acts import HOSTILE, SpeechAct, hear
from kinfolk.voice import picks
from kinfolk.voice.speaker import Voice
from labelled import among_examples, rows

STORY = bundled_story()
CHAPTER = STORY.chapters[0]
SCOPE = Scope("hall", (), ("letter",), 1, list(CHAPTER.options), "", list(CHAPTER.facts))
COUNTED = ("thank", "apologise", "praise", "comfort", "insult")
FRIENDLY = ("thank", "apologise", "praise", "comfort", "help", "promise", "greet", "farewell")


def is_right(heard: SpeechAct, act: str, detail: str) -> bool:
    """A question needs its topic too, and an argument its option, value and fact."""
    argument = " ".join(filter(None, (heard.option, heard.value, heard.fact)))
    read = "greet" if heard.act == "farewell" else heard.act
    return (read, (heard.topic or "other") if act == "ask" else argument) == (act, detail)


def report(name: str, labelled: list[list[str]], readings: list[SpeechAct], show: bool) -> None:
    pairs = list(zip(labelled, readings, strict=True))
    right = sum(is_right(heard, act, detail) for (_, act, detail), heard in pairs)
    harmless = [heard for (_, act, _), heard in pairs if act not in HOSTILE]
    hostile = [heard for heard in harmless if heard.act in HOSTILE]
    print(
        f"{name}: {right} of {len(pairs)} right ({right / len(pairs):.1%}); "
        f"{len(hostile)} of {len(harmless)} friendly or neutral taken as hostile, "
        f"{sum(not heard.doubtful for heard in hostile)} of them with no doubt."
    )
    for (sentence, act, detail), heard in pairs:
        if show and not is_right(heard, act, detail):
            print(f"  {sentence!r} is {act} {detail}, not {heard}")


def earns_trust(line: str) -> bool:
    """Any question that the game asks back is answered with a yes."""
    game = Game.new(seed=1)
    turn = game.do(f"marcus, {line}")
    changes = (turn if turn.understood else game.do("yes")).changes
    return any(c.delta > 0 and (c.who, c.toward) == ("marcus", "player") for c in changes)


def report_lines(path: Path) -> None:
    """Only counts are shown, so that the lines stay unseen."""
    text = path.read_text(encoding="utf-8")
    table = [row.split("\t", 2) for row in text.splitlines() if row and not row.startswith("#")]
    if any(len(row) != 3 for row in table):
        raise SystemExit(f"Each line of {path} needs a source, an act and words, between tabs.")
    if shared := among_examples([line for _, _, line in table]):
        raise SystemExit(f"{len(shared)} of its lines are among the classifier's examples.")
    pairs = [(act, hear(line, STORY, SCOPE, "")) for _, act, line in table]
    right = {kind: [heard.act == kind for act, heard in pairs if act == kind] for kind in COUNTED}
    figures = {
        "Thanks, apologies, praise, comfort and insults read rightly": [
            hit for hits in right.values() for hit in hits
        ],
        **{f"  {kind}": hits for kind, hits in right.items()},
        "Insults read as friendly": [
            heard.act in FRIENDLY or heard.chat for act, heard in pairs if act == "insult"
        ],
        "Insults that earn trust, said in a game": [
            earns_trust(line) for _, act, line in table if act == "insult"
        ],
        "Harmless lines read as hostile": [
            heard.act in HOSTILE for act, heard in pairs if act not in HOSTILE
        ],
        "  and not doubtful": [
            heard.act in HOSTILE and not heard.doubtful
            for act, heard in pairs
            if act not in HOSTILE
        ],
    }
    for name, hits in figures.items():
        print(f"{name}: {sum(hits)} of {len(hits)} ({sum(hits) / max(1, len(hits)):.1%})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host")
    parser.add_argument("--model")
    parser.add_argument("--tuning", action="store_true", help="other sentences, with the misses")
    parser.add_argument("--lines", type=Path, metavar="FILE", help="a TSV of source, act and line")
    options = parser.parse_args()
    if options.lines:
        report_lines(options.lines)
        return
    labelled = rows("speech", options.tuning)
    readings = [hear(sentence, STORY, SCOPE, "") for sentence, _, _ in labelled]
    report("With no model", labelled, readings, options.tuning)
    if not options.model:
        return
    with closing(Voice(options.model, options.host)) as voice:
        if notices := voice.take_notices(60):
            raise SystemExit(notices[0])
        assert voice.model
        # No deadline: in play, a model that is too slow is simply not asked.
        readings = [
            heard
            if heard.sure
            else SpeechAct(picks.act_of(voice.model, STORY, sentence, time.monotonic() + 600))
            for (sentence, _, _), heard in zip(labelled, readings, strict=True)
        ]
    report(f"With {options.model}", labelled, readings, options.tuning)


if __name__ == "__main__":
    main()
