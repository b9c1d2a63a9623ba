which: Which do you mean, {{ options | series("or") }}?
did_you_mean: >-
  Did you mean {{ options | series("or") }}?{{ " (y)" if options | length == 1 else "" }}
too_long: That line is over {{ most }} characters long.
nothing_to_undo: There is nothing to undo.
nothing_to_repeat: There is no earlier command to repeat.
confirm_peek: You have seen what happened. The dice will not change, and the final tally will count a peek. Undo?
undone: Undone.{{ " That was a peek." if peek else "" }}
never_mind: Never mind, then.
began: >-
  Seed {{ seed }}.{{ " Every step is saved as you play." if saved else "" }}
resumed: Seed {{ seed }}, resumed.{{ " The last thing told:" if told else "" }}
cut_line: The last line of the save was cut short. It is set aside in {{ path }}.
waiting: The narrator is thinking (Ctrl-C to skip)
farewell: "Saved. To go on: narrator resume {{ save }}"
finished: The whole game is saved in {{ path }}
no_saves: There are no saved games in {{ folder }}. Start one with `narrator play`.
cannot_print: "Cannot use the terminal or pipe: {{ cause }}. The game so far is saved."
speech: '{{ speaker }} ({{ role }}): "{{ text }}"'
no_such_topic: There is help on {{ topics | series }}.
name_length: A name or trait takes 1 to {{ most }} characters.
name_taken: Two seats are called {{ name }}.
room_count: "--rooms takes {{ fewest }} to {{ most }}."
other_game: >-
  {{ {"fixed_gm": "--gm", "real_dice": "--dice real"}.get(option, "--" ~ option | replace("_", "-")) }}
  belongs to the other game.
ask_again: Give a number from {{ fewest }} to {{ most }}, or just press Enter.
clock: "{{ seconds }} s to think"
clock_plain: "{{ seconds }} seconds to think. Enter stops the clock."
time_is_up: Time is up. Press Enter.
