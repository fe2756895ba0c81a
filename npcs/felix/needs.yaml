# What Felix asks for: the cake, and a different job at the kitchen table on most days.

needs:
  cake:
    when: chapter <= 2
    bring: cake
    ask: There's a cake at the bakery with my name on it. So is a slate. Could you possibly be the one who goes?
    task: fetch his cake from the square
    did: get the cake home
    text: Felix cuts the cake into four slices so exactly equal that he must have been practising.
    thanks: Nobody can shout with seed cake in their mouth. It's my entire strategy. Bless you.
  cards:
    when: [chapter == 1, tick >= 14]
    daily: true
    room: kitchen
    ask: I've two hundred cards to answer and I don't know who anybody was to her. You do. Come and sit in the kitchen?
    task: go through the cards with him in the kitchen
    did: answer the condolence cards
    text: He reads out the names and you tell him which she loved, which she owed and which she had thought were dead.
    thanks: I'm so good at this, and it's making me feel like a hole in the air. Thank you for sitting there.
  cards_last:
    when: chapter == 2
    daily: true
    room: kitchen
    ask: I'm down to the cards I've been avoiding. I've just thanked a man she sued. The kitchen? Help?
    task: finish the difficult cards with him in the kitchen
    did: finish the difficult cards
    text: There are nine. One says only "Good." Felix wants to reply that it was kind of them to write, and you take the pen away.
    thanks: That's the lot. I thought I'd be glad. It was the last job that was about her.
  cards_strangers:
    when: chapter == 3
    daily: true
    room: kitchen
    ask: Strangers have started writing to us, and I'm answering them all. I can't stop. Come to the kitchen and be firm?
    task: sort the strangers' letters with him in the kitchen
    did: sort the letters from strangers
    text: "You make three piles: kind, mad, and proposals of marriage to Bezalel. Felix keeps moving things into kind."
    thanks: You're the only person I don't have to do a voice for.
  cards_aunts:
    when: chapter == 4
    daily: true
    room: kitchen
    ask: I've got to ring round the aunts, and I agree with whoever picks up. Sit in the kitchen and kick me?
    task: ring the aunts with him in the kitchen
    did: ring round the aunts
    text: He rings five aunts. You kick him four times. The fifth is out, and he apologises to her machine for the inconvenience of the will.
    thanks: I shall have a bruise. It's nice to know where I stand, even if it's on one leg.
  cards_sandwiches:
    when: chapter == 5
    daily: true
    room: kitchen
    ask: Nobody's eaten, they're all too excited. I'm doing sandwiches in the kitchen. Would you butter?
    task: make sandwiches with him in the kitchen
    did: get everybody fed
    text: You butter and he fills. He knows who has crusts, who has mustard, and who says no and then takes two. He has not made one for himself, so you do.
    thanks: Is this mine? How did you know I like pickle? I didn't know I like pickle.
  cards_birthdays:
    when: chapter == 7
    daily: true
    room: kitchen
    ask: I'm copying her birthday book into next year's diary. Somebody has to. Will you read them out? Kitchen.
    task: copy out the birthdays with him in the kitchen
    did: copy out her birthday book
    text: You read and he writes. You are in it, in green, with the year wrong in your favour. When you come to her own he writes that in too.
    thanks: That's a whole year with something in it. I wasn't sure there'd be one.
