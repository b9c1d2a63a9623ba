# Asked at a terminal when no players are named.
welcome: "Who is playing? Name a hero, or several with commas, as in: Ann (she), Bo (he)"
players: 'Heroes (Enter {{ "for " ~ usual | series if usual else "picks a name" }}) > '
stand_ins: "Stand-ins, played by the computer (0 to {{ most }}; Enter for none) > "
rules: >-
  We recommend a saga: three levels that can be won or lost, with a pedlar to spend the haul on. The book's
  rules have no end and little danger. The perilous rules are the book's, with harder fights.
which_rules: "Rules (s for a saga, p for perilous; Enter for the book) > "
