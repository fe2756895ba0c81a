# Verbs that do nothing unless a story's `responses` say otherwise. A story's own `verbs` have the
# same keys. In `commands`, a|b is either word, [a] may be left out, and {thing} is anything in view.
# The reply is `alone` with no noun, `to_person` for a character, and otherwise `text`.

verbs:
  listen:
    commands: [listen, "listen to {thing}", "listen at|in {thing}", "hear {thing}", "what [is] playing on {thing}", eavesdrop, listen in, "what [is] that noise|sound", "what can|do i hear"]
    help: Listen, or go on overhearing a conversation.
    alone: You hear nothing that you didn't expect to.
    text: "{thing} is keeping quiet."
    to_person: "{name} is waiting for you to begin. You could 'talk to {name}'."
  smell:
    commands: [smell, "smell {thing}", "sniff [at] {thing}", "have|take sniff|whiff of|at {thing}", "give {thing} sniff", "what does|do {thing} smell like|of", "smell|sniff air|around", "smell|sniff {here}", sniff, breathe, "what [is] that smell", "what can|do i smell"]
    help: Smell something.
    alone: It smells as it usually does.
    text: "{thing} smells much as it looks."
    to_person: Not while {name} is watching.
  touch:
    commands: ["touch {thing}", "feel|stroke|pat|poke|prod|hold|rub|squeeze|pet {thing}", "run|put|lay hand|hands|finger|fingers over|on|along|across {thing}"]
    help: Touch something.
    text: You lay a hand on {thing}, and learn nothing new.
    to_person: You keep your hands to yourself.
  push:
    commands: ["push {thing}", "push|press|shove|move|shift|nudge|slide|shake [on] {thing}", "tip|knock|push {thing} over", "tip|knock|push over {thing}", "give {thing} push|shove"]
    help: Push something.
    text: "{thing} is better where it is."
    to_person: "{name} does not take to being pushed."
  pull:
    commands: ["pull {thing}", "pull|tug|drag|yank|lift|raise [on|at|down|off|up] {thing}", "give {thing} pull|tug", "pull|tug|drag {thing} down|off|out"]
    help: Pull something.
    text: You give {thing} a tug, and nothing follows from it.
    to_person: "{name} will come when ready, and not before."
  turn:
    commands: ["turn {thing}", "turn|switch|twist|rotate|spin [on|off|up|down] {thing}", "turn|switch {thing} on|off|up|down|over"]
    help: Turn something.
    text: You fiddle with {thing}, and leave it as it was.
    to_person: "{name} is not so easily turned."
  climb:
    commands: ["climb {thing}", "climb|scale|mount|ascend [up|down|on|onto|over|in|into|inside] {thing}", "go|get|stand up|on|onto {thing}", "go|get|step|jump in|into|inside {thing}", "enter {thing}"]
    help: Climb something.
    text: You look at {thing}, and think of your knees.
    to_person: "{name} would rather you didn't."
  knock:
    commands: [knock, "knock on {thing}", "knock|tap|rap|bang [on|at] {thing}", "ring|toll {thing}"]
    help: Knock on something.
    alone: Nobody answers.
    text: You rap on {thing}. Nobody answers.
    to_person: "{name} is in, and looking at you."
  sit:
    commands: [sit, "sit on {thing}", "sit|lie|rest|lean [down] on|in|at|against {thing}", "sit|lie down", "sit {thing}", "rest|relax", "have|take seat", "have|take seat on|in|at {thing}"]
    help: Sit down.
    alone: You take the weight off for a moment, and put it back on.
    text: You perch on {thing} until you feel that you ought to be doing something.
    to_person: You don't know {name} that well.
  stand:
    commands: [stand, stand up, get up]
    help: Stand up.
    alone: You are on your feet already.
  hug:
    commands: ["hug {thing}", "embrace|cuddle {thing}", "give {thing} [big|warm|quick] hug|cuddle"]
    help: Hug someone. To do them good, 'comfort' them.
    text: "{thing} does not hug back."
    to_person: You get as far as a hand on the shoulder. If {name} needs more than that, 'comfort {name}'.
  kiss:
    commands: ["kiss {thing}", "give {thing} kiss", "flirt with {thing}", "seduce|marry {thing}"]
    help: Kiss someone.
    text: You are fond of {thing}, within limits.
    to_person: It would surprise you both too much.
  hit:
    commands: ["hit {thing}", "attack|punch|kick|slap|strike|fight|kill|murder|beat|stab|bite|smack {thing}"]
    help: Hit something.
    text: "{thing} has done nothing to you."
    to_person: That would settle nothing. If you have a quarrel with {name}, you can 'confront {name}'.
  break:
    commands: ["break {thing}", "smash|destroy|burn|cut|tear|rip|wreck|force|pry|chop [up|down|open|into] {thing}"]
    help: Break something.
    text: Somebody would have to mend {thing}, and you know who.
    to_person: That would settle nothing. If you have a quarrel with {name}, you can 'confront {name}'.
  mend:
    commands: ["mend {thing}", "fix|repair {thing}"]
    help: Mend something.
    text: "{thing} will last another day."
    to_person: People are mended with 'apologise' and 'comfort'.
  clean:
    commands: ["clean {thing}", "clean|wipe|polish|dust|sweep|wash|tidy|scrub|empty|water [up|down|off] {thing}"]
    help: Clean something.
    text: You see to {thing}. Nobody will notice, which is how you know it is right.
    to_person: "{name} would not thank you."
  eat:
    commands: ["eat {thing}", "taste|lick|chew|nibble {thing}", "have|take bite|taste|slice|piece of|from {thing}"]
    help: Eat something.
    text: You are not as hungry as that.
  drink:
    commands: ["drink {thing}", "drink|sip|pour [from] {thing}", "have|take sip|drink|swig|cup|glass of|from {thing}", "pour me|myself [cup|glass] [of] {thing}"]
    help: Drink something.
    text: You are not as thirsty as that.
  wear:
    commands: ["wear {thing}", "put|try on {thing}", "try {thing} on"]
    help: Put something on.
    text: "{thing} is not really you."
  throw:
    commands: ["throw {thing}", "throw|toss|hurl|chuck {thing} [away]", "throw|toss|hurl|chuck {thing} at|in|into|out|down|to {ignored}"]
    help: Throw something.
    text: You would only have to pick it up again.
    to_person: "{name} would not go far."
  dig:
    commands: [dig, "dig {thing}", "dig in|up {thing}"]
    help: Dig.
    alone: If something is hidden here, 'search' will turn it up.
    text: If something is hidden here, 'search' will turn it up.
  wave:
    commands: [wave, "wave at {thing}", "wave|smile|nod|wink|bow [at|to] {thing}", "smile|nod|bow|shrug"]
    help: Make a friendly sign.
    alone: It is well meant.
    text: "{thing} does not return it."
    to_person: "{name} sees it, and waits to find out what you want."
  jump:
    commands: [jump, "hop|leap|dance|skip", "jump up and down", "jump up|around"]
    help: Jump.
    alone: You leave the ground briefly. It is much the same when you get back.
  sing:
    commands: [sing, "sing song|tune|something", "hum|whistle [tune]"]
    help: Sing.
    alone: You manage a verse, under your breath.
  shout:
    commands: [shout, "yell|scream|holler|cry|swear", "shout|call|cry out"]
    help: Make a noise. To be understood, 'say' something.
    alone: You draw the breath, and let it out again quietly.
  think:
    commands: [think, "ponder|pray|remember|meditate"]
    help: Think.
    alone: You turn it all over. Your 'journal' has it in better order.
