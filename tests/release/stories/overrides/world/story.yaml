# A story that overrides something in each file of mechanics/.
id: overrides
title: The Tea Committee
start: hall
council_room: hall
fund: 100
rooms:
  hall: {name: the hall, text: It has been swept.}
town:
  brief:
    world_description: A tea room with regular customers.
    rules_or_context: [It opens at six.]
    market: true
    population: 6
  days: 2
  headlines:
    - {above: -1, name: open, text: Tea room still open.}
chapters:
  1:
    title: Monday
    motion:
      id: urn
      asks: What is to be done about tea?
      options:
        buy:
          name: buying an urn
          stance: {ann: 1, bob: 1}
          text: They buy one.
          record: They bought a samovar.
      deadlock: {text: They do not., record: Nothing was bought.}
endings:
  tea: {title: Tea, text: There is tea.}
