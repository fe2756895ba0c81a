# Ines on the particulars of her secret, once she has confessed it or it is out.

conversation:
  the_printer:
    about: [printer]
    asked: ["Can't you get the money back from the printer?", "What was the printing bill for?", "Who was the printer?", "Did he know he had been overpaid?", "Where are you in the liquidation?", "Have you tried for a refund?", "can we get the 9k back off the printer", "can we get anything back off the printer", "cant you get it back off the printer", "Is there any hope from the liquidator?", "Where do we come among the creditors?", "Will the bankrupt firm repay us?", "Can the overpayment be recovered?", "can we get any of it back from the printer", "Is any money recoverable from the printer?", "Where are you in the liquidator's queue?", "Will the bankrupt repay us?", "Could we sue for the overpayment?", "can we get anything back from the printer", "where do you come in the queue then", "could we get anything back from the printer", "where do you come in the liquidators queue"]
    when: [variant.ines == nought, secret.ines == confessed or secret.ines == exposed or (chapter >= 3 and (flag.saw_stub or flag.ines_overheard)) or chapter == 4]
    private: true
    say: It was postcards. A thousand dollars' worth, and I sent him ten. He failed in April. I'm an unsecured creditor, and I come after the bank, the landlord and a man who supplied staples.
    why: I expect that he thought it was a miracle. I can't even hate him; there's a cough to be taken into account.
    more: The postcards never came, either.
    leads_to: [the_instalments, that_morning]
    versions:
      - when: [secret.ines != confessed, secret.ines != exposed]
        hidden: true
        say: "Speaking generally, a small creditor of a failed printer comes after the bank, the landlord and the man who supplied staples. One would get nothing. I happen to have looked into it."

  the_instalments:
    about: [repayments]
    asked: ["How are you paying it back?", "Can you afford ninety dollars a month?", "Eight years is a long time", "Let me help with the repayments", "How much have you repaid?", "Do you have to make it good yourself?", "how long to pay it off again", "are you still paying ninety a month", "are you still paying the ninety a month"]
    when: [variant.ines == nought, secret.ines == confessed or secret.ines == exposed]
    private: true
    say: Ninety dollars, on the first of the month. It's a hundred payments. I can't take help with it, thank you; then I'd owe two people.
    why: It's what was left when I'd taken out lunch.
    more: I like the first of the month. It's the only day when it gets smaller.
    versions:
      - when: came_clean.ines
        say: That's been dealt with in the open, with the others present. It's strange to have a debt that other people are allowed to have opinions on.

  that_morning:
    about: [the_slip]
    asked: ["How did you come to write the extra nought?", "When did you notice the error?", "Anyone could have made that slip", "Were you very tired when you wrote it?", "Why didn't you check it?", "Why did you keep the stub?", "what happened at the hospital that night in march", "how'd the extra zero happen", "what was that night at the hospital like", "anyone could add a nought after a night at the hospital"]
    when: [variant.ines == nought, secret.ines == confessed or secret.ines == exposed]
    private: true
    say: I'd been at the hospital all night, and I came in and did the post at six. I wrote it out in words as well, that's what I can't forgive. I checked it, and I agreed with it.
    why: I thought that if I did everything as usual, she'd come home as usual.
    more: I kept the stub so that I could look. I always think that this time it will have three.
    leads_to: [did_she_know_nought]

  did_she_know_nought:
    about: [her_knowing]
    asked: ["Did Odile ever hear about the printer?", "Did you tell your gran what you'd done?", "She'd have let you off", "Was she aware of being blamed?", "What would she have said about the nought?", "Why didn't you confess to her?", "do you think odile knew about the cheque", "did odile ever find out about the cheque", "did odile know about the extra nought", "what do you think she'd have said to you", "did odile ever know about the cheque", "what do you think odile would say about the extra nought"]
    when: [variant.ines == nought, secret.ines == confessed or secret.ines == exposed]
    private: true
    say: I never told her. She would have laughed, and told everybody, and it would have been over by teatime. That's what I couldn't face. I let her be thought vague sooner than be thought funny.
    why: She'd have forgiven me at once. I'd have had to be somebody who had been forgiven.
    more: I was going to do it when she was stronger.

  mrs_adeyemi:
    about: [night_nurse, evensong]
    asked: ["What was Mrs Adeyemi like?", "How did you keep the nurse hidden?", "Did Odile get on with her carer?", "Who are Evensong Home Care?", "Do you still hear from the nurse?", "How did she come and go unseen?", "tell me about mrs adeyemi", "who was mrs adeyemi"]
    when: [variant.ines == nurse, secret.ines == confessed or secret.ines == exposed]
    private: true
    say: She was from Evensong, at a hundred and fifty a night. She came on a bicycle, by the garden door, after you'd locked up. She called Odile "madam" and disregarded all her instructions. They adored each other.
    why: She could just sit. I used to listen through the wall to her doing it.
    more: She left me a sandwich on the office step every night. It wasn't in the contract.
    leads_to: [the_signature, did_she_know_nurse]

  the_signature:
    about: [signature]
    asked: ["How did you learn to copy her signature?", "Could you go to prison?", "Was the forgery difficult?", "Will the bank find out?", "Why did you keep the practice sheet?", "Is it really a crime?", "could you really go to prison"]
    when: [variant.ines == nurse, secret.ines == confessed or secret.ines == exposed]
    private: true
    say: It took fourteen attempts. It is a crime, and it carries up to ten years, though I'd expect to get less for the filing. The trick is not to care where the pen's going.
    why: I kept the sheet because it's the only time that I've ever done anything like her.
    more: By the last one I felt rude, and tall. It wore off in the night.

  did_she_know_nurse:
    about: [her_knowing]
    asked: ["Did Odile guess who was paying?", "Did she believe the nurse was free?", "Would she have forgiven you?", "Did your gran find out about the forgery?", "Was she angry that you disobeyed?", "Do you think she knew?", "Do you think your grandmother would have forgiven you?", "do you think odile knew who was really paying", "do you think odile guessed the nurse wasnt free", "did odile ever find out", "did odile ever guess who paid the nurse", "did odile ever find out who paid the nurse", "do you think odile knew the nurse wasnt free"]
    when: [variant.ines == nurse, secret.ines == confessed or secret.ines == exposed]
    private: true
    say: I told her that it was the county. She looked at me for some time, and said that the county had improved. That's all the evidence there is, and I've been over it a great deal.
    why: She had never believed anything else that she was told.
    more: She asked if I'd eaten, straight afterwards. But she always did.

  do_it_again:
    about: [no_regret]
    asked: ["Would you forge it again?", "You did the right thing", "Was the nurse worth nine thousand?", "Why didn't you ask the others to chip in?", "You gave her a death at home", "Couldn't you have paid for it yourself?", "would you do it again", "would you do it again, the cheque", "i think you did the right thing getting the nurse", "i think you did the right thing by her", "i think you did the right thing about the nurse", "do you regret hiring the nurse"]
    when: [variant.ines == nurse, secret.ines == confessed or secret.ines == exposed]
    private: true
    say: I'd do it again. I hadn't nine thousand of my own, and if I had asked the others there would have been a discussion, and she'd have died during it.
    why: It comes to a hundred and thirty-eight dollars and forty-six cents for each night that she was home. I've never bought anything so cheap.
    more: Please don't tell me that it was right. I can bear it as a crime.
