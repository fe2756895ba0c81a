# Iron, frames, locks and the fire.

conversation:
  fire:
    about: [fire]
    asked: ["Why does the fire matter so much?", "How do I keep the fire in?", "How long does it burn?", "can't you stoke it yourself", "What if the hearth goes out?", "How often does it need feeding?", "Is the fire ever allowed to die?", "Does it stay lit all the time?", "Has the forge ever gone cold?", "why is it so important the forge stays lit", "why is it so important that the fire stays lit", "why does it matter so much that the fire stays in", "why does it matter so much that your fire stays in"]
    say: Lasts nine hours, banked right. You feed it, I work. It goes out, I sit.
    why: Can't leave hot iron to shovel. Lose the heat, lose the piece.
    more: Rake the clinker. Bank it. Bellows till the middle's white. Mornings, and again before it sinks.
    leads_to: [fuel, heat_colours]
    versions:
      - when: timer.fire == 0
        say: Goes out if it's not fed. Out now. No fire, no smith. Tend it. Good for nine hours, after.
        why: Not fed. Only ever the one reason.
        more: Shavings, sticks, coal. That order.
      - when: chapter >= 3
        say: Nine hours, banked right. Boy's hopper feeds it now. While somebody's minded to fill the hopper.
        why: They fall out, nobody fills it. Can tell the state of the family from the chimney.
        more: Goes out, it's you again.

  fuel:
    about: [charcoal, coal, bellows]
    asked: ["What do you burn in the forge?", "coal or charcoal", "Where does the fuel come from?", "How do the bellows work?", "What is clinker?", "why not use gas"]
    say: Coal for the day's work. Charcoal for welds. Ironmonger's, in the square. Bellows put the air under. Clinker's the muck left. Rake it out.
    why: Charcoal's clean. Dirty fire, weld won't take.
    more: Good piece rings when you snap it. Damp one says nothing.
    leads_to: [welding, fire]

  heat_colours:
    about: [heat, colour]
    asked: ["How do you know when the iron is ready?", "What do the colours mean?", "temperature", "Why is it so dark in here?", "when do you strike"]
    say: Colour. Cherry, it bends. Carrot, it moves. Butter, it welds. Sparks, you've burnt it.
    why: Can't see colour in daylight. So the forge is dark. Not a mood.
    more: Most spoil it by hitting cold. Same at that table. Warm them first. One at a time.
    leads_to: [welding, quenching]

  iron_itself:
    about: [iron, steel]
    asked: ["Why do you love iron?", "What's the difference between iron and steel?", "favourite metal", "Do you work in bronze, silver or gold?", "What do you like about smithing?", "where do you get your metal"]
    say: Iron. Only iron, and steel for an edge. Steel's iron with carbon in. Harder, snaps sooner. Iron bends and lets you try again.
    why: Does what you did. Not what you meant. Fair.
    more: Bar comes by lorry. Best stuff's scrap. Old cart tyres.
    leads_to: [heat_colours, rust]

  welding:
    about: [welding, rivets]
    asked: ["How do you weld two bars together?", "What makes a good join?", "rivets or welds", "How do you mend broken metal?", "What is a cold weld?", "Can anything be repaired?"]
    say: Both ends clean. Both the same heat. Three blows, light. Rivet, if it has to move after.
    why: One end hot, one cold, it sticks. Looks joined. Drops off in a year.
    more: Most things mend. Shows, though. Should.
    leads_to: [quenching]

  quenching:
    about: [quenching, temper]
    asked: ["What does quenching do?", "Why put it in the water?", "What is tempering?", "what's the bucket for", "How do you harden a blade?", "What does \"quenches too soon\" mean?"]
    say: Water makes it hard. Hard's brittle. So warm it again, gently, till it's straw colour. That's temper. Quench too soon, it's not finished and can't be moved.
    why: Want it to take a knock. Not just give one.
    more: People say lose your temper. Correct use, for once.
    leads_to: [dex]

  iron_frames:
    about: [frames]
    asked: ["How do you make the frames?", "Why iron frames?", "How long does a frame take?", "what do you charge for framing", "Who buys them?", "Wouldn't wood be lighter?"]
    say: Flat bar. Four corners, riveted. Wax on hot. Two days each. Priced by the foot, whatever's in it.
    why: Wood moves. Gilt shouts. Iron says look there, and shuts up.
    more: Measure corner to corner, both ways. Same, it's square. No opinion comes into it.
    leads_to: [art, best_work]

  his_tools:
    about: [anvil, tongs, hammers]
    asked: ["Tell me about your tools", "Why so many tongs?", "How heavy is the anvil?", "can I borrow a hammer", "What is a swage block?", "Which tool is your favourite?"]
    say: One anvil, two hundredweight. Thirty-one tongs. Nine hammers of my own. Swage block's for shaping. You may touch the two hammers on the left.
    why: Each job wants its own grip. Make the tongs, then the job.
    more: Back where it was. By size. I'll know.
    leads_to: [his_grandfather, forge_rules]

  best_work:
    about: [masterpiece]
    asked: ["What's the best thing you ever made?", "What are you proudest of?", "your masterpiece", "Which job was hardest?", "Are you any good?", "Do you think of yourself as an artist?"]
    say: Hardest, the four locks. Best, her coffin handles. Not art. Work. Good work.
    why: Art's when it doesn't have to hold anything up.
    more: One's shut and one's buried. Take my word.
    leads_to: [coffin_handles, lock_works]

  making_a_nail:
    about: [nails]
    asked: ["Could I learn to make something?", "How do you make a nail?", "Show me how it's done", "can I have a go", "Would I make a smith?", "Where does a beginner start?", "can you show me how to make something", "could you teach me some smithing", "would you teach me", "can you teach me some smithing"]
    say: Start with a nail. Point it, nick it, snap it, head it. First hundred are scrap. Now. Which hand do you hit with?
    why: Cheap to ruin.
    replies:
      right:
        said: ["Right", "My right hand", "I'm right-handed"]
        say: Right. Stand there, then. Elbow in.
      left:
        said: ["Left", "My left hand", "I'm left-handed"]
        say: Left. Nineteen years I've had you on the wrong side. Should have said.
    versions:
      - when: chapter >= 3
        say: Start with a nail. Point it, nick it, snap it, head it. First hundred are scrap. You'd get there.
        why: Cheap to ruin.

  striker:
    about: [sledge, striker]
    asked: ["What does a striker do?", "How do I swing the sledge?", "Why do you need a second pair of hands?", "am I hitting it right", "What does the tapping mean?", "Any tips for the big hammer?"]
    say: I tap, you hit there. Tap harder, hit harder. Lay my hammer down, stop. Let the sledge fall. Don't push it.
    why: Big bar takes two. One to know, one to sweat.
    more: Best talk there is.
    leads_to: [his_good_side]

  commission:
    about: [commission, poker]
    asked: ["Would you make something for me?", "Do you take orders?", "Can you forge me a sword?", "I'd like a keepsake", "could I commission a piece", "Do you do knives or horseshoes?", "make me a dagger or a ring", "can you make me something"]
    say: No swords. No lucky horseshoes. Something for the lodge, I'll do. Poker or toasting fork?
    why: Has to get used.
    replies:
      poker:
        said: ["A poker", "The poker please"]
        say: Poker. Plain. Don't ask when.
      fork:
        said: ["A toasting fork", "The fork"]
        say: Fork. Three tines. Don't ask when.
      neither:
        said: ["Neither", "Nothing thanks", "Don't trouble"]
        say: Sensible. Less to dust.
    versions:
      - when: chapter >= 4
        say: No swords. No horseshoes. Book's full till summer. Something for the lodge then. Useful.
        why: Has to get used.

  lock_works:
    about: [mechanism, locks]
    asked: ["How do the four locks work?", "Did you make the vault's locks?", "Why must the keys turn at once?", "explain the mechanism", "How long did the locks take you?", "What if one key turns late?", "Are the keys your work?", "Who made the keys?", "does the vault need all four keys at once", "how does the vault lock work"]
    say: Keys are old. Locks are my work. A winter's. Each key lifts a quarter of the one bar. Three up, one down, it jams. No harm done. Try again.
    why: Her order. Set too far apart for one pair of arms. She checked.
    more: No first key. No last. Took longest, that.
    leads_to: [forcing_it, vault_contents]

  forcing_it:
    about: [lockpicking, spare_key]
    asked: ["Could you break into the vault?", "Is there a spare or master key?", "Can the locks be picked?", "just drill it open", "Could you copy a key for me?", "What if somebody loses theirs?", "could you open the vault without the keys", "could you pick your own locks if you had to", "can you make me a spare key", "could you open the vault without them", "could you open it without all four keys", "can the vault be opened without all four keys", "could you open it without them", "come on, you could pick your own locks couldnt you", "can it be opened without all four"]
    say: No spare. No master. Can't be picked, needs four picks and four burglars agreeing. Could cut it. Won't.
    why: Then it's a hole. She ordered a door.
    more: Boy's been told.
    leads_to: [lock_works]

  rust:
    about: [rust]
    asked: ["How do you stop rust?", "Does iron last for ever?", "Why does metal corrode?", "everything here is rusty", "How should I look after ironwork?", "wax or paint"]
    say: Wax, and look at it weekly. Never paint over. Kept dry, it'll see out the town.
    why: Rust starts where two bits meet and nobody looks.
    more: Small and often. That's all upkeep is. You know that.
    leads_to: [roof]

  his_spike:
    about: [spike, paperwork]
    asked: ["Why do you keep every docket?", "What's on the spike?", "Do you keep records?", "your filing system", "Do you hang on to receipts?", "Where's your paperwork?", "show me this famous spike"]
    say: Spike, in the forge. Every delivery, thirty years. Newest on top.
    why: Memory bends. Docket doesn't.
    more: Never thrown one out. Even ones I should.
    leads_to: [his_reading]

  forge_rules:
    about: [safety]
    asked: ["What are the rules in the forge?", "Is it safe for me to be in here?", "Can I watch you work?", "where should I stand", "Am I in your way?", "Mind if I stay a while?"]
    say: Stay if you like. Behind the anvil's horn. Touch nothing black. Look at the iron, not me. No talk while I'm hitting.
    why: Scale flies forward.
    more: She managed it thirty years. Can be done.
    leads_to: [his_dread]

  handshake:
    about: [forge, tenancy]
    asked: ["Do you own the forge?", "Do you pay rent?", "What was your arrangement with Odile?", "have you got a lease or contract", "Could they throw you out?", "Do you mind being charged for the workshop?", "can you afford the rent", "are you still paying rent", "do you pay rent here", "are you still paying that rent", "do you pay any rent for the forge", "How did Odile come to give you the forge?", "What were her words when you shook hands?", "Was the smithy really a present?", "Was nothing ever put in writing?", "what did odile say when she gave you the forge", "is it true she gave you the forge", "did she really give you the forge for life", "how did she come to give you the forge", "did she give you the forge", "was the forge a gift from her", "when did she tell you the forge was yours", "did odile give you the forge", "why did she give you the forge", "did she give you the forge for free"]
    say: "\"Yours while you keep it lit.\" Her words. Shook on it. Then, \"Well, light it.\" No paper, no rent."
    why: Didn't need paper. Both meant it.
    more: Hand's buried now. Four of them could undo it. Know that.
    leads_to: [giving_up_work]
    versions:
      - when: term.forge_levy == agreed
        say: Had it free, on a handshake. Now it's a year's rent, in advance. I mind. I pay.
        why: Somebody had to be cheap. No vote, so me.
        more: Not the money. She gave it. Now it's let.
      - when: term.forge_rent == agreed
        say: Was mine while I kept it lit. Handshake. Now there's a rent book. I mind. I pay.
        why: Your offer. Me stood there. Like stock.
        more: Not the money. She gave it. Now it's let.
