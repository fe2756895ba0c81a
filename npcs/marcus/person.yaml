# Who Marcus is, where he goes, and what he needs. What he says is in lines.yaml, beside this.
# docs/stories.md explains each key.

name: Marcus
names: [gardener, old gardener, old man]
pronoun: he
trust: 0.7
text: Eighty or so, long and stooped, with string in every pocket. He was her closest friend, and has not yet said so to anyone.
intro: Marcus, the gardener, knew her longer than anyone living. He has put on a tie to do the weeding.
sketch: gentle, dry old gardener
persona: You are the old gardener, and were her closest friend. You are gentle, slow and dry, and speak plainly.
past: [You sat with Odile on the garden bench every evening for fifty years.]
goal: to see Odile's wish kept
traits: {honesty: 0.8, ambition: 0.1, empathy: 0.9, confrontational: 0.1, conformity: 0.6}
gossip: 0.15
mediates: true

epilogue:
  - when: came_clean.marcus
    text: Having once said Tibor's name at the kitchen table, he found that it came up quite often.
  - when: [secret.marcus == exposed, not came_clean.marcus]
    text: They had the story of Tibor from you. He never reproached you, and he never added to it.
  - when: [secret.marcus == confessed, not came_clean.marcus]
    text: He told you about Tibor, and always meant to tell the children the whole of it.
  - when: secret.marcus == hidden or secret.marcus == suspected
    text: There was something that he had been going to tell you. He got as far as the weather.
  - {when: flag.twelve_home, text: "He hung number twelve where he could see it from his pillow."}
  - {when: [flag.paintings_sold, not flag.twelve_home], text: "He kept the sale catalogue, which has number twelve in it, two inches high."}
  - {when: flag.marcus_keeps_watch, text: "He said that the nights in the east wing took a year off him, and that it was not one he had wanted."}
  - {when: term.new_gate_lock == agreed, text: "In the end somebody had a gate key cut for him. He still rings first."}
  - {when: term.garden_weddings == agreed, text: "He never said a word about the weddings, but he kept the confetti that he raked up, in a sack, where you would see it."}

moods:
  cold:
    below: -0.3
    manner: They have hurt you deeply. Say only two or three cold words.
    talks: false
    takes_gifts: false
    takes_help: false
    stays: false
  cautious:
    below: 0.2
    manner: You are no longer sure of them. Be polite, brief and guarded.
  normal:
    manner: You trust them and are fond of them.
    confides: true
# How a change of mood shows: on falling into it, and then on rising to it.
shifts:
  cold: Marcus looks at you as he would at a plant that he has decided not to save.
  cautious:
    - Marcus has stopped looking up when you come by, and started calling you "caretaker" as if it were only the job.
    - Marcus lets his eyes rest on you again, briefly, as if testing ice.
  normal: Marcus moves over a little, the way he used to on the bench, to leave you room.

schedule:
  - {at: "08:00", room: courtyard, doing: looking up at the bell}
  - {at: "08:00", room: garden, doing: sharpening a hoe, when: flag.crape_down, work: true}
  - {at: "08:00", room: courtyard, doing: getting a foot on the ladder and taking it off again, when: [day == 1, flag.crape_down == false], firm: true}
  - {at: "09:40", room: garden, doing: working along the leeks, work: true}
  - {at: "13:00", room: kitchen, doing: cutting bread for everyone, when: [flag.rule_lunch, crisis == false], firm: true}
  - {at: "14:00", room: garden, doing: tying in the dahlias, work: true}
  - {at: "14:00", room: garden, doing: scrubbing pots, when: chapter >= 4, work: true}
  - {at: "18:00", room: garden, doing: sitting on his end of the bench}

needs:
  crape:
    when: [flag.crape_down == false, chapter == 1]
    room: courtyard
    ask: That crape wants taking down. I don't need help. I need someone to stand at the bottom of the ladder, that's all.
    task: hold the ladder in the courtyard
    did: take the crape off the bell
    text: >-
      You put your foot on the ladder before he can say that there's no need. He goes up a rung at
      a time and unwinds the crape, and stays up there a little after it is done.
    thanks: There. She looked a fool in black. Go and see the children, now. They each want something, and they'll none of them say so nicely.
    then: {flags: {crape_down: true}}
  secateurs:
    when: tick >= 9
    bring: secateurs
    ask: Her secateurs are in the office somewhere. I'd go myself, only I'd have to go in the office.
    task: bring him Odile's secateurs from the office
    did: get Odile's secateurs back
    text: Marcus tries the spring, and picks a shred of envelope out of the hinge.
    thanks: Fifty years I asked her not to. Thank you.
  string:
    when: [chapter >= 5, secret.marcus == suspected]
    ask: You've been up the tower. I can tell. I've a hank of string wants winding, if you'd lend me your hands. It's a job where you needn't look at each other.
    task: hold the string while he winds it
    did: wind his string
    text: >-
      You hold out your hands and he winds. It is a long hank. He gets to the end, and you have not
      said a word about the photograph, and he stays where he is with the ball in his fist.
    thanks: Thank you. You'd better put it to me now, when there's nobody by. Straight out, with his name in. I'll not get there if you're gentle.
    then: {trust: {marcus: 0.15}, because: you gave him time}
  watering:
    when: hour >= 15
    daily: true
    room: garden
    ask:
      - The cans get heavier about this time of day. It's a thing they do.
      - There's the watering, if you're passing the garden. Only if you're passing.
      - I've filled the cans. That's the half of it that doesn't involve lifting.
      - The outside tap's frozen, so it's all to be carried. Would you?
      - The greenhouse is gasping. I'd not ask for myself.
      - Your can's by the tap. I've started thinking of it as yours.
      - Watering. You know where, and I expect you know how I'll ask.
    task: help with the watering in the garden
    did: with the watering
    text:
      - {when: chapter == 1, text: "You carry and he pours, fourteen cans, each at the root and none on the leaf."}
      - {when: chapter == 2, text: "He shows you how to tell by knocking on a pot. A dry one rings. You go down the greenhouse together like a pair of piano tuners."}
      - {when: chapter == 3, text: "Somebody has trodden on the end leek. Marcus stands it up, firms it with his heel, and gives it a can to itself."}
      - {when: chapter == 4, text: "He does the far end of the greenhouse twice. It is the end that can't be seen from the gate."}
      - {when: chapter == 5, text: "He pours into one pot until the water runs off the staging and into your shoe. You move the can along for him, and he lets you."}
      - {when: chapter == 6, text: "Nothing much needs it. You both go round anyway, since it is the one thing in the place that is being done by two people."}
      - {when: chapter >= 7, text: "There are only the pots of bulbs now, with nothing showing. He carries the can for once, and lets you pour."}
    thanks:
      - That's them seen to. It's a comfort, something that only wants water.
      - She used to carry the cans. Slopped half, and told me where I was going wrong.
      - You've stopped wetting your feet. That took me a year.
      - Listen. You can hear it going down.
      - I could have managed. I'd just have been longer, and on my own.
      - They don't know it was you, you know. It's good practice.
      - There. You could do it without me now. Don't.
    then: {trust: {marcus: 0.04}, because: you came for the watering}

likes:
  hat: (He turns it round by the brim, all the way, twice.) I'll hang it in the greenhouse. It'll frighten the birds. It did me.
  sweet_peas: You tied them in properly. She never would. They still came up for her, of course.
dislikes:
  lilies: Not those. Put them where she can't see them.
  champagne: It's a bit soon for that, I'd have thought.

secret:
  names: [tibor, brother, three to one]
  evidence: flag.saw_photograph
  fact: helped Odile outvote her brother Tibor, and never told the family
  charge: You ask Marcus who Tibor was, and what was three to one.
  confession: >-
    Her brother. He wanted to go on making bells, and the three girls voted to stop. All quite
    legal. I carried the note round to him, and I'd told her she was right. He went that night and
    she never saw him again. That's your will for you. She won a vote once.
  plea: Let me tell them in my own time. They think she was never wrong, and it's about all they have in common.
  then: {learn: three_to_one}
  needs_confession: true
  given_away_by: [three_to_one, photograph]
  coming_clean: marcus_tells

amends:
  - ask: The well wants clearing. It's wanted it for years. I'll be there, if you are.
    task: clear out the garden well with him
    room: garden
    text: >-
      In the garden, you go down the well and Marcus works the rope. Up go bottles, a doll's arm,
      a tricycle. For an hour neither of you says anything but "Right."
    say: (He gives you a hand over the edge, and keeps hold of it.) There's water under all that. I thought there might be.
  - ask: We've been here before. It's the whole long bed this time, two spades deep.
    task: double-dig the long bed
    room: garden
    text: In the garden you dig, and Marcus watches you dig. He does not bring out any tea.
    say: Ground will stand being turned over only so often. But that's well dug.

# Topics whose answers change are in conversation/changing_topics.yaml.
topics:
  odile:
    say: ["She was rude to me every day for fifty years. I don't know what to do with the mornings.", "She couldn't grow a thing. She'd pull it up to see how it was getting on."]
  letter: (He reads it at arm's length.) "Will say he doesn't need help." Well, I don't.
  gallery: It's a good enough building. It just doesn't like to be left.
  marcus: Me? I'm much as I was, only more so.
  celeste: She used to charge the others to see the sunset from the tower. They paid, too.
  felix: He tells everyone what they'd like to hear. It's a kind of gardening, but nothing roots.
  ines: She counted the peas in the pod before she'd eat them. Go gently. She's harder on herself.
  dex: He's the only one who ever asked me what a tool was for.
  bezalel: Thirty years we've worked either side of that yard. I believe he has a sister.
