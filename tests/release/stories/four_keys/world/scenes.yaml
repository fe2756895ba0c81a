# A scene plays once when its conditions hold (and the player is in its `room`, if it has one),
# or every `repeat` ticks. One marked `stir` waits until the house has been calm too long.

scenes:
  hook:
    when: [work.bezalel >= 18, room.bezalel == forge]
    room: forge
    text: >-
      Bezalel quenches the last corner of a frame, sights along it, and finds nothing to say
      against it. From the offcut he turns a picture hook, and leaves it where you will see it.
    then: {place: {hook: forge}}
  lunch_bell:
    when: [flag.rule_lunch, hour == 13, crisis == false]
    repeat: 30
    text: Felix beats a saucepan for lunch.
  no_lunch:
    when: [flag.rule_lunch, hour == 13, crisis]
    repeat: 30
    text: One o'clock comes, and nobody beats the saucepan.
  turned_away:
    when: [crisis, hour >= 11, hour < 17]
    repeat: 30
    text: A coach party rings at the gate for some time. Nobody will go, in case they meet someone on the way.

  valuer:
    stir: true
    text: >-
      A man with a clipboard is found measuring the gate, and won't say who sent him. Celeste sees
      him off. You can hear from here that it has shaken her.
    upsets: celeste
  bank:
    stir: true
    when: crisis == false
    text: The office telephone rings for a long time. It is the bank, and Ines is the one who picks it up.
    upsets: ines
  slates:
    stir: true
    text: With a long slither and a smash, a yard of the old roof comes off the east wing. Dex says one word, which carries.
    upsets: dex
  parcel:
    stir: true
    text: The post brings a parcel of bulbs that Odile ordered in the spring, for next year. Marcus has to sign for it.
    upsets: marcus
  obituary:
    stir: true
    text: The Lidden Courier is out, with her obituary. It names three grandchildren. Felix is not one of them.
    upsets: felix
