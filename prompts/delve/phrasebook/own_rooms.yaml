# For `narrator describe`. These must suit any room and any object, and add nothing that matters.

glimpse:
  - "This is {{ room.a }}."
  - "You come to {{ room.a }}."
  - "Before you {{ room.is }} {{ room.a }}."
  - "The way opens on {{ room.a }}."
  - "Here {{ room.is }} {{ room.a }}."
  - "You find yourself at {{ room.a }}."

unnamed:
  - You go on, and come to somewhere new.
  - The way brings you to a place that you have not seen before.
own_1:
  - "{{ one.spot }} {{ one.is }} {{ one.a }}."
  - "There {{ one.is }} {{ one.a }} {{ one.spot }}."
  - "You can see {{ one.a }} {{ one.spot }}."
  - "{{ one.a }} can be made out {{ one.spot }}."
own_2:
  - "{{ one.spot }} {{ one.is }} {{ one.a }}, and {{ two.spot }}, {{ two.a }}."
  - "There {{ one.is }} {{ one.a }} {{ one.spot }}, and {{ two.a }} {{ two.spot }}."
  - "You notice {{ one.a }} {{ one.spot }}, and then {{ two.a }} {{ two.spot }}."
  - "{{ one.a }} and {{ two.a }} share the place."
  - "{{ one.a }} {{ one.is }} {{ one.spot }}; {{ two.spot }} {{ two.is }} {{ two.a }}."
inventory:
  - "A slow look round takes in {{ things }}."
  - "Between here and the far side are {{ things }}."
  - "You can see {{ things }}."
present:
  - "The place is not empty: there {{ foe.is }} {{ foe.a }}."
  - "{{ foe.a }} {{ foe.is }} here already."
  - "And then there {{ foe.is }} {{ foe.a }}."
  - "Last of all, you notice {{ foe.a }}."

mood:
  - {when: [wet], text: Black water slaps at the walls and throws the light back in pieces.}
  - {when: [wet], text: "A green tide mark runs round the walls, and everything below it shines."}
  - {when: [wet], text: "Drips fall in three places, each keeping its own time."}
  - {when: [tomb], text: "Names run along the walls in rows, worn down to their first letters."}
  - {when: [tomb], text: It smells of cold clay and of flowers that gave up a century ago.}
  - {when: [tomb], text: "The ceiling is low, having been built for people who were lying down."}
  - {when: [holy], text: Old incense has soaked so far into the stone that it still smells of feast days.}
  - {when: [holy], text: "Knees have worn two hollows in the floor, side by side."}
  - {when: [holy], text: "The smallest cough goes up into the vaulting and comes back as a hymn."}
  - {when: [books], text: "The air is dry and tastes of paper, glue and mouse."}
  - {when: [books], text: Ink has been spilt on this floor so often that it amounts to a pattern.}
  - {when: [books], text: It is the kind of quiet that somebody once enforced.}
  - {when: [food], text: "Years of smoke and fat have varnished the ceiling brown."}
  - {when: [food], text: It still smells of onions. It always will.}
  - {when: [food], text: The floor holds on to each boot for a moment before letting go.}
  - {when: [forge], text: "Soot lies on every ledge, as deep and soft as fur."}
  - {when: [forge], text: The air tastes of iron filings and burnt oil.}
  - {when: [forge], text: Sparks have freckled the floor with thousands of small black scars.}
  - {when: [cave], text: "The rock bulges and folds overhead, and no two steps are level."}
  - {when: [cave], text: "Pale threads of stone hang from the roof, each with one bead of water."}
  - {when: [cave], text: It smells of wet earth and of never having seen the sun.}
  - {when: [cell], text: Somebody has scratched the days on the wall in fives and run out of wall.}
  - {when: [cell], text: Rust has run down the stones in long brown streaks.}
  - {when: [cell], text: It smells of old straw and long waiting.}
  - {when: [grand], text: "It was built to make visitors feel small, and it still works."}
  - {when: [grand], text: Flakes of gilt drift down from the ceiling and glitter in the cracks of the floor.}
  - {when: [grand], text: "The floor was polished once, and in places it remembers."}
  - {when: [bed], text: "The air is close and woolly, like the inside of a drawer."}
  - {when: [bed], text: Pale squares on the walls show where pictures used to hang.}
  - {when: [arms], text: "It smells of oil, leather and feet."}
  - {when: [arms], text: The doorpost is notched all over by people with something sharp and nothing to do.}
  - {when: [green], text: "Roots have lifted the floor into slow waves, and moss has upholstered them."}
  - {when: [green], text: "The air is warm and thick, and smells of things growing as hard as they can."}
  - {when: [cold], text: "Frost furs every surface, and breath hangs about long after it is finished with."}
  - {when: [cold], text: The floor ticks and squeaks with cold.}
  - {when: [hot], text: "The air wobbles, and dries the eyes between one blink and the next."}
  - {when: [hot], text: Flakes of ash rise from the floor and take their time coming down.}
  - {when: [magic], text: "Something has stained the ceiling violet, from below and at speed."}
  - {when: [magic], text: "Chalk sums cover the walls, and end in a long, downward scrape."}
  - {when: [ruin], text: "A crack runs from floor to ceiling, wide enough to post a letter in."}
  - {when: [ruin], text: Fallen plaster crunches underfoot like stale cake.}
  - {when: [store], text: "It smells of sacking, apples and damp."}
  - {when: [store], text: Clean rings in the dust show where things stood for years.}
