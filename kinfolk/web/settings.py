"""What a server is started with, and its limits. No request can alter either."""

from dataclasses import dataclass
from pathlib import Path

from kinfolk.errors import KinfolkError
from kinfolk.story.story import Story

BODY_BYTES = 2_000_000
IMPORT_BYTES = 20_000_000
OPEN_GAMES = 64
"""In memory. One that is put away opens again when it is next asked for."""
REMEMBERED_GAMES = 1000
"""That keep an id and a page. The turns of the rest are still in the save file."""
PAGE_TURNS = 200
RUNNING_JOBS = 2
KEPT_EXPERIMENTS = 5
EXPERIMENT_RUNS = 100
CITIZEN_DAYS = 500_000
"""A what-if's population, times its days, times its seeds."""
BRIEF_CHARACTERS = 20_000
BRIEF_SEGMENTS = 40
TURNINGS = 20


@dataclass(frozen=True, slots=True)
class Settings:
    story: Story
    story_folder: Path
    saves: Path
    no_model: bool = False
    model: str | None = None
    host: str | None = None
    """The model's."""
    model_minds: bool = False
    token: str = ""
    """If there is one, every request needs it, and may name any host."""


class RefusalError(KinfolkError):
    """With the HTTP status that says what kind. Any other KinfolkError is a 400."""

    def __init__(self, status: int, why: str) -> None:
        super().__init__(why)
        self.status = status
