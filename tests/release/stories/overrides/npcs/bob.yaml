name: Bob
text: On the committee.
trust: 0.3
seat:
  starts: {money: 100, hours: 40}
  measure: financial_returns
schedule:
  - {at: "08:00", room: hall, doing: waiting for tea, firm: true}
