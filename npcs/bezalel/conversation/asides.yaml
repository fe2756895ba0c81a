# Things said to him in passing, and small questions about the forge.

conversation:
  sit_here:
    about: [company]
    asked: ["Mind if I sit here?", "Can I keep you company?", "I'll just sit for a bit", "Is this seat taken?", "I only came in to get warm", "Can I hide in here a while?", "I don't want to talk, just rest here", "we needn't talk if you'd rather just sit"]
    say: Sit. No charge. No talking needed.
    more: "(Some time goes by.) Good, that."

  made_tea:
    about: [a_brew]
    asked: ["I made you some tea", "I've brought you a cuppa", "Here's a hot drink", "kettle's on", "I poured you a coffee", "Your tea's getting cold"]
    say: Leave it where I'll find it. Drink it cold. Obliged.
    more: Not next to her mug.

  miss_you:
    about: [parting]
    asked: ["I'll miss you", "It won't be the same without you", "I'd hate to lose you", "Don't ever leave", "I'm going to miss this forge", "Keep in touch"]
    say: Not gone anywhere. (He moves something an inch, and moves it back.) Same, though.
    more: Said it once. That's the ration.
    versions:
      - when: [mood.bezalel == neutral]
        say: "Know where the forge is."

  did_all_right:
    about: [looking_back_together]
    asked: ["We did all right, didn't we?", "We make a good team", "Not a bad job, between us", "I think we did our best", "It's been a pleasure working with you", "Thanks for everything you've done", "I couldn't have managed without you"]
    say: Did. You held, I hit. Not finished, mind.
    versions:
      - when: [chapter == 7]
        say: All right. Yes. Few hammer marks. I'd put my punch on it.
        more: You did the holding. Hard end, that.

  same_tomorrow:
    about: [tomorrow]
    asked: ["Same time tomorrow?", "See you in the morning, then", "I'll be back first thing", "Will you be here tomorrow?", "usual hour", "Until tomorrow"]
    say: Eight. Bring arms.
    more: "Seven, if you want the quiet hour."
    versions:
      - when: [chapter == 7]
        say: Eight. Whatever they vote. Bring arms.

  awkward:
    about: [awkwardness]
    asked: ["That was awkward", "Well, that went badly", "What a scene", "that was embarrassing", "That could have gone better", "You could cut the air with a knife", "What a mess"]
    say: Had smoother. Let it go black before you pick it up.
    why: Grab it now, you'll only drop it.

  nice_work:
    about: [good_work]
    asked: ["That's a beautiful piece of ironwork", "Lovely frame", "You make it look easy", "I love watching the sparks", "what craftsmanship", "That hinge is perfect", "thats a lovely frame"]
    say: It's square. Easy's the forty-eight years. Look at the back, if you mean it.
    why: "Front's for the customer. Back's for me."

  warm_in_here:
    about: [warmth]
    asked: ["It's boiling in here", "How do you stand the heat?", "Nice and cosy by the hearth", "I'm sweating", "So smoky, I can hardly breathe", "what a racket you make"]
    say: Forge. Hot, dirty, loud. Stop noticing after ten years. Door's cooler.
    more: Drink water. Not from the tub.

  burnt_myself:
    about: [a_burn]
    asked: ["I've burnt my hand", "Ouch", "I hit my thumb", "I've got blisters", "My arms ache from the sledge", "that hurt"]
    say: Cold water. Ten minutes, not two. No butter. Then show me.
    more: Everybody does it. Good ones do it once.

  apprentice:
    about: [apprentice]
    asked: ["Have you ever had an apprentice?", "Did you ever train anyone?", "Why do you work alone?", "ever taken on a lad", "Would you like an assistant?", "Has anyone learned the trade from you?", "would you take me on as an apprentice", "did you ever have an apprentice", "could i be your apprentice"]
    say: No apprentice. Never. Had the boy underfoot, summers. Have you, for the sledge.
    why: Seven years of being looked at.
    leads_to: [successor]
    versions:
      - when: [flag.workshops]
        say: No apprentice. Saturday pupils. Not the same. They go home.

  hammer_weight:
    about: [hammer]
    asked: ["How heavy is your hammer?", "What does the sledge weigh?", "Can I lift that?", "You must be very strong", "how many pounds is it", "Doesn't your arm get tired?"]
    say: Two and a half pounds, most days. Four for heavy. Sledge is ten. Not strength. Let it drop, catch the bounce.
    more: "Same head since I was twenty. Sixth handle."

  how_hot:
    about: [degrees]
    asked: ["How hot is the fire?", "How many degrees does the forge reach?", "What temperature does iron melt at?", "how hot does it get in that hearth", "Is it hotter than an oven?", "Could you cook on it?", "how hot does the fire get"]
    say: Thirteen hundred, centigrade, for a weld. So the book says. I go by colour. Does an egg in no time.
    leads_to: [heat_colours]
    why: "Thermometer would melt. Eyes don't."

  kind_really:
    about: [soft_heart]
    asked: ["You're a softie really", "You're kinder than you let on", "I know you care about them", "big heart under that soot", "You're a good man", "You're fond of us, admit it", "i reckon you're a softie under the soot"]
    say: Soft iron, hard skin. Called case-hardening. Don't spread it.
    more: "Goes about a sixteenth deep. Don't file it."

  one_word:
    about: [summing_up]
    asked: ["Sum up the family in one word", "Describe this place in a word", "One word for today?", "How would you put it in a nutshell?", "give me the short version", "Any words of wisdom?"]
    say: Unfinished.
    why: That's a second word.

  penny_for_them:
    about: [thoughts]
    asked: ["What are you thinking about?", "Penny for your thoughts", "You've gone very quiet", "Something on your mind?", "why the long face", "What's that look for?"]
    say: Hinges.
    more: Mostly hinges. Some of it's her.

  sorry_to_bother:
    about: [interrupting]
    asked: ["Am I interrupting?", "Is this a bad time?", "Do my questions annoy you?", "I'll let you get on", "have you got a minute", "Do I talk too much?"]
    say: Always a bad time. Ask anyway. Between heats.
    more: If I minded, sparks.
