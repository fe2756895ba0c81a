# The first meal, at which nobody can be pleased without somebody else being stung.

set_pieces:
  first_meal:
    title: One Place Too Many
    when: [chapter == 1, hour >= 13, hour < 16, crisis == false]
    room: kitchen
    cast: [celeste, felix, ines, dex, marcus]
    call: A smell of somebody else's casserole is getting about the house. They are sitting down to it in the kitchen, and have laid a place for you.
    lead: The cousins are about to eat together in the kitchen. Should they be left to it?
    waits: 6
    missed:
      text: Four doors shut, one after another. Lunch is over, and from the sound of it nobody had seconds.
    then: {trust: {marcus: 0.04}, because: you came in to lunch}
    moments:
      plate:
        script:
          - The casserole is labelled HENDRY and is probably lamb. Everyone has sat down before anyone counts.
          - ines: There are six of us sitting down, Felix. You've laid seven.
          - The seventh is at the end by the range. Felix has given it the fork with the bent tine, that she liked.
          - felix: So I have. I wasn't thinking. We could just leave it, couldn't we? It's not in the way.
          - ines: I can't eat with it there. I'm sorry. I can't.
          - You are nearest.
        choices:
          clear:
            label: Clear the place away
            said: [Take the plate away, I'll clear it, Put it back on the dresser]
            script:
              - You put the plate back on the dresser and the fork in the drawer. Ines breathes out.
              - felix: No, quite right. Silly. Who wants bread?
              - He has already given everybody bread.
            then: {trust: {ines: 0.1, felix: -0.05}, because: you cleared Odile's place at the first lunch}
          leave:
            label: Leave it laid
            said: [Leave it where it is, Let it stay for today, It's not doing any harm]
            script:
              - You say that it can stay for today, and straighten the fork. Felix presses your arm.
              - Ines moves her chair until she is facing the dresser, and cuts her lamb into very small squares.
            then: {trust: {felix: 0.1, ines: -0.05}, because: you left Odile's place laid at the first lunch}
          sit:
            label: Sit there yourself
            said: [I'll sit there myself, I'll take her place, I'll use that fork]
            script:
              - You move down one and pick up the fork. Now the spare place is only yours, and anybody can look at it. Felix and Ines both start eating.
              - celeste: How practical. Nobody has sat there in my lifetime.
              - The fork is horrible. She must have kept it out of spite.
            then: {trust: {felix: 0.04, ines: 0.04, celeste: -0.05}, because: you sat in Odile's place at the first lunch}
        silence:
          script:
            - Nobody moves. In the end Marcus puts the bread on it, and it is a bread plate.
      grace:
        script:
          - Dex has a forkful halfway up when Celeste rises and taps her glass.
          - celeste: I feel that somebody should say a few words.
          - {dex: You said them Thursday. I've been up a roof since six., to: celeste}
          - They both look at you. So does everyone. It seems that this is your job now.
        choices:
          speech:
            label: Let Celeste speak
            said: [Go on Celeste, Let her say a few words, I'd like to hear it]
            script:
              - You put down your fork. Celeste, who had expected to have to fight for it, finds that she has nothing ready.
              - celeste: She'd have hated this lamb. I nearly went up to tell her so. That's all.
              - Then she recovers, and goes on for eleven minutes. Dex watches a skin form on his gravy.
            then: {trust: {celeste: 0.1, dex: -0.05}, because: you let Celeste speak while lunch went cold}
          eat:
            label: Start eating
            said: [Let's eat, Pick up my fork, "Eat it while it's hot"]
            script:
              - You say that it will be getting cold, and begin. So does everyone. Dex passes you the salt like a medal.
              - Celeste stands a moment longer. Then she sits, and puts a small card back in her sleeve.
            then: {trust: {dex: 0.1, celeste: -0.05}, because: you started eating while Celeste was on her feet}
          doorpost:
            label: Say that Odile has left a few words on the doorpost
            when: knows.height_marks
            said: [Look at the doorpost, Show them the marks, She wrote something for each of you]
            script:
              - Four chairs scrape. They stand in the doorway with their heads on one side, in order of height.
              - dex: Roof. She noticed, then.
              - felix: Hall, office, roof. Those are all things you do. I'm a door.
              - He laughs. The others are still reading their own, and don't tell him that he isn't.
            then: {trust: {celeste: 0.05, ines: 0.05, dex: 0.05, felix: -0.05}, because: you showed them what Odile wrote on the doorpost}
        silence:
          script:
            - Celeste speaks and Dex eats, each a little louder than the other.
      washing_up:
        script:
          - Afterwards you wash and Marcus dries.
          - marcus: You'll not please all four. Turn one to the light and another's in the shade. Only notice which, and go round that side next time.
          - marcus: And tonight, when one of them digs in, don't push. Ask what it would take.
