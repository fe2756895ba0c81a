# What Ines says on the last day.
conversation:
  harbottles:
    about: [way_out, harbottle]
    asked: ["Will you take the job at Harbottle's?", "Are you leaving us?", "What came by recorded delivery?", "have you turned harbottle down", "do you want the harbottle job", "what is harbottles offering you", "going to take the office job?", "do you want to go to harbottle and crewe", "are you taking the job at harbottle and crewe", "are you going to take the audit job", "do you want to work for harbottle and crewe", "are you going to harbottles", "Do you want the post, or just a way out?", "Is the job offer an escape?", "Would you rather be asked to remain?", "What draws you to that firm?", "do you want to go to harbottles or are you running away", "Do you want the job, or do you only want to be asked to stay?", "do you want to go to harbottle and crewe, deep down?", "are you going to harbottles just so you never have to tell them", "do you actually want to go to harbottles", "is the job just a way to run from the cheque", "do you actually want to work at harbottles", "do you want harbottle's or do you just want to get away", "do you want to go to harbottle and crewe or just get away"]
    when: chapter == 7
    say: That's a personnel matter. I'll discuss it when there are no other owners present.
    versions:
      - when: [played.iness_way_out, hardest == ines]
        say: I've written the acceptance. I haven't stamped it. I have, however, bought the stamp.
        why: I'd like to make a mistake somewhere it was only money.
      - when: played.iness_way_out
        say: Probably not. Their books would be in order already. I can't think what I'd do all day.
  key_tonight:
    about: [turning_the_key]
    asked: ["Will you turn your key tonight?", "Why are you carrying your key?", "Are you ready to open the vault?", "what do you need before you can turn your key", "can i count on your key", "whats stopping you turning your key", "will you open the vault with the others?", "are you going to open the vault tonight", "got your key on you?", "will you turn your key with the secret still untold"]
    when: chapter == 7
    say: I'm not fit to. It amounts to a declaration that there is nothing further to declare.
    why: "I don't sign a thing as complete when I know that it isn't."
    versions:
      - when: came_clean.ines
        say: I have nothing outstanding. It's a very odd sensation, like a stair that isn't there. The rest is a question of terms.
      - when: secret.ines == exposed
        say: Being found out is not the same as owning up. I'd have thought you of all people knew the difference.
  on_the_verdict:
    about: [verdict]
    asked: ["What do you make of Mr Pell's note?", "How do you feel about the verdict?", "Is the building safe now?"]
    when: chapter == 7
    say: The title is good. I've filed it under T, and been back twice to see that it's there.
    more: "Mr Pell has underlined one word. For him, that's throwing his hat in the air."
    versions:
      - when: not flag.title_safe
        say: To buy him out takes eight thousand from the fund, and eight thousand five hundred from our pockets. If we haven't got it, it won't be proposed.
      - when: fund < 0
        say: We own the building, and the bank owns the next several months. I wouldn't open anything.
