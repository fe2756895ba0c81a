"""How often free speech is read rightly, by cue words alone and with a model to ask.

python benchmarks/speech.py [--host 127.0.0.1:11434 --model NAME]
"""

import argparse
import time
from contextlib import closing

from kinfolk.checks.loader import bundled_story
from kinfolk.parser.nouns import Scope
from kinfolk.parser.speech_acts import HOSTILE, SpeechAct, hear
from kinfolk.voice import picks
from kinfolk.voice.speaker import Voice
from labelled import rows

STORY = bundled_story()
CHAPTER = STORY.chapters[0]
SCOPE = Scope("hall", (), ("letter",), 1, list(CHAPTER.options), "", list(CHAPTER.facts))


def is_right(heard: SpeechAct, act: str, detail: str) -> bool:
    """A question needs its topic too, and an argument its option, value and fact."""
    argument = " ".join(filter(None, (heard.option, heard.value, heard.fact)))
    return (heard.act, (heard.topic or "other") if act == "ask" else argument) == (act, detail)


def report(name: str, labelled: list[list[str]], readings: list[SpeechAct], show: bool) -> None:
    pairs = list(zip(labelled, readings, strict=True))
    right = sum(is_right(heard, act, detail) for (_, act, detail), heard in pairs)
    harmless = [heard.act in HOSTILE for (_, act, _), heard in pairs if act not in HOSTILE]
    print(
        f"{name}: {right} of {len(pairs)} right ({right / len(pairs):.1%}); "
        f"{sum(harmless)} of {len(harmless)} friendly or neutral taken as hostile."
    )
    for (sentence, act, detail), heard in pairs:
        if show and not is_right(heard, act, detail):
            print(f"  {sentence!r} is {act} {detail}, not {heard.act}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host")
    parser.add_argument("--model")
    parser.add_argument("--tuning", action="store_true", help="other sentences, with the misses")
    options = parser.parse_args()
    labelled = rows("speech", options.tuning)
    readings = [hear(sentence, STORY, SCOPE, "") for sentence, _, _ in labelled]
    report("Cue words", labelled, readings, options.tuning)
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
