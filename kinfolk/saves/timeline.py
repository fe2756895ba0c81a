"""The tree of turns, and the player's place in it. Play goes on whatever happens to the disk."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count, takewhile
from pathlib import Path

from kinfolk.errors import KinfolkError
from kinfolk.saves.format import UnusableFileError
from kinfolk.saves.nodes import Glance, Mark, Node, Ref, glance, ref
from kinfolk.saves.store import Store
from kinfolk.saves.tree import Tree
from kinfolk.state.events import Event
from kinfolk.story.story import Story

_Opened = tuple[Store, Node | None, str]
"""A file, its head, and the branch that the head is on."""


def _last_played(found: _Opened) -> tuple[bool, int]:
    """Damage deep in a file shows only on writing, so one that play has left may look sound."""
    store, head, _ = found
    return head is not None, store.path.stat().st_mtime_ns


class Timeline:
    def __init__(self, folder: Path | None = None, story: Story | None = None) -> None:
        """A `folder` needs the `story` whose games it is to hold."""
        self.folder, self._story = folder, story
        self.notices: list[str] = []
        self.last_played: Node | None = None
        """The turn at which the save file was left."""
        self.branch = ""
        """The key of the branch whose name moves with the head, if there is one."""
        self._store: Store | None = None
        self._unusable: set[Path] = set()
        self._unsaved: list[Node] = []
        """Turns that are not on disk, which with no folder is all of them."""
        self._marks: dict[str, Mark] = {}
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

    def change_story(self, story: Story, earlier: Story) -> None:
        """The turns so far keep the words that their labels had."""
        turn: Ref | None = self.head
        while isinstance(turn, Node) and turn.glossary is None:
            turn.glossary, turn = earlier.glossary, turn.parent
        self._story = story
        if self._store:
            self._store.story = story

    def add(self, node: Node, replacing: Node | None = None) -> None:
        is_unnamed = replacing and all(mark.turn is not replacing for mark in self._marks.values())
        if is_unnamed and self._unsaved[-1:] == [replacing]:
            self._unsaved.pop()
        self._unsaved.append(node)
        self.move_to(node)

    def adopt(self, nodes: Sequence[Node], name: str, moves: bool) -> None:
        """Take in another game's turns, each the parent of the next, and name the last."""
        self._unsaved += nodes
        self._marks[name.casefold()] = Mark(name, nodes[-1], moves)
        self._flush()

    def move_to(self, node: Node) -> None:
        left, self.head = getattr(self, "head", node), node
        with suppress(KinfolkError):
            if self.branch and (mark := self.marks().get(self.branch)):
                if ref(mark.turn) in (ref(left), ref(node)):
                    self._marks[self.branch] = Mark(mark.name, node, moves=True)
                else:
                    self.branch = ""
                    self.notices.append(
                        f"Another game has moved the branch '{mark.name}' on. 'fork NAME' names "
                        "this way."
                    )
        if node is not self._head_on_disk:
            self._flush()

    def amend(self, text: str, events: Sequence[Event]) -> None:
        """Replace the head's text and lines with what was really spoken."""
        self.head.text, self.head.events = text, events
        if self._store and self.head.row is not None:
            # The turn itself is safe, and the next write reports any trouble.
            with suppress(OSError, UnusableFileError):
                self._store.rewrite(self.head)

    def recent_events(self, turns: int) -> list[Sequence[Event]]:
        """Those of the last few turns on this branch, oldest first, as far as they can be read."""
        found: list[Sequence[Event]] = []
        node: Node | int | None = self.head
        with suppress(OSError, UnusableFileError):
            while node is not None and len(found) < turns:
                if isinstance(node, Node):
                    events, node = node.events, node.parent
                elif self._store:
                    events, node = self._store.events(node)
                else:
                    break
                found.append(events)
        return found[::-1]

    def parent(self) -> Node | None:
        return None if self.head.parent is None else self.read(self.head.parent)

    def mark(self, name: str, node: Node, moves: bool = False) -> None:
        self._marks[name.casefold()] = Mark(name, node, moves)
        self.branch = name.casefold() if moves else self.branch
        self._flush()

    def marks(self) -> dict[str, Mark]:
        """By their names, case-folded."""
        with self._reading():
            return {**(self._store.bookmarks() if self._store else {}), **self._marks}

    def names(self) -> list[str]:
        return [mark.name for mark in self.marks().values()]

    def games(self) -> dict[str, int]:
        """The latest turn of every game in the file, so that none needs a name to be found."""
        with self._reading():
            games = self._store.games() if self._store else {}
        return {f"game {number}": row for number, row in games.items()}

    def saves(self) -> dict[str, Ref]:
        """All that can be loaded by name."""
        named = {mark.name: mark.turn for mark in self.marks().values()}
        return named | {
            name: row for name, row in self.games().items() if row not in named.values()
        }

    def left_at(self) -> tuple[int | None, str]:
        """The turn and the branch that any game on this file last moved to."""
        with self._reading():
            return self._store.place() if self._store else (None, "")

    def game_of(self, row: int | None) -> tuple[int, int] | tuple[None, None]:
        """Its game's number and latest turn, if it is in the file."""
        with suppress(OSError, UnusableFileError):
            if self._store and row:
                return self._store.game_of(row)
        return None, None

    def is_marked(self, node: Node) -> bool:
        return any(ref(mark.turn) == ref(node) for mark in self.marks().values())

    def read(self, turn: Ref) -> Node:
        if isinstance(turn, Node):
            return turn
        with self._reading():
            return self._file().read(turn)

    def glance(self, turn: Ref) -> Glance:
        with self._reading():
            found = (
                self._store.glances(turn, False) if self._store and isinstance(turn, int) else []
            )
        return found[0] if found else glance(self.read(turn))

    def history(self, turn: Ref) -> list[Node]:
        """Every turn from the first of its game to this one."""
        latest: list[Node] = []
        before: Ref | None = turn
        while isinstance(before, Node):
            latest.append(before)
            before = before.parent
        with self._reading():
            return [*(self._file().history(before) if before else ()), *latest[::-1]]

    def tree(self, turn: Ref | None = None) -> Tree:
        """Of the game that a turn belongs to. By default, the one being played."""
        member = oldest = ref(turn or self.head)
        while isinstance(oldest, Node) and oldest.parent is not None:
            oldest = ref(oldest.parent)
        with self._reading():
            saved = (
                self._store.glances(oldest, True) if self._store and isinstance(oldest, int) else []
            )
        glances = [*saved, *map(glance, self._unsaved)]
        if all(found.turn != member for found in glances):
            glances.append(self.glance(turn or self.head))
        return Tree(glances, member)

    def delete(self, name: str, turns: Sequence[Ref]) -> None:
        """A name, and turns that nothing else needs, children first."""
        key, rows = name.casefold(), [turn for turn in turns if isinstance(turn, int)]
        try:
            if self._store:
                self._store.delete(key, rows)
        except (OSError, UnusableFileError) as error:
            raise KinfolkError(f"Nothing was deleted: the save file failed ({error}).") from error
        self._marks.pop(key, None)
        self.branch = "" if self.branch == key else self.branch
        gone = set(turns)
        self._unsaved = [node for node in self._unsaved if node not in gone]

    def fork(self) -> "Timeline":
        """A copy with no file, which can undo as far back as the turns that are in memory."""
        other, head = Timeline(), self.head
        if self.folder is not None or any(
            isinstance(n.parent, int) for n in (head, *self._unsaved[:1])
        ):
            other.add(Node(head.state, head.action, head.text, head.events))
        else:
            other.head, other.branch = head, self.branch
            other._marks, other._unsaved = dict(self._marks), list(self._unsaved)
        return other

    def _file(self) -> Store:
        if self._store is None:
            raise KinfolkError("That turn is in a save file that has been closed.")
        return self._store

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (OSError, UnusableFileError) as error:
            why = f"cannot be read ({error})" if isinstance(error, OSError) else error
            path = self._store.path if self._store else ""
            raise KinfolkError(f"The save file {path} {why}.") from error

    def _path(self, number: int) -> Path:
        suffix = "" if number == 1 else f"-{number}"
        assert self.folder and self._story
        return self.folder / f"{self._story.world.id}{suffix}.sqlite"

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
        for store, *_ in sound:
            if store is not chosen[0]:
                store.close()
        self._store, self.last_played, branch = chosen
        self.branch = self.branch if self._unsaved else branch
        self._head_on_disk = self.last_played
        if self._unusable:
            self.notices.append(f"Play goes on in {self._store.path.name}, beside it.")
        return self._store

    def _try(self, path: Path, opened: ExitStack) -> _Opened | None:
        if path in self._unusable:
            return None
        assert self._story
        store = None
        try:
            store = opened.enter_context(closing(Store(path, self._story)))
            return store, *store.head()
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
                store.write(self._unsaved, self.head, self.branch, self._marks)
            except UnusableFileError as error:
                self._start_again(store, error).write(
                    self._unsaved, self.head, self.branch, self._marks
                )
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
        self.notices.append("Earlier turns and saves stay with that file.")
        marked = (mark.turn for mark in self._marks.values() if isinstance(mark.turn, Node))
        kept = dict.fromkeys((*self._unsaved, self.head, *marked))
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
