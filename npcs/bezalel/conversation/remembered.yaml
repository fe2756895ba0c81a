# What he brings up later, from what the caretaker told him.

conversation:
  order_ready:
    when: [chapter >= 4, replied.bezalel.commission == poker or replied.bezalel.commission == fork]
    raised: true
    versions:
      - when: replied.bezalel.commission == poker
        say: Poker's done. Left it at the lodge. Use it. Don't hang it up.
        why: You asked.
      - when: replied.bezalel.commission == fork
        say: Fork's done. Left it at the lodge. Long handle. She burnt her toast. You needn't.
        why: You asked.

  forecast_report:
    when: [chapter >= 5, replied.bezalel.cant_sleep == yes]
    raised: true
    say: Forecast. You were to try it. Gales last night, all areas. Thought, that's cracked the caretaker.
    more: Was listening anyway.

  left_handed:
    when: [chapter >= 3, replied.bezalel.making_a_nail == left]
    raised: true
    say: Left-handed, you said. Moved the slack tub. Other side's yours now.
    more: First thing I've moved in thirty years. Keep walking into it.

  still_here:
    when: [chapter == 7, replied.bezalel.might_leave == yes or replied.bezalel.might_leave == no]
    raised: true
    versions:
      - when: replied.bezalel.might_leave == yes
        say: Spring's in. Said I'd carry your case. Will. Rather not.
        why: Bad shoulder. That's the reason.
      - when: replied.bezalel.might_leave == no
        say: Talked of going, once. Didn't. Noticed.

  word_tested:
    when: [chapter == 7, replied.bezalel.on_your_side == yes]
    raised: true
    say: Said you'd not sell me at that table. Had it on the spike all winter. Not had to take it down.
    versions:
      - when: term.forge_rent == agreed or term.forge_levy == agreed or term.forge_camera == agreed or term.no_iron_frames == kept or flag.sold_smith
        say: Said you were on my side. Been sold this winter, all the same. Not shouting. Just keep dockets.

  grave_rail:
    when: [chapter >= 6, replied.bezalel.her_grave == rail or replied.bezalel.her_grave == open]
    raised: true
    versions:
      - when: replied.bezalel.her_grave == rail
        say: Drew that rail for her. Left one side out. So she can't say she's shut in.
      - when: replied.bezalel.her_grave == open
        say: Went up to her. No rail, as you said. Blackbird walking about on her. You were right.
