# Chapter 4's council: what to do about the claim. The terms are in terms.yaml.
# Whoever is hardest objects to everything, on a pretext. The real trouble is what Laszlo said at lunch.

chapters:
  4:
    council: The lawyer's letter lies in the middle of the table, with a thumbprint of goose fat on it. Everyone has moved their glass away.
    motion:
      id: relatives
      asks: Do they fight the relatives, or talk?
      moves: 6
      options:
        fight:
          name: telling them to sue
          names: [sue]
          cues: [fight, court, let them sue, stand firm]
          stance: {celeste: 0.8, felix: -0.6, ines: -0.2, dex: 0.3}
          serves: [odile, work]
          facts: {aunts_letters: family, default_clause: prudence}
          manner: risk_taking
          sways:
            - {when: flag.got_at_dex, by: {dex: -0.4}, because: Laszlo had a word about a van}
            - {when: flag.got_at_ines, by: {ines: -0.3}, because: Laszlo had a word about the books}
            - {when: flag.laszlo_shamed, by: {ines: 0.25, dex: 0.15}, because: Laszlo was routed at lunch}
            - {when: flag.laszlo_won_lunch, by: {ines: -0.2}, because: Laszlo had the last word at lunch}
            - {when: decision.lawyers == reader, by: {ines: 0.2}, because: "she has read the papers, and likes their chances"}
            - {when: flag.united_front, by: {felix: 0.15}, because: the four of them were in the picture together}
          holdouts:
            felix:
              objects: That answer goes to every name on the letter. Bea will open it at breakfast. She taught me to swim, and she's going to get "Dear Sirs".
              price: The aunts have to know it isn't them we mean. Send them something of Gran's, something real, like the coats. Or you ring round and say it was all your idea.
              met_by: [odiles_coats, ring_the_aunts]
            ines:
              - when: [hardest == ines, flag.laszlo_shamed]
                objects: On paper it's still a dozen claimants, whatever was said over the goose, and we've nothing put by to open the envelopes with.
                price: &ines_will_not_say (She squares a paper that was square.) It isn't that, and you know perfectly well. You heard at lunch what he said I could look forward to. If nobody can tell me what I'm afraid of, I'll have Dex's scaffolding money for Mr Pell, or your name on the state of the papers.
                met_by: &ines_ways [ines_fear, dexs_scaffold, caretakers_muddle]
              - when: hardest == ines
                objects: It's a dozen claimants, each entitled to write to us, and we've nothing put by to open the envelopes with.
                price: *ines_will_not_say
                met_by: *ines_ways
            celeste:
              when: hardest == celeste
              objects: I've drafted it, and it's magnificent, and it can't go. It's the notepaper. It's the wrong cream.
              price: &celeste_will_not_say (She has turned her spoon face down.) Oh, it isn't that, and you know perfectly well. You heard at lunch whom I take after. If nobody can tell me what I'm afraid of, then Felix is kept out of the whole business, or you tell Laszlo he's not to come when her stone goes up.
              met_by: [celeste_fear, felix_kept_out, not_at_the_grave]
          yields:
            celeste: Post it, then. It's a perfectly good cream.
            felix: All right. So long as they know we still like them. I've never been against anyone before; is there something one does with one's hands?
            ines: I withdraw the envelopes. I rather like opening them.
            dex: Go on, then. Post it before I think.
          retorts:
            felix: {celeste: "She signed it, Felix. She can swim to the post box and unsign it."}
            ines: {celeste: "If we're frightened of envelopes he need only keep buying stamps.", dex: "Don't open them, then."}
            dex: {celeste: "If he wins, darling, it's his roof."}
            celeste: {dex: "You've been wanting a war since breakfast. What's up with you?"}
          granted:
            aunts_letters: {ines: "Seven disclaimers and a corpse. That's not a dozen, that's four.", dex: "He got a dead bloke to sign? I can't get a live one to deliver."}
            default_clause: {dex: "So if we just sit here, he gets it anyway. Right."}
          rebuttals:
            aunts_letters: {felix: "But that's worse. They said they wanted nothing, and we're going to set Mr Pell on them."}
            default_clause: {ines: "I know clause nineteen. It's a reason to answer. It isn't a reason to be rude.", felix: "It says we have to manage. It doesn't say we have to bite."}
          pro: {celeste: "Not a brick. Not a teaspoon. Let them come.", dex: "They never cleared a gutter. They don't get a share.", ines: "I've read it four times, and there's nothing under it. I'd quite like to say so.", felix: "Firmly, then. But on the nice paper."}
          con: {felix: "These are people who send us socks.", ines: "Being right costs three hundred an hour.", dex: "Years of it. Sat in corridors."}
          text: Celeste's reply goes by the morning post. Most of the relatives drop out at once. Laszlo does not.
          record: They refused the claim by return of post.
          outcome: [cost]
          town: {publicity: -0.25}
          news:
            headline: VARGA TELLS VARGA TO SUE
            report: The heirs of the Foundry have answered their relations in a letter that this paper has seen, and which took no time to read. Mr L. Varga said that he was saddened, and spelled it for us.
            for: Good for them. Mine had the clock off the wall before the hearse was back.
            against: You don't send a solicitor to your own aunt. You just stop going.
          then: {fund: -2000, reputation: {celeste: 1}}
        talk:
          name: sitting down with Laszlo
          names: [negotiate]
          cues: [talk, sit down, negotiat*, hear him]
          stance: {celeste: -0.2, felix: 0.8, ines: 0.3, dex: -0.3}
          serves: [family, prudence]
          facts: {cost_of_court: money, his_fathers_apron: odile, what_he_came_for: family, laszlo_lonely: family, real_message: odile}
          sways:
            - {when: hardest == celeste, by: {celeste: -0.35}, because: he called it the property}
            - {when: hardest == ines, by: {ines: -0.55}, because: talks would mean showing the books}
            - {when: flag.got_at_celeste, by: {celeste: -0.3}, because: Laszlo told her what the others say}
            - {when: warned.celeste.laszlo, by: {celeste: -0.15}, because: you warned her against him yourself}
            - {when: warned.ines.laszlo, by: {ines: -0.15}, because: you warned her against him yourself}
            - {when: warned.dex.laszlo, by: {dex: -0.15}, because: you warned him against Laszlo yourself}
            - {when: flag.laszlo_shamed, by: {celeste: -0.2, dex: -0.15}, because: Laszlo looks beaten already}
            - {when: flag.laszlo_drawn_out or flag.laszlo_shown, by: {ines: 0.2, dex: 0.15}, because: they have seen that Laszlo was a child here}
            - {when: flag.felix_spoke_up, by: {celeste: 0.15}, because: Felix called it a rotten letter to Laszlo's face}
            - {when: decision.lawyers == charmer, by: {dex: 0.2}, because: Felix has kept the lawyers sweet}
          holdouts:
            dex:
              - when: flag.laszlo_guess == right
                objects: Ask him in once and he's in. He walks round touching things. And that business with the key, how do we know it's not a sales pitch?
                price: New lock on the gate, owners only, so he comes when he's asked. Or you tell me straight what he came for, and that it wasn't an act.
                met_by: [new_gate_lock, what_he_came_for]
              - objects: Ask him in once and he's in. He walks round touching things. I don't know what he's after, and I don't like him near my walls.
                price: New lock on the gate, owners only, so he comes when he's asked. Or tell me what he's really here for. Not a guess.
                met_by: [new_gate_lock, what_he_came_for]
            celeste:
              when: hardest == celeste
              objects: He sent lilies. He's never done one thing for her, and he'll be sat down in her house and have Felix being lovely at him until he's family.
              price: *celeste_will_not_say
              met_by: [celeste_fear, felix_kept_out, not_at_the_grave, laszlo_lonely, real_message]
            ines:
              - when: [hardest == ines, came_clean.ines or secret.ines == exposed]
                objects: Talks begin with both sides showing their books. The family knows what I did. I can't go through it again for him. I can't.
                price: *ines_will_not_say
                met_by: *ines_ways
              - when: hardest == ines
                objects: Talks begin with both sides showing their books. It's a courtesy. I don't wish to be courteous, and I'd rather not go into it.
                price: *ines_will_not_say
                met_by: *ines_ways
          yields:
            celeste: One meeting. I shall sit with my back to the light.
            felix: It's still the right thing, even if I hate how. I didn't know I had any like that.
            ines: Then I can be in a room with him. I'll bring an agenda, to hold.
            dex: Fine. He can have a chair. Not a good one.
          retorts:
            dex: {felix: "You walk round touching things. It's probably hereditary."}
            celeste: {felix: "He is family. That's what's the matter with him."}
            ines: {felix: "Nobody's going to read them, Ines. We've all tried."}
          granted:
            what_he_came_for: {dex: "Kept the key fifty years. All right. I've got keys like that.", ines: "Then the sum in the letter is a sort of metaphor. How irresponsible."}
            cost_of_court: {celeste: "Eighteen months? I'd be thirty-four.", dex: "More than the roof. Nothing's more than the roof."}
            his_fathers_apron: {ines: "One doesn't smell an asset.", dex: "That old thing? Huh."}
            laszlo_lonely: {celeste: "Not once? Not a figure? Then what on earth is he suing us with?"}
            real_message: {celeste: "She said that. She had one sentence left, and she spent it on him."}
          rebuttals:
            his_fathers_apron: {celeste: "So he sniffs things. I don't find that it draws me to him."}
            what_he_came_for: {celeste: "Everybody was ten. Most of us manage without a solicitor."}
            cost_of_court: {ines: "I know what it says. I was there. It isn't the cost that I mind."}
          pro: {felix: "No goose, no lawyers' letters. Just ask him, and wait till he's finished being clever.", ines: "Talking is free for the first hour.", celeste: "Let him come. I should like to watch him ask.", dex: "Get him in, get it said. Beats letters."}
          con: {celeste: "You don't negotiate with damp.", dex: "He'll still be here at Easter, talking.", ines: "He listens. It's most unsafe."}
          text:
            - They ask him back on Friday. It is the first time that he has been asked, and he is forty minutes early.
            - {when: flag.laszlo_shamed, text: Nobody mentions Otto.}
            - He will not name a sum, and he stays until six, and he does not withdraw the claim. But he leaves a telephone number, the one that rings in the house.
          record: They asked Laszlo back to talk, and got his telephone number.
          outcome: [potential]
          town: {publicity: 0.1}
          news:
            headline: TALKS AT THE FOUNDRY
            report: Mr L. Varga was received by the heirs on Friday, for five hours. Both sides describe the meeting as having taken place. Two dozen buns were sent for.
            for: It costs nothing to put the kettle on.
            against: My sister had a man like that in to talk. He's got the front bedroom now.
          then: {reputation: {felix: 1}}
        buy_off:
          name: paying the others to go away
          names: [pay]
          cues: [buy ... off|out, pay ... off]
          stance: {celeste: -0.2, felix: 0.3, ines: 0.8, dex: -0.55}
          serves: [prudence, work]
          facts: {aunts_letters: work, cost_of_court: money}
          manner: conservative
          sways:
            - {when: flag.laszlo_won_lunch, by: {celeste: 0.2, dex: 0.15}, because: twelve sounded a great many at lunch}
            - {when: flag.got_at_celeste, by: {celeste: -0.3}, because: Laszlo told her what the others say}
            - {when: flag.laszlo_shown, by: {felix: -0.2}, because: it would leave Laszlo on his own again}
          holdouts:
            dex:
              objects: Three grand. That's the rest of the roof, that is. Given to Cousin Gerald, for having a pen.
              price: Not out of the roof. There's a line for wages, take it off that. Or show me on paper that not paying costs more.
              met_by: [ines_wages, cost_of_court]
            celeste:
              when: hardest == celeste
              objects: It's tipping people for being related. It says they had a right, and then Felix will take the cheques round and apologise for the amount.
              price: *celeste_will_not_say
              met_by: [celeste_fear, felix_kept_out, not_at_the_grave]
            ines:
              when: hardest == ines
              objects: I know that it's my own proposal. But it would use three cheques, and we should have to start a new book.
              price: *ines_will_not_say
              met_by: *ines_ways
          yields:
            celeste: Pay them, then. But second class.
            felix: Yes. All right. I can look Bea in the face, or near it.
            ines: Then I'll start a new book. I rather like starting them.
            dex: Do it quick, then, and don't tell me what Gerald buys.
          retorts:
            dex: {ines: "It's three thousand once. Rain is at least free."}
            celeste: {ines: "It says that they have no right. I've drafted it. They sign under that."}
            ines: {felix: "But you love starting a new book. You smell them."}
            felix: {ines: "The nice ones have the satisfaction of being nice. I'm told it's considerable."}
          granted:
            cost_of_court: {dex: "That's the roof twice. With lead. Yeah, all right.", celeste: "One could glass over the whole yard for that."}
            aunts_letters: {celeste: "Only three with their hands out? One could almost do it from the boot."}
          rebuttals:
            aunts_letters: {dex: "So it's three chancers. Why are we paying three chancers?", felix: "Yes, I know who the nice ones are. They're the ones who'd get nothing."}
          pro: {ines: "A small sum each, against a signature. It leaves him on his own.", felix: "Everybody likes getting a cheque.", celeste: "One does clear the extras before the big scene.", dex: "Fewer of them. I'm for that."}
          con: {dex: "Paying people not to turn up. They were doing that free.", celeste: "It's so like a raffle.", felix: "So the ones who shove get a cheque, and the nice ones get nothing."}
          text: Only Gerald and the twins turn out to want paying. Three cheques go out, and three signatures come back. On the next letter there is only one name.
          record: They paid off everyone but Laszlo.
          outcome: [expense]
          town: {publicity: -0.1}
          news:
            headline: FOUNDRY SETTLES WITH RELATIONS
            report: Three members of the Varga family have withdrawn their claim, for a sum that they describe as private and a thousand dollars. The gallery has since heard from several people who believe that they may be Vargas.
            for: Cheap at the price. I'd give that to be shot of mine.
            against: And they've still not paid the ironmonger.
          then: {fund: -3000, flags: {laszlo_alone: true}}
      deadlock:
        text: The letter is not answered. Laszlo's lawyer notes that the four are unable to manage, and underlines it, and looks up clause nineteen.
        record: The claim went unanswered.
        outcome: []
        town: {publicity: -0.15}
        news:
          headline: NO REPLY FROM FOUNDRY
          report: The time for answering the Varga family's claim ran out on Friday. Asked for a comment, the heirs said that they would have to discuss it.
          for: I never answer letters, and I'm eighty-one.
          against: Four of them, and not a stamp between them.
        then: {flags: {unable_to_manage: true}}
