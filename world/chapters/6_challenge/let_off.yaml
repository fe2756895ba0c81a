# Won over at the table, the hurt cousin forgives too quickly for the one who did the hurting.

chapters:
  6:
    motion:
      upsets:
        let_off:
          when: [not flag.row_mended or flag.row_said_at_table, tabled != sell_up]
          moves: 1
          script:
            - "The pen goes round, and gets as far as {flag.row_sayer_name}."
          then: {flags: {row_let_off: true}}

      terms:
        celeste_carries:
          name: the suitcase, carried back by Celeste
          label: Tell Celeste to carry the suitcase back upstairs
          said: &suitcase [Carry the suitcase back upstairs, Take the case up, You can unpack for them, Put the bag back in the bedroom]
          to: celeste
          cost: everyone waits
          script:
            - >-
              Celeste looks at her shoes, and takes them off. You hear the suitcase go up, one stair at a time, and a word that you did not know she knew.
        felix_carries:
          name: the suitcase, carried back by Felix
          label: Tell Felix to carry the suitcase back upstairs
          said: *suitcase
          to: felix
          cost: everyone waits
          script:
            - >-
              Felix picks it up the wrong way, and it opens. Nobody helps. He folds each thing, and carries it up, and for once does not come back to ask if that was all right.
        ines_carries:
          name: the suitcase, carried back by Ines
          label: Tell Ines to carry the suitcase back upstairs
          said: *suitcase
          to: ines
          cost: everyone waits
          script:
            - >-
              Ines tries the weight of it, says "Nineteen kilos," and takes it up in both arms. She is gone for as long as it takes to put everything back in the right drawer.
        dex_carries:
          name: the suitcase, carried back by Dex
          label: Tell Dex to carry the suitcase back upstairs
          said: *suitcase
          to: dex
          cost: everyone waits
          script:
            - >-
              Dex has it on his shoulder before you have finished. On the landing you hear him stop, and get out a screwdriver, and see to the handle.
