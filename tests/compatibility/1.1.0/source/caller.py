"""Carries the stored game of Empire on."""

import json

from dial import call, hosting

with hosting("stored/empire") as port:
    player = call(port, "Norland", "hillfort", "read", "orders")
    deity = call(port, "Deity", "olympus", 'print civ("Norland").treasury', "step", 'print civ("Norland").at_war')
print(json.dumps({"letter": "Beware the thaw" in player, "order": "For the north" in player, "cash": "4321" in deity,
                  "war": "true" in deity, "turn": "deity 3>" in deity}))
