# Textbook baselines: the least that makes a living game, and what a richer model has to beat.
extends: clash
name: Textbook baselines
models:
  economy: basic.economy
  trade: none
  population: basic.population
  religion: none
  social: basic.social
  government: none
  research: basic.research
  military: basic.military
