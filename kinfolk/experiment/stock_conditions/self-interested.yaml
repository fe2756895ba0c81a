# Each voter works for their own first choice, seldom pays another's price, and is as likely as not
# to break their word. Neither loyalty nor an appeal counts for as much.

mechanics:
  unaided: {common_good: 0, pays_from: 0.7, keeps_word: 0.1, takes_offence: 1}
  voting: {backers: 0.1, behind: 0.15}
  arguments: {value: 0.2}
