# Sunday's family meeting, which follows the council: at Aunt Bea's with all four, with Felix alone, or at the gate.

set_pieces:
  sunday_at_beas:
    title: Sunday
    cast: [celeste, felix, ines, dex]
    moments:
      front_room:
        script:
          - Two hours, with the casserole on Ines's knees.
          - {text: "You stop three times for Dex. Celeste gets out of the front in one movement, like a swan leaving a lake, and there is nobody at the window.", when: term.sunday_late_start != agreed}
          - {text: "You are on time, and sit for twenty minutes in a lay-by while Ines watches her wrist. The aunts have waited at the window. They see Celeste out of the back, all of her, in order.", when: term.sunday_late_start == agreed}
          - Bea's bungalow has a view of the sea, and all the chairs face the other way, so as not to miss anything.
          - aunt_bea: Here they are! Here's the enemy! Haven't they got tall. Shoes off, enemy, it's a new carpet.
          - Laszlo has brought an easel and a chart. He is in his socks too. He gets as far as "Dear kinsmen".
          - aunt_bea: Before you go on, dear, what was it I signed? I thought it was Otto's get-well card. I put a kiss.
          - ines: Otto's dead, Aunt Bea. I've checked.
          - aunt_bea: Well, I did think it was hopeful.
          - {aunt_bea: "And then I got such a short letter from Celeste.", when: decision.relatives == fight}
          - {aunt_bea: "And now Gerald's had a thousand dollars, and he's not even poorly.", when: decision.relatives == buy_off}
          - {aunt_bea: "And I hear he's been round at yours since, eating buns.", when: decision.relatives == talk}
          - {aunt_bea: "And nobody's answered it, which in Otto's case one understands.", when: decision.relatives == deadlock}
          - aunt_bea: You tell me, caretaker. You've got a face like a bus timetable, I always believe it.
        choices:
          plain:
            label: Tell her exactly what she signed
            said: [You signed a claim on the gallery, You are suing the children, Tell her the truth]
            script:
              - You tell her that she is suing the children for the roof over their heads.
              - aunt_bea: Am I? Am I winning?
              - Then it reaches her. She turns round in her chair, all the way, like a gun on a ship.
              - aunt_bea: Laszlo Varga, you brought me a lemon drizzle. Go and sit on the stairs.
              - It is a bungalow. He goes and stands in the passage.
            then: {trust: {celeste: 0.06, dex: 0.06, felix: -0.05}, because: you set Aunt Bea on Laszlo}
          kind:
            label: Say that it was a sort of petition, to see more of each other
            said: [It was a petition, It was just to get the family together, Cover for Laszlo]
            script:
              - You say that it was a kind of round robin, to the effect that the family should see more of the foundry.
              - aunt_bea: Oh, well, I'd sign that again. What a good boy. Put the chart away, dear, you've made your point.
              - Laszlo looks at you across eleven cups of tea. Ines, who is taking minutes, does not know what to put.
            then: {trust: {felix: 0.08, ines: -0.05}, because: you covered for Laszlo at Bea's}
        silence:
          script:
            - ines: It's a letter before action.
            - aunt_bea: Well, there's no action here till the sausage rolls are done.
            - Laszlo gives the whole speech. Gerald asks if there will be a vote, and is told to mind the dog.
      album:
        script:
          - After the casserole, which she recognises as her own, Bea gets out the album. A good many of the pictures have a thumb's width folded under.
          - aunt_bea: That's Odile, being right. That's Mother. And that elbow's Laszlo's father, who we don't mention. I never knew why we don't, I was at Guides. I could tell you what I heard through the hatch.
          - Laszlo has come to the door with a tea towel. He has gone the colour of the plate that he is drying.
        choices:
          press:
            label: Ask what she heard through the hatch
            said: ["What did you hear?", "Go on, Bea", Tell us about his father]
            script:
              - aunt_bea: Well! Mother said, "It was all quite legal." And then she said it again, and then she was sick in the sink. And of course it was Marcus who...
              - The plate breaks. It is not clear that he dropped it.
              - laszlo: Not in a bungalow, Bea. Not with sausage rolls.
              - ines: (Ines has underlined something.) Marcus who what?
            then: {flags: {heard_through_hatch: true}, trust: {ines: 0.06, celeste: 0.05, marcus: -0.06}, because: you asked Bea about the old days}
          turn:
            label: Turn the page
            said: [Change the subject, "Who is that baby?", Turn over]
            script:
              - You turn the page, and ask who the fat baby is.
              - aunt_bea: That's Celeste! We thought she'd never have a neck.
              - It is passed all round the room. When you go for your shoes, somebody has put them on the radiator to warm.
            then: {flags: {spared_laszlo_album: true}, trust: {marcus: 0.06, dex: 0.04, celeste: -0.05}, because: you turned the page}
        silence:
          script:
            - aunt_bea: No, it's gone. It'll come back to me in the night, and I'll ring one of you.
      home:
        script:
          - Nobody speaks as far as the ring road. Then Dex says, in a small, hospitable voice, "Shoes off, enemy," and Ines makes a noise that you have never heard before.
          - You pull in at the gate and turn off the engine. It is ten minutes before any of them can get out.

  aunts_at_the_gate:
    title: Sunday
    room: courtyard
    cast: [celeste, felix, ines, dex]
    moments:
      siege:
        script:
          - On Sunday they all find things to do in the same room. At three a minibus draws up in the square, and five aunts get out, with folding chairs.
          - aunt_bea: (A hat appears at the bars.) Cooee! We got your regrets, and they were so nice we thought we'd bring you the meeting. Laszlo's stopped behind with his chart.
          - {aunt_bea: "And we've all brought calamine. Is that him, up the ladder? Isn't he brave?", when: not flag.felix_spoke_up}
          - celeste: (Celeste is behind the bell.) We're out.
          - aunt_bea: That's all right, dear, we'll wait till you're back. I can see your shoes.
          - They set up the chairs in a row, facing in. It is beginning to rain. You have the key.
        choices:
          open:
            label: Open the gate
            said: [Let them in, "Come in, Bea", Unlock the gate]
            script:
              - You open it. They go through the house like weather, and by four have found the good cups, and told Dex that he is thin.
              - aunt_bea: I only signed because he brought a lemon drizzle. I'd sign anything for a drizzle, I've been a Mormon.
              - celeste: We voted. It was unanimous. Do you know how rarely I get one of those?
            then: {flags: {aunts_let_in: true}, trust: {felix: 0.1, marcus: 0.05, celeste: -0.08, dex: -0.04}, because: you let the aunts in against the vote}
          shut:
            label: Keep it shut, and go out to them with umbrellas
            said: [The gate stays shut, Take them umbrellas, They voted to stay away]
            script:
              - You say that the four of them have decided, and that it is not for you to undo. You go out, lock it behind you, and hold two umbrellas over five aunts.
              - aunt_bea: All four? Agreed? About us? Oh, Odile would be thrilled. Girls, we've brought them together.
              - She stays an hour, and posts a fruit cake through the bars a slice at a time. Felix watches from the kitchen with his hand on the glass.
            then: {trust: {celeste: 0.08, ines: 0.06, felix: -0.08}, because: you stood by the vote and kept the gate shut}
        silence:
          script:
            - You stand there with the key. In the end Bezalel comes out, looks at the rain, and hands a tarpaulin over the top. They sing under it until the driver wants his tea.
          then: {trust: {felix: -0.04}, because: you left the aunts in the rain}
      parting:
        script:
          - As they are loading the chairs, Bea takes hold of your sleeve.
          - aunt_bea: He'd put out four extra cups, you know. Laszlo. He'd done little cards. Is somebody going to be nice to him, or shall I have to?
        choices:
          promise:
            label: Say that you will try
            said: [I'll try, I will see to it, "Yes"]
            script:
              - aunt_bea: Good. Don't let him see you doing it, he bites. He was just the same with the school nurse.
              - dex: Whose side are you on?
            then: {flags: {promised_bea: true}, trust: {felix: 0.05, dex: -0.04}, because: you told Bea that you would be nice to Laszlo}
          refuse:
            label: Say that he could start by not suing them
            said: [He could stop suing them, That is up to him, "No"]
            script:
              - aunt_bea: Oh, he couldn't, dear. Then what would he have to ring up about?
            then: {trust: {dex: 0.05, felix: -0.04}, because: you would not be soft about Laszlo}
        silence:
          script:
            - aunt_bea: Me, then. I'll need more wool.

  sunday_with_felix:
    title: Sunday
    cast: [felix]
    moments:
      front_room:
        script:
          - You drive. Felix has the casserole, and practises faces in the wing mirror. In Aunt Bea's front room four chairs have been set out, with little cards, and he sits in the second and tries to spread.
          - aunt_bea: Only the one? Are the others in the boot? Never mind, you're the one we like. I say that to all of them, but it's you I say it to first.
          - laszlo: Perhaps Felix would tell us what the four of them have agreed about today. Just roughly.
          - Felix smiles. You can see him getting ready to give everybody in the room something.
        choices:
          truth:
            label: Tell him to say that they could not agree
            said: [Tell them the truth, Say they couldn't agree, Be honest Felix]
            script:
              - You say, not quite under your breath, that he might try it as it happened.
              - felix: We couldn't agree whether to come. They don't know I'm here. I just didn't want you all to have made sandwiches.
              - Laszlo uncaps his pen. Bea takes it out of his hand and stirs her tea with it.
              - aunt_bea: That's the nicest thing anyone's said in this room, and I was proposed to in it. Twice, he forgot.
            then: {flags: {felix_spoke_up: true}, trust: {felix: 0.08, ines: -0.05}, because: you had Felix tell the family the truth}
          flu:
            label: Say that the other three have flu
            said: [They have flu, The others are ill, Make an excuse for them]
            script:
              - You say that it is flu, all three, and that they are being very united about it.
              - aunt_bea: Flu! I'll send my broth. No, I'll bring it. No, I'll send it, they'll need their strength.
              - It comes on Tuesday, in a churn. Felix has had nothing to do all afternoon but agree with you, and is quiet going home.
            then: {trust: {celeste: 0.05, ines: 0.05, felix: -0.05}, because: you kept up appearances at Bea's}
        silence:
          script:
            - He tells Gerald that there is a lot in it, the twins that it is only a matter of time, and Laszlo that they all speak of him constantly.
            - aunt_bea: Isn't he lovely? It's like being licked.
            - On the way home he asks you to stop the car, and stands for a while looking at a field.
          then: {trust: {celeste.felix: -0.04, ines.felix: -0.04}}
