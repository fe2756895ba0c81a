# What Celeste says. The kinds of line are listed in mechanics/acts.yaml.

lines:
  talk:
    warm:
      - Stand here. No, here. Now imagine all of that gone.
      - I had the most enormous idea at four this morning. I wrote down "stairs".
      - You're the only one in this place who doesn't sigh when I start a sentence.
      - I keep thinking she'll walk in and tell me it's vulgar. I'd give anything to hear it was vulgar.
      - Five years from now they'll be coming from abroad. I can see their coats.
    civil:
      - I'm between two calls, but do go on.
      - It's all coming together. You'll be told when it has.
      - Something will have to be done about the signage. Not by you, particularly.
      - How are the boilers, and so on?
    wary:
      - Did one of the others send you?
      - I'm thinking. It looks like this.
      - I'm sure you have something to unblock.
  rebuff: ["You're in my light.", "Put it in writing, and then keep it.", "(Celeste takes a call. Her telephone has not rung.)"]
  again: ["I never repeat myself. It's so much less good.", "We've done that one."]
  shrug:
    wary: ["Ask someone who's speaking to you voluntarily.", "I've no idea, and I shouldn't tell you."]
    any: ["That sounds like a detail.", "I'm sure somebody knows. Is it important? It doesn't sound large."]
  withhold: ["All will be revealed. Not to you, necessarily.", "That's under embargo."]
  shown: ["Mm. It would want better lighting.", "Yes, but what does it say?"]
  praised:
    wary: ["You've left it rather late to admire me.", "Yes. And what is it you're after?"]
    warm: ["Go on. No, I mean it, go on.", "I know, but it's heaven to have it confirmed."]
    any: ["How sweet. One does try.", "Could you say that again near Ines?"]
  tiresome: ["Even I have a limit. How interesting to find it.", "Darling, it's turning into a noise."]
  thanked: ["I am generous. It gets overlooked.", "Remember it when they're being beastly about me."]
  thanked_for_nothing:
    wary: ["I wasn't aware that I'd done you any favours. I'll be more careful."]
    any: ["You're welcome. Was it something I inspired?", "In general, or for something?"]
  comforted:
    wary: ["I'd have preferred almost anyone. But don't go."]
    any: ["It's only that if I stop, nobody else is going anywhere. There. Is my face all right?", "I'm not crying, it's the scale of the thing. Stay a moment."]
  needs_no_comfort: ["I'm not sad, I'm concentrating.", "Do I look tragic? Which side?"]
  insulted:
    hostile: ["Is that your best? It's so provincial."]
    wary: ["There it is. I do like to be right about people."]
    any: ["I shall leave you out of the book.", "(She takes it standing very straight.) She said that too. She was allowed."]
  odd_job:
    wary: ["(You hold her coat. She checks the pockets afterwards.) That will be all."]
    any: ["(You hold her coat, her telephone and her other coat.) Indispensable.", "(You pace out a distance for her.) Is that all? It felt like more."]
  help_refused: ["I'd rather it fell on me.", "I have people. I'm going to have people."]
  gift_polite: ["How original. I'll have it put somewhere.", "For me? How nearly perfect."]
  gift_refused: ["I can't be bought. Not with that.", "Take it away, it's needy."]
  promised: ["Wonderful. I'll tell everyone it's done.", "Then it's as good as built."]
  promise_refused: ["I make promises, darling. I know what they're worth.", "Surprise me instead."]
  promise_kept: ["And on time. So that's what it looks like.", "You actually did it. I must try that."]
  confronted_productive: ["(She nods, once.) I do run ahead. I look round and there's nobody there, and I think they're late.", "That's horribly well observed. I'll steal it."]
  confronted_risky: ["I don't recall asking for a review.", "It's very easy to have no ideas and be right."]
  confronted_hostile: ["You change the light bulbs. Go and change one.", "When this is mine you'll be the first thing I take down."]
  deny:
    - "You're perfectly right, and I shan't say so to you. One confesses to a friend, darling. Go and be one, and ask me again."
    - "Yes, yes, you've found it. But I don't undress for critics. Do something for me first, and mean it."
  apology: ["Forgiven. I haven't time to be wounded.", "Handsomely said. We'll cut that scene."]
  needless_apology: ["Did you do something? I was probably talking.", "That's over. Do keep up."]
  wants_amends: ["I've named my price.", "Yes, it's a nice little speech. And then?"]
  reconciled: ["I'm told magnanimity suits me. Let's see."]
  wrong_room:
    hostile: ["(Celeste watches as though you were something on the pavement.) Of course you are."]
    any: ["(Celeste tilts her head, puzzled.) Is it a performance? It's not quite there yet.", "Please don't do that when there are donors."]
  neglected:
    hostile: ["So you're alive. I'd been enjoying the doubt."]
    any: ["Oh, are you still with us? I'd assumed the others had bought you.", "I've had three ideas since I last saw you, and had to tell them to a wall."]
  guarded: ["You're divine and then you're poisonous. I can't make you out, and I'm telling you nothing until I can."]
  grievance: ["{news}. It's not the look we're going for.", "{news}. I'd like to think I've been misinformed about you, one way or the other."]
  cold_grievance: ["{news}. I'm keeping a list."]
  gratitude: ["{news}. I see everything, you know, eventually.", "{news}. There'll be a plaque."]
  gossip: ["{news}. Isn't it small of everyone?", "{news}. I rise above it, naturally."]
  instance: ["{news}. I rest my case."]
  hear_news: ["And nobody thought to tell me. Go on.", "How useful. I mean, how sad."]
  hear_secret: ["(She is silent for a full second.) Well. And I've been lectured by that person."]
  knew_already: ["Darling, I knew before it happened."]
  opinion_good: ["{friend} is coming along beautifully. I take some of the credit."]
  opinion_mixed: ["{friend} has every quality but imagination."]
  opinion_bad: ["{friend} is not in the plans."]
  you_good: ["You? You're load-bearing."]
  you_mixed: ["You? I haven't decided where to put you."]
  you_bad: ["You came with the building. So did the damp."]
  defend: ["Nobody speaks to {friend} like that but me.", "That was ugly, and not in a good way."]
  back_you: ["I've been saying so for years, only better."]
  irked: ["I see. I'd thought you were mine."]
  accuse: ["{news}. I've been very big about it, and I've stopped.", "{news}. I should love to hear the thinking.", "{news}. I'd like to hear you say it was an accident.", "{news}. That hurt, if you want to know."]
  accused:
    - "I remember it quite differently, and better lit."
    - "Oh, are we doing history?"
    - "I may have. I do so many things."
    - "If I say that I'm sorry, will you stop standing like that?"
    - "You've been saving that, haven't you? It's gone rather flat."
  conflict_goes_on: ["You'd have told Michelangelo to use a roller.", "I'm not shouting, I'm projecting.", "Must you think so small? It's like living with a stamp.", "You've never once been glad when I thought of something.", "Don't walk away while I'm being right."]
  conflict_ends: ["You'll thank me. It'll be too late, but you will.", "I'm going to pretend that you agreed.", "I'm going to go and look at something well made.", "That's enough. I mean it. That's enough."]
  alliance_goes_on: ["Yes. Yes! That's just what I was about to think.", "You see it. Nobody ever sees it.", "Go on. No, go on, I'm actually listening.", "Why have we never done this? We're so much better than the others."]
  alliance_ends: ["Not a word to the others until it's inevitable.", "We'll call it my idea, for simplicity.", "That's settled, then. You do the part with the details.", "I shan't forget this. I may misattribute it."]
  mediated: ["I suppose there's a version where we're both right. I'd go first in it."]
  mediation_failed: ["This is family, darling. Go and bleed a radiator."]
  backed: ["Thank you. You see? Even the building agrees."]
  crossed: ["How brave, to side with {friend}. I shan't forget it."]

  # The vote
  in_favour:
    - "Yes. I can see the poster."
    - "Yes, and quickly, before it becomes sensible."
    - "I'm for it. I've already decided what to wear."
    - "Yes. I thought of it in the bath, you know, last week."
    - "For. Somebody might look grateful."
    - "It needs lighting, but yes."
    - "I shall be telling people that I fought for this."
    - "Yes. She'd have pretended not to like it."
    - "You may have me. I come with opinions about the typeface."
    - "Oh, let's. I'm tired of being interesting."
  opposed:
    - "No. I've tried to see it, and all I get is a corridor."
    - "Over my beautifully lit body."
    - "No. I should have to explain it at parties."
    - "No. Who would cross a road for that?"
    - "I can't, darling. I'd have to stand next to it."
    - "No, and I'm not being difficult. You'll know when I'm being difficult."
  still_opposed: ["I've listened, and it was exhausting, and no.", "You can say it as often as you like. It doesn't get any taller.", "I haven't moved. I'm very good at not moving.", "Still no, darling. Do go on, if it's a comfort."]
  yields: ["Oh, very well. But I'm going to say that it was my idea.", "I've been persuaded. Nobody look at me.", "Yes, then. Quickly, while I'm being large about it.", "Have it. I shall want it remembered that I was gracious."]
  bargain: ["Give me this, {other}, and I'll do your dreary Saturdays for a month.", "What do you want, {other}? I'll put your name on something."]
  persuaded: ["Oh. Oh, that's rather good. Why didn't I say that?", "Now you're talking like someone I'd have lunch with.", "Stop, I've seen it. Don't say any more, you'll spoil it.", "Well, that's annoying. That's really very good."]
  half_persuaded:
    - "It's a point. It isn't a large one."
    - "Mm. Go on, you're getting warmer."
    - "There's something there. It's in the wrong frame."
    - "I felt a flicker. It may have been lunch."
    - "That's the sketch. Now bring me the picture."
    - "I've uncrossed my legs. Don't read too much into it."
  unmoved:
    - "I don't see it, darling. I see things that get written about, and I see cheques."
    - "No, nothing. Find me the part that a stranger would repeat at dinner."
    - "That went past me like a bus. I stop for an audience, or for Grandmother."
    - "You're knocking at the wrong door. I'm the one marked Posterity."
    - "Not a flicker. And I'm so easy: a queue, a headline, or a great deal of money."
  put_off:
    - "You've made it sound like a cardigan."
    - "If that's the best thing about it, I like it less."
    - "Now it sounds like something one does for one's back. Couldn't it be a little dangerous?"
  heard_it:
    - "You've done that one, darling."
    - "It was better at the premiere."
    - "Yes, I was here for that one. Have you anything from this season?"
  pledged: ["You have my word. I know; but this time you do."]
  pledge_refused: ["I don't give undertakings to staff."]
  pledge_impossible: ["I'd do nearly anything for you, and that's the nearly."]
  pledge_has_a_price: ["And what do I get? I like to be stood beside, in public."]
  pledge_honoured: ["Yes, all right, I remember. Stop looking like a spaniel."]
  exposed: ["(Celeste looks straight ahead.) Well. I did say that I wanted to be talked about."]
  asks_source: ["And who has been whispering to you, darling?", "How fascinating. What's the provenance?", "One doesn't hang a thing without knowing where it came from. Who told you?", "You didn't think of that by yourself. Whose is it?"]
  will_not_deal: ["I don't haggle, and I certainly don't through you.", "Send somebody I like, and I'll hear the terms."]
  will_not_take_word: ["Your word. Yes. Have you anything with a frame on it?", "I know a promise of that kind, darling. I've made hundreds."]
  turns: ["No. You've cut the only part that I could see from a distance. I'm against.", "I was for it when it was alive. Take my name off.", "Oh, I see, I'm to be the one who pays. Then no."]
  wants_a_reason: ["I haven't a price, darling. I want to be thrilled.", "Tell me who'll be talking about it, and we'll see.", "There's nothing to buy. Make me want it."]

  # Holding a conversation. These kinds are listed in mechanics/conversation_acts.yaml.
  deflect:
    - "Darling, not now. I'm in the middle of a thought."
    - "What a question. Do ask a larger one."
    - "I'm saving that for the memoirs."
    - "(She waves it away, like a waiter with the wrong plate.) Not that one, darling."
    - "Let's not get bogged down."
  pitied: ["Don't, darling, I'm not waterproof. But thank you.", "(She puts a hand on your sleeve, and takes it back.) Yes. Well."]
  acknowledge:
    - "Mm. How fascinating for you."
    - "I'm taking it in. It's going somewhere near the back."
    - "Do you know, I nearly listened to all of that."
    - "Quite, quite."
  refers: ["That's terribly {friend}. Go and ask.", "I have {friend} for that sort of thing.", "Try {friend}. I only do the broad effects."]
  steers: ["Now, ask me about {subject}. I'm marvellous on that.", "I'd far rather do {subject}, darling.", "You haven't asked me about {subject}. People usually do."]
  asks_back: ["Be clearer, darling. I'm only brilliant.", "Meaning what, exactly?", "Again, darling, with the subject nearer the front."]
  not_in_company: ["Not before an audience. I never thought I'd say that.", "Get me alone, darling. It's a private view.", "Later, when the house has emptied."]
  no_reason: ["I don't do the little cards beside the pictures, darling.", "Why is such a small word.", "One doesn't always have a reason. One has a feeling, and a coat."]
  no_more: ["No, that's the curtain.", "Anything further would spoil the line.", "That's all there is. I'm as surprised as you are."]
  sure: ["I said it, darling. That's generally enough.", "I stand by it. Rather well, I think.", "Quite sure. I generally am."]
  greeted: ["There you are. Stand where I can see you.", "Darling.", "Oh good, an audience."]
  farewell: ["Go, go. I'll carry on without you.", "Goodbye, darling. Make an exit of it.", "Off you go. Come back when I've thought of something."]
  agreed_with: ["Naturally. But how nice of you to catch up.", "Good. I do like a yes.", "There, you see? It's quite easy."]
  disagreed_with: ["You'll come round. I'll keep you a seat.", "How bracing. Don't make a habit of it.", "Do you think so? How tiring for you."]
  favour_refused: ["No? How novel.", "Then I shall suffer, where people can see.", "Oh. I'd already thanked you, in my head."]
  plea_refused: ["(She lifts her chin.) Then at least tell it well.", "I see. So I'm at your mercy. I don't care for the view.", "Well. I did ask."]
  kept_waiting: ["Do think, darling, but think quickly.", "I'll wait. I'm not built for it.", "Don't be long. I go off."]
  owns_lie: ["Yes, I lied. It wasn't even one of my good ones. I owe you, and I loathe owing.", "It wasn't true. There. I'm in your debt, and you needn't look it.", "You caught me. I shall have to be nice to you now."]
  where_here: ["{friend} is here, darling. I know I draw the eye.", "Do look about you. {friend} is in the picture.", "Turn round, darling. There's {friend}."]
  where_went: ["{friend} made an exit {age}, towards {room}.", "{friend} went off to {room} {age}. I bore it.", "I lost {friend} to {room} {age}."]
  where_seen: ["{friend} was in {room} {age}, in the background.", "I saw {friend} in {room} {age}. I do notice other people.", "I had {friend} in {room} {age}."]
  where_usual: ["I haven't had {friend} today. Try {room}; people are so regular.", "At this hour I picture {friend} in {room}. I haven't been to look.", "Try {room}. It's where {friend} is usually hung."]
  where_way: ["For {room}, sweep {way}.", "Go {way}, darling, and {room} is revealed.", "One goes {way}, for {room}."]
  where_this: ["This is it, darling. I know. One hoped for more.", "You're in it, darling. Do look up.", "Here. All round you."]
  doing: ["I'm {doing}. It's all part of something larger.", "At present I'm {doing}. Do feel free to watch.", "I'm {doing}, since nobody else will."]
  doing_plainly: ["You're seeing it, darling. People will say they were here.", "Just what it looks like, only more important.", "This, darling. It's harder than I make it look."]
  doing_next: ["Keeping {room} waiting.", "I ought to be in {room}. It can't start without me.", "I'm on my way to {room}, by degrees."]
  feeling_fine: ["Magnificent, on the whole.", "Ablaze, thank you. Does it show?", "Very well, in this light."]
  feeling_wary: ["Perfectly well. Was that all?", "I'm not giving interviews.", "As well as can be expected, in the company."]
  feeling_upset: ["Wretched, darling. On quite a large scale.", "Not at my best. Don't look closely.", "Not well. Talk about something else."]
  feeling_upset_by: ["It's {friend}. I'm rising above it, and it's a long way up.", "Wounded. By {friend}, if you please.", "Ask {friend}. I'd like to hear how it's told."]
  feeling_upset_by_you: ["You ask? It's your own work. Stand back and admire it.", "Hurt, darling, and you know by whom.", "I was perfectly well until you."]
  wants: ["I want {goal}. Is that so much?", "Only this, darling: I want {goal}.", "Since you ask, I want {goal}."]
  wants_nothing: ["Nothing that would go through the door.", "Nothing just now. Isn't it eerie?", "Only the usual, and you can't carry it."]
  no_news: ["Nothing I'd give wall space to.", "I've no news for you, darling. I prefer to be it.", "Nothing has happened, darling. I've been here the whole time."]
  no_vote: ["Votes are for the council, darling. I don't do previews.", "There's nothing before me to vote on.", "No vote to speak of, darling. Ask me when there is."]
  obliges: ["Very well. We'll say it was my idea.", "For you, darling, yes.", "Oh, all right. I was going to anyway."]
  refuses_distrust: ["For you? I think not, darling.", "One has to be rather closer to me to ask that.", "Ask me when I like you."]
  refuses_busy: ["Not now, I'm in full flow.", "I can't walk out in the middle of a scene.", "In a moment, darling. A long one."]
  refuses_pride: ["{friend} may apply to me.", "Apologise to {friend}? I haven't the range.", "Let {friend} go first, for once."]
  refuses_fear: ["And watch their faces? No. Not yet.", "I can't. I've tried it in every light.", "No. Please. Not today."]
  refuses_to_give: ["No, darling, I'm keeping {thing}.", "I'm afraid {thing} is not on loan.", "I've grown attached to {thing}."]
  refuses_order: ["I don't take direction.", "What an idea. No.", "I'm sure that there's somebody who does that."]
  no_apology_due: ["I don't owe {friend} an apology, and I don't give them away.", "To {friend}? There's no call for one, darling.", "But I've been lovely to {friend}."]
  apologises: ["I was wrong, {other}. I'm sorry. Do take it in, it's a limited edition.", "{other}, I'm sorry. There's no speech. That's all of it.", "I behaved badly, {other}. I knew at the time."]
  botches_apology: ["I'm sorry, {other}, that you weren't ready for what I said.", "{other}, I forgive you. There. That wasn't so hard.", "If I was too much for you, {other}, I regret it."]
  takes_apology: ["That was nicely done, {other}. I may have been a little large myself.", "Oh, stop, {other}, you'll make me say it too.", "Thank you, {other}. I'd been hoping that you would."]
  spurns_apology: ["Was that it, {other}? I thought you were clearing your throat.", "It needs work, {other}. Bring it back when it's finished.", "No, {other}. I didn't believe a word."]
  not_again_today: ["I don't do two performances. Tomorrow, or some day like it.", "Not today. I can still hear myself.", "I've been on once today. Let me lie down."]
  comes_clean: ["I have an announcement, and for once I don't come out of it well.", "Sit down, all of you. This isn't an idea.", "I've something to tell you, and I'd like not to be interrupted by myself."]
  heeds_warning: ["How sinister. Thank you, I shall be on my guard.", "Then I'll look where I'm going. It'll make a change.", "Thank you. I hadn't seen that, and I see most things."]
  scorns_warning: ["Darling, if I listened to warnings I'd never get dressed.", "How dramatic. I'll trust my own eye.", "I've been warned about everything since I was six."]
