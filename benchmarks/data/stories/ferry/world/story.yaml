# An island ferry office in its last week. Model-written.
id: ferry
title: The Last Sailing
start: office
rooms:
  office: {name: the ferry office, text: It smells of wet wool. Outside is east., exits: {east: pier}}
  pier: {name: the pier, text: It is windy out here. Shelter is west., exits: {west: office}}
