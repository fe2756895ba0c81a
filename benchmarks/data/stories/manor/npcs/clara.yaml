# Clara and what can be asked. Model-written.
name: Clara
pronoun: she
text: "A pale young woman in a borrowed black dress."
schedule: [{at: "08:00", room: hall, doing: "addressing envelopes", firm: true}]
needs:
  favour:
    room: study
    ask: "Would you look for Mother's photograph in the study?"
    task: "find her mother's photograph"
    did: "find the photograph"
    text: "You find it face down under the blotter."
    thanks: "So he kept it near him. Thank you."
conversation:
  alibi:
    about: ["alibi", "last_night"]
    asked: ["Where were you last night?", "What did you do after dinner?", "Can anyone vouch for you?"]
    say: "In my room from ten, except for a turn in the garden."
    why: "I had a headache."
    more: "I was back by half past eleven."
  garden:
    about: ["garden", "last_night"]
    asked: ["Why were you in the garden?", "Did you meet someone outside?", "How did your shoes get muddy?"]
    say: "I was waiting at the summerhouse for my brother."
    why: "He had written that he was coming."
    more: "He never turned up."
  saw:
    about: ["window", "last_night"]
    asked: ["Did you see anything from the garden?", "Was there anyone at the study window?", "Did you notice anything odd last night?"]
    say: "There were two shadows on the study blind, at about eleven."
    why: "I looked up when the stable clock struck."
    more: "One was bending over the other."
  father:
    about: ["edmund"]
    asked: ["What was your father like?", "Did you love Sir Edmund?", "Were you close to your father?"]
    say: "It was like living with a headmaster. I suppose I loved him."
    why: "One doesn't get another."
    more: "He called me Clara as though it were a reproof."
  quarrel:
    about: ["quarrel", "edmund"]
    asked: ["What did you quarrel with your father about?", "Why were you shouting at him?", "What was last night's row over?"]
    say: "I told him that if he wouldn't forgive Julian he'd lose me too."
    why: "Somebody had to say it."
    more: "He only smiled and told me to wait."
  quarrel_when:
    about: ["quarrel"]
    asked: ["When did you last speak to your father?", "What time was the argument?", "When did you last see him alive?"]
    say: "Just after nine. I slammed the door."
  changed:
    about: ["edmund"]
    asked: ["Had your father been acting strangely?", "Was he worried lately?", "Did he seem different this week?"]
    say: "He'd been going through old chemist's bills all week."
    why: "He wouldn't tell me."
    more: "They were from the year Mother died."
  suicide:
    about: ["edmund", "suicide"]
    asked: ["Could your father have killed himself?", "Might it be suicide?", "Did he ever talk of ending his life?"]
    say: "Never. He'd just ordered two hundred oak saplings."
  inherit:
    about: ["will"]
    asked: ["Who inherits the estate?", "What does the will say?", "Do you get the money?"]
    say: "I get everything. I know how that sounds."
    why: "Julian was struck out."
    more: "It's mostly mortgages and damp."
  new_will:
    about: ["will", "solicitor"]
    asked: ["Was he going to change his will?", "Why had he sent for the solicitor?", "Is there a new will?"]
    say: "Mr Finch was coming on Monday. Father wouldn't say what for."
  brother:
    about: ["julian"]
    asked: ["Who is Julian?", "Do you have any brothers or sisters?", "Tell me about your brother."]
    say: "My elder brother. He paints, and he's the only one who could make Mother laugh."
  julian_why:
    about: ["julian", "cheque"]
    asked: ["Why was Julian disinherited?", "What did your brother do wrong?", "Why did your father throw him out?"]
    say: "A cheque was forged in Father's name, and Julian got the blame."
    why: "He was in debt, so it was easy to believe."
    more: "He has always denied it."
  julian_where:
    about: ["julian"]
    asked: ["Where does Julian live?", "What is your brother's address?", "Where did he go after he left home?"]
    say: "Over a fish shop in Dieppe."
  julian_when:
    about: ["julian"]
    asked: ["When did Julian leave?", "How long has your brother been gone?", "When did you last see your brother?"]
    say: "Six years ago, the week after Mother's funeral."
  mother:
    about: ["beatrice"]
    asked: ["What was your mother like?", "Tell me about Lady Beatrice.", "Do you remember your mother well?"]
    say: "She gardened in her pearls and was late for everything."
    why: "She stopped to talk to everyone."
    more: "I still wear her gloves."
  mother_death:
    about: ["beatrice"]
    asked: ["How did your mother die?", "What killed Lady Beatrice?", "Was your mother's death natural?"]
    say: "In her sleep, after a slight fever. Nobody expected it."
    why: "Dr Voss said it was her heart."
    more: "She had been sitting up and eating toast."
  mother_grave:
    about: ["beatrice", "grave"]
    asked: ["Where is your mother buried?", "Is there a family vault?", "Where can I find Lady Beatrice's grave?"]
    say: "Under the yew at St Anne's. She refused the vault as too stuffy."
  fiance:
    about: ["arthur"]
    asked: ["Are you engaged?", "Who gave you that ring?", "Who is Arthur?"]
    say: "Arthur Lane, the village schoolmaster. We've been engaged since May."
  fiance_father:
    about: ["arthur", "edmund"]
    asked: ["Did your father approve of Arthur?", "Why haven't you married yet?", "Was he against the engagement?"]
    say: "He said he'd sooner I married the pony."
    why: "Arthur's father is a porter."
    more: "We meant to do it anyway."
  on_pell:
    about: ["pell"]
    asked: ["What do you think of Pell?", "Is the butler loyal?", "Could Pell have done it?"]
    say: "Pell brought me up, more or less. He'd lie for any of us, and very badly."
  on_voss:
    about: ["voss"]
    asked: ["Do you like Dr Voss?", "What's your opinion of the doctor?", "Is Voss a good physician?"]
    say: "He holds one's wrist too long. I go to a woman in town."
    why: "I haven't cared for him since Mother."
    more: "He was very quick to say heart this morning."
  suspect:
    about: ["suspects"]
    asked: ["Who do you think killed him?", "Do you suspect anyone?", "Who is the murderer, in your view?"]
    say: "Somebody he'd offer a drink to. That's a very short list."
  powders:
    about: ["sleeping_powders"]
    asked: ["Do you take sleeping powders?", "Whose is the veronal?", "Are there drugs in your room?"]
    say: "I have a box I've never opened. You may count them."
  house:
    about: ["house", "future"]
    asked: ["Will you sell Harrowfield?", "What will you do with the house?", "Do you mean to go on living here?"]
    say: "I'd like to make it a school."
    why: "It wants some noise."
    more: "Father would be livid."
  days:
    about: ["pastimes"]
    asked: ["How do you spend your days?", "Do you have a job?", "What are your hobbies?"]
    say: "I do the estate accounts and ride. I had a place at Oxford once."
    why: "Father needed someone to pour the tea."
    more: "It was for mathematics."
  accuse:
    about: ["accusation"]
    asked: ["You killed your father.", "I think you did it for the money.", "You had the best motive."]
    say: "If I were going to, I'd have done it at nineteen."
  sorry:
    about: ["sympathy"]
    asked: ["I'm sorry about your father.", "Please accept my condolences.", "This must be very hard for you."]
    say: "Thank you. I keep waiting to feel it."
  calm:
    about: ["grief"]
    asked: ["You don't seem very upset.", "You haven't shed a tear.", "You're remarkably calm."]
    say: "We weren't brought up to cry before luncheon."
    why: "It was thought to upset the servants."
    more: "I was sick in the umbrella stand, if that helps."
  lawyer:
    about: ["solicitor"]
    asked: ["Do you have a lawyer?", "Would you like your solicitor present?", "Have you taken legal advice?"]
    say: "I hadn't thought of it. Am I a suspect?"
    replies:
      "yes": {say: "Then I'd better ring Mr Finch."}
      "no": {say: "You say that very smoothly."}
      "everyone": {said: ["Everyone is", "I can't rule anybody out"], say: "How democratic."}
  letter:
    about: ["letter", "julian"]
    asked: ["Has Julian written to you?", "May I see your brother's letter?", "What did the letter say?"]
    say: "It's in my pocket. Will you promise not to arrest him?"
    why: "It sounds angrier than he is."
    more: "He only says he'll have it out with Father."
    replies:
      "yes": {say: "Then read it."}
      "no": {say: "Then it stays where it is."}
      "fair": {said: ["I'll give him a fair hearing", "Not if he's innocent"], say: "I suppose that must do."}
  funeral:
    about: ["funeral"]
    asked: ["When is the funeral?", "Have you made the arrangements?", "Who will bury your father?"]
    say: "Thursday, if you let us have him. Will you be finished by then?"
    replies:
      "yes": {say: "I'll tell the vicar."}
      "no": {say: "He did so hate to be kept waiting."}
      "unsure": {said: ["It's up to the coroner", "Too early to say"], say: "Tell me when you know."}
  tell:
    about: ["julian", "news"]
    asked: ["Does Julian know of the death?", "Has anyone told your brother?", "Have you informed the family?"]
    say: "Not yet. Ought I to send a telegram, or telephone?"
    replies:
      "telegram": {said: ["Send a telegram", "Wire him"], say: "Nine words, then."}
      "telephone": {said: ["Telephone him", "Ring him up"], say: "I'll try the fish shop."}
  search:
    about: ["bedroom"]
    asked: ["May I search your room?", "Do you mind if I look through your things?", "I'd like to see your bedroom."]
    say: "If you must. Will you do it yourself?"
    replies:
      "yes": {say: "Then mind the jigsaw."}
      "no": {say: "Tell the constable to wipe his boots."}
  smoke:
    about: ["cigarettes"]
    asked: ["Do you smoke?", "Are those your cigarettes?", "What brand do you smoke?"]
    say: "Turkish, and indoors as of today. Would you like one?"
    why: "Father forbade it."
    more: "It's less fun already."
    replies:
      "yes": {say: "Use the vase for the ash."}
      "no": {say: "How virtuous."}
  fourth_place:
    about: [dinner]
    asked: ["Who was the fourth place at dinner for?", "Was your father expecting a guest?", "Why was there an empty chair at the table?"]
    say: "He wouldn't tell us. But it was laid with Julian's old napkin ring."
