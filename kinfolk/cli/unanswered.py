"""The `unanswered` command."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from kinfolk.errors import KinfolkError
from kinfolk.reports.unanswered import Miss, gaps, miss_in_turn, misses_in_transcript
from kinfolk.saves.format import UnusableFileError
from kinfolk.saves.store import Store
from kinfolk.story.story import Story
from kinfolk.story.text_files import read_text
from kinfolk.text.templates import clean

_WORDINGS_SHOWN = 4


def unanswered(folder: Path, story: Story) -> int:
    if not folder.is_dir():
        raise KinfolkError(f"{folder} is not a folder. Name one that holds saves or transcripts.")
    saves = [path for path in sorted(folder.rglob(f"{story.world.id}*.sqlite")) if path.is_file()]
    texts = (read_text(path) for path in sorted(folder.rglob("*.txt")) if path.is_file())
    transcripts = [text for text in texts if text.startswith("> ")]
    if not (saves or transcripts):
        raise KinfolkError(
            f"There is no save of {story.world.title}, and no transcript, in {folder}."
        )
    misses = [miss for path in saves for miss in _saved_misses(path, story)]
    misses += [miss for text in transcripts for miss in misses_in_transcript(story, text)]
    found = gaps(story, (miss for miss in misses if miss.who in story.speakers))
    for gap in found:
        first, *others = (line for line, _ in gap.wordings.most_common(_WORDINGS_SHOWN))
        print(clean(f"{gap.wordings.total():>4}  {story.name(gap.who)}: {first}"))
        for line in others:
            print(clean(f"{'':>8}{line}"))
    total = sum(gap.wordings.total() for gap in found)
    print(f"Unanswered: {total}. Kinds: {len(found)}. Files read: {len(saves) + len(transcripts)}.")
    return 0


def _saved_misses(path: Path, story: Story) -> Iterator[Miss]:
    """Of every game and branch in the file."""
    try:
        with closing(Store(path, story)) as store:
            for row in store.games().values():
                for turn in store.glances(row, True):
                    assert isinstance(turn.turn, int)
                    if miss := miss_in_turn(turn.action, store.events(turn.turn)[0]):
                        yield miss
    except UnusableFileError as error:
        raise KinfolkError(f"{path} {error}.") from error
