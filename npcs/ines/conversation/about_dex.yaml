# What Ines has noticed of Dex's secret.

conversation:
  heron_on_her_list:
    about: [heron, gap, slate, cleaning]
    asked: ["Is the heron on your list?", "Has there been a bill for cleaning the heron?", "How did Dex pay for the roof?", "did you tick the heron off your list", "did you send the heron out for cleaning", "Has anything been sent out for cleaning this month?", "have you noticed anything missing from the east wing", "did you authorise sending the heron for cleaning", "is the heron on your list of drawings", "did you get an invoice for cleaning the heron", "is there a bill for cleaning the heron", "did you pay for the heron to be cleaned", "is there a cleaning invoice for the heron", "who sent the heron out for cleaning"]
    versions:
      - when: [flag.heron_home, variant.dex == sold]
        say: Present. I've ticked it twice, which I've never done to anything.
      - when: flag.heron_home
        say: There's a heron, and it's correctly labelled. I've given it a new number.
      - when: came_clean.dex or secret.dex == exposed
        say: I've amended the list. I still look at the nail, going past. It's a very inefficient habit.
      - when: variant.dex == sold
        say: I have a drawing that's gone out with no docket, and a load of slate that's come in with no bill. I'm sure they're unrelated. I've put them on separate pages.
        more: Slate is not issued free. Who was his supplier?
      - say: It's down as "away". There's no cleaner's bill. And Dex did that corner twice, once in an afternoon and once for three weeks. He's never done anything twice.
        more: I sent him a memo about the first time. He hasn't been rude about it, which worries me.
