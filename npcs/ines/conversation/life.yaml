# Ines on herself: her work, her home, her past and her habits.

conversation:
  who_i_am:
    about: [herself]
    asked: ["Who are you, Ines?", "Tell me about yourself", "Introduce yourself", "What's your story?", "How would you describe your personality?", "What kind of person are you?"]
    say: Ines Varga, Anton's daughter, third of the four by age. I keep the books. When somebody has a lovely idea, I'm the pause afterwards.
    why: Somebody had to be, and I was sitting nearest the post.
    more: I also swim. People are always surprised that there's a second item.
    leads_to: [my_job, my_age, my_hobbies]
    versions:
      - when: mood.ines == wary
        say: Ines Varga. You've known me for nineteen years, so I assume that this is a test.

  my_age:
    about: [own_age, birthday]
    asked: ["How old are you?", "When is your birthday?", "What's your age?", "What year were you born?", "You seem older than your years", "What star sign are you?"]
    say: Twenty-seven. Twenty-eight on the second of May. I've been taken for forty on the telephone since I was nine.
    why: It's the consonants, I think. I finish them.
    more: Odile used to send a cheque, unsigned, so that I'd have to come and see her about it.
    leads_to: [my_childhood]

  my_job:
    about: [job, bookkeeping]
    asked: ["What do you do for a living?", "What's your job here?", "Are you a qualified accountant?", "Do you have other clients?", "How long have you been doing the bookkeeping?", "What is your profession?", "Where do you work?", "are you a real accountant", "do you have another job", "whats your real job", "are you an accountant"]
    say: I'm an accountant, qualified. I've kept the gallery's books since 2022, and I have three clients by post, who pay for my room and my petrol.
    why: I like it that there's an answer. You can be tired, or disliked, and it's still the answer.
    more: A kennels, a piano tuner and a man who imports corks. I've never met the corks man. It's my most successful relationship.
    leads_to: [city_firm, unpaid, why_i_came]

  city_firm:
    about: [city_firm, career]
    asked: ["Why did you leave the city firm?", "Where did you work before this?", "Tell me about your old job", "Do you miss the city?", "Were you sacked?", "You gave up a good career"]
    say: I was on the sixth floor of a firm in the city, and I resigned, in good standing. I audited other people's warehouses. I miss the stationery cupboard, and being told when to go home.
    confide: I was on the sixth floor of a firm in the city, and I resigned. There was a card. Thirty-one people signed it, and nine of them had the name wrong.
    why: A matter arose here, and it couldn't be dealt with at weekends.
    more: They said that the door was always open. It wasn't, it had a code, but I took the meaning.
    leads_to: [why_i_came]
    versions:
      - when: mood.ines == wary
        say: I resigned, with references. You may not see them.

  why_i_came:
    about: [coming_here]
    asked: ["Why did you come to Lidden?", "Did Odile ask you to do the books?", "Who invited you?", "What brought you here in the first place?", "Whose idea was it that you took over the finances?", "Did she send for you?"]
    say: I arrived on a Tuesday, with one case, and there were two hundred and six unopened envelopes. Whether I was asked depends on what you count as asking.
    why: (Her hand goes to her bag, and comes away.) It seemed indicated.
    more: She said, "You've been a long time," and gave me the secateurs. For the post.
    leads_to: [unpaid, opening_post]
    versions:
      - when: mood.ines == wary
        say: The books needed doing. That's the whole of the public record.

  unpaid:
    about: [salary]
    asked: ["Do you get paid for doing the books?", "Why do you work for nothing?", "What's your salary?", "You should be earning a wage", "Did she ever pay you?", "They take you for granted", "why did you work two years for nothing", "why did you do the books for two years for nothing", "why did you do the books for two years without pay", "why work 2 years for free", "why did you work two years without getting paid", "she never paid you?", "two years unpaid?? why on earth", "why did you work two years without pay", "are you paying yourself a wage yet?", "why did you do the books for two years for free", "why did you do the books for two years without getting paid", "why did you work two years unpaid", "why did you do the books two years for nothing"]
    say: I did two years for Odile at nil. She didn't offer and I didn't invoice, and we each thought the other was being rather fine about it.
    why: If I'd charged, she could have got somebody else.
    more: I do know what it comes to. I keep it on a separate sheet, and don't look, like a scab.
    leads_to: [my_savings]
    versions:
      - when: term.ines_wages == agreed
        say: There was to have been fifteen hundred dollars for a bookkeeper. You were there when it went on the roof.
        more: It was the correct line to cut. I'd have cut it myself, if it had been anyone else's.

  my_savings:
    about: [savings]
    asked: ["How are you off for money yourself?", "Have you got any savings?", "Are you broke?", "Are you rich?", "How do you afford to live?", "Do you have debts of your own?"]
    say: I have some savings, and fewer each month. I've drawn the line forward, and I know the week in which it meets the axis.
    why: Rent, petrol, sandwiches and sundries. I'd rather not break down sundries.
    more: I'm not in want. I reuse tea bags, but I did that on a salary.
    leads_to: [windfall]
    versions:
      - when: mood.ines == wary
        say: My own affairs aren't consolidated with the gallery's.

  my_home:
    about: [lodgings, station_road]
    asked: ["Where do you live?", "What's your place like?", "Do you sleep at the gallery?", "Do you rent or own?", "Where's home?", "Tell me about your room in Station Road", "do you live here or in town", "do you have somewhere to go home to at night", "do you have a flat of your own", "dont you have a home of your own"]
    say: I rent a room in Station Road. The inventory is one bed, one chair, and one shelf of a refrigerator. My attendance is poor.
    why: It's eleven minutes from the office. There was one at nine, but it had a mural.
    more: I haven't put anything on the walls. I took it for a month, you see, and nobody has told me that the month is over.
    leads_to: [my_sleep, my_car]
    versions:
      - when: mood.ines == wary
        say: At an address. Mr Pell has it.

  my_car:
    about: [car]
    asked: ["Do you have a car?", "Can you drive?", "How do you get about?", "What do you drive?", "Could you give me a lift?", "Do you own a vehicle?"]
    say: I have a small grey car, and I drive it at the limit, which people behind me seem to think is a matter of opinion. It isn't insured for errands.
    why: It was the cheapest per mile. I made a table.
    more: It's very quiet inside, with the doors shut. Sometimes there's an interval between arriving and getting out.

  my_parents:
    about: [parents, anton, ruth, scotland]
    asked: ["Tell me about your parents", "Who is Anton?", "What does your mother do?", "Are you close to your mum and dad?", "Where does your father live?", "Who is Ruth?", "Do your folks ever ring?", "which of your parents was odile's child?"]
    say: Anton and Ruth, in Scotland. He's Odile's son, and a surveyor. She's a pharmacist. They ring on Sundays, and we exchange the week's results.
    confide: "Anton and Ruth, in Scotland: a surveyor and a pharmacist. They ring on Sundays. They're fond of me, and have never once worried about me. I used to think that was a compliment."
    why: He grew up here, with Odile for a mother. He wanted somewhere that gave the same measurement twice.
    more: My mother checks everything twice and initials it. I had packed lunches with the time on.
    leads_to: [my_siblings, my_travels]
    versions:
      - when: mood.ines == wary
        say: They're both living, and both well, thank you.

  my_siblings:
    about: [siblings]
    asked: ["Do you have brothers or sisters?", "Are you an only child?", "Any siblings?", "Did you ever want a sister?", "Was it just you at home?", "Have you got a brother?"]
    say: I'm an only child. All four of us are. So for eleven months of the year I had none, and in July I had three.
    why: My parents felt that they'd got the result.
    more: I used to cross off the days until July, and then spend it telling everyone that they were doing it wrong.
    leads_to: [my_summers]

  my_childhood:
    about: [childhood]
    asked: ["What were you like as a child?", "Where did you grow up?", "Were you a happy little girl?", "Were you always like this?", "Tell me about when you were a kid", "What was your upbringing like?", "What sort of eight-year-old were you?", "Were you always so exact?", "Describe yourself as a little girl here", "Were you a solemn child, the year I came?", "what were you like when you were eight"]
    say: I grew up in Scotland, in a dry house, and I was like this but shorter. I had a date stamp for my sixth birthday. I still think it's the best present I've had.
    why: I'd asked for it. People will guess, when they could simply read the list.
    more: I ran a lending library for my dolls. Most of them ended up barred.
    leads_to: [my_school, my_summers]
    versions:
      - when: mood.ines == wary
        say: You saw me every July. I'd have thought you had enough to go on.

  my_school:
    about: [school, university]
    asked: ["What were you like at school?", "Did you go to university?", "What did you study?", "Were you good at maths?", "What's your degree in?", "Did the teachers like you?", "Where were you educated?", "were you good at school"]
    say: I corrected my teachers, in writing, from the age of seven. Then I read mathematics, and then I did the accountancy examinations, for a rest.
    why: I thought they'd want to know. I thought that for a surprisingly long time.
    more: I was good at mathematics, but there was a boy who was beautiful at it. So I transferred to where good is the pass mark.
    leads_to: [my_friends]

  my_summers:
    about: [summers]
    asked: ["What were the summers here like?", "Did you come here in the holidays?", "What games did you four play?", "Tell me about July", "What did the cousins get up to as children?", "Any stories from the old days?"]
    say: We came on the bus, every July. Celeste invented the game, I made the rules, Dex built it and Felix told the neighbours. It was generally over before the rules came into force.
    why: Why rules? Without them Celeste always turned out to have won.
    more: I've never been so dirty or so badly fed. I've checked it against every other period of my life, and it's the best.
    leads_to: [sunset_price, opening_post, tree_house]

  sunset_price:
    about: [sunset]
    asked: ["Did Celeste really charge for the sunset?", "How much was the sunset?", "She says it was five cents", "Was it five cents or ten?", "Have you still got that receipt from Celeste?", "You paid to watch the sun go down?"]
    say: It was ten cents. She'll tell you five. I have the receipt, which I had to write out for her.
    why: She had the tower, and it was the only view. It was a monopoly.
    more: The sunset was good value, I'm bound to say. I went again on the Thursday.
    really: Ten. It's in a folder, in crayon.

  tree_house:
    about: [tree_house, scar, pear_tree]
    asked: ["What happened in the tree house?", "How did you get that scar?", "Tell me about the pear tree", "Did you climb trees?", "Why were you all up the tree?", "Did you ever get hurt playing here?"]
    say: We were up trees a good deal, on various pretexts. On the occasion of the scar, Celeste was leader and said that the floor would hold. It's on my left shin, four stitches.
    why: I was sent out first, as the one who'd said it wouldn't.
    more: I was right, of course. I remember thinking so on the way down.

  my_love_life:
    about: [romance, actuary]
    asked: ["Have you ever been in love?", "Are you seeing anyone?", "Got a boyfriend?", "Is there a girlfriend or partner?", "Are you single?", "Tell me about the actuary", "Have you been married?", "Any exes?", "Do you fancy anybody?"]
    say: I'm single. There was an actuary, for two years and a month. We ended it by agreement, and divided the saucepans.
    confide: I'm single. There was an actuary, and we ended it by agreement. I proposed the agreement. I had rather expected him to contest it.
    why: We each worked out, separately, that it wasn't going to improve. Our figures were very close.
    more: He told me once that I'd live to be ninety-one. Nobody has said anything so personal since.
    leads_to: [my_children, my_loneliness]
    versions:
      - when: mood.ines == wary
        say: That's not a disclosable interest.

  my_children:
    about: [having_children]
    asked: ["Do you want children?", "Have you got kids?", "Would you like to be a mother?", "Ever thought of starting a family?", "Do you like babies?", "Will you have a son or daughter one day?"]
    say: I have none, and I haven't decided. I like children once they can be reasoned with, and I understand that there's a wait.
    why: I'd check that it was breathing. All night, for eighteen years. I don't know that that's fair on anyone.
    more: A small boy in the hall once asked me how many bricks there were. We had a very good afternoon.
    versions:
      - when: mood.ines == wary
        say: I have no dependants. Next.

  my_friends:
    about: [friends, walking_club]
    asked: ["Do you have any friends?", "Who do you spend time with?", "Have you a social life?", "Who's your best mate?", "Do you ever go out in the evening?", "Tell me about your walking club", "will you go back to the walking club", "have you got any friends outside the family"]
    say: I joined a Sunday walking club, in order to have some. They made me treasurer on the first walk.
    confide: Not locally. I joined a Sunday walking club, and they made me treasurer before the first stile. It's always how it goes. I'd have liked just to be somebody at the back.
    why: I asked who was holding the subscriptions. It was only conversation.
    more: There's a woman from university who sends me puzzles. We don't put letters in.
    leads_to: [my_loneliness]
    versions:
      - when: mood.ines == wary
        say: I have contacts.

  my_food:
    about: [food, trifle, sandwich]
    asked: ["What's your favourite food?", "What do you like to eat?", "Can you cook?", "Why do you measure your sandwich?", "Do you have a sweet tooth?"]
    say: Trifle, if I'm choosing. You can see all the layers from the side, so nothing's concealed. Otherwise I have a cheese sandwich, when I remember, cut in four.
    why: A quarter every quarter of an hour. Otherwise I look down, and it's gone, and I've no record of it.
    more: I can cook anything that has a recipe. I come unstuck at "season to taste". Whose?
    leads_to: [my_drink]

  my_drink:
    about: [drink, tea]
    asked: ["What do you like to drink?", "Tea or coffee?", "Do you drink alcohol?", "Fancy a pint?", "Have you ever been drunk?", "How do you take your cuppa?", "Would you like a glass of wine?"]
    say: Coffee until two, black, and mint after that. I don't often have alcohol. I was drunk once, when I qualified, and I'm told that I split the bill for an entire restaurant.
    why: Mint is supposed to make one sleep. I'm giving it a fair trial.
    more: I make coffee and then find it later, under things. It's different when somebody brings it.
    leads_to: [my_sleep]

  my_hobbies:
    about: [hobbies, swimming]
    asked: ["What do you do for fun?", "Any hobbies?", "Do you like swimming?", "How do you relax?", "What do you do on your day off?", "Do you play any sport?", "Do you ever stop working?", "is there anything you do just for fun"]
    say: I swim. Forty lengths, when I can get to the baths. It's the only place where nobody can hand me anything.
    why: You have to count, and that uses up the part that worries.
    more: Celeste taught me. She said that she had hold of me, and she was on the bank, eating a peach. I'd done a width before I noticed.
    leads_to: [my_music, my_reading]

  my_music:
    about: [music, dancing]
    asked: ["What music do you like?", "Do you play an instrument?", "Can you sing?", "Do you dance?", "What's your favourite song?", "Do you listen to the radio?"]
    say: Harpsichord music, since every note is the same size. I passed five examinations on the clarinet, and I don't sing. I can do reels, where somebody calls out what's going to happen.
    why: I dislike being swept away. One doesn't know where one will be put down.
    more: My examiner wrote, "Entirely accurate." I was nineteen before I understood that.

  my_reading:
    about: [reading, novels, films]
    asked: ["What do you like to read?", "Got a favourite novel?", "Read anything good lately?", "Do you watch films?", "Do you enjoy detective stories?", "Ever go to the cinema?"]
    say: Detective stories, the old kind, with a railway timetable in them. I don't go to films. Nobody in them ever waits for their change.
    why: There's a meeting at the end, fully attended, and somebody who has been disliked throughout presents the findings. And they listen.
    more: I've found errors in four. I wrote about one, but the author had been dead since 1957.

  my_pets:
    about: [pets, dachshund]
    asked: ["Have you ever had a pet?", "Do you like animals?", "Cats or dogs?", "Do you remember the dachshund?", "Tell me about Visitor the dog", "Would you get a puppy?"]
    say: I had stick insects. I began with two and kept a register, until it became impossible. Here there was Visitor, the dachshund, who is under the rhubarb now. He used to sit on my feet while I did the post.
    why: They were warm, and I kept still. I don't flatter myself.
    more: He was blamed for the greenhouse in 2011. The hole was in the roof. I signed the statement with the others.

  my_travels:
    about: [travel, caravan, switzerland]
    asked: ["Have you travelled much?", "When did you last have a holiday?", "Where would you go on vacation?", "Ever been abroad?", "Tell me about the caravan", "You need a break", "Where would you most like to visit?", "When did you last go away?", "Do you never take any leave?", "Have you had a break since you came here?", "You need a week off", "have you ever taken a holiday"]
    say: We had a caravan. It went to the same field every year, and my father levelled it. I haven't had a holiday as an adult, as such. I've had days when things were shut.
    why: One would have to hand over, and by the time I'd written the notes I'd be back.
    more: I'd like to go across Switzerland by train. I've got the timetable. There's a four-minute connection that I think about quite often.
    versions:
      - when: [chapter == 7]
        say: "I haven't been away since I came, which is two and a half years. Before that it was the caravan, in the same field. I've a brochure for a lighthouse that lets rooms."
        more: "I've had a good deal of rest out of the brochure."

  my_health:
    about: [health, spectacles]
    asked: ["How is your health?", "Are you ill?", "Have you seen a doctor?", "Why do you wear glasses?", "Do you get headaches?", "Is your eyesight bad?"]
    say: I'm short-sighted, and I get a headache at the end of each quarter. Otherwise I'm sound. The doctor says that I should avoid stress, and I asked him for a list of where it is.
    why: Small print. I was reading the backs of tickets at five.
    more: I take my glasses off when I don't want to see someone's face. You may have noticed. It works very well.
    leads_to: [my_sleep]
    versions:
      - when: mood.ines == wary
        say: I'm fit for work.

  my_sleep:
    about: [sleep, insomnia]
    asked: ["Do you sleep well?", "You look tired", "What keeps you up at night?", "You must be exhausted", "You look shattered", "Go to bed, Ines", "when did you last sleep properly", "are you sleeping any better", "you look exhausted", "you look like you havent slept", "are you sleeping alright", "do you ever sleep", "when did you last get some sleep"]
    say: I average three hours and ten minutes, and have since March. I lie down for the full eight, so it isn't for want of attendance.
    confide: Three hours and ten minutes, since March. I drop off, and then at four something taps me on the shoulder and we go through it all again. Thank you for noticing. I'd rather you didn't tell the others.
    why: That's when she went into hospital. It's the obvious explanation, and I'd be grateful if you'd take it.
    more: I've tried sheep. I got a different total each time, and had to start again.
    versions:
      - when: mood.ines == wary
        say: My hours are my own affair.
      - when: came_clean.ines
        say: Better, since I told them. There's nothing to go over, so I lie there with no agenda, and it sometimes just happens.
        more: I'm still tired. But it's the ordinary kind, that other people have.
      - when: secret.ines == confessed or secret.ines == exposed
        say: Badly, and you know the reason. It's a slight saving, not having to think of another one for you.

  my_faith:
    about: [religion]
    asked: ["Do you believe in God?", "Are you religious?", "Do you go to church?", "Is there an afterlife?", "Do you pray?", "Do you believe in ghosts?", "Do you think she's in heaven?"]
    say: I don't believe in anything of that kind. I'd like to. The idea that somebody has written it all down, and will go through it with you at the end, I find extremely attractive.
    why: There's no documentation that's independent of the claimant.
    more: Odile didn't either. If she's wrong, she'll be making it very unpleasant for somebody.
    versions:
      - when: [mood.ines == wary]
        say: "No. I'm taking very little on trust at present."

  my_phobias:
    about: [phobias]
    asked: ["What are you scared of?", "Do you have any phobias?", "What's your worst nightmare?", "Does anything make you anxious?", "Why do you worry so much?", "What is your greatest fear in life?"]
    say: Error. And geese, but one can see a goose coming.
    confide: Error, chiefly. And that if they bought a good calculator, it would be some weeks before anybody asked where I was.
    why: A wrong figure looks exactly like a right one. It sits there, in your own handwriting.
    more: It helps when somebody else has thought about what could go wrong. Then I can put my end down for a minute.
    leads_to: [persuading_me]
    versions:
      - when: mood.ines == wary
        say: I don't supply that kind of list to people who might use it.

  my_regrets:
    about: [regrets]
    asked: ["Do you have any regrets?", "Have you ever made a mistake?", "Are you ever wrong?", "What would you do differently?", "Is there anything you wish you could undo?", "Do you feel guilty about something?"]
    say: (She straightens the pencil in her hair.) I regret saying "Fifty" at the funeral. That's the one that I have available.
    why: It was correct. I've had to accept that that isn't always a defence.
    more: There are others. They aren't ready.
    leads_to: [the_eulogy]
    versions:
      - when: mood.ines == wary
        say: I regret starting this conversation.
      - when: secret.ines == confessed or secret.ines == exposed
        say: You've seen the principal item. After that it's a long way down to the next, which is a fringe.

  my_hopes:
    about: [hopes, ambition]
    asked: ["What do you hope for?", "What's your dream?", "Where do you see yourself in ten years?", "Have you any ambitions?", "What do you want out of life?", "If you could have one wish, what would it be?"]
    say: Three months' costs in the bank, untouched. Then I'd like to go home at half past five and find out what I do.
    confide: A reserve, officially. Unofficially, I'd like one of them to ring me up one day, and get to the end of the call, and not have needed anything.
    why: I've never been able to think past the next bill. I'd like to see whether there's anything there.
    more: I should also like, once, to be the first in favour of something, and to note their faces.
    leads_to: [windfall]
    versions:
      - when: mood.ines == wary
        say: Solvency.

  windfall:
    about: [lottery]
    asked: ["What would you do with a million dollars?", "Suppose you won the lottery", "If money were no object, what would you buy?", "How would you spend a fortune?", "What would you treat yourself to?", "Ever fancied being a millionaire?"]
    say: The roof, the ironmonger, and the rest on deposit. Then a filing cabinet, the fireproof kind, with the drawers that close themselves slowly. What would you do, spend it or save it?
    why: I've thought about it a good deal, for someone who won't buy a ticket.
    replies:
      save:
        said: ["Save it", "Put it in the bank", "Invest it"]
        say: I knew it. It's the coat. One can always tell.
      spend:
        said: ["Spend it", "Blow the lot", "Travel the world"]
        say: Would you? Just go out and do it? You must tell me some time how one begins.
      give:
        said: ["Give it away", "Share it", "Give it to the gallery"]
        say: That's very good of you, and I should have to advise against it.

  staying_on:
    about: [staying]
    asked: ["Will you stay in Lidden?", "Do you actually want to be here?", "Are you here for good?", "Do you like it here?", "Why do you put up with this place?", "Would you rather be somewhere else?", "are you staying or not"]
    say: I review it quarterly. Each time, the case for going is overwhelming, and then there's something due on the Friday.
    confide: I'd like to stay. It's cold, it's insolvent, and it's the only place where I know what all the noises are. I'd just like to be sure that I'd be asked to, if I couldn't add.
    why: Nobody else knows where anything is. I do realise that I arranged that.
    more: Ask me at the year end.
    versions:
      - when: mood.ines == wary
        say: I'm here until further notice. You'd get the notice.
      - when: chapter >= 7
        say: It's the year end, and that's under active review. I'd prefer not to give a provisional figure.

  my_cardigan:
    about: [cardigan, clothes]
    asked: ["Is that Odile's cardigan?", "Why do you always wear that?", "I like your outfit", "Do you care about clothes?", "That jumper is too big for you", "Where did you get the grey woolly?", "do you wear her cardigan any more", "is that her cardigan on your chair", "is her cardigan still on your chair", "is that her cardigan you're wearing", "why do you wear her cardigan"]
    say: The cardigan is Odile's. The office is cold, and it was on the chair. The rest I buy in threes, so as not to have to go back.
    confide: It's Odile's. I say that it's because the office is cold. I haven't washed it, and I'm aware that there's a limit to how long that can go on.
    why: It's on the inventory, as "in use".
    more: There was a cough sweet in the left pocket. There still is.
    leads_to: [my_pencils]
    versions:
      - when: [mood.ines == wary]
        say: "It's hers, and it's on the inventory. Please don't touch it."
      - when: [played.cardigan]
        say: "It's Odile's. It has been washed, so it's now chiefly a cardigan. The rest I buy in threes, so as not to have to go back."
        why: "It's on the inventory, as \"in use\"."
        more: "I still try the left cuff, now and then."

  my_pencils:
    about: [pencils, folder]
    asked: ["Why do you keep a pencil in your hair?", "Do you have any bad habits?", "Why do you count everything?", "Do you always carry that file?", "What's with all the lists?"]
    say: The pencil is so that I know where it is, and the second is in case I don't. The folder has whatever's worrying me, with tabs. I also count stairs, and square things up. I'm told that it's noticeable.
    why: Once a thing's been counted it stops moving about.
    more: I took the folder to the funeral. I hardly opened it. I just couldn't think how else one stood.

  my_loneliness:
    about: [happiness, loneliness]
    asked: ["Are you happy?", "Are you lonely?", "Do you ever feel left out?", "You seem sad", "Does anyone ever ask about you?", "Are you content with your life?"]
    say: I'm occupied, which I find does instead of either. There's a low point at ten past six, when I hear the rest of you in the kitchen.
    confide: Not very happy, and somewhat lonely. I can hear them in the kitchen from the office. It's nineteen steps. I keep thinking that I'll go when I've finished the page.
    why: When I do attend, somebody says, "Oh, is it about the receipts?"
    more: And it generally is. That's what is so discouraging.
    versions:
      - when: mood.ines == wary
        say: I'm not collecting that figure at present.

  always_no:
    about: [correcting]
    asked: ["Why do you always say no?", "Why do you correct everybody?", "You're such a pedant", "Lighten up", "Must you always be right?", "Why are you so negative?", "Don't be so uptight"]
    say: Because otherwise it stays wrong. I don't enjoy it. It's like a picture hanging crooked, except that the picture is talking, and is my cousin.
    why: Three of them say yes to everything. If there were another no in the family, I could take a day off.
    more: I do let some go. I let two go this morning, and nobody thanked me, because that's the nature of it.
    leads_to: [persuading_me]
    versions:
      - when: mood.ines == wary
        say: "\"Always\" is inaccurate."

  persuading_me:
    about: [persuasion]
    asked: ["What would change your mind?", "How do I win you over?", "What matters most to you?", "How can I get your vote?", "What sort of argument works on you?", "What would you settle for?", "How do I earn your trust?", "how can i earn your trust back"]
    say: Show me that it's safe, or that it pays. Something written down is best. If I still won't, ask me my price; I always have one worked out, and it saves an hour.
    why: Please don't submit that it will make us famous. That's like recommending a ladder because it's high.
    more: And if you say that you'll do a thing, do it. I keep a list. It's a very short list, the people who have.
    leads_to: [my_presents]
    versions:
      - when: mood.ines == wary
        say: You might begin by doing something that you've said you would.

  my_presents:
    about: [presents]
    asked: ["What would you like as a present?", "What gift should I bring you?", "Have you a favourite flower?", "What would cheer you up?", "Can I get you anything?", "What's your favourite colour?"]
    say: Coffee. Or mint, from the garden, which is the only plant I have a view on. Or anything green that writes. Not champagne, which is an asset.
    why: I like things that get used up. One doesn't have to insure them.
    more: Or a receipt. Any receipt. I shan't ask where you found it.

  hiding_anything:
    about: [secrets]
    asked: ["Are you hiding something?", "Do you have a secret?", "What aren't you telling me?", "Is something on your conscience?", "Do you ever tell lies?", "You can confide in me"]
    say: Everybody has items that they haven't posted yet. If you had a specific query, with a document, and the door were shut, I should have to answer it.
    why: I can't volunteer. I've tried. It's like tickling oneself.
    more: That wasn't a hint. It was a description of procedure.
    versions:
      - when: mood.ines == wary
        say: If I were, you wouldn't be on the circulation list.
      - when: came_clean.ines or secret.ines == exposed
        say: Not now. It's all been published. I'm quite dull again.
      - when: secret.ines == confessed
        say: From you, no. From three other people, daily.
