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
  # The fire is the player's job for two days. After that it stays in, unless the house is in crisis.
  poor_coal:
    when: [chapter == 2, timer.fire > 27]
    then: {timers: {fire: 18}}
  hopper:
    when: [chapter >= 3, timer.fire > 27, crisis == false]
    room: forge
    text: >-
      Something coughs over the fire, and drops six coals on it. Dex has built a hopper out of a
      dustbin. You are relieved of the fire, it seems, and are surprised to find that you mind.
  hopper_empty:
    when: [crisis, timer.fire > 27]
    repeat: 30
    text: Nobody has carried any coal to the forge. Each of them thinks that it is somebody else's turn.
    then: {timers: {fire: 4}}
  lunch_bell:
    when: [flag.rule_lunch, hour == 13, crisis == false, flag.siege != raging, chapter != 6 or flag.row_mended]
    repeat: 30
    text: Felix beats a saucepan for lunch.
  no_lunch:
    when: [flag.rule_lunch, hour == 13, crisis or (chapter == 6 and not flag.row_mended)]
    repeat: 30
    text: One o'clock comes, and nobody beats the saucepan.
  turned_away:
    when: [crisis, hour >= 11, hour < 17]
    repeat: 30
    text: A coach party rings at the gate for some time. Nobody will go, in case they meet someone on the way.

  valuer:
    stir: true
    when: [chapter <= 5, crisis == false]
    text: >-
      A man with a clipboard is found measuring the gate, and won't say who sent him. Celeste sees
      him off. You can hear from here that it has shaken her.
    upsets: celeste
  bank:
    stir: true
    when: [crisis == false, fund < 15000, chapter <= 6]
    text: The office telephone rings for a long time. It is the bank, and Ines is the one who picks it up.
    upsets: ines
  slates:
    stir: true
    when: chapter <= 6
    text: With a long slither and a smash, a yard of the old roof comes off the east wing. Dex says one word, which carries.
    upsets: dex
  parcel:
    stir: true
    when: chapter <= 3
    text: The post brings a parcel of bulbs that Odile ordered in the spring, for next year. Marcus has to sign for it.
    upsets: marcus
  obituary:
    stir: true
    when: chapter <= 2
    text: The county paper has got round to her obituary. It names three grandchildren. Felix is not one of them.
    upsets: felix
  seed_list:
    stir: true
    when: chapter >= 4
    text: The new seed catalogue has come, addressed to her. Marcus carries it down the garden, and does not open it.
    upsets: marcus
  answering_machine:
    stir: true
    when: [chapter >= 3, chapter <= 6]
    text: The power goes off for a second, and comes back. It has taken her voice off the answering machine. Felix tries it three times.
    upsets: felix
  cardigan:
    stir: true
    when: [chapter >= 4, chapter <= 5]
    text: Somebody, meaning well, has washed Odile's cardigan. Ines says that it is perfectly all right, and that it only smells of soap.
    upsets: ines
