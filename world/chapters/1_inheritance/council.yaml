# Chapter 1's council: the ground rules, with small prices.

chapters:
  1:
    council: Four cousins sit down at a table for twenty, one to each side. Marcus and Bezalel stand at the back with you. Nobody has brought an agenda but Ines, who has brought four.
    motion:
      id: ground_rules
      asks: How will the four of them run the place?
      moves: 5
      terms:
        one_cheque_book:
          name: a single cheque book
          names: [cheque book, one cheque book, checkbook]
          to: ines
          cost: Dex must ask before he buys a nail
          said: [Ines could keep the only cheque book, "What if all spending went through Ines?", Nobody buys anything without her signature]
          loser: dex
          by: {dex: -0.25}
          script:
            - {dex: "What, for nails?", to: ines}
            - {ines: There'll be a short form for nails., to: dex}
          text: Dex hands over his card for the ironmonger's. It has been used to spread filler.
        egg_timer:
          name: an egg timer on all speeches
          names: [egg timer, timer, time limit]
          to: dex
          cost: Celeste gets three minutes, like anybody
          said: [Put a time limit on speeches, Three minutes each, We could use the egg timer]
          loser: celeste
          by: {celeste: -0.25}
          script:
            - Felix fetches it from the kitchen. It is shaped like a hen.
            - celeste: I can't say good evening in three minutes. When I think what this family has always stood for, and I do think, often, at night, I...
            - Dex turns the hen over.
          text: The hen is given a place on the table, facing Celeste.
        and_family:
          name: top billing on the notepaper
          names: [notepaper, letterhead, name on the notepaper]
          to: celeste
          cost: Felix becomes "and Family"
          said: [Put Celeste's name on the notepaper, She can have the letterhead, Her name could go at the top]
          loser: felix
          by: {felix: -0.25}
          script:
            - celeste: Nothing showy. "Celeste Varga and Family."
            - felix: No, that's lovely. It's what I was at the wake.
          text: Five hundred sheets are ordered. Felix holds one up to the light, in case he is in the watermark.
        plinth_blame:
          name: a confession about the plinth
          names: [plinth, blame, confession]
          to: dex
          cost: Celeste will think you sawed it up
          said: [I'll take the blame for the plinth, I'll say the plinth was me, Leave the plinth to me]
          script:
            - You go round the table to do it, and keep your voice down.
            - celeste: What are you two muttering about?
            - {dex: Gutters., to: celeste}
          owed:
            ask: She's been looking for that other plinth. You did say.
            task: take the blame for the second plinth
            did: out of trouble over the plinth
            text: You write on a luggage label that it was you, and that you needed a shelf. Dex ties it to what is left and leaves it for Celeste. It comes back with "Carrara-effect" underlined until the card has torn.
            thanks: Owe you one. It's a good shelf, if that helps.
            then: {trust: {celeste: -0.08}, because: you said that you had sawn up her plinth}
        marcus_receipts:
          name: a receipt out of Marcus
          names: [receipt, marcus's receipts, expenses]
          to: ines
          cost: he will hate being asked
          said: [I'll get Marcus to hand in his expenses, I'll get a receipt out of Marcus, Leave the garden accounts to me]
          script:
            - ines: An original. Not a seed packet with a number on it.
            - At the back of the room, Marcus has become interested in the crane.
          owed:
            ask: You undertook to produce the garden's receipts. He keeps them in a tin, I believe. I've left a space.
            task: get a receipt out of Marcus
            did: account for the garden
            text: You fetch the tin from the potting bench, and she goes through it. Every cane and ball of string for fifty years, and all of it paid out of his own wages. He had not meant anyone to know.
            thanks: (She puts the lid back on.) I thought he was hiding a loss. I wish I hadn't asked.
            then: {trust: {marcus: -0.08}, because: you showed Ines his tin}
      options:
        patches:
          name: a patch each
          cues: [own area*|bit*|turf|part*|corner*|patch*|room*|thing|domain*|space*|section*|territory|department*, divide*, dividing, split*, carve, divvy, room for each, room|area each, separate]
          stance: {celeste: -0.2, felix: 0.3, ines: -0.5, dex: 0.7}
          serves: [work, family]
          facts: {height_marks: odile, default_clause: prudence}
          manner: risk_taking
          sways: [{when: chose.first_meal.grace == doorpost, by: {celeste: 0.1, ines: 0.1, dex: 0.1}, because: they all read the doorpost at lunch}]
          pro: {dex: "You take the hall, she takes the office, I take the roof, and we wave.", felix: "Everyone gets a little kingdom. I could be ambassador."}
          holdouts:
            ines:
              objects: Four patches is four cheque books. I can feel it in my teeth.
              price: One cheque book, and I keep it. Or show me that a patch can be audited. Get me one receipt out of Marcus.
              met_by: [one_cheque_book, marcus_receipts]
            celeste:
              objects: One doesn't have a vision for a quarter of a building. It feels like being sent to my room.
              price: My name on the notepaper, so that people know whom to congratulate. Or let everyone be told that it was her idea and not Dex's. She wrote on everything, even the kitchen.
              met_by: [and_family, height_marks]
          retorts:
            ines: {dex: I've never had a cheque book. I've got a pocket.}
            celeste: {dex: It's the quarter with the crane in., felix: It would be much the tallest quarter.}
          granted:
            height_marks: {celeste: She did put HALL. And in ink.}
            default_clause: {ines: A court would want to see who was responsible for what. That's true.}
          rebuttals:
            height_marks: {ines: It's a doorpost. It hasn't been witnessed.}
          yields:
            ines: Then I can live with borders. I shall want them drawn with a ruler.
            celeste: Well, if it's the hall. The rest is really only the way to the hall.
            felix: Go on, then. I'll visit you all.
            dex: Still my roof, though. Fine.
          text: Celeste gets the hall, Ines the office, Dex anything with a hole in it, and Felix the door. They chalk the borders on the floor plan like a peace conference.
          record: They divided the place between them, a patch each.
          news:
            headline: VARGA HEIRS PARTITION GALLERY
            report: The four heirs have divided the old foundry between them, without casualties. Callers are asked to say at the gate which one they have come to complain to.
            for: It's how my brothers and I do the farm. We've not had a cross word, or any other kind.
            against: I asked for the lavatory and was told it was disputed.
          outcome: [growth]
          town: {novelty: 0.1}
          then: {reputation: {dex: 1}}
        mondays:
          name: a meeting every Monday
          names: [meeting, meetings]
          cues: [monday*, weekly, every|each week, once a week, meet, catch up, regular*]
          stance: {celeste: -0.2, felix: 0.4, ines: 0.8, dex: -0.5}
          serves: [prudence, family]
          facts: {default_clause: work}
          manner: conservative
          sways: [{when: chose.first_meal.grace == eat, by: {dex: 0.15}, because: he has seen that you can stop a speech}]
          pro: {ines: "Weekly, minuted, with a budget. It's not exciting. That's what's so exciting.", felix: "I could do biscuits."}
          holdouts:
            dex:
              objects: That's fifty-two meetings a year. I've done the sum, and I don't do sums.
              price: (He says it out of the side of his mouth.) Egg timer on the speeches. Or, I've sawn up another of Celeste's plinths, and it'll be item one for ever. Unless you did it.
              met_by: [egg_timer, plinth_blame]
            celeste:
              objects: Ideas don't come on Mondays. And who on earth is ever going to read the minutes?
              price: If I'm to be minuted, I want my name on the notepaper. Or find me one person outside this family who cares whether we keep records. Ask Pell, he's paid to be dreary.
              met_by: [and_family, default_clause]
          retorts:
            dex: {ines: Fifty. I've allowed for Christmas and one illness.}
            celeste: {ines: I shall. Often.}
          granted:
            default_clause: {celeste: A judge? Reading what I said? Then it had better be taken down properly.}
          rebuttals:
            default_clause: {dex: So we get sold up sitting down. Great.}
          yields:
            dex: All right. Mondays. I'm not bringing anything.
            celeste: Mondays, then. I shall have my ideas on Sunday night and keep them in water.
            felix: I did say I'd do biscuits.
          text: Mondays at nine, with minutes. Dex gets it written in that he may stand.
          record: They agreed to meet on Mondays, with minutes.
          news:
            headline: GALLERY TO HAVE MEETINGS
            report: The Varga heirs will meet weekly, and write down what was said. It is thought to be the first record kept on the premises on purpose.
            for: They've paid a bill. My husband had to sit down.
            against: She never had a meeting in her life, and look how long she lasted.
          outcome: [budget]
          then: {fund: 1000, reputation: {ines: 1}}
        chair:
          name: having the eldest in charge
          names: [celeste]
          cues: [eldest, oldest, in charge, boss, lead, leader, the chair, take over, calls|call the shots, one person]
          stance: {celeste: 0.9, felix: 0.2, ines: -0.25, dex: -0.5}
          serves: [work, fame]
          facts: {default_clause: prudence, height_marks: odile}
          sways:
            - {when: flag.chair_moved, by: {felix: 0.2, ines: -0.1}, because: the chair was already at the head of the table}
            - {when: chose.first_meal.grace == speech, by: {felix: 0.1, ines: 0.1}, because: she spoke well at lunch}
          pro: {celeste: "I don't want power. I only want everything to go through me.", felix: "She's going to anyway. It'd be nice to have asked her."}
          holdouts:
            dex:
              objects: I had a boss once. I'm still not allowed in that branch.
              price: (He says it out of the side of his mouth.) Egg timer, so she stops talking. Or, I've sawn up another of her plinths, and once she's boss there'll be an inquiry. Unless you did it.
              met_by: [egg_timer, plinth_blame]
            ines:
              objects: She thinks VAT is a kind of container. I don't see why we need anybody in charge.
              price: She may have the chair if I have the only cheque book. Or show me that it's dangerous to have nobody. Mr Pell has been trying to tell us something all day.
              met_by: [one_cheque_book, default_clause]
          retorts:
            dex: {celeste: "I shouldn't be a boss, darling. More of a climate."}
            ines: {celeste: It is a kind of container.}
          granted:
            default_clause: {ines: '"Unable to manage." So we had better be seen to have a manager. How annoying.'}
            height_marks: {dex: "She put me down for ROOF. Huh."}
          rebuttals:
            height_marks: {ines: It says HALL. It doesn't say EVERYTHING.}
          yields:
            dex: Go on, then. She can't get up the ladder anyway.
            ines: I withdraw the objection. I don't withdraw the remark.
            felix: I was always going to. I only wanted to be asked.
            celeste: Very well. I shall be brief, and it will be devastating.
          text: Celeste lowers herself into Odile's chair. It is a little high for her, and she keeps her feet very still.
          record: Celeste was given Odile's chair.
          news:
            headline: ELDEST TAKES THE CHAIR
            report: Miss Celeste Varga is to preside at the gallery. Asked if she had a few words for our readers, she had. They continue on pages four and five.
            for: She's got the old lady's walk. I crossed the road from habit.
            against: I remember her charging to see the sunset.
          outcome: [opportunity, celeste]
          town: {novelty: 0.2, identity: 0.1}
          then: {reputation: {celeste: 2}}
      deadlock:
        text: They cannot agree on how to agree. Ines minutes it. The minutes are not approved.
        record: No ground rules were made.
        news:
          headline: NO WORD FROM THE GALLERY
          report: The Varga heirs met to settle who is in charge. Four statements have reached this office.
          for: Give them time. They've only just buried her.
          against: I had Easter in the sweep, and I'm starting to think I was generous.
        outcome: []
        town: {publicity: -0.15}
