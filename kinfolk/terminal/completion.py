"""Tab completion."""

from collections.abc import Iterator

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from kinfolk.play.completions import next_words
from kinfolk.play.session import Session


class NextWord(Completer):
    def __init__(self, session: Session) -> None:
        self.session = session

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterator[Completion]:
        partial, words = next_words(self.session, document.text_before_cursor)
        for word in words:
            yield Completion(word, -len(partial), display=word.strip())
