"""A story's chores, each made into a verb: of use in its own room, and odd anywhere else."""

from collections.abc import Iterator
from functools import partial

from kinfolk.actions.verb import Action, Refusal, Verb
from kinfolk.mechanics import effects
from kinfolk.mechanics.feelings import earn
from kinfolk.mechanics.speech import speak
from kinfolk.mechanics.trust import shift
from kinfolk.mechanics.witnessing import witness
from kinfolk.state.events import Menu
from kinfolk.state.records import Deed
from kinfolk.state.stage import Stage, told
from kinfolk.state.view import View
from kinfolk.story.schema.world import Chore
from kinfolk.story.story import PLAYER, Story
from kinfolk.story.text import capital


def chore_verbs(story: Story) -> Iterator[Verb]:
    for chore in story.world.chores.values():
        commands = tuple(command.lower() for command in chore.commands)
        with_choice = tuple(f"{command} {{choice}}" for command in commands if chore.choices)
        yield Verb(
            name=commands[0],
            patterns=commands + with_choice,
            help=chore.help,
            family="Chores",
            costly=partial(_is_elsewhere, chore),
            choices={name: (option.name, *option.names) for name, option in chore.choices.items()},
            check=partial(_check, chore),
            carry_out=partial(_carry_out, chore),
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
        return told(view, "as_written", text=chore.needless or view.clause("needless"))
    undecided = not action.choice and chore.question and len(available) > 1
    if undecided or action.choice not in ("", *available):
        entries = ((f"{action.verb} {n}", capital(chore.choices[n].name)) for n in available)
        return Menu(chore.question if undecided else view.clause("not_a_choice"), tuple(entries))
    return None


def _carry_out(chore: Chore, stage: Stage, action: Action) -> None:
    if stage.here != chore.room:
        _botch(chore, stage)
        return
    stage.show(chore.text)
    if chore.choices:
        choice = chore.choices[action.choice or _available(stage, chore)[0]]
        stage.show(choice.text)
        effects.apply(stage, choice.then)
    effects.apply(stage, chore.then)
    for who in chore.pleases:
        earn(stage, who, PLAYER, "chore", chore.did)


def _botch(chore: Chore, stage: Stage) -> None:
    room = stage.story.rooms[stage.here].name
    if text := chore.elsewhere.get(stage.here) or chore.elsewhere.get("any"):
        stage.show(text)
    else:
        stage.tell("wrong_room", attempt=chore.attempt)
    about = f"{chore.attempt} in {room}"
    witnesses = stage.people_in(stage.here)
    for who in witnesses:
        speak(stage, who, "wrong_room", attempt=chore.attempt)
        shift(stage, who, PLAYER, -chore.loss, "wrong_room", about)
    right_room = stage.story.rooms[chore.room].name
    stage.tell("right_room" if witnesses else "no_witness", room=right_room)
    witness(stage, Deed("wrong_room", PLAYER, about=about, tick=stage.tick))


def _offers(chore: Chore, verb: str, view: View) -> Iterator[Action]:
    if view.here == chore.room:
        yield Action(verb)
        yield from (Action(verb, choice=name) for name in _available(view, chore))
