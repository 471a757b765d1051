# How each kind of event is felt. Any kind may be listed, also one of your own.
#   shock     hardship that it adds where it happens; less than 0 for good news
#   befalls   the party of the event whose people take it to heart: civ (the default) or other_civ
#   blames    the party whose ruling culture is then liked less, if any
conquest: {shock: 0.2, befalls: other_civ, blames: civ}
famine: {shock: 0.15}
plague: {shock: 0.15}
defeat: {shock: 0.05, blames: other_civ}
victory: {shock: -0.03}
riot: {shock: 0.05}
revolt: {shock: 0.03}
prophet: {shock: 0.03}
schism: {shock: 0.05}
succession: {shock: 0.02}
