# The smallest story, with the whole of the release's mechanics/ as its own.
id: cafe
title: The Café
start: counter
rooms:
  counter: {name: the counter, text: It has been wiped.}
