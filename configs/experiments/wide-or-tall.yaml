# How dear must each extra province be before a compact Rome does better than one that spreads?
command: compare
scenario: wide-or-tall/scenario.yaml
vary: {tall.radius@Rome: [99, 4]}
by: {overext.dose: [0, 0.03, 0.1, 0.3, 1]}
metric: [share, richest]
