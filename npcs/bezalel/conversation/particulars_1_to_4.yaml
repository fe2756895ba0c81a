# The particulars of the first four chapters: who, where, what it cost and what he will do.

conversation:
  on_the_anvil:
    about: [work_in_hand]
    asked: ["What are you making today?", "What's that you're working on?", "what's on the anvil", "Who is that piece for?", "What are you hammering?", "What is it you're making?", "Busy with anything?", "What's that going to be?", "what are you working on", "Hi, what are you working on?", "whats that frame youre working on", "what you working on"]
    say: Frame. Flat bar, four corners. There's always a frame.
    more: Ask when it's cold. Might be scrap.
    leads_to: [iron_frames]
    versions:
      - when: [timer.fire == 0]
        say: Nothing. Fire's out.
      - when: [chapter == 2]
        say: Hinge, for the gate. Frame after.
      - when: [chapter == 3]
        say: Bracket. Ordinary one. Trying to.
      - when: [chapter == 4]
        say: Bolt. Heavy one. No reason.
      - when: [chapter == 5]
        say: Corners. Trying patterns. Mind's not on it.
      - when: [chapter == 6]
        say: Weld. Two bars into one. Somebody here should.
      - when: [chapter == 7]
        say: Small jobs. Nothing that won't be done by tonight.

  left_out_of_will:
    about: [bequest]
    asked: ["Do you mind not being in the will?", "Did you expect to inherit?", "Should you have had a key?", "Are you sore the grandchildren got everything?", "Were you hoping for a share?", "what does the will mean for you", "did she leave you anything"]
    say: Expected nothing. Got it. Forge is a handshake, same as before. Don't want a key. Made the locks.
    why: Key means meetings.
    leads_to: [handshake]
    versions:
      - when: [term.forge_rent == agreed or term.forge_levy == agreed]
        say: "Expected nothing. Got it. Forge was a handshake. Pay rent on it now. Don't want a key. Made the locks."
        why: "Key means meetings."

  whose_side:
    about: [sides]
    asked: ["Whose side are you on?", "Are you taking sides?", "pick a side", "Are you neutral in all this?", "Where do your loyalties lie?", "Are you for them or against them?"]
    say: The building's. Don't pick between the four.
    why: Lean on one corner, frame goes out.
    more: Ask how I'd do a job, I'll say. Not sides. Measuring.

  at_the_back:
    about: [attending]
    asked: ["Will you be at the meeting tonight?", "Are you coming to the council?", "Why do you stand at the back?", "Does anybody ask your opinion?", "see you in the hall at eight", "Shouldn't the staff have a say?", "do you get a vote tonight", "do you get a say tonight", "do you get a say in the meeting", "Have you a say in the council?", "Can the smith vote?", "Shouldn't you be consulted tonight?", "Would you want a hand to raise?", "do you get a vote"]
    say: "At the back, with the gardener. No vote. Don't want one. Like to be asked, if it's my forge."
    why: Get volunteered. Like to see the docket.

  new_masters:
    about: [employers]
    asked: ["How do you feel about working for the cousins?", "Who's your boss now?", "Will you take orders from them?", "What changes for you with new owners?", "who do you answer to", "Who's in charge with her gone?"]
    say: Had one boss. Now four. One order, four hands on the hammer. Expect to be let alone.
    more: Bring a drawing, any of them, I'll make it.

  who_pays:
    about: [pay]
    asked: ["Who pays you?", "Where do your wages come from?", "Are you on the payroll?", "Does the gallery employ you?", "Are you owed any back pay?", "Who settles your bills?", "do you work for free", "do you get paid", "are they paying you"]
    say: Whoever ordered the piece. Gallery for its frames, town for its gates. Docket goes to Ines. No wage.
    why: She paid on the day. Got used to it.
    leads_to: [his_money]

  afford_it:
    about: [funds]
    asked: ["Can the gallery afford it?", "Are we going broke?", "How long will the money last?", "What will all this cost us?", "Is there enough in the fund?", "how bad are the finances", "Where's the cash to come from?"]
    say: Ines has the figure. I go by the rust. Place never paid. Roof gets first call.
    more: Price it, add a third. Never been wrong that way.
    versions:
      - when: [fund < 0]
        say: Can't afford anything. Overdrawn, I hear. Ines has the figure.

  pells_visit:
    about: [papers_today]
    when: [chapter == 1]
    asked: ["What did the lawyer say to you?", "Why is Pell here today?", "Did you hear the will read?", "Have you read those papers?", "Did the solicitor come to the forge?"]
    say: Brought the papers. Four hundred pages. Not read them, and he's no business with me. Clauses, ask him. He's longing.
    leads_to: [pell]

  settling_in:
    about: [first_days]
    when: [chapter <= 2]
    asked: ["How are the four settling in?", "Have the cousins been to see you?", "Are they getting along so far?", "Why is everyone being so polite?", "Are they ready for this?", "what's the mood in the house"]
    say: Not ready. Nobody is. All looked in on me, separate. Careful with each other, then not.
    why: Four cold bars. Touching isn't joined.

  did_you_send:
    about: [his_alibi]
    when: [chapter >= 2]
    asked: ["Did you send the page to the county?", "Was it you who forged the signatures?", "Did you write that application?", "Are you behind the letter to the clerk?", "you faked their names, didn't you", "Did you have a hand in the grant form?", "you're the only forger i know. was it you"]
    say: Not me. Head in the fuse box. Whole page, besides. Don't stock that many words.
    leads_to: [page_after]
    more: "Mine would have fitted on the stamp."

  spot_a_fake:
    about: [forgery]
    when: [chapter >= 2]
    asked: ["Can you spot a forgery?", "Would you know a fake signature?", "Do you recognise the handwriting?", "how do you tell a copy from the real thing", "Can you tell when somebody's lying?", "Is a counterfeit easy to see?"]
    say: In iron, yes. Copy's too careful. Ink, no. People, ask plain and see what doesn't fit.
    why: Real one's in a hurry somewhere.

  why_send:
    about: [senders_reason]
    when: [chapter >= 2]
    asked: ["Why would anyone send the page in secret?", "What did the sender hope to gain?", "Why go behind the others' backs?", "what was the motive for signing all four names", "Should the forger be punished?", "Would you forgive whoever wrote to the county?"]
    say: Thought four would never agree. Jumped it. Frightened, I'd say, not greedy. Own it, then be let back to work.
    why: Nobody forges for a roof out of spite.

  celeste_blamed:
    about: [blaming_celeste]
    when: [chapter == 2]
    asked: ["Why does everyone blame Celeste?", "Is it fair to suspect Celeste?", "They all think the eldest sent it", "Is Celeste innocent?", "Should I stick up for Celeste?", "poor Celeste, getting accused"]
    say: Loudest gets blamed. Not evidence. Can't see her putting three other names on a thing.
    why: Her work, she'd want her stamp on.

  tell_the_clerk:
    about: [facing_the_clerk]
    when: [chapter == 2]
    asked: ["What should I tell Mrs Abara?", "Should I cover for the sender?", "Will we lose the grant over this?", "Could we be in trouble with the county?", "Should I name them to the clerk?", "what happens at three"]
    say: Truth. Short. Better if who did it says it. Grant's her say. Fair woman, won't like being worked.
    why: Lie to a clerk, it gets filed.
    versions:
      - when: [flag.clerk_gone]
        say: She's been. Said's said. Now they've a page to pick. One, and four real names.

  would_teach:
    about: [teaching]
    when: [chapter >= 2]
    asked: ["Would you run a workshop, if they asked?", "Could you teach a class?", "Will you take students for Dex's plan?", "Did Dex ask you before proposing classes?", "how about evening courses in smithing", "Would you be willing to instruct people?", "would you teach if they voted for the foundry", "would you teach if it won the vote", "would you teach if dex asked you", "what would it take for you to teach a class", "would you teach if dex got his foundry", "Could you stand a small class?", "Would half a dozen be bearable?", "What about Saturdays only?", "Where would you draw the line on numbers?", "would you take just six of the sixty"]
    say: "Would, if all four say so, and somebody asks me. Six. Not seven. Behind a chalk line. Wouldn't like it. Wouldn't do it badly."
    why: Teaching's being watched, on purpose.
    versions:
      - when: [flag.workshops]
        say: Do. Six of them, Saturdays. Wasn't asked. Don't do it badly.
        leads_to: [pupils]

  what_its_for:
    about: [purpose]
    when: [chapter >= 2]
    asked: ["What do you think this place is for?", "What would you put on the page?", "What's your own plan for the gallery?", "Have you a better idea?", "your vision for the museum", "How would you spend the four thousand?", "what do you think a gallery is for"]
    say: "\"Things made here. Things looked at. Mind the step.\" There's your page. Any money, roof."
    more: Rest of the sheet, leave white.

  knew_filmed:
    about: [the_child]
    when: [chapter >= 3]
    asked: ["Did you know the child was filming?", "Had you any idea you were on camera?", "Are you angry with the kid who posted it?", "Did you give permission for the recording?", "Didn't you notice the phone?", "Can you get the clip taken down?", "were you filmed in secret"]
    say: Didn't know. Wasn't asked. Thought it was holding up a slate. Don't blame the child. Too late to fetch it back.
    why: Only one in there touching nothing.

  the_man:
    about: [man_thrown_out]
    when: [chapter >= 3]
    asked: ["Who was the man you threw out?", "What had that visitor done?", "Will you apologise to the man in the clip?", "Do you regret shouting at him?", "Has the fellow complained?", "would you chuck him out again", "what did the man in the video do to get thrown out", "what did the man in the video do to upset you", "what did that man do on tuesday", "who was the man you told to get out"]
    say: Never got his name. Had my tongs, wrong end. Then something off my bench. Not sorry. He's still got both hands.
    more: Say it again tomorrow. Check for children first.

  viral:
    about: [internet]
    when: [chapter >= 3]
    asked: ["Do you know what going viral is?", "Do you use the internet?", "Have you got a mobile phone?", "You're a meme", "Have you read the comments online?", "Are you on social media?", "you're trending"]
    say: Don't use any of it. Felix explained viral. Spreads, nobody wants it, goes in a week or two. Good word.
    more: He offered to read me what they're saying. Said no.

  being_famous:
    about: [celebrity]
    when: [chapter >= 3]
    asked: ["What's it like being famous?", "Are you enjoying the attention?", "You're a star now", "how does fame feel", "Has stardom changed you?", "Do you like being so popular?", "Why do they all love you?", "do you hate being famous", "how does it feel to be internet famous", "how does it feel being famous", "hate being famous?", "how's it feel being a celebrity", "how do you like being famous", "how does it feel to be famous"]
    say: Hate it. Like grit in a boot, all over. Don't know what they want. Not one's asked about a frame.
    why: Somebody meant something. On a telephone. Not much of that in stock.
    versions:
      - when: [chapter >= 4]
        say: Hated it. Wearing off. Got called the plumber last week. Good day.

  admirers:
    about: [admirer, autographs]
    when: [chapter >= 3]
    asked: ["One of your fans wants to marry you", "Somebody out there is in love with you", "There's a lady at the gate proposing", "Will you sign an autograph?", "They want a selfie with you", "You've got admirers", "Will you come out and wave?", "any fan mail", "did you answer any of the marriage proposals", "have you read your marriage proposals"]
    say: No. No wedding, no autograph, no waving. Tell them civil.
    why: Seen ten seconds. Offcut. Whole bar's the same.

  daft_questions:
    about: [silly_questions]
    asked: ["What's the silliest thing a visitor has asked you?", "Do tourists ask stupid questions?", "worst customer you've had", "What do people always say to you?", "Any funny stories about the public?", "daftest remark you ever heard"]
    say: "\"Is it hot?\" Daily. Best was a man asked if it's real fire. Then checked."
    more: One asked what I did for a job.

  felix_said_yes:
    about: [felixs_promise]
    when: [chapter >= 3]
    asked: ["Are you angry with Felix for inviting the television?", "Did Felix ask you first?", "Whose fault is this circus?", "Why did Felix say yes to everybody?", "who let the TV people in", "Will you forgive Felix for the broadcast?", "angry with felix?", "are you cross with felix"]
    say: Felix said yes. Didn't ask me. Not angry. No use being angry with water for running.
    why: Asked nicely. Melts low, Felix.

  send_them_off:
    about: [clearing_the_yard]
    when: [chapter == 3]
    asked: ["Shall I send the crowd away?", "Want me to get rid of them all?", "I could chase those people off", "Do you want to hide somewhere?", "Can I keep them out of your forge?", "How can I make today easier for you?", "do you want all these people gone", "do you want them all to go away", "want them all gone?", "do you want me to get rid of the crowd"]
    say: Can't shift the lot. Window clear would do. And nobody near the bench.
    leads_to: [crowds]
    versions:
      - when: [flag.forge_window_clear]
        say: Did the window. That's most of it. Keep hands off my bench.

  fame_money:
    about: [his_cut]
    when: [chapter >= 3]
    asked: ["Do you want a cut of the fame money?", "Are you being paid for the video?", "You could get rich from this", "What about mugs and T-shirts with your face?", "Should you get an agent?", "any royalties"]
    say: Not had a cent. Don't want one. Take money for my face, it's stock.
    more: Want to pay me, order a gate.

  trust_frost:
    about: [talking_to_frost]
    when: [chapter == 3]
    asked: ["Can the reporter be trusted?", "Should I talk to Frost?", "What will the Post print?", "Do you mind if I tell the journalist about you?", "is she after dirt", "What should I keep from the papers?"]
    say: She listens. Makes her dangerous. Don't know what she'll print. Give her frames. What's mine, leave with me.
    versions:
      - when: [flag.sold_smith]
        say: Late to ask. She's had it off you.

  not_at_lunch:
    about: [missing_lunch]
    when: [chapter >= 4]
    asked: ["Why don't you come to Laszlo's lunch?", "Why weren't you at the table?", "We missed you at lunch", "Weren't you invited to the meal?", "Are you joining us at one?", "you skipped the family dinner", "Where were you at lunchtime?", "did you enjoy the goose"]
    say: Family's lunch. Not family. Man cooks to get something, that's a lever. Don't eat levers.
    why: Then you owe him a goose.
    more: Bread in my tin. No terms on it.

  saved_you_some:
    about: [leftovers]
    asked: ["I saved you a plate", "I kept some goose for you", "Want the leftovers?", "There's a drumstick with your name on it", "I've brought you a sandwich", "Have some cake", "I put some food by for you"]
    say: Hm. End of the bench, if you've got it. Eat it when you've gone.
    why: Don't like being watched at that, either.

  work_for_laszlo:
    about: [working_for_laszlo]
    when: [chapter >= 4]
    asked: ["Would you work for Laszlo?", "Would you stay if the uncle took over?", "Has Laszlo offered you a job?", "Did he try to bribe you?", "what if he becomes your boss", "Would you do the railings for his flats?", "Would you ever work for him?", "did he offer you money", "did he try to buy you", "would you stay on if the relatives took over", "did he try to bribe you too", "did he offer you anything this morning"]
    say: Not for him. Not been offered anything, either. No vote, not worth buying.
    why: He'd want it hollow.

  laszlo_said:
    about: [laszlos_talk]
    when: [chapter >= 4]
    asked: ["What did Laszlo say to you?", "Did you speak to the uncle?", "Did he ask you anything?", "Why did you let Laszlo in?", "Was he polite to you?", "did you two have words", "did laszlo say anything to you in the yard", "did laszlo say anything to you this morning", "did laszlo ask you for anything", "what did the uncle say to you", "what did he say to you this morning", "did laszlo say anything to you"]
    say: Asked what the building was worth. Loud. Said I didn't know. All the talk there was. Door was open, he came in.
    why: Came with one question. Swung another.

  who_owns_a_place:
    about: [belonging]
    asked: ["Who does a place belong to, owners or workers?", "Does blood count for more than work?", "Isn't it more ours than the family's?", "Do you feel part of the family?", "Who really deserves this building?", "we've put more years in than they have"]
    say: Deed says family. Floor says whoever wore it down. I'm not family. Don't need to own it. Need it kept.
    more: You and me and the gardener. Over a hundred years, between us. No quarter in that.

  whose_anvil:
    about: [his_property]
    asked: ["Does the anvil belong to you?", "Are the tools yours or the gallery's?", "Could they sell your equipment?", "Who owns the hammers?", "Would you take your kit with you?", "is any of this your own property"]
    say: Anvil's mine. Tongs, hammers, mine. Hearth and floor are theirs.
    more: Two hundredweight. Anyone disputes it can carry it off.

  relatives_case:
    about: [their_share]
    when: [chapter >= 4]
    asked: ["Do the relatives deserve a share?", "Are the eleven owed anything?", "Can the aunts really take the place?", "What does the relatives' claim mean for us?", "Will we be out on the street?", "should we be scared of that lawyer's letter", "do you think laszlo deserves a share", "do you think he has a right to this place"]
    say: Never saw one of them carry a bucket. Law, ask Pell. Four hold together, hard to shift. They split, we're all out.
    why: Letter's a wedge. Feeling for the split.

  would_one_sell:
    about: [wavering]
    when: [chapter >= 4]
    asked: ["Will any of them sell out to Laszlo?", "Will Laszlo manage to buy one?", "Is somebody on the uncle's side?", "Would Dex take the van?", "could they be bribed", "Is there a traitor in the house?"]
    say: Don't know. Any bar goes, at the right heat. Tempted's not sold. Ask them, not me.
    why: Guess a name, it sticks. Right or not.
