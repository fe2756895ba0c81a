# What Dex says. The kinds of line are listed in mechanics/acts.yaml.

lines:
  talk:
    warm:
      - Fixed the tap, the gate and that noise. Nobody's noticed. That's how you know it's fixed.
      - You and me could run this place. We do, actually.
      - Longest I've stayed anywhere, this. Don't make a thing of it.
      - Found her fags in the cistern. Three packs. She told the doctor she'd stopped.
      - If I sit down I start thinking, so.
    civil:
      - All right. Bit busy.
      - Mind your head. Mind your feet as well.
      - Is it broken, or did you just want to talk?
      - Yeah, no, fine. You?
    wary:
      - What've I done now?
      - If this is a meeting, I'm not here.
      - Say it quick.
  rebuff: ["Jog on.", "(Dex runs the drill until your mouth stops moving.)", "I'm done with you. I'm good at that."]
  again: ["Just told you.", "Still that."]
  shrug:
    wary: ["Wouldn't know.", "Ask your other mates."]
    any: ["Dunno. Does it need fixing?", "Not a clue. Try Ines, she'll have a leaflet."]
  withhold: ["Leave it.", "Nope."]
  shown: ["Yeah? What's wrong with it?", "I could make you one of those."]
  praised:
    wary: ["Don't.", "What've you broken?"]
    warm: ["(He grins at the floor.) It's only screws.", "Yeah, well. Somebody showed me how to do things right. You, mostly."]
    any: ["Ta. It'll hold.", "Tell the others, they think it's elves."]
  tiresome: ["All right, weirdo.", "You've said. Pass us that instead."]
  thanked: ["No bother.", "Yeah, well. Don't spread it."]
  thanked_for_nothing:
    wary: ["Didn't do it for you, whatever it was."]
    any: ["Wasn't me. Unless it's good.", "What'd I do?"]
  comforted:
    wary: ["Didn't think it'd be you. Cheers."]
    any: ["I'm fine. I just want to hit something that's meant to be hit. Cheers, though.", "(He leans on you for about a second.) Right. That's that done."]
  needs_no_comfort: ["It's dust. I'm fine.", "What's that face for?"]
  insulted:
    hostile: ["Whatever."]
    wary: ["Yeah. Thought so."]
    any: ["Heard it. Had it on a school report.", "(He goes very calm.) Cool. That makes it easier."]
  odd_job:
    wary: ["(You hold the torch. He moves it.) Yeah."]
    any: ["(You pass him things just before he asks for them.) Handy.", "(You hold a torch.) Bit left. Lovely."]
  help_refused: ["Quicker without you.", "Touch nothing."]
  gift_polite: ["Ta. Might do for a wedge.", "Okay. Why?"]
  gift_refused: ["Don't want it.", "That's not how it gets fixed."]
  promised: ["Didn't need it in blood. But good.", "Sound."]
  promise_refused: ["Yeah, people say that.", "Do it or don't."]
  promise_kept: ["When you said, and all.", "You actually turned up. Huh."]
  confronted_productive: ["(He nods.) Yeah. I do it first so nobody can tell me not to. I know.", "Fair enough. Rather have it straight."]
  confronted_risky: ["You want to do it? Here's the hammer.", "I can be gone by teatime, you know. I've never unpacked."]
  confronted_hostile: ["Nineteen years with a mop, and you're telling me about my life?", "Keep going. I'm looking for a reason."]
  deny:
    - "Yeah, you've got it. Not saying it to you, though. Not how we are. Give us a hand with something, then ask."
    - "Not telling you you're wrong. Just wouldn't put my weight on you yet. Fix that first."
  apology: ["Yeah, all right. Forget it.", "Cheers. People don't, usually."]
  needless_apology: ["For what? Don't be soft.", "You said. It's fixed."]
  wants_amends: ["Told you what the job is.", "Still just talking, though, isn't it."]
  reconciled: ["Fine. I'd only packed one bag."]
  wrong_room:
    hostile: ["(Dex shakes his head and carries on.)"]
    any: ["(Dex stops, honestly puzzled.) What's the plan there, then?", "I cut corners, but that's not even the same shape."]
  neglected:
    hostile: ["Bit late."]
    any: ["Thought you'd left. I would have.", "Oh, now you turn up. Did it all myself."]
  guarded: ["You're my mate, then you're not, then you are. Can't make you out. I'll keep my own counsel, ta."]
  grievance: ["{news}. What's that about?", "{news}. Not on, that."]
  cold_grievance: ["{news}. Figures."]
  gratitude: ["{news}. Decent, that.", "{news}. Just saying I know."]
  gossip: ["{news}. Anyway.", "{news}. Glad I was up a ladder for most of it."]
  instance: ["{news}. So there's that."]
  hear_news: ["Course they did.", "Huh. Missed that."]
  hear_secret: ["(He puts down the hammer.) And I'm meant to be the dodgy one."]
  knew_already: ["Yeah, I know. Sound carries in a roof."]
  opinion_good: ["{friend}'s all right. That's high, for me."]
  opinion_mixed: ["{friend}'s hard work."]
  opinion_bad: ["{friend} can do one."]
  you_good: ["You? You're the only one here I'd lend a chisel."]
  you_mixed: ["You're all right. Dunno. Ask me Friday."]
  you_bad: ["Used to think you were sound."]
  defend: ["Oi. Lay off {friend}.", "Bit much."]
  back_you: ["Not wrong, though."]
  irked: ["Oh, so that's how it is."]
  accuse: ["{news}. Were you ever going to say?", "{news}. Still waiting for a sorry.", "{news}. Thought I hadn't clocked it?", "{news}. Nice, that was."]
  accused:
    - "Yeah, that was me. Next."
    - "Still on that?"
    - "Seemed quicker at the time."
    - "You keep a list, don't you? All of you keep lists."
    - "Would've said sorry, only you had that face on."
  conflict_goes_on: ["I could've done it twice while you said that.", "Have you ever picked anything up? Ever?", "Talk, talk, talk.", "Don't talk to me like I'm twelve.", "Go on, say the rest of it."]
  conflict_ends: ["Do what you like. I'm going to.", "Forget it. I've got a thing dripping.", "I'm going outside before I say it.", "Right. Lovely. Thanks for that."]
  alliance_goes_on: ["Yeah. That. Why's that so hard for the others?", "Could start today.", "I've been saying that. Well, thinking it.", "You hold it, I'll hit it."]
  alliance_ends: ["Sorted. Don't turn it into a meeting.", "Good. I'll borrow the van.", "You're all right, you know. Don't spread it.", "Good chat. Short."]
  mediated: ["Yeah, all right. That's what I meant, only with more words."]
  mediation_failed: ["Don't referee me."]
  backed: ["There you go. Someone who's held a spanner."]
  crossed: ["Thought you were on the side of things working."]

  # The vote
  in_favour:
    - "Yep. Got most of the bits for it already."
    - "Do it. I'll get my boots."
    - "Yeah. Started it Tuesday, as it goes."
    - "For. Can I put my hand down? It's got glue on."
    - "That'll hold."
    - "Yeah. She'd have said get on with it."
    - "In. Tell us which end to lift."
    - "Yes. That's my speech."
    - "Can't see where it leaks. Go on."
    - "Yeah, before somebody improves it."
  opposed:
    - "Nah. Looks all right from the ground, that's all."
    - "That's a lot of work for me and a lot of talking for you."
    - "No. It won't work, and I'll be the one under it."
    - "No. Give it one winter."
    - "Don't like it. Can't tell you in long words."
    - "No. It's paint over damp."
  still_opposed: ["Still no. Said it quicker this time.", "I can sit here all night. I'd hate it, but I can.", "You've just said it again, but slower.", "Nope. Not moved."]
  yields: ["Go on, then. If it gets us out of this room.", "All right. Yeah. Fair enough.", "Fine. I'll need a hand with it, mind.", "Yeah, okay. I was wrong. Don't all look."]
  bargain: ["{other}, say yes and I'll fix your car. Properly, this time.", "I'll do your shelves, {other}. Tonight."]
  persuaded: ["Huh. Why didn't anyone just say that?", "Right. That's different, then.", "Oh. Well, that I can see.", "Hang on. Yeah. That'd work."]
  half_persuaded:
    - "That's one screw in. Still swings."
    - "That's about half a reason."
    - "Not nothing. Keep going."
    - "Felt it shift. Hit it again."
    - "Yeah, that bit's sound. It's the rest."
  unmoved:
    - "Nothing to get hold of there. Show us what'd be finished by Friday."
    - "Nah, doesn't bite. I like a job with an end on it, or something Gran wanted."
    - "That's words. What's fixed, after?"
    - "Didn't shift. If she'd asked for it, I'd be up the ladder now."
    - "Lost me. Get to the part where somebody picks something up."
  put_off:
    - "You've just made it sound worse."
    - "Was warming to it till you said that. Sounds like standing about."
    - "That's a reason for a clipboard. I want one for a hammer."
  heard_it:
    - "Yeah, you said."
    - "That one's in. Hitting it again just marks the wood."
    - "Had that. Got another?"
  pledged: ["Go on. I owe you one. That's the one."]
  pledge_refused: ["Don't do promises. Not with you."]
  pledge_impossible: ["Not that. I'll do your gutters instead."]
  pledge_has_a_price: ["Stick up for me in there and we'll see."]
  pledge_honoured: ["Yeah, yeah. I said I would."]
  exposed: ["(Dex looks at the door, and measures the distance.) Yeah. That was me."]
  asks_source: ["Says who?", "Where'd you get that, then?", "Somebody tell you that, or did you find it down the back of something?", "Hang on. How d'you know?"]
  will_not_deal: ["Not doing deals with you.", "Might've listened, from someone else."]
  will_not_take_word: ["Your word? Seen what that holds.", "Nah. Want something I can put my weight on."]
  turns: ["Hang on, that's not the job I said yes to.", "Oh, so that's who pays. Then no.", "Was for it. Not now you've bolted that on."]
  wants_a_reason: ["Don't want anything. Just tell us what it gets done.", "Not after a bung. Give us a reason.", "Dunno. Would she have liked it? Does it fix anything?"]

  # Holding a conversation. These kinds are listed in mechanics/conversation_acts.yaml.
  deflect:
    - "Pass."
    - "Not getting into that."
    - "Is this going to be a chat? It's got the feel of a chat."
    - "Ask us something I can do with a spanner."
    - "(He picks at a plaster.) Next."
  pitied: ["Yeah, well. Cheers.", "(He shrugs, and it doesn't quite come off.) Ta. Anyway."]
  acknowledge: ["Right.", "Huh.", "Yeah, okay.", "(He nods, one foot going.)"]
  refers: ["Ask {friend}.", "That's more {friend}'s end."]
  steers: ["Can do you {subject}, if that's any use.", "Try us on {subject}."]
  asks_back: ["You what?", "Lost me. How d'you mean?"]
  not_in_company: ["Not with people about.", "Get us on my own, yeah?"]
  no_reason: ["Not taking the back off that one.", "Don't do whys."]
  no_more: ["That's it. That was the long version.", "Nope. Done."]
  sure: ["Said so, didn't I?", "That's what I said. Not doing a second coat."]
  greeted: ["All right.", "Oh, hiya.", "Now then."]
  farewell: ["See you.", "Yep. Shout if anything falls off."]
  agreed_with: ["Sorted, then.", "Good. That was quick."]
  disagreed_with: ["Suit yourself.", "Fine. Not having a meeting about it."]
  favour_refused: ["Fine. Worth a go.", "No bother. Shouldn't have asked."]
  plea_refused: ["Right. That's what I get for talking.", "(He goes very still.) Okay. Give us a head start, at least."]
  kept_waiting: ["Yeah, all right. Think fast, though.", "Give us a shout when you know."]
  owns_lie: ["Yeah, I lied. Bodged it, and all. Owe you one."]
  where_here: ["{friend}'s right there, mate.", "Here. Want us to put a cone on {friend}?"]
  where_went: ["{friend} cleared off to {room} {age}.", "Saw {friend} heading for {room} {age}."]
  where_seen: ["{friend} was in {room} {age}. Might've shifted.", "Clocked {friend} in {room} {age}."]
  where_usual: ["Not seen {friend} today. Try {room}, this time of day.", "{friend}? Usually {room}, about now. Haven't looked."]
  where_way: ["For {room}? Go {way}. Done.", "Nip {way}. That's {room}."]
  where_this: ["You're stood in it, mate."]
  doing: ["I'm {doing}. Don't need a form for it.", "Just {doing}. Why, what's broken?"]
  doing_plainly: ["This. Quicker to watch.", "What's it look like?"]
  doing_next: ["Nothing. Hate it. Should be in {room}.", "Meant to be in {room}. Don't write that down."]
  feeling_fine: ["Fine. Still got both thumbs.", "All right, yeah. Why, what's broken?"]
  feeling_wary: ["Fine. What d'you want?", "Why, what's it to you?"]
  feeling_upset: ["Bit rubbish. Don't make a thing of it.", "Not great. Could do with something to hit."]
  feeling_upset_by: ["{friend}'s done my head in.", "Hacked off. Ask {friend}."]
  feeling_upset_by_you: ["You broke it. You tell me.", "Hacked off with you, as it goes."]
  wants: ["I want {goal}. That's it, really.", "Easy. Want {goal}."]
  wants_nothing: ["Nothing I can't knock together myself."]
  no_news: ["Got nothing for you.", "Nothing worth stopping for."]
  no_vote: ["Save it for the meeting. Can't believe I said that."]
  obliges: ["Yeah, go on.", "Can do."]
  refuses_distrust: ["For you? Nah.", "Don't owe you that, mate."]
  refuses_busy: ["Not now. In the middle of this.", "Can't. Not leaving this half done."]
  refuses_pride: ["{friend} knows where I am.", "Say sorry to {friend}? Rather do drains."]
  refuses_fear: ["Tell that lot? Not yet. Haven't got the bottle.", "Can't. Gets as far as my mouth and it jams."]
  refuses_to_give: ["Nah, hanging on to {thing}.", "Not lending {thing}. I know what I'm like with lent stuff."]
  refuses_order: ["Nah.", "Not doing that."]
  no_apology_due: ["Don't owe {friend} one. Not fixing what's not bust.", "Sorry to {friend}? None owing, mate."]
  apologises: ["{other}. My fault. Sorry. That's it, that's the speech.", "Made a mess of that, {other}. Sorry."]
  botches_apology: ["Sorry, {other}, or whatever. We done?", "Been told to say sorry, {other}. So that's that done."]
  takes_apology: ["Yeah, all right, {other}. Hold this.", "Cheers, {other}. Wasn't all you."]
  spurns_apology: ["That's filler, {other}. It'll drop out.", "Keep it, {other}."]
  not_again_today: ["Had one go today. You were there.", "Not today. Got to let it go off first, like cement."]
  comes_clean: ["Right. Got to tell you something. Doing it quick."]
  heeds_warning: ["Right. Cheers. I'll watch my feet.", "Ta. I'll keep an eye."]
  scorns_warning: ["Yeah, it says that on ladders.", "I'll chance it, ta."]
