# What he has kept back: two lies, what he says while it is coming out, and the talk that
# follows his confession.

conversation:
  her_sisters:
    about: [siblings, odile]
    asked: ["Did Odile have brothers or sisters?", "Was she an only child?", "Who were her sisters?", "How many siblings had she?", "Who were Magda and Ilona?", "Was there a brother?", "How many children did old Varga have?", "What were her two sisters like?", "what happened to her sisters", "did odile have a brother"]
    say: Two sisters, both gone now, and a brother. Tibor.
    more: The sisters took their money and moved to the coast. He's a longer story.
    versions:
      - when: secret.marcus == confessed or secret.marcus == exposed
        say: Two sisters, and Tibor, who was the youngest. The girls took their money and went to the coast, and never spoke of it. They're both dead.
        more: They'd have voted whichever way Odile did. She knew that when she called it.
      - when: chapter <= 5
        say: Two sisters, both gone now. It was just the three girls.
        more: They took their share and moved to the coast. Have you seen what the slugs have done here?
        really: (He is looking for something in his pocket.) That's what I said.
        lie:
          disproved_by: [photograph, three_to_one]
          caught: (He is quiet for a good while.) Three girls and a boy. I've had fifty years to work on that lie, and I'd have liked it to be a better one.

  foundry_closed:
    about: [closure, foundry]
    asked: ["Why did the foundry close?", "Who decided to stop making bells?", "Did the whole family want to shut the foundry?", "What ended the bell business?", "Did the works go bust?", "Was anyone against closing down?", "why did they stop making bells"]
    say: There was no trade, and the family decided. It wasn't all of them that wanted it.
    more: I can't do the rest in passing. You'd have to put it to me properly.
    versions:
      - when: secret.marcus == confessed or secret.marcus == exposed
        say: There was no trade, and three of the four had had enough. The sums were right. I've been over them often, hoping.
        more: He thought if they could only pour one good bell, people would hear it and want another.
      - when: chapter <= 5
        say: Nobody wanted bells. The family talked it over, and they were all agreed.
        why: Churches were getting records.
        really: All agreed. It was very amicable.
        lie:
          disproved_by: [photograph, three_to_one]
          caught: No. They weren't all agreed. I've said it so often that it comes out by itself.

  who_is_tv:
    about: [painter, paintings]
    asked: ["Who is T.V.?", "Who painted the bells?", "Did you know the painter?", "Whose initials are on the canvases?", "Do you recognise the signature?", "Which artist did the forty-one?", "You know those initials, don't you?", "Do the letters T.V. mean anything to you?", "who painted them", "what did the T stand for", "who was T.V."]
    hidden: true
    when: chapter >= 5
    say: Somebody who knew that bell. I'd rather you found it than had it from me. She kept things in the tower.
    why: I gave nobody my word. It's just been so long that it's healed over.
    versions:
      - when: secret.marcus == confessed or secret.marcus == exposed
        say: Tibor. He couldn't draw a bucket when I knew him; he must have learnt it specially.
      - when: chapter >= 6 or flag.found_catalogue or flag.saw_photograph
        say: Tibor Varga. Yes, I knew him. If you've something to put to me, put it, and not in front of people.
        more: There was a photograph. If you've seen that, you know what to ask.

  tibor_nature:
    about: [tibor]
    asked: ["What was Tibor like?", "What sort of man was Odile's brother?", Tell me what you remember of Tibor, Describe Tibor, "Was Tibor good company?", I wish I'd met her brother, "What did you like about Tibor?"]
    when: secret.marcus == confessed or secret.marcus == exposed
    say:
      cautious: I've told you what I had to.
      any: Untidy. Sang flat, and could hear a bell was out from across the county. He'd put his arm round whoever was nearest, and forget it was there.
    more:
      normal:
        - He was the only one who could make her laugh with her mouth full.
        - He used to eat his dinner in Agnes's shadow, moving round with it. He said she only wanted recasting.
    leads_to: [loved_him, tibor_alive, the_vote]

  loved_him:
    about: [loving_tibor, tibor]
    asked: ["Did you love Tibor?", "Were you in love with him?", "Were you and Tibor more than friends?", "You loved him, didn't you?", "Did you have feelings for her brother?", "Was Tibor the one?", "Are you gay, Marcus?", "was he more than a friend to you", "did you love him"]
    private: true
    hidden: true
    when: secret.marcus == confessed or secret.marcus == exposed
    say:
      cautious: You've had enough out of me.
      any: Yes.
    why:
      normal: I couldn't tell you. He'd come in at the gate, and it would be morning.
    more:
      normal:
        - He'd a wife and a boy, and he never knew, or he was too kind to. There wasn't anything. There was an arm, in a photograph.
        - Odile knew. It's why she kept me, I think. I was the only other one who'd lost him.
    really:
      normal: I've never said it aloud. It's shorter than I expected.
    leads_to: [why_sided]

  tibor_alive:
    about: [tibors_death, tibor]
    asked: ["Is Tibor still alive?", "When did Tibor die?", "What became of him after he left?", "Where did Tibor go?", "Is her brother dead?", "How did Tibor end his days?", "Did you go to Tibor's funeral?", "what became of tibor after he left", "is he still alive", "What became of Tibor?", "Is the painter living?", "Where did he end his days?", "How and when did he pass away?", "what happened to tibor after he left", "what happened to tibor", "how did tibor die", "where did he go after", "what happened to him after he left", "How did the news of Tibor's death come?", "Was Odile told that her brother had died?", "How long has he been dead?", "Did she go to his funeral?", "when did tibor die, and did she hear"]
    hidden: true
    when: [chapter >= 6 or secret.marcus == confessed or secret.marcus == exposed or (chapter == 5 and (flag.found_catalogue or flag.saw_photograph))]
    say: "He went north, and mended bicycles, and died seven years ago, in a February. We had it from a solicitor. She read it at the table, and put it under the marmalade."
    why: Why didn't we go? They'd buried him by the time the letter came.
    more: She came down to the bench that night the same as ever. After about an hour she said, "Well, that's that," and we stopped till it was light.
    how: It was four lines. It spelled Varga wrong.

  the_vote:
    about: [old_vote, tibor]
    asked: ["What happened at the vote against Tibor?", "Why did the sisters outvote him?", "Where was Tibor when they voted?", Tell me about three to one, "How was the ballot held, in seventy-four?", "Did Tibor get to put his case?"]
    private: true
    when: secret.marcus == confessed or secret.marcus == exposed
    say: It was at the kitchen table. He'd a plan for pouring again, all written out, and he'd gone to put on a clean shirt to read it in. They knew how it would go, so they didn't wait.
    why: It was going to be painful, and she thought quick was kinder.
    more: That's why she wanted it in the book that everyone speaks. And why she could never write it.
    then: {flags: {heard_speak: true}}
    leads_to: [the_note, why_sided]

  the_note:
    about: [note, tibor]
    asked: ["What did the note to Tibor say?", "Why did you carry the note?", "What did Tibor say when you gave it to him?", "What had she written to him?", "How did Tibor take the news?", "You were the messenger", "what was in the note you carried to him", "what did the note you carried say", "what happened when you took the note upstairs", "what did the note say"]
    private: true
    when: secret.marcus == confessed or secret.marcus == exposed
    say:
      cautious: It said what you'd expect.
      any: '"Three to one. Sorry. O." It was only across the yard and up the stairs. He read it, and asked me what I thought, and I said I thought it was for the best.'
    why:
      normal: She thought he'd take it better from me. He took it very well.
    more:
      normal: He said, "Do you?" Quite gently. That's the last I had from him.
    leads_to: [why_sided, your_fault]

  why_sided:
    about: [advice_to_odile, tibor]
    asked: ["Why did you tell Odile she was right?", "Why did you side against Tibor?", "Do you still think she was right?", "Why back her and not him?", "Was closing it the correct decision?", You could have stood up for Tibor, "why did you tell her she was right", "why did you side with her"]
    private: true
    when: secret.marcus == confessed or secret.marcus == exposed
    say:
      cautious: She asked me, and I said.
      any: Because she was. It was killing him, that foundry, and I thought if it shut he'd have to stop, and he'd be about the place more.
    more:
      normal: That's the bit I don't care to look at. I thought I'd see more of him.
    really:
      normal: She was right, and it was the worst thing she ever did. I'd not known a thing could be both.

  never_wrote:
    about: [estrangement, tibor]
    asked: ["Why did Odile never go after Tibor?", "Why didn't she write and say sorry?", "Did they ever speak again?", "Did she try to make it up with her brother?", "Fifty years and not one phone call?", "Were she and Tibor ever reconciled?", "did she ever try to write to tibor", "Why didn't she just go and say sorry to him?", "why didnt she ever just write to him"]
    when: secret.marcus == confessed or secret.marcus == exposed
    say: The first year she was waiting for him. The second she was ashamed of the first. After that it would have wanted such a long letter.
    why: She could do anything but go first.
    more: She'd the bus times in her bag. She got a new one whenever they changed.

  your_fault:
    about: [forgiveness, tibor]
    asked: ["It wasn't your fault, Marcus", You can't blame yourself for Tibor, You should forgive yourself, I'm so sorry about Tibor, You only carried a piece of paper, Stop punishing yourself, You weren't to know he'd go, "i don't think anyone loves you less for it", "it wasnt your fault", "it wasnt all your fault you know", "you only carried the note marcus", "do you blame yourself", "it wasnt your fault he left"]
    when: secret.marcus == confessed or secret.marcus == exposed
    say: Some of it was. I'd not like it all taken off me; it's what I've got of him. Do you think the worse of me?
    replies:
      "yes":
        said: [A little, I do]
        say: Good. Somebody ought to. It's been lonely, doing it all myself.
      "no":
        said: [Of course not, Not at all]
        say: (He takes off his glasses, and does not wipe them.) Well. You're wrong, but I'll have it.
    versions:
      - when: mood.marcus == cautious
        say: That's kindly meant, I expect.

  tell_them:
    about: [telling, tibor]
    asked: ["When will you tell the cousins about the vote?", "Don't the children deserve to know about Tibor?", "Why have you never told the family?", They ought to hear about Tibor from you, "Will you own up to the four?", "How long will you keep the old vote from them?", "when are you going to tell them about three to one", "do you want to try telling them again", "want another go at telling them?", "shall we try again and start with tibor this time", "why couldnt you tell them", "will you try telling the children again", "would you try telling them the rest"]
    private: true
    when: secret.marcus == confessed or secret.marcus == exposed
    say: I've made a start, a good few times. I get as far as "Your grandmother", and they look up at me like daisies. Would you be there, if I did?
    why: They think she was never wrong. I don't like to take it off them so soon after the rest.
    replies:
      "yes":
        said: [I'll be there]
        say: At the back, where I can see you. Then I might.
      "no":
        said: [You must do it alone]
        say: No. It ought to be done without a hand on the ladder. I'll need a run at it.
    versions:
      - when: came_clean.marcus
        say: I've told them. It took less time than the watering. I don't know what I'd thought would happen.
      - when: secret.marcus == exposed
        say: You saw to that. I'd have liked to do it myself. I'd have been slow, but I'd have put in what he was like.
      - when: flag.marcus_balked
        say: I've had one go, and you saw it. It wants starting with him, I think, and not with her. And I'm not to be let off. Ask me to come clean another day.
      - when: [replied.marcus.said_late == yes, mood.marcus == normal]
        say: You told me once it was worth saying a thing, however late. It wasn't on the wireless, that. I'm working up to it. Would you be there?
        replies:
          "yes":
            said: [I'll be there]
            say: At the back, where I can see you. Then I might.
          "no":
            said: [You must do it alone]
            say: No. I'll need a run at it, then.
      - when: replied.marcus.said_late == no
        say:
          cautious: In my own time, I said.
          any: You told me once that a thing left so long was best let lie. I was very grateful. I've been thinking since that we were both wrong.
      - when: mood.marcus == cautious
        say: In my own time, I said.

  photo_day:
    about: [photograph_day, tibor]
    asked: ["Who took the photograph of you and Tibor?", "When was that picture taken?", "Why did Odile fold Tibor out of the photo?", "What was the occasion for that snap?", "Why is the photograph creased?", He has his arm round you in the photo, "who folded you and tibor out of the photograph"]
    once: true
    when: secret.marcus == confessed or secret.marcus == exposed
    say: The dentist took it, one Whitsun. I was only walking past with a bucket, and Tibor hooked me in. She folded it the week he went. She could have cut it, you know. She'd scissors.
    more: It took me off as well, the fold. She apologised for that.

  apron_nail:
    about: [apron, forge]
    asked: ["Whose is the leather apron in the forge?", "Why has the old apron never been moved?", "Who wore the apron on the nail?", That apron's too long for Bezalel, "Who left their leathers hanging in the smithy?", "Is there a story to the apron?", "whose apron is that in the forge", "whose apron is that"]
    hidden: true
    say: One of the foundrymen's. A tall man. It's not in anybody's way.
    why: She said to leave it. She didn't often say a thing quietly.
    more: Bezalel was told to leave it, and he's never asked why. It's a great quality.
    versions:
      - when: [flag.laszlo_home, chapter >= 7]
        say: That was Tibor's. Laszlo has it of a Thursday. It fits, and that caught me like a May frost.
      - when: secret.marcus == confessed or secret.marcus == exposed
        say: Tibor's. He hung it up to go and change his shirt. I give it a bit of dubbin, when Bezalel's at his dinner.

  did_he_sign:
    about: [release, tibor]
    asked: ["Did Tibor ever sign away his share?", "Where would Tibor have left a paper?", "Did you know about the packet in the bell?", "Is there a release somewhere?", "Did Tibor give up his quarter in writing?", "Where should I hunt for the deed?", "did you know he signed his quarter away", "did you know he signed away his quarter", "i found tibors paper, he gave up his quarter", "did you know tibor had signed his quarter away", "did you know he'd signed his quarter away", "did she know he'd signed", "did tibor ever give up his quarter", "did you know tibor signed it away"]
    hidden: true
    when: chapter >= 6
    say: If he did, he gave it to nobody. I saw him from the gate, the night he went. He was a good while by the bell, and I thought he was saying goodbye to her.
    more: I never looked. I've not liked to touch her, beyond the crape.
    versions:
      - when: [knows.release, flag.tibor_hid != bell]
        say: Fifty years, and it was never more than a minute's walk from her. I've been past it with the barrow every day.
        more: He'd given her what she wanted, and she never knew. Be careful how you use it. It's not a thing to hit his son with.
      - when: knows.release
        say: Inside Agnes. Fifty years, and she'd only to ring it once. I've had my hand a yard from it, with the crape.
        more: He'd given her what she wanted, and she never knew. Be careful how you use it. It's not a thing to hit his son with.

  after_telling:
    about: [relief, tibor]
    asked: ["How does it feel to have told someone about Tibor?", "Are you glad I know?", "Do you wish I'd never found the photograph?", "Is it a weight off?", "Do you regret confessing?", "Feeling better for getting it out?", "do you feel lighter for having told them"]
    private: true
    when: secret.marcus == confessed
    say:
      cautious: That depends what you do with it.
      any: I slept till seven. Mrs Oduya came round to see if I'd died.
    more:
      normal: It's odd hearing the name in somebody else's voice. You might say it now and then, if it comes up.
    versions:
      - when: came_clean.marcus
        say: Lighter, and a bit draughty. One of them asked me what he took in his tea, and I knew.
      - when: chapter == 5
        say:
          cautious: That depends what you do with it.
          any: Ask me tomorrow. Just now I feel as if I'd put down two full cans, and my arms are going up by themselves.

  owed_to_laszlo:
    about: [amends, laszlo]
    asked: ["What do we owe Tibor's son?", "How can we put it right with Laszlo?", "What would Tibor have wanted?", "Can we make amends to his boy?", Laszlo was wronged too, "Doesn't Laszlo deserve something for his father?"]
    when: secret.marcus == confessed or secret.marcus == exposed
    say: Somebody to go round and knock, and not with a lawyer. His father's pictures are here, and nobody's ever said to him that they're his father's. I'd take the message. I'd like to take a different one.
    why: She can't, and I'm what's left.
    versions:
      - when: flag.laszlo_home
        say: It's been done, as near as it can be. I keep going over it, the way you do with a tooth that's stopped.
      - when: flag.peace_with_laszlo
        say: They've made it up, and decently. I might take him some leeks. He'll not know what he's done to deserve it.
      - when: chapter >= 7
        say: It wanted somebody to go round and knock, and it's been done by post instead. I may go myself, some Sunday.
      - when: flag.paintings_sold
        say: I'd have said his father's pictures, but they've gone. That leaves asking him in, and meaning it.
