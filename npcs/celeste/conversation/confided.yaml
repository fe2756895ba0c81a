# What Celeste will say of her secret once she has owned to it, beyond the talk in secret.yaml.

conversation:
  halloran_who:
    about: [halloran]
    asked: ["Who are Halloran Mutual?", "What does Halloran get out of it?", "What was the man like?", "What exactly did you promise the insurers?", "What are the terms of the deal?", "Why the lighthouse?"]
    when: [variant.celeste == sponsor, secret.celeste == confessed or secret.celeste == exposed]
    private: true
    say: Insurance. They've a lighthouse on everything. They were to have the hall for ten years, with their name over the door, and he was a pink, pleasant man who listened to every word.
    why: They want to be thought of as liking something.
    more: He wrote down a thing that I said. On his own napkin.
    leads_to: [halloran_why, halloran_undo]

  halloran_why:
    about: [bank]
    asked: ["Why did you say yes to Halloran?", "Why didn't you ask the others first?", "What did the bank say?", "What made you sign?", "How could you go behind their backs?", "Why initial it before the funeral?"]
    when: [variant.celeste == sponsor, secret.celeste == confessed or secret.celeste == exposed]
    private: true
    say: The bank had rung, and I was frightened, and that's true. But I initialled it two days before we buried her, when I'd had time to think. I wanted to be the one who'd saved it.
    why: If I'd asked, it would have been something that we all did.
    more: I used my good pen.
    leads_to: [halloran_undo]

  halloran_undo:
    about: [undoing, contract]
    asked: ["Can you get out of the Halloran contract?", "Is the deal binding?", "Could we cancel the sponsorship?", "Will they sue?", "Does he still ring you?", "Have you spent their money?", "can you still back out of halloran", "can you still get out of that contract", "have you spent any of the sixty thousand", "can you still get out of the contract", "would forty thousand get you out of the halloran deal", "can you get out of the contract", "do we still get hallorans sixty thousand", "can you still get out of the halloran contract", "is the contract binding if you only initialled it", "have we had any of the sixty thousand yet"]
    when: [variant.celeste == sponsor, secret.celeste == confessed or secret.celeste == exposed]
    private: true
    say: I haven't the faintest idea. I've not had a cent, and I put it down after the opening page. There's one person in this house who could find the way out in five minutes, and she's the reason that I can't ask.
    more: He rings. I tell him that they're thrilled.
    leads_to: [halloran_who]
    versions:
      - when: [flag.halloran_paid_by]
        say: "We're out. Ines found a clause, and it was two thousand dollars. She reads these things from the back. I never knew that there was anything there."
      - when: [came_clean.celeste or secret.celeste == exposed]
        say: "It's a matter for all four now, which means Ines. She reads these things from the back. I never knew that there was anything there."

  sacking_day:
    about: [sacking, marchmont]
    asked: ["What was it like, being sacked?", "How did the Marchmont tell you?", "What happened in February?", "Was the dismissal fair?", "Do you hate them for firing you?", "Who let you go?"]
    when: [variant.celeste == sacked, secret.celeste == confessed or secret.celeste == exposed]
    private: true
    say: It took four minutes. There was a box of tissues put ready, and I remember thinking that it was badly placed. Then a man walked me to the lift, and we discussed the lift.
    why: They were quite right. I've looked for a way in which they weren't.
    more: I'd a meeting at three, and I very nearly went.
    leads_to: [sacked_who_knows]

  sacked_who_knows:
    about: [pretence, telephone]
    asked: ["Does your mother know that you lost your job?", "Who were you talking to on those calls?", "Did Odile know you'd been fired?", "Were the phone calls fake?", "How did you keep up the pretence?", "Why pretend all this time?", "Did Odile know that you'd lost your job?", "Why didn't you ask anybody for help?", "Couldn't a friend have put you up?", "You went through all that alone", "did your grandmother know you'd been sacked", "did you have nobody to turn to when the flat went", "did odile know youd been sacked"]
    when: [variant.celeste == sacked, secret.celeste == confessed or secret.celeste == exposed]
    private: true
    say: I told nobody. Not Mother, and certainly not Grandmother. The calls were to the speaking clock, mostly. It's very good, it lets one finish.
    why: I thought that I'd get something else first, and mention it as a move.
    more: It's why I hardly came, when she was ill. She'd have seen it from the bed.
    leads_to: [sacked_next]

  sacked_next:
    about: [job_hunt, flat]
    asked: ["Have you applied for other jobs?", "What happened to your flat?", "Could you go back to the Marchmont?", "Do you need a loan?", "You could stay at my lodge", "Where are all your things?"]
    when: [variant.celeste == sacked, secret.celeste == confessed or secret.celeste == exposed]
    private: true
    say: The flat went in the summer, and the furniture after it. I kept nine dresses and a kettle. I wrote round, at first, and everyone was longing to have lunch. And don't offer me anything, darling. I'd have to leave.
    why: It's a small world, and they'd all seen the lake.
    more: It's a very good kettle.
    leads_to: [sacking_day]

  will_you_keep_it:
    about: [my_silence]
    asked: ["I won't think less of you for what you told me", "Your secret is safe with me", "Why did you tell me, of all people?", "I don't judge you", "I'm glad that you confided in me", "Do you regret trusting me with it?", "i haven't told anyone, by the way", "your secret's safe with me, i meant it", "i havent told anyone"]
    when: [secret.celeste == confessed, not came_clean.celeste]
    private: true
    say: You'd found it, and you didn't look pleased. I've never been found out by anyone who wasn't pleased. Ought I to tell them? Don't be kind.
    why: It's been rather a rest, having one person to be nobody in front of.
    replies:
      "yes":
        said: ["You should", "Tell them"]
        say: I know. I only wanted to hear what it sounded like.
      "no":
        said: ["Not yet", "Keep it quiet"]
        say: How sweet. That's what I tell myself, and I know what I am.
    leads_to: [what_would_help]
