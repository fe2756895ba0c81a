# The charge that each brings to the reckoning. A later one overrides an earlier, so the gravest comes last.
# These moments are silent, and this file must sort before reckoning.yaml.

chapters:
  7:
    set_pieces:
      the_reckoning:
        moments:
          celeste_timer:
            when: term.egg_timer == agreed
            then: {flags: {charge_celeste: timed_hen}}
          celeste_atrium:
            when: term.atrium_cut == agreed
            then: {flags: {charge_celeste: traded_atrium}}
          celeste_letter:
            when: term.laszlo_first == agreed
            then: {flags: {charge_celeste: write_please}}
          celeste_test:
            when: term.test_cancelled == agreed
            then: {flags: {charge_celeste: screen_test}}
          celeste_dresses:
            when: term.celestes_surety == agreed
            then: {flags: {charge_celeste: wearing_this}}
          celeste_coats:
            when: term.odiles_coats == agreed
            then: {flags: {charge_celeste: posted_coats}}
          celeste_promise:
            when: term.sketchers_out == broken or term.plead_for_celeste == broken or term.not_at_the_grave == broken or term.ring_the_critic == broken
            then: {flags: {charge_celeste: promise_table}}
          celeste_page:
            when: flag.page_wronged == celeste
            then: {flags: {charge_celeste: told_clerk}}
          celeste_twelve:
            when: flag.twelve_wronged == celeste
            then: {flags: {charge_celeste: thought_taken}}

          felix_paper:
            when: term.and_family == agreed
            then: {flags: {charge_felix: family_five}}
          felix_choir:
            when: term.may_show == agreed
            then: {flags: {charge_felix: turn_out}}
          felix_teas:
            when: term.roof_before_tea == agreed
            then: {flags: {charge_felix: wednesdays_are}}
          felix_door:
            when: term.felix_kept_out == agreed
            then: {flags: {charge_felix: agreed_wasn}}
          felix_promise:
            when: term.tell_oduya == broken or term.face_the_queue == broken or term.ring_the_aunts == broken or term.word_to_laszlo == broken
            then: {flags: {charge_felix: promised_something}}
          felix_page:
            when: flag.page_wronged == felix
            then: {flags: {charge_felix: said_sent}}

          ines_free:
            when: term.lidden_free == agreed
            then: {flags: {charge_ines: let_whole}}
          ines_pages:
            when: term.own_chequebook == agreed
            then: {flags: {charge_ines: cut_pages}}
          ines_reserve:
            when: term.roof_first == agreed
            then: {flags: {charge_ines: reserve_kept}}
          ines_towels:
            when: term.wing_closed == agreed
            then: {flags: {charge_ines: five_hundred}}
          ines_wages:
            when: term.ines_wages == agreed
            then: {flags: {charge_ines: going_paid}}
          ines_promise:
            when: term.marcus_receipts == broken or term.caretakers_muddle == broken or term.no_iron_frames == broken
            then: {flags: {charge_ines: voted_undertaking}}
          ines_page:
            when: flag.page_wronged == ines
            then: {flags: {charge_ines: named_sending}}
          ines_twelve:
            when: flag.twelve_wronged == ines
            then: {flags: {charge_ines: number_twelve}}

          dex_card:
            when: [term.one_cheque_book == agreed, term.own_chequebook != agreed]
            then: {flags: {charge_dex: ask_every}}
          dex_evenings:
            when: term.town_evenings == agreed
            then: {flags: {charge_dex: sat_side}}
          dex_buckets:
            when: term.spring_show == agreed
            then: {flags: {charge_dex: battens_cut}}
          dex_ladder:
            when: term.dexs_scaffold == agreed
            then: {flags: {charge_dex: did_winter}}
          dex_wing:
            when: term.east_wing_hers == agreed
            then: {flags: {charge_dex: gave_east}}
          dex_promise:
            when: term.plinth_blame == broken or term.felix_ladder == broken or term.answer_to_smith == broken or term.read_the_lots == broken
            then: {flags: {charge_dex: said_thing}}
          dex_page:
            when: flag.page_wronged == dex
            then: {flags: {charge_dex: down_sending}}
          dex_twelve:
            when: flag.twelve_wronged == dex
            then: {flags: {charge_dex: said_number}}

          old_hands_film:
            when: term.bench_film == agreed
            then: {flags: {charge_old_hands: marcus_stood}}
          old_hands_camera:
            when: term.forge_camera == agreed
            then: {flags: {charge_old_hands: bezalel_camera}}
          old_hands_rent:
            when: term.forge_rent == agreed or term.forge_levy == agreed
            then: {flags: {charge_old_hands: bezalel_pays}}
          old_hands_weddings:
            when: term.garden_weddings == agreed
            then: {flags: {charge_old_hands: marcus_losing}}
          old_hands_lock:
            when: term.new_gate_lock == agreed
            then: {flags: {charge_old_hands: marcus_waits}}
          old_hands_oath:
            when: term.marcus_sworn == agreed or term.no_wrong_clause == agreed
            then: {flags: {charge_old_hands: marcus_name}}
          old_hands_twelve:
            when: flag.twelve_wronged == marcus
            then: {flags: {charge_old_hands: marcus_down}}
          old_hands_nights:
            when: flag.sold_smith
            then: {flags: {charge_old_hands: bezalel_did}}

flag_words:
  charge_celeste:
    timed_hen: "And you had me timed. By a hen."
    traded_atrium: "And you traded my atrium for Ines's hand. I still know where it would have gone."
    write_please: "And you made me write 'please' to that man, and he gave it to his lawyer."
    screen_test: "And I had a screen test once. I expect I'd have been dreadful. I should have liked to be told so."
    wearing_this: "And I am wearing this because it's what is left. You put the rest up as surety."
    posted_coats: "And you posted her coats to the aunts. I had asked for one thing. I used to go and stand in that wardrobe."
    promise_table: "And you made me a promise, at that table, and I put my hand up on the strength of it. I waited in all the next day."
    told_clerk: "And you told that clerk I'd sent the page. It was the one underhand thing that autumn I hadn't done."
    thought_taken: "And you thought I'd taken number twelve. You've known me since I was thirteen, and you thought it quite easily."
  charge_felix:
    family_five: "And I'm 'and Family'. Five hundred sheets. I've been using them up as fast as I can."
    turn_out: "And I had to turn out the choir. They were so nice about it. They sang me something."
    wednesdays_are: "And my Wednesdays are a tin with ROOF on it. You knew who came to those teas."
    agreed_wasn: "And you agreed I wasn't safe with people. I stood outside that door with the sandwiches, and heard you all managing."
    promised_something: "And you promised me something for my vote, and never did it. I've been telling people that you did."
    said_sent: "And you said I'd sent that page, in front of the clerk. I hadn't. I very nearly apologised anyway."
  charge_ines:
    let_whole: "Also, you let the whole town in free and left me to make it add up. It doesn't."
    cut_pages: "Also, I cut pages out of a ledger for you. With a razor. I still feel for them."
    reserve_kept: "Also, my reserve. I've kept the envelope."
    five_hundred: "Also, five hundred tea towels. I shall be drying things on your decision until I'm ninety."
    going_paid: "Also, I was going to be paid. It was in the book. You needed Dex's hand, and I do the dentist's accounts until eleven."
    voted_undertaking: "Also, I voted on an undertaking of yours, and it fell due, and nothing came. I've had to write you off."
    named_sending: "Also, you named me for sending that page. It was incorrect, and it has never been withdrawn."
    number_twelve: "Also, number twelve. You thought that I had taken it. I've gone over how I must look, for that to be possible."
  charge_dex:
    ask_every: "And I've had to ask for every nail since the autumn. That was you."
    sat_side: "And I sat on that side door every night, being told I'd grown. Could hear the forge from there."
    battens_cut: "And I had the battens cut. Then you wanted Celeste's vote, and I put the buckets back."
    did_winter: "And I did a winter on a ladder with a brick under it, so Pell could get paid. Came off it once. Didn't say."
    gave_east: "And you gave her the east wing. Only place I ever knew where everything was."
    said_thing: "And you said you'd do a thing, if I voted. I voted. That's all. I don't ask people twice."
    down_sending: "And you had me down for sending that page. Wasn't me. Didn't take you long, though."
    said_number: "And you said I'd had number twelve. I was up all that night keeping the water off them."
  charge_old_hands:
    marcus_stood: "Marcus stood in the greenhouse a week while we filmed on his bench."
    bezalel_camera: "Bezalel had a camera on him for a month. Held the ladder for it."
    bezalel_pays: "Bezalel pays rent now, on what she gave him. He's not got a vote, so he came cheap."
    marcus_losing: "Marcus is losing his dahlias to a marquee. He's not got a vote, so he came cheap."
    marcus_waits: "Marcus waits outside his own garden every morning. I fitted that lock. You got me it."
    marcus_name: "You had Marcus put his name to it that Tibor wasn't wronged. He's not been right since."
    marcus_down: "You had Marcus down for number twelve. Marcus. He leaves the shed open now, so you can look."
    bezalel_did: "Bezalel did nineteen nights for her and never told a soul, and you gave it to a newspaper."
