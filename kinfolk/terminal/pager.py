"""Stopping at `More`, without losing the start of a command that is typed there."""

from prompt_toolkit import PromptSession
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys

_SHOW_THE_REST = ("q", "Q", Keys.Escape, Keys.ControlC, Keys.ControlD)
_AFTER_A_Q = ("ua", "ue", "ui", "uo")
"""No command begins so, and "quit" and "quests" go on so."""


class Pager:
    def __init__(self, prompt: PromptSession[str]) -> None:
        self._prompt = prompt
        self._begun = ""
        self._q = ""
        """A q pressed at `More`, which may yet turn out to have begun a word."""
        prompt.default_buffer.on_text_changed += self._give_back_the_q

    def wait(self) -> bool:
        """Returns whether to stop at the next full screen too."""
        keys = KeyBindings()

        @keys.add("<any>")
        @keys.add("enter")
        @keys.add("c-c")
        @keys.add("c-d")
        @keys.add(Keys.BracketedPaste)
        def _(event: KeyPressEvent) -> None:
            key = event.key_sequence[0].key
            if key in ("q", "Q"):
                self._q = key
            elif key == Keys.BracketedPaste or not isinstance(key, Keys):
                self._begun = "\n".join(event.data.strip().splitlines())
            event.app.exit(result=not self._begun and key not in _SHOW_THE_REST)

        more = PromptSession[bool](key_bindings=keys, erase_when_done=True, enable_suspend=True)
        try:
            return more.prompt([("reverse", " More ")])
        except EOFError:
            return False

    def read_line(self) -> str:
        begun, self._begun = self._begun, ""
        try:
            return self._prompt.prompt(default=begun)
        finally:
            self._q = ""

    def _give_back_the_q(self, buffer: Buffer) -> None:
        if self._q and len(buffer.text) > 1:
            q, self._q = self._q, ""
            if buffer.text.lower().startswith(_AFTER_A_Q):
                buffer.text = q + buffer.text
                buffer.cursor_position = len(buffer.text)
