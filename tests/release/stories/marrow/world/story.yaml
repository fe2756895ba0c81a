# The premise, the clock, what the judges care about, and the three endings.
id: marrow
title: Heaviest Marrow
start: field
clock: {day: 20, opens: "13:00", minutes: 15}
council_room: pavilion
setting: It is the weekend of a Yorkshire village show, and three judges must agree about a marrow.

player:
  called: the steward
  text: You have an armband. You were out of the room when they chose the steward, which is how it is done.

opening: >-
  The Nether Skelby Show has forty classes, and thirty-nine of them are for fun. In the other, Wilf
  Garside has come second for thirty-one years. This morning he wheeled in a marrow of sixty-one
  pounds, three more than the Hall's, and went back to his allotment without looking at anybody.
  The three judges must be unanimous. You are the steward, and must be somewhere nearby.

values:
  fairness:
    name: fairness
    names: [rules, honesty]
    cues: [fair, honest, rules, cheat, cheating]
    plea: a pound has to be a pound for everybody
  kindness:
    name: kindness
    names: [mercy]
    cues: [kind, kinder, gentle, cruel, mercy]
    plea: there is an old man on the other end of it
  posterity:
    name: posterity
    names: [future]
    cues: [future, posterity, survive, outlive]
    plea: somebody will want to hold this show when we are all compost

topics:
  dot: [dorothy, wife, mrs garside]
  hall: [the hall, pell, mr pell]

endings:
  dots_class:
    title: Class Forty-One
    when: decision.cup == seed
    good: true
    text: >-
      The cup goes up to the Hall, where it knows the way. Then Enid takes the microphone, holds it
      like a dead rat, and announces Class 41: a marrow from Dorothy Garside's seed, packets free at
      the gate. Wilf is asked to judge. Next September there are twenty-six entries, every one with
      the same kink at the stalk end. He walks the whole length of the trestle with his cap off, and
      says that none of them is up to much.
  hollow:
    title: Thirty-Second Time Lucky
    when: decision.cup == garside
    text: >-
      Wilf gets the cup, and the longest applause that anyone can remember. He stands in it as he
      would in rain. On Monday you find the cup on the pavilion step, polished, with a note: "Not
      mine. Kindly meant. W.G." He gives up the allotment at Michaelmas, and it goes to a couple who
      want somewhere to put a trampoline.
  no_award:
    title: No Award
    text: >-
      The card on the trestle says NO AWARD, in the Canon's lovely handwriting. By Sunday the village
      has four explanations, and you are in three of them. Nobody comes for the marrow. It is finally
      made into ninety jars of chutney, which go round the tombolas of the district for years, like a
      comet.
