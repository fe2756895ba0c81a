# What happens when a verb meets something in particular. The first that fits is used, in place of
# what the verb would have done. `does` does another action instead.

verbs:
  harvest:
    commands: [harvest, "harvest {thing}", "gather|pluck|snip {thing}"]
    help: Pick what has come up in your row.
    alone: There is nothing here that is ready.
    text: "{thing} is not a crop."
    to_person: "{name} is not ready."

responses:
  - {verb: [harvest, break, pull], noun: sweet_peas, when: at.sweet_peas == garden, does: {verb: take, thing: sweet_peas}}
  - {verb: [harvest, break, pull, dig], noun: radishes, when: at.radishes == garden, does: {verb: take, thing: radishes}}
  - {verb: [harvest, break, pull], noun: mint, when: at.mint == garden, does: {verb: take, thing: mint}}
  - {verb: harvest, room: garden, when: at.sweet_peas == garden, does: {verb: take, thing: sweet_peas}}
  - {verb: harvest, room: garden, when: at.radishes == garden, does: {verb: take, thing: radishes}}
  - {verb: harvest, room: garden, when: at.mint == garden, does: {verb: take, thing: mint}}
  - {verb: harvest, room: garden, text: "Nothing of yours is ready, and the rest is Marcus's."}
  - {verb: touch, noun: ladder, when: flag.crape_down == false, does: {verb: help, person: marcus}}
  - {verb: [climb, use], noun: ladder, when: flag.crape_down == false, text: "Marcus has first claim on it. He would never ask you to hold it, so 'help marcus'."}
  - {verb: [take, pull], noun: crape, when: flag.crape_down == false, text: "It was Marcus who put it up, and it ought to be Marcus who takes it down. You could 'help marcus'."}
  - {verb: [take, pull], noun: crape, text: "It is down already, and Marcus has plans for it."}
  - {verb: climb, noun: ladder, text: "You go up as far as the missing rung, think about it, and come down."}
  - {verb: [knock, hit, use], noun: bell, room: courtyard, text: "The bell, whose name is Agnes, gives the only note she has, which is that of a dropped saucepan."}
  - {verb: push, noun: bell, room: courtyard, text: Two tons. Dex tried it with a van.}
  - {verb: [open, unlock, pull, push, break], noun: vault, when: decision.future != vault, text: "Four locks and four keys, and for once none of them yours."}
  - {verb: [knock, listen], noun: vault, text: It sounds like a good deal of door and not much room.}
  - {verb: sit, noun: chair, room: hall, text: "You get as far as bending your knees. Nineteen years is nineteen years."}
  - {verb: sit, noun: bench, room: garden, text: "You sit in neither of the worn places, which leaves you about a foot."}
  - {verb: sit, noun: daybed, text: You see why she did so much thinking.}
  - {verb: [use, push, pull], noun: bellows, does: {verb: tend fire}}
  - {verb: touch, noun: fire, room: forge, when: timer.fire > 0, text: "Bezalel can, briefly. It took him thirty years."}
  - {verb: [knock, hit], noun: anvil, text: "A little under A. Somewhere in the town, a piano tuner winces."}
  - {verb: [turn, use, listen], noun: radio, text: "Rockall, Malin, Hebrides. It is not yours to touch."}
  - {verb: [use, take, knock], noun: telephone, when: term.ring_the_aunts == owed, text: "Felix has the aunts' numbers, and will want to listen. You could 'help felix'."}
  - {verb: [use, take, knock], noun: telephone, when: term.not_at_the_grave == owed or term.ring_the_critic == owed or term.plead_for_celeste == owed, text: "There is the call that you promised Celeste, and she means to be there for it. You could 'help celeste'."}
  - {verb: [use, take, knock], noun: telephone, text: "Everyone you would want to ring is in the building."}
  # To open or shift a hiding place is to search there.
  - verb: open
    noun: [boxes, crates, greenhouse, dresser, drawer, desk, letterbox, flue, grate, pillow, daybed, apron, jacket, shed, decorations, flagstone, leaves]
    does: {verb: search}
  - verb: [pull, push, turn]
    noun: [drawer, dresser, flagstone, pots, pillow, daybed, owl, robin, horses, logs, wedge, leaves]
    does: {verb: search}
  - {verb: [take, dig], noun: flagstone, does: {verb: search}}
  - {verb: open, noun: bell, room: courtyard, does: {verb: search}}
  - {verb: open, noun: table, room: kitchen, does: {verb: search}}
  - {verb: open, noun: range, text: "Heat, and the ghost of everything that was ever left in too long."}
  - {verb: [open, unlock, climb], noun: hatch, text: "It is twelve feet up, and locked, and for once you have not got the key."}
  - {verb: dig, noun: corner, when: variant.laszlo_left == tin, text: "Somebody has kept a spade out of that corner for fifty years. It is not for you to start."}
  - {verb: [knock, listen], noun: brick_wall, when: flag.wall_open == false, text: "Something behind it is humming, very low, like a refrigerator in another flat."}
  - {verb: [put in, throw], second: well, noun: letter, text: She would know.}
  - {verb: drink, noun: coffee, text: Somebody in the office needs it more.}
  - {verb: drink, noun: champagne, text: It is being saved for better news than this.}
  - {verb: eat, noun: cake, text: It says FELIX on it.}
  - {verb: wear, noun: [scarf, hat], text: You would not be the first to find that it doesn't work for anybody else.}
  - {verb: smell, noun: lilies, when: chapter >= 3, text: "Of nothing, at last."}
  - {verb: smell, noun: lilies, text: Like a funeral. She always said so.}
  - {verb: smell, noun: [sweet_peas, mint], text: For a moment you are eight years old and somewhere else.}
  - {verb: smell, room: forge, text: "Hot iron, wet coal, and a sandwich."}
  - {verb: smell, room: kitchen, when: chapter <= 2, text: "Eleven casseroles, all of them with celery."}
  - {verb: smell, room: kitchen, text: "Toast, and four people's coats drying."}
  - {verb: smell, room: garden, text: Leeks.}
  - {verb: smell, room: [east_wing, storeroom], text: Damp. It is the smell of money about to be spent.}
  - {verb: [sing, shout], room: hall, text: The pit gives it back to you with interest.}
  - {verb: shout, room: tower, text: "Down in the yard, everybody looks guilty."}
