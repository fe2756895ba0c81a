# Mrs Abara on herself, the county and the grant.

things:
  clerk:
    conversation:
      clerk_self:
        about: [clerk, job]
        asked: ["What does a county clerk do?", "Who are you?", "Tell me about yourself", "Do you like your work?", "How long have you been with the county?", "Isn't paperwork dull?"]
        say: Mrs Abara. Grants, licences and footpaths. People write down what they want most, in block capitals, and I get to read it. I've never been bored.
      clerk_errand:
        about: [visit]
        asked: ["What brings you to the gallery?", "Why are you here?", "What's the problem?", "Is something wrong with our application?", "What do you want from us?", "Why the visit?"]
        say: I've had a page asking for the grant, with four signatures in one pen. I can't pass it, and I can't take another until it's withdrawn.
        why: I could have sent a letter. But you'd have got it after the closing date.
        leads_to: [clerk_when, clerk_withdraw]
      clerk_grant:
        about: [grant_rules]
        asked: ["What is the grant for?", "Who qualifies for funding?", "What does the county look for?", "Are there strings attached?", "What makes a good application?", "Do we deserve the money?"]
        say: It's for a place that knows what it means to be, and can say so on one page. One plan, signed by everybody who owns it. You'd be surprised how that thins them out.
      clerk_drains:
        about: [drainage, rival]
        asked: ["What is the Museum of Drainage like?", "Who are we up against?", "Anyone else applying?", "Tell me about the competition", "Drains, seriously?", "Do our rivals deserve it?"]
        say: The Museum of Drainage. Their form was early, and typed. I've been round twice, and there's a very fair culvert.
        more: I'm not allowed a preference. I merely haven't walked over to see them.
      clerk_bun:
        about: [bun, bakery, mrs_oduya]
        asked: ["Is that bun from the bakery?", "What are you eating?", "Had any lunch?", "Can I get you some tea?", "That looks tasty", "Are you hungry?"]
        say: I have a currant bun from Mrs Oduya's on outside days, and I pay for it myself. I can't accept so much as a cup of tea while you're pending.
      clerk_folder:
        about: [folder]
        asked: ["What is in the buff folder?", "Let me have a peek", "Hand over the file", "Why guard that folder?", "Could you leave it lying about?", "Just one glance"]
        say: County papers, and they stay shut. I've been asked more cleverly than that, by a vicar.
      clerk_bribe:
        about: [bribe, rules]
        asked: ["Could you bend the rules?", "Can I bribe you?", "Look the other way", "I'll make it worth your while", "Have a heart", "Make an exception for us", "This is petty bureaucracy"]
        say: I've come out in person to a matter that wanted a stamp. This is me bending. I don't go any further.
        why: If I did it for people I liked, it would only ever be people I liked.
      clerk_home:
        about: [home]
        asked: ["Where do you live?", "Are you married?", "Is your house far?", "What do you do of an evening?", "Got any hobbies?", "Any children?"]
        say: I live a quarter of an hour from the square, and I'm in my slippers by nine. The rest I keep off the form. People will bring things to the house as it is.
      clerk_cousins:
        about: [cousins]
        asked: ["What do you make of the cousins?", "Will the four of them manage?", "Are the Vargas hopeless?", "Do you like the heirs?", "They never stop arguing", "Have you seen worse families?"]
        say: They're still shouting, so I'd not despair. It's when they start sending each other nice cards that it's over.
        leads_to: [clerk_sisters]
      clerk_suspects:
        about: [celeste, felix, ines, dex]
        asked: ["What is your opinion of Celeste?", "Does Felix strike you as honest?", "Is Ines the type?", "Tell me about Dex", "Which cousin looks shifty?", "Have you a favourite Varga?"]
        say: I can't discuss applicants singly. If I said that one had nice manners you'd go and shake them. Ask where they were on Wednesday.
        leads_to: [clerk_when]
      clerk_plans:
        about: [plans, easels]
        asked: ["Which of the four plans is best?", "What should the gallery become?", "How would you vote?", "Have you seen the easels?", "Any advice for tonight?", "Whose scheme would you pick?"]
        say: The one they'll all still own to in February. I've paid out on some lovely plans that had only one person in them.
      clerk_town:
        about: [town, fountain]
        asked: ["What is Lidden like?", "Why is the fountain dry?", "Will the county fix the fountain?", "Do you like this town?", "Any local gossip?", "Will the cinema reopen?"]
        say: Four thousand people, and I've had a complaint from each. The fountain was given in 1902 and stopped in 1903. The matter is in hand.
      clerk_staff:
        about: [marcus, bezalel]
        asked: ["Do you know Marcus?", "Have you met the blacksmith?", "Tell me about Bezalel", "What about the gardener?", "Is the forge licensed?", "Could the staff help?"]
        say: The gardener lifts his cap to me, and the smith returns my envelopes flatter than they went. Neither is an applicant. They might have noticed who was out, though.
      clerk_you:
        about: [caretaker]
        asked: ["What do you think of me?", "Do you remember me?", "Am I doing this right?", "I'm no detective", "I hate snooping on them", "Why is it up to me?"]
        say: You used to move the bucket so that I could sit down. You'll do. Ask them all the same thing, and don't sound as if it would be the end of the world.
        why: They'll own up to a person who'll still be speaking to them afterwards.
