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
ask_players: "Who is playing? Name a hero, or several with commas, as in: Ann (she), Bo (he)"
ask_players_prompt: "Heroes (Enter picks a name) > "
ask_stand_ins_prompt: "Stand-ins, played by the computer (0 to {{ most }}; Enter for none) > "
cannot_print: "Cannot use the terminal or pipe: {{ cause }}. The game so far is saved."
