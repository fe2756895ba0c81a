# Priya Raman, the vet, who was made a judge by mistake.
name: Priya
names: [vet, raman]
pronoun: she
trust: 0.45
text: The vet, thirty-four, with one sleeve cleaner than the other. She came about the pet show, and signed the wrong sheet.
sketch: blunt, sleepless farm vet
persona: You are a farm vet who has been up since three. You are blunt, and describe everything as if it were livestock.
goal: to get it right and go to bed
traits: {honesty: 0.9, ambition: 0.4, empathy: 0.6, confrontational: 0.6, conformity: 0.2}
seat:
  starts: {hours: 40}
  measure: influence
  values: {fairness: 0.8, kindness: 0.6, posterity: 0.5}
schedule:
  - {at: "13:00", room: field, doing: looking into a ferret}
needs:
  ferret:
    ask: Hold this. The end with the face is the one to watch.
    task: hold the ferret
    did: hold the ferret
    text: It is like holding a wet sock with a grievance. Priya gets a rosette out of it, nearly whole.
    thanks: Second prize, that was. Run your thumb under a tap.
topics:
  marrow: Six pounds since Tuesday. If it were a spaniel I'd be having a word with the owner. Go and thump it.
  wilf: He brought me her cat in March. Nothing wrong with it. He's brought it every week since.
  dot: She paid me in courgettes. I'm still owed about four.
  hall: Their labrador has a cardiologist.
epilogue: Priya resigns as a judge, by signing what turns out to be the sheet for treasurer.
lines:
  talk: ["I've been up since three, most of it inside a heifer.", "I gave first prize to the leeks with the best coat.", "If I stop talking I've gone to sleep. Don't move me."]
  praised: ["Ta. Most of my clients just kick.", "Steady. I'll want a biscuit next."]
  thanked: ["No charge. Don't spread that about."]
  comforted: ["You've a good manner. You could do rabbits."]
  insulted: ["I've a glove in the van that goes up to the shoulder."]
  apology: ["It's fine. It didn't break the skin."]
  shrug: ["Has it got legs? Then no.", "They didn't cover that."]
  odd_job: ["(You hold a tortoise the right way up.) You're a natural."]
  persuaded: ["Yep. That's the diagnosis.", "All right. I had it down as something else."]
  unmoved: ["No. Nice bedside manner, though.", "That's what owners say."]
  pledged: ["Done. I wouldn't shake that hand."]
  deflect: ["Not touching that without gloves.", "Bring it to surgery. Monday.", "Pass. Next animal."]
  acknowledge: ["Yep.", "Keep an eye on it.", "There's a lot of it about."]
  refers: ["I'm referring you. {friend}.", "That's one for {friend}. Approach from the side.", "Try {friend}. Second opinion."]
  steers: ["I can do you {subject}.", "Ask me about {subject} while I'm upright.", "There's {subject}, if you want something I can lift."]
  asks_back: ["Which end are we talking about?", "Sorry, dropped off. Again?", "Show me where it hurts."]
  no_reason: ["Cause unknown. We put 'a virus'.", "It just does that."]
  no_more: ["That's it all out.", "Nothing else in there. I've had a feel."]
  sure: ["I'd put it on a certificate.", "Sure as I get without opening it up."]
  greeted: ["Hiya. Don't shake hands.", "Steward. Good colour. Eating?"]
  farewell: ["Off you trot.", "Come back if it swells."]
conversation:
  job:
    about: [work, practice]
    asked: ["What's it like being a vet?", "Do you enjoy your job?", "What animals do you treat?", "Why did you go into farm work?", "Is the practice busy?", "What do you do all day?"]
    say: Cows, sheep, and whatever people have in a box. It's cold, it kicks, and about once a week something stands up that wasn't going to. That's the bit I do it for.
    why: The patients don't look things up.
    more: There's meant to be two of us. The other one went to do cats in town, and has a sofa.
  origins:
    about: [childhood, age]
    asked: ["Where are you from?", "What age are you?", "How long have you lived here?", "Did you grow up on a farm?", "Which college trained you?", "What brought you to the village?"]
    say: Bradford, thirty-four years ago. Never met a cow till college. I've been here six years, so I'm the new vet, and will be till the next one dies.
    more: They stopped asking for the man after the second winter. Now they ask the man for me.
  family:
    about: [family, parents]
    asked: ["Have you any family?", "What do your parents think?", "Have you a brother or a sister?", "Does your mum visit?", "Are your folks proud?", "Do you get home much?"]
    say: Two parents, good for their age. One brother, a cardiologist, for people. Mum tells everyone she has two doctors and doesn't take questions.
    more: She posts me food. I've eaten a lot of it in ditches.
  love_life:
    about: [romance]
    asked: ["Are you seeing anybody?", "Is there a husband or wife at home?", "Do you have a partner?", "Any children?", "Do you get lonely?", "Have you time for dating?"]
    say: Single. I went on a date in April, and got called out, and he held the torch. He's a vegetarian now.
    confide: Single. It's fine till about four in the morning, when something's lived and there's nobody to tell. I tell the van.
  sleep:
    about: [sleep, heifer]
    asked: ["When did you last sleep?", You look shattered, "Why were you up at three?", "How is the heifer?", "Do you want a lie down?", "Was the calf all right?"]
    say: Up since three. Heifer, calf coming backwards. Both doing well, and both asleep, the swine.
    more: They're naming it after me. It's a bull.
  own_pets:
    about: [pets, hobbies]
    asked: ["Have you any pets of your own?", "What do you do for fun?", "Any hobbies?", "What's your favourite animal?", "How do you spend a day off?", "Do you garden?"]
    say: One sheepdog, three legs, left in lieu of a bill. On a day off we both lie on the floor. I had a cactus, but I kept checking on it.
    more: Favourite's pigs. They know what's going on and they've decided to enjoy it.
  wrong_sheet:
    about: [judging, pet_show]
    asked: ["How did you become a judge?", "Why is a vet judging vegetables?", "What happened with the wrong sheet?", "Do you know anything about produce?", "Weren't you here for the pet show?", "Can't you get out of it?"]
    say: Came to do the pet show. Two clipboards. Enid says a signature's a signature. So I check them for condition and see if they flinch.
    why: I'll sign anything after a calving.
    more: Nobody's complained. The leeks had a lovely coat.
  ferret_case:
    about: [ferret, rosette]
    asked: ["What's wrong with the ferret?", "Whose ferret is that?", "Does it bite?", "What did it swallow?", "Will the little beast be all right?", "Who won the pet show?"]
    say: It came second in the pet show and ate the evidence. It'll be fine. It bites, but there's no malice in it, it's just how it finds out about things.
    more: A tortoise won. It may have been asleep since Easter.
  diagnosis:
    about: [diagnosis, slosh]
    asked: ["What's your diagnosis of the marrow?", "Can a marrow gain six pounds so fast?", "Is something wrong with Wilf's entry?", "Could the swelling be natural?", "How would water get inside?", "Why is it leaking?"]
    say: Nothing puts on six pounds since Tuesday unless it's in calf. Give it a thump and listen. I would, but if a judge hears it, it's official.
    versions:
      - when: decision.doubt == tap
        say: Fluid, six pounds, drained. Patient's comfortable and second.
      - when: knows.slosh
        say: Fluid. Put in from outside, through a small hole, and plugged with wax. Very neat. I've had students who couldn't do that.
        how: There's no bruising. Whoever it was measured first.
        leads_to: [who_watered, tapping]
  who_watered:
    about: [culprit]
    when: knows.slosh
    asked: ["Who do you think watered it?", "Has somebody cheated?", "Did Wilf do it himself?", "Whom do you suspect?", "Was it you?", "Could the Hall be behind it?"]
    say: Not Wilf, he'd no more stick a needle in it than in the cat. Not me, I'd have used a bigger one. Somebody tidy, who's fond of him. They'll have washed the kit and put it somewhere with a lock.
    why: It's always the owner's friend who's been giving it biscuits.
  tapping:
    about: [tapping]
    when: knows.slosh
    asked: ["Could you drain the marrow?", "Would tapping damage it?", "How would you get the water out?", "Should it be weighed again?", "Was tapping it the right thing?", "Have you got the tools?"]
    say: Ten minutes, with a thing I've got for cows. It won't spoil. You'd need the other two, though. Enid'll want a rule and the Canon'll want it private.
    more: There's a rule book in the pavilion. I've been using it as a pillow.
    versions:
      - when: decision.doubt == tap
        say: Done. Eleven minutes, no complications. First one I've drained that didn't try to sit on me.
      - when: chapter == 2
        say: Should have done it last night. Now we're managing it with a bucket.
  the_cat:
    about: [cat]
    asked: ["What's the matter with Wilf's cat?", "Why does he bring it every week?", "Do you charge him?", "Is Dot's moggy ill?", "Is Wilf lonely?", "How is the old man's health?"]
    say: Cat's perfect. I take its temperature and have a look at Wilf. He's lost a stone since February, but he's sound. He just needs somewhere to be on Tuesdays.
    why: It was hers. It's the only way he can say her name to somebody, it's on the card.
    more: I've not charged him. I've told him it's research.
  let_him_win:
    about: [pity, cup]
    asked: ["Why not just let Wilf win?", "Where's the harm in giving him the cup?", "Doesn't he deserve it after thirty-one years?", "Couldn't you look the other way?", "Would he want to be let off?", Have a heart, Let him have it]
    say: Because he'd know. You can hide a pill in cheese for a spaniel, but he's a collie. Would you want a prize for being sad?
    replies:
      "yes": Fair enough. Remind me, and I'll get you a rosette. It's been through a ferret.
      "no": No. So go and ask him what he does want. Nobody ever examines the patient.
  examined_him:
    raised: true
    when: [chapter == 2, replied.priya.let_him_win == no, not knows.wilf_knows]
    say: You said you'd not want a prize for being sad. Have you asked Wilf about that marrow yet? He's on the allotment. He won't bolt.
  on_enid:
    about: [enid]
    asked: ["What do you think of Enid?", "Is Miss Thackray all right?", "How do I persuade Enid?", "Does Enid scare you?", "Can Enid be trusted?", Enid seems on edge]
    say: Straightest animal I ever saw, and she's off her feed. Won't go near that trestle. Hold her beans for her, then give her a rule and a fact. Don't pat her.
    why: You get it with pairs. One goes and the other starts chewing the gate.
  on_aubrey:
    about: [aubrey]
    asked: ["What do you think of the Canon?", "Is Aubrey any use?", "How do I persuade Aubrey?", "Do you get on with the vicar?", "Does Aubrey know something?", Aubrey can't decide anything]
    say: Old donkey. Lovely nature, won't load. Tell him it's the kind thing and he'll walk straight up the ramp. And he notices everything, so get him to trust you.
    more: He sat up with a farmer for me once, all night, after we lost the herd. Didn't say a thing. Best I've seen it done.
  knew_dot:
    about: [courgettes, breeding]
    asked: ["How well did you know Dot?", "Was Dot a good breeder?", "What's special about her marrows?", "Why the kink at the stalk?", "Do you miss Mrs Garside?", "Did she really pay in courgettes?"]
    say: She was the best breeder in the dale, and it was wasted on vegetables. Forty generations, closed herd, and they all throw that kink. I'd have trusted her with a bull.
    more: She used to leave the courgettes on my bonnet and run. I keep checking the bonnet.
  new_class:
    about: [new_class, seed]
    when: knows.last_jar
    asked: ["Could there be a class for Dot's seed?", "Did you know there is only one jar left?", "How do we keep her strain going?", "What if everybody grew her marrow?", "Could we hand out packets?", Her variety will die out]
    say: One jar's not a breed, it's an accident waiting. Get it out to as many farms as you can. Same as rare sheep. I'd vote for that, if it's what he wants and not just us feeling better.
    more: It's Enid you'll have to shift. She's got something lodged.
  labrador:
    about: [labrador, gardener]
    asked: ["What are they like up at the Hall?", "Does the Hall cheat?", "Why does their labrador need a cardiologist?", "Is the Hall's marrow genuine?", "Do the gentry pay their bills?", "Who grows the rival entry?"]
    say: They're all right. Pay on time, and the dog's only fat. Pell grows the marrow, with a boiler, and it's perfectly honest. Indoor reared. No character, but you can't fail it for that.
  village:
    about: [village, nether_skelby]
    asked: ["What is Nether Skelby like?", "Do you like the village?", "Will you stay here?", "Are the locals friendly?", "What's the gossip?", "Is there anything to do round here?"]
    say: Hardy, slow to mature, bit inbred. Won't come when called. But my van went in the beck last winter and there were four tractors there before I'd got the door open. So I'm stopping.
    more: They still talk about it. They give directions by it.
  the_show:
    about: [show, sheep]
    asked: ["Are you enjoying the show?", "What's worth seeing?", "Whose sheep are those?", "Why does everyone care about a marrow?", "Is this your first year judging?", "What do you make of all this?"]
    say: Three hundred people staring at food they're not allowed to eat, in a field borrowed off my patients. I thought it was daft. Then I saw a man comb an onion, and I've been a bit emotional since.
    why: Could be the lack of sleep.
  worst_part:
    about: [bad_news]
    asked: ["What's the worst part of your work?", "How do you break bad news?", "Is it hard putting animals down?", "Do you ever lie to owners?", "Why are you so blunt?", "How should I tell somebody a hard truth?"]
    say: The telling. Say it first, in short words, on their own, and then stay. People leave out the staying.
    why: They've always guessed. All you do by going round it is leave them alone with it longer.
    more: I lie about hamsters. Under-sevens only.
  persuading:
    about: [persuasion]
    asked: ["What would change your mind?", "How can I convince you?", "What matters most to you?", "What sort of argument do you listen to?", "Would you settle for a compromise?", "What is the right thing to do here?"]
    say: Symptoms. Tell me what you found and where. I want it fair, and if it can be fair without hurting the old boy, better still. Keep it under a minute or I'll go.
  stewarding:
    about: [steward, advice]
    asked: ["Have you any advice for me?", "Am I doing this properly?", "What do you think of me?", "Where should I start?", I don't know what I'm doing, This armband is wearing me out]
    say: Bright eye, sound on all legs, bit nervous in the ring. You'll do. Examine the marrow, examine the owner, then read the label. That order. And drink some water.
    more: Not from Class 12.
