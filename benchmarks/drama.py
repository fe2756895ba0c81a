"""Whether Four Keys repeats itself, and whether a second game differs.

python benchmarks/drama.py [--pairs 10]
"""

import argparse
import re
from collections import Counter
from itertools import islice
from random import Random
from statistics import mean
from typing import NamedTuple

from kinfolk.checks.loader import bundled_story
from kinfolk.play.session import Session
from kinfolk.playtest.bots import BOTS
from kinfolk.saves.timeline import Timeline
from kinfolk.state.events import Told
from kinfolk.story.story import Story
from kinfolk.text.templates import BLANK

MOST_COMMANDS = 3000
NARRATED = ("arrive", "leave", "trust_up", "trust_down")
"""The phrases that sum up events, and have no event of their own."""
SHORTEST = 16


class Read(NamedTuple):
    passages: list[str]
    """All but headings, menus and the council's tally."""
    phrases: Counter[str]


def careful_game(story: Story, seed: int) -> Read:
    session, phrases = Session(story, Timeline()), Counter[str]()
    shown = session.begin(seed)
    for command in islice(BOTS["diplomat"](session, Random(seed)), MOST_COMMANDS):
        before, turn = session.view.state, session.do(command)
        # A bot tries commands that a player can see are pointless, such as finding who is here.
        if session.view.state is not before:
            shown += turn.passages
            events = (getattr(event, "reported", event) for event in session.timeline.head.events)
            phrases.update(event.phrase for event in events if isinstance(event, Told))
        if session.view.state.clock.ending:
            break
    read = (p for p in shown if p.kind not in ("heading", "title", "list") and not p.figure)
    return Read([p.plain for p in read if not p.text.startswith("[1. ")], phrases)


def repeats(story: Story, game: Read) -> Counter[str]:
    """Each sentence word for word, and each stock phrase whatever fills its blanks."""
    text = "\n".join(game.passages)
    sentences = re.split(r"(?<=[a-z][.?!]) (?=[A-Z])|\n", text)
    counts = Counter(sentence for sentence in sentences if len(sentence) >= SHORTEST)
    most = {key: len(text) for key in story.rules.phrases if key.startswith(NARRATED)}
    for key, told in (most | game.phrases).items():
        for wording in story.rules.phrases[key]:
            fixed = BLANK.sub("\0", wording).strip("\0").split("\0")
            if any(map(str.isalpha, "".join(fixed))) and key != "leave_also":
                found = re.findall("[^.\n]{0,120}?".join(map(re.escape, fixed)), text)
                counts[wording] = min(told, len(found))
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=10)
    options, story = parser.parse_args(), bundled_story()
    games = [careful_game(story, seed) for seed in range(2 * options.pairs)]
    counted = [repeats(story, game) for game in games]
    worst = Counter[str]()
    for counts in counted:
        worst |= counts
    over = sum(max(counts.values()) > 10 for counts in counted)
    print(f"Games with a sentence more than ten times: {over} of {len(games)}. Most in one game:")
    for wording, count in worst.most_common(12):
        print(f"  {count:3}  {wording}")
    shares = [
        len(set(one.passages) - set(other.passages)) / len(set(one.passages))
        for pair in zip(games[::2], games[1::2], strict=True)
        for one, other in (pair, pair[::-1])
    ]
    print(f"Passages not in the other game: least {min(shares):.0%}, mean {mean(shares):.0%}")


if __name__ == "__main__":
    main()
