"""The four feelings under trust, and what each kind of act earns."""

from itertools import permutations

from kinfolk.mechanics.trust import PLACES, shift
from kinfolk.state.stage import Stage
from kinfolk.state.view import View
from kinfolk.story.story import FEELINGS, PLAYER

_FAINT = 1e-4


def feel(stage: Stage, feeling: str, who: str, toward: str, amount: float) -> None:
    key = f"{feeling}.{who}.{toward}"
    value = round(max(0.0, min(1.0, stage.state.feelings.get(key, 0.0) + amount)), PLACES)
    if value:
        stage.state.feelings[key] = value
    else:
        stage.state.feelings.pop(key, None)


def fade(stage: Stage) -> None:
    """One tick's fading of feelings, and of weariness with repeated acts."""
    state, rules = stage.state, stage.rules
    keeps = {name: 0.5 ** (1 / getattr(rules.feelings, name).half_life) for name in FEELINGS}
    state.feelings = {
        key: round(value * keeps[key.partition(".")[0]], PLACES)
        for key, value in state.feelings.items()
        if value > _FAINT
    }
    keep = 0.5 ** (1 / rules.wear.half_life)
    state.wear = {key: round(uses * keep, 6) for key, uses in state.wear.items() if uses > 0.01}


def keep_company(stage: Stage) -> None:
    """Time together feeds affection, where there is any trust to feed."""
    for room in dict.fromkeys(stage.state.rooms.values()):
        if room in stage.state.encounters:
            continue
        present = [*stage.people_in(room), *([PLAYER] if room == stage.here else [])]
        for who, other in permutations(present, 2):
            if who != PLAYER and stage.trust(who, other) > 0:
                feel(stage, "affection", who, other, stage.rules.relationships.company)


def earn(stage: Stage, who: str, toward: str, act: str, detail: str = "") -> float:
    """Apply an entry of the earning table to `who`, and return the change in their trust."""
    earning, scale = stage.rules.earning[act], 1.0
    if earning.wears:
        key = f"{who}.{toward}.{act}"
        uses = stage.state.wear.get(key, 0.0)
        stage.state.wear[key] = uses + 1
        scale = stage.rules.wear.keeps**uses
    delta = shift(stage, who, toward, earning.trust * scale, act, detail)
    for name in FEELINGS:
        if amount := getattr(earning, name):
            feel(stage, name, who, toward, amount * scale)
    return delta


def is_tired_of(view: View, who: str, toward: str, act: str) -> bool:
    return view.state.wear.get(f"{who}.{toward}.{act}", 0.0) > view.rules.wear.tiresome_after


def upset(stage: Stage, who: str, by: str = "") -> None:
    stage.update_bond(who, upset_until=stage.tick + stage.rules.courtesy.upset_for, upset_by=by)
