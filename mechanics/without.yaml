# How the stock wording changes when a story switches off one of its `uses`.
# Under each switch, the words on the left give way to those on the right, wherever a phrase, a
# stock verb or a stock line has them. They are tried in this order. "" cuts them out.

without:
  trust:
    "[{name} might have owned up to someone more trusted.]": ""
    "It will take trust, and it can go wrong.": It can go wrong.
    "distrusts you too much to deal": will not deal
    "does not trust you enough for that": will not do that for you
    "I'd trust": I'd leave
    "'why' explains the votes, and ": ""
    "'why' explains the votes, 'standing' shows who gained,": "'standing' shows who gained,"
    "'why' to see what decided it, and ": ""
  courtesies:
    "To do them good, 'comfort' them.": ""
    "If {name} needs more than that, 'comfort {name}'.": ""
    "People are mended with 'apologise' and 'comfort'.": People are not so easily mended.
  confronting:
    "Showing is not asking: for that, 'confront {name}'.": ""
    "To have it out, confront {them}.": ""
    "If you have a quarrel with {name}, you can 'confront {name}'.": ""
  favours:
    "'promise {name}' to keep it quiet, or ": ""
  gossip:
    ", or 'tell' someone about {name}'s secret": ""
    "[You can 'tell' someone about {name}'s secret.]": ""  # as the cut for favours leaves it
  clock:
    ", by {due}": ", and soon"
    "until {due}": for a while
    "before {due}": soon
    "It will take {time}.": It will take a while.
    an hour ago: earlier
