# Pell and what can be asked. Model-written.
name: Pell
pronoun: he
text: "A stooped butler with a black armband."
schedule: [{at: "08:00", room: hall, doing: "polishing the silver", firm: true}]
needs:
  favour:
    room: study
    ask: "Would you draw the study curtains? I cannot face the room."
    task: "draw the study curtains"
    did: "draw the curtains"
    text: "You pull the heavy curtains across."
    thanks: "That is more decent. Thank you, Inspector."
conversation:
  found:
    about: ["body", "edmund"]
    asked: ["Who found the body?", "How was Sir Edmund discovered?", "Were you the first to see him dead?"]
    say: "I found him, slumped over his desk with the lamp still burning."
    why: "His bed had not been slept in, so I went looking."
    more: "His hand was quite cold."
  found_when:
    about: ["body"]
    asked: ["When did you find the body?", "What time was he discovered?", "At what hour did you go in this morning?"]
    say: "At ten to seven, Inspector."
  last_seen:
    about: ["edmund", "last_night"]
    asked: ["When did you last see Sir Edmund alive?", "What were his last words to you?", "Did you speak to your master before bed?"]
    say: "At half past ten. He said that he would not need me again."
  alibi:
    about: ["alibi", "last_night"]
    asked: ["Where were you last night?", "Do you have an alibi?", "Account for your movements after dinner."]
    say: "In my pantry until midnight, counting the spoons."
    why: "It is done every Friday."
    more: "Cook looked in at eleven."
  brandy:
    about: ["brandy"]
    asked: ["Who poured the brandy?", "Did you take him his nightcap?", "Who served his last drink?"]
    say: "I carried in the decanter. He poured for himself."
    why: "He thought my measures mean."
    more: "I took one glass in, and this morning there were two."
  cellar:
    about: ["brandy", "cellar"]
    asked: ["Where is the brandy kept?", "Who could get at the decanter?", "Could the drink have been tampered with?"]
    say: "It stood on the dining-room sideboard all evening. Anyone might have passed it."
  door:
    about: ["study_door"]
    asked: ["Was the study locked?", "How did you get into the room?", "Did you have to force the door?"]
    say: "It was locked, and I used my own key."
    why: "He did not answer my knock."
    more: "His key was not in the room."
  keys:
    about: ["keys", "study_door"]
    asked: ["Who has keys to the study?", "How many keys are there?", "Could anyone else unlock that door?"]
    say: "There are two, his and mine. Her late ladyship's was lost years ago."
  dinner:
    about: ["dinner"]
    asked: ["Who was at dinner?", "Were there guests last night?", "How many sat down to table?"]
    say: "Sir Edmund, Miss Clara and Dr Voss. A fourth place was laid and not used."
    why: "He would not say whom he expected."
    more: "He watched the door through the fish."
  quarrel:
    about: ["quarrel", "clara"]
    asked: ["Did you overhear a quarrel?", "Were there raised voices last night?", "Did anyone argue with Sir Edmund?"]
    say: "Miss Clara had words with him at nine."
    why: "I do not listen at doors, but a name was mentioned."
    more: "It was Master Julian's."
  service:
    about: ["job"]
    asked: ["How long have you served here?", "When did you come to Harrowfield?", "Have you always been the butler?"]
    say: "Forty-one years. I began as the boot boy."
  master:
    about: ["edmund"]
    asked: ["What was Sir Edmund like?", "Was he a good employer?", "Did you like your master?"]
    say: "He was just, rather than kind."
    why: "He thought kindness bad for people."
    more: "He paid for my teeth, and never alluded to it."
  enemies:
    about: ["edmund", "enemies"]
    asked: ["Did Sir Edmund have enemies?", "Who would want him dead?", "Had anyone threatened him?"]
    say: "A tenant named Garrod swore at him on quarter day."
    why: "He was being turned off his farm."
    more: "Garrod has been in bed with a broken leg since."
  staff:
    about: ["servants"]
    asked: ["Who else works in the house?", "How many servants are there?", "Tell me about the staff."]
    say: "Cook, one maid and a gardener. We were fourteen once."
  lady:
    about: ["beatrice"]
    asked: ["What was Lady Beatrice like?", "Tell me about your late mistress.", "Who is the woman in the portrait?"]
    say: "Her ladyship knew every servant's birthday. The house has been colder without her."
  julian:
    about: ["julian"]
    asked: ["Has Julian been back to the house?", "Have you seen the son lately?", "Did Master Julian come last night?"]
    say: "I have not admitted him by the front door in six years."
    why: "Those were my orders."
    more: "I was given no orders about the scullery."
  wife:
    about: ["agnes"]
    asked: ["Are you married?", "Who was Agnes?", "Tell me about your wife."]
    say: "Agnes was housekeeper here. We were married twenty-two years."
  wife_death:
    about: ["agnes"]
    asked: ["How did Agnes die?", "What happened to your wife?", "How did you become a widower?"]
    say: "Pneumonia, in the hard winter."
    why: "There were no fires allowed in the attics."
    more: "There have been ever since."
  son:
    about: ["tom"]
    asked: ["Do you have children?", "Who is Tom?", "Tell me about your son."]
    say: "One boy, Tom. He has a garage in Coventry."
  son_left:
    about: ["tom"]
    asked: ["Why did Tom leave?", "Didn't your son want to go into service?", "What made your boy go away?"]
    say: "He said he would call no man sir."
    why: "He had watched me do it."
    more: "He has three men under him now, who call him sir."
  legacy:
    about: ["will"]
    asked: ["Do you inherit anything?", "Were you left money in the will?", "What do you gain by his death?"]
    say: "Five hundred pounds and the lodge, I was given to understand."
  on_clara:
    about: ["clara"]
    asked: ["What do you think of Miss Clara?", "Could the daughter have done it?", "Is Clara a dutiful child?"]
    say: "She has a temper, but it is all on the outside."
    why: "She has been shut up here too long."
    more: "She once held a funeral for a wasp."
  on_voss:
    about: ["voss"]
    asked: ["What do you make of Dr Voss?", "Does the doctor visit often?", "Is Voss a friend of the family?"]
    say: "The doctor dines here weekly, and has lately walked rather than driven."
    why: "I understand the motor has been sold."
    more: "One hears of horses."
  dog:
    about: ["dog"]
    asked: ["Did the dog bark?", "Was there any noise in the night?", "Did anything wake the household?"]
    say: "Not a sound, and Major barks at every stranger."
    why: "He is quiet only for those he knows."
    more: "He sleeps outside the study."
  burnt:
    about: ["papers"]
    asked: ["What was burnt in the grate?", "Did he destroy any papers?", "Why are there ashes in the fireplace?"]
    say: "I could not say. I had laid no fire there."
  accuse:
    about: ["accusation"]
    asked: ["I think you killed him.", "The butler did it.", "You poisoned your master."]
    say: "I understand that it is customary to think so, Inspector."
  sorry:
    about: ["sympathy"]
    asked: ["I'm sorry for your loss.", "This must be a shock for you.", "You must miss him."]
    say: "I warmed his shaving water at noon. I could not think what else to do."
    why: "It is a habit of forty years."
    more: "I should be obliged if you did not write that down."
  house:
    about: ["house"]
    asked: ["This is a magnificent house.", "You keep the place beautifully.", "What a grand old hall."]
    say: "You are good to say so. Pray do not look at the ceiling."
  lying:
    about: ["accusation"]
    asked: ["You're holding something back.", "I don't believe you.", "You are protecting somebody."]
    say: "Discretion is a large part of my duties."
  refresh:
    about: ["refreshment"]
    asked: ["Could I have something to drink?", "Is there any refreshment?", "Might I trouble you for a hot cup?"]
    say: "Certainly. Tea or coffee, Inspector?"
    replies:
      "tea": {said: ["Tea, please", "A pot of tea"], say: "Indian, I think."}
      "coffee": {said: ["Coffee, please", "Black coffee for me"], say: "Cook will do her best."}
  stay:
    about: ["bedroom"]
    asked: ["Is there a spare bedroom?", "Can you put me up?", "Where could I sleep?"]
    say: "The blue room is aired. Will you be staying the night?"
    replies:
      "yes": {say: "I shall send up a hot bottle."}
      "no": {say: "Very good."}
      "unsure": {said: ["I don't know yet", "It depends on the case"], say: "I shall have it ready in case."}
  maid:
    about: ["maid"]
    asked: ["May I question the maid?", "Did the housemaid see anything?", "Who is Elsie?"]
    say: "Elsie is fifteen and very frightened. May I be present when you see her?"
    why: "She thinks she will be hanged for washing a glass."
    more: "She washed it before I could stop her."
    replies:
      "yes": {say: "I am obliged."}
      "no": {say: "Then pray speak softly."}
      "silent": {said: ["Only if you keep quiet", "So long as you don't interrupt"], say: "I shall be furniture."}
  press:
    about: ["reporters"]
    asked: ["Have the newspapers called?", "Who are those men at the gate?", "Does the press know?"]
    say: "There are two reporters at the gate. Shall I send them away?"
    replies:
      "yes": {say: "With pleasure."}
      "no": {say: "Then they may stand in the rain."}
      "statement": {said: ["I'll speak to them myself", "Say there will be a statement later"], say: "I shall tell them to wait."}
  diary:
    about: ["diary"]
    asked: ["Did Sir Edmund keep a diary?", "Had he any appointments?", "Is there an engagement book?"]
    say: "I have his engagement book in my pantry. Do you wish to see it?"
    replies:
      "yes": {say: "You will find the solicitor down for Monday."}
      "no": {say: "I shall keep it safe."}
  future:
    about: ["future"]
    asked: ["What will you do now?", "Will you stay on at the house?", "Are you going to retire?"]
    say: "I had thought of bees. Do you think sixty too old to begin?"
    why: "Agnes always wanted them."
    more: "I have bought the hat."
    replies:
      "yes": {say: "I feared so."}
      "no": {say: "Then I shall order a hive."}
