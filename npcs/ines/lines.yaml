# What Ines says. The kinds of line are listed in mechanics/acts.yaml.

lines:
  talk:
    warm:
      - I've allowed four minutes for this. I may go to six.
      - I found a receipt today for "one horse, sorry". I'll never know.
      - They think I like saying no. I'd love to say yes. I've a whole column ready for it.
      - You put things back where they came from. I've always meant to mention it.
      - I scheduled crying for Sunday, and then it overran.
    civil:
      - Is this a query, or a chat?
      - I'm about sixty per cent through. Of this part.
      - If it's about money, no. If it isn't, probably also no.
      - Good morning, or whichever it is.
    wary:
      - I'll be making a note of this conversation.
      - Please don't lean on anything.
      - What is it that you're hoping to get?
  rebuff: ["Your account is closed.", "(Ines begins counting something aloud.)", "I've nothing to add, and I've checked."]
  again: ["I refer you to my previous answer.", "The figure hasn't moved."]
  shrug:
    wary: ["I don't know, and I'm noting that you asked.", "Submit it in writing."]
    any: ["I don't have data on that, and I don't guess.", "That's outside my scope. I could look into it by spring."]
  withhold: ["That isn't ready for circulation.", "I'd prefer not to, and I don't have to give a reason. I looked it up."]
  shown: ["Is there a receipt?", "It's on the inventory. Or it will be."]
  praised:
    wary: ["That's inconsistent with your previous statements.", "I'll hold that in suspense."]
    warm: ["(She goes pink from the collar up.) That's broadly accurate.", "Thank you. I did check it three times, and nobody ever knows."]
    any: ["It's only arithmetic. Anyone could, and doesn't.", "Noted."]
  tiresome: ["That's subject to diminishing returns, you know.", "You're inflating the currency."]
  thanked: ["Receipt acknowledged.", "You're welcome. It's nice to have it in words."]
  thanked_for_nothing:
    wary: ["I don't accept unsolicited thanks."]
    any: ["I have no record of that.", "I think you've credited the wrong person."]
  comforted:
    wary: ["That was unforecast. I'm not ungrateful."]
    any: ["It's a temporary shortfall. In me. Thank you.", "Don't say it will be all right, you can't know that. But you can stay."]
  needs_no_comfort: ["I'm within normal limits.", "This is how I look when I'm enjoying myself."]
  insulted:
    hostile: ["Duplicate entry."]
    wary: ["That's in line with expectations."]
    any: ["That's not even the right criticism.", "(She writes it down, with the time.) Was there a second part?"]
  odd_job:
    wary: ["(You sharpen her pencils. She counts them.) All present."]
    any: ["(You sharpen six pencils to the same length.) Oh. That's very nice.", "(You hold your finger on a place in a list.) Thank you. You may lift it."]
  help_refused: ["I'd only have to do it again.", "I've costed your help. No."]
  gift_polite: ["I'll enter it under Miscellaneous.", "Thank you. What is it for?"]
  gift_refused: ["I'd have to declare it.", "I don't accept inducements."]
  promised: ["I've written down the time.", "Good. I'll treat it as a receivable."]
  promise_refused: ["Your forecasts haven't been reliable.", "I'd need a deposit."]
  promise_kept: ["And inside the deadline. I could weep.", "As forecast. That so seldom happens."]
  confronted_productive: ["(She nods.) That's correct. I dislike it, but it's correct.", "I know how I sound. I can hear it, I just can't find where it's coming from."]
  confronted_risky: ["Do you have any figures for that?", "I'm the only one here doing anything properly, so naturally it's me."]
  confronted_hostile: ["I've looked at what you cost. I wouldn't draw attention to yourself.", "You are wrong in so many places that I don't know where to start marking."]
  deny:
    - "Your facts are in order. It's you that I haven't finished auditing. Be some use to me, and resubmit."
    - "I don't dispute the document. I can only say it to someone I trust, and you're a little short. It can be made up."
  apology: ["Accepted, with thanks. I'll amend the record.", "People so rarely issue a correction."]
  needless_apology: ["There's nothing outstanding.", "You've already paid that."]
  wants_amends: ["The terms haven't changed.", "That covers the interest."]
  reconciled: ["Representations have been made. I'm restating the position."]
  wrong_room:
    hostile: ["(Ines adds it to a list that has gone over the page.)"]
    any: ["(Ines says nothing. She looks at her watch, and writes something down.)", "I'm trying to think what that would come under."]
  neglected:
    hostile: ["I'd closed your file."]
    any: ["I could tell you to the hour when you last spoke to me. I wasn't counting; it's just what it's been.", "I assumed you'd been reallocated."]
  guarded: ["Your variance is enormous. I can't make you out, and I don't extend credit to what I can't model."]
  grievance: ["{news}. I'd like to know how you account for it.", "{news}. It's been entered."]
  cold_grievance: ["{news}. It's consistent, at least."]
  gratitude: ["{news}. It's in the credit column.", "{news}. I don't forget things. It's usually a drawback."]
  gossip: ["{news}. I pass it on for information.", "{news}. I draw no conclusion. I've drawn one privately."]
  instance: ["{news}, to take one data point."]
  hear_news: ["That would explain a discrepancy.", "At what time?"]
  hear_secret: ["(She puts down her pencil.) Say it again, with the amounts."]
  knew_already: ["Yes, I have that."]
  opinion_good: ["{friend} is performing above forecast."]
  opinion_mixed: ["{friend} is about break-even."]
  opinion_bad: ["I've written {friend} off."]
  you_good: ["You? You reconcile."]
  you_mixed: ["You? The sample's too small."]
  you_bad: ["You're a liability. I mean it technically."]
  defend: ["That's unfair to {friend}, and I can show why.", "That was out of proportion."]
  back_you: ["That's substantially correct, you know."]
  irked: ["I don't recall that being agreed by all four."]
  accuse: ["{news}. I have the date.", "{news}. I'd like that acknowledged.", "{news}. I've been waiting for you to raise it yourself.", "{news}. Did you think I wouldn't notice?"]
  accused:
    - "That's a very partial summary."
    - "I have a note of that, and it's worded differently."
    - "That isn't what happened. It's adjacent to what happened."
    - "I had reasons. They're numbered."
    - "Yes. I'd hoped that it had been written off."
  conflict_goes_on: ["That isn't an argument, it's a volume.", "Which part of the subtraction do you disagree with?", "I'll say it again more slowly.", "Please don't roll your eyes, I can hear it.", "Somebody has to say it, and it's always me."]
  conflict_ends: ["I'll put it in writing, so you can ignore it properly.", "I shall be right about this. I can wait.", "I'm going to go and add something up.", "That hurt, actually. Carry on."]
  alliance_goes_on: ["That's correct. Sorry, I wasn't ready.", "I actually have a table that shows that.", "Go on. No, I mean it, go on.", "I thought I was the only one who'd noticed."]
  alliance_ends: ["I'll minute that we agreed.", "Good. That's fifty per cent.", "That was pleasant. Is it usually?", "I'll send you a summary. You needn't read it."]
  mediated: ["On those assumptions, I suppose we're not far apart."]
  mediation_failed: ["The midpoint between right and wrong is wrong."]
  backed: ["Thank you. Independent verification."]
  crossed: ["It doesn't become true because two of you think it."]

  # The vote
  in_favour:
    - "It adds up. I did it twice, hoping."
    - "For. I've started a folder."
    - "I can find nothing wrong with it, and I've had all day."
    - "Seconded, if we're doing that."
    - "Yes. I think I could sleep on that. Actually sleep."
    - "For. I had an objection prepared, if anyone wants it for something else."
    - "Yes. I've written it down in ink."
    - "In favour. That's my pleased face; there isn't another."
    - "I've costed worse, and we did those."
    - "Yes, and I'll want the receipts."
  opposed:
    - "It doesn't add up, and I don't mean that as a figure of speech."
    - "Against. I can supply reasons in any quantity."
    - "No. I'm sorry; no, I'm not."
    - "I can't put my name to that. I've seen where my name ends up."
    - "No. I did try it the other way up."
    - "No. I'm the one who'll be opening the envelopes."
  still_opposed: ["Nothing has been said that was a number.", "My position is unchanged. It's the same position.", "I've listened carefully, and it's still the same size.", "Against, as previously. I don't enjoy it, whatever you all think."]
  yields: ["In the light of new information, I was wrong. Don't minute that.", "Objection withdrawn. It feels like taking off a shoe.", "Very well. I'd like it noted that I was asked nicely.", "Yes. All right. Yes. Somebody else write it down."]
  bargain: ["{other}, I'll do your tax return. All the years.", "Agree to this, {other}, and I'll lose one form of your choice."]
  persuaded: ["That's a reason. You've brought me an actual reason.", "I'll have to redo the whole sheet. How lovely.", "Oh. I hadn't allowed for that.", "Wait. Let me just... yes. Bother. Yes."]
  half_persuaded:
    - "That moves it by about four per cent."
    - "Relevant, though not sufficient."
    - "I'll put that in pencil."
    - "That's true. It isn't the only thing that's true."
    - "I'll accept that as a deposit."
    - "That deals with my third objection. They're in order of size."
  unmoved:
    - "I don't have a column for that. I have one for what comes in, and one for what could go wrong."
    - "That doesn't follow. Show me that it's safer than not doing it, and I'm very easily led."
    - "No change. I'm thinking about the bank, you see. I generally am."
    - "It may be so, but I can't take it to the bank, and it won't stop me lying awake."
    - "Nil effect. I respond to income, and to things not falling down."
  put_off:
    - "So people would be looking at us. I'll put that with the other costs."
    - "That's an argument against. I can lend you some for."
    - "I was less worried before you began."
  forecast: ["(She turns over an envelope, and is briefly happy.) This is a projection, not a promise.", "I've modelled the town as twenty-five people. It's about right.", "You're asking me to speculate. With figures. Shut the door."]
  heard_it:
    - "You can't count it twice."
    - "That's been entered already."
    - "I have that one. I can read it back to you."
  pledged: ["Agreed. I'll put it in writing, and you'll initial it."]
  pledge_refused: ["Your credit isn't good enough for that."]
  pledge_impossible: ["I don't sell my vote. I'd have to be shown that I was wrong."]
  pledge_has_a_price: ["Our account is level. If you backed me tonight, that would be consideration."]
  pledge_honoured: ["I'm aware of the liability. I'll meet it."]
  exposed: ["(Ines squares her papers, which were square.) That's accurate."]
  asks_source: ["What's your source for that?", "Who told you? I'm not being unpleasant, I need it for the margin.", "Is that first-hand, or has it been through somebody?", "I'd like to know where that came from before I let it in."]
  will_not_deal: ["I don't negotiate through an agent I can't rely on.", "The terms may be sound. It's who's bringing them."]
  will_not_take_word: ["Your word is unsecured. I'd need something else.", "I've looked at what your promises fetch. No."]
  turns: ["That isn't what I agreed to. I'm against.", "You've changed the figures, so I've changed my answer.", "I see who's paying for that. No."]
  wants_a_reason: ["I haven't a price. Show me that it's safe, or that it pays.", "A reason. Preferably one with a number in it.", "I'm not holding out for anything. I just haven't been convinced."]

  # Holding a conversation. These kinds are listed in mechanics/conversation_acts.yaml.
  deflect:
    - "That isn't on today's agenda."
    - "I'll take that under any other business."
    - "I'm not taking questions on that at present."
    - "I've noted the question. That's all that's going to happen to it."
    - "Could you ask me something with a number in it?"
  pitied: ["Thank you. I hadn't meant it to come out as a claim.", "That's kind. I don't know where to put it, but I'll keep it."]
  acknowledge: ["Noted.", "I've heard that. I'm not yet doing anything with it.", "I see.", "(You watch it being filed.)"]
  refers: ["That's a matter for {friend}.", "I'd refer you to {friend}, with the usual cautions."]
  steers: ["I can take a question on {subject}.", "I do have something prepared on {subject}."]
  asks_back: ["I'd like to be sure I have that right. What did you mean?", "Could you restate that?"]
  not_in_company: ["Not in open session.", "Ask me when the number present is two."]
  no_reason: ["I don't propose to show my working.", "Why is a separate enquiry, and I'm not opening one."]
  no_more: ["That concludes the item.", "There's no appendix."]
  sure: ["The statement stands.", "I'm not issuing a correction."]
  greeted: ["Hello. I'll mark you present.", "Oh, it's you. Good.", "Hello. You're not in the diary, but go on."]
  farewell: ["Goodbye. I'll note the time.", "Yes. We'll call that adjourned."]
  agreed_with: ["Good. Carried.", "Agreement. I'll note the date."]
  disagreed_with: ["Your dissent is recorded.", "Then one of us is wrong. I have a view as to which."]
  favour_refused: ["Declined. I see. It stays on the list.", "That's a clear answer, at least."]
  plea_refused: ["I see. Then it's an open liability.", "(She nods several more times than is needed.) That's your right. I'd hoped you wouldn't know it."]
  kept_waiting: ["I'll mark it as pending.", "Very well. I shall be sending reminders."]
  owns_lie: ["That statement was false, and I knew it when I made it. I'm in your debt. I've entered it."]
  where_here: ["{friend} is present. I've counted.", "{friend} is here. That's the easiest query I'm likely to get."]
  where_went: ["{friend} left for {room} {age}. I can't vouch for arrival.", "I have {friend} departing {age}, towards {room}."]
  where_seen: ["{friend} was in {room} {age}. That's my latest figure.", "Last confirmed sighting of {friend}: {room}, {age}."]
  where_usual: ["I haven't seen {friend} today. On past form, {room}.", "At this hour {friend} should be in {room}. That's an estimate."]
  where_way: ["For {room}, go {way}. There's no shorter route.", "Go {way}. You should arrive at {room}, with no remainder."]
  where_this: ["You're in it. The distance is nought."]
  doing: ["I'm {doing}. It's accounted for.", "Currently, {doing}. And now also answering questions."]
  doing_plainly: ["What it appears to be. I don't keep two sets.", "I'd have thought it was self-explanatory."]
  doing_next: ["Departing from schedule. I should be in {room}.", "Nothing chargeable. I'm down to be in {room}."]
  feeling_fine: ["Adequate, thank you. I mean that as praise.", "In balance. It's kind of you to audit."]
  feeling_wary: ["Functioning. What do you need it for?", "That information isn't available to you."]
  feeling_upset: ["Below forecast. I'd rather not itemise.", "Not well. I'm aware it's inefficient."]
  feeling_upset_by: ["Upset. I've traced it to {friend}.", "Down, and the cause is {friend}. I've checked."]
  feeling_upset_by_you: ["Upset. You'll find it's in your handwriting.", "Poorly, and you are the principal factor."]
  wants: ["I want {goal}. In that order.", "I want {goal}. I don't consider it excessive."]
  wants_nothing: ["I have no requisitions at present."]
  no_news: ["Nothing to report.", "It's a nil return, I'm afraid."]
  no_vote: ["Votes are taken in council. This isn't quorate."]
  obliges: ["That's reasonable.", "Very well. I can absorb that."]
  refuses_distrust: ["You haven't the credit for that.", "Declined. It's the applicant, chiefly."]
  refuses_busy: ["Not in the middle of an item.", "I do one thing at a time, and this is it."]
  refuses_pride: ["I'm not ready to issue {friend} with a correction.", "{friend} may write to me first."]
  refuses_fear: ["I can't. I know it's the correct thing, and I can't.", "Not yet. I'd have to say it aloud, with the figures."]
  refuses_to_give: ["I'm retaining {thing}.", "No. I'm not signing {thing} out."]
  refuses_order: ["That's not within my duties.", "No. Would you like it in writing?"]
  no_apology_due: ["I have no apology outstanding to {friend}.", "{friend} isn't owed one. I don't overpay."]
  apologises: ["{other}, I was in error, and I'm sorry. There's no footnote.", "I owe you an apology, {other}. This is it, in full. I'm sorry."]
  botches_apology: ["{other}, I regret that you were wrong in a way that made me say so.", "I'm sorry, {other}, for my share, which I put at fifteen per cent."]
  takes_apology: ["Thank you, {other}. That clears it. I shan't carry it forward.", "Oh. I had a reply ready, {other}, and now I can't use it. Thank you."]
  spurns_apology: ["That has the format of an apology, {other}.", "I'm returning that, {other}. It's incomplete."]
  not_again_today: ["I've made one attempt today, and you saw it. Tomorrow at the earliest.", "Not twice in a day. I haven't anything left to do it with."]
  comes_clean: ["I have a correction to make. Please hold your questions until the end."]
  heeds_warning: ["Thank you. I'll make provision.", "I'll enter it as a risk. I like to have them all."]
  scorns_warning: ["That's an assertion. Come back with evidence.", "I do my own risk assessments."]
