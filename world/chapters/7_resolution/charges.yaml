# The charge that each brings to the reckoning. A later one overrides an earlier, so the gravest comes last.
# These moments are silent, and this file must sort before reckoning.yaml.

chapters:
  7:
    set_pieces:
      the_reckoning:
        moments:
          celeste_timer:
            when: term.egg_timer == agreed
            then: {flags: {charge_celeste: "And you had me timed. By a hen."}}
          celeste_atrium:
            when: term.atrium_cut == agreed
            then: {flags: {charge_celeste: "And you traded my atrium for Ines's hand. I still know where it would have gone."}}
          celeste_letter:
            when: term.laszlo_first == agreed
            then: {flags: {charge_celeste: "And you made me write 'please' to that man, and he gave it to his lawyer."}}
          celeste_test:
            when: term.test_cancelled == agreed
            then: {flags: {charge_celeste: "And I had a screen test once. I expect I'd have been dreadful. I should have liked to be told so."}}
          celeste_dresses:
            when: term.celestes_surety == agreed
            then: {flags: {charge_celeste: "And I am wearing this because it's what is left. You put the rest up as surety."}}
          celeste_coats:
            when: term.odiles_coats == agreed
            then: {flags: {charge_celeste: "And you posted her coats to the aunts. I had asked for one thing. I used to go and stand in that wardrobe."}}
          celeste_promise:
            when: term.sketchers_out == broken or term.plead_for_celeste == broken or term.not_at_the_grave == broken or term.ring_the_critic == broken
            then: {flags: {charge_celeste: "And you made me a promise, at that table, and I put my hand up on the strength of it. I waited in all the next day."}}
          celeste_page:
            when: flag.page_wronged == celeste
            then: {flags: {charge_celeste: "And you told that clerk I'd sent the page. It was the one underhand thing that autumn I hadn't done."}}
          celeste_twelve:
            when: flag.twelve_wronged == celeste
            then: {flags: {charge_celeste: "And you thought I'd taken number twelve. You've known me since I was thirteen, and you thought it quite easily."}}

          felix_paper:
            when: term.and_family == agreed
            then: {flags: {charge_felix: "And I'm 'and Family'. Five hundred sheets. I've been using them up as fast as I can."}}
          felix_choir:
            when: term.may_show == agreed
            then: {flags: {charge_felix: "And I had to turn out the choir. They were so nice about it. They sang me something."}}
          felix_teas:
            when: term.roof_before_tea == agreed
            then: {flags: {charge_felix: "And my Wednesdays are a tin with ROOF on it. You knew who came to those teas."}}
          felix_door:
            when: term.felix_kept_out == agreed
            then: {flags: {charge_felix: "And you agreed I wasn't safe with people. I stood outside that door with the sandwiches, and heard you all managing."}}
          felix_promise:
            when: term.tell_oduya == broken or term.face_the_queue == broken or term.ring_the_aunts == broken or term.word_to_laszlo == broken
            then: {flags: {charge_felix: "And you promised me something for my vote, and never did it. I've been telling people that you did."}}
          felix_page:
            when: flag.page_wronged == felix
            then: {flags: {charge_felix: "And you said I'd sent that page, in front of the clerk. I hadn't. I very nearly apologised anyway."}}

          ines_free:
            when: term.lidden_free == agreed
            then: {flags: {charge_ines: "Also, you let the whole town in free and left me to make it add up. It doesn't."}}
          ines_pages:
            when: term.own_chequebook == agreed
            then: {flags: {charge_ines: "Also, I cut pages out of a ledger for you. With a razor. I still feel for them."}}
          ines_reserve:
            when: term.roof_first == agreed
            then: {flags: {charge_ines: "Also, my reserve. I've kept the envelope."}}
          ines_towels:
            when: term.wing_closed == agreed
            then: {flags: {charge_ines: "Also, five hundred tea towels. I shall be drying things on your decision until I'm ninety."}}
          ines_wages:
            when: term.ines_wages == agreed
            then: {flags: {charge_ines: "Also, I was going to be paid. It was in the book. You needed Dex's hand, and I do the dentist's accounts until eleven."}}
          ines_promise:
            when: term.marcus_receipts == broken or term.caretakers_muddle == broken or term.no_iron_frames == broken
            then: {flags: {charge_ines: "Also, I voted on an undertaking of yours, and it fell due, and nothing came. I've had to write you off."}}
          ines_page:
            when: flag.page_wronged == ines
            then: {flags: {charge_ines: "Also, you named me for sending that page. It was incorrect, and it has never been withdrawn."}}
          ines_twelve:
            when: flag.twelve_wronged == ines
            then: {flags: {charge_ines: "Also, number twelve. You thought that I had taken it. I've gone over how I must look, for that to be possible."}}

          dex_card:
            when: [term.one_cheque_book == agreed, term.own_chequebook != agreed]
            then: {flags: {charge_dex: "And I've had to ask for every nail since the autumn. That was you."}}
          dex_evenings:
            when: term.town_evenings == agreed
            then: {flags: {charge_dex: "And I sat on that side door every night, being told I'd grown. Could hear the forge from there."}}
          dex_buckets:
            when: term.spring_show == agreed
            then: {flags: {charge_dex: "And I had the battens cut. Then you wanted Celeste's vote, and I put the buckets back."}}
          dex_ladder:
            when: term.dexs_scaffold == agreed
            then: {flags: {charge_dex: "And I did a winter on a ladder with a brick under it, so Pell could get paid. Came off it once. Didn't say."}}
          dex_wing:
            when: term.east_wing_hers == agreed
            then: {flags: {charge_dex: "And you gave her the east wing. Only place I ever knew where everything was."}}
          dex_promise:
            when: term.plinth_blame == broken or term.felix_ladder == broken or term.answer_to_smith == broken or term.read_the_lots == broken
            then: {flags: {charge_dex: "And you said you'd do a thing, if I voted. I voted. That's all. I don't ask people twice."}}
          dex_page:
            when: flag.page_wronged == dex
            then: {flags: {charge_dex: "And you had me down for sending that page. Wasn't me. Didn't take you long, though."}}
          dex_twelve:
            when: flag.twelve_wronged == dex
            then: {flags: {charge_dex: "And you said I'd had number twelve. I was up all that night keeping the water off them."}}

          old_hands_film:
            when: term.bench_film == agreed
            then: {flags: {charge_old_hands: "Marcus stood in the greenhouse a week while we filmed on his bench."}}
          old_hands_camera:
            when: term.forge_camera == agreed
            then: {flags: {charge_old_hands: "Bezalel had a camera on him for a month. Held the ladder for it."}}
          old_hands_rent:
            when: term.forge_rent == agreed or term.forge_levy == agreed
            then: {flags: {charge_old_hands: "Bezalel pays rent now, on what she gave him. He's not got a vote, so he came cheap."}}
          old_hands_weddings:
            when: term.garden_weddings == agreed
            then: {flags: {charge_old_hands: "Marcus is losing his dahlias to a marquee. He's not got a vote, so he came cheap."}}
          old_hands_lock:
            when: term.new_gate_lock == agreed
            then: {flags: {charge_old_hands: "Marcus waits outside his own garden every morning. I fitted that lock. You got me it."}}
          old_hands_oath:
            when: term.marcus_sworn == agreed or term.no_wrong_clause == agreed
            then: {flags: {charge_old_hands: "You had Marcus put his name to it that Tibor wasn't wronged. He's not been right since."}}
          old_hands_twelve:
            when: flag.twelve_wronged == marcus
            then: {flags: {charge_old_hands: "You had Marcus down for number twelve. Marcus. He leaves the shed open now, so you can look."}}
          old_hands_nights:
            when: flag.sold_smith
            then: {flags: {charge_old_hands: "Bezalel did nineteen nights for her and never told a soul, and you gave it to a newspaper."}}
