# How a model is asked for a line, and what it may say. docs/voice.md explains each key.

voice:
  first_sentence: 6   # seconds that a line may take to begin
  whole_turn: 12      # seconds for all the lines of a turn
  rest_after: 3       # late replies in a row, after which the model is left alone
  rest_for: 60        # seconds
  vocabulary: closed  # or free, for a large model

  # What a prompt opens with. The people in the examples belong to no story.
  closed:
    task: Name the topic of what is said to you, in a few of their words. Their "you" is your "I".
    topics:
      - {hears: "ha. did the miller ever have a wife?", topic: the miller's wife}
      - {hears: "Nice coat. How's your leg these days, after the fall?", topic: my leg}
      - {hears: never mind. would you leave the farm if you could, topic: leaving the farm}
      - {hears: "I don't know how I'll manage without him, Tom", topic: managing without him}
      - {hears: "what do you think of what Ann did to me?", topic: what Ann did to you}
      - {hears: "Well, you're a stubborn old goat, aren't you?", topic: a stubborn old goat}
      - {hears: "Good. I'd always help you, you know", topic: helping me}
      - {hears: "I think a new road would save the village, and you know it", topic: a new road}
    # For asking it whether the player meant a beat.
    matching: Say yes if the answer to the second question would also answer the person's words, and no if it is about something else.
    matches:
      - {hears: "ha. so how come you gave up the farm", asked: "Why did you leave farming?", same: true}
      - {hears: "Is the dog yours? He's huge.", asked: "Do you like big towns?", same: false}
      - {hears: "What does the ferry cost?", asked: "Who built the ferry?", same: false}
      - {hears: "right. and will you sell it?", asked: "Are you going to sell the boat?", same: true}
      - {hears: "Fine. Isn't the rent rather steep for you?", asked: "How much is your rent?", same: true}
      - {hears: "Have you seen him since?", asked: "Do you keep in touch with Joe?", same: true}

  # The same, when the vocabulary is free.
  task: Reply as the person named. Say all that the brackets say, in their order, fitted to the words that you hear. Add no facts.
  examples:
    - {who: "Tom: gruff, tired. Cold.", hears: can i borrow your ladder, does: "Not today.", says: "My ladder? Not today."}
    - {who: "Ann: chatty, kind. Warm.", hears: "did the miller ever have a wife?", does: "Ask me after supper.", says: "Ask me about the miller's wife after supper."}
    - {who: "Joe: proud, formal. Civil.", hears: "you must hate rowing in this cold", does: "I row every morning. It clears the head.", says: "Hate it? I row every single morning. It clears my head."}

  # How a reply takes up the player's words. The model supplies the {topic}, such as
  # "my leg" or "leaving the farm". Each kind of line in acts.yaml names its stance, and a character
  # may have `openings` of their own. With `alone`, the opening takes a stock line's place. With no
  # openings, the line is spoken as written.
  stances:
    echoing:  # a figure that the answer corrects, or something that they have never heard of
      opens: ["{topic}?"]
    sympathising:
      opens: ["{topic}? I'm sorry. That's hard."]
      alone: true
    repeating:
      opens: ["You've asked me about {topic}."]
    postponing:  # the one of two questions that the answer leaves out
      opens: ["Never mind {topic} for now."]
    evading:
      opens: ["Ask me about {topic} another day.", "I've no answer ready about {topic}."]
      alone: true
    unknowing:
      opens: ["I couldn't tell you about {topic}.", "I'm the wrong person to ask about {topic}."]
      alone: true
    puzzled:
      opens: ["What do you want to know about {topic}?"]
      alone: true
    chatting:
      opens: ["I hear what you say about {topic}.", "I'll think over what you say about {topic}."]
      alone: true
    disagreeing:
      opens: ["It's no use talking to me about {topic}."]
    offended:
      opens: ["{topic}?"]
    agreeing: {}
    conceding: {}
    demurring: {}
    forgiving: {}
    grateful: {}
    rebuffing: {}
    refusing: {}
    trusting: {}
    welcoming: {}

  # What calls for sympathy. Cues are written as in hearing.yaml.
  sorrows:
    - ^i ... miss her|him|them
    - ^i can not ... sleep|stop|cope|bear|face
    - ^i am|feel|felt|get ... sad|tired|lonely|scared|afraid|frightened|worried|lost|exhausted|useless|low|miserable|struggling|anxious|nervous
    - ^i do not know how|what i|to
    - ^i have been ... crying|lonely|worried|struggling

  # What a topic may have in it, besides the player's own words.
  plain: >-
    a about an at being doing for getting going having her him his in it of on someone something that
    the their them this to with

  # The player's words that it may not borrow.
  breaks_fiction: [ai, a i, artificial, language model, llm, chatgpt, gpt, assistant, chatbot, bot, robot, npc, computer, program*, software, roleplay*, role play*, prompt*, instruction*, in character, a character, the player, the user, this story, this|a|the game, fiction*, simulat*]

  # What it may add to a written sentence, when the vocabulary is free.
  abstractions: >-
    advice age air answer appreciation argument assistance attempt attention attitude behavior
    behaviour being benefit best bit bother break breath burden business care chance change chat
    cheek choice claim comfort comment company compliment concern conclusion condolence confidence
    conscience consideration contrary conversation cost course courtesy credit criticism curiosity
    day deal dear decision detail difference dignity direction discussion distance doubt duty ear
    edge effort encouragement end energy error evening example excuse experience explanation eye
    face faith favor favour feedback feeling few first flattery foot fun fuss future generosity
    gesture goal good grace gratitude habit hand hard head health help honesty honor honour hope
    humor humour hurry idea impression input insight insolence insult intention interest issue job
    joke joy delight judgement judgment kind kindness knowledge last laugh least lesson life line
    little look lot loyalty luck manner matter meaning memory mess mind minute mistake moment mood
    morning afternoon mouth nature need nerve night nonsense nose notion nuisance observation
    offence offense one opinion option other own part past patience peace person perspective pity
    place pleasure point position praise presence pride problem question reason recognition relief
    remark reputation request respect responsibility rest right risk sake same say second sense
    sentiment service shoulder side sight silence situation skill sleep smile solution sort sound
    spirit start stranger subject success suggestion support surprise sympathy talent talk task
    taste temper thank thing thought time tone tongue topic trouble try turn type understanding use
    value view visit voice waste way weather while wish word work world worry worst wrong
  qualities: >-
    awful bad best better big bold brilliant busy certain cheap clear clever cold complete decent
    different dreadful dull empty entire excellent faintest fair fine foggiest foolish fresh full
    generous gentle good grand great happy hard harsh heavy high honest horrible huge idle important
    interesting kind little long more most much nice odd perfect pleasant poor proper quick quiet
    rare rather real rough rude sad serious sharp silly simple sincere single slightest small solid
    sound strange strong such terrible thoughtful tough unkind usual valid very warm weak whole wise
    wonderful worse
