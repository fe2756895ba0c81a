# What chapter 4's decision brings in chapter 5, and its echoes in chapter 7.

set_pieces:
  list_of_contents:
    title: The List of Contents
    when: [chapter == 5, decision.relatives == fight, hour >= 9.6]
    room: office
    cast: [ines, celeste]
    waits: 6
    call: Two voices are going up in the office, one in volume and one in precision. Something is to catch the post, in two hours.
    lead: What have Ines and Celeste found to fight about in the office?
    missed:
      text: Ines has sent Laszlo's lawyer a list of everything in the building, the paintings included. Mr Pell charges $600 to amend it, and Celeste is not speaking to the stamps.
      then: {fund: -600, flags: {paintings_declared: true}, trust: {celeste.ines: -0.08}}
    moments:
      date:
        script:
          - ines: Since we told him to sue, his lawyer's entitled to a sworn list of everything in the building. It's due today. I finished it at noon yesterday, and it was true.
          - {celeste: "Then post it. It's dated yesterday. At noon yesterday there was a wall.", to: ines}
          - ines: It's six hundred dollars to have it sworn again, and he'll know about all forty-one by Monday. Or it's nothing, and I'm a person who did that.
          - {ines: "And you've told him to his face that my paperwork is perfect. He wrote it down.", when: flag.vouched_for_books}
          - It needs a witness. They both hold out a pen.
        choices:
          declare:
            label: Have it sworn again, with the paintings in
            said: [Declare the paintings, Do the list again, Tell the truth]
            script:
              - You say that you can only witness what is there.
              - celeste: I had one morning. One morning of having something he didn't know about.
            then: {fund: -600, flags: {paintings_declared: true}, trust: {ines: 0.08, celeste: -0.08}, because: you declared the paintings to Laszlo's lawyer}
          backdate:
            label: Witness yesterday's list
            said: [Post it as it is, Sign yesterday's list, Leave the paintings off]
            script:
              - You sign, and put yesterday's date.
              - ines: It's accurate. Everything that's in it is accurate. I hate how often I say that.
            then: {flags: {paintings_undeclared: true}, trust: {celeste: 0.08, ines: -0.08}, because: you left the paintings off the sworn list}
        silence:
          script: [You take neither pen. Ines adds a line at the bottom and goes to find the postman to witness it.]
          then: {fund: -600, flags: {paintings_declared: true}, trust: {celeste.ines: -0.08}}

  laszlo_rings:
    title: The Number That Rings in the House
    when: [chapter == 5, decision.relatives == talk, hour >= 9.6]
    room: office
    cast: [felix, celeste]
    waits: 6
    call: The office telephone is ringing, and has the sound of one that means to go on. You give it two hours.
    lead: Who keeps ringing the office?
    missed:
      text: The telephone stops at last. It was Laszlo, who rings most mornings now. He has had to hear about the wall from the bakery.
      then: {trust: {felix: -0.04}, because: you let Laszlo ring and ring}
    moments:
      call:
        script:
          - felix: (Felix has his hand over the mouthpiece.) It's Laszlo. He rings most mornings, about nothing. He's asked for you.
          - laszlo: I hear you've had a wall down. I have a man who does walls; I'll send him, no charge, it would be eight hundred to anyone else. We're being so open with each other. Was there anything behind it?
          - Celeste is drawing a finger across her throat, with a good deal of wrist.
        choices:
          tell:
            label: Tell him that it is paintings, of a bell
            said: [Paintings of bells, Tell him the truth, Forty-one pictures]
            script:
              - You tell him. Forty-one, all of bells. The line is quiet for so long that you say hello.
              - laszlo: Signed? No, don't. I find I can't spare the man after all. I have to go and sit in the car.
              - celeste: Well done. That's the sound of a man ringing his lawyer.
              - felix: I don't think it was, you know.
            then: {flags: {told_laszlo_of_bells: true}, trust: {felix: 0.08, marcus: 0.05, celeste: -0.08}, because: you told Laszlo about the paintings}
          pipes:
            label: Say that it was only pipes, and take the free builder
            said: [Only pipes, Nothing much, Send your man]
            script:
              - You say pipes, mostly, and that next week would suit.
              - laszlo: Pipes. Well, it's nice to be told things. I was saying to Bea, they tell me things now.
              - Felix takes the receiver from you and puts it back as though it were asleep.
            then: {fund: 800, flags: {told_laszlo_pipes: true}, trust: {celeste: 0.08, felix: -0.08}, because: you told Laszlo that it was pipes}
        silence:
          script:
            - laszlo: Ah. I know that one. That's the family silence; I'd know it anywhere.

  bea_wants_nothing:
    title: Nothing
    when: [chapter == 5, decision.relatives == buy_off, hour >= 9.6]
    room: kitchen
    cast: [ines, felix]
    waits: 6
    call: Somebody small has got into the kitchen and is calling "Cooee". She has two hours between buses.
    lead: Who has come to the kitchen, and why has she kept her hat on?
    missed:
      text: Aunt Bea has been, between buses, about Gerald's cheque. Felix gave her $700 for the ones who asked for nothing, and told Ines afterwards.
      then: {fund: -700, trust: {ines.felix: -0.08}}
    moments:
      hat:
        script:
          - Aunt Bea has twenty minutes between buses, and has kept her hat on to show that it is business.
          - aunt_bea: Gerald's bought a hot tub. He sits in it where we can see. Now, seven of us said we wanted nothing, and we meant it, but we'd like to know when it's coming.
          - ines: If we pay people for not asking, there's no end to who hasn't.
        choices:
          pay:
            label: Give the seven a hundred dollars each
            said: [Pay them, Give them something, A hundred each]
            script:
              - You get it out of the boot and the tea caddy.
              - aunt_bea: Oh, we couldn't. Is that all sevens? We'll have a coach trip, and go past Gerald's.
            then: {fund: -700, flags: {aunts_paid: true}, trust: {felix: 0.08, ines: -0.06}, because: you paid the aunts who had asked for nothing}
          thank:
            label: Tell her that there is no money, and that you are ashamed
            said: [There is no money, We can't afford it, I'm sorry Bea]
            script:
              - You say that it went to the ones who pushed, and there is none left for the ones who were decent.
              - aunt_bea: No, there never is. I only wanted to hear somebody say it.
              - She takes back her casserole dish, which she has never done before. Felix carries it to the bus.
            then: {trust: {ines: 0.08, felix: -0.06}, because: you sent Bea home with nothing}
        silence:
          script:
            - aunt_bea: Well, that's the nothing. I'll tell the others it came.
          then: {trust: {felix: -0.04}, because: you had nothing to say to Bea}

  unable_to_manage_visit:
    title: A Man from the Court
    when: [chapter == 5, decision.relatives == deadlock, hour >= 9.6]
    room: courtyard
    cast: [ines, dex]
    waits: 6
    call: A man in a grey raincoat is standing in the courtyard, writing down the time. He has allowed two hours.
    lead: Who is the man in the courtyard, and what is he writing?
    missed:
      text: The man in the raincoat was from the court, to see whether the place is being managed. He waited two hours, wrote "No", and left a bill for $500.
      then: {fund: -500, trust: {ines: -0.05}, because: you left the man from the court standing}
    moments:
      form:
        script:
          - Since the letter was never answered, the court has sent a man to see whether the place is being managed. He has come on the morning after one of the owners put a sledgehammer through it.
          - He asks who authorised the demolition. There is still brick dust in Dex's ears.
          - ines: (Ines speaks without moving her lips.) If it was unanimous, it's works. If it wasn't, it's damage, and five hundred dollars. I could have minuted it last Tuesday. I could do it now.
        choices:
          minute:
            label: Say that all four agreed it last Tuesday
            said: [It was unanimous, They all agreed, It was decided on Tuesday]
            script:
              - You remember the meeting well. Ines goes indoors, and comes back with it, still wet.
              - dex: You both just lied for me.
              - ines: Don't. I'm going to be thinking about it at four in the morning.
            then: {trust: {dex: 0.1, ines: -0.06}, because: you invented a meeting to cover for Dex}
          own_up:
            label: Say that Dex did it on his own
            said: [Dex did it, Nobody authorised it, Tell him the truth]
            script:
              - You say that nobody did. The man asks how Dex is spelled.
              - dex: Best thing I ever found, and it's going down as damage.
            then: {fund: -500, trust: {ines: 0.08, dex: -0.08}, because: you gave the court Dex's name}
        silence:
          script: ['The man looks at each of you in turn, writes "Could not agree on an answer", and tears off the bill.']
          then: {fund: -500}

scenes:
  trailer_overheard:
    when: [chapter == 5, flag.denied_the_trailer, hour >= 15]
    text: Celeste has overheard one of the others call her the Trailer. She sends word that you need not trouble to have never heard it.
    then: {trust: {celeste: -0.1}, because: you told her that Laszlo had made it up}
  beas_parcel:
    when: [chapter == 7, hour >= 10]
    text:
      - The post brings a parcel from Aunt Bea.
      - {when: decision.relatives == fight, text: 'It is four pairs of socks, and the card begins "Dear Sirs".'}
      - {when: decision.relatives == talk, text: 'It is five pairs of socks. "The big ones are for Laszlo," says the card, "as you have his number."'}
      - {when: decision.relatives == buy_off, text: 'It is four pairs of socks. "Gerald''s hot tub has split," says the card. "Thought you would like to know."'}
      - {when: decision.relatives == deadlock, text: 'It is four pairs of socks. "No need to answer," says the card. "I know you don''t."'}
      - when: flag.bea_hurt
        text: For you there is a draught excluder, which was plainly once a sleeve.
        otherwise: For you there is a jumper.
