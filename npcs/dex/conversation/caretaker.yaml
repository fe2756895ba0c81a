# The caretaker: what he thinks of them, what they tell him, and what he remembers of it later.

conversation:
  view_of_you:
    about: [opinion_of_caretaker, caretaker]
    asked:
      - "What do you think of me?"
      - "Do you like me?"
      - "Are we friends?"
      - "Am I doing a good job?"
      - "Do you trust me?"
      - "How am I getting on, honestly?"
    say: "You put lids back on. You don't say \"just\" about other people's jobs. That's most of what I look for."
    confide: "You're the one I'd tell. If I was going, I mean. I'd probably tell you."
    why: "Nineteen years in one place. Can't stop looking at it."
    more: "And not once have you asked us what I'm doing with my life."
    leads_to: [remembers_you, your_years]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Used to know. You've been a bit all over."

  remembers_you:
    about: [first_meeting, caretaker]
    asked:
      - "Do you remember me from when you were small?"
      - "How long have we known each other?"
      - "When did we first meet?"
      - "What was I like back then?"
      - "I remember you as a little boy"
      - "Have I changed?"
    say: "I was six. You were new, and you had all them keys. Let us oil a lock. Same coat."
    why: "Thought you owned the place and Gran was a lodger."
    more: "Did a key ring out of ring pulls, that winter. Jangled round a whole school."
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Remember you being nicer."

  your_years:
    about: [caretakers_job, caretaker]
    asked:
      - "What is my job here?"
      - "Do you still need a caretaker?"
      - "Am I treading on your toes?"
      - "Is my position safe?"
      - "Who's my boss now?"
      - "Would you ever sack me?"
    say: "You stop it getting worse, I make it better, loudly. Takes four to sack you and I'm not voting. Nineteen years, though. Didn't you ever want to just go?"
    why: "You're the only one knows where everything turns off."
    replies:
      "yes":
        said: ["Sometimes", "Often", "I thought about it"]
        say: "And then what, you just didn't? Huh. Didn't know you could want to and not."
      "no":
        said: ["Never", "Not once", "I like it here"]
        say: "Not once. (He looks at you as he would at a very old joint.) What's that like?"

  his_advice:
    about: [advice]
    asked:
      - "Have you any advice for me?"
      - "What should I do first?"
      - "Where do I start?"
      - "I'm stuck"
      - "How do I keep the four of you together?"
      - "What would you do in my shoes?"
    say: "Find who's carrying something and get the other end. Then ask what they'd settle for. Do all four, don't just do the easy ones."
    why: "People tell you stuff when they've not got to look at you."
    more: "And eat something. You get sharp about four."
    leads_to: [win_him]
    versions:
      - when: [chapter == 5, flag.appraisal_over, not flag.found_invoices]
        say: "She's had her train, but she left a number. Papers might still turn up. Ask everyone what Gran wouldn't let them touch."
      - when: [chapter == 2 and not flag.clerk_gone]
        say: "That clerk's in the square. Find out when the page came, then ask everyone where they were. And ask Bezalel, he doesn't add bits."
        leads_to: [win_him]
      - when: [chapter == 3 and not flag.frost_settled]
        say: "That reporter's asking everyone different stuff. Go round and find out what. It's not about the video."
        leads_to: [win_him]
      - when: [chapter == 4 and not flag.laszlo_gone]
        say: "Don't leave Laszlo on his own with anyone. Me included. And watch what he looks at."
        leads_to: [win_him]
      - when: [chapter == 5 and not flag.found_invoices]
        say: "Papers first, that woman's got a train. Ask everyone what Gran wouldn't let them touch."
        leads_to: [win_him]
      - when: [chapter == 6 and not flag.row_mended and decision.summons == none]
        say: "Court's the top coat. Get them two speaking first, or there's no four names. Hear both sides before you touch anything."
        leads_to: [win_him]
      - when: [chapter == 7]
        say: "Get each of us on our own. Everyone's had a letter, and nobody's saying."
        leads_to: [win_him]

  lend_a_hand:
    about: [helping]
    asked:
      - "Is there a job I could do for you?"
      - "Need a hand?"
      - "Can I be of any use?"
      - "Shall I hold the ladder?"
      - "Put me to work"
      - "Want some company while you work?"
    say: "Always something wants holding. Just muck in when you see us at it, don't make an announcement. You any good up a ladder?"
    replies:
      "yes":
        said: ["I'm fine with heights", "Pretty good"]
        say: "Good. That's two of us, out of seven."
      "no":
        said: ["I hate heights", "I'd rather stay on the ground"]
        say: "Bottom's the important end anyway. Just don't wander off."
    why: "Once it's been offered I've got to say thanks, and then we're both stood there."
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Managed so far."

  you_miss_her:
    about: [your_grief]
    asked:
      - "I miss her"
      - "I can't believe she's gone"
      - "I still put out her cup"
      - "It's so quiet without Odile"
      - "I keep expecting to hear her"
      - "I'm sad about your gran"
    say: "(He stops what he is doing, which is rare.) Yeah. Seen you with her cup. Nobody's asked you, have they? You had more of her than we did. Want us to leave it out, when I wash up?"
    replies:
      "yes":
        said: ["Leave it out", "Please leave it"]
        say: "Right. It stops where it is."
      "no":
        said: ["Put it away", "It's time"]
        say: "I'll do it, then. So you don't have to."
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Yeah. Well. We all do."

  you_cant_sleep:
    about: [your_sleep]
    asked:
      - "I can't sleep"
      - "I was awake all night"
      - "I've got insomnia"
      - "I lie there for hours"
      - "The lodge keeps me up"
      - "I had a bad night"
    say: "Seen your light. Is it a noise, or is it your head? Only I can do noises."
    replies:
      noise:
        said: ["A noise", "Something rattles", "The window", "The pipes"]
        say: "That'll be your sash. Leave it with us."
      head:
        said: ["My head", "Thinking", "Worry", "It's my mind"]
        say: "Haven't got the part. I go and sort screws. You can have half, if you want."
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Join the club."

  you_are_tired:
    about: [your_tiredness]
    asked:
      - "I'm tired"
      - "I'm worn out"
      - "I'm knackered"
      - "My feet are killing me"
      - "I need a sit down"
      - "What an exhausting day"
    say: "Have that bucket. Other way up. Anyone comes, I'll say you're holding it down for us."
    more: "You do about nine miles a day, you know. I can see you from up top."
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Sit down, then."

  you_cant_cope:
    about: [your_doubts]
    asked:
      - "I can't do this"
      - "It's all too much"
      - "I'm useless at this"
      - "I give up"
      - "I'm out of my depth"
      - "I'm failing her"
    say: "That's just the middle. Every job's got a bit where it's all in pieces on the floor and worse than when you started. Don't look at the whole thing. Do the next screw."
    why: "Usually when I leave, that bit. So I'm told it gets better."
    more: "Get a tea first."
    leads_to: [his_advice]
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Didn't stop you having a go, though."

  you_are_worried:
    about: [your_worries]
    asked:
      - "I'm worried"
      - "I'm scared about tonight"
      - "I've a bad feeling about this"
      - "I'm anxious"
      - "What if it all goes wrong?"
      - "I'm frightened we'll lose everything"
    say: "Yeah, it might go wrong. Then it's broke, and we know what to do with broke. It's might-break that does your head in."
    more: "Here. Sand that. It doesn't need it."
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Yeah, well. You want to be."

  you_may_leave:
    about: [your_leaving]
    asked:
      - "I'm thinking of leaving"
      - "I might resign"
      - "Maybe I should quit"
      - "What if I handed in my notice?"
      - "I want to retire"
      - "Would you miss me if I went?"
    say: "(He puts the hammer down.) You can't. You're the one that doesn't. You serious?"
    replies:
      "yes":
        said: ["I mean it", "I'm serious"]
        say: "Right. Well. Tell us first, yeah? Don't just not be there. It's a rotten thing to do to people, I'm finding."
      "no":
        said: ["Only joking", "Not really", "I'm staying"]
        say: "Don't do that. Felt like a rung going."
    why: "Because I go by you. Like the church clock. Don't have to be looking at it."
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Bus is at six."

  your_mistake:
    about: [your_mistake]
    asked:
      - "I made a mistake"
      - "I've messed up"
      - "It's all my fault"
      - "I did something stupid"
      - "I've made things worse"
      - "I feel terrible about what I did"
    say: "Happens. If it was somebody else's thing you broke, would you tell them straight off? Or try and put it right first?"
    replies:
      tell:
        said: ["Tell them", "Own up straight away", "Confess"]
        say: "Yeah. That's the right one. Gets bigger, otherwise. So I've heard."
      mend:
        said: ["Put it right first", "Fix it quietly", "Mend it"]
        say: "That's what I'd do. Don't go by me."
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Yeah. Noticed."

  on_his_side:
    about: [loyalty]
    asked:
      - "I'm on your side"
      - "I believe in you"
      - "You can count on me"
      - "I've got your back"
      - "You belong here"
      - "You're more than a handyman"
    say: "(He looks about for something to pick up.) Right. Good. That hinge wants oil."
    confide: "(He nods for some time.) Say it again in a month. I'm better with things that have been up a while."
    more: "Heard you. Just putting it somewhere."
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "We'll see."

  he_looks_tired:
    about: [his_tiredness]
    asked:
      - "You look tired"
      - "You should take a break"
      - "You work too hard"
      - "Have a rest, Dex"
      - "You look exhausted"
      - "When did you last have a day off?"
    say: "That's dust. I'll stop when this is done. And the thing that's behind it."
    why: "If I'm doing something, nobody wonders why I'm here."
    more: "Had a sit down Sunday. Didn't get on with it."
    versions:
      - when: mood.dex == wary or mood.dex == hostile
        say: "Ta very much."

  a_joke:
    about: [joke]
    asked:
      - "Tell me a joke"
      - "Say something funny"
      - "Make me laugh"
      - "Know any good gags?"
      - "Cheer me up"
      - "Got a funny story?"
    say: "Bloke asks a roofer what he owes him. Roofer says, nothing, it's on the house."
    why: "Because it's on the... forget it."
    more: "That's the one I've got. Felix does it better, he does the roofer's wife."

  the_weather:
    about: [weather, rain]
    asked:
      - "What's the weather going to do?"
      - "Looks like rain"
      - "Nice day, isn't it?"
      - "It's freezing"
      - "Is there a storm coming?"
      - "Will it stay dry?"
    say: "It's either raining or it's getting ready. Wind's in the east, it's five buckets. West, all seven."
    why: "Don't need the forecast. Lead goes a different colour."
    more: "Used to like rain."
    leads_to: [the_roof]

  recall_matter:
    about: [staying]
    when: chapter >= 5 and replied.dex.will_he_stay != none and mood.dex != wary and mood.dex != hostile
    raised: true
    say: "Asked you once if it'd matter if I went, and you said not much. Still here, look. Must be for the roof."
    versions:
      - when: replied.dex.will_he_stay == yes
        say: "You said it'd matter, if I went. While back. Had the bag in my hand twice since, and that's what I thought of. Annoying."

  recall_chances:
    about: [chances]
    when: chapter == 7 and replied.dex.will_they_last != none
    raised: true
    say: "You said we'd never last. Six months. Not rubbing it in, I said the same."
    versions:
      - when: replied.dex.will_they_last == yes
        say: "You said we'd manage, back when there was no reason to. Been using that as a prop ever since. Hope you weren't just being nice."

  recall_sleep:
    about: [your_sleep]
    when: chapter >= 4 and replied.dex.you_cant_sleep != none and mood.dex != wary and mood.dex != hostile
    raised: true
    say: "You said it was your head, keeping you up. Left a jar of mixed screws on your step. No rush for them."
    versions:
      - when: replied.dex.you_cant_sleep == noise
        say: "Did your window, at the lodge. Couple of wedges. Still awake after that, it's you that's loose."

  recall_cup:
    about: [your_grief]
    when: chapter >= 3 and replied.dex.you_miss_her != none and mood.dex != wary and mood.dex != hostile
    raised: true
    say: "Her cup's in the top cupboard, in a sock. In case you change your mind."
    versions:
      - when: replied.dex.you_miss_her == yes
        say: "Put a hook up for her cup. By the kettle. So it's out, but it's not waiting for anything."

  recall_mistake:
    about: [your_mistake]
    when: chapter >= 4 and replied.dex.your_mistake != none and mood.dex != wary and mood.dex != hostile
    raised: true
    say: "You said you'd put it right first and tell them after. Been thinking about that. Trouble is, there's no after."
    versions:
      - when: replied.dex.your_mistake == tell and (secret.dex == confessed or secret.dex == exposed)
        say: "You said tell them straight off. Could've done with you in June."
      - when: replied.dex.your_mistake == tell
        say: "That thing you said, about owning up straight off. What if it's gone past straight off? Asking for a bloke."

  recall_wanting:
    about: [caretakers_job]
    when: chapter >= 6 and replied.dex.your_years == yes and mood.dex != wary and mood.dex != hostile
    raised: true
    say: "You said you'd wanted to go, and just didn't. Tried it, the other night. Wanted to go for about an hour. Then it was time for bed."
