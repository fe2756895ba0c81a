# Celeste on the business of the last three chapters, before each vote and afterwards.

conversation:
  the_wall:
    about: [wall, discovery]
    asked: ["What was it like when the wall came down?", "How were the paintings found?", "Did you know about the hidden room?", "Why did Dex knock through?", "What was behind the bricks?", "Were you there for the discovery?", "what did you feel when the torch went along the rows", "how did you feel seeing them by torchlight", "what did you feel when the torch first went along those rows", "what did you feel when you first saw the bell paintings", "how did you feel when you first saw them"]
    when: chapter >= 5
    say: Dex was looking for a pipe, he says. Then there was a hole, and one torch, and that bell, over and over, all the way back. I didn't say anything. Ask the others, they were quite alarmed.
    more: He's left out the crack, you know. In every one.
    really: Nothing could have prepared one. I'd leaned on that wall.
    leads_to: [paintings_chosen, why_hidden]

  why_hidden:
    about: [walling_up, odile]
    asked: ["Why did Odile hide the paintings?", "Why wall up such good pictures?", "Who built the wall?", "Did your grandmother ever look at them?", "Why keep them secret all those years?", "How did she come to own them?", "why would she buy all his pictures and then brick them up", "why would she wall them up", "why would odile brick them up", "why would she brick up forty paintings", "why would she brick them up", "why do you think she walled them up", "why did odile wall them up"]
    when: chapter >= 5
    say: She knew how good they were. With that eye, one can't not. So it wasn't indifference, and I can think of only one other reason for bricking up a picture.
    why: I put a photograph in a drawer once. It's the same, with more mortar.
    more: It's beautifully built, that wall. I'd ask myself who here could.
    leads_to: [tibor_view]
    versions:
      - when: came_clean.bezalel or secret.bezalel == exposed
        say: She bought every one, and couldn't look, and had Bezalel wall them in. It's the largest apology that I ever heard of, and she never sent it.

  paintings_chosen:
    about: [paintings_vote, exhibition]
    asked: ["What should be done with the forty-one paintings?", "Should we exhibit them?", "Did we do right by the paintings?", "Why not hang them quietly?", "Where are the bell pictures now?", "Do you want a big show of them?", "would you sell them or hang them", "sell or show", "sell them or show them?", "do you want to sell them or do a big show", "do you want to sell them or hang them", "would you sell them or show them", "sell or hang them", "would you sell them or put on a show"]
    when: chapter >= 5
    say: Show them. All forty-one, round the hall, with the doors open on the real bell. If they must be kept quiet, I'd need something to live for. A show of my own in the spring, say.
    why: They've been unlit quite long enough. It isn't even vanity, darling. I keep checking.
    leads_to: [sell_some, the_credit]
    versions:
      - when: decision.summons == welcome
        say: We gave them to Laszlo, and he's left them where they were. I'd had a speech ready about sacrifice.
      - when: decision.paintings == exhibit
        say: We showed them, and people came. A man took his hat off. He never asked who had hung them, and I didn't tell him. Isn't that odd?
      - when: decision.paintings == keep
        say: They're in the east wing, and nobody knows. I go in most days. It's like having a lion in the spare room.
      - when: decision.paintings == auction
        say: Sold. Forty-one different walls. I know them all by heart, in order, and I'm the only place where they're still together.
      - when: decision.paintings == sell_six
        say: We sold six. Nobody else can see the gaps. I go along and trip, six times.
      - when: decision.paintings == deadlock
        say: We couldn't agree, so they've gone on facing the wall. She'd have understood that.

  sell_some:
    about: [auction, valuation]
    asked: ["What are the bell paintings worth?", "Would you send them to auction?", "Could we sell just six?", "What did the appraiser say they'd fetch?", "Wouldn't selling a few pay for the roof?", "Are they valuable?", "what are they worth", "what does dr amin think theyre worth"]
    when: chapter >= 5
    say: Dr Amin won't name a figure without papers, and Grandmother hid papers like a dog. But it's one work, you know. Selling a few is a novel with pages out.
    leads_to: [paintings_chosen]
    versions:
      - when: decision.paintings != none
        say: Less than they should be, and more than we'd ever had. I never want to hear a picture said in dollars again. Not those.
      - when: knows.valuation
        say: Forty thousand now, and twice that if they're kept together and seen. Seen, darling. For once the money's on my side, and I hardly know how to behave.

  the_credit:
    about: [credit]
    asked: ["Who deserves the credit for the find?", "Should Dex get a finder's share?", "Will you share the glory equally?", "Whose discovery was it?", "Does Dex get a reward?", "Whose name goes on the discovery?"]
    when: chapter >= 5
    say: He hit the wall, and I knew what I was looking at. I call that equal. Though the grandson with the sledgehammer is very good copy.
    leads_to: [the_wall]
    versions:
      - when: decision.credit == finder
        say: Dex had the credit, and the plumber's bill. He actually goes round the other way to avoid his applause. When I think what I could do with it!
      - when: decision.credit == equal
        say: We shared it. "Discovered by the family." I say it with a slight stress.

  twelve_since:
    about: [number_twelve]
    asked: ["Why is number twelve so special?", "Which of the forty-one is the best?", "Do you have a favourite bell painting?", "What do you see in the twelfth?", "Do you still think about twelve?", "Which canvas would you save in a fire?", "Which of the 41 do you like most?", "what did you think of number twelve, honestly"]
    when: chapter >= 5
    say: Twelve. In the others he's remembering the bell. In that one he's forgotten that he isn't there.
    more: Marcus is in it, you know. One doesn't see him at first. One doesn't in life.
    leads_to: [paintings_chosen]
    versions:
      - when: chapter == 5
        say: Twelve, the one with people in. I knew by torchlight. Anybody would have, it doesn't signify.

  amin_since:
    about: [appraiser, amin]
    asked: ["Have you heard from Dr Amin?", "Was the appraiser right?", "Did you like the expert from the city?", "Is the valuer coming back?", "Did Amin know her stuff?", "How did you get on with the art expert?"]
    when: chapter >= 6
    say: She looked for hours and never said "luminous". I thought that she had no feeling, and then I saw that she'd let her tea go cold. I'd like to be like that, for a day.
    leads_to: [sell_some]
    why: "She looks first and finds out what she feels afterwards. I've always done it the other way round, to save time."

  summons_chosen:
    about: [lawsuit, settlement]
    asked: ["Would you settle with Laszlo?", "Why not just pay what he asks?", "Did we answer the summons rightly?", "Could we give Laszlo the paintings?", "Is going to court worth it?", "Do you regret how we handled the lawsuit?"]
    when: chapter >= 6
    say: I want to fight. Pay him for our own house? If I'm to climb down, it must say somewhere that she did no wrong, or else it must be somebody else's idea. Or I could be given the east wing.
    why: If we settle, we're saying that she robbed him, and she isn't here to be rude back.
    leads_to: [if_we_lose]
    versions:
      - when: decision.summons == contest
        say: We chose to fight. I had pictured a cavalry charge, with myself in front, and it's chiefly photocopying.
      - when: decision.summons == settle
        say: We rang him up and settled. The business took five minutes. Fifty years, and I'd bought a hat.
      - when: decision.summons == pay_up
        say: We paid him, all of it. I've never seen a man look less as if he'd got what he wanted.
      - when: decision.summons == welcome
        say: We gave him his father's pictures. It's the best thing that I ever did, and I was against it.
      - when: decision.summons == sell_up
        say: We agreed to sell. I don't want to talk about it.
      - when: decision.summons == deadlock
        say: It needed four names, and we couldn't find four. I keep thinking that mine was one of the ones I could have done something about.

  if_we_lose:
    about: [losing]
    asked: ["What if we lose the case?", "What's at stake in court?", "Could the judge take the building?", "Where would you go if it was sold?", "Isn't a trial too risky?", "What would losing cost us?"]
    when: chapter == 6
    say: I haven't looked. Ines has, she's gone the colour of lard. Ask her, and then come and tell me in a way that I can bear.
    confide: Everything, I think. I say "fight" very loudly so as not to hear where I'd go.
    why: If I look down I shall want to settle.
    leads_to: [summons_chosen]

  pells_bill:
    about: [costs]
    asked: ["Who should pay Mr Pell's bill?", "How do we split the legal costs?", "Can you afford the lawyer's fees?", "Did you take advice about a hat?", "Is the solicitor's invoice fair?", "Should you and Dex foot the bill?"]
    when: chapter >= 6
    say: Four ways, and let's not be vulgar and go into the items. If I'm to pay more than my share I should like it in brass, somewhere.
    why: Certain of the items were in confidence.
    leads_to: [pell_view]
    versions:
      - when: [decision.costs == deadlock]
        say: "We couldn't agree, so it fell on the fund, with interest. He has charged us for the waiting."
      - when: [decision.costs == pockets]
        say: "Four ways. I wrote my cheque with a flourish, and then went and lay down."
      - when: [decision.costs == means]
        say: "It fell on Dex and me. That's what comes of looking as if one could."

  the_future:
    about: [future]
    asked: ["What should become of the place now?", "What happens after tonight?", "Will you carry on for another year?", "How do you want this to end?", "Is there a future for the gallery?", "What's next for the four of you?", "what do you want to happen tonight", "what do you want to happen to the gallery tonight"]
    when: chapter >= 7
    say: I don't want another year of being nearly somebody. I want it for good or not at all, and I can't say which until I've seen their faces.
    why: Everybody's had a letter. You might ask us about them, singly.
    more: If I had the last word on the walls, or my winters in the city, I could say yes to a great deal.
    leads_to: [carry_or_part]
    versions:
      - when: not flag.title_safe
        say: Buy it back. Everything that we have, and the shoes. I won't be graceful about it, I've seen where graceful gets one.
        more: Ines will want to mortgage something. Let her.

  carry_or_part:
    about: [manager, gift]
    asked: ["Would you hand it over to a manager?", "Could you give the gallery to the town?", "What if you all went your separate ways?", "Could you let it go?", "Why not hire someone to run it?", "Would you walk away?", "could you work under a hired manager"]
    when: chapter >= 7
    say: And come back on a Sunday, and pay, and find that they'd moved the flat sea? I could do it only if it were put in writing that nothing went on a wall without me.
    why: I'd be all right. That's what's so awful. We'd all be perfectly all right, and send cards.
    leads_to: [the_future]
    versions:
      - when: [not flag.title_safe]
        say: "One has to own a thing, darling, to have it mismanaged. It's buy it back or let it go, and I know which I've the shoes for."

  from_now_on:
    about: [majority]
    asked: ["Should three to one be enough from now on?", "Will you keep the all-or-nothing rule?", "Is it time to change how you vote?", "Would you switch to majority voting?", "What if you were the one outvoted?", "Do you still want a veto in future?"]
    when: chapter >= 7
    say: Three to one would be so quick. I was all for it until I counted, and saw who would generally be the one.
    more: Felix wants somebody to go after the loser. I should adore to be gone after. I'd walk slowly.
    leads_to: [unanimity]
    versions:
      - when: decision.from_now_on == majority
        say: Three to one, from now on. I'm practising losing, in the mirror.
      - when: decision.from_now_on == all_or_nothing
        say: All four, as before. I've got used to the resistance. I think I'd fall over without it.

  six_months:
    about: [looking_back]
    asked: ["What have these six months taught you?", "Have you changed since the autumn?", "Was it all worth it?", "What was the best moment of the winter?", "Looking back, how did we do?", "Are you a different person now?", "have these six months changed you", "you've changed a lot in six months"]
    when: chapter >= 7
    say: I've learned that when Ines says "How much?" she's sometimes asking because she wants to do it. That's all. It took six months.
    why: I'd always thought of them as the audience. It seems that they thought they were in it.
    more: And where the stopcock is. I was shown twice.
    leads_to: [the_future]
