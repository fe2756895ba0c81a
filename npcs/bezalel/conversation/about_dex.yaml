# What Bezalel has noticed of Dex's secret.

conversation:
  heron_frame:
    about: [heron, gap, cleaning]
    asked: ["Do you know where the heron drawing went?", "Did you make the heron's frame?", "Have you noticed anything odd about Dex?"]
    when: [chapter >= 2, secret.dex == hidden]
    raised: true
    versions:
      - when: [variant.dex == ruined, at.spoiled_heron != garden, at.spoiled_heron != storeroom]
        say: "Found the heron's frame in my scrap. Rusted from the inside. And the boy's had nine of my pencils. Up to something, nights."
        how: "Iron doesn't rust from cleaning."
      - when: [variant.dex == sold]
        say: "That heron. Cleaners take the frame off. Nobody brought me a frame. Saw one of mine last week, though. From across the square."
        how: "It was straight."
      - when: [at.spoiled_heron == garden]
        say: "Found the heron's frame in my scrap. Rusted from the inside. And the boy's had nine of my pencils. Torch in the greenhouse, nights. He doesn't garden."
        how: "Iron doesn't rust from cleaning."
      - say: "Found the heron's frame in my scrap. Rusted from the inside. And the boy's had nine of my pencils. Hear him sharpening, nights, through the storeroom door."
        how: "Iron doesn't rust from cleaning."
