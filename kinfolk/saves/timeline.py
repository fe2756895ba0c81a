"""The tree of turns, and the player's place in it. Play goes on whatever happens to the disk."""

from contextlib import ExitStack, closing, suppress
from itertools import count, takewhile
from pathlib import Path

from kinfolk.errors import KinfolkError
from kinfolk.saves.format import UnusableFileError
from kinfolk.saves.store import Node, Store


def _last_played(found: tuple[Store, Node | None]) -> tuple[bool, int]:
    """Damage deep in a file shows only on writing, so one that play has left may look sound."""
    store, head = found
    return head is not None, store.path.stat().st_mtime_ns


class Timeline:
    def __init__(self, folder: Path | None = None, story_id: str = "") -> None:
        self.folder, self._story_id = folder, story_id
        self.notices: list[str] = []
        self.last_played: Node | None = None
        """The turn at which the save file was left."""
        self._store: Store | None = None
        self._unusable: set[Path] = set()
        self._unsaved: list[Node] = []
        self._marks: dict[str, tuple[str, Node]] = {}
        """Bookmarks that are not on disk."""
        self._head_on_disk: Node | None = None
        self._failing = False
        if folder is not None:
            try:
                self._open()
            except OSError as error:
                self._report(error)

    @property
    def on_disk(self) -> bool:
        return self._store is not None and not self._failing

    def close(self) -> None:
        """Play may go on afterwards, but only in memory."""
        if self._store:
            self._store.close()
        self._store = self.folder = None

    def add(self, node: Node) -> None:
        if self.folder is not None:
            self._unsaved.append(node)
        self.move_to(node)

    def move_to(self, node: Node) -> None:
        self.head = node
        if node is not self._head_on_disk:
            self._flush()

    def amend(self, text: str) -> None:
        """Replace the head's text with what was really spoken."""
        self.head.text = text
        if self._store and self.head.row is not None:
            # The turn itself is safe, and the next write reports any trouble.
            with suppress(OSError, UnusableFileError):
                self._store.rewrite_text(self.head)

    def parent(self) -> Node | None:
        parent = self.head.parent
        return self._read(parent) if isinstance(parent, int) else parent

    def mark(self, name: str, node: Node) -> None:
        self._marks[name.casefold()] = (name, node)
        self._flush()

    def names(self) -> list[str]:
        return [name for name, _ in self._bookmarks().values()]

    def is_marked(self, node: Node) -> bool:
        return any(found in (node, node.row) for _, found in self._bookmarks().values())

    def find(self, name: str) -> Node | None:
        _, found = self._bookmarks().get(name.casefold(), ("", None))
        return self._read(found) if isinstance(found, int) else found

    def fork(self) -> "Timeline":
        """A copy with no file, which can undo as far back as the turns that are in memory."""
        other = Timeline()
        head = self.head
        other.head = Node(head.state, head.action, head.text, head.events, head.parent)
        if self.folder is not None or isinstance(head.parent, int):
            other.head.parent = None
        else:
            other._marks = dict(self._marks)
        return other

    def _bookmarks(self) -> dict[str, tuple[str, Node | int]]:
        try:
            return {**(self._store.bookmarks() if self._store else {}), **self._marks}
        except (OSError, UnusableFileError) as error:
            raise self._unreadable(error) from error

    def _read(self, row: int) -> Node | None:
        try:
            return self._store.read(row) if self._store else None
        except (OSError, UnusableFileError) as error:
            raise self._unreadable(error) from error

    def _unreadable(self, error: Exception) -> KinfolkError:
        why = f"cannot be read ({error})" if isinstance(error, OSError) else error
        return KinfolkError(f"The save file {self._store.path if self._store else ''} {why}.")

    def _path(self, number: int) -> Path:
        suffix = "" if number == 1 else f"-{number}"
        return Path(self.folder or "", f"{self._story_id}{suffix}.sqlite")

    def _open(self) -> Store:
        """Of the story's files that are sound, the one last played in. Failing that, a new one."""
        paths = list(takewhile(Path.exists, map(self._path, count(2))))
        fresh = self._path(len(paths) + 2)
        with ExitStack() as opened:
            sound = [
                found for path in (self._path(1), *paths) if (found := self._try(path, opened))
            ]
            chosen = max(sound, key=_last_played, default=None) or self._try(fresh, opened)
            if chosen is None:
                raise OSError(f"{fresh.name} cannot be made")
            opened.pop_all()
        for store, _ in sound:
            if store is not chosen[0]:
                store.close()
        self._store, self.last_played = chosen
        self._head_on_disk = self.last_played
        if self._unusable:
            self.notices.append(f"Play goes on in {self._store.path.name}, beside it.")
        return self._store

    def _try(self, path: Path, opened: ExitStack) -> tuple[Store, Node | None] | None:
        if path in self._unusable:
            return None
        store = None
        try:
            store = opened.enter_context(closing(Store(path)))
            return store, store.head()
        except UnusableFileError as error:
            if store:
                store.close()
            self._set_aside(path, error)
            return None

    def _set_aside(self, path: Path, error: Exception) -> None:
        if path.exists():
            self._unusable.add(path)
        self.notices.append(
            f"The save file {path} {error}." + " It has been left untouched." * path.exists()
        )

    def _flush(self) -> None:
        if self.folder is None:
            return
        try:
            store = self._store or self._open()
            try:
                store.write(self._unsaved, self.head, self._marks)
            except UnusableFileError as error:
                self._start_again(store, error).write(self._unsaved, self.head, self._marks)
        except (OSError, UnusableFileError) as error:
            self._report(error)
            return
        self._unsaved, self._marks, self._head_on_disk = [], {}, self.head
        if self._failing:
            self._failing = False
            self.notices.append("Saving works again, and the turns that were missed are written.")

    def _start_again(self, store: Store, error: Exception) -> Store:
        """Carry what is in memory to a sound file. Rows of the old one mean nothing there."""
        store.close()
        self._store = None
        self._set_aside(store.path, error)
        kept = dict.fromkeys(
            (*self._unsaved, self.head, *(node for _, node in self._marks.values()))
        )
        for node in kept:
            node.row = None
            if node.parent not in kept:
                node.parent = None
        self._unsaved = sorted(kept, key=lambda node: node.parent is not None)
        return self._open()

    def _report(self, error: Exception) -> None:
        if not self._failing:
            self._failing = True
            cause = getattr(error, "strerror", None) or error
            if isinstance(error, FileExistsError):
                cause = "it is a file, not a folder"
            self.notices.append(
                f"The save folder {self.folder} cannot be written ({cause}). You can play on, but "
                "nothing is saved until that is mended; --saves names another folder."
            )
