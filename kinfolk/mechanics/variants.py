"""What the seed decides when a game begins."""

from kinfolk.state.draft import Draft


def draw_variants(draft: Draft) -> None:
    for name, choices in draft.story.world.variants.items():
        draft.state.variants[name] = draft.pick(choices, f"variant/{name}")
    for name, thing in draft.story.things.items():
        if thing.or_hidden:
            draft.state.things[name] = draft.pick((thing.at, *thing.or_hidden), f"hidden/{name}")
