# Laszlo on his Thursday, with nothing left to hide.

things:
  thursday_laszlo:
    conversation:
      thursday_self:
        about: [thursdays]
        asked: ["Why do you come on Thursdays?", "What are you doing here?", "Are you happy?", "You look younger", "How have you been?", "Enjoying yourself?"]
        say: I asked if I might. I come on Thursdays and am told that I'm holding it wrong. I've a burn on every finger, and I sleep like a pig.
        why: It's the day I used to keep for being bitter, so it was free.
      thursday_next:
        about: [next_week]
        asked: ["Will you come next week?", "Please keep coming", "You're welcome here", "Do you want a vote?", "Will you move in?", "Are you one of us now?"]
        say: I don't want a vote, or a bed. I should like there to be a next Thursday. Do you think there will be?
        replies:
          "yes": Then I'll leave the apron on its nail.
          "no": No. Well, I've had some. It's more than I'd budgeted for.
      thursday_boyhood:
        about: [childhood]
        asked: ["What was it like growing up here?", "Were you born over the forge?", "Tell me about your boyhood", "Earliest memory?", "Has the place changed?", "Where did you sleep as a child?"]
        say: I was born just over your head. The floor was warm all night, and I thought that all floors were. Everything's smaller now, except the bell.
        more: I've put heating under four hundred floors, and never got it right.
      thursday_leaving:
        about: [leaving]
        asked: ["Do you remember the night you left?", "What happened in 1974?", "Why did Tibor go?", "Were you robbed?", "Where did you move to?", "How old were you when you went away?"]
        say: I was ten, and in pyjamas, and we went north. He told me we'd been robbed. I built a good deal on that, and I never had it surveyed.
        why: He had to tell me something. It was a long way, and I kept asking.
      thursday_marcus:
        about: [marcus]
        asked: ["How are you and Marcus?", "Do you talk to the gardener?", "Have you forgiven Marcus?", "Tell me about Marcus", "Did Marcus know your dad well?", "Is Marcus still avoiding you?"]
        say: We're working up to it, by way of vegetables. He looks at me in this apron and has to go and see to something. I don't hurry him.
        more: Last week it was a cabbage, left on the bonnet. I thought that was rather outspoken.
        versions:
          - when: flag.laszlo_knows_boots
            say: He told me himself, when he might have let me go on hating a stranger. I haven't forgiven him. I think I shall, by about the broad beans.
            more: He said that he was fond of my father. I'd have known that from how he says "your father".
      thursday_celeste:
        about: [celeste]
        asked: ["What do you think of Celeste now?", "Has Celeste forgiven you?", "Tell me about Celeste", "Is Celeste like her grandmother?", "Will Celeste stay?", "Do you get on with Celeste?"]
        say: She's got the chin. But I think she could pick up a telephone, if it came to it, and that's the whole improvement one can hope for in two generations.
        more: She's told me where I may stand. I believe it's a sign of affection.
      thursday_felix:
        about: [felix]
        asked: ["What do you think of Felix now?", "Has Felix forgiven you?", "Tell me about Felix", "Is Felix too soft?", "Will Felix stay?", "Do you get on with Felix?"]
        say: He'd forgive anybody, it's like being rained on. Somebody should tell him he'd be missed. He won't think of it himself.
        why: He thinks he's the wallpaper. You should see a room when it's been stripped.
      thursday_ines:
        about: [ines]
        asked: ["What do you think of Ines now?", "Has Ines forgiven you?", "Tell me about Ines", "Does Ines trust you?", "Will Ines stay?", "Do you get on with Ines?"]
        say: I believe I'm carried forward as a doubtful debt. It's quite right. Ask her what she'd like, some time, and don't accept a figure.
        more: She has issued me with goggles, and I've signed for them. I was more touched than I can say.
      thursday_dex:
        about: [dex]
        asked: ["What do you think of Dex now?", "Has Dex forgiven you?", "Tell me about Dex", "Does Dex remind you of anyone?", "Will Dex stay?", "Do you get on with Dex?"]
        say: It's my father he goes up a ladder like. I can say that now. If he ever makes for the gate, don't send a note.
        why: Go yourself. Go in your slippers. It needn't be well put.
      thursday_paintings:
        about: [paintings]
        asked: ["What do you think of your father's paintings?", "Did you know Odile bought them?", "Which picture is your favourite?", "Did you watch him paint?", "Why no crack in the bell?", "Do you want the canvases?"]
        say: I did my homework at the other end of them. I never knew who was buying, and nor did he. I can manage about three at a time.
        more: They smell of our kitchen. Nobody warned me about that.
      thursday_daughter:
        about: [daughter, home]
        asked: ["How is your daughter?", "Still in the show house?", "Are you lonely?", "Will your girl visit?", "Any family of your own?", "Where do you live these days?"]
        say: I'm still in the show house, but I've made a mark on the worktop. And I ring my daughter, now I've news. She asked if I was ill.
        more: I said no, I'd made a nail. She's thinking of coming in the summer.
      thursday_flats:
        about: [flats, belfry]
        asked: ["Have you given up on the flats?", "What about The Belfry?", "Are you still in property?", "Is this a trick?", "Can we trust you?", "Will you try again?"]
        say: The Belfry's in a drawer. I still measure rooms as I go into them, I can't help it. You may keep an eye on me. I should rather like it.
        more: This one's two studios and a bin store. There, it's passed off.
      thursday_family:
        about: [aunt_bea, gerald, relatives]
        asked: ["How is Aunt Bea?", "What do the relatives say?", "Heard from Gerald?", "Did the twins get their kitchen?", "What became of the eleven?", "Are the family speaking to you?"]
        say: Bea says it's nice that I've got an interest. I don't enquire after the others. I've given up speaking for people, and it leaves the evenings very free.
        more: She's knitting me something. She won't say what, and I don't think she knows.
      thursday_you:
        about: [caretaker]
        asked: ["What do you think of me now?", "No hard feelings?", "Do you bear me a grudge?", "Am I still to be concierge?", "Are we friends?", "I'm glad you came back"]
        say: You were a great nuisance to me, caretaker, and I've come to look for the coat when I turn in at the gate. I withdraw the offer of a desk.
        why: You'd only have been good at it, and I'd never have got the place back to myself.
      thursday_boots:
        about: [boots, note]
        asked: ["How do you feel, now you know whose boots they were?", "So it was Marcus with the note", "Can you stop hating him?", "Are you sorry that you asked?", "Tell me about the radish", "What did you think about by the pear tree?"]
        when: flag.laszlo_knows_boots
        say: I had him down as six foot four, with a sneer. And it's a man who gave me a radish. I don't know what one does. I feel as if I'd been leaning on a door, and it was a curtain.
        more: I ate it in the car. It was very hot, and I was glad of the excuse.
      thursday_stone:
        about: [stone]
        asked: ["Will you put up a stone to your father?", "What would the inscription say?", "Where should a memorial go?", "Does he have a monument?", "How about a plaque?", "How should he be remembered?"]
        say: I've thought of one. I get as far as his name, and it looks so well that I can't think what else it needs.
        more: It ought to be where he could hear the forge. He'd want to know who was flat.
      thursday_gift:
        about: [gift]
        asked: ["What did you feel when they gave you the pictures?", "Why leave the canvases here?", "Were you surprised by their answer?", "Why not take them home?", "Did you expect a fight?", "Was it enough?"]
        say: I'd a barrister booked. I had an answer ready for everything but that. They can stay where they are; the show house has nowhere to put a nail.
        why: If I took them home I'd have no reason to come and see them.
      thursday_vote:
        about: [three_to_one]
        asked: ["What do you make of three to one?", "They outvoted him while he changed his shirt", "Do you blame the sisters?", "Was closing the foundry wrong?", "Do you understand the will now?", "Was it really all legal?"]
        say: They were probably right about the foundry. I've been through the figures, it's my trade. They might have let him get his shirt on.
        more: And then she makes these four agree about everything. It's the longest apology I ever read, and it's addressed to the wrong people.
      thursday_nail:
        about: [nail]
        asked: ["What will you do with that nail?", "Why is it bent?", "Three Thursdays for one nail?", "May I keep it?", "Would it hold anything up?", "What comes after nails?"]
        say: It's going on the mantelpiece, in place of the lemons. It would go into a wall, if the wall were round a corner.
        more: After nails it's hooks. I feel I've a head start.
      thursday_shoes:
        about: [shoes, coat]
        asked: ["Those shoes will be ruined", "Where is the camel coat?", "Get yourself some boots", "You're not dressed for a forge", "Aren't you hot?", "Mind the sparks"]
        say: They're done for already. I'm extremely hot, and there's a hole in my sock that came from outside. I won't buy boots yet.
        why: It would look as though I expected to be kept.
      thursday_lawyer:
        about: [lawyer, costs]
        asked: ["What did your lawyer say?", "Is the claim really dropped?", "What did the case cost you?", "Have you paid off your barrister?", "Is the title safe now?", "Have you put it in writing?"]
        say: It's withdrawn, and the place is theirs. My lawyer took it very hard. He'd been going to have a conservatory.
        more: He asked what I had got out of it, and I said Thursdays. He's put it down as "other".
      thursday_grave:
        about: [grave, churchyard]
        asked: ["Have you been to her grave?", "Will you visit the churchyard?", "Got past the car park yet?", "What flowers would you take now?", "No more lilies?", "What would you say to her?"]
        say: I've got as far as the tap. One can see her from there. I filled somebody's can for them, and came away.
        more: I shan't take lilies. I thought I might take the nail.
      thursday_little_words:
        about: [little_words]
        asked: ["Do you regret your little words with them?", "You tried to split them up", "What became of the white van?", "Have you said sorry for December?", "You were cruel to those children", "Did you mean what you told them?"]
        say: I found the place where each of them was thinnest, and leaned. I was very good. I go red about it at traffic lights.
        more: The van went back. It was only ever illustrative.
      thursday_rooms:
        about: [rooms, stair]
        asked: ["Would you like the stair put back?", "Do you want your old rooms?", "Ever go upstairs?", "What is over the forge now?", "Could you sleep up there again?", "Shall I fetch the long ladder?"]
        say: Not yet. I like knowing that it's up there. I spent so long wanting to be upstairs that I'd never noticed it all went on down here.
        more: Besides, he keeps his iron where the stair was, and I've only just got to "Nearly".
      thursday_verdict:
        about: [ending, sale]
        asked: ["What if they give the place up?", "Would you buy it if they sold?", "Suppose the town has it", "What becomes of your Thursdays then?", "Are you nervous about this evening?", "Would you mind a manager?"]
        say: I shan't bid. I've told my office that if I ring up about it they're to say I'm out. Whoever has it, I shall ask them about Thursdays.
        why: I've found out that one can ask. It's going to save me a fortune.
