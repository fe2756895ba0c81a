# Marta Varley, of Varley's Circus. Model-written.
name: Marta Varley
pronoun: she
text: A broad woman of sixty, wearing a red tailcoat over two cardigans.
schedule:
- at: 08:00
  room: field
  doing: going through the bills
  firm: true
needs:
  marta_favour:
    room: barn
    ask: Would you fetch the seat boards down in the barn and count them with me?
    task: count the seat boards in the barn
    did: count the seat boards
    text: You haul down the boards while Marta chalks a tally.
    thanks: Forty-one sound. That's more than I feared.
conversation:
  job:
    about:
    - circus
    - work
    asked:
    - What is your job in the circus?
    - Are you in charge here?
    - Who runs this show?
    say: I own it and I'm ringmistress. I also unblock the drains.
    why: There was no other Varley willing.
    more: Nineteen seasons in this coat.
  founding:
    about:
    - circus
    - history
    asked:
    - Who started the circus?
    - How old is this show?
    - How did Varley's begin?
    say: My grandmother Adela, in 1921, with one mule and a borrowed drum.
    why: She'd been sacked from a laundry.
    more: The drum has never gone back.
  field:
    about:
    - field
    - winter
    asked:
    - Why do you winter in this field?
    - What made you choose this spot?
    - Why stop here of all places?
    say: It has a standpipe and a barn, and Farmer Hobb doesn't ask for money until Easter.
    why: His father fell for my aunt, and the habit stuck.
    more: We've come thirty winters running.
  spring:
    about:
    - tour
    asked:
    - When do you go back on the road?
    - What date does the season open?
    - How long are you staying here?
    say: We pull out on the twentieth of March, if there's anything to pull.
  route:
    about:
    - tour
    asked:
    - Where will the tour go?
    - Which towns do you play?
    - What's next year's route?
    say: Up the coast to Whitby, and home through the market towns.
    why: Seaside people spend when it rains.
    more: We never stop more than five nights.
  fire_when:
    about:
    - fire
    asked:
    - When was the fire?
    - What night did the tent burn?
    - How long ago was the blaze?
    say: The second of November, an hour after the last house went home.
  fire_cause:
    about:
    - fire
    asked:
    - What caused the fire?
    - How did the tent catch light?
    - Was it arson?
    say: The brigade blamed a paraffin heater. Nobody will own to lighting it.
    why: They're afraid of me, I suppose.
    more: It was found on its side behind the band box.
  fire_where:
    about:
    - fire
    asked:
    - Where were you when the fire started?
    - What were you doing the night the tent burned?
    - Did you see the blaze begin?
    say: In my wagon, counting the takings. I saw the window turn orange.
  insurance:
    about:
    - insurance
    - fire
    asked:
    - Was the tent insured?
    - Will the insurers pay?
    - Can't you claim for the damage?
    say: I let the policy lapse in August.
    why: It was the premium or the wages.
    more: I meant to renew it that very Monday.
  tent_cost:
    about:
    - tent
    - money
    asked:
    - How much would a new tent cost?
    - What's the price of a big top?
    - How much do you need to raise?
    say: Nine thousand, second-hand. I have eleven hundred.
  debts:
    about:
    - money
    asked:
    - Who do you owe money to?
    - Is the circus in debt?
    - Are there creditors after you?
    say: The bank, the printer and the hay merchant. The hay merchant is the one I'm ashamed to meet.
    why: He has never once asked.
    more: He sent us a Christmas card.
  crane:
    about:
    - crane
    - offer
    asked:
    - Who is Mr Crane?
    - Who wants to buy the circus?
    - Has anyone made you an offer?
    say: Crane owns a holiday camp at Saltby. He wants our name and our ponies, parked there for good.
    why: He needs something for wet afternoons.
    more: He called it heritage, to my face.
  deadline:
    about:
    - offer
    - crane
    asked:
    - When must you answer Crane?
    - How long does the offer stand?
    - Is there a deadline for the sale?
    say: He wants my signature by the last day of February.
    why: He prints his brochure in March.
    more: He's left me the pen.
  anton:
    about:
    - anton
    asked:
    - Who was Anton?
    - Were you ever married?
    - Tell me about your husband.
    say: Anton was my husband and our knife thrower. Thirty years, and he never so much as nicked me.
    why: He practised more than he slept.
    more: He couldn't carve a chicken, mind.
  anton_met:
    about:
    - anton
    asked:
    - How did you meet Anton?
    - Where did you first see your husband?
    - How did you two fall in love?
    say: He crawled under the canvas at Hull without paying. I made him work off the ticket.
  anton_death:
    about:
    - anton
    asked:
    - How did Anton die?
    - What killed your husband?
    - Was Anton's death an accident?
    say: His heart stopped while he was knocking in a stake.
    why: He'd had pains for a year and told nobody.
    more: We gave the evening show regardless.
  anton_when:
    about:
    - anton
    asked:
    - When did Anton die?
    - How long have you been a widow?
    - What year did you lose your husband?
    say: Six years ago last June.
  anton_grave:
    about:
    - anton
    asked:
    - Where is Anton buried?
    - Do you visit your husband's grave?
    - Where was Anton laid to rest?
    say: At Louth, near the gate. I bend the route past it every summer.
  lena:
    about:
    - lena
    asked:
    - Do you have children?
    - Who is Lena?
    - Tell me about your daughter.
    say: One daughter, Lena. She's a dentist in Leeds.
  lena_left:
    about:
    - lena
    asked:
    - Why did Lena leave?
    - What made your daughter quit the circus?
    - Didn't Lena want to take over?
    say: She wanted an address. I said things about that which I can't take back.
    why: She'd been to forty schools and had no friends from any.
    more: She went on the early bus, at eighteen.
  lena_touch:
    about:
    - lena
    asked:
    - Do you still hear from Lena?
    - Does your daughter ever visit?
    - When did you last speak to Lena?
    say: A card on my birthday. We haven't talked since her father's funeral.
    why: Each of us is waiting for the other to ring.
    more: I keep the cards in the cash box.
  dunstan:
    about:
    - dunstan
    asked:
    - What do you think of Dunstan?
    - Is your clown any good?
    - How do you get on with Dunstan?
    say: The best clown in England and the worst company at breakfast.
    why: He saves it all for the ring.
    more: He's been avoiding my eye lately.
  ilka:
    about:
    - ilka
    asked:
    - What do you think of Ilka?
    - How good is your trapeze artist?
    - Is Ilka the star?
    say: She's too good for us, and I dread the day she notices.
    why: She works as hard for ten people as for a thousand.
    more: I pay her half what she's worth.
  joss:
    about:
    - joss
    asked:
    - Why did you hire Joss?
    - How did you come to take on Joss?
    - What did you see in that stable lad?
    say: I found him asleep in the horsebox, and the ponies hadn't objected. That's a reference.
  lions:
    about:
    - animals
    asked:
    - Do you have lions?
    - Are there any wild animals in the show?
    - What happened to the elephants and big cats?
    say: None since my father's day. I gave the last lion to a park.
    why: I couldn't stand the pacing.
    more: He lived nine more years, mostly lying down.
  sorry:
    about:
    - fire
    asked:
    - I'm sorry about your tent.
    - What a dreadful thing to lose it all.
    - That fire must have been heartbreaking.
    say: Thank you. It was only cloth, I keep telling people.
  dying:
    about:
    - circus
    asked:
    - Circuses are finished.
    - Nobody goes to these shows any more.
    - People would sooner watch television.
    say: They told my grandmother that about the wireless.
    why: Every age thinks it's the last.
    more: Then the lights go down and they gape like anybody.
  coat:
    about:
    - coat
    asked:
    - That's a splendid coat.
    - I love your red jacket.
    - You look very grand in those tails.
    say: It was my father's. The moths have had the lining, but they respect the front.
  tired:
    about:
    - marta
    asked:
    - You look exhausted.
    - You ought to get some rest.
    - You're working too hard.
    say: I'll lie down when the sums come out.
  tickets:
    about:
    - tickets
    asked:
    - What does a ticket cost?
    - How much is it to get in?
    - Are the seats expensive?
    say: Four pounds, children half. Did you ever see our show?
    replies:
      'yes':
        say: Then you've paid for some of this hay.
      'no':
        say: You've left it rather late.
  hiring:
    about:
    - work
    asked:
    - Are you hiring?
    - Could I join the circus?
    - Have you any work for me?
    say: There's always work, just no pay. Can you drive a lorry?
    replies:
      'yes':
        say: Then don't wander off before March.
      'no':
        say: You can push one, then.
      learn:
        said:
        - I could learn
        - Will you teach me?
        say: Not on my gearbox.
  sell:
    about:
    - offer
    asked:
    - Are you going to sell?
    - Will you accept Crane's offer?
    - Have you decided about the sale?
    say: I change my mind hourly. Would you sell, in my place?
    replies:
      'yes':
        say: That's what the bank says, less politely.
      'no':
        say: Easy said. But I'm glad you said it.
      unsure:
        said:
        - I don't know
        - Hard to say
        say: That makes two of us.
      terms:
        said:
        - Ask for a better price
        - Hold out for more
        say: More money, yes. I might try him.
  tea:
    about:
    - tea
    asked:
    - Is there any tea going?
    - Could I have a hot drink?
    - Is the kettle on?
    say: It's been stewing since six. Will you risk a cup?
    replies:
      'yes':
        say: Brave. Mind the chip.
      'no':
        say: Wise.
  posters:
    about:
    - posters
    asked:
    - Who does your posters?
    - How do you advertise?
    - Have you designed the new bills?
    say: I draw them myself. Which should go on the new one, the trapeze or the ponies?
    replies:
      trapeze:
        said:
        - The trapeze
        - Put Ilka on it
        say: Ilka will pretend not to care.
      ponies:
        said:
        - The ponies
        - Use the horses
        say: That fetches the children, true.
  retire:
    about:
    - retirement
    asked:
    - Will you ever retire?
    - What would you do without the circus?
    - Could you settle down in a house?
    say: I slept in a house once and felt seasick. Have you always lived in one place?
    replies:
      'yes':
        say: The same view every morning. Extraordinary.
      'no':
        say: I thought you had the look.
      nowhere:
        said:
        - I have no home
        - I've nowhere to live
        say: There's a bunk in the props wagon.
