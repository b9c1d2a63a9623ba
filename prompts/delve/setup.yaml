# Asked at a terminal when no players are named.
welcome: "Who is playing? Name a hero, or several with commas, as in: Ann (she), Bo (he)"
players: "Heroes (Enter picks a name) > "
stand_ins: "Stand-ins, played by the computer (0 to {{ most }}; Enter for none) > "
