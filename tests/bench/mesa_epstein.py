"""Plays Mesa's own example of civil violence, and prints agent-steps a CPU second, with how it ended."""

import json
import sys
import time

from mesa.examples.advanced.epstein_civil_violence.model import EpsteinCivilViolence

turns = int(sys.argv[1])
model = EpsteinCivilViolence(seed=1)
start = time.process_time()
for _ in range(turns):
    model.agents.shuffle_do("step")  # its step, less the collecting of data
rate = turns * len(model.agents) / (time.process_time() - start)
jailed = sum(getattr(agent, "jail_sentence", 0) > 0 for agent in model.agents)
print(json.dumps({"rate": rate, "jailed": jailed / len(model.agents)}))
