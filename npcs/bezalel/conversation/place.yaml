# The building, the will and the town.

conversation:
  will:
    about: [will, unanimity]
    asked: ["What do you think of the will?", "Why must it be unanimous?", "What does the will say?", "is the inheritance fair", "Who owns the place now?", "Why not a majority vote?"]
    say: Good design. Can't be forced. Might seize. Equal shares, and all four say yes or nothing moves.
    why: Three against one's quick. Then you've three.
    more: You get to speak. I get to stand. Like a post.
    leads_to: [seizing, why_four_keys]

  seizing:
    about: [deadlock, clause_nineteen]
    asked: ["What happens if they can't agree?", "What if the vote fails?", "deadlock", "Could we lose the building?", "What is clause nineteen?", "what if one says no"]
    say: Nothing gets done. Bills still come. Enough of that, some relative gets a court to sell. Lawyer has the wording.
    why: Seized thing doesn't stay as it is. Rusts.
    more: One jam's not the end. Back off. Oil. Again.
    leads_to: [getting_a_yes, pell]

  vault_contents:
    about: [vault_contents, treasure]
    asked: ["What's inside the vault?", "Have you seen in the safe?", "Is there treasure behind that door?", "what did she lock away", "Any guess what's in the strongroom?", "Is the vault empty?", "do you know whats in the vault", "whats behind the vault door", "you made the locks so whats in the vault", "do you know whats behind that door", "just tell me whats in it", "what did she put in the vault", "last day, go on, whats in the vault", "come on, last day, tell me whats in there", "do you know whats inside it", "whats in the vault", "have you seen whats inside it", "whats behind that door", "you can tell me whats in there now surely", "whats in there, do you know", "do you know what she put in there", "can you tell me whats in the vault now"]
    say: Don't know. Did the door. She sent me out for the rest.
    why: Didn't ask. Why she used me.
    more: No trolley. No men. So nothing she couldn't lift.
    leads_to: [lock_works, forcing_it]

  the_bell:
    about: [bell, agnes]
    asked: ["Tell me about the bell in the yard", "Who is Agnes?", "could you mend the bell", "Does it ever ring?", "Why not melt it down for scrap?", "Can the bell be repaired?", "Couldn't you weld Agnes?", "any way of fixing that crack", "how did the bell in the yard get cracked?", "could that bell be mended", "can a cracked bell ever be mended", "can that bell be fixed", "could agnes ever be made to ring", "could you mend agnes", "could that cracked bell be mended"]
    say: Agnes. Two tons, bronze. Last one poured here. Cracked cooling. Can't be mended, only melted. She wouldn't have her melted, moved or rung.
    why: Outside cooled before the inside. Pulls itself apart.
    more: Could fill the crack. Look right, sound wrong. Won't.
    leads_to: [his_grandfather]

  hall:
    about: [hall, crane]
    asked: ["What's in the hall?", "Does the old crane work?", "What's under the big table?", "the casting pit", "Tell me about the main room", "Why does nobody sit in her chair?"]
    say: Casting floor, was. Pit's under the table. Crane's sound, I grease it. Sea pictures. Her chair. My locks.
    why: Table for twenty. Only lid that fitted.
    more: Crane would still lift two tons. Nobody asks.
    leads_to: [art, lock_works]

  east_wing:
    about: [east_wing, buckets]
    asked: ["What do you make of the east wing?", "Why all the buckets?", "Is the damp harming the pictures?", "the bird room", "What's wrong with that wing?", "Is it wet in there?"]
    say: Her birds, and seven buckets. Wettest room, best pictures. Wax those frames monthly.
    why: North light. She wouldn't move them.
    more: Iron I can save. Paper, no.
    leads_to: [roof, her_birds]

  roof:
    about: [roof]
    asked: ["How bad is the roof?", "Can the leaks be fixed?", "Why does the rain come in?", "what would new slates cost", "Is the building falling down?", "What needs repairing first?"]
    say: Roof first. Nail-sick. Slates are good, nails have rusted. Wants stripping, not patching. Walls are fine.
    why: Iron nails. Should have been copper. Hurts to say.
    more: Boy does what one man can. Needs four to pay for it.
    leads_to: [rust]

  office:
    about: [office, desk]
    asked: ["What's in the office?", "Why is the desk a door?", "Have you been in Odile's bedroom?", "where did she keep the petty cash", "Tell me about her study", "What's above the office?"]
    say: Ledger. Desk made of a door. My legs under it. Her bedroom's over, shut. Never been up.
    why: Go in to be paid. Come out.
    more: Paid me out of a wellington. Left one. Always exact.
    leads_to: [short_ledger]

  doorpost_marks:
    about: [kitchen, doorpost]
    asked: ["What are the marks on the kitchen doorpost?", "Tell me about the kitchen", "Why did she measure the children?", "the height marks", "Why don't you eat with the others?", "Does the range work?"]
    say: Kitchen's warm. Oil range, not a real fire. I eat standing, when made to. Doorpost's their heights, every summer. Go and read the top.
    why: Did it with a cookery book. Offered her my square.
    more: Marked each, near the end. One word. Green ink.
    leads_to: [her_favourite]

  tower:
    about: [tower]
    asked: ["What's up the tower?", "Do you ever climb the stairs?", "How many steps are there?", "what did Odile do up there", "Was it a belfry?", "Is there a view from the top?"]
    say: Sixty steps. Daybed, rule book, view. Tested bells there once. She went up to be let alone.
    why: Sixty steps. Chat gives out sooner.
    more: Rail's mine.
    leads_to: [rule_book]

  rule_book:
    about: [rules, rule_book]
    asked: ["What's in the rule book?", "Should I write a house rule?", "Why no lilies?", "which rule would you add", "Do the house rules matter?", "Does anybody obey them?"]
    say: Her rules. In the tower. Ends "No lilies." Hated them. You can add one a day. They'll keep it, if it's written.
    why: Jig. Set it once, saves arguing every piece.
    more: Mine would be "Shut the door."

  garden:
    about: [garden, bench]
    asked: ["Do you ever go in the garden?", "What should I plant?", "Whose is the bench outside?", "the dry well", "Do you like flowers?", "What does Marcus grow?"]
    say: Gardener's ground. Go as far as the radishes. Leeks, dahlias, dry well. Bench was theirs. Plant radishes.
    why: You asked a man who likes radishes.
    more: Don't sit on her end.
    leads_to: [marcus]

  gate_squeak:
    about: [gate]
    asked: ["What's wrong with the gate?", "Can you hear that squeak?", "Did you make the front gate?", "the hinge needs oil", "Why does the entrance creak?", "Who comes and goes at night?"]
    say: Gate's older than me. Top hinge is mine. Something on it squeaks. Hear it from bed. Tells me when people are home. Oil it, or leave it?
    why: Know it's somebody. Never who.
    replies:
      oil:
        said: ["Oil it", "Fix it", "Stop the squeak"]
        say: Right. It's wrong, so it gets fixed. When I find it.
      leave:
        said: ["Leave it", "Let it squeak", "I like it"]
        say: Bad practice. Good.

  old_apron:
    about: [apron]
    asked: ["Whose is that old leather apron?", "Why don't you wear the apron on the nail?", "Can I try the apron on?", "that apron's too long for you", "Who left an apron here?", "Why keep it hanging there?", "why did you keep his apron all these years", "whose apron is that", "whose apron is it", "whose apron is that on the nail", "why have you never moved that apron", "who did the apron belong to", "whose apron was it?", "who wore the old apron", "why have you kept that apron all these years", "whose is the old apron on the nail", "whose is the old apron", "is that tibors apron then", "why have you kept it on the nail all these years", "Did the painter wear that apron?", "Could the leather apron be T.V.'s?", "Why have you never taken it off the nail?", "Was the tall man Tibor?", "is the apron his", "is the apron tibors", "why have you kept his apron on the nail"]
    say: On the nail when I came. Tall man's. She said leave it. Left it.
    why: Not mine. Don't wear another man's burns.
    more: Never dries out. Somebody greases it. Not me.
    versions:
      - when: [chapter == 5, flag.found_catalogue or flag.saw_photograph or secret.marcus == confessed or secret.marcus == exposed or secret.bezalel == confessed or secret.bezalel == exposed]
        say: "The painter's, I think. Never told. Tall man's, founder's burns. She said leave it. Left it."
        why: "Man might come back for his apron."
        more: "Somebody greases it. Not me."
      - when: [chapter == 7, flag.laszlo_home]
        say: "Tibor's. His son wears it, Thursdays. Fits him."
        more: "Nail looks odd."
      - when: [chapter >= 6]
        say: "Tibor's, it turns out. Thirty years I worked next to it."
        why: "She said leave it. Didn't say whose."

  over_the_forge:
    about: [loft, iron_store]
    when: chapter >= 5
    asked: ["What's above the forge?", "Is there an upstairs here?", "Where did the stair go?", "the loft", "Where do you store your iron?", "Did somebody live overhead?"]
    say: "Two rooms, shut up. Stair was out before I came. Keep my iron where it stood."
    why: "Dry corner. Only one in here."
    versions:
      - when: [flag.laszlo_has_room]
        say: "Two rooms. Laszlo's now. Stair wants the corner my iron was in. Iron's in the yard, under a sheet."
        why: "You gave them to him."
        more: "Eleven trips."

  heron_gap:
    about: [missing_drawing]
    asked: ["What became of the missing bird picture?", "Where's the heron?", "Is the heron really out for cleaning?", "there's a gap on the east wing wall", "Who took the heron?", "Will we get the heron back?", "have you seen the heron"]
    say: Out for cleaning, I'm told. Told. Not seen a docket.
    why: Don't repeat what I've not tested.
    versions:
      - when: [chapter >= 2, secret.dex == hidden]
        say: Cleaning, they say. Don't believe it. Ask me about its frame.
        leads_to: [heron_frame]
      - when: [secret.dex == exposed or came_clean.dex, variant.dex == sold]
        say: Boy sold it. Bought slates. Wrong, and the slates are on.
        why: Rain was coming in. Nobody answered him.
        more: Knew my frame, across the square.
      - when: secret.dex == exposed or came_clean.dex
        say: Rain had it. Boy's patch failed. Been trying to draw it back since.
        why: Feed sack. Told him about feed sacks.
        more: Explains my pencils.
      - when: secret.dex != hidden
        say: Not at any cleaner's. You know as much as me. More. Rest is for the boy to say.

  short_ledger:
    about: [accounts, missing_money]
    asked: ["Do you know about the missing money?", "Is the gallery going broke?", "Who took the nine thousand?", "hole in the accounts", "How are the finances?", "What was cheque 212?"]
    say: Never paid, this place. What's short and where, ledger knows. Didn't come to me. Got dockets to show it.
    why: Ines keeps it. Ask her. Quietly.
    leads_to: [ines_trust]
    versions:
      - when: came_clean.ines or secret.ines == exposed
        say: Nine thousand. Ines. Known. Not a filing in her own pocket. Place never paid anyhow.
        why: One bad blow. Then months hiding the dent.

  art:
    about: [art, seascapes]
    asked: ["Do you like the pictures here?", "What do you think of the seascapes?", "Do you know anything about art?", "those horse paintings", "Is the collection any good?", "Why did she buy so many shipwrecks?", "do you like any of the pictures you frame"]
    say: See the edges, mostly. Sea ones are all right. About force nine. Eleven horses in the storeroom, all shod wrong.
    why: Sea frightened her. Liked it in a frame.
    more: Hung straight now. That's my review.
    leads_to: [iron_frames, her_birds]

  selling:
    about: [selling, worth]
    asked: ["Should they sell the building?", "What is the place worth?", "Wouldn't it be easier to sell up?", "how much would it fetch", "What if it became flats?", "Is the gallery worth saving?"]
    say: Worth a lot, flattened. Less, standing. Keep it. Not my say.
    why: Sell, that's the rivet out. Quarter each. No call to ring up.
    more: And I've an anvil to move. Declaring that.
    leads_to: [seizing]

  visitors:
    about: [visitors, tickets]
    asked: ["Do you get many visitors?", "When is the gallery open?", "Do the tourists bother you?", "why is admission free", "Who comes here?", "Do the public come into the forge?"]
    say: Tuesday to Sunday, ten to five. Nine a day, in her time. Never charged. They ask if it's hot.
    why: It is.
    leads_to: [his_dread]
    versions:
      - when: chapter >= 3
        say: Was nine a day. Tuesday to Sunday, ten to five. Then that film. Now they ask me to say it.
        why: Used to ask if it was hot. Miss that.

  lidden:
    about: [lidden, town, square]
    asked: ["What is Lidden like?", "Tell me about the town", "What do the locals say about us?", "why is the fountain dry", "Anything worth seeing in the square?", "Is the Crown any good?"]
    say: Four thousand people. Station, bakery, the Crown. Fountain's been dry since 1903. Bets laid on the four. How long they hold.
    why: Nothing else on. Cinema shut.
    more: Fountain's one washer. Nobody's asked me.
    leads_to: [shopkeepers]

  shopkeepers:
    about: [ironmonger, quill, mrs_oduya]
    asked: ["Do you deal with the ironmonger?", "Who is Mr Quill?", "Do you know Mrs Oduya at the bakery?", "the picture dealer", "Which shops do you use?", "Who are the Hendrys?"]
    say: Ironmonger's honest, and owed. Mrs Oduya bakes square. Quill deals pictures. Count your fingers. Hendrys are old, and sent a lamb.
    why: Quill asked me to make a frame look older. Showed him the door. Old door.
