# A small touring circus winters in a field. Model-written.
id: circus
title: Winter Quarters
start: field
opening: Varley's Circus has pulled in for the winter, short of one tent and most of its money.
rooms:
  field:
    name: the field
    text: Wagons stand axle-deep in frozen mud. The barn is north.
    exits: {north: barn}
    scenery:
      wagons, wagon: Red and gold, and peeling.
      barn: Tarred boards and rusty tin.
  barn:
    name: the barn
    text: Straw and scorched canvas lie everywhere. The field is south.
    exits: {south: field}
    scenery:
      canvas, straw: It all smells of smoke.
      field: White with frost.
