exists: >-
  {{ path }} already exists. Go on with it by `narrator resume`, or give --save a new name.
in_use: >-
  {{ path }} is open in another game. Quit that one first.
cannot_open: >-
  Cannot open {{ path }}: {{ cause }}.
cannot_write: >-
  Cannot write {{ path }}: {{ cause }}.
not_a_save: >-
  {{ path }} is not a narrator save.
too_new: >-
  {{ path }} is in save format {{ version }}, which needs a newer narrator.
too_big: >-
  {{ path }} is too big for a save, which has at most {{ most // 1000000 }} MB.
too_long: >-
  Line {{ line }} of {{ path }} is too long for a save's, which has at most {{ most // 1000000 }} MB.
closed: >-
  {{ path }} has been closed. Resume it to play on.
damaged: >-
  {{ path }} is damaged at line {{ line }}. It has been left as it is.
unknown_game: >-
  {{ path }} is of a game that this narrator does not play.
never_began: >-
  {{ path }} was cut off before its game began, so there is nothing to resume.

# When an open game's file is disturbed.
moved: "{{ old }} has been moved, so the game is now saved in {{ path }}."
gone: "{{ old }} was gone, so the whole game has been saved again, in {{ path }}."
changed: >-
  Something else has changed {{ old }}, which is left as it is. The whole game is now saved in {{ path }}.
