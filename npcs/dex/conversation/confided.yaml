# The heron, once he has owned up to it: the particulars, in each variant.

conversation:
  big_rain:
    about: [big_rain, june]
    asked:
      - "What happened on the night of the big rain?"
      - "Take me through that night in June"
      - "How did it all start?"
      - "Tell me about the storm"
      - "When did you do it?"
      - "Why didn't you call for help?"
    when: (secret.dex == confessed or secret.dex == exposed)
    private: true
    leads_to: [gran_never_knew]
    versions:
      - when: variant.dex == sold
        say: "June. Coming down the wall a foot from the frames, and me running about with pans. Rang Celeste eleven times. Morning, I took the nearest one off its nail and waited for Quill to open."
        more: "Had it under my jumper, to keep it dry."
        why: "Thought, nobody's coming. So it's me."
        leads_to: [gran_never_knew]
      - when: variant.dex == ruined
        say: "June. Heard it start, and thought, good job I did that patch. Turned over. Actually turned over. Morning, there was an inch of water inside the glass."
        more: "Stood there holding it level, like that'd help."
        why: "Ring who? I was who you rang."
        leads_to: [gran_never_knew]

  gran_never_knew:
    about: [telling_odile]
    asked:
      - "Did Odile ever find out about the heron?"
      - "Did you tell your gran what you'd done?"
      - "Would she have forgiven you?"
      - "Did she notice it was gone?"
      - "What would she say about her drawing?"
      - "Is that why you kept away from her?"
    when: (secret.dex == confessed or secret.dex == exposed)
    private: true
    say: "Never told her. She came home to the kitchen and I kept thinking she'd ask to be wheeled through. That's half why I was on the roof."
    why: "She'd have gone spare for two minutes and then it'd have been over. I did us out of that."
    more: "Can't get let off now, can I? That's the shop shut."
    leads_to: [why_the_heron]
    versions:
      - when: [mood.dex == wary]
        say: "Told you one thing. Wishing I'd not."

  why_the_heron:
    about: [choice_of_heron]
    asked:
      - "Why the heron, of all the drawings?"
      - "What was special about that one?"
      - "What was written on the back?"
      - "Did the heron mean something to her?"
      - "Why that bird?"
      - "Does your mother know about it?"
    when: (secret.dex == confessed or secret.dex == exposed)
    private: true
    versions:
      - when: variant.dex == sold
        say: "It was nearest the door. That's all. Then Quill turns it over, and there's the day Mum was born, in green. I'd already took the money."
        more: "Haven't told Mum. Doesn't fit on a postcard."
      - when: variant.dex == ruined
        say: "It was under the patch. That's all it did wrong. Seventy-four, she drew it, same year as Mum."
        more: "Looked like you'd walked in on it. Can't get that. Mine all look like they knew you were coming."

  making_good:
    about: [making_good]
    asked:
      - "How are you going to put it right?"
      - "Can you get the heron back?"
      - "What's your plan to make amends?"
      - "Will you ever finish with the heron?"
      - "Can it be restored?"
      - "How much would it take to undo?"
    when: (secret.dex == confessed or secret.dex == exposed)
    private: true
    versions:
      - when: flag.heron_home
        say: "There's a heron on the nail. That's as right as it goes. Rest is just carrying it about."
        more: "Not the lift it was, mind."
      - when: variant.dex == sold
        say: "Buy it back. Got four thousand for it and he wants double. Every odd job goes in the jar."
        more: "Get there by April, if I don't eat. Might need you to go in for us."
      - when: variant.dex == ruined
        say: "Can't. Hers is gone. I keep drawing it, and I dunno what for any more."
        more: "Maybe one day there's one I'd put my own name on. Not hers."

  the_card:
    about: [cleaning_card]
    asked:
      - "Why did you say it was out for cleaning?"
      - "Who wrote the card on the wall?"
      - "Why lie about it for so long?"
      - "Did you think nobody would notice?"
      - "That cleaning story was feeble"
      - "Did anyone else guess?"
    when: (secret.dex == confessed or secret.dex == exposed)
    private: true
    say: "Needed a week. Wrote the card for a week. Then she came home, then she died, and there's never a good bit of a funeral."
    why: "Couldn't think what else happens to pictures. Not like they get a puncture."
    more: "Bezalel made that frame. He's never said a word, and he's not said it really loudly."

  not_a_bad_person:
    about: [forgiving_dex]
    asked:
      - "I don't think less of you for the heron"
      - "It was only a drawing"
      - "You were trying to help"
      - "Stop punishing yourself"
      - "Anyone could have done the same"
      - "You should forgive yourself"
    when: (secret.dex == confessed or secret.dex == exposed)
    private: true
    say: "(He runs his thumb along an edge.) Don't let us off. Not yet. But you came back in the room after, and I did notice."
    why: "If it doesn't matter, then it didn't matter, and it did."
    more: "Ta, though. Hold that."
