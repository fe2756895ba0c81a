"""The `new` command."""

import json
import re
from pathlib import Path

from kinfolk.errors import KinfolkError
from kinfolk.story.json_schema import write_schemas

_STARTER = Path(__file__).parent.parent / "starter"


def new(folder: Path, program: str) -> int:
    try:
        if folder.exists() and any(not path.name.startswith(".") for path in folder.iterdir()):
            raise KinfolkError(f"{folder} is not empty. Name a new folder.")
        name = folder.resolve().name
        story_id = "_".join(re.findall(r"[^\W_]+", name.lower())) or "story"
        for source in sorted(path for path in _STARTER.rglob("*") if path.is_file()):
            target = folder / source.relative_to(_STARTER)
            target.parent.mkdir(parents=True, exist_ok=True)
            text = source.read_text(encoding="utf-8")
            target.write_text(text.replace("id: starter", f"id: {story_id}"), encoding="utf-8")
        write_schemas(folder / "schema")
    except OSError as error:
        raise KinfolkError(f"{folder} cannot be made a story ({error.strerror}).") from error
    place = json.dumps(str(folder), ensure_ascii=False) if " " in str(folder) else folder
    print(f"Made a story in {folder}. Start with world/story.yaml, and then:")
    for command in (f"--story {place}", f"check {place}", f"test {place}"):
        print(f"  {program} {command}")
    return 0
