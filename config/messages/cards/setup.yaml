# Asked at a terminal when no players are named.
welcome: >-
  Who is playing? Give your name, or several with commas, in the order that they sit. Stand-ins fill
  the table up to three.
players: 'Players{{ " (Enter for " ~ usual | series ~ ")" if usual }} > '
stand_ins: "Stand-ins, played by the computer ({{ fewest }} to {{ most }}; Enter for {{ default }}) > "
always_plan: "Plan every room yourself, instead of taking turns? (y/n; Enter for yes) > "
rooms: "How many rooms? (Enter for {{ default }}) > "
