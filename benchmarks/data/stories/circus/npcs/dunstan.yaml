# Dunstan Pell, of Varley's Circus. Model-written.
name: Dunstan Pell
pronoun: he
text: A long, mournful man with old greasepaint in his wrinkles.
schedule:
- at: 08:00
  room: field
  doing: patching an enormous shoe
  firm: true
needs:
  dunstan_favour:
    room: barn
    ask: My trunk's stuck under the canvas in the barn. Would you take an end?
    task: shift his trunk in the barn
    did: shift his trunk
    text: You drag the trunk clear. Something inside it honks.
    thanks: My whole career, and only one handle off.
conversation:
  act:
    about:
    - clowning
    asked:
    - What is your act?
    - What do you do in the ring?
    - Are you the clown?
    say: I'm Mr Puddle. I try to hang a picture for eleven minutes, and fail.
    why: Nobody pays to see a picture hung.
    more: The ladder gets the best notices.
  start:
    about:
    - clowning
    asked:
    - How did you become a clown?
    - What got you into clowning?
    - Why did you take up comedy?
    say: I fell off the stage at a works concert and was asked to do it again.
  before:
    about:
    - past
    asked:
    - What did you do before the circus?
    - Have you ever had an ordinary job?
    - What was your old trade?
    say: Eight years as an undertaker's clerk.
    why: My mother thought it steady.
    more: It taught me timing.
  years:
    about:
    - circus
    asked:
    - How long have you been with Varley's?
    - When did you join this show?
    - How many seasons have you done here?
    say: Thirty-four seasons. I came for a fortnight.
  name:
    about:
    - puddle
    asked:
    - Why are you called Mr Puddle?
    - Where did your stage name come from?
    - Who gave you your clown name?
    say: A child in Goole shouted it after I sat in one.
  face:
    about:
    - makeup
    asked:
    - How long does your makeup take?
    - How do you paint your face?
    - What do you use for greasepaint?
    say: Twenty minutes, with zinc and lard. The eyebrows take ten of them.
    why: They do all the acting.
    more: The left goes higher than the right.
  knees:
    about:
    - knees
    asked:
    - Do the falls hurt?
    - What's wrong with your knees?
    - Have you been injured clowning?
    say: Both knees are gravel. The doctor gives me one more season.
    why: I've landed on them nine thousand times.
    more: He said the same last year, though.
  wilf:
    about:
    - wilf
    asked:
    - Who was Wilf?
    - Did you ever have a partner?
    - Have you any brothers?
    say: Wilf was my little brother, and the other end of the ladder for twenty years.
    why: He followed me into everything.
    more: He was the funny one.
  wilf_death:
    about:
    - wilf
    asked:
    - How did Wilf die?
    - What happened to your brother?
    - What did Wilf die of?
    say: Pneumonia. He did the water routine in sleet with a temperature.
    why: There were twelve people in, and they'd paid.
    more: I threw the bucket.
  wilf_when:
    about:
    - wilf
    asked:
    - When did Wilf die?
    - How long has your brother been gone?
    - What year did you lose Wilf?
    say: Nine years in April.
  wilf_ashes:
    about:
    - wilf
    asked:
    - Where is Wilf buried?
    - What did you do with your brother's ashes?
    - Has Wilf got a grave?
    say: We raked him into the sawdust at Filey, as he asked.
    why: It was the only town that ever gave him an encore.
    more: The ponies went on next.
  wilf_keep:
    about:
    - wilf
    asked:
    - Have you kept anything of Wilf's?
    - Whose is that little bowler hat?
    - What do you remember your brother by?
    say: His bowler. I set it on the ring fence every show.
    why: He liked to see how the house was.
    more: It's the one thing I carried out of the fire.
  peggy:
    about:
    - peggy
    asked:
    - Are you married?
    - Who is Peggy?
    - Do you have a wife?
    say: Peggy, who used to sell our programmes. We've never got round to divorcing.
  peggy_left:
    about:
    - peggy
    asked:
    - Why did Peggy leave you?
    - What went wrong with your marriage?
    - Why did you and your wife split up?
    say: After Wilf I didn't speak for a year. She waited eleven months.
    why: One can't live with a coat on a hook.
    more: I don't blame her.
  peggy_home:
    about:
    - peggy
    asked:
    - Where does Peggy live?
    - What became of your wife?
    - What does Peggy do these days?
    say: She keeps a boarding house in Morecambe. No theatricals.
  fire_where:
    about:
    - fire
    asked:
    - Where were you when the fire started?
    - What were you doing the night the tent burned?
    - Were you near the big top that night?
    say: Behind the band box, resting my legs. I'd gone to bed before it caught.
    why: It's the one spot out of the draught.
    more: I may have dozed a little first.
  heater:
    about:
    - heater
    - fire
    asked:
    - Whose heater was it?
    - Did you light the paraffin stove?
    - Who left the heater burning?
    say: Mine. I believe I turned it off, and I go over it every night.
    why: The warmth eases my knees.
    more: I remember the knob. I don't remember turning it.
  alarm:
    about:
    - fire
    asked:
    - Who raised the alarm?
    - Who first spotted the flames?
    - How did you find out the tent was burning?
    say: Ilka did, beating a frying pan along the wagons.
  marta:
    about:
    - marta
    asked:
    - What do you think of Marta?
    - Is Marta a good boss?
    - How does Marta treat you?
    say: She paid me the whole year I was no use. I'd walk into the sea for her.
    why: She never mentioned it afterwards.
    more: She pawned her earrings to do it.
  ilka:
    about:
    - ilka
    asked:
    - What do you think of Ilka?
    - Are you and Ilka friends?
    - Do you get along with the trapeze girl?
    say: We play draughts on Sundays. She cheats, and I'm grateful for the attention.
  joss:
    about:
    - joss
    asked:
    - What do you make of Joss?
    - Is Joss a good lad?
    - Would Joss make a clown?
    say: A good boy, and he falls over beautifully. Sadly he never means to.
  crane:
    about:
    - crane
    - offer
    asked:
    - What do you think of Crane's offer?
    - Would you work at the holiday camp?
    - Should the circus be sold?
    say: He wants me dressed as a squirrel, handing out leaflets. I'd sooner go back to the dead.
    why: The squirrel is the camp mascot.
    more: It's called Nutty.
  best:
    about:
    - shows
    asked:
    - What was your best show?
    - What's the biggest laugh you ever got?
    - Which performance are you proudest of?
    say: A children's ward in Derby. A boy laughed who hadn't made a sound since Christmas.
    why: My trousers came down early.
    more: The nurse had to leave the room.
  worst:
    about:
    - shows
    asked:
    - What was your worst show?
    - Have you ever been booed?
    - Did an audience ever hate you?
    say: Grimsby. They threw fish, and not fresh.
    why: The fleet had been laid off that morning.
    more: Wilf cooked some of it anyway.
  drink:
    about:
    - drink
    asked:
    - Do you drink?
    - Are you fond of the bottle?
    - Do you ever go to the pub?
    say: Not a drop for seven years. I suck peppermints instead.
    why: I woke in the ring once and didn't know the town.
    more: Marta poured the last bottle away.
  scared:
    about:
    - clowning
    asked:
    - Clowns frighten me.
    - I've always found clowns creepy.
    - I can't stand those painted faces.
    say: Very sensible. Try meeting one in the mirror.
  sad:
    about:
    - dunstan
    asked:
    - You seem sad.
    - You're very gloomy for a clown.
    - Cheer up a bit.
    say: This is only my face at rest.
    why: It works hard all summer.
    more: Though it's been a long winter, I grant you.
  fault:
    about:
    - fire
    asked:
    - It wasn't your fault.
    - You shouldn't blame yourself.
    - Accidents happen to anyone.
    say: Kind of you. Say it again in a week or so.
  shoes:
    about:
    - shoes
    asked:
    - Those shoes are enormous.
    - What huge boots.
    - I like your big shoes.
    say: Size twenty-six. I keep my sandwiches in the toes.
  joke:
    about:
    - jokes
    asked:
    - Tell me a joke.
    - Say something funny.
    - Can you make me laugh?
    say: I've only the one, and it's about a hearse. Do you want it?
    replies:
      'yes':
        say: It's a slow starter, but everyone gets carried away.
      'no':
        say: That's how it goes best.
  juggle:
    about:
    - juggling
    asked:
    - Can you teach me to juggle?
    - Is juggling hard?
    - How do you keep three balls in the air?
    say: It's only dropping things in order. Have you ever tried?
    replies:
      'yes':
        say: Then you know the bending is the hard part.
      'no':
        say: Start with socks.
      badly:
        said:
        - Only badly
        - I kept dropping them
        say: Badly is my entire method.
  confess:
    about:
    - heater
    - marta
    asked:
    - Does Marta know about the heater?
    - Will you own up to Marta?
    - Have you told anyone about the stove?
    say: I've got as far as her step three times. Do you think I should tell her?
    replies:
      'yes':
        say: I was afraid you did.
      'no':
        say: Then I'll go on not sleeping.
      together:
        said:
        - I'll come with you
        - We can tell her together
        say: Would you? Stand between me and the teapot.
      wait:
        said:
        - Wait until spring
        - Pick a better moment
        say: There's always a better day, I find.
  routine:
    about:
    - clowning
    asked:
    - Are you working on a new routine?
    - Any new gags for next season?
    - What are you rehearsing?
    say: A short one, with a messy finish. Which is funnier, custard or whitewash?
    replies:
      custard:
        said:
        - Custard
        - The custard pie
        say: Dearer, but it does cling.
      whitewash:
        said:
        - Whitewash
        - The bucket of paint
        say: A classicist.
  music:
    about:
    - concertina
    asked:
    - Do you play an instrument?
    - Is that your concertina?
    - Are you musical?
    say: The concertina, with two notes missing. Do you sing?
    replies:
      'yes':
        say: Good, you can supply them.
      'no':
        say: Nor do I, and it's never stopped me.
  book:
    about:
    - memoirs
    asked:
    - What's in your notebook?
    - Are you writing your memoirs?
    - Have you thought of writing a book?
    say: My life, as far as the age of nine. Would you read such a thing?
    replies:
      'yes':
        say: That's one copy sold.
      'no':
        say: No, it does drag.
      depends:
        said:
        - That depends
        - Only if it's good
        say: It's mostly measles.
