# Whether to go on Sunday. Celeste minds the back seat, and Felix has already said yes.
# They sort it out themselves, unless the main question has failed and nobody will give way.

chapters:
  4:
    second:
      id: sunday
      asks: Do they go to the family meeting on Sunday?
      moves: 1
      terms:
        sunday_front_seat:
          name: the front seat
          names: [front seat, front]
          to: celeste
          cost: Dex goes in the back, where he is sick
          said: [Celeste can sit in the front, You can have the front seat, Put Dex in the back]
          script:
            - dex: I get the front. I've always got the front. There's a reason.
            - {celeste: "You were six.", to: dex}
            - {dex: "I was twenty-four, the last time.", to: celeste}
            - ines: I'll bring the washing-up bowl.
          then: {trust: {dex: -0.03}, because: you put him in the back of the car}
        sunday_late_start:
          name: a late arrival
          names: [late, arrive late, lateness]
          to: celeste
          cost: Ines has never been late for anything
          said: [We could arrive late, Turn up when they have left the window, We'll be twenty minutes late]
          script:
            - celeste: Twenty minutes. They'll have given up and gone to look at the oven.
            - ines: On purpose? How is it done?
            - {felix: "You just leave later.", to: ines}
            - ines: I couldn't. We could leave on time, and wait somewhere.
          then: {trust: {ines: -0.03}, because: you made her late on purpose}
        sunday_shingles:
          name: a case of shingles
          names: [shingles, illness, excuse]
          to: felix
          cost: Dex has to have it, until Easter
          said: [Say that Dex has shingles, Tell Bea somebody is ill, We could say Dex is sick]
          script:
            - dex: Why me?
            - {felix: "You've the look. And I've had everything, I've used it all up.", to: dex}
            - dex: What do I have to do?
            - ines: Nothing, but on one side.
          then: {trust: {dex: -0.03}, because: you gave him shingles}
      options:
        attend:
          name: going, with a casserole
          names: [go, casserole]
          cues: [attend, turn|show up]
          stance: {celeste: 0.3, felix: 0.7, ines: 0.3, dex: 0.3}
          serves: [family, odile]
          holdouts:
            celeste:
              when: decision.relatives == deadlock
              objects: It's a two-door car, and the aunts stand at the window. I will not be seen by the other side climbing out of the back of it, in instalments.
              price: The front seat, whatever Dex tells you about his stomach. Or we arrive so late that they've left the window.
              met_by: [sunday_front_seat, sunday_late_start]
          pro:
            celeste: I shall wear the grey, and sit in the front. Dex can be sick just as well in the back.
            felix: Oh, let's. We've still got Bea's dish from the funeral. We could take it back with something in it.
            ines: We'll be discussed either way. I'd like it minuted accurately.
            dex: Bea does those sausage rolls. I can be sued and eat.
          con:
            celeste: It's a two-door car. I will not be seen climbing out of the back of it, in instalments.
            felix: Not like this. She'd take one look at us and get the thermometer.
            ines: Two hours in a car, as we are at present. I've costed the upholstery.
            dex: Two hours each way, with you lot? I'd rather be sued.
          retorts:
            celeste: {felix: "You could come out backwards, and be waving at something.", dex: "Go in the boot. It's got a bigger door."}
          yields:
            celeste: Then I'll come. If one isn't there, one is simply discussed.
            felix: Yes. Sorry. Of course I want to go.
            ines: Someone should take accurate minutes.
            dex: Is there food? Fine.
          text: It is to be at Aunt Bea's, on the coast. Since none of them will be driven by any of the others, you are driving.
          record: They went to the family meeting together.
          outcome: []
          then: {start: sunday_at_beas, trust: {celeste.felix: 0.05, ines.dex: 0.05, dex.ines: 0.05, felix.celeste: 0.05}}
        stay_away:
          name: staying away
          cues: [stay home|away, skip, not go]
          stance: {celeste: 0.6, felix: 0.3, ines: 0.3, dex: 0.5}
          serves: [prudence, work, family]
          sways:
            - {when: flag.felix_spoke_up, by: {felix: 0.2}, because: "he said what he thought at lunch, and lived"}
          holdouts:
            felix:
              when: [decision.relatives == deadlock, not flag.felix_spoke_up]
              objects: The thing is, I may have told Bea that we're coming. On Tuesday. I may have chosen everybody's pudding.
              price: I can't just ring up and not want to. Somebody has to be ill. Shingles is good, and Dex would carry it off.
              met_by: [sunday_shingles]
          pro:
            celeste: Let them look at four empty chairs. It's a stronger image.
            felix: I did tell Bea we'd come. I may have chosen everybody's pudding. But I'll think of something.
            ines: It's nineteen dollars in petrol, to be told that I look tired.
            dex: It's a meeting about a letter about a meeting. I've got a gutter.
          con:
            celeste: And let them think that I'm hiding? With these people?
            felix: They'll talk about us, and I won't be there.
            ines: If we stay here we shall have only each other.
            dex: Stop in all Sunday with you lot? No.
          retorts:
            felix: {ines: "What did you choose for me? No. It doesn't matter. Was it the trifle?", dex: "Un-tell her."}
          yields:
            celeste: Four empty chairs, then. I hope that somebody takes a photograph.
            felix: I'll ring her tonight. I'll do it in a low voice, as if from a landing.
            ines: It saves the petrol.
            dex: Didn't want to anyway.
          text:
            - {when: flag.felix_spoke_up, text: "Felix, who said a thing that he meant at lunch, tries it again on the telephone."}
            - {when: [not flag.felix_spoke_up, term.sunday_shingles != offered], text: "Felix rings Bea, and comes back to tell Dex that he has shingles until Easter. Dex asks what he has to do. Nothing, says Ines, but on one side."}
            - Ines sends their regrets, itemised. That, they feel, is the end of that.
          record: They stayed away from the family meeting.
          outcome: []
          then: {start: aunts_at_the_gate}
      deadlock:
        text: Nothing is settled about Sunday. Afterwards Felix catches you in the passage, and asks if you happen to be driving toward the coast.
        record: Only Felix went to the family meeting.
        outcome: [felix]
        then: {start: sunday_with_felix, trust: {celeste.felix: -0.08, dex.felix: -0.08}}
