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
        leads_to: [what_she_needs]
      amin_cat:
        about: [cat, home]
        asked: ["Tell me about your cat", "Any pets?", "What are the tablets for?", "Are you married?", "Who is waiting at home?", "Do you live alone?"]
        say: I live with a cat. He has a thyroid, and takes his tablet from nobody else. He is of no value whatever; I have looked.
      amin_torch:
        about: [torch, method]
        asked: ["What is the torch for?", "What are you looking at?", "How do you examine a canvas?", "Explain your method", "Can I hold the light?", "What are you doing?"]
        say: From the front one sees what he meant. With the light from the side, one sees what he tried first. Stand a little to the left, please.
      amin_fakes:
        about: [forgery]
        asked: ["Could they be fakes?", "Are they genuine?", "Is it all one hand?", "Ever been fooled by a forger?", "Might they be copies?", "Are you sure they're authentic?"]
        say: One hand throughout. Nobody forges an unknown man forty-one times, and no forger would have let the first five out of the house.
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
      amin_birds:
        about: [birds, seascapes, horses]
        asked: ["Is the rest of the collection worth anything?", "What about Odile's bird drawings?", "Are the seascapes valuable?", "Look at the horses", "Could Odile draw?", "Anything else here of value?"]
        say: I was not asked, but I had to walk past. The seascapes are furniture. The horses are a misfortune. The birds are rather good, and should not be kept near buckets.
      amin_cousins:
        about: [cousins]
        asked: ["What do you make of the family?", "Do heirs always quarrel?", "Are the cousins greedy?", "Will money split them?", "Have you met all four?", "Seen families like this before?"]
        say: Better than most. They looked at the pictures before they looked at me.
        more: It will get worse when there is a figure. Find out beforehand what each has already spent it on.
        leads_to: [her_advice]
      amin_each:
        about: [celeste, felix, ines, dex]
        asked: ["Does Celeste have a good eye?", "What do you think of Ines?", "Is Felix bothering you?", "Tell me about Dex", "Which cousin knows about art?", "Who has been most helpful?"]
        say: The tall one can see, when she stops talking. The one in spectacles would like it to be a number. One is anxious that I should have tea, and one looks at how the stretchers are jointed. Together they would make a fair valuer.
      amin_staff:
        about: [marcus, bezalel]
        asked: ["Have you spoken to Marcus?", "Does the gardener know something?", "What about Bezalel?", "Did you question the blacksmith?", "Would the staff know?", "Who here remembers the old days?"]
        say: I do not question people. But in any house, whoever has been there longest and asked me least knows most.
      amin_find:
        about: [finds]
        asked: ["What is the best thing you ever found?", "Ever discovered a masterpiece?", "Does this happen often?", "You look pleased", "Are you excited?", "Is it usually junk?"]
        say: It is nearly always a print of a stag. Three times in my life it has not been. I do not yet say four.
        versions:
          - when: knows.valuation
            say: It is nearly always a print of a stag. Four times in my life it has not been, counting today.
      amin_quill:
        about: [quill, dealers]
        asked: ["Should we go to a dealer?", "Do you know Mr Quill?", "Can I get a second opinion?", "Who would buy them?", "Would you buy one yourself?", "Is Quill honest?"]
        say: I never buy, and I do not discuss dealers. If anybody offers to take them off your hands, observe that he has brought a van.
      amin_you:
        about: [caretaker]
        asked: ["What do you think of me?", "I never knew they were there", "I should have noticed the wall", "Nineteen years and I missed it", "I feel a fool", "Was it my fault?"]
        say: You kept the damp from the other side of that wall for years, without knowing what for. I have met curators who did less on purpose.
