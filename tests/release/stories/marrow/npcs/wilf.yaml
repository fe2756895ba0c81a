# Wilf Garside, who grew the marrow and has no vote.
name: Wilf
names: [garside, mr garside]
pronoun: he
trust: 0.4
text: Eighty-four, in a collar and tie, with string round his knees. He has the stillness of a man used to watching things get bigger.
sketch: terse, widowed Yorkshire gardener
persona: You are a widower who grows your late wife's marrows. You use few words, and cannot stand pity.
schedule:
  - {at: "13:00", room: allotment, doing: weeding where there are no weeds, firm: true}
needs:
  flask:
    ask: There's two cups in this flask. I can't get the knack of making less.
    task: have a cup of tea from his flask
    did: share his flask
    text: You stand by the second deckchair until he says, "Well, it's not a shrine." The tea has somebody else's sugar in it.
    thanks: Aye, well. That's that drunk.
topics:
  marrow:
    say: >-
      Fifty-five pound, that marrow. I've had my arms round it every night since June. Somebody's been
      sorry for me, and I'd sooner be beat. I only wanted folk to see what she'd bred.
    then: {learn: [wilf_knows]}
  dot:
    say: She did the breeding. Went round at dawn with a paintbrush, marrying them. I only carried.
    confide: I tell the marrow what's been on the news. It's not the same. It doesn't interrupt.
  hall: Good grower, Pell. It's easy, with a boiler.
  jar: That's the lot. It'll keep five year, and I doubt I shall.
lines:
  talk: ["Wants rain.", "Slugs have had a good year. I'm glad somebody has.", "You're stood on a radish."]
  praised: ["It's mostly muck.", "Give over."]
  thanked: ["Aye."]
  comforted: ["I've had eleven casseroles. But go on."]
  insulted: ["I've had blight. You'll have to do better than that."]
  apology: ["It'll rot down."]
  shrug: ["Dot would've known.", "Can you grow it? Well, then."]
  odd_job: ["(You carry the can.) Not on the leaves. Would you like it in your ear?"]
