# Aunt Bea, who speaks in Sunday's scenes, and misses her bus in chapter 5 if the others were paid off.

things:
  aunt_bea:
    name: Aunt Bea
    names: [bea]
    at: square
    when: [chapter == 5, phase == day, played.bea_wants_nothing or missed.bea_wants_nothing]
    fixed: She says that she is quite comfortable, thank you.
    text: Sixty-odd, five feet tall, and dressed for every weather at once. She has let two buses go, because she was talking.
    conversation:
      her_bus:
        about: [bus]
        asked: ["Have you missed your bus?", "Why are you still here?", "How are you getting home?"]
        say: I've not missed it, dear, I saw it perfectly. But the lady was in the middle of her operation.
      gerald:
        about: [gerald, family]
        asked: ["Who is Gerald?", "What did Gerald do with the money?", "How are the relatives?"]
        say: Gerald's my sister's boy. We had him looked at, but they said that's just what he's like.
      her_signature:
        about: [lawyers_letter]
        asked: ["Why did you sign the letter?", "Did you want a share?"]
        say: He brought a cake, and it was underneath. What would I do with a share? I've only just found room for the breadmaker.
      on_laszlo:
        about: [laszlo]
        asked: ["How is Laszlo?", "Have you seen Laszlo lately?", "Is he on his own now?"]
        say: He's the only one on the letter now. He still puts "we". I take him a pie on Mondays, and he tells me what's wrong with the pastry, and eats it in the hall with his coat on.
      on_odile:
        about: [odile]
        asked: ["What did you think of Odile?", "Do you miss her?"]
        say: She terrified me. She told me at my wedding that it wouldn't last, and do you know, thirty-one years later he died.
        more: I keep buying her a birthday card. They've such nice ones now.
      on_paintings:
        about: [paintings]
        asked: ["Have you heard about the paintings?", "Do you know who painted the bells?"]
        say: Forty-one, and all of the same thing? I've a friend like that with owls. I should ask Marcus, dear. Mother always went quiet when his Christmas card came.
