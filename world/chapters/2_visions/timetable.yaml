# Chapter 2's second question.

chapters:
  2:
    second:
      id: timetable
      asks: How fast should they go?
      options:
        at_once:
          name: starting at once
          names: [now, fast]
          cues: [right|straight away, immediately, start now]
          stance: {celeste: 0.6, felix: 0.1, ines: -0.2, dex: 0.7}
          serves: [work, money]
          facts: {running_costs: money}
          con: {ines: "At once is not a date."}
          yields: {ines: "Tomorrow, then. That is a date.", felix: Before anyone thinks better of it.}
          text:
            - Dex leaves before the end of the sentence. You hear the van.
            - {when: decision.vision == deadlock, text: "It comes back. Nobody has said what they are starting."}
          record: They started at once.
          outcome: []
          town: {novelty: 0.15}
          then: {fund: 1500}
        by_spring:
          name: waiting for spring
          names: [spring, slowly]
          cues: [wait*, take it slow*]
          stance: {celeste: -0.15, felix: 0.3, ines: 0.7, dex: -0.15}
          serves: [prudence, odile]
          con: {dex: "It's always going to be spring.", celeste: "I'll be thirty-three."}
          yields: {dex: First of March. I'll be outside with the engine running., celeste: I suppose one could call it a season.}
          text:
            - when: decision.vision == deadlock
              text: Spring, then, for whatever it turns out to be. Ines leaves a space on the chart.
              otherwise: They will try it in a small way through the winter, and open properly in the spring. Ines already has it on a chart.
          record: They left the real start until spring.
          outcome: [expense]
          town: {gradual: true}
          then: {fund: 1000}
      deadlock:
        text: No date is fixed. Each of them privately picks one.
        record: No timetable was set.
        outcome: []
