# A country-house death, with the player as detective. Model-written.
id: manor
title: Death at Harrowfield
start: hall
rooms:
  hall: {name: the hall, text: It is cold and very quiet. You can go north., exits: {north: study}}
  study: {name: the study, text: Sir Edmund died here. You can go south., exits: {south: hall}}
