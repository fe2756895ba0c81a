# What Felix thinks of the last three chapters' business, at the time and afterwards.

conversation:
  the_wall:
    about: [wall, discovery]
    asked: ["Why were the paintings walled up?", "Who built the wall?", "Were you there when Dex broke through?", "Did you know what was behind it?", "Why would Odile hide forty-one pictures?", "How were they discovered?"]
    when: chapter >= 5
    say: I'd no idea that they were there, and I held the torch. It was just bell after bell. I don't know who laid the bricks, but it must have been Gran who wanted it.
    why: I think you only wall up something that you can't throw away and can't look at.
    more: We all went to bed without speaking. Even me.
    leads_to: [paintings_view]
    versions:
      - when: came_clean.bezalel or secret.bezalel == exposed
        say: Bezalel built it for her, while you were on your holiday, I'm so sorry. She'd bought every one and couldn't look. I quite see the appeal of a wall.
        more: I held the torch, when Dex went through. It was just bell after bell.

  their_value:
    about: [valuation]
    asked: ["What are the bell paintings worth?", "What did the appraisal come to?", "Are we rich now?", "Did Dr Amin put a price on them?", "How much would the forty-one fetch?", "Are they valuable?"]
    when: chapter >= 5
    say: Nothing at all without papers, Dr Amin says. It seems hard. They're just as sad either way.
    why: She has to be able to prove who was unhappy.
    more: I did find out that she has a cat. It took everything I had.
    leads_to: [paintings_view]
    versions:
      - when: knows.valuation
        say: Forty thousand dollars, and more if they're kept together. I said "How lovely," and felt as if we'd had somebody's diary weighed.

  paintings_view:
    about: [paintings_fate, six]
    asked: ["What should be done with the forty-one?", "Why sell just six?", "Where are the bell pictures now?", "Is selling a few a fair compromise?", "Did we do right by those canvases?", "What did you decide about the find?", "do you want to keep the bells or sell them", "do you want to keep them all", "why sell just a few", "would you sell any of the paintings", "would you sell any of them", "what do you want done with the paintings", "do you want to sell them or keep them", "sell or keep?"]
    when: chapter >= 5
    say: Couldn't we sell six and keep the rest? It's all the same bell. Everybody gets a bit of what they want, and who's going to count?
    why: It's the only one where nobody has to lose out loud.
    more: I could be got round, if somebody thought about Laszlo. I don't know why I keep thinking of him.
    leads_to: [auction_view, exhibit_view, credit_view]
    versions:
      - when: decision.summons == welcome
        say: They're Laszlo's now, and he's left them where they were. I can't think why we ever thought that they were ours.
      - when: decision.paintings == sell_six
        say: We sold six, as I wanted. I said that nobody would count. I count them every time I go by.
      - when: decision.paintings == auction
        say: They went to auction. We're quite well off, and I keep going to look at where they were.
      - when: decision.paintings == exhibit
        say: We put them on show, and people came. They go in chatting and come out wanting to ring someone.
      - when: decision.paintings == keep
        say: They're in the east wing, with no fuss. I drop in on them, like a relation.
      - when: decision.paintings == deadlock
        say: We couldn't agree, so nothing's been done with them. They've had a lot of practice.

  auction_view:
    about: [auction]
    asked: ["Should the whole lot go to auction?", "Why not sell all forty-one?", "Wouldn't a saleroom solve our problems?", "Do you regret the auction idea?", Think of the money they'd bring, "Would Odile have sold them?"]
    when: chapter >= 5
    say: We'd never have to have the meeting again, there's that. But they'd go off in all directions, and they've only ever had each other.
    why: One does wonder what Laszlo would feel, reading it in the paper.
    more: If he were told first, properly, by a person, I could perhaps.
    leads_to: [paintings_view]
    versions:
      - when: decision.paintings == auction
        say: We did sell them. It was very quick. I waved at the van, I couldn't help it.
      - when: decision.paintings != none
        say: We didn't sell the lot, and I'm thankful. I'd have wanted to write to all the buyers.

  exhibit_view:
    about: [exhibiting, hanging]
    asked: ["Should the bell pictures be exhibited?", "Why not hang them quietly?", "A big show, or just keep them?", "Ought the public to see them?", "Would a private view help?", "Is displaying them disrespectful?", "Would you hang them quietly in the east wing?", "What about Dex's idea of no fuss?", "Could we simply keep them for ourselves?", "They might go up beside her birds"]
    when: chapter >= 5
    say: A show would be fun, only will Laszlo have to queue? And hanging them quietly is sweet, but isn't that just the wall again?
    why: Whoever did them has had nobody to talk to for so long. I'd like him to have people in, the right people first.
    more: Ask Laszlo before anybody else sees them, and I'll vote for what you like.
    leads_to: [paintings_view]
    versions:
      - when: term.laszlo_first == agreed
        say: Celeste had to write and beg Laszlo to see them first. That was my price. She's been calling me "the impresario", and not nicely.
      - when: decision.paintings == exhibit
        say: We had the show. I stood at the door, and I've never had so many people not want to talk to me, in such a nice way.
      - when: decision.paintings == keep
        say: We hung them quietly. I thought that it would be the wall again, but you can sit down, and that makes a difference.
      - when: decision.paintings != none
        say: We didn't do either, quite. I'd have liked people to see them all in a row, just once.

  credit_view:
    about: [credit, finders_share, torch]
    asked: ["Who deserves the credit for the find?", "Should Dex get a finder's share?", "Equal shares for the discovery?", "Did you get any thanks for holding the torch?", "Was the reward split fairly?", "Whose name goes on the label?"]
    when: chapter >= 5
    say: Dex swung the hammer, Ines counted, Celeste screamed and I held the torch. I'd call that a team. But I'd be happy for him to have it.
    why: He's never been given anything with his name on.
    more: I did hold it very steady. I wasn't going to bring it up.
    versions:
      - when: decision.credit == finder
        say: Dex had the credit, and the plumber's bill. I'm so pleased for him. It was quite a heavy torch.
      - when: decision.credit == equal
        say: We shared it. It says "the family". I go and read it when I'm low.
      - when: decision.credit == deadlock
        say: We couldn't even agree who'd found them. I tell people that they turned up.

  twelve_looking_back:
    about: [twelve_affair]
    asked: ["Do you still think about number twelve?", "Who had the missing painting, in the end?", "Did the twelfth picture come back?", "Why did that one get taken?", "Remember talking to the bell in January?", "Has the theft been forgiven?"]
    when: chapter >= 6
    say: It came back, that's the main thing. It's the only one with people in, so I can see wanting it by you for a night.
    why: I don't call it stealing, when it's somebody we have lunch with.
    more: I've not been allowed to forget the bell. Bezalel asks after her.
    versions:
      - when: flag.twelve_wronged == dex
        say: It came back. What I think about is Dex's face, and that it was me who said I'd seen him running.

  why_he_sued:
    about: [lawsuit]
    asked: ["Why is Laszlo suing us?", "Has he got a case?", "How did we answer the court?", "What came of the lawsuit?", "Should we settle with him?", "Why not pay what he asks?", "Was the legal answer the right one?"]
    when: chapter >= 6
    say: He says that his father never gave up his quarter. I'd settle, or pay, or anything with a handshake in it. He doesn't want the building. He wants somebody to say that his father was here.
    why: It's the only way he's found of getting a letter answered.
    more: Nobody would have to be cross-examined. I'd pay a good deal for that.
    leads_to: [court_view, welcome_view, costs_view]
    versions:
      - when: [chapter == 6, decision.summons == contest]
        say: "He says that his father never gave up his quarter, and we've signed to fight him. I shall have to find a tie."
      - when: [decision.summons == settle]
        say: "We rang him up and settled. He took less than he'd said. He stayed on the line afterwards, about nothing."
      - when: [decision.summons == pay_up]
        say: "We paid him all he asked. He's got the money, and he looks as if he'd been given the wrong coat."
      - when: [decision.summons == welcome]
        say: "We gave him his father's paintings, and he came in his slippers. I didn't have to say a word. It's the best thing I've ever been at."
      - when: [decision.summons == contest]
        say: "We went to court. I wore a tie, and smiled at him across the room by accident."
      - when: [decision.summons == deadlock]
        say: "We never answered. Four lines to sign on, and I'd brought four pens."

  court_view:
    about: [trial, witness_box]
    asked: ["Why are you so against fighting the case?", "Would you give evidence?", "Are you afraid of the witness box?", "Shouldn't we contest it before a judge?", "What about being cross-examined?", "Don't you want to beat him?", "do you want to fight him in court", "whats wrong with beating him in court", "Why do you dread giving evidence?", "Would you have to testify against Laszlo?", "What's so bad about swearing an oath?", "Could you face him across a courtroom?", "what frightens you about the witness box"]
    when: chapter >= 6
    say: Even if we win, we'll have beaten him. And they'd put me in the box, and I'd agree with both barristers.
    why: There's no nice way to say things, in there. They make you stop after the true part.
    more: If somebody went round to him afterwards, whatever happened, I might manage.
    leads_to: [why_he_sued]
    versions:
      - when: [chapter == 6, decision.summons == contest]
        say: "Even if we win, we'll have beaten him. But I've signed, so I'm for it now. I keep practising not smiling at him."
      - when: [term.marcus_sworn == agreed]
        say: "Marcus went in the box so that I needn't. Eighty years old, and on oath about Tibor. I let him. I don't think that there's a card for that."
      - when: [decision.summons == contest]
        say: "Well, we fought. I've never been in a room where so many people were related and nobody said hello."
      - when: [decision.summons != none]
        say: "It never came to the box, for me. I still dream that I'm in it, being asked if I'm sure."

  welcome_view:
    about: [giving_paintings, peace]
    asked: ["Could we give Laszlo his father's paintings?", "How do we make peace with him?", "Can Laszlo be brought back into the family?", "Should somebody apologise to your uncle?", "Is it too late to be reconciled?", "Do we owe him something?"]
    when: chapter >= 6
    say: I think that we owe him something, and I don't think it's money. If we knew what was done to his father, we'd know what to say. Marcus was there.
    why: He was ten. Nobody's been round since.
    more: I'd go myself, but I'd only make it pleasant.
    leads_to: [tibor]
    versions:
      - when: flag.peace_with_laszlo
        say: We've made it, I think. We went first, for once, and he didn't keep us waiting. I've put him in the birthday book.
      - when: [knows.three_to_one, not flag.paintings_sold, decision.summons == none]
        say: Give him the pictures. They're his father's, and they're all of home. I've never been so sure of anything, it's making me giddy.
      - when: knows.three_to_one
        say: Couldn't somebody just go round and say sorry, with no lawyer? I'd be lovely company as far as the path.

  the_release:
    about: [release_paper]
    asked: ["What does Tibor's release mean for us?", "So he signed away his quarter after all?", "Should Laszlo see that paper?", "Does the signed document save us?", "Why did Tibor hide it?", "What do you feel about the deed we found?"]
    when: [chapter >= 6, flag.release_pinned or flag.release_out]
    say: It means that he gave up his quarter, and let his little boy think they'd been robbed. It's very good for us. I wish it weren't.
    why: I suppose he wanted somebody to come looking.
    more: It isn't a thing that anybody ought to have from a judge.
    leads_to: [welcome_view]

  costs_view:
    about: [legal_bill, costs]
    asked: ["Who should pay Mr Pell's bill?", "Should the legal fees be split four ways?", "Can you afford your quarter?", "Why send the invoice to Celeste and Dex?", "What is item 31?", "How were the costs shared out?"]
    when: chapter >= 6
    say: Four ways, I think, and quickly, without turning the page. There's no need for anyone to go through the items.
    why: Bills are so personal, when you read them.
    more: I may have rung him once or twice. In the evening. He's very restful.
    versions:
      - when: term.pell_listening == agreed
        say: Item 31 was me. Eleven hours of listening, read out at the table. I thought that we were friends, and it turns out we were, at the reduced rate.
      - when: decision.costs == pockets
        say: We split it four ways, so nobody's hurt. I'd never paid on the day before. I felt quite brusque.
      - when: decision.costs == means
        say: Celeste and Dex paid. I've been being grateful ever since, and I think they'd like it to stop.
      - when: decision.costs == deadlock
        say: We couldn't agree who pays. I cross the square when I see him, and then cross back, and explain.

  wednesday_teas:
    about: [teas, old_ladies]
    asked: ["Do you mind losing your teas to the roof?", "What about your old ladies?", "Is the Easter party really off?", "Was the roof fund worth it?", "Do you miss pouring for the pensioners?", I'm sorry about your tea parties]
    when: term.roof_before_tea == agreed
    say: I said that I didn't mind, and everybody believed me, which is the drawback of being good at it. No teas, and no Easter party. It's a very necessary roof.
    why: It got the vote through. Somebody had to be the one it came out of.
    more: I go round to them instead, one at a time. It isn't the same. They liked disliking each other.

  and_family_cost:
    about: [notepaper]
    asked: ["Do you mind being \"and Family\"?", "Why isn't your name on the notepaper?", "Did the letterhead hurt?", Sorry about the billing, "Would you like your name back on the stationery?", "Who gets top billing?"]
    when: term.and_family == agreed
    say: It's fine. It's rather a big part, if you think about it. Family.
    confide: I do mind. I write all the letters, and I have to look at it every time. I've started signing rather large.
    why: There was only room for so many, and I was the one who wouldn't make a fuss.
    more: I'd have liked to be asked. I'd have said yes.

  future_view:
    about: [future_of_gallery, carrying_on]
    asked: ["What should become of the place now?", "Shall we carry on for another year?", "Will you all keep going together?", "Why not hire a manager?", "Is it time to go your separate ways?", "How do you want this to end?", "what do you actually want", "Why not leave it to a manager?", "Would you mind a stranger running things?", "Could you all go your own ways?", "What's wrong with hiring somebody?"]
    when: chapter >= 7
    say: Anything but a manager. We'd get a report once a year, and I'd be the only one who replied. I'd carry on, if I thought that anyone would notice I had.
    why: "We'd only meet at funerals, and we're running out of people. I could bear it with lunch every Sunday, all four, in the minutes."
    more: What I'd really like is to give it to the town, if they'd have it.
    leads_to: [gift_view, majority_view]
    versions:
      - when: not flag.title_safe
        say: We buy it back with everything we have, or we let it go nicely, and I do see both. It's the day after that I really mind about.
        leads_to: [buy_back_view]

  gift_view:
    about: [gift_to_town]
    asked: ["Why give the gallery to the town?", "Would Lidden take it on?", "Should it belong to everyone?", "Do you want to donate the building?", "What about handing it to the community?", "Could it be a public trust?", "why give it to the town", "would you like the town to have the place", "why give it all away", "would the town even want the gallery", "would the town even take it on"]
    when: chapter >= 7
    say: Then it's everyone's, and we can go back to being cousins. But they'd have to love us, and I'm not sure that they do, quite.
    why: I'd like to see the others without an agenda.
    more: I'd still come in every day. I'd just be a member of the public.
    leads_to: [future_view]
    versions:
      - when: not flag.title_safe
        say: It isn't ours to give, this morning. I'd have liked to.
      - when: flag.town_loves
        say: Let it be everyone's, and we can go back to being cousins. They'd have it, too. I've been asked in the bakery, twice, in a roundabout way.

  buy_back_view:
    about: [buying_back, letting_go]
    asked: ["Could you buy Laszlo out?", "Would you put in your own savings?", "Should we let the building go?", "Is it worth everything you have?", "Can you bear to lose it?", "What happens after it's sold?", "Could you let the building go?", "Would it be so bad to walk away?", "Can the family survive losing it?", "Shall we give in gracefully?"]
    when: chapter >= 7
    say: I've a little put by. It was for being liked with. They can have it, if we all do; and if we let it go, I want a date in the diary before anybody leaves the room.
    why: It's only where we keep each other. But I don't know where else we'd put us.
    more: Tell me that we'd still have Sundays, and I could do either.
    versions:
      - when: flag.title_safe
        say: We don't have to, thank God. It's ours. I'd got as far as counting my savings, and it didn't take long.

  majority_view:
    about: [majority]
    asked: ["Should three to one be enough from now on?", "Do you want to keep needing all four?", "Is it time to change the voting rule?", "Would majority decisions be easier?", "Should we scrap the veto?", "How should you decide things in future?"]
    when: chapter >= 7
    say: It would be easier, and I'd always be in the three. But then somebody's the one, and has to walk out across that yard.
    why: With all four I have to have an opinion every time. It's very wearing. I think it may be good for me.
    more: If there were a rule that somebody goes after them, I'd be happier.
    leads_to: [unanimity]

  six_months:
    about: [looking_back]
    asked: ["How have these six months been?", "Have you changed since October?", "What have you learned?", "Was it all worth it?", "What was the best moment of the winter?", "Would you do it again?", "what was the best day of the six months"]
    when: chapter >= 7
    say: Ghastly, a lot of it, and I'd do it all again. I've been disagreed with more than in my whole life, and everybody's still got my number.
    why: I used to think that if it went wrong once, that was that.
    more: I've found out two or three things that I like. It's a start.
    leads_to: [future_view]
    versions:
      - when: mood.felix == wary or mood.felix == hostile
        say: Instructive.
      - when: came_clean.felix
        say: I told them the worst thing about me, and they still had a cup out for me afterwards. I don't think that I'd learned anything before that.

  row_looking_back:
    about: [february_row]
    asked: ["Have you all got over February?", "Did anyone catch that bus?", "Is the big quarrel healed?", "Do you still think about the day the summons came?", "Are there scars from that fight?", "Has everybody made up since?"]
    when: chapter >= 7
    say: Everybody's here, and everybody's passing the salt. It was never quite mended, though. I can feel it when I walk on it.
    why: It was all true, what got said. That's the sort that keeps.
    more: I still look up at six, when the bus goes.
    leads_to: [friday_side]
    versions:
      - when: flag.row_mended
        say: It was mended, properly, by the people who broke it. I'd never seen that done. I thought that you had to have somebody on the stairs.
