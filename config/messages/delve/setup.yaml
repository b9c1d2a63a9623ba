# Asked at a terminal when no players are named.
welcome: "Who is playing? Name a hero, or several with commas, as in: Ann (she), Bo (he)"
players: 'Heroes (Enter {{ "for " ~ usual | series if usual else "picks a name" }}) > '
stand_ins: "Stand-ins, played by the computer (0 to {{ most }}; Enter for none) > "
rules: >-
  By the book, a hero with a strong spell is rarely in danger. We recommend the perilous rules: a power
  used in a fight sits out your next contest, and monsters roll +5 for each companion.
which_rules: "Rules (p for perilous; Enter for the book) > "
