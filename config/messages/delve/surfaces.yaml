# What any room shows, where its own text does not say.
wall corner shadow: The walls are as they seem, and hide no other way out.
floor ground: The floor is solid underfoot, and nothing is hidden in it.
ceiling roof: The ceiling stays where it is, with nothing on it to worry about.
door doorway: The ways out are plain to see. What lies beyond them is not, until you go.
air: The air has been down here a long time.
