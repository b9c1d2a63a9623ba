# For a pack's entries that give only a name and a sentence.
theme: A part of the Infinity Dungeon that few have seen.
obstacle: obstacle
items:
  long plank: It is nearly long enough for anything.
  tin bucket: Empty, apart from an echo.
  coil of rope: There is rather a lot of it.
  black umbrella: It opens when it feels like it.
  rubber chicken: It has been through a great deal.
  stepladder: The top step says DO NOT.
  tablecloth: Red and white, and big enough for a wedding.
  frying pan: Heavy, and still warm.
  bicycle pump: It wheezes.
  feather pillow: It is fuller than it looks.
reward: {name: reward, text: It comes with the thanks of all concerned.}
quest: {name: The Boss, kind: beat, goal: Beat whatever rules this place.}
substitute: {name: Substitute, text: is keeping the seat warm}
