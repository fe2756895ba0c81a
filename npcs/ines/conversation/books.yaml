# What Ines says about the hole in the accounts, before and after it is known.

conversation:
  books_short:
    about: [accounts, ledger, march, missing_money]
    asked: ["Are the accounts in order?", "Why is the ledger nine thousand dollars short?", "Where did the missing money go?", "is there anything in the ledger that doesnt add up", "was she paying anyone you couldn't account for", "what else happened in march", "what happened to nine thousand dollars in march"]
    say: They're under review. Everything that's in the ledger is accurate.
    confide: There's a shortfall. You can read the ledger, I shan't stop you. I'd rather like someone to.
    why: Because I haven't finished reviewing them.
    leads_to: [cheque_212, who_sat_up]
    versions:
      - when: came_clean.ines
        say: Nine thousand short, with a note saying why, and my initials. I keep turning back to look at it. It's the best page in the book.
      - when: secret.ines == exposed
        say: You've published my findings. I have nothing to add.
      - when: secret.ines == confessed
        say: You know what they are. Please don't make me say "under review" to you.

  cheque_212:
    about: [stub, cheque, cheque_212]
    asked: ["What was cheque 212 for?", "Who wrote the cheque that isn't entered?", "Why is there a cheque missing from the run?", "i found the stub for cheque 212", "what was cheque 212", "who was cheque 212 made out to", "what do you know about check 212", "why isnt cheque 212 in the ledger", "is cheque 212 still under review", "have you still got the stub for 212", "did you sign cheque 212 yourself", "i found the cheque stub in the crate"]
    when: flag.saw_hole or secret.ines != hidden
    say: I've said something about that already, and it was wrong. If you've a charge to make, make it with the door shut.
    versions:
      - when: came_clean.ines or secret.ines == exposed
        say: It's entered now. Between 211 and 213, where there was always room for it.
      - when: secret.ines == confessed
        say: I've told you. I find I can't do it twice.
      - when: variant.ines == nought
        say: Odile wrote that one herself, and never kept the stub. She was getting a little vague by then.
        really: (She moves a pencil from one side of the blotter to the other.) It's very common, at that age.
        lie:
          disproved_by: [stub, true_accounts]
          caught: (Her hand goes out, and she makes it go back.) That was filed. No. It isn't her writing.
      - say: It was spoiled. I tore it up, and it was never presented.
        really: It's a coincidence of dates. They do occur.
        lie:
          disproved_by: [agency_statement, night_nurse]
          caught: (She does not need to read it.) It was presented. It cleared in three days. Nobody at the bank so much as held it to the light.

  who_sat_up:
    about: [nights, nurse, agency_statement, adeyemi]
    asked: ["Who sat up with Odile at night?", "Did Odile have a nurse?", "How did you manage all those nights?", "were you alone with her on the bad nights", "did you know there was a night nurse"]
    say: Not only me. I misstated that. Please don't ask me the rest in passing.
    versions:
      - when: variant.ines == nought
        say: I did the hospital, mostly, and came straight on here to do the post. I thought one could do both. There's a literature on it, it turns out.
        more: Their chairs are designed by someone who wants you to go home.
      - when: came_clean.ines or secret.ines == exposed
        say: Mrs Adeyemi, sixty times, and I did four. It's a relief to have the figures right.
      - when: secret.ines == confessed
        say: You have the true figure. The published one is still me.
      - say: I did. From when you locked up until Marcus came. She wouldn't have a stranger in the house.
        how: One makes a flask. It isn't complicated.
        really: Every night. I'd prefer not to be admired for it.
        lie:
          disproved_by: [agency_statement, night_nurse]
          caught: (She goes the colour of the paper.) Four. I did four.
