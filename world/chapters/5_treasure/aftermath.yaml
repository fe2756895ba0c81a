# What the decision about the paintings brings in chapter 6, and its echo in chapter 7.

set_pieces:
  underbidder:
    title: The Underbidder
    when: [chapter == 6, hour >= 9, decision.paintings == auction]
    room: garden
    cast: [marcus]
    waits: 6
    call: Marcus has had a letter from the saleroom, and has taken it into the garden to not read it again.
    lead: Why is the saleroom writing to Marcus?
    missed:
      text: The saleroom wanted an answer from Marcus by eleven. He did not like to ring without asking somebody, and number twelve has gone to a bank.
      then: {trust: {marcus: -0.05}, because: you were not there when number twelve was offered back}
    moments:
      answer:
        script:
          - marcus: I put in a bid for twelve. By post. I didn't think I'd get it, it was more to have put my hand up.
          - marcus: Now the man who beat me has gone bust, and it's mine for two thousand four hundred. I've got that. It's what I'd put by to be buried with.
          - He holds out the letter, so that you can be the one holding it.
        choices:
          his_money:
            label: Tell him to spend it
            said: [Buy it, It's your money]
            script:
              - You say that he will get more good of it this way round.
              - marcus: The parish does a plain one, I believe. Ines will find out, and she'll think she's robbed me.
            then: {flags: {twelve_home: true}, trust: {marcus: 0.1, ines: -0.08}, because: you let Marcus spend his burial money on number twelve}
          the_fund:
            label: Pay for it out of the fund ($2,400)
            said: [The gallery will pay, Charge it to the fund]
            script:
              - You say that the gallery will pay, and that you will explain it to Ines.
              - marcus: That's their lawyer money. I ought to say no. Give me a minute, and I'll see if I'm going to.
              - He isn't.
            then: {fund: -2400, flags: {twelve_home: true}, trust: {marcus: 0.15, ines: -0.05, dex: 0.05}, because: you bought number twelve back out of the fund}
          let_go:
            label: Tell him to let it go
            said: [Keep your savings, Don't buy it]
            script:
              - You say that he has seen it, and that it would not get any more seen on his wall.
              - marcus: No. That's sense. She'd have said the same, and then gone and bought it behind my back.
            then: {trust: {marcus: -0.06, ines: 0.05}, because: you told Marcus to let number twelve go}
        silence:
          script: [After a while he takes the letter back and writes "No thank you" across it. He does the T twice.]

  nine_collectors:
    title: The Nine Collectors
    when: [chapter == 6, hour >= 9, decision.paintings == exhibit]
    room: hall
    cast: [marcus]
    waits: 6
    call: A woman has come off the night coach from the north, and is going round the hall with her gloves on. She has asked for whoever knew him.
    lead: Who has come so far to see the bells?
    missed:
      text: The woman from the north has gone for her coach. Marcus had to talk to her by himself, and will not say what he told her.
      then: {trust: {marcus: -0.05}, because: you left him to face Tibor's landlady}
    moments:
      answer:
        script:
          - She was Tibor's landlady, over the bicycle shop. Her town has raised $1,500 to borrow three pictures, and is putting up a plaque.
          - '"He had nine collectors," she says. "Nine, in different cities. He used to stick pins in a map. We''d like their names on it, and I can''t think how you got them all to lend."'
          - marcus: (He says it sideways, to you.) They all came out of the one wall.
        choices:
          truth:
            label: Tell her where they were all found
            said: [They were all in one wall, Odile had them all]
            script:
              - You tell her where all forty-one were found. She sits down under number thirty.
              - '"So nobody wanted them," she says. You say that somebody wanted them very much. She says that it is not the sort of thing you can put on a plaque, and that they will not be needing the loan.'
              - marcus: That was hard. I'm glad it's been said in this room.
            then: {trust: {marcus: 0.08, bezalel: 0.04, celeste: -0.06}, because: you told Tibor's landlady the truth and lost the loan}
          pins:
            label: Let her keep the nine collectors ($1,500)
            said: [They prefer to stay anonymous, They were all glad to lend]
            script:
              - You say that they are private people, and were all very attached to him. She writes that down for the plaque, and then writes the cheque.
              - marcus: That's how it starts, you know. It's very kind, and then it's fifty years.
            then: {fund: 1500, trust: {marcus: -0.06, celeste: 0.06}, because: you let the nine collectors go on a plaque}
        silence:
          script:
            - She looks from you to Marcus and back. "I did wonder," she says. "They all used the same brown paper." She does not mention the loan again.

  night_watch:
    title: The Night Watch
    when: [chapter == 6, hour >= 9, decision.paintings == keep]
    room: forge
    cast: [marcus, bezalel]
    waits: 6
    call: Bezalel wants you in the forge. He has Marcus there, and is making him drink something.
    lead: What is the matter with Marcus?
    missed:
      text: Bezalel has given up waiting for you, and walked Marcus round the yard until he got his colour back. Whatever it was about, it is going on as before.
      then: {trust: {bezalel: -0.06}, because: you did not come when Marcus was ill}
    moments:
      answer:
        script:
          - bezalel: Found him on the east wing floor. Six this morning. Grey.
          - marcus: I was resting. The insurance won't cover those pictures without an alarm or a watchman, and an alarm's eighteen hundred dollars. So I've been stopping on.
          - bezalel: Every night since they went up. On a bucket.
          - marcus: They're the best nights I've had since she went. I'd ask you to bear that in mind.
        choices:
          alarm:
            label: Buy the alarm and send him home ($1,800)
            said: [We'll get the alarm, You're sleeping in a bed]
            script:
              - You say that the alarm will be in by Friday.
              - marcus: And it'll go off if I go in.
              - bezalel: Yes.
            then: {fund: -1800, trust: {marcus: -0.06, bezalel: 0.1}, because: you put an alarm between Marcus and the pictures}
          let_him:
            label: Let him go on, with a proper chair
            said: [He can stay if he wants, I'll bring him an armchair]
            script:
              - You say that he is old enough to choose, and that there is an armchair in the storeroom.
              - bezalel: You find him next time, then.
            then: {flags: {marcus_keeps_watch: true}, trust: {marcus: 0.1, bezalel: -0.1}, because: you let Marcus go on sitting up with the pictures}
        silence:
          script: [{bezalel: "Right. Alternate nights. Bring your own bucket.", to: marcus}]
          then: {trust: {bezalel: -0.04}, because: you left him to settle the night watch}

  four_inches:
    title: Four Inches
    when: [chapter == 6, hour >= 9, decision.paintings == sell_six]
    room: forge
    cast: [bezalel]
    waits: 6
    call: One of the six has come back in a taxi, addressed to the forge. Bezalel has stopped hammering.
    lead: Why has one of the six come back?
    missed:
      text: The taxi has taken the picture away again. Its owner knows a man with a saw.
      then: {trust: {bezalel: -0.06}, because: you were not there when the picture came back to be cut}
    moments:
      answer:
        script:
          - It is the one with snow on the bell. There is a pencil line across it, and a cheque clipped to the corner.
          - bezalel: Won't fit her alcove. Wants four inches off the bottom, and a frame. Six hundred.
          - bezalel: Bottom's where he signed. Say no, she gets a joiner. Or she'll sell it back. Two thousand. Paid fifteen hundred.
        choices:
          buy_back:
            label: Buy it back ($2,000)
            said: [We'll buy it back, Pay her]
            script:
              - You say that it is staying. Bezalel takes out the pencil line with a piece of bread.
              - bezalel: Five, then. You tell Ines.
            then: {fund: -2000, flags: {sixth_bought_back: true}, trust: {bezalel: 0.12, ines: -0.08}, because: you bought back one of the six at a loss}
          cut:
            label: Have him cut it, since he will do it well ($600)
            said: [Cut it, Better you than a joiner]
            script:
              - You say that it had better be somebody who minds. He does it in one pass, dead straight.
              - He puts the strip with the initials on his spike, and does not speak again while you are there.
            then: {fund: 600, trust: {bezalel: -0.12, ines: 0.05}, because: you had him cut one of Tibor's pictures}
        silence:
          script: [{bezalel: "Joiner, then."}, He wraps it for the taxi much better than it came.]

  under_the_blanket:
    title: Under the Blanket
    when: [chapter == 6, hour >= 9, decision.paintings == deadlock]
    room: storeroom
    cast: [bezalel]
    waits: 6
    call: Bezalel has gone into the storeroom with a lamp, and said one word.
    lead: What has Bezalel found in the storeroom?
    missed:
      text: Bezalel has sent for a restorer without asking anyone. There was mould under the blanket. The bill is $1,500.
      then: {fund: -1500, trust: {bezalel: -0.05}, because: you left him to deal with the mould}
    moments:
      answer:
        script:
          - He holds the blanket up. Along the bottom row the bells have grown a fine grey fur.
          - bezalel: Not a spot, all those years. Three weeks of a family.
          - bezalel: Restorer's fifteen hundred. Or I do it. Spirit and a rag. Get the mould off. Get some sky off too.
        choices:
          restorer:
            label: Send for the restorer ($1,500)
            said: [Get the restorer, Pay to have it done properly]
            script: [You say that you will ring her now and tell Ines afterwards., {bezalel: Right way round.}]
            then: {fund: -1500, trust: {bezalel: 0.08, ines: -0.06}, because: you sent for a restorer without asking}
          rag:
            label: Hold the lamp while he does it
            said: [Do it yourself, Use the rag]
            script:
              - He is very careful. On the fourth one a cloud comes away, whole, and he stands looking at the rag.
              - bezalel: Don't tell the gardener.
            then: {flags: {cloud_lost: true}, trust: {bezalel: -0.08, ines: 0.05}, because: you had him clean the pictures with a rag}
        silence:
          script: [{bezalel: "You as well."}, He goes to ring the restorer himself.]
          then: {fund: -1500, trust: {bezalel: -0.06}, because: you would not decide about the mould}

scenes:
  bells_remembered:
    when: [chapter == 7, hour >= 10, decision.paintings != none]
    room: courtyard
    text:
      - {when: [decision.paintings == auction, flag.twelve_home], text: "Somebody has stood a broom against the bell, just where it is in number twelve, which hangs over Marcus's bed."}
      - {when: [decision.paintings == auction, not flag.twelve_home], text: "The post has brought a bank's brochure. On the cover is number twelve, with the boy and his broom cropped off."}
      - {when: decision.paintings == exhibit, text: "There is a bright patch on the bell now, at the height of a hand. People do it on their way out of the hall."}
      - {when: decision.paintings == keep, text: "The light is on the bell just as it is in number twenty-six. You have started to know the time of day by them."}
      - {when: decision.paintings == sell_six, text: "The light is on the bell just as it was in one of the sold ones. You find that you can't remember its number."}
      - {when: decision.paintings == deadlock, text: "The sun is full on the bell. He did it like that nine times, and for all those weeks they had a blanket over them."}
