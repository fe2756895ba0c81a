# Urging the apology leads to its rehearsal, or to a reply that says what is wanted instead.
# A response cannot tell which of two people was addressed, so these go by who is in the room.

responses:
  - verb: urge apology
    noun: celeste
    when: [chapter == 6, phase == day, not flag.row_mended, room.celeste == room.player, flag.row_sayer == celeste, not flag.row_delivered, hour < 16]
    takes_time: true
    text: '"Now?" says Celeste. "With no run-through? I''ve only the one in me. Shut the door."'
    then: {start: apology_rehearsal}
  - verb: urge apology
    noun: celeste
    when: [chapter == 6, phase == day, not flag.row_mended, room.celeste == room.player, flag.row_sayer == celeste, not played.bus_stop, not missed.bus_stop]
    text: '"At a bus stop?" says Celeste. "I should play to the queue. You go out to her. I''ll be behind the gate."'
  - verb: urge apology
    noun: celeste
    when: [chapter == 6, phase == day, not flag.row_mended, room.celeste == room.player, flag.row_sayer == celeste]
    text: '"It''s too late in the day," says Celeste. "She''d think that it was for the signature. She''ll name her price at the table, and I shall have to stand there."'
  - verb: urge apology
    noun: felix
    when: [chapter == 6, phase == day, not flag.row_mended, room.felix == room.player, flag.row_sayer == felix, not flag.row_delivered, hour < 16]
    takes_time: true
    text: '"Yes," says Felix. "Yes, I must. Only I get one go, and I''ll muff it. Take me through it first."'
    then: {start: apology_rehearsal}
  - verb: urge apology
    noun: felix
    when: [chapter == 6, phase == day, not flag.row_mended, room.felix == room.player, flag.row_sayer == felix, not played.bus_stop, not missed.bus_stop]
    text: '"Not out there," says Felix. "There''s a queue, I''d do it for them. You go to the stop. I''ll be just behind the gate."'
  - verb: urge apology
    noun: felix
    when: [chapter == 6, phase == day, not flag.row_mended, room.felix == room.player, flag.row_sayer == felix]
    text: '"I''ve left it too late," says Felix. "It would only be for the signature now. Ask at the table what it would take, and I''ll do that."'
  - verb: urge apology
    noun: ines
    when: [chapter == 6, phase == day, not flag.row_mended, room.ines == room.player, flag.row_sayer == ines, not flag.row_delivered, hour < 16]
    takes_time: true
    text: '"I intend to," says Ines. "There won''t be a second edition, so I''d like it checked first."'
    then: {start: apology_rehearsal}
  - verb: urge apology
    noun: ines
    when: [chapter == 6, phase == day, not flag.row_mended, room.ines == room.player, flag.row_sayer == ines, not played.bus_stop, not missed.bus_stop]
    text: '"He''s at the stop," says Ines. "I got as far as the gate. You had better go first."'
  - verb: urge apology
    noun: ines
    when: [chapter == 6, phase == day, not flag.row_mended, room.ines == room.player, flag.row_sayer == ines]
    text: '"It would now look like an inducement," says Ines. "He will state his terms at the table, and I shall meet them."'
  - verb: urge apology
    noun: dex
    when: [chapter == 6, phase == day, not flag.row_mended, room.dex == room.player, flag.row_sayer == dex, not flag.row_delivered, hour < 16]
    takes_time: true
    text: '"I know," says Dex. "I know I''ve got to. Don''t know how it goes. Show us first."'
    then: {start: apology_rehearsal}
  - verb: urge apology
    noun: dex
    when: [chapter == 6, phase == day, not flag.row_mended, room.dex == room.player, flag.row_sayer == dex, not played.bus_stop, not missed.bus_stop]
    text: '"She''s at the stop," says Dex. "If I go out there I''ll get on it. You go. I''ll be by the gate."'
  - verb: urge apology
    noun: dex
    when: [chapter == 6, phase == day, not flag.row_mended, room.dex == room.player, flag.row_sayer == dex]
    text: '"Missed it, haven''t I?" says Dex. "Be for the form, now. Ask her at the table what she wants, and I''ll do it."'
  - verb: urge apology
    noun: celeste
    when: [chapter == 6, phase == day, not flag.row_mended, room.celeste == room.player, flag.row_hurt == celeste]
    text: '"I?" says Celeste. "I was the one it was said to. Go and work on {flag.row_sayer_name}."'
  - verb: urge apology
    noun: felix
    when: [chapter == 6, phase == day, not flag.row_mended, room.felix == room.player, flag.row_hurt == felix]
    text: '"Oh, I have," says Felix. "Twice. It''s Ines who hasn''t. You might try her."'
  - verb: urge apology
    noun: ines
    when: [chapter == 6, phase == day, not flag.row_mended, room.ines == room.player, flag.row_hurt == ines]
    text: '"You have the parties reversed," says Ines. "Apply to {flag.row_sayer_name}."'
  - verb: urge apology
    noun: dex
    when: [chapter == 6, phase == day, not flag.row_mended, room.dex == room.player, flag.row_hurt == dex]
    text: '"Me?" says Dex. "What for, being got a man in for? Talk to Felix."'
