# What Celeste had from Felix.

conversation:
  celestes_message:
    about: [messages]
    asked: ["Did Odile leave you a message?", "What did Felix tell you that she said?", "what message did felix bring you from her at the end", "what did odile's last message mean to you", "what was your message from odile", "what was odiles last message to you", "what was her last message to you", "what last message did your gran send you"]
    when: [variant.felix == messages, not came_clean.felix, secret.felix != exposed, knowers.felix == 0]
    say: '"Tell Celeste to move anything she likes." Felix had it from her own lips. This from a woman who once rang me at midnight about an ashtray.'
    more: There was one each, like party favours. So thoughtful that I asked the doctor what she'd been given.
    then: {flags: {hint_felix_messages: true}}
