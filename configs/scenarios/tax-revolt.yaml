# Rome squeezes Etruria until it rises, and then relents. The ruler sets the tax rate anew in every turn,
# so an `edit` would not last; a `hold` does, until its `release`.
#
#   clashlab run tax-revolt --out revolt
#   clashlab why revolt/final.save province Etruria unrest --turn 12
extends: calm-mediterranean
name: A tax revolt
turns: 60
models:
  social:
    # Taxes are the only hardship, and neither awe nor soldiers keep the peace.
    base_hardship: 0
    hunger: 0
    poverty: 0
    oppression: 0
    greatest_shock: 0
    deference: 0
    charm: 0
    troops: 0
    revolt_chance: 0.5
script:
  - at: 10
    do: hold province Etruria tax_rate 0.9
  - when: province("Etruria").next_revolt > turn # it has just risen
    do: release province Etruria tax_rate
metrics:
  etruscan_tax: province("Etruria").tax_rate
  etruscan_unrest: province("Etruria").unrest
  revolts: events("revolt")
expect:
  - always: province("Etruria").unrest < 0.2
    only: ..10
  # Grievances say why a province is restless.
  - eventually: province("Etruria").unrest > 0.4 and province("Etruria").grievances.taxes > 0.4
    only: 11..20
  - eventually: province("Etruria").next_revolt > turn
    only: 11..50
  # Whoever holds it now asks less, and the anger has passed.
  - at: end
    that: province("Etruria").tax_rate < 0.5 and province("Etruria").unrest < 0.3
