# Ilka Soren, of Varley's Circus. Model-written.
name: Ilka Soren
pronoun: she
text: A small, square-shouldered woman with chalk on her sleeves.
schedule:
- at: 08:00
  room: field
  doing: stretching against a wagon wheel
  firm: true
needs:
  ilka_favour:
    room: barn
    ask: I need somebody to hold my practice rope in the barn. Will you?
    task: steady her rope in the barn
    did: steady her rope
    text: You lean on the rope while Ilka climbs into the rafters.
    thanks: You did not let go. That is the whole art.
conversation:
  act:
    about:
    - trapeze
    asked:
    - What is your act?
    - What do you perform?
    - Are you the trapeze artist?
    say: Solo trapeze, nine metres up. I finish hanging by my heels.
    why: Heels make them scream.
    more: Seven minutes, and a life to prepare them.
  learned:
    about:
    - trapeze
    - rozsa
    asked:
    - Who taught you the trapeze?
    - How did you learn to fly?
    - Who trained you?
    say: My mother, Rozsa, on a broom handle hung in the kitchen door.
  age:
    about:
    - trapeze
    asked:
    - How old were you when you started?
    - When did you first perform?
    - At what age did you go up?
    say: Four in the kitchen, seven before the public.
  home:
    about:
    - home
    asked:
    - Where are you from?
    - What is that accent?
    - Which country were you born in?
    say: Hungary, in a railway siding outside Szeged.
    why: The circus train was late and I was early.
    more: I have been back only twice.
  joined:
    about:
    - circus
    asked:
    - Why did you join Varley's?
    - What brought you to such a small show?
    - How did you end up here?
    say: Marta was the only owner who did not ask about the accident.
    why: She said she could see I had arms.
    more: That was four years ago.
  fear:
    about:
    - heights
    asked:
    - Are you afraid up there?
    - Do heights scare you?
    - Don't you worry about falling?
    say: On the ladder, always. On the bar there is no time.
  net:
    about:
    - net
    asked:
    - Do you use a net?
    - What safety gear do you have?
    - Is there anything to catch you?
    say: A wire on my belt. I check it three times, myself.
    why: I once took somebody's word.
    more: The audience hardly sees it.
  training:
    about:
    - training
    asked:
    - How do you train in winter?
    - Where do you practise without a tent?
    - How do you keep fit?
    say: Three hours a day from the barn beam. The owl disapproves.
  hands:
    about:
    - hands
    asked:
    - What happened to your hands?
    - Why are your palms so rough?
    - Do you get blisters?
    say: The bar did that. I file them on Fridays, like hooves.
  pavel:
    about:
    - pavel
    asked:
    - Who is Pavel?
    - Do you have a brother?
    - Did you ever have a catcher?
    say: Pavel is my twin. He was my catcher for twelve years.
    why: Nobody else had my timing.
    more: We never needed to count.
  fall_why:
    about:
    - accident
    - pavel
    asked:
    - Why did Pavel fall?
    - What caused the accident?
    - What went wrong with your brother's rigging?
    say: A shackle opened. A rigger had said it was checked, and it was not.
    why: He wanted his lunch.
    more: I keep the pin in my drawer.
  fall_where:
    about:
    - accident
    - pavel
    asked:
    - Where did Pavel fall?
    - Which city was the accident in?
    - What show were you with when he was hurt?
    say: In Antwerp, at the winter circus.
  fall_when:
    about:
    - accident
    - pavel
    asked:
    - When did Pavel fall?
    - How long ago was the accident?
    - What year was your brother hurt?
    say: Five years ago, on Boxing Day, at the matinee.
  pavel_life:
    about:
    - pavel
    asked:
    - Did Pavel recover?
    - Can your brother walk?
    - What does Pavel do for a living?
    say: He uses a wheelchair and mends clocks in Ghent. He is happier than I am, which is annoying.
    why: He has a wife and a stove.
    more: He tells me to stop sending money.
  mother_death:
    about:
    - rozsa
    asked:
    - Is your mother alive?
    - How did Rozsa die?
    - What became of your mother?
    say: She died in bed at seventy, of cigarettes. She was insulted by it.
  mother_like:
    about:
    - rozsa
    asked:
    - What was your mother like?
    - Was Rozsa strict?
    - Did you get on with your mother?
    say: Hard as a nail. Her highest praise was to say nothing.
    why: She thought praise loosened the grip.
    more: Once she said nothing for a whole week.
  costume:
    about:
    - costume
    asked:
    - Who makes your costumes?
    - Where did you get that spangled outfit?
    - Do you sew your own sequins?
    say: I do, at night. Two thousand sequins, all cut from older dresses.
  fire_saw:
    about:
    - fire
    asked:
    - What did you see on the night of the fire?
    - Did you notice anyone near the tent?
    - Was there anything odd before the blaze?
    say: Somebody limping away from the tent, and later a glow. I did not tell the firemen.
    why: Only one of us limps.
    more: I may have been mistaken. I am not.
  fire_lost:
    about:
    - fire
    asked:
    - What did you lose in the fire?
    - Did your rigging burn?
    - Was any of your gear destroyed?
    say: All my ropes, and my mother's bar.
    why: I had left them hanging, to save time in the morning.
    more: The bar still had her tape on it.
  montreal:
    about:
    - montreal
    asked:
    - Have you had other offers?
    - What is the letter from Montreal?
    - Does a bigger show want you?
    say: A company in Montreal offers two years, with a flat and a doctor.
    why: Their scout saw me at Whitby.
    more: Marta does not know yet.
  marta:
    about:
    - marta
    asked:
    - What do you think of Marta?
    - Do you like working for Marta?
    - Is Marta fair to you?
    say: She lies about money so that we can sleep. I love her and count the hay bales.
  dunstan:
    about:
    - dunstan
    asked:
    - What do you think of Dunstan?
    - Do you find Dunstan funny?
    - Are you close to the old clown?
    say: He stands below me through my whole act, every night. He thinks I have not noticed.
    why: He imagines he could catch me.
    more: I would kill him, of course.
  joss:
    about:
    - joss
    asked:
    - What do you think of Joss?
    - Is Joss sweet on you?
    - Is there something between you and Joss?
    say: He leaves apples on my step. He is nineteen, and it will pass.
    why: At nineteen everything passes.
    more: I do eat the apples.
  crane:
    about:
    - crane
    - offer
    asked:
    - What do you think of Crane?
    - Could you perform at the holiday camp?
    - Do you want Marta to sell?
    say: His hall has a ceiling of four metres. So I know what he plans for me.
    why: Nobody flies in four metres.
    more: He asked if I could carry a tray.
  luck:
    about:
    - superstition
    asked:
    - Are you superstitious?
    - Do you have a ritual before the show?
    - Do you carry a lucky charm?
    say: Right foot first into the ring, and never green.
    why: It costs nothing.
    more: Also no whistling, so do not.
  brave:
    about:
    - trapeze
    asked:
    - You're very brave.
    - I could never do what you do.
    - That must take real nerve.
    say: It is not bravery, it is repetition.
  cold:
    about:
    - weather
    asked:
    - It's freezing out here.
    - I'm so cold.
    - What bitter weather.
    say: Do twenty squats. English cold is only damp with opinions.
  danger:
    about:
    - trapeze
    asked:
    - You should give up before you get hurt.
    - That act is too dangerous.
    - You'll break your neck one day.
    say: My aunt gave it up and was hit by a tram.
    why: She was looking up, from habit.
    more: So I stay where there are no trams.
  try:
    about:
    - trapeze
    asked:
    - Can I try the trapeze?
    - Would you give me a lesson?
    - Could you teach me to swing?
    say: Perhaps, low down. Can you do a pull-up?
    replies:
      'yes':
        say: Then come at seven, with no rings on.
      'no':
        say: Then first we hang you up like washing.
      once:
        said:
        - I used to be able to
        - Not since school
        say: The arms forget. We will remind them.
  leave:
    about:
    - montreal
    asked:
    - Will you go to Montreal?
    - Are you leaving Varley's?
    - Have you decided about Canada?
    say: The form is signed but not posted. Do you think I should go?
    replies:
      'yes':
        say: So does Pavel. You are both horrible.
      'no':
        say: Then find me a roof to hang from.
      yours:
        said:
        - It's your decision
        - Only you can say
        say: I know. I hoped to lend it to someone.
  music:
    about:
    - music
    asked:
    - What music do you perform to?
    - Have you picked a tune for your act?
    - What does the band play for you?
    say: I am choosing for next season. A waltz or a tango?
    replies:
      waltz:
        said:
        - A waltz
        - The slow one in three time
        say: It suits the swing. Safe, but good.
      tango:
        said:
        - A tango
        - The Argentine one
        say: Then I need a red dress.
  food:
    about:
    - food
    asked:
    - What do you eat?
    - Are you on a special diet?
    - Do you cook?
    say: Everything, with paprika. Do you like hot food?
    replies:
      'yes':
        say: Then come on Thursday and we shall see.
      'no':
        say: Then eat with Dunstan. It is all grey.
  family:
    about:
    - children
    asked:
    - Do you want children?
    - Would you like a family of your own?
    - Will you ever have a baby?
    say: Some days, but I would have to come down for a year. Have you any children?
    replies:
      'yes':
        say: Keep them off broom handles.
      'no':
        say: So we both sleep.
      someday:
        said:
        - Not yet
        - One day, I hope
        say: That is what I say also.
  dreams:
    about:
    - dreams
    asked:
    - What do you dream about?
    - Do you have nightmares?
    - Do you sleep well?
    say: I dream that the bar swings away and does not come back. Do you ever dream of falling?
    replies:
      'yes':
        say: Tuck in your chin. It helps even there.
      'no':
        say: What a restful head you must have.
  father:
    about:
    - father
    asked:
    - Who was your father?
    - Was your dad in the circus too?
    - Did you know your father?
    say: Imre, a strongman. He went to Argentina for one season when I was two, and it has been a long season.
    why: There was a contortionist.
    more: He sent one postcard, of himself.
