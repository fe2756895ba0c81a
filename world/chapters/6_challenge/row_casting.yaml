# Who plays which part in Friday's row, and what each has to throw. These moments are silent, and this file must sort before row_scene.yaml.

set_pieces:
  friday_row:
    moments:
      # row_sayer says the unforgivable thing, and row_hurt packs. worst_pair lasts only a chapter, so row_pair keeps it.
      cast_celeste_ines:
        when: worst_pair == celeste_ines
        then: {flags: {row_pair: celeste_ines, row_sayer: celeste, row_sayer_name: Celeste, row_hurt: ines, row_hurt_name: Ines, row_they: she, row_them: her}}
      cast_ines_dex:
        when: worst_pair == ines_dex
        then: {flags: {row_pair: ines_dex, row_sayer: dex, row_sayer_name: Dex, row_hurt: ines, row_hurt_name: Ines, row_they: she, row_them: her}}
      cast_celeste_felix:
        when: worst_pair == celeste_felix
        then: {flags: {row_pair: celeste_felix, row_sayer: felix, row_sayer_name: Felix, row_hurt: celeste, row_hurt_name: Celeste, row_they: she, row_them: her}}
      cast_celeste_dex:
        when: worst_pair == celeste_dex
        then: {flags: {row_pair: celeste_dex, row_sayer: dex, row_sayer_name: Dex, row_hurt: celeste, row_hurt_name: Celeste, row_they: she, row_them: her}}
      cast_felix_ines:
        when: worst_pair == felix_ines
        then: {flags: {row_pair: felix_ines, row_sayer: ines, row_sayer_name: Ines, row_hurt: felix, row_hurt_name: Felix, row_they: he, row_them: him}}
      cast_felix_dex:
        when: worst_pair == felix_dex
        then: {flags: {row_pair: felix_dex, row_sayer: felix, row_sayer_name: Felix, row_hurt: dex, row_hurt_name: Dex, row_they: he, row_them: him}}

      # Even the worst pair may have been getting on.
      only_fear:
        when: >-
          (worst_pair == celeste_ines and trust.celeste.ines + trust.ines.celeste >= 0.9)
          or (worst_pair == ines_dex and trust.ines.dex + trust.dex.ines >= 0.9)
          or (worst_pair == celeste_felix and trust.celeste.felix + trust.felix.celeste >= 0.9)
          or (worst_pair == celeste_dex and trust.celeste.dex + trust.dex.celeste >= 0.9)
          or (worst_pair == felix_ines and trust.felix.ines + trust.ines.felix >= 0.9)
          or (worst_pair == felix_dex and trust.felix.dex + trust.dex.felix >= 0.9)
        then: {flags: {row_fear: true}}

      # An onlooker backs whichever of the two they trust more.
      celeste_leans:
        when: >-
          (worst_pair == ines_dex and trust.celeste.dex > trust.celeste.ines)
          or (worst_pair == felix_ines and trust.celeste.ines > trust.celeste.felix)
          or (worst_pair == felix_dex and trust.celeste.felix > trust.celeste.dex)
        then: {flags: {row_celeste_backs_sayer: true}}
      felix_leans:
        when: >-
          (worst_pair == celeste_ines and trust.felix.celeste > trust.felix.ines)
          or (worst_pair == ines_dex and trust.felix.dex > trust.felix.ines)
          or (worst_pair == celeste_dex and trust.felix.dex > trust.felix.celeste)
        then: {flags: {row_felix_backs_sayer: true}}
      ines_leans:
        when: >-
          (worst_pair == celeste_felix and trust.ines.felix > trust.ines.celeste)
          or (worst_pair == celeste_dex and trust.ines.dex > trust.ines.celeste)
          or (worst_pair == felix_dex and trust.ines.felix > trust.ines.dex)
        then: {flags: {row_ines_backs_sayer: true}}
      dex_leans:
        when: >-
          (worst_pair == celeste_ines and trust.dex.celeste > trust.dex.ines)
          or (worst_pair == celeste_felix and trust.dex.felix > trust.dex.celeste)
          or (worst_pair == felix_ines and trust.dex.ines > trust.dex.felix)
        then: {flags: {row_dex_backs_sayer: true}}

      # What each has won at the table, as a noun phrase. A later line overrides an earlier one.
      got_face: {when: decision.face == eldest, then: {flags: {row_celeste_got: face_all}}}
      got_fight: {when: decision.relatives == fight, then: {flags: {row_celeste_got: letter_daring}}}
      got_chair: {when: decision.ground_rules == chair, then: {flags: {row_celeste_got: chair}}}
      got_spectacle: {when: decision.vision == spectacle, then: {flags: {row_celeste_got: three_exhibitions}}}
      got_exhibit: {when: decision.paintings == exhibit, then: {flags: {row_celeste_got: father_pictures}}}
      got_cameras: {when: decision.fame == cash_in, then: {flags: {row_celeste_got: television_people}}}
      got_charmer: {when: decision.lawyers == charmer, then: {flags: {row_felix_got: lawyers_look}}}
      got_front_room: {when: decision.vision == front_room, then: {flags: {row_felix_got: toddlers_jam}}}
      got_soup: {when: decision.fame == soup, then: {flags: {row_felix_got: two_thousand}}}
      got_talk: {when: decision.relatives == talk, then: {flags: {row_felix_got: nice_long}}}
      got_reader: {when: decision.lawyers == reader, then: {flags: {row_ines_got: lawyers_look}}}
      got_mondays: {when: decision.ground_rules == mondays, then: {flags: {row_ines_got: monday_meetings}}}
      got_tickets: {when: decision.vision == tickets, then: {flags: {row_ines_got: till}}}
      got_buy_off: {when: decision.relatives == buy_off, then: {flags: {row_ines_got: cheques_aunts}}}
      got_auction: {when: decision.paintings == auction, then: {flags: {row_ines_got: father_pictures}}}
      got_patches: {when: decision.ground_rules == patches, then: {flags: {row_dex_got: own_patch}}}
      got_finder: {when: decision.credit == finder, then: {flags: {row_dex_got: finder_share}}}
      got_gate: {when: decision.fame == shut_gate, then: {flags: {row_dex_got: gate_shut}}}
      got_keep: {when: decision.paintings == keep, then: {flags: {row_dex_got: fortune_hung}}}
      got_workshops: {when: decision.vision == workshops, then: {flags: {row_dex_got: workshops}}}

      # What each has been made to give up for another's vote, as a noun phrase. The dearest comes last.
      paid_egg_timer: {when: term.egg_timer == agreed, then: {flags: {row_celeste_paid: right_finish}}}
      paid_atrium_cut: {when: term.atrium_cut == agreed, then: {flags: {row_celeste_paid: atrium}}}
      paid_laszlo_first: {when: term.laszlo_first == agreed, then: {flags: {row_celeste_paid: pride_letter}}}
      paid_test_cancelled: {when: term.test_cancelled == agreed, then: {flags: {row_celeste_paid: screen_test}}}
      paid_odiles_coats: {when: term.odiles_coats == agreed, then: {flags: {row_celeste_paid: coats}}}
      paid_and_family: {when: term.and_family == agreed, then: {flags: {row_felix_paid: name_notepaper}}}
      paid_may_show: {when: term.may_show == agreed, then: {flags: {row_felix_paid: choir}}}
      paid_felix_kept_out: {when: term.felix_kept_out == agreed, then: {flags: {row_felix_paid: being_allowed}}}
      paid_own_chequebook: {when: term.own_chequebook == agreed, then: {flags: {row_ines_paid: repairs_pages}}}
      paid_roof_first: {when: term.roof_first == agreed, then: {flags: {row_ines_paid: reserve}}}
      paid_wing_closed: {when: term.wing_closed == agreed, then: {flags: {row_ines_paid: six_hundred}}}
      paid_ines_wages: {when: term.ines_wages == agreed, then: {flags: {row_ines_paid: only_wages}}}
      paid_one_cheque_book: {when: [term.one_cheque_book == agreed, term.own_chequebook != agreed], then: {flags: {row_dex_paid: card_ironmonger}}}
      paid_town_evenings: {when: term.town_evenings == agreed, then: {flags: {row_dex_paid: evenings}}}
      paid_dexs_scaffold: {when: term.dexs_scaffold == agreed, then: {flags: {row_dex_paid: scaffolding}}}
      paid_spring_show: {when: term.spring_show == agreed, then: {flags: {row_dex_paid: roof_money}}}

      # A secret that is out, as a clause after "you".
      out_sponsor: {when: [came_clean.celeste or secret.celeste == exposed, variant.celeste == sponsor], then: {flags: {row_celeste_did: gave_away}}}
      out_sacked: {when: [came_clean.celeste or secret.celeste == exposed, variant.celeste == sacked], then: {flags: {row_celeste_did: got_sack}}}
      out_lunches: {when: [came_clean.felix or secret.felix == exposed, variant.felix == lunches], then: {flags: {row_felix_did: sold_him}}}
      out_messages: {when: [came_clean.felix or secret.felix == exposed, variant.felix == messages], then: {flags: {row_felix_did: what_she}}}
      out_nought: {when: [came_clean.ines or secret.ines == exposed, variant.ines == nought], then: {flags: {row_ines_did: lost_nine}}}
      out_nurse: {when: [came_clean.ines or secret.ines == exposed, variant.ines == nurse], then: {flags: {row_ines_did: forged_dying}}}
      out_sold: {when: [came_clean.dex or secret.dex == exposed, variant.dex == sold], then: {flags: {row_dex_did: sold_heron}}}
      out_ruined: {when: [came_clean.dex or secret.dex == exposed, variant.dex == ruined], then: {flags: {row_dex_did: let_rain}}}

      # at.deed changes once the packet is picked up, so its hiding place is noted now.
      hid_bell: {when: at.deed == courtyard, then: {flags: {tibor_hid: bell, tibor_first: deed}}}
      hid_apron: {when: at.deed == forge, then: {flags: {tibor_hid: apron, tibor_first: tibors_label}}}
      hid_beam: {when: at.deed == tower, then: {flags: {tibor_hid: beam, tibor_first: tibors_label}}}
      hid_table: {when: at.deed == kitchen, then: {flags: {tibor_hid: table, tibor_first: tibors_label}}}

flag_words:
  row_celeste_got:
    face_all: "your face in all the papers"
    letter_daring: "your letter daring him to sue"
    chair: "her chair"
    three_exhibitions: "your three exhibitions a year"
    father_pictures: "his father's pictures on every poster in town"
    television_people: "your television people"
  row_felix_got:
    lawyers_look: "the lawyers to look after"
    toddlers_jam: "your toddlers and your jam jar"
    two_thousand: "your two thousand bowls of soup"
    nice_long: "your nice long talk with the man who's suing us"
  row_ines_got:
    lawyers_look: "the lawyers to look after"
    monday_meetings: "your Monday meetings"
    till: "your till"
    cheques_aunts: "your cheques to the aunts"
    father_pictures: "his father's pictures sent off in two vans"
  row_dex_got:
    own_patch: "your own patch with no questions asked"
    finder_share: "a finder's share for hitting a wall"
    gate_shut: "the gate shut on our one piece of luck"
    fortune_hung: "a fortune hung in a damp corridor"
    workshops: "your workshops"
  row_celeste_paid:
    right_finish: "the right to finish a sentence"
    atrium: "my atrium"
    pride_letter: "my pride in a letter to that man"
    screen_test: "my screen test"
    coats: "her coats"
  row_felix_paid:
    name_notepaper: "my name on the notepaper"
    choir: "the choir"
    being_allowed: "being allowed in the room"
  row_ines_paid:
    repairs_pages: "the repairs pages"
    reserve: "my reserve"
    six_hundred: "six hundred dollars in tea towels"
    only_wages: "the only wages I was ever offered"
  row_dex_paid:
    card_ironmonger: "my card for the ironmonger's"
    evenings: "my evenings"
    scaffolding: "my scaffolding"
    roof_money: "the roof money"
  row_celeste_did:
    gave_away: "gave away the hall over a lunch"
    got_sack: "got the sack and hid up a tower"
  row_felix_did:
    sold_him: "sold us to him for three puddings"
    what_she: "made up what she said on her deathbed"
  row_ines_did:
    lost_nine: "lost nine thousand dollars with one nought"
    forged_dying: "forged a dying woman's name"
  row_dex_did:
    sold_heron: "sold her heron"
    let_rain: "let the rain in on her heron"
