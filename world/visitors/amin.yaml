# Dr Amin on herself, her trade and the household.

things:
  appraiser:
    conversation:
      amin_self:
        about: [appraiser]
        asked: ["Who are you, Dr Amin?", "Tell me about yourself", "What does an appraiser do?", "Are you a real doctor?", "What are your qualifications?", "How did you get into valuing?"]
        say: I am a doctor of varnish, more or less. I go to houses where somebody has died, and say what things are.
        why: I wished to paint, and had the misfortune to be a good judge.
      amin_errand:
        about: [visit, fee]
        asked: ["Who sent for you?", "Why are you here?", "What is your fee?", "Who do you work for?", "Do you take a commission?", "Are you independent?"]
        say: The family asked me to value forty-one pictures. I am paid by the day, the same for treasure as for rubbish. Never use anyone who is not.
        why: A valuer on commission has never yet seen a copy.
        leads_to: [what_she_needs]
      amin_cat:
        about: [cat, home]
        asked: ["Tell me about your cat", "Any pets?", "What are the tablets for?", "Are you married?", "Who is waiting at home?", "Do you live alone?"]
        say: I live with a cat. He has a thyroid, and takes his tablet from nobody else. He is of no value whatever; I have looked.
        more: Domestic, late, somewhat worn at the corners.
      amin_torch:
        about: [torch, method]
        asked: ["What is the torch for?", "What are you looking at?", "How do you examine a canvas?", "Explain your method", "Can I hold the light?", "What are you doing?"]
        say: From the front one sees what he meant. With the light from the side, one sees what he tried first. Stand a little to the left, please.
        more: Here he has moved the bell an inch, and then moved it back. That will have been a winter.
      amin_fakes:
        about: [forgery]
        asked: ["Could they be fakes?", "Are they genuine?", "Is it all one hand?", "Ever been fooled by a forger?", "Might they be copies?", "Are you sure they're authentic?"]
        say: One hand throughout. Nobody forges an unknown man forty-one times, and no forger would have let the first five out of the house.
        why: A forger wants to be admired at once. This man was prepared to wait.
      amin_painter:
        about: [painter, tibor]
        asked: ["Who painted them?", "What do you know about the artist?", "Is the painter alive?", "Who was Tibor?", "Was he famous?", "Where did he train?"]
        say: Self-taught, short of money, and he knew how a bell is made. More than that I want in print.
        more: He paints it from about the height of a man standing by with a ladle.
        versions:
          - when: knows.one_bell
            say: Tibor Varga, trained as a founder, says the catalogue. The trade has never heard of him. It is the name on the gate, so I should ask somebody old.
      amin_bell:
        about: [agnes, bell]
        asked: ["Why did he paint only the bell?", "Have you seen Agnes?", "Why leave out the crack?", "Is the real bell valuable?", "Why the same subject every time?", "What do the pictures mean?"]
        say: I have seen her. He has every mark on her right except the crack, so he had not forgotten. I only do what things are. For why, you want a relation.
        more: People leave out what they cannot draw. He could have drawn it.
      amin_birds:
        about: [birds, seascapes, horses]
        asked: ["Is the rest of the collection worth anything?", "What about Odile's bird drawings?", "Are the seascapes valuable?", "Look at the horses", "Could Odile draw?", "Anything else here of value?"]
        say: I was not asked, but I had to walk past. The seascapes are furniture. The horses are a misfortune. The birds are rather good, and should not be kept near buckets.
        more: She looked harder than she drew, which is the right way round.
      amin_cousins:
        about: [cousins]
        asked: ["What do you make of the family?", "Do heirs always quarrel?", "Are the cousins greedy?", "Will money split them?", "Have you met all four?", "Seen families like this before?"]
        say: Better than most. They looked at the pictures before they looked at me.
        more: A figure always makes it worse. Find out before tonight what each has already spent it on.
        leads_to: [her_advice]
      amin_each:
        about: [celeste, felix, ines, dex]
        asked: ["Does Celeste have a good eye?", "What do you think of Ines?", "Is Felix bothering you?", "Tell me about Dex", "Which cousin knows about art?", "Who has been most helpful?"]
        say: The tall one can see, when she stops talking. The one in spectacles would like it to be a number. One is anxious that I should have tea, and one looks at how the stretchers are jointed. Together they would make a fair valuer.
        more: I should not like to travel with it.
      amin_staff:
        about: [marcus, bezalel]
        asked: ["Have you spoken to Marcus?", "Does the gardener know something?", "What about Bezalel?", "Did you question the blacksmith?", "Would the staff know?", "Who here remembers the old days?"]
        say: I do not question people. But in any house, whoever has been there longest and asked me least knows most.
        why: The others want to know what it is. That one already does.
      amin_find:
        about: [finds]
        asked: ["What is the best thing you ever found?", "Ever discovered a masterpiece?", "Does this happen often?", "You look pleased", "Are you excited?", "Is it usually junk?"]
        say: It is nearly always a print of a stag. Three times in my life it has not been. I do not yet say four.
        more: One was holding up a hen house. I think of it when I am tempted to stay at home.
        versions:
          - when: knows.valuation
            say: It is nearly always a print of a stag. Four times in my life it has not been, counting today.
      amin_quill:
        about: [quill, dealers]
        asked: ["Should we go to a dealer?", "Do you know Mr Quill?", "Can I get a second opinion?", "Who would buy them?", "Would you buy one yourself?", "Is Quill honest?"]
        say: I never buy, and I do not discuss dealers. If anybody offers to take them off your hands, observe that he has brought a van.
        why: If I wanted one I could not tell you what it was worth. I take care to want very little.
      amin_you:
        about: [caretaker]
        asked: ["What do you think of me?", "I never knew they were there", "I should have noticed the wall", "Nineteen years and I missed it", "I feel a fool", "Was it my fault?"]
        say: You kept the damp from the other side of that wall for years, without knowing what for. I have met curators who did less on purpose.
        more: Nobody measures a room that they sweep. One only finds it mercifully small.
      amin_form:
        about: [form]
        asked: ["What did you put on your form?", "Does that box really matter?", "Who will read the form?", "Can the entry be changed?", "Will it stay with the picture?", "Does it harm the value?"]
        when: flag.twelve_found
        say: It says "With family". It stays with the picture, and takes nothing off the price. In a hundred years somebody will write a paragraph about it.
        why: A picture is what has happened to it. I only keep the list.
        versions:
          - when: flag.twelve_covered
            say: It says "Caretaker", and "damp". It is the driest room I was ever in. I write what I am told, and I have a way of crossing the t.
          - when: chose.naming_twelve.owned == truth
            say: It has the name, correctly spelled. That is no disgrace. Most pictures go their whole lives without anybody needing them.
      amin_girl:
        about: [girl, broom]
        asked: ["Who are the girl and the boy with the broom?", "Why is that one the best?", "Describe the summer morning one", "Why has it people in it?", "What is she shouting?", "Tell me about the figures"]
        when: flag.twelve_found
        say: A girl shouting from the tower, and a boy with a broom looking up. It is not for me to say who. He did not have to think about either of them; there is nothing underneath.
        more: I went over it twice with the torch. It was not necessary.
      amin_wronged:
        about: [accusation]
        asked: ["I accused the wrong person", "I made a mess of that", "How do I put it right?", "Will they forgive me?", "I should have kept quiet", "Have you ever been wrong in public?"]
        when: flag.twelve_wronged
        say: Go and say so, today, and do not explain how you came to think it. The reasons are what they cannot forgive.
        more: I once told a man that his mother was a reproduction. It was the portrait I meant, but I was wrong about that too.
      amin_forty:
        about: [forty]
        asked: ["Does it matter that there are only forty?", "Is the run spoiled by a gap?", "Will you call the police?", "Must you report the loss?", "Can you value them one short?", "What happens about the gap?"]
        when: flag.twelve_settled and not flag.twelve_found
        say: I shall write "forty seen". I do not send for policemen. It is a gap, and people will look at it longer than at the pictures.
        more: Leave the space, and do not stand watching it.
      amin_two_figures:
        about: [ten_years]
        asked: ["Why would they double in ten years?", "Why mention the first figure first?", "How sure are you of eighty thousand?", "Why keep them together?", "Could the price fall?", "Is it better to wait?"]
        when: knows.valuation
        say: Apart, each is a picture of a bell. Together they are a man's life, and that takes about ten years to get about. I am as sure as one can be of other people.
        why: The first figure is a fact and the second an opinion. My insurers like them in that order.
      amin_lid:
        about: [lid, green_ink]
        asked: ["She wrote that they were not to be sold", "Is the note in the lid binding?", "What does \"when I can\" mean?", "Did you read the green ink?", "Do her wishes count?", "Did she ever look at them?"]
        when: knows.never_sell
        say: A biscuit tin is not a will. They may sell if they like. But she wrote "when I can", and then there is a wall, so I take it that she could not.
        more: I see a good many instructions in lids. They are always the ones that were meant.
      amin_agents:
        about: [agents]
        asked: ["Why did she use nine agents?", "What do the invoices prove?", "Why buy through middlemen?", "Did she pay a fair price?", "Was she his only customer?", "One bought every year?"]
        when: flag.found_invoices
        say: They prove that she bought every one, and honestly. One agent is a convenience. Nine is somebody who does not wish to be thanked, or does not wish to be known.
        why: The paper does not say. It never does.
      amin_buyer:
        about: [buyer]
        asked: ["Did he know who his buyer was?", "He was fortunate in always finding a buyer", "Did he think he was a success?", "Was it a kindness or a trick?", "So he had no public?", "That line in the catalogue is sad"]
        when: knows.one_bell and flag.found_invoices
        say: I should think not. One does not put "fortunate" of somebody one has identified. It kept him in paint, and he became good. I cannot tell you whether that makes it right.
        more: It is the only case I know of a market being entirely correct.
      amin_initials:
        about: [initials, numbers]
        asked: ["What does T.V. stand for?", "Why are they numbered?", "Are they signed?", "Are they in order?", "How long did they take him?", "What do the initials tell you?"]
        say: Two initials and a number, bottom right. About one a year. A man who numbers the first one has already decided that there will be more.
        more: Initials are not evidence. I have known a V be three different people.
        versions:
          - when: knows.one_bell
            say: Tibor Varga, and a number. About one a year, like a tree.
      amin_care:
        about: [hanging, light]
        asked: ["How should we look after them?", "May I dust them?", "Where is it safe to hang them?", "Do they need restoring?", "Will daylight fade them?", "Should they be insured?"]
        say: An inside wall, out of the sun, and nowhere that has ever needed a bucket. Do not dust them. Above all, let nobody be helpful with a damp cloth.
        why: More has been lost to helpfulness than to fire.
      amin_hole:
        about: [hole, sledgehammer]
        asked: ["Did Dex's hammer do any harm?", "He was looking for a pipe", "How near did the swing come?", "What about the brick dust?", "Was it luck that he missed?", "Was it well bricked up?"]
        say: Not a mark. For a man looking for a pipe, he went in very tenderly. And whoever laid those bricks pointed them on the inside, where nobody would see.
        more: I do not do walls. I merely admire one.
