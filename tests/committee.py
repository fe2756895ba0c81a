"""A small story with a council, written from plain data so that a test can alter it."""

import yaml

VOTERS = ("ann", "bob", "cat")


def question(name, stance=(0.9, 0.9, 0.9), option="yes_do", **more):
    plan = {"name": f"the {name} plan", "stance": dict(zip(VOTERS, stance, strict=True))}
    plan |= {"text": "Done.", "record": f"They saw to the {name}."} | more
    deadlock = {"text": "No.", "record": f"They could not agree about the {name}."}
    return {
        "id": name,
        "asks": f"What of the {name}?",
        "options": {option: plan},
        "deadlock": deadlock,
    }


def chapter(name, *stance, **more):
    return {"title": f"The {name.title()}", "motion": question(name, *stance, **more)}


def write(folder, chapters, seat=None, voters=VOTERS, mechanics=None, **world):
    files = {
        "world/story.yaml": {
            "id": "committee",
            "title": "The Committee",
            "start": "hall",
            "rooms": {"hall": {"name": "the hall", "text": "Cold."}},
            "chapters": dict(enumerate(chapters, 1)),
            "endings": {"home": {"title": "Home", "text": "They go home."}},
        }
        | world,
        "mechanics/rules.yaml": mechanics or {},
    }
    for who in VOTERS:
        (folder / "npcs" / f"{who}.yaml").unlink(missing_ok=True)
    for who in voters:
        files[f"npcs/{who}.yaml"] = {
            "name": who.title(),
            "text": "In a coat.",
            "schedule": [{"at": "08:00", "room": "hall", "doing": "stacking chairs"}],
            "seat": {"measure": "influence"} | (seat or {}),
        }
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(yaml.safe_dump(data, sort_keys=False), encoding="utf-8")
    return folder
