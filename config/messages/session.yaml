which: Which do you mean, {{ options | series("or") }}?
did_you_mean: >-
  Did you mean {{ options | series("or") }}?{{ " (y)" if options | length == 1 else "" }}
stopped: >-
  Stopped before `{{ lines | join("`, `") }}`.{{ " " ~ why if why }}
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
farewell: "Saved. To go on: narrator resume {{ arguments }}"
finished: The whole game is saved in {{ path }}
no_saves: There are no saved games in {{ folder }}. Start one with `narrator play`.
cannot_print: "Cannot use {{ path or 'the terminal or pipe' }}: {{ cause }}."
our_fault: |-
  narrator has hit a fault of its own: {{ error | truncate(120) }}. Every step that was shown is saved.
  To report it, run the same command with PYTHONDEVMODE=1 for the details.
speech: '{{ speaker }}{{ " (" ~ role ~ ")" if role }}: "{{ text }}"'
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
number_or_words: >-
  For passage {{ number }}, put a colon after the number. For the last passage, put one before your words.
no_such_passage: The passages are numbered 1 to {{ most }}. `passages` lists the latest.
too_long_ago: That passage is too far back to retake. `edit` can still replace it.
gms_own_words: The GM told that in their own words. `edit` replaces them.
name_a_topic: Nothing was veiled. Name the topic itself, as in `veil spiders`.
topic_length: A topic takes up to {{ most }} characters. Put commas between several.
too_many_veils: Up to {{ most }} topics can be veiled. `unveil TOPIC` lifts one.
not_veiled: >-
  {{ "Name one of: " ~ topics | join(", ") ~ "." if topics else "Nothing has been veiled in this game." }}
  A topic in the settings is lifted there.
no_such_voice: "There is no voice or file called {{ name }}. The voices: {{ voices | join(', ') }}."
voice_not_text: "{{ name }} is not UTF-8 text."
voice_length: "{{ name }} must describe a voice in 1 to about 130 words."
voice_needs_a_model: A voice is for a model, and none is named. The built-in narrator has just the one.
model_is_gone: >-
  A model told this game, and none is named now, so the built-in narrator carries on. To bring it back, in the same
  voice, quit and resume with {{ flag }} and its --base-url.
dungeon_pack_gone: >-
  The dungeon's pack {{ path }} is not there, so its own lines are not told and nothing new is dealt from it.
  Mend `packs` in the file, or give --pack.
packs_gone: "{{ problem }} Whatever has been dealt is in the save, and new draws come from the core pack."
choose_again: "Choose {{ options | series('or') }}, or just press Enter."
problems: |-
  {{ first }}
  {% if more %}There {{ "is 1 more problem" if more == 1 else "are " ~ more ~ " more problems" }}.{{ " `narrator pack check` lists them all." if in_a_pack }}{% endif %}
aside_needs_words: "Add the words, as in `say Mind the step!`, `mark chapter The Descent` or `mark cut`."
aside: >-
  {{ {"say": "Table talk", "chapter": "A new chapter", "note": "A note for the editor", "cut": "The start of a cut",
  "resume": "The end of a cut", "sync": "The time of your recording's clap"}[kind] }}, kept for the script. It is no move in the game.
  {{- " Scripts leave out all from here until `mark resume`." if kind == "cut" }}
no_such_game: "The games are {{ games | series }}."
pronouns: "A player's pronouns are {{ sets | series('or') }}."

# Seats
no_such_seat: "{{ name }} has no seat in this game. The players are {{ seats | series }}."
not_yours: "Only {{ seats | series('or') }} can do that."
not_your_turn: "The table is waiting for {{ waiting_for | series }}."
not_your_veil: Only the GM can lift that veil, or whoever asked for it since the game was last opened.
moved_on: The game has moved on since you were asked. Say it again if you still mean it.
last_human: Somebody has to stay and play. To stop for now, just leave, since every step is saved.
no_change_of_seat: "{{ name }} is {{ 'a stand-in' if away else 'played by a person' }} already."
hurried: The built-in narrator will finish this one.
nobody_is_waiting: Nobody is waiting for the narrator just now.
prompt_waiting: "Waiting for {{ waiting_for | series }} >"
prompt_confirm: "(y/n) >"
secrets_need_a_fixed_gm: Only a fixed GM with no hero (`--gm NAME`) may see the secrets.
secrets_not_here: This screen holds only what players may see. Ask for secrets at a terminal.
past_runs: "Your latest sagas (`narrator saves --sagas` lists them all):"
