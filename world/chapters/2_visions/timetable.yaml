# Chapter 2's second question. Ines has drawn a chart, Dex has hired a skip, and neither can be wasted.
# They sort it out themselves, unless the main question has failed and nobody will give way.

chapters:
  2:
    second:
      id: timetable
      asks: How fast should they go?
      moves: 1
      terms:
        march_tomorrow:
          name: a ruling that tomorrow is March
          names: [march, ruling, calendar]
          to: ines
          cost: Felix's birthday is in the part left out
          said: [Call tomorrow the first of March, We could pretend that it is March, Change the calendar and keep the chart]
          script:
            - Ines takes down the calendar, and turns over the winter a page at a time.
            - felix: That was my birthday. That one, with the robin.
            - {ines: You'll be a year older without the expense., to: felix}
          text: For some weeks the gallery's letters are dated next spring. The bank is impressed.
          then: {trust: {felix: -0.03}, because: you abolished his birthday}
        wendy_house:
          name: the Wendy house for Dex's skip
          names: [wendy house, playhouse, skip]
          to: dex
          cost: it was Celeste's first gallery
          said: [Let him knock down the Wendy house, Dex can fill the skip with the playhouse, Give him something to demolish]
          script:
            - celeste: I had my first retrospective in that house.
            - {dex: It was six snails., to: celeste}
            - {celeste: "It sold out.", to: dex}
          text: The Wendy house takes him four minutes. He leaves its little front door on Celeste's chair, with the price list still pinned to it.
          then: {trust: {celeste: -0.03}, because: you gave Dex her Wendy house}
      options:
        at_once:
          name: starting at once
          names: [now, fast]
          cues: [right|straight away, immediately, start now]
          stance: {celeste: 0.6, felix: 0.3, ines: 0.3, dex: 0.7}
          serves: [work, money]
          facts: {running_costs: money}
          pro:
            dex: Tomorrow, seven o'clock. No reason. There might be a skip coming.
            celeste: At once, before it becomes sensible.
            felix: Quickly, yes, while everyone's still speaking.
            ines: My chart begins on the first of March, and it's laminated. But I think I see a way.
          con:
            ines: It isn't on the chart, and the chart is laminated.
            dex: Not with this lot. Not this week.
            celeste: I won't be hurried by a van.
            felix: Couldn't we all have a lie-down first?
          holdouts:
            ines:
              when: decision.vision == deadlock
              objects: I have drawn a chart, and it begins on the first of March. I've had it laminated.
              price: It can't be altered, that's the point of laminating. I will start on any day you like, provided that it is the first of March.
              met_by: [march_tomorrow]
          retorts:
            ines: {dex: I've got a saw that does laminate., celeste: "Then it will keep, darling."}
          rebuttals:
            running_costs: {ines: I know what waiting costs. It's on the chart. It's the red part.}
          yields:
            ines: Then we are exactly on schedule. I hadn't expected to feel so much.
            felix: Before anyone thinks better of it.
            celeste: Very well. I was born ready, and have been kept waiting.
            dex: Go on, then. Seven.
          text:
            - {when: decision.vision != deadlock, text: "Since the chart cannot be altered, Ines takes down the calendar, turns over the winter, and rules that tomorrow is the first of March. Felix's birthday was in that."}
            - Dex has already left. You hear him borrowing a van.
            - {when: decision.vision == deadlock, text: "It comes back. Nobody has said what they are starting."}
          record: They started at once.
          outcome: []
          town: {novelty: 0.15}
          then: {fund: 1500}
        by_spring:
          name: waiting for spring
          names: [spring, slowly]
          cues: [wait*, take it slow*]
          stance: {celeste: 0.3, felix: 0.4, ines: 0.7, dex: 0.3}
          serves: [prudence, odile]
          pro:
            ines: The first of March. I happen to have a chart.
            celeste: One could be rumoured all winter. I do like being rumoured.
            felix: Spring's nice. Nobody's ever cross about something that's in the spring.
            dex: Suits me. I've got a skip coming tomorrow, but I'll find something to put in it.
          con:
            dex: I've hired a skip. It won't keep.
            ines: I no longer think that we shall last until March.
            celeste: I'll be thirty-three.
            felix: It's a long time to keep everybody in the mood.
          holdouts:
            dex:
              when: decision.vision == deadlock
              objects: Thing is, I've hired a skip. Comes tomorrow. I'm not sending a skip back empty, I know the bloke.
              price: Give me something to put in it. There's that Wendy house behind the forge. It's only the ivy holding it up.
              met_by: [wendy_house]
          retorts:
            dex: {ines: "You hired it before the vote? Against what heading?", felix: We could grow something in it.}
          yields:
            dex: First of March, then. I'll be outside with the engine running.
            celeste: I suppose one could call it a season.
            felix: Spring. I'll tell people gradually.
            ines: March, then. It would be a pity to waste the chart.
          text:
            - when: decision.vision == deadlock
              text: Spring, then, for whatever it turns out to be. Ines leaves a space on the chart.
              otherwise: They will try it in a small way through the winter, and open properly in the spring. The chart goes up in the office, and is wiped down daily.
            - {when: decision.vision != deadlock, text: "Dex will not send a skip back empty, and fills it with the Wendy house. Celeste had her first retrospective in there. It was six snails, and it sold out."}
          record: They left the real start until spring.
          outcome: [expense]
          town: {gradual: true}
          then: {fund: 1000}
      deadlock:
        text: No date is fixed. In the morning a skip is delivered, and Ines's chart is the only thing that anyone puts in it.
        record: No timetable was set.
        outcome: []
