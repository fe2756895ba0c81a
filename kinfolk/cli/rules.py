"""The `rules` command."""

import re

from kinfolk.errors import KinfolkError, did_you_mean
from kinfolk.story.story_files import bundled_folder

_TOP_KEY = re.compile(r"^(\w+):", re.MULTILINE)


def rules(name: str | None) -> int:
    paths = sorted((bundled_folder() / "mechanics").glob("*.yaml"))
    files = {path.stem: path.read_text(encoding="utf-8") for path in paths}
    keys = {file: _TOP_KEY.findall(text) for file, text in files.items()}
    if name is None:
        print("# The default rules, by file. 'rules NAME' prints one, for a story's mechanics/.")
        print("\n".join(f"#   {file}: {', '.join(found)}" for file, found in keys.items()))
        return 0
    name = name.lower().removesuffix(".yaml")
    holders = [name] if name in files else [file for file in files if name in keys[file]]
    if not holders:
        known = {*files, *(key for found in keys.values() for key in found)}
        hint = did_you_mean(name, known) or " 'rules' alone lists them."
        raise KinfolkError(f"There are no rules called '{name}'.{hint}")
    print(files[holders[0]], end="")
    return 0
