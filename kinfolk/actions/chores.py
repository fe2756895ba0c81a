"""A story's chores, each made into a verb: of use in its own room, and odd anywhere else."""

from collections.abc import Iterator
from functools import partial

from kinfolk.actions.verb import Action, Refusal, Verb
from kinfolk.mechanics import effects
from kinfolk.mechanics.feelings import earn
from kinfolk.mechanics.lines import speak
from kinfolk.mechanics.trust import shift
from kinfolk.mechanics.witnesses import witness
from kinfolk.state.draft import Draft, told
from kinfolk.state.events import Menu
from kinfolk.state.records import Deed
from kinfolk.state.view import View
from kinfolk.story.labels import label
from kinfolk.story.schema.world import Chore
from kinfolk.story.story import PLAYER, Story
from kinfolk.text.templates import capital


def chore_verbs(story: Story) -> Iterator[Verb]:
    for key, chore in story.world.chores.items():
        commands = tuple(command.lower() for command in chore.commands)
        with_choice = tuple(f"{command} {{choice}}" for command in commands if chore.choices)
        yield Verb(
            name=commands[0],
            patterns=commands + with_choice,
            help=chore.help,
            family="Chores",
            own=True,
            costly=partial(_is_elsewhere, chore),
            choices={name: (option.name, *option.names) for name, option in chore.choices.items()},
            check=partial(_check, chore),
            carry_out=partial(_carry_out, key),
            offers=partial(_offers, chore, commands[0]),
        )


def _is_elsewhere(chore: Chore, view: View) -> bool:
    return view.here != chore.room


def _available(view: View, chore: Chore) -> list[str]:
    return [name for name, choice in chore.choices.items() if view.holds(choice.when)]


def _check(chore: Chore, view: View, action: Action) -> Refusal:
    if view.here != chore.room:
        return None
    available = _available(view, chore)
    if not view.holds(chore.when) or (chore.choices and not available):
        return told(view, "as_written", text=view.prose(chore.needless) or view.clause("needless"))
    undecided = not action.choice and chore.question and len(available) > 1
    if undecided or action.choice not in ("", *available):
        entries = ((f"{action.verb} {n}", capital(chore.choices[n].name)) for n in available)
        return Menu(chore.question if undecided else view.clause("not_a_choice"), tuple(entries))
    return None


def _carry_out(key: str, draft: Draft, action: Action) -> None:
    chore = draft.story.world.chores[key]
    if draft.here != chore.room:
        _botch(key, chore, draft)
        return
    draft.show(chore.text)
    if chore.choices:
        choice = chore.choices[action.choice or _available(draft, chore)[0]]
        draft.show(choice.text)
        effects.apply(draft, choice.then)
    effects.apply(draft, chore.then)
    for who in chore.pleases:
        earn(draft, who, PLAYER, "chore", label("chore", key))


def _botch(key: str, chore: Chore, draft: Draft) -> None:
    if text := chore.elsewhere.get(draft.here) or chore.elsewhere.get("any"):
        draft.show(text)
    else:
        draft.tell("wrong_room", attempt=chore.attempt)
    about = label("misplaced", key, draft.here)
    witnesses = draft.people_in(draft.here)
    for who in witnesses:
        speak(draft, who, "wrong_room", attempt=chore.attempt)
        shift(draft, who, PLAYER, -chore.loss, "wrong_room", about)
    right_room = draft.story.rooms[chore.room].name
    draft.tell("right_room" if witnesses else "no_witness", room=right_room)
    witness(draft, Deed("wrong_room", PLAYER, about=about, tick=draft.tick))


def _offers(chore: Chore, verb: str, view: View) -> Iterator[Action]:
    if view.here == chore.room:
        yield Action(verb)
        yield from (Action(verb, choice=name) for name in _available(view, chore))
