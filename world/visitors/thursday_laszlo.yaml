# Laszlo on his Thursday, with nothing left to hide.

things:
  thursday_laszlo:
    conversation:
      thursday_self:
        about: [thursdays]
        asked: ["Why do you come on Thursdays?", "What are you doing here?", "Are you happy?", "You look younger", "How have you been?", "Enjoying yourself?"]
        say: I was asked. I come on Thursdays and am told that I'm holding it wrong. I've a burn on every finger, and I sleep like a pig.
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
      thursday_leaving:
        about: [leaving]
        asked: ["Do you remember the night you left?", "What happened in 1974?", "Why did Tibor go?", "Were you robbed?", "Where did you move to?", "How old were you when you went away?"]
        say: I was ten, and in pyjamas, and we went north. He told me we'd been robbed. I built a good deal on that, and I never had it surveyed.
      thursday_marcus:
        about: [marcus]
        asked: ["How are you and Marcus?", "Do you talk to the gardener?", "Have you forgiven Marcus?", "Tell me about Marcus", "Did Marcus know your dad well?", "Is Marcus still avoiding you?"]
        say: We're working up to it, by way of vegetables. He looks at me in this apron and has to go and see to something. I don't hurry him.
      thursday_celeste:
        about: [celeste]
        asked: ["What do you think of Celeste now?", "Has Celeste forgiven you?", "Tell me about Celeste", "Is Celeste like her grandmother?", "Will Celeste stay?", "Do you get on with Celeste?"]
        say: She's got the chin. But I think she could pick up a telephone, if it came to it, and that's the whole improvement one can hope for in two generations.
      thursday_felix:
        about: [felix]
        asked: ["What do you think of Felix now?", "Has Felix forgiven you?", "Tell me about Felix", "Is Felix too soft?", "Will Felix stay?", "Do you get on with Felix?"]
        say: He'd forgive anybody, it's like being rained on. Somebody should tell him he'd be missed. He won't think of it himself.
      thursday_ines:
        about: [ines]
        asked: ["What do you think of Ines now?", "Has Ines forgiven you?", "Tell me about Ines", "Does Ines trust you?", "Will Ines stay?", "Do you get on with Ines?"]
        say: I believe I'm carried forward as a doubtful debt. It's quite right. Ask her what she'd like, some time, and don't accept a figure.
      thursday_dex:
        about: [dex]
        asked: ["What do you think of Dex now?", "Has Dex forgiven you?", "Tell me about Dex", "Does Dex remind you of anyone?", "Will Dex stay?", "Do you get on with Dex?"]
        say: It's my father he goes up a ladder like. I can say that now. If he ever makes for the gate, don't send a note.
      thursday_paintings:
        about: [paintings]
        asked: ["What do you think of your father's paintings?", "Did you know Odile bought them?", "Which picture is your favourite?", "Did you watch him paint?", "Why no crack in the bell?", "Do you want the canvases?"]
        say: I did my homework at the other end of them. I never knew who was buying, and nor did he. I can manage about three at a time.
      thursday_daughter:
        about: [daughter, home]
        asked: ["How is your daughter?", "Still in the show house?", "Are you lonely?", "Will your girl visit?", "Any family of your own?", "Where do you live these days?"]
        say: I'm still in the show house, but I've made a mark on the worktop. And I ring my daughter, now I've news. She asked if I was ill.
      thursday_flats:
        about: [flats, belfry]
        asked: ["Have you given up on the flats?", "What about The Belfry?", "Are you still in property?", "Is this a trick?", "Can we trust you?", "Will you try again?"]
        say: The Belfry's in a drawer. I still measure rooms as I go into them, I can't help it. You may keep an eye on me. I should rather like it.
      thursday_family:
        about: [aunt_bea, gerald, relatives]
        asked: ["How is Aunt Bea?", "What do the relatives say?", "Heard from Gerald?", "Did the twins get their kitchen?", "What became of the eleven?", "Are the family speaking to you?"]
        say: Bea says it's nice that I've got an interest. I don't enquire after the others. I've given up speaking for people, and it leaves the evenings very free.
      thursday_you:
        about: [caretaker]
        asked: ["What do you think of me now?", "No hard feelings?", "Do you bear me a grudge?", "Am I still to be concierge?", "Are we friends?", "I'm glad you came back"]
        say: You were a great nuisance to me, caretaker, and I've come to look for the coat when I turn in at the gate. I withdraw the offer of a desk.
