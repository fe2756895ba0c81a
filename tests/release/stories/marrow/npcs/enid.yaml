# Enid Thackray, who chairs the judges and has the secret.
name: Enid
names: [thackray, miss thackray]
pronoun: she
trust: 0.45
text: Seventy, and plumb vertical. For thirty years she was Weights and Measures, and butchers still cross the road.
sketch: exact, unbending retired inspector
persona: You are a retired inspector of weights. You speak in short, correct sentences, and miss your friend Dot.
goal: to see Wilf right
traits: {honesty: 0.8, ambition: 0.4, empathy: 0.5, confrontational: 0.5, conformity: 0.6}
seat:
  starts: {hours: 40}
  measure: proved_right
  values: {fairness: 0.9, posterity: 0.6, kindness: 0.4}
schedule:
  - {at: "13:00", room: marquee, doing: measuring a bean that thought it had got away with it}
  - {at: "16:00", room: pavilion, doing: ruling lines}
needs:
  beans:
    ask: I need someone to hold the other end of a bean. It calls for no opinions.
    task: hold the other end of the beans
    did: hold the other end of the beans
    text: You hold nineteen beans. At the twelfth she says that Dot used to do this, and gets the length wrong.
    thanks: That was adequate. I don't say it to everyone.
topics:
  marrow: It is a marrow. I have nothing to add to it.
  dot:
    say: We shared a desk at five years old. She died in February. She was a poor speller.
    confide: She asked me to see him right. I said I would. One says things, in those places.
  hall: They have never broken a rule. I have looked.
  wilf: Thirty-one seconds. He has shaken hands every time.
secret:
  names: [watering, syringe]
  evidence: has.syringe
  fact: filled Wilf's marrow with water
  charge: You show her the name tape on the syringe, and ask what she was icing.
  confession: >-
    Four pints and sixteen fluid ounces, by bicycle lamp. I told Dot I would see him right, and it was
    the only kind of right I could think of. I once had a man fined for damp sugar.
  plea: I should be obliged if Wilf did not hear of it.
  then: {learn: [enid_did_it]}
epilogue:
  - when: secret.enid == hidden
    text: Enid ices her Christmas cake with a knife that year, and will not say why.
    otherwise: Enid reports herself to the committee in writing. As its secretary, she acknowledges receipt.
shifts:
  civil: [Enid is merely correct with you now., Enid resumes knowing your name.]
  warm: [Enid unbends by about two degrees., Enid unbends by about two degrees.]
lines:
  talk: ["That is not a pound of tomatoes. I can hear that it isn't.", "Your armband is upside down.", "People say 'about a foot'. About!"]
  praised: ["That is roughly accurate.", "I don't take compliments during judging."]
  thanked: ["It was in the schedule."]
  comforted: ["It is the onions. Kindly stand in front of me for a moment."]
  insulted: ["I have been called that by a fishmonger, and he got six months."]
  apology: ["Noted, and struck out."]
  shrug: ["That is outside my remit.", "I do not guess."]
  deny: ["That is an allegation. Come back when it is a finding."]
  odd_job: ["(You sharpen her pencils.) Nearly level."]
  persuaded: ["That is correct. How tiresome.", "I have checked it twice, and it is still true."]
  unmoved: ["Short weight, steward.", "I heard you. It came to nothing."]
  pledged: ["You have my word. It has been tested."]
