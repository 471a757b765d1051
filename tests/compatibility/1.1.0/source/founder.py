"""Stores a game of Empire, with an account, a letter and an order that waits."""

from dial import call, hosting

with hosting("empire", "--people", "1", "--set", "world.width=32", "--set", "world.height=32") as port:
    call(port, "Norland", "genesis", "hillfort", "hillfort", "designate 0,0 c")
    call(port, "Deity", "olympus", "step 2", "edit civ Norland treasury 4321", "telegram Norland Beware the thaw")
    call(port, "Norland", "hillfort", "war Borduria For the north")
print(0)
