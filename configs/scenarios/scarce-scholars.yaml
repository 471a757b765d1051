# The race for wealth, with a rule against pouring the budget into research. See docs/balance.md.
extends: wealth-race
name: A race for wealth, with scarce scholars
models:
  scholars: {use: ./scarce-scholars.lua, before: research}
