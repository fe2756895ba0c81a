# The visitor with a guidebook. A different townsperson each day, so no line says who they are.

things:
  admirer:
    conversation:
      admirer_favourite:
        about: [birds, pictures]
        asked: ["Which drawing is your favourite?", "Do you like the birds?", "What are you looking at?", "Is the art any good?", "Seen anything you like?", "Why stand so close?"]
        say: This one, at the moment. It looks as if it's just been told something. I keep meaning to move along.
        why: She's drawn it minding its own business. You don't often get that, in art.
      admirer_guidebook:
        about: [guidebook]
        asked: ["What does the guidebook say?", "Are we in that book?", "How did you hear of us?", "What brings you here?", "Who are you?", "Have you come far?"]
        say: I've not come far, but I like to have the book. It gives you four lines, and says to allow twenty minutes. I've written in the margin.
        more: It says "of local interest". I've put "VERY".
      admirer_odile:
        about: [odile]
        asked: ["Did you ever meet Odile?", "Did you know the artist?", "Remember the old owner?", "Do you know who drew these?", "Heard of Mrs Varga?", "Do you miss her?"]
        say: You feel as if she's just behind you in here, don't you? Saying "Closer." I don't like to turn round.
        more: I did turn round once, and it was a mop.
      admirer_heron:
        about: [heron]
        asked: ["Have you seen the heron?", "One drawing is missing", "Did you count them?", "Is the set complete?", "Looking for a particular bird?", "Out for cleaning, they say"]
        say: It's the one that's in the book. I did ask after it once, and the young man with the ladder went up it.
        more: I've not liked to since. I'm very happy with the owl.
      admirer_seascapes:
        about: [seascapes, sea]
        asked: ["What do you think of the seascapes?", "Do you like the sea pictures?", "All those waves", "Been in the hall?", "Why so many boats?", "Fond of marine painting?"]
        say: I go through them rather quickly. It's a lot of water for somebody who lived inland.
        why: They none of them look as if you'd get out again.
      admirer_buckets:
        about: [buckets, roof]
        asked: ["Do the buckets bother you?", "Sorry about the leaks", "Have you been dripped on?", "Mind the puddle", "Is it too damp in here?", "What about the roof?"]
        say: I took the first bucket I saw for an exhibit. I gave it a good five minutes.
        more: I still think that it had something.
      admirer_bell:
        about: [agnes, bell]
        asked: ["Have you seen the bell?", "What do you make of Agnes?", "Noticed the crack?", "Ever heard her ring?", "That big thing in the courtyard", "Should she be mended?"]
        say: I give her a pat on the way in. I expect that's not allowed.
        why: Well, she got all ready, and then never went.
      admirer_cousins:
        about: [cousins, family]
        asked: ["What do you think of the cousins?", "Do you like the new owners?", "Are the grandchildren doing well?", "Met the family?", "Have you heard them arguing?", "How are the heirs shaping up?"]
        say: I think they're doing beautifully. You can hear them doing it from here.
        more: It's nice to have voices in a gallery. I'm on whichever side is nearest.
      admirer_celeste:
        about: [celeste]
        asked: ["Have you met Celeste?", "What is the tall one like?", "Did Celeste show you round?", "Is Celeste too grand?", "Tell me about the eldest", "Do you like Celeste?"]
        say: She moved me two feet to the left, by the shoulders. And do you know, it was better.
        more: I've been standing two feet to the left of things ever since.
      admirer_felix:
        about: [felix]
        asked: ["Have you met Felix?", "Who greeted you?", "Did Felix make you welcome?", "Is Felix a chatterbox?", "Tell me about the friendly one", "Do you like Felix?"]
        say: He asked if I was enjoying it, and then if I was sure. I'd only got one arm out of my coat.
        more: I enjoy it a bit louder when he's going by.
      admirer_ines:
        about: [ines]
        asked: ["Have you met Ines?", "Has Ines told you off?", "Who is the one in glasses?", "Is Ines too strict?", "Tell me about the bookkeeper", "Do you like Ines?"]
        say: She told me that I was four inches from the glass. She wasn't cross. She just thought I'd want the figure.
        more: I've gone back to six.
      admirer_dex:
        about: [dex]
        asked: ["Have you met Dex?", "Is Dex in your way?", "Who is the lad with the ladder?", "Does Dex ever speak?", "Tell me about the youngest", "Do you like Dex?"]
        say: He gave me a screw to hold, once. I've never felt so much a part of the arts.
        more: I thanked him, and he left the room.
      admirer_staff:
        about: [marcus, garden]
        asked: ["Have you been round the garden?", "Do you know Marcus?", "Spoken to the gardener?", "Seen the leeks?", "Did you try the bench?", "Like flowers?"]
        say: I asked the old gentleman what something was, and he said that he'd wondered too. We had a lovely ten minutes.
        more: I didn't sit on the bench. Half of it looked taken.
      admirer_bet:
        about: [bet, town]
        asked: ["Have you a bet on the cousins?", "Will they last?", "What does the town say?", "What odds would you give?", "Everyone expects them to fail", "Had a flutter?"]
        say: I've two dollars on For Ever. They had to start a new column.
        why: Somebody ought to be, and it's a wonderful price.
      admirer_you:
        about: [caretaker]
        asked: ["Do you know who I am?", "What do you think of me?", "I'm the caretaker", "Am I disturbing you?", "I only work here", "Nobody notices me"]
        say: You're the one with the keys. I always feel it's all right to go on looking, once I've heard you go by.
        more: You're not in the book. I've put you in the margin.
      admirer_plan:
        about: [plans, grant]
        asked: ["What should the gallery become?", "Would you change anything?", "Heard about the four plans?", "Like the new direction?", "Any suggestions for us?", "How could we improve?"]
        say: I shouldn't like anything changed. Perhaps a chair.
        more: Not if it's any trouble.
        versions:
          - when: decision.vision == spectacle
            say: Three great exhibitions a year, I heard. I hope that I can keep up. I've not finished this wall.
          - when: decision.vision == front_room
            say: A front room for the town, they said. I've wondered about bringing slippers.
          - when: decision.vision == tickets
            say: I was all for the tickets. I've been wanting to give somebody something.
          - when: decision.vision == workshops
            say: I heard it was to be a working foundry. I think that's splendid. I shall stand well back.
          - when: decision.vision == blend
            say: They chose a bit of everything, didn't they? I do that at a buffet.
      admirer_video:
        about: [video, bezalel]
        asked: ["Have you seen the video of Bezalel?", "Do you know the blacksmith?", "Did the crowds put you off?", "Were you here for the television?", "Been told to get out?", "What about all the fame?"]
        when: chapter >= 3
        say: I watched it twice. I thought he had a point. I'd like it known that I was coming before he was famous.
        more: I've never been told to get out myself. I've not had the nerve to go in.
        versions:
          - when: chapter == 3
            say: All those people, and not one has come in here. I keep wanting to go out and tell them, and then I think, no.
      admirer_uncle:
        about: [laszlo, relatives]
        asked: ["Have you heard about Uncle Laszlo?", "The relatives want a share", "It could all be flats", "Seen a man in a camel coat?", "Know about the lawyer's letter?", "What if a developer got it?"]
        when: chapter >= 4
        say: I heard there was an uncle, and that he does flats. I worked out that this would be somebody's bathroom, and had to go and sit down.
        more: I'd still come. I'd ask them nicely.
        versions:
          - when: flag.laszlo_home
            say: They say he comes on Thursdays now. I do like it when an uncle turns out all right.
      admirer_paintings:
        about: [paintings, brick_wall]
        asked: ["Have you heard about the hidden paintings?", "They found canvases behind a wall", "Forty-one pictures of a bell", "What about the storeroom find?", "Excited by the discovery?", "Know about the treasure?"]
        when: chapter >= 5
        say: Forty-one, behind a wall! I went home and knocked on all of mine.
        more: One of them knocked back, but that's next door.
        versions:
          - when: decision.paintings == auction
            say: I heard they voted to sell. I expect it was sensible. I've been a bit off my food.
      admirer_summons:
        about: [summons, court]
        asked: ["Have you heard about the summons?", "They are being sued", "Would you speak up for us to a judge?", "It may go to court", "Are you worried we'll close?", "Know about the lawsuit?"]
        when: chapter >= 6
        say: I heard. If a judge ever wants telling what it's like in here, I've made notes.
        more: They're mostly underlining.
      admirer_last:
        about: [future, spring]
        asked: ["They decide the gallery's future tonight", "What if this is the last day?", "Will you come back?", "Six months already", "Would you miss the place?", "Come to say goodbye?"]
        when: chapter == 7
        say: So I heard. I'm going round slowly, in case. I've left one bird that I haven't looked at, so that I'll have to come back.
        why: It worked with my library book.
