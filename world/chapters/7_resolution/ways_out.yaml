# Each cousin has been offered a way out, and asks the player about it in private.
# Two really want to go: the `hardest`, and whichever of Celeste and Felix has had their way less.
# Those two know the practical details of their offer. The others only want to be asked to stay.

chapters:
  7:
    scenes:
      felix_tempted:
        when:
          - hour == 8
          - >-
            (decision.vision == front_room) + (decision.fame == soup) + (decision.relatives == talk) + trust.felix
            < (decision.vision == spectacle) + (decision.fame == cash_in) + (decision.paintings == exhibit) + trust.celeste
        then: {flags: {felix_tempted: true}}
    set_pieces:
      celestes_way_out:
        title: Museum Paper
        when: [room.celeste == room.player, room.felix != room.player, room.ines != room.player, room.dex != room.player]
        cast: [celeste]
        moments:
          advice:
            script:
              - {text: "Celeste draws you out of anyone's hearing, and hands you a letter by one corner.", when: trust.celeste >= 0.2}
              - {celeste: "(She holds out a letter, low down, without looking at you.) I'm only asking you because you won't be kind.", when: trust.celeste < 0.2}
              - celeste: The Metropolitan Institute. Deputy director. They want an answer by Monday.
              - {celeste: "They know all about my last show. They said everyone good has had one.", when: "variant.celeste == sacked and (secret.celeste == confessed or secret.celeste == exposed)"}
              - {celeste: "It's mostly budgets. There's a 7.52 that gets in at ten past nine, and I'd have a north window. I've been to look at it twice.", when: not flag.felix_tempted}
              - {celeste: "It's tremendously grand. I forget what one would actually do. I left it on the stairs for two days, and not one of them read it.", when: flag.felix_tempted}
              - celeste: Well? You've an opinion on everything, I've seen you having them.
            choices:
              go:
                label: Tell her to take it
                said: [You should go, Take the job, Take it, Accept the offer, Go]
                script:
                  - You say that she would be good at it, and that she should go.
                  - {celeste: "(She lets out a long breath.) I would, wouldn't I? Somewhere I wasn't anybody's granddaughter. Thank you. I shall have to say something tonight.", when: not flag.felix_tempted, then: {trust: {celeste: 0.16}, because: you told her that she was good enough to go}}
                  - {celeste: "Oh. Yes, of course. How quick you were.", when: flag.felix_tempted, then: {trust: {celeste: -0.1}, because: you told her to go when she wanted to be asked to stay}}
              stay:
                label: Ask her to stay
                said: [Stay, Please stay, I want you to stay, We need you here, Don't go]
                script:
                  - You say that nobody else here can see the place as it might be, and you ask her to stay.
                  - {celeste: "That's the nicest cage I was ever shown. I'll think about it. I did rather want the window.", when: not flag.felix_tempted, then: {trust: {celeste: -0.03}, because: you asked her to give up the Institute}}
                  - {celeste: "(She takes back the letter and folds it very small.) Well, if I'm needed. You might have said so in the autumn.", when: flag.felix_tempted, then: {trust: {celeste: 0.16}, because: you asked her to stay}}
              running:
                label: Ask if she is going so as not to tell them
                said: [Are you running away?, Is this about your secret?]
                when: [secret.celeste == confessed, not came_clean.celeste]
                script:
                  - You ask whether it is the job she wants, or a train that leaves before she has to tell them.
                  - celeste: That's a vile thing to say, and it's only about half true.
                  - celeste: If you mean me to come clean, you'll have to ask me properly. I shan't volunteer.
                then: {trust: {celeste: 0.1}, because: you saw what she was running from}
            silence:
              script: [{celeste: "No. You're quite right, it's mine. How tiresome."}]
              then: {trust: {celeste: 0.03}, because: you left her to make up her own mind}

      felixs_way_out:
        title: One Chair
        when: [room.felix == room.player, room.celeste != room.player, room.ines != room.player, room.dex != room.player]
        cast: [felix]
        moments:
          advice:
            script:
              - {text: "Felix looks over both shoulders, and shows you a door key with a luggage label on it.", when: trust.felix >= 0.2}
              - {felix: "(He shows you a door key, keeping his voice down.) You don't much like me, so you're the only one I can ask.", when: trust.felix < 0.2}
              - felix: A friend's going abroad. It's a flat over a chemist's, on the coast. I wouldn't know a soul.
              - {felix: "I went on Sunday. There's one chair. I sat in it for three hours and nobody needed me to tell anybody anything. The bins go on Wednesdays.", when: flag.felix_tempted}
              - {felix: "I haven't seen it. I expect there's a view. I did wonder who'd do the birthdays here, but I suppose nobody would notice, would they?", when: not flag.felix_tempted}
              - felix: What do you think? And don't say what I want to hear. I invented that.
            choices:
              go:
                label: Tell him to take the flat
                said: [You should go, Take the flat, Take it, Go]
                script:
                  - You say that he should take it, and find out what he is like.
                  - {felix: "I might be awful. I might be somebody who likes jigsaws. Oh, I would like to know.", when: flag.felix_tempted, then: {trust: {felix: 0.16}, because: you told him to find out what he was like}}
                  - {felix: "(He smiles beautifully.) That's just what I thought. Good. Lovely.", when: not flag.felix_tempted, then: {trust: {felix: -0.1}, because: you told him to go when he wanted to be missed}}
              stay:
                label: Tell him that he would be missed
                said: [Stay, Please stay, I want you to stay, We would miss you, Don't go]
                script:
                  - You say that the house would notice within the hour, and that you hope he stays.
                  - {felix: "Yes. It would, wouldn't it? That's rather the trouble.", when: flag.felix_tempted, then: {trust: {felix: -0.03}, because: you asked him to go on being needed}}
                  - {felix: "Within the hour? Really? I'd have settled for the week.", when: not flag.felix_tempted, then: {trust: {felix: 0.16}, because: you said that he would be missed}}
              running:
                label: Ask if he is leaving while they still like him
                said: [Are you running away?, Is this about your secret?]
                when: [secret.felix == confessed, not came_clean.felix]
                script:
                  - You ask whether he means to get out while they still like him.
                  - felix: It did seem a good note to end on.
                  - felix: You want me to come clean. Ask me, then. I'm famously unable to refuse things.
                then: {trust: {felix: 0.1}, because: you saw what he was running from}
            silence:
              script: [{felix: "You're doing Marcus's thing. All right. I'll have to think it myself, then."}]
              then: {trust: {felix: 0.03}, because: you left him to make up his own mind}

      iness_way_out:
        title: Recorded Delivery
        when: [room.ines == room.player, room.celeste != room.player, room.felix != room.player, room.dex != room.player]
        cast: [ines]
        moments:
          advice:
            script:
              - {text: "Ines takes you to one side, and takes a letter out of her sleeve.", when: trust.ines >= 0.2}
              - {ines: "(She speaks low, to a letter in her hand.) I need an outside opinion, and you are at present quite far outside.", when: trust.ines < 0.2}
              - ines: Harbottle and Crewe. Audit senior. They would pay me. It seems that's usual.
              - {ines: "The other firm dropped me when I wrote to the bank. I sent these people a copy of the letter. They said that they had never had an applicant report herself, and moved me up a grade.", when: chose.ines_sixty_nights.reckoning == bank or chose.ines_sixty_nights.reckoning == silence}
              - {ines: "Twenty-five days' leave. They go home at half past five, all of them; I stood across the road and watched. I've bought a lunch box.", when: hardest == ines}
              - {ines: "I haven't read the pension schedule. I've been doing these books for two and a half years, and I merely wondered if anybody knew.", when: hardest != ines}
              - ines: I've done it in two columns and they come out equal. That has never happened before.
            choices:
              go:
                label: Tell her to accept
                said: [You should go, Take the job, Take it, Accept the offer, Go]
                script:
                  - You say that she has done enough, and should go where they go home.
                  - {ines: "(She takes off her glasses.) I have, haven't I? Done enough. Nobody had given me a figure.", when: hardest == ines, then: {trust: {ines: 0.16}, because: you told her that she had done enough}}
                  - {ines: "I see. Yes. Anyone could do them, really. It's only adding.", when: hardest != ines, then: {trust: {ines: -0.1}, because: you told her to go when she wanted to be thanked}}
              stay:
                label: Tell her that the place stands on her
                said: [Stay, Please stay, I want you to stay, We need you here, Don't go]
                script:
                  - You say that the place would have shut by Christmas without her, and you ask her to stay.
                  - {ines: "I know it would. That's what I'm tired of. If you want me to stay, somebody will have to pay for it, and I shall remember who asked.", when: hardest == ines, then: {trust: {ines: -0.03}, because: you asked her to go on carrying it}}
                  - {ines: "The ninth of December, actually. Thank you. I'd like that in writing, but I can manage without.", when: hardest != ines, then: {trust: {ines: 0.16}, because: you knew what she had done for the place}}
              running:
                label: Ask which column the missing money is in
                said: [Are you running away?, Is this about the missing money?]
                when: [secret.ines == confessed, not came_clean.ines]
                script:
                  - You ask which column the nine thousand dollars is in.
                  - ines: Both. That's why they're equal.
                  - ines: One ought to come clean before a handover. If I were asked to, formally, I should have to consider it.
                then: {trust: {ines: 0.1}, because: you saw what she was running from}
            silence:
              script: [{ines: "An abstention. Noted. It's probably correct."}]
              then: {trust: {ines: 0.03}, because: you left her to make up her own mind}

      dexs_way_out:
        title: The Marigold
        when: [room.dex == room.player, room.celeste != room.player, room.felix != room.player, room.ines != room.player]
        cast: [dex]
        moments:
          advice:
            script:
              - {text: "Dex walks you out of earshot, and gives you the other end of a plank. It does not need to go anywhere.", when: trust.dex >= 0.2}
              - {dex: "(He keeps his voice down, and his back to you.) Not talking to you. Just saying it where you are.", when: trust.dex < 0.2}
              - dex: Bloke I know's got a sailing barge. The Marigold. Wants a mate for the season, maybe for good.
              - {dex: "Eighty-two foot, pitch pine on oak. She goes on the tide Monday, ten past four. First thing I've ever wanted to go to, instead of just from.", when: hardest == dex}
              - {dex: "Goes some time next week. Holland or somewhere. It's about when I'd normally be off, so. Expect everyone's expecting it.", when: hardest != dex}
              - dex: Never asked anyone before. Usually I just go. What do you reckon?
            choices:
              go:
                label: Tell him to sail
                said: [You should go, Take the boat, Go]
                script:
                  - You say that he should go, and say goodbye first, and come back when he likes.
                  - {dex: "Come back. Can you do that? Huh. Never tried it that way round.", when: hardest == dex, then: {trust: {dex: 0.16}, because: you told him that he could go and come back}}
                  - {dex: "(He puts down what he is holding.) Yeah. Thought so. No, that's fine.", when: hardest != dex, then: {trust: {dex: -0.1}, because: you told him to go the one time that he asked}}
              stay:
                label: Ask him to stay
                said: [Stay, Please stay, I want you to stay, We need you here, Don't go]
                script:
                  - You ask him to stay, and not for the gutters.
                  - {dex: "Six months I've been on a camp bed. Stay where? You want me to stay, you think about that.", when: hardest == dex, then: {trust: {dex: -0.03}, because: you asked him to give up the boat}}
                  - {dex: "(He looks hard at the ceiling.) Right. Well. I get seasick anyway.", when: hardest != dex, then: {trust: {dex: 0.16}, because: you were the first who ever asked him to stay}}
              running:
                label: Ask if this is about the heron
                said: [Are you running away?, Is this about the heron?]
                when: [secret.dex == confessed, not came_clean.dex]
                script:
                  - You ask how far a barge would have to go to get away from a heron.
                  - dex: Denmark, I thought.
                  - dex: Go on, then. Ask us to come clean. I'm not doing it off my own bat.
                then: {trust: {dex: 0.1}, because: you saw what he was running from}
            silence:
              script: [{dex: "Yeah. That's about what I think."}]
              then: {trust: {dex: 0.03}, because: you left him to make up his own mind}
