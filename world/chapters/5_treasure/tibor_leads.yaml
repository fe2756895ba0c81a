# The journal's way to Marcus's secret. Leads are joined in file order, so here they stand above the other secrets'.

leads:
  - when: [chapter >= 5, flag.hint_photograph, flag.saw_photograph == false, secret.marcus == hidden]
    text: What was T.V. to Odile, and to Marcus? Did she keep nothing of him, up where she did her thinking?
    hint: She wrote the will in the tower, with something face down beside her.
    do: [go to tower, search, examine photograph]
  - when: [secret.marcus == suspected, trust.marcus > 0.5]
    text: Marcus is in the photograph. Would he tell you what three to one was?
    hint: He trusts you enough. Get him on his own, and confront him.
  - when: [secret.marcus == suspected, trust.marcus <= 0.5]
    text: Marcus is in the photograph. Is he sure enough of you to say why?
    hint: Perhaps not yet. Help him with whatever he has in hand, and with the watering from three. Then get him on his own, and confront him.
  - when: [secret.marcus == confessed, not came_clean.marcus]
    text: The four of them have never heard about the vote. Could Marcus be brought to tell them himself?
    hint: Ask him to come clean, and listen to what he says he can and can't do.
