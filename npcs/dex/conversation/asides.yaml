# Small questions and passing remarks.

conversation:
  tower_view:
    about: [view_from_top]
    asked:
      - "What can you see from up there?"
      - "What's the view like from the tower?"
      - "How far can you see from the roof?"
      - "Is it nice at the top?"
      - "Can you see the sea from the ridge?"
      - "What does the town look like from above?"
    say: "All of Lidden, the railway, and the hospital on a clear day. No sea. Whole yard, too, and who's going the long way round who."
    more: "I mostly look at other people's roofs. Crown's is shocking."

  daftest_rule:
    about: [silly_rules]
    asked:
      - "Which of her rules is the silliest?"
      - "What's the maddest thing in the rule book?"
      - "Have you a favourite house rule?"
      - "Which rules have you broken?"
      - "Is there a rule about you?"
      - "Any stupid regulations?"
    say: "\"No whistling on ladders.\" Didn't say who. There's forty pages, and I'm told a fair bit of the middle's me."
    why: "She said it sounded like I was enjoying myself."

  borrowed_tools:
    about: [borrowing]
    asked:
      - "Have you borrowed my screwdriver?"
      - "Where's my hammer gone?"
      - "Did you take my pliers?"
      - "I want my tools back"
      - "Have you seen my torch?"
      - "Can I borrow a spanner?"
    say: "Anything of yours is in my bag, probably. Have a dig, take what you need. If it's the good screwdriver, it's holding a window up, so bring a stick."
    more: "Tape measure's yours and all. Had it since Easter, so it answers to me now."

  not_heard:
    about: [being_heard]
    asked:
      - "Do the others listen to you?"
      - "You should speak up for yourself"
      - "Does anyone take you seriously?"
      - "Why are you so quiet in council?"
      - "They talk over you"
      - "Do you feel ignored?"
    say: "They listen if something's dripping. Rest of the time I've got it ready about an hour late. If you asked us a straight question at the table, I'd answer it."
    why: "Youngest. Got used to being the one sent for things."

  will_miss_him:
    about: [missing_him]
    asked:
      - "I'll miss you"
      - "It wouldn't be the same without you"
      - "I'd be sorry to see you go"
      - "The place would be empty if you went"
      - "I'd notice if you left"
      - "Write to me if you go"
    say: "(He checks a screw that is already tight.) Yeah, well. Not gone anywhere. Same, though. You know. Pass us that."
    more: "That's all there is. Took a run-up as it was."
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Could've fooled us."

  did_all_right:
    about: [doing_well]
    asked:
      - "We did all right, didn't we?"
      - "We make a good team"
      - "That went better than I expected"
      - "Not a bad day's work"
      - "Look how far we've come"
      - "We got there in the end"
    say: "It's still standing and so are we. I'd sign that off. You held your end, and all."
    more: "Few bits I'd not show anybody. There always is, on a good job."
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "You might've."

  sit_with_him:
    about: [company]
    asked:
      - "Mind if I sit here?"
      - "Can I keep you company?"
      - "May I watch you work?"
      - "Room for one more?"
      - "I'll just stay a minute"
      - "Am I in your way?"
    say: "Go on. Not there, that's wet. Don't have to talk, do we? Good."
    more: "(Some time goes by.) This is all right, this."
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "It's your building as much as anyone's. Not in my light."

  tea_for_him:
    about: [cuppa]
    asked:
      - "I made you some tea"
      - "Fancy a cuppa?"
      - "Shall I put the kettle on?"
      - "I've brought you a sandwich"
      - "Want a biscuit?"
      - "There's a brew going"
    say: "Go on, then, ta. Anything that's going. Stick it on the third rung and I'll find it when it's cold."

  that_was_awkward:
    about: [awkwardness]
    asked:
      - "That was awkward"
      - "Well, that went badly"
      - "What an atmosphere"
      - "That could have gone better"
      - "I didn't know where to look"
      - "Bit embarrassing, that"
    say: "Yeah. I looked at the ceiling. Found a new crack, so it wasn't wasted."
    why: "Nobody had hold of anything. Never goes right, that. You want a mug, at least."

  its_cold:
    about: [the_cold]
    asked:
      - "It's freezing in here"
      - "Aren't you cold?"
      - "There's a terrible draught"
      - "My feet are like ice"
      - "You need a coat"
      - "Bit nippy today"
    say: "It's the stone. Still thinks it's last winter. Carry something up the stairs, or go and stand near Bezalel and don't talk."
    more: "Newspaper up the jumper. Local one's best, there's less in it to crackle."

  his_racket:
    about: [noise]
    asked:
      - "What a racket you're making"
      - "Could you keep the noise down?"
      - "Must you bang like that?"
      - "You've left sawdust everywhere"
      - "Tidy up after yourself"
      - "What a mess"
    say: "Sorry. Ten more minutes, then I'll sweep. It always looks like this just before it's better."

  new_drip:
    about: [new_leak]
    asked:
      - "I've found another leak"
      - "There's water coming through the ceiling"
      - "A bucket is overflowing"
      - "The tap's dripping again"
      - "My door is sticking"
      - "Something's broken in the lodge"
    say: "Course it is. Put a chalk cross by it, and something under it if it's wet. It's on the list. You're family, near enough, so about fourth."

  teach_me:
    about: [showing_how]
    asked:
      - "Will you teach me to fix things?"
      - "How do you hang a slate?"
      - "Show me how that's done"
      - "Could I learn roofing?"
      - "What's the trick to it?"
      - "Any tips for a beginner?"
    say: "Start at the bottom and lap it, so the water's always got somewhere to go. Don't drive the nail right home. That's slates, but it does for most things."
    more: "And put the screws in something with a lid. That one took us ten years."

  his_thoughts:
    about: [thoughts]
    asked:
      - "What are you thinking about?"
      - "Penny for your thoughts"
      - "You've gone quiet"
      - "You look miles away"
      - "What's going on in that head?"
      - "You're staring into space"
    say: "Whether that crack was there Tuesday. And some other stuff, behind that. I start with the crack."
    more: "Behind that's mostly Gran. Then it's back round to the crack."

  job_in_hand:
    about: [present_job]
    asked:
      - "What are you fixing there?"
      - "What's wrong with that thing?"
      - "Will that take long?"
      - "Is that meant to come off?"
      - "What's that bit for?"
      - "Do you know what you're doing?"
    say: "Started as one screw. Then what it was screwed to had gone, and what that was on. Twenty minutes. I said that an hour ago."
    more: "Always end up with a bit left over. Got a jar of them."

  gate_motor:
    about: [gate_motor]
    asked:
      - "What's the matter with the gate motor?"
      - "Why is the gate always in pieces?"
      - "Will the gate ever work?"
      - "Does the gate still squeak?"
      - "Why not buy a new motor?"
      - "You've had that apart before"
    say: "Worn cog, and they don't make it. Gate goes fine by hand. Truth is it's a nice thing to have apart at dinner time."
    more: "Been filing a new one out of a bit of brass. Three teeth to go. Not rushing."

  mind_yourself:
    about: [self_care]
    asked:
      - "Sleep well, Dex"
      - "Don't stay up too late"
      - "Get some rest tonight"
      - "Don't work all night"
      - "Look after yourself"
      - "Mind you eat something"
    say: "Will do. One more thing and I'm stopping. You and all, yeah?"
