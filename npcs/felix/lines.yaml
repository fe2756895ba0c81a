# What Felix says. The kinds of line are listed in mechanics/acts.yaml.

lines:
  talk:
    warm:
      - I've agreed with three different people this morning and I need to lie down.
      - Has anyone asked how you are? They haven't, have they. How are you?
      - I did her voice at the wake and everyone laughed, and then I had to go and stand in the pantry.
      - If you hear that I said something, I probably did, but I meant it nicely.
      - You're my favourite. I do say that to everyone, but I'm looking at you while I say it.
    civil:
      - There you are! Marvellous. Isn't it all going well?
      - We must have a proper talk some time. Not now, obviously.
      - Love the coat. Is it the same one?
      - Everyone's being so good, aren't they? Considering.
    wary:
      - Oh, hello. I was just going to be somewhere.
      - I'm fine. Why, what have people said?
      - I never know what you're going to do now. It's not my favourite feeling.
  rebuff: ["I don't want to talk to you. Gosh. So that's how it's said.", "(Felix finds something to read on the back of his hand.)", "Try one of the others. They're used to it."]
  again: ["Didn't I say? I hope I said the same thing.", "You've had my best on that."]
  shrug:
    wary: ["I don't know. I'm not just saying that, though I would.", "Who wants to know? Oh, you."]
    any: ["No idea, but I know someone who'd pretend to.", "Ooh. No. Should I have heard?"]
  withhold: ["I couldn't possibly. I know, me!", "Let's talk about you."]
  shown: ["Oh, lovely! What is it?", "That's so you."]
  praised:
    wary: ["That's nice. Why?", "I'd have loved that, before."]
    warm: ["Oh, don't. Do, though.", "I'm going to take that out and look at it later."]
    any: ["Aren't you kind. That's one of mine, I think.", "No, you are."]
  tiresome: ["I do this for a living, you know. I can see the wires.", "It's a bit like being licked."]
  thanked: ["Oh, any time. Really, any time, I'm always about.", "Was I useful? How extraordinary."]
  thanked_for_nothing:
    wary: ["Is that sarcasm? I can't tell with you any more."]
    any: ["Not at all! For what? Never mind, not at all.", "I'll take it, I'm not proud."]
  comforted:
    wary: ["This is very confusing. Thank you."]
    any: ["It's usually me doing this. Is it always so nice?", "Sorry. I ran out of face. It'll be back in a minute."]
  needs_no_comfort: ["I'm fine! But don't stop.", "Do I seem low? Who said?"]
  insulted:
    hostile: ["I'll pass that on. I won't even improve it."]
    wary: ["Yes, I'd heard you thought that."]
    any: ["(He laughs, and then hears it.) Oh. You meant that.", "I'd always thought you liked me. I'd been rather counting on it."]
  odd_job:
    wary: ["(You find him a stamp. He looks at both sides of it.) Thanks, I think."]
    any: ["(You find him a stamp, and then the letter.) Saint.", "(You remind him of the name of someone he is about to ring.) Gerald! Of course."]
  help_refused: ["No, thank you. See, I can say it.", "I'd only have to be grateful."]
  gift_polite: ["It's just what I wanted! Is it?", "You shouldn't have. I'll think of someone who'd love it."]
  gift_refused: ["I know what presents are for. I give them.", "Better not. I'd end up liking you."]
  promised: ["Oh, you angel. I've stopped worrying already.", "Really? People usually just say they'll try."]
  promise_refused: ["That's sweet. I say that too.", "Let's not. Then nobody's let anybody down."]
  promise_kept: ["You meant it! I never know when people do.", "And just when you said. I feel quite shown up."]
  confronted_productive: ["(He nods, and for once doesn't add anything.) Yes. That's fair.", "You're right. And I'm not just agreeing, which is confusing for us both."]
  confronted_risky: ["I think that's a bit unfair. I think. Is it?", "I've only ever been nice to you."]
  confronted_hostile: ["Do you know what they say about you? I do. I've been leaving it out.", "I could make this house very cold for you, and I'd smile the whole time."]
  deny:
    - "It's true, and I can't. I can only say things to people who like me, and I'm not sure you do. Could you, for a bit? And then ask?"
    - "Oh, you know. You know, and I'm still going to say it's a scrap of paper. Come and help me with something first. I might be braver."
  apology: ["Oh, thank God. I can't bear an atmosphere.", "Forgotten! Well, filed."]
  needless_apology: ["No, I'm sorry. What for?", "You've done that one. It was lovely."]
  wants_amends: ["I want to say it's fine. It's taking everything I've got not to.", "You know what I asked."]
  reconciled: ["Oh, all right. I was no good at it anyway."]
  will_intercede: ["Leave {friend} to me. I'll have to say some things about you that aren't strictly true yet."]
  will_not_intercede: ["I would, you know I would. It's just that I'd be seen with you."]
  wrong_room:
    hostile: ["(Felix watches, and you can see him working out who to tell.)"]
    any: ["(Felix looks worried, and glances round to see who else saw.) Shall I get you a chair?", "Ha! That's very good. It is a joke? I won't tell a soul."]
  neglected:
    hostile: ["Oh. You. I'd got quite used to it."]
    any: ["Have I done something? You haven't been near me. I've been going over it all night.", "Hello, stranger! No, it's fine. I've been fine."]
  guarded: ["I can usually tell if someone likes me, it's my one thing. I can't make you out at all."]
  grievance: ["{news}. I've been sticking up for you, but it's uphill.", "{news}. I'm not cross. I'm just telling you that people are."]
  cold_grievance: ["{news}. I've told everyone."]
  gratitude: ["{news}. I've been spreading it about.", "{news}. You old softie."]
  gossip: ["{news}. You didn't get it from me.", "Now, I shouldn't. {news}.", "{news}. I'm only saying because I'm worried."]
  instance: ["{news}. Not that I keep track."]
  hear_news: ["No! Go on. Who else knows?", "Oh, that's awful. Oh, that's lovely."]
  hear_secret: ["(His eyes shine, and he hates it.) You shouldn't have told me. You really shouldn't have told me."]
  knew_already: ["Sweet of you. I had it an hour ago."]
  opinion_good: ["I adore {friend}. No, actually adore."]
  opinion_mixed: ["I adore {friend}, of course. In the ordinary way."]
  opinion_bad: ["I'm sure {friend} has qualities."]
  you_good: ["You? You're the only one I'd ring from prison."]
  you_mixed: ["You? Oh, everyone thinks you're marvellous."]
  you_bad: ["I've been telling people you're tired."]
  defend: ["Oh, steady on. Poor {friend}.", "Shall we all have some tea and not say that?"]
  back_you: ["I mean, it's a bit true. In a loving way."]
  irked: ["Oh. No, that's fine. That's lovely for them."]
  accuse: ["{news}. I wasn't going to mention it, and now look.", "{news}. I minded, actually.", "{news}. I've been being nice about it, and I'm tired.", "{news}. Why would you do that?"]
  accused:
    - "Did I? Oh, I did. I'd been telling it the other way round."
    - "I think that's been taken out of context. By me, possibly."
    - "I was hoping that you'd forgotten. I've been so nice to you since."
    - "Who's been reminding you? Was it me?"
    - "I know. I think about it on buses."
    - "Oh, don't. Would a biscuit be insulting?"
  conflict_goes_on: ["I do see your side. I just also see it's horrible.", "Please don't use that voice, it's her voice.", "I'm agreeing with you! I'm only agreeing the other way.", "I'm not smiling. This is just where my face stops.", "You never ask what I think. I know I don't tell you, but you never ask."]
  conflict_ends: ["Well, I think that's cleared the air. Hasn't it? No.", "Let's not fall out. Any further.", "I'm going to go and stand in the pantry.", "Fine. No, it isn't. I don't know why I said that."]
  alliance_goes_on: ["That's exactly what I've been telling people you think.", "Oh, I do like it when it's us.", "I've always thought so. I've said the opposite, but I've always thought so.", "Isn't this cosy? Who else can we let in?"]
  alliance_ends: ["I'll have a little word here and there.", "Lovely. I'm completely with you, at the moment.", "I shan't tell a soul. Two souls, at most.", "There. I feel as if I'd had a bath."]
  mediated: ["Oh, that was nicely done. May I use it?"]
  mediation_failed: ["I think you're making it worse, and I should know."]
  backed: ["Somebody's on my side! I didn't know I had one."]
  crossed: ["Oh. Both of you. No, that's fine."]

  # The vote
  in_favour:
    - "Oh, yes, let's. I'll do the ringing round."
    - "I'm for it, and I was before I looked at anybody."
    - "Yes. I can think of three people who'll cry, in the good way."
    - "Count me in, if there's room."
    - "Yes! Sorry. I had that ready."
    - "I could tell the aunts that one without sitting down."
    - "For. Is it a hand, or do we say aye? I'll do both."
    - "Yes. I'll get a cake in."
    - "I like it. I've been round it looking for who'd be hurt, and I only found me."
    - "Yes, please. I've been nodding for some time."
  opposed:
    - "I hate to be the one, I really do."
    - "Somebody's going to get hurt, and I'll have to ring them."
    - "I love it. I just can't vote for it."
    - "No. Sorry. Is there a nicer word for no?"
    - "I keep thinking of the person who'll mind."
    - "No. I'd have to cross the square to avoid people, and it's such a small square."
  still_opposed: ["I'm so sorry. Still no. Is everyone cross?", "I've never held out this long. I feel sick.", "I do wish I'd changed my mind. I've looked, and I haven't.", "It's still no. Would anybody like a biscuit?"]
  yields: ["Oh, thank God. Yes. I'm for it.", "Go on, then. It was lonely over here.", "All right. Yes. And I'm not just saying it, I checked.", "Yes, then. Can we all look at each other again?"]
  bargain: ["{other}, if you say yes I'll do all your telephoning till Easter.", "Come on, {other}. I'll take Aunt Bea off your hands."]
  persuaded: ["Oh, don't. That's gone right in.", "When you put it like that, I'd be a beast not to.", "Oh, that's true. That's actually true, not just nice.", "I hadn't thought of it like that. I'd only thought of who'd be cross."]
  half_persuaded:
    - "That's true. That's a bit true."
    - "I do see. I see everything, it's my curse."
    - "I'm leaning. Don't anybody breathe."
    - "That's helped. It hasn't quite helped enough."
    - "One foot's come over. The other's thinking of the aunts."
    - "Oh, that's nearly it. Say another."
  unmoved:
    - "I'm nodding, but it's only my neck. Show me that we'd all still be speaking."
    - "It hasn't gone in, sorry. I only really hear things with people in them."
    - "I tried, I did. But I keep picturing Christmas, and counting the chairs."
    - "Lovely, and no. I go for anything that keeps us in one room, or gets us nicely talked about."
    - "That slid off. I'm a pushover, too, if you can find the bit where nobody leaves."
  put_off:
    - "Oh dear. I liked it better before you explained."
    - "That's made it sound like something that happens to people."
    - "Oh, that sounds so brisk. When would anyone get a cup of tea?"
  heard_it:
    - "You said, and it was just as good this time."
    - "I've already passed that one on."
    - "Yes, I loved that. Is there another?"
  pledged: ["I promise. And I haven't promised anyone the opposite, for once."]
  pledge_refused: ["I'd rather stay friends with everyone else, if it's all the same."]
  pledge_impossible: ["Ask me anything else. Ask me for a kidney."]
  pledge_has_a_price: ["I might, if you said something nice about me tonight. Out loud."]
  pledge_honoured: ["I did say, didn't I? Oh, help. Yes."]
  exposed: ["(Felix looks from face to face, and for once finds nothing in any of them.) I was going to say. I was looking for a nice way."]
  asks_source: ["Ooh. Who told you that? I ask professionally.", "How do you know? Only I didn't, and I always do.", "Sorry, but who from? Somebody's going to be upset, and I'd like to know who to sit by.", "That's never yours. Go on, whose is it?"]
  will_not_deal: ["I'd rather not do it through you. Sorry. That's as rude as I go.", "It's a lovely offer. Could somebody else make it?"]
  will_not_take_word: ["You do say it beautifully. So do I, that's the trouble.", "I'd love to believe you. I've been trying while you talked."]
  turns: ["Oh. Oh, no, not like that. I'm so sorry, I'm getting off.", "I was for it, and I've told everybody so, and now I'm not. This is horrible.", "That's my bit you've given away. I'm against. Gosh."]
  wants_a_reason: ["Oh, I don't want anything. Just tell me that nobody'll be hurt.", "I'm not holding out, I'm only hovering. Say something nice about it.", "Give me a reason that I can repeat to people."]

  # Holding a conversation. These kinds are listed in mechanics/conversation_acts.yaml.
  deflect:
    - "Oh, what a good question. Have you done something to your hair?"
    - "Now, if I answer that I'll only say something."
    - "Ask me when I've had a biscuit."
    - "Do you know, I'm going to be mysterious. I've always wanted to."
    - "Ooh. Can I owe you that one?"
  pitied: ["Oh, don't be nice, I shall go. Thank you, though.", "It's all right. It isn't, quite, but it's better for being said to somebody."]
  acknowledge: ["No, absolutely.", "Oh, I know. I mean, go on.", "Gosh. Yes.", "(He makes a warm noise, suitable for anything.)"]
  refers: ["You want {friend} for that. Don't say I sent you. Or do, if it goes well.", "Oh, ask {friend}. I'd hate to tread on toes."]
  steers: ["But do ask me about {subject}. I'm lovely on that.", "Could I tempt you with {subject} instead?"]
  asks_back: ["Sorry, I was agreeing and missed it. How do you mean?", "In what sense? I'd hate to get you wrong."]
  not_in_company: ["Ooh, not with people listening. I know what people are; I'm one.", "Get me on my own, would you? No offence to anybody."]
  no_reason: ["Oh, don't ask why. I'll make something up.", "Would you mind awfully if we didn't do why?"]
  no_more: ["That's all, I'm afraid. I could do it again with voices.", "I'm going to stop there. Look at me, stopping."]
  sure: ["Well, I did say it. Did it come out wrong?", "I'm sticking to it. Gosh, listen to me."]
  greeted: ["Hello! I was just hoping it'd be you.", "There you are!", "Oh, hello. Come and be talked to."]
  farewell: ["Must you? Yes, of course you must.", "Bye! Think well of me."]
  agreed_with: ["Oh, good. I do love it when that happens.", "Yes? Oh, what a relief."]
  disagreed_with: ["No? Well, I can see that too.", "Oh. We're not falling out, are we?"]
  favour_refused: ["No, of course. Silly of me. We're still all right?", "That's completely fine. I'll just be over here, being fine."]
  plea_refused: ["(The smile stays up a moment on its own.) No. Of course. Oh, God.", "Oh. Well, if you do tell it, could you make me sound sorry?"]
  kept_waiting: ["Of course, take your time. I'll only be fretting.", "That's not a no! I'll take it."]
  owns_lie: ["Yes, that was a lie. It just seemed nicer. I'm sorry, and I owe you one."]
  where_here: ["{friend}'s right here! Shall I introduce you?", "But {friend}'s here. Quick, say something nice."]
  where_went: ["{friend} went off to {room} {age}. I hope it wasn't me.", "I saw {friend} heading for {room} {age}. Not that I watch."]
  where_seen: ["{friend} was in {room} {age}. Do give my love.", "Ooh, I know this. I saw {friend} in {room} {age}."]
  where_usual: ["I haven't seen {friend} all day, isn't that awful? Try {room}.", "{friend}'s generally in {room} about now. I'm only guessing, don't be cross."]
  where_way: ["For {room} you just pop {way}.", "Go {way}, and there's {room}. Say I sent you."]
  where_this: ["But this is it! You've done it already. Well done."]
  doing: ["I'm {doing}. Is that all right?", "Oh, just {doing}. Do interrupt."]
  doing_plainly: ["Oh, only this. How does it look?", "Just what you see. I hope it's coming across."]
  doing_next: ["Talking to you! I ought to be in {room}, really.", "I'm meant to be in {room}. You won't say?"]
  feeling_fine: ["Lovely, thank you! I checked, and I actually am.", "All the better for being asked."]
  feeling_wary: ["Fine, thank you. Why, is it for something?", "Oh, very well. That's the version for visitors."]
  feeling_upset: ["Rather awful, actually. Sorry. Is it showing?", "Not very nice. I'll be fun again shortly."]
  feeling_upset_by: ["It's {friend}. Don't say anything. Or say I'm being brave.", "A bit bruised. By {friend}, who I'm sure is lovely really."]
  feeling_upset_by_you: ["Well, you've hurt my feelings. Sorry. But you have.", "I'd love to say fine, but it was you, you see."]
  wants: ["I want {goal}. Is that awful?", "Honestly? I want {goal}. What would you like me to want?"]
  wants_nothing: ["Oh, nothing! Unless you'd like me to."]
  no_news: ["I've nothing for you. Me! I'm mortified.", "Not a crumb I can offer. Have you got any?"]
  no_vote: ["Oh, let's leave votes for the council. We were getting on."]
  obliges: ["Of course. Since it's you.", "Yes, all right. You know I can't bear to say no."]
  refuses_distrust: ["I'd rather not, for you. Oh, that felt horrid.", "I don't think we're quite on those terms. Sorry. Are we? No."]
  refuses_busy: ["I would, only I'm in the middle of this. Don't hate me.", "Oh, any other minute! I can't just slip off."]
  refuses_pride: ["I say sorry to furniture, and I can't say it to {friend}. Not yet.", "Couldn't {friend} go first? I'd be so nice about it."]
  refuses_fear: ["They'd all look at me. I can't. Not yet.", "I can't find a nice way to put it. Please don't make me."]
  refuses_to_give: ["Oh, not {thing}. Ask me for something I can say yes to.", "Would you mind dreadfully if I kept {thing}?"]
  refuses_order: ["I'd adore to, and I'm not going to.", "Oh, I couldn't. Don't be cross."]
  no_apology_due: ["I don't think I owe {friend} one. Why, what have you heard?", "I'd love to, but {friend} isn't due one."]
  apologises: ["I'm sorry, {other}. Not my usual sorry. A real one.", "{other}, I've been a beast, and I'm sorry. You needn't be nice about it."]
  botches_apology: ["I'm sorry, {other}. Everyone agrees that you've been very difficult to be sorry to.", "{other}, I'm sorry if I said it, and I did only say it to a few people."]
  takes_apology: ["Oh, {other}, thank God. I'd have cracked in another minute.", "No, I am, {other}. No, all right, you are. Thank you."]
  spurns_apology: ["That's sweet, {other}. It hasn't worked. I'm as surprised as you are.", "I know that one, {other}. I use it on the bank."]
  not_again_today: ["Not twice. I've no face left. Ask me another day.", "Oh, please, not today. I've only just stopped shaking."]
  comes_clean: ["I've something to tell you, and you're not going to like me."]
  heeds_warning: ["Oh, help. Thank you. I'll be careful, in a friendly way.", "Really? Oh dear. I'll keep one eye open."]
  scorns_warning: ["You are sweet to worry. I'm not going to.", "Oh, I'm sure it's all fine. I'd so much rather it was."]
