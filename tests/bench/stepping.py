"""Prints the CPU seconds that Python takes to play clash turn by turn, reading a grid at each."""

import sys
import time

import clashlab

game = clashlab.Game("clash")
start = time.process_time()
while not game.ended:
    game.step()
    game.grid(sys.argv[1])
print(time.process_time() - start)
