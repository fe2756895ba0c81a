title: Pay more, and watch the adverts too
brand: Flickerbox
world_description: Flickerbox is a streaming service that most households have and few think about.
rules_or_context:
  - It costs $10 a month.
  - Two other services have much the same films.
proposed_change: Flickerbox raises its price by 40% and adds adverts.
target_segments:
  - name: Devoted viewers
    description: Loyal, and halfway through everything.
  - name: Students
    description: On a budget, and sharing a password.
  - name: Film buffs
    description: Enthusiasts who watch the credits.
  - name: Casual viewers
    description: Occasional users who forgot they had it.
