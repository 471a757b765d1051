# A prophet preaches one god in Rome. His faith starts with a twentieth of one province, and must win the
# rest class by class, until it has the power to make the state its own.
extends: calm-mediterranean
name: A prophet
turns: 200
script:
  - at: 10
    do: add event kind=prophet square=44,11 text="A stranger preaches one god in the Forum"
  # The religion model has founded the faith by the next turn. Name it, and keep its zeal from fading.
  - when: count(religion, function(r) return r.kind == "monotheism" end) > 0
    do: |
      edit religion (top(religion, religion.zeal)) name "The Way"
      hold religion "The Way" zeal 1
  - when: civ("Rome").religion.name == "The Way"
    only: 40.. # mediterranean, which this extends, expects a turn 40
    do: stop
metrics:
  provinces_won: count(province, function(p) return p.religion.name == "The Way" end)
expect:
  - at: 12
    that: province("Latium").religion.name == "Capitoline"
  - eventually: province("Latium").religion.name == "The Way"
  # Neighbours and merchants carry it on.
  - eventually: province("Campania").religion.name == "The Way" or province("Etruria").religion.name == "The Way"
  - at: end
    that: civ("Rome").religion.name == "The Way" and events("conversion") > 0
