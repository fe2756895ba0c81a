"""Where saved games and past runs are kept, unless `--saves` says otherwise."""

from pathlib import Path


def usual_folder(home: Path | None) -> Path:
    if home:
        return home / "saves"
    from platformdirs import user_data_path

    return user_data_path("kinfolk", appauthor=False) / "saves"
