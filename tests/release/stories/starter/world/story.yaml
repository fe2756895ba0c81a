# yaml-language-server: $schema=../schema/world.json
# Every YAML file in world/ is read and merged, so split this one up however you like.
# If a line of prose has ": " or " #" in it, or starts with a quote, put it after >- as below.

id: starter            # names the save file
title: The Last Ferry
start: jetty           # the id of a room
clock: {opens: "21:00", minutes: 10}

# Told to the model, if there is one, before each line that it speaks.
setting: It is night at a river crossing, and the ferry has not sailed.

player:
  called: the traveller
  text: Wet to the knees, and due on the other bank by morning.

opening: >-
  The timetable says nine o'clock. It is nine o'clock. The ferry is tied up at both ends, and the
  woman who works it is looking at the river as though it had said something.

rooms:
  jetty:
    name: the jetty
    text: Twelve planks, some of them sound. The ferry knocks against a post, and on the post is a bell.
    exits: {west: hut}
    # Scenery can be examined but not taken. Commas separate its names.
    scenery:
      planks, plank: You know by now which ones.
      ferry, boat: Flat, black and dry inside. There is a hook at the front with nothing on it.
      post, bell: A notice says RING FOR SERVICE. Somebody has underlined RING.
      river, water: You can hear more of it than you can see.
  hut:
    name: the waiting hut
    names: [shed]
    text: Room for four to wait, if they are friends. There is a bench, with a locker under it.
    exits: {east: jetty}
    scenery:
      bench: Carved with the initials of people who had the time.

things:
  locker:
    name: the locker
    at: hut
    holds: in
    state: closed
    fixed: It is screwed to the floor.   # why it cannot be taken
    text: It says LOST PROPERTY, and under that, FOUND.
  lantern:
    name: a storm lantern
    names: [lamp, light]
    at: locker
    text: Full of oil, and scratched with the name NELL.

# A verb of the story's own, and what it does to anything that has no response below.
verbs:
  ring:
    commands: ["ring {thing}", "sound|toll {thing}"]
    help: Ring something.
    text: "{thing} has no ring in it."

# The first response that fits is used.
responses:
  - verb: ring
    noun: bell
    when: [flag.has_light, trust.nell > 0]
    then: {end: across}
  - verb: ring
    noun: bell
    text: '"I can hear you," says Nell. "I''m the service."'

# What `journal` and `hint` tell a stuck player.
leads:
  - when: flag.has_light == false
    text: Nell won't cross in the dark.
    hint: Things that get left on a ferry end up in the hut.
    do: [go to hut, open locker, take lantern, find nell, give lantern to nell]
  - when: flag.has_light
    text: Nell is waiting to be asked properly.
    do: [go to jetty, ring bell]

endings:
  across:
    title: The Other Bank
    good: true
    text: >-
      "Ferry!" shouts Nell, to nobody, and casts off. Halfway over she tells you that the last man
      asked for his money back, and where she put him down.
  dawn:
    title: The First Ferry
    when: tick >= 30
    text: You wake on the bench at six, to the sound of the ferry leaving.
