# yaml-language-server: $schema=pack.schema.json
# An entry needs only a name and a text. The rest is optional.

rooms:
  - name: Lost Property Office
    text: Shelves of odd gloves climb into the dark, above a long wooden counter.
    spots: [on the counter, under the counter, on the lowest shelf, among the gloves]
    details:
      gloves: They are all left-handed, and some are waving.
  - name: Waiting Room
    text: Hard chairs line the walls, under a clock that has been told not to bother.

# What an object looks like. Whether it is a trap, treasure or gear is drawn afterwards.
looks:
  - name: cardboard suitcase
    text: It is labelled for nine towns, and tied up with a tie.
    kind: box
  - name: bowler hat
    text: There is a ticket in the band.
    kind: garment
    slot: head
  - name: yellow galoshes
    text: They are still wet inside.
  - name: brass whistle
    text: The pea has been replaced with a smaller pea.

traps:
  - name: Late Train
    text: A whistle shrieks, and the front of an express bursts out of the wall.
    sound: A steam whistle, very close.
    # A power with one of these tags is proposed for +1.
    weak_to:
      time: It is already late, and can be made later.
    lines:
      evaded:
        - >-
          The express misses {{ hero }} by an inch, and apologises for the delay.

monsters:
  - name: Ticket Inspector
    text: Seven feet of serge, with a hole punch the size of a bear trap.
    weak_to:
      paperwork: It has to read whatever it is handed.
  - name: Stray Umbrella
    text: It hops after anyone who looks like its owner.
    passive: true
    wants: [soft]

treasures:
  - name: golden ticket stub
    text: It was good for one journey to anywhere, and has been used.
    value: 40

spells:
  - {name: Mind the Doors, text: Slides two heavy doors shut out of thin air., tags: [shield]}
  - {name: Leaves on the Line, text: Buries the floor in wet autumn., tags: [grease, plant]}
  - {name: Platform Announcement, text: Booms something that nobody can understand., tags: [noise]}
  - {name: Replacement Bus, text: Moves anything a short way by a very long route., tags: [time]}
  - {name: Buffet Trolley, text: Sends hot tea and sandwiches rattling ahead., tags: [food]}
