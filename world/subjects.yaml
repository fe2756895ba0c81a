# What people quarrel and ally over. Each side lists who takes it, and what they say for it.
# Someone listed on two sides takes one of them, by the seed, for the whole game.

subjects:
  roof:
    name: the roof
    names: [leak, leaks, buckets, slates]
    sides:
      now:
        dex: ["Water's coming in now. It isn't waiting for a third quote.", "Give me two days and a ladder and it's done.", "There's a fern growing in the east wing. Indoors. It's doing well.", "I can see Orion from the landing."]
        celeste: ["I will not show people round a bucket.", "Borrow it. Nobody ever gave money to a damp building.", "It dripped on a woman from the Arts Council. She thought that it was intended."]
        bezalel: ["Rust doesn't wait. Fix it.", "Roof first. Everything else is under it."]
      later:
        ines: ["Three quotes, in writing. That isn't a delay, it's a minimum.", "We can afford the buckets. I've checked.", "A roofer looked up at it and asked if we had a pension. I want a second roofer.", "Take off one slate and we'll find out what's under it. I can't afford to know."]
        celeste: ["Nobody comes to see a roof. Spend it on something they can look at.", "The buckets could be a piece, if we labelled them.", "I will not have my first season behind green netting."]
        felix: ["Scaffolding, so soon after? People will think we couldn't wait.", "It's been leaking since we were six. It's practically family.", "She knew every bucket by its note. I can't sleep without the B flat."]
  charge:
    name: who is in charge
    names: [leader, leadership, chair, in charge]
    when: [flag.rule_speak == false, chapter <= 4, decision.ground_rules != chair]
    sides:
      someone:
        celeste: ["Somebody has to go first, and I've had the most practice.", "A man asked for the manager, and all four of us said yes. He left."]
        ines: ["There has to be a chair. Someone has to say when an item is finished.", "Four signatures on a milk order is not a system.", "We've ordered three lots of light bulbs, and nobody has paid the electricity."]
        felix: ["Let someone be in front. It's so restful, standing just behind.", "People like to know who to ring."]
      nobody:
        dex: ["Equal shares, it says. I got someone to read it to me twice.", "I didn't come back here to be managed.", "Put somebody in charge and the first thing they'll want is a word with me."]
        ines: ["The will creates no offices. I've been through it with a ruler.", "Being born first is not a qualification.", "We tried a leader in the tree house. I still have the scar."]
        felix: ["Couldn't we all be in charge, in a loose sort of way?", "The minute there's a leader there's a plot, and I'll be asked to both."]
        marcus: ["She could have named one of you. She knew how.", "She thought about it for years, and she wrote down four."]
  tickets:
    name: charging at the door
    names: [ticket, pay to get in, entrance fee, admission, entry, door money, charging]
    when: decision.vision == none or decision.vision == deadlock
    sides:
      charge:
        ines: ["Five dollars a head is eleven thousand a year. I don't see what there is to feel about it.", "It was never free. She just didn't open the bills."]
        celeste: ["People value what they pay for. Make it twelve and give them a badge.", "Let them in for nothing and they'll think that's what it's worth. One man brought his washing."]
        dex: ["Stick a tin on the gate. I'll weld it on this afternoon.", "They pay to park. They can pay to look."]
      free:
        felix: ["Half the town learned to walk in that hall. You can't send them a bill.", "I'd have to stand at the door and watch them decide not to."]
        dex: ["Then somebody's got to sit in a booth all day, and it'll be me.", "She never charged. Leave it."]
        marcus: ["She took the gate off its hinges once, when the council suggested it.", "It's the one thing the town has that doesn't ask for anything."]
  rooms:
    name: Odile's things
    names: [belongings, clothes, clearing out]
    when: chapter <= 3
    sides:
      clear:
        celeste: ["She'd have had us in a skip by now. It's a gallery, not a shrine.", "I can't think with her coat looking at me."]
        dex: ["One van, one morning. It only gets heavier.", "It's stuff. She's not in it. I looked."]
        ines: ["It has to be listed and valued within ninety days, whatever anyone feels.", "I've made three piles. I only need people to respect the piles."]
      keep:
        felix: ["Her glasses are still on the crossword. Can we not leave it a bit?", "I wound her clock last night. Don't touch the clock."]
        ines: ["Nothing moves until it's on the inventory, and I'm not ready to start the inventory.", "Her cardigan is on my chair. It's not in the way."]
        marcus: ["You don't cut back in the first frost. You wait and see what's dead.", "Leave it a season."]
        bezalel: ["Her mug stays on my bench.", "It's not eating anything. Leave it."]
  spending:
    name: who may spend what
    names: [spending, budget, cheque book, petty cash]
    when: flag.rule_figures == false
    sides:
      forms:
        ines: ["It's one side of one page. It has boxes.", "I don't need to approve it. I need to know it happened.", "There's an entry for Tuesday that says \"Thing, $40\".", "I found a receipt in the butter. I was glad to have it.", "Somebody has left an IOU in the petty cash, signed \"Guess\"."]
        felix: ["I'm all for a form. Then it's the form that says no.", "Honestly, I'm safer without the cheque book.", "I went out for stamps and sponsored a donkey. Somebody ought to stop me."]
        bezalel: ["Write it down. Then it's written down.", "I keep every docket. It's not hard.", "Spike. Paper goes on it. Thirty years, no arguments."]
      freely:
        dex: ["I'm not filling in a form for a box of screws.", "By the time it's signed, it's fallen off.", "Washer's nine cents. Form's eleven, to print.", "I put \"Purpose: hole\". Got it sent back."]
        celeste: ["I've been asked to account for a lily.", "You can't take a curator to lunch out of petty cash.", "Grandmother bought that shipwreck at a party, and nobody asked her for a slip.", "I put \"Atmosphere\", and it came back with a query.", "By the time I've explained why I want a thing, I've gone off it."]
        felix: ["I can't ask a widow for a receipt. It was only a sherry.", "I'd only lose the form, and then there'd be a form for that.", "If I write down who I bought a drink for, they'll all see who I didn't.", "She kept it in a boot, and you just took some. It was so friendly."]
  lawyers:
    name: the lawyers
    names: [solicitors]
    when: chapter <= 2
    sides:
      keep:
        ines: ["Mr Pell has the files. Anyone new would charge us to read them.", "He's slow because he's reading it. I find that rather moving."]
        felix: ["We can't sack Pell. He cried at the grave.", "He's known us since we were in the will as 'any issue'."]
        dex: ["One lawyer's the same as another. Keep the one who's near.", "Pell's fine. He doesn't ring."]
      change:
        celeste: ["Pell has a stuffed pike in his waiting room. We need someone from this century.", "I know a woman in the city who makes other lawyers cry."]
        dex: ["Three hundred an hour, and he stops to wind his watch.", "He wrote that will. I'd sack him for that."]
        felix: ["I did meet someone awfully good at a wedding.", "Pell tells his wife everything, and she tells the bakery."]
  shop:
    name: the gift shop
    names: [postcards, tea towels]
    when: chapter >= 3
    sides:
      more:
        ines: ["The margin on a tea towel is three hundred per cent. It's the best art we have.", "People want to take something home. At present it's cobbles.", "One postcard is two slates. I think of them as roofing."]
        felix: ["Everyone's asking for a mug with GET OUT on it.", "It's only a little shop. It's more of a shelf with a bell.", "A lady came ninety miles and had nothing to take home. I gave her our spoon."]
        dex: ["I could knock out fifty bottle openers by Friday.", "If it pays for slates I'll put my own face on a bag."]
      none:
        celeste: ["I will not have people leave through fudge.", "Put her birds on a tea towel and she'll come back.", "First a postcard, and then one wakes up and there's a scented candle called Foundry."]
        dex: ["Someone's got to count all that stuff, and dust it.", "It's landfill with a bell on.", "Shop means shelves. Guess who's shelves."]
        bezalel: ["Not going on a mug.", "Make a good thing or make nothing."]
  christmas:
    name: Christmas
    when: chapter == 3 or chapter == 4
    sides:
      here:
        felix: ["It's always been here. If it isn't here I don't know where I'd be going.", "I've already told the goose man.", "I've found where she hid this year's presents. We can't open them separately."]
        celeste: ["The star goes up on the crane. That isn't a plan, it's a law.", "We'll do it exactly as she did, only with a theme."]
        marcus: ["The sprouts are in. They've not been consulted.", "Somebody should sit in her chair and complain."]
      away:
        dex: ["I'm working Christmas. Don't know where yet.", "Four of us and an empty chair. No, ta."]
        ines: ["It costs ninety dollars a day to heat that hall for people who are arguing.", "I thought I might go somewhere and not be related to anyone.", "She always gave me a diary. I'd rather not be here when nobody does."]
        celeste: ["I can't do it without her. I'd rather be in an airport.", "It would be a revival. I don't do revivals."]
  her_fault:
    name: what Odile did
    names: [blame]
    when: chapter >= 6
    sides:
      forgive:
        felix: ["She kept every single one. That's forty-one sorries.", "I'd have put them behind a wall too. I quite see the appeal of a wall."]
        dex: ["She did something about it. Wrong thing, but she did it.", "Can't say it, so you build it. I get that.", "Kept them dry, though. Drier than her own."]
        celeste: ["It's the grandest thing I ever heard of. I'm livid that she never told me.", "One doesn't judge a woman like that. One takes notes."]
      blame:
        ines: ["A stamp would have cost her eleven cents.", "She let us think that she had never been wrong. I modelled myself on it."]
        dex: ["Forty years, and he was a bus ride away.", "She had a go at me for not ringing.", "Made me go round and say sorry for a window, once. I was six."]
        celeste: ["She had a genius in the family and kept him in a cupboard.", "And then she left us the bill, with a ribbon on it."]
