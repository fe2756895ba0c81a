"""The four feelings under trust, and what each kind of act earns."""

from itertools import permutations

from kinfolk.mechanics.trust import shift
from kinfolk.state.draft import Draft
from kinfolk.state.view import View
from kinfolk.story.labels import Label
from kinfolk.story.story import FEELINGS, NOWHERE, PLACES, PLAYER

_FAINT = 1e-4


def feel(draft: Draft, feeling: str, who: str, toward: str, amount: float) -> None:
    key = f"{feeling}.{who}.{toward}"
    value = round(max(0.0, min(1.0, draft.state.feelings.get(key, 0.0) + amount)), PLACES)
    if value:
        draft.state.feelings[key] = value
    else:
        draft.state.feelings.pop(key, None)


def fade(draft: Draft) -> None:
    """One tick's fading of feelings, and of weariness with repeated acts."""
    state, rules = draft.state, draft.rules
    keeps = {name: 0.5 ** (1 / getattr(rules.feelings, name).half_life) for name in FEELINGS}
    state.feelings = {
        key: round(value * keeps[key.partition(".")[0]], PLACES)
        for key, value in state.feelings.items()
        if value > _FAINT
    }
    keep = 0.5 ** (1 / rules.wear.half_life)
    state.wear = {key: round(uses * keep, 6) for key, uses in state.wear.items() if uses > 0.01}


def keep_company(draft: Draft) -> None:
    """Time together feeds affection, where there is any trust to feed."""
    company: dict[str, list[str]] = {}
    for who, room in draft.state.rooms.items():
        company.setdefault(room, []).append(who)
    for room, present in company.items():
        if room in draft.state.encounters or room == NOWHERE:
            continue
        for who, other in permutations(present, 2):
            if who != PLAYER and draft.trust(who, other) > 0:
                feel(draft, "affection", who, other, draft.rules.relationships.company)


def earn(draft: Draft, who: str, toward: str, act: str, detail: Label = "") -> float:
    """Apply an entry of the earning table to `who`, and return the change in their trust."""
    earning, scale = draft.rules.earning[act], 1.0
    if earning.wears:
        key = f"{who}.{toward}.{act}"
        uses = draft.state.wear.get(key, 0.0)
        draft.state.wear[key] = uses + 1
        scale = draft.rules.wear.keeps**uses
    delta = shift(draft, who, toward, earning.trust * scale, act, detail)
    for name in FEELINGS:
        if amount := getattr(earning, name):
            feel(draft, name, who, toward, amount * scale)
    return delta


def is_tired_of(view: View, who: str, toward: str, act: str) -> bool:
    return view.state.wear.get(f"{who}.{toward}.{act}", 0.0) > view.rules.wear.tiresome_after


def upset(draft: Draft, who: str, by: str = "") -> None:
    draft.update_bond(who, upset_until=draft.tick + draft.rules.courtesy.upset_for, upset_by=by)
