# Joss Tandy, of Varley's Circus. Model-written.
name: Joss Tandy
pronoun: he
text: A lanky lad with straw in his hair and one bandaged wrist.
schedule:
- at: 08:00
  room: field
  doing: soaping a bridle
  firm: true
needs:
  joss_favour:
    room: barn
    ask: Could you help me fill the hay nets in the barn? It's slow one-handed.
    task: fill the hay nets in the barn
    did: fill the hay nets
    text: You stuff four nets while Joss holds them open.
    thanks: Ta. They'll think it was all me.
conversation:
  job:
    about:
    - work
    asked:
    - What is your job here?
    - Are you the groom?
    - What do they have you do?
    say: Ponies, mostly. Then stakes, ropes, the generator, and whatever's leaking.
  ponies:
    about:
    - ponies
    asked:
    - What are the ponies called?
    - How many horses have you got?
    - Tell me about the ponies.
    say: Four of them. Bishop, Treacle, Moth and Mrs Jones.
    why: Marta names them after whatever she sees first.
    more: Mrs Jones was delivering the post.
  favourite:
    about:
    - moth
    - ponies
    asked:
    - Which pony is your favourite?
    - Is there a horse you love best?
    - What's special about Moth?
    say: Moth. She's blind in one eye and lets me be that side.
    why: She was the first thing that ever trusted me.
    more: I hum so she knows where I am.
  feed:
    about:
    - ponies
    - hay
    asked:
    - What do the ponies eat?
    - How much hay do they get through?
    - Is there enough fodder for the winter?
    say: Two bales a day. We've enough until the middle of February.
  train:
    about:
    - ponies
    asked:
    - How do you train the ponies?
    - Do you use a whip?
    - How do the horses learn their tricks?
    say: Carrots and waiting. The whip's only for pointing.
    why: A scared pony learns nothing but scared.
    more: It took Bishop a year to bow.
  ill:
    about:
    - treacle
    asked:
    - What's wrong with Treacle?
    - Is one of the ponies ill?
    - Why is that horse coughing?
    say: Treacle got a chestful of smoke. The vet says rest and wet hay.
    why: She was last out.
    more: She's eating again, which is something.
  home:
    about:
    - home
    asked:
    - Where did you grow up?
    - Where do you come from?
    - What's your home town?
    say: Scunthorpe, behind the steelworks.
  ran:
    about:
    - home
    - ray
    asked:
    - Why did you run away?
    - What made you leave home?
    - Why did you join a circus?
    say: My stepdad, Ray. He was handy with his belt.
    why: He didn't need a why.
    more: The circus was just the first thing leaving town.
  ran_when:
    about:
    - home
    asked:
    - When did you run away?
    - How old were you when you left home?
    - How long have you been with the show?
    say: Three years back, the night I turned sixteen.
  dad:
    about:
    - frank
    asked:
    - Who was your father?
    - What did your real dad do?
    - Tell me about Frank.
    say: Frank Tandy. He drove the last brewery horses in town.
    why: He couldn't abide engines.
    more: He'd sit me up on the dray in his cap.
  dad_death:
    about:
    - frank
    asked:
    - How did your father die?
    - What happened to Frank?
    - What killed your dad?
    say: A barrel came off the ramp at the depot.
    why: The rope was rotten.
    more: The brewery sent a ham.
  dad_when:
    about:
    - frank
    asked:
    - When did your father die?
    - How old were you when you lost your dad?
    - How long has Frank been dead?
    say: I was eight. They fetched me out of sums.
  mum:
    about:
    - mum
    asked:
    - Does your mother know where you are?
    - Are you in touch with your mum?
    - Do you ever ring home?
    say: I ring on Sundays when Ray's at the club. She mostly asks about vests.
    why: He'd have the phone off her otherwise.
    more: I've asked her to leave him, twice.
  daisy:
    about:
    - daisy
    asked:
    - Have you any brothers or sisters?
    - Who is Daisy?
    - Tell me about your sister.
    say: Daisy, she's twelve. She lives with our nan now.
    why: Nan fetched her the week I went.
    more: She's top of her class.
  daisy_seen:
    about:
    - daisy
    asked:
    - When did you last see Daisy?
    - Has your sister seen the show?
    - Does Daisy ever visit?
    say: Last July, at Cleethorpes. I let her ride Bishop round after.
  fire_ponies:
    about:
    - fire
    - ponies
    asked:
    - How did the ponies escape the fire?
    - Who saved the horses?
    - What did you do when the tent went up?
    say: I led them out one by one with my shirt over their eyes.
    why: They won't walk past flames they can see.
    more: Moth went first, and the rest believed her.
  wrist:
    about:
    - wrist
    asked:
    - What happened to your wrist?
    - Why the bandage?
    - How did you get hurt?
    say: Burning canvas dropped on it. I never felt it until morning.
  fire_blame:
    about:
    - fire
    asked:
    - Who do you think started the fire?
    - Do you suspect anybody?
    - Who's to blame for the tent?
    say: I reckon Crane. His car was in the lane that afternoon.
    why: He gets us cheap now, doesn't he?
    more: I've no proof, Marta says, so I'm to shut up.
  canvas:
    about:
    - tent
    asked:
    - Can the tent be mended?
    - How much canvas was saved?
    - Is anything left of the big top?
    say: About a third, and both king poles. You could make a small top out of it.
    why: The wind blew the fire one way.
    more: It'd seat a hundred, if they were friendly.
  buildup:
    about:
    - tent
    asked:
    - How do you put up a big top?
    - How long does it take to raise the tent?
    - How many people does the build-up need?
    say: Five hours with everyone pulling. Poles first, then lace the canvas and winch.
  marta:
    about:
    - marta
    asked:
    - What do you think of Marta?
    - Is Marta good to you?
    - What's the boss like?
    say: She bought me boots before she asked my name.
    why: I'd come away in slippers.
    more: She got them a size big, for growing.
  dunstan:
    about:
    - dunstan
    asked:
    - What do you think of Dunstan?
    - Do you get on with the clown?
    - Is Dunstan kind to you?
    say: He's teaching me to read, off old posters.
    why: I missed a lot of school.
    more: I could spell stupendous before I could spell Tuesday.
  ilka:
    about:
    - ilka
    asked:
    - Do you fancy Ilka?
    - What do you think of Ilka?
    - Are you the one leaving Ilka apples?
    say: (He goes red.) She's all right. We had spare apples.
  wages:
    about:
    - money
    asked:
    - How much are you paid?
    - Do you get wages in winter?
    - What do you earn?
    say: Thirty a week on tour. Winters it's just my dinners.
    why: No shows, no takings.
    more: I put a bit by for Daisy.
  village:
    about:
    - village
    asked:
    - What do the villagers think of you?
    - Are the locals friendly?
    - Do you get trouble from the village?
    say: They bring the ponies crusts and lock their sheds.
    why: Anything goes missing, it's us.
    more: The baker's decent, though.
  cruel:
    about:
    - ponies
    asked:
    - It's cruel to make animals perform.
    - Horses don't belong in a circus.
    - I feel sorry for those ponies.
    say: Come and look at their feet and their coats, then tell me. They eat before I do.
  hero:
    about:
    - fire
    asked:
    - You're a hero.
    - That was a brave thing you did.
    - You should be proud of saving them.
    say: Give over. I was sick in the hedge after.
  smell:
    about:
    - ponies
    asked:
    - You smell of horse.
    - It stinks round here.
    - What a reek of manure.
    say: Does it? I only notice when it stops.
  sleep:
    about:
    - bunk
    asked:
    - Where do you sleep?
    - Have you got your own wagon?
    - Where's your bed?
    say: Over the cab of the horsebox.
    why: I can hear if one of them's down.
    more: It's the warmest bunk on the show.
  ride:
    about:
    - riding
    asked:
    - Can I ride a pony?
    - Could I have a go on one of the horses?
    - Do you give rides?
    say: Bishop might carry you. Have you ridden before?
    replies:
      'yes':
        say: Forget it all. He only goes in circles.
      'no':
        say: Hold the mane and think light.
      donkey:
        said:
        - Only a donkey
        - Just at the seaside as a child
        say: Near enough.
  treat:
    about:
    - ponies
    asked:
    - Can I feed the ponies?
    - May I give them a treat?
    - Do the horses like sugar?
    say: Flat hand, and no sugar. Have you got a carrot on you?
    replies:
      'yes':
        say: They know. They've known since the gate.
      'no':
        say: They'll search you anyway.
  ambition:
    about:
    - ambition
    asked:
    - Would you like an act of your own?
    - Do you ever perform?
    - Will you go in the ring one day?
    say: I've been practising standing on Bishop at a canter. Should I show Marta?
    replies:
      'yes':
        say: Right. When the wrist's better.
      'no':
        say: No, best stop falling off first.
      me:
        said:
        - Show me first
        - Let me see it
        say: Dawn tomorrow, then, and no laughing.
  stage:
    about:
    - ambition
    asked:
    - What would your stage name be?
    - What would they call you on the poster?
    - Have you picked a ring name?
    say: I've got it down to two. The Great Tandini, or Cossack Joe?
    replies:
      tandini:
        said:
        - The Great Tandini
        - The first one
        say: Sounds like ice cream, but I like it.
      cossack:
        said:
        - Cossack Joe
        - The second one
        say: I'll need the hat.
  sold:
    about:
    - offer
    - ponies
    asked:
    - What happens to the ponies if the circus is sold?
    - Would Crane keep all the horses?
    - Will you stay with the ponies after a sale?
    say: He'd take three, and not Moth. Do you know anyone with a paddock?
    replies:
      'yes':
        say: Write it down for me. In capitals.
      'no':
        say: Then me and her will walk till we find one.
      ask:
        said:
        - I'll ask around
        - I can try to find out
        say: Would you? Say she's no trouble.
  generator:
    about:
    - generator
    asked:
    - What's wrong with the generator?
    - Why do the lights keep flickering?
    - Where does your electricity come from?
    say: It's an old army diesel, and it sulks in frost. Are you any good with engines?
    replies:
      'yes':
        say: Thank God. I just kick it.
      'no':
        say: You can kick the other side, then.
