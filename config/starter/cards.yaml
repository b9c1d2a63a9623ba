# yaml-language-server: $schema=pack.schema.json
# To stand alone, the card game needs six cards, and one more character than there are players.

cards:
  - name: Rush Hour
    text: Nine thousand commuters are pouring out of the only door, and will be until Friday.
    number: 11
    obstacle: {name: commuters, text: Nobody has made eye contact since Monday., alive: true}
    lock:
      text: The ticket gate is locked.
      key: The key is in somebody's sandwich.
    item: {name: luggage trolley, text: It steers to the left.}
    fate: was carried to the end of the line
    lines:
      death:
        - >-
          {{ hero }} is swept on to the 8.14, folded in half and done like a crossword.

characters:
  - name: Porter Pilbeam
    role: a porter who has never put anything down
    text: Still has a trunk from his first morning.
    flaw: Picks up whatever is nearest.
    gifts:
      - {name: heavy lifting, text: Can always carry one more thing., called: [carry, lift]}
