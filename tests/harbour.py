"""A small story with every kind of beat, and somewhere to send people."""

from staging import Rehearsal

WORLD = """
id: harbour
title: The Harbour
start: quay
rooms:
  quay: {name: the quay, text: Wet., exits: {north: shed, east: lane}}
  shed: {name: the shed, text: Dry., exits: {south: quay}}
  lane: {name: the lane, text: Steep., exits: {west: quay, east: chapel}}
  chapel: {name: the chapel, text: Cold., exits: {west: lane}}
things:
  boots: {name: some muddy boots, names: [boots], at: player, text: Mill mud.}
  whistle: {name: a whistle, at: ann, text: Tin.}
  note: {name: a note, at: shed, text: In her hand., then: {learn: forgery}}
  pedlar:
    name: the pedlar
    at: lane
    fixed: He objects.
    text: Laden.
    conversation:
      wares:
        about: pegs
        asked: [What do you sell?, What is in your pack?]
        say: Pegs.
        why: They are light.
facts:
  forgery: {name: the forged receipt, names: [receipt], text: The receipt is forged.}
conversation:
  tide:
    who: [ann, bob, pedlar]
    asked: [When is high tide?, What time does the tide turn?]
    say: At noon.
    versions: [{who: bob, say: Ask the moon.}]
"""
ANN = """
name: Ann
pronoun: she
trust: 0.6
text: Brisk.
goal: to see the mill reopened
schedule: [{at: "08:00", room: quay, doing: mending a net}]
needs:
  nets: {when: flag.needy, room: shed, ask: Will you hang the nets in the shed?,
         task: hang the nets, did: hang the nets, text: You hang them., thanks: Good.,
         then: {flags: {needy: false}}}
secret: {evidence: flag.evidence, fact: sank the boat, charge: You say it., confession: I sank her.,
         plea: Don't tell Bob., then: {flags: {evidence: true}}}
topics:
  shed: It leaks.
conversation:
  leaving:
    about: [mill, ann]
    asked: [Are you going away?, When do you leave?]
    say: I sail on Friday. Will you feed the cat?
    why: Because the mill has closed.
    more: [My sister has found me a room., It looks over a gasworks.]
    then: {add: {times_told: 1}}
    replies:
      "yes": {say: He likes herring., then: {flags: {cat: true}}}
      "no": {say: Then he comes with me.}
      later: {said: [I'll think about it, Ask me tomorrow], say: Not for long.}
  father:
    about: [silas]
    asked: [Who was your father?, Who was Silas?]
    say: Silas. He built the quay, and he never let us forget it.
    leads_to: father_alive
  father_alive:
    about: [silas]
    asked: [Is Silas still alive?, Is your father living?]
    say: He died in the spring, in his chair.
  aunt_alive:
    about: [vera]
    asked: [Is Vera still alive?, Is your aunt living?]
    say: She is, and she lets us know it.
  gold:
    about: [gold]
    when: flag.trusted
    asked: [Where is the gold buried?, Where did you hide the treasure?]
    say: Under the font.
    why: Nobody lifts a font.
    then: {flags: {knows_gold: true}}
  husband:
    asked: [Were you ever married?, Do you have a husband?]
    say: {warm: For a fortnight.}
  debts:
    private: true
    asked: [Do you owe money?, Are you in debt?]
    say: To everyone.
  song:
    once: true
    asked: [Do you know any songs?, What do you like to sing?]
    say: Only the one about the eel.
  weather:
    asked: [Will it rain today?, What is the forecast?]
    say: It will hold.
    versions: [{when: flag.storm, say: Get indoors.}]
  last_night:
    asked: [Where were you last night?, What were you doing yesterday evening?]
    say: At the mill.
    versions:
      - say: At home.
        lie: {disproved_by: [boots, forgery], caught: Not all evening.}
  remembers:
    raised: true
    when: replied.ann.leaving == yes
    say: The cat is looking forward to it.
"""
BOB = """
name: Bob
pronoun: he
trust: 0.6
text: Slow.
schedule: [{at: "08:00", room: quay, doing: baiting hooks}]
conversation:
  lighthouse: {asked: [Who keeps the lighthouse?, Who looks after the light?], say: A machine.}
"""
FLAGS = """
scenes:
  never: {when: tick > 90000, then: {flags: {trusted: true, storm: true, needy: true}}}
"""


def write_harbour(folder, clock=""):
    files = {"world/story": WORLD + FLAGS + clock, "npcs/ann": ANN, "npcs/bob": BOB}
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    return folder


def harbour(folder, clock="", **options):
    return Rehearsal.new(1, write_harbour(folder / "harbour", clock), **options)


def speech(turn):
    return [(p.speaker, p.act) for p in turn.passages if p.kind == "speech"]
