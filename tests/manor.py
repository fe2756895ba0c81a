"""A small story with every world rule in it, and commands to type at random."""

import re
from copy import deepcopy

import yaml

from staging import Rehearsal, story_from

WORLD = yaml.safe_load("""
id: manor
title: The Manor
opening: You are let in.
start: hall
score: 3
variables: {coins: {starts: 1, range: [0, 2]}, weather: [dry, wet], open: false, cursed: true}
rooms:
  hall:
    name: the hall
    text: A gong hangs here.
    scenery: {gong: Brass.}
    exits:
      north: gallery
      down: cellar
      east: study
      south: {otherwise: It is raining.}
  gallery:
    name: the gallery
    text: Long.
    exits:
      south: hall
      north: {to: vault, when: flag.open, otherwise: A grille bars the way.}
  vault: {name: the vault, text: Cold., exits: {south: {to: gallery, when: flag.open}}}
  study: {name: the study, text: Quiet., exits: {west: hall}}
  cellar: {name: the cellar, text: Racks of port., dark: true, exits: {up: hall}}
things:
  ring: {name: a ring, at: player, worn: true, text: Tight.}
  hat: {name: a hat, at: hall, wearable: true, text: Felt.}
  note: {name: a note, at: player, text: Folded., read: Come at nine.}
  lamp: {name: a lamp, at: study, light: true, text: Lit.}
  box: {name: a box, at: hall, holds: in, state: open, text: Tin.}
  table: {name: the table, at: hall, holds: "on", fixed: Too heavy., text: Oak.}
  bottle: {name: a bottle, at: cellar, text: Dusty.}
  boots: {name: some boots, at: study, text: Muddy.}
  pipe: {name: a pipe, at: bob, text: Briar.}
verbs:
  shoot: {commands: ["shoot {person}"], help: Shoot., text: Click.}
  banish: {commands: ["banish {person}"], help: Banish., text: No.}
  recall: {commands: [whistle], help: Whistle., text: Nothing.}
responses:
  - {verb: take off, noun: ring, when: flag.cursed, text: It will not come off.}
  - {verb: shoot, noun: bob, text: Bang., then: {die: bob}}
  - {verb: banish, noun: ann, text: Out she goes., then: {leave: ann}}
  - {verb: recall, text: You whistle., then: {move: {ann: hall}}}
subjects:
  port: {name: the port, sides: {more: {ann: More port., cat: More.}, less: {bob: Less port.}}}
""")

PEOPLE = yaml.safe_load("""
ann:
  name: Ann
  pronoun: she
  text: Tall.
  mediates: true
  trust: 0.8
  grudges: {bob: took her chair}
  schedule: [{at: "08:00", room: hall, doing: dusting}]
  needs:
    ring: {bring: ring, ask: "May I have it?", task: bring the ring, did: get the ring,
           text: She pockets it., thanks: Ta.}
  secret: {evidence: has.boots, fact: went out, charge: You ask., confession: I did.,
           plea: Hush., given_away_by: boots}
  conversation:
    last_night:
      about: [evening]
      asked: ["Where were you last night?"]
      say: Out walking.
      versions:
        - {say: In bed., lie: {disproved_by: [boots], caught: So I went out.}}
bob:
  name: Bob
  pronoun: he
  text: Stout.
  schedule: [{at: "08:00", room: hall, doing: smoking}, {at: "10:00", room: study, doing: dozing}]
  needs:
    shelf: {ask: Hold this., task: hold a shelf, did: fix a shelf, text: It is up., thanks: Good.}
cat:
  name: Cat
  text: Late.
  schedule:
    - {at: "08:00", room: nowhere}
    - {at: "09:00", room: hall, doing: dripping}
    - {at: "12:00", room: nowhere}
dan:
  name: Dan
  text: Keen.
  follows: has.hat
  schedule: [{at: "08:00", room: gallery, doing: pacing}]
""")


def written(folder, cast=tuple(PEOPLE), people=None, **changes):
    """The story's folder. Mappings are laid over the story's own, and lists go in front."""
    world, everyone = _laid_over(WORLD, changes), _laid_over(PEOPLE, people or {})
    if not cast:
        del world["things"]["pipe"], world["subjects"]
        world["responses"] = [r for r in world["responses"] if r["verb"] not in WORLD["verbs"]]
    files = {who: yaml.safe_dump(everyone[who], sort_keys=False) for who in cast}
    return story_from(folder, yaml.safe_dump(world, sort_keys=False), **files)


def manor(folder, **changes):
    return Rehearsal.new(1, written(folder / "manor", **changes))


def _laid_over(old, new):
    merged = deepcopy(old)
    for key, value in new.items():
        if isinstance(value, dict) and isinstance(old.get(key), dict):
            value = _laid_over(old[key], value)
        merged[key] = value + old[key] if key == "responses" else value
    return merged


_ABOUT_THE_GAME = (
    "journal", "status", "people", "why", "hint", "map", "whereabouts", "undo", "redo", "score",
    "exits", "topics", "look", "recap", "timeline", "help", "help all", "save a", "load a", "saves",
    "why {p}", "journal {p}", "help {v}", "motion", "standing", "chronicle", "time", "xyzzy",
)  # fmt: skip
_IN_THE_STORY = (
    "go to {r}", "find {p}", "show {t} to {p}", "give {t} to {p}", "take {t}", "drop {t}", "n", "s",
    "put {t} on {t}", "put {t} in {t}", "read {t}", "ask {p} about {t}", "ask {p} about {p}", "1",
    "tell {p} about {p}", "take {p} aside", "ask {p} to follow", "ask {p} to leave", "drop all",
    "send {p} to {r}", "ask {p} to speak to {p}", "mediate between {p} and {p}", "confront {p}",
    "ask {p} to apologise to {p}", "ask {p} to come clean", "warn {p} about {p}", "insult {p}",
    "ask {p} for {t}", "make amends to {p}", "promise {p}", "help {p}", "exit", "back", "in", "yes",
    "{v}", "{v} {p}", "{v} {t}", "{v} {t}", "{v} {p}", "wait", "{p}, {s}", "say {s}", "{s}",
)  # fmt: skip
_SPEECH = (
    "hello", "where is {p}?", "what are you doing?", "thank you", "you are a liar", "follow me",
    "what do you think of {p}?", "why?", "go on", "sorry", "how are you?", "where is the {r}?",
    "where were you last night?", "can I help?", "I promise", "you are wonderful", "any news?",
    "what about you, {p}?", "what time is it?", "go away", "how will you vote?", "no",
)  # fmt: skip


def any_line(game, rng):
    """Something that makes sense, a command about the game, or any verb with any nouns."""
    story, roll = game.session.story, rng.random()
    if roll < 0.3 and (sensible := game.actions()):
        verb = rng.choice(sorted({command.split()[0] for command in sensible}))
        return rng.choice([command for command in sensible if command.split()[0] == verb])
    verbs = {name.split()[0] for name in game.session.grammar.syntaxes}
    pools = {
        "p": [*story.people, *story.people, "me"],
        "t": list(story.things),
        "r": list(story.rooms),
        "s": _SPEECH,
        "v": sorted(verbs - {"quit", "restart", "record", "transcript", "voice", "debug"}),
    }
    line = rng.choice(_ABOUT_THE_GAME if roll < 0.45 else _IN_THE_STORY)
    while "{" in line:
        line = re.sub(r"\{(.)\}", lambda slot: rng.choice(pools[slot[1]]), line)
    return line.replace("_", " ")
