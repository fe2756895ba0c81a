# After Roger Firth's specification, by which engines of this kind are compared. The words are new.
id: cloak
title: Cloak of Darkness
start: foyer
uses: {clock: false}
score: 2
variables:
  scuffs: {range: [0, 2]}   # how far the message has been trampled
opening: >-
  You have run the last half mile to the Opera House, through November rain, and have evidently
  beaten the audience to it. Also the staff.

rooms:
  foyer:
    name: the foyer
    text: Red plush, gilt and a chandelier, all blazing away for you alone. The street is north.
    exits:
      south: bar
      west: cloakroom
      north: {otherwise: You have only just got out of that rain. It is still there.}
    scenery:
      chandelier, plush, gilt: Built to be seen by nine hundred people, and making do.
      street, rain: Wet.
  cloakroom:
    name: the cloakroom
    text: Two hundred screw holes, in rows, and one brass hook.
    exits: {east: foyer}
    scenery:
      holes, screw holes: Somebody has been thorough, and then been interrupted.
  bar:
    name: the bar
    dark: has.cloak
    dark_text: You can't see your own hand. The floor feels gritty, and the foyer was north.
    text: Lower, browner and emptier than the foyer. A message is scratched in the sawdust.
    exits: {north: foyer}

things:
  cloak:
    name: a velvet cloak
    at: player
    worn: true
    text: So black that the air beside it looks dim. Light goes into it, and is not heard of again.
  hook:
    name: the brass hook
    names: [peg]
    at: cloakroom
    holds: "on"
    fixed: It has held out this long.
    text: The last of its line.
  message:
    name: the message
    names: [sawdust, floor, writing]
    at: bar
    fixed: It would not be the same in your pocket.
    text: Three words, done with a finger.

synonyms:
  put on: ["hang up {thing} on {second}"]

responses:
  - {verb: drop, room: [foyer, bar], text: Not on this floor. There is a room for cloaks.}
  - {verb: put on, second: hook, after: true, once: true, then: {score: 1}}
  - verb: go
    except: north
    room: bar
    when: dark.bar
    text: You blunder into a stool, and do a good deal of shuffling before you get free.
    then: {add: {scuffs: 2}}
  - verb: any
    except: [go, look, inventory]
    room: bar
    when: dark.bar
    text: You grope about, and something underfoot is the worse for it.
    then: {add: {scuffs: 1}}
  - {verb: [read, examine], noun: message, when: flag.scuffs < 2, then: {score: 1, end: won}}
  - {verb: [read, examine], noun: message, then: {end: lost}}

endings:
  won:
    title: You Have Won
    good: true
    text: The letters are as crisp as when they were drawn. They say YOU HAVE WON.
  lost:
    title: You Have Lost
    text: Somebody has been dancing on it. You can just make out YOU HAVE LOST.
