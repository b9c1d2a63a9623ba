# Choosing a theme with --theme, and having a model write a pack for one.
has_its_own: "With {{ flag }}, the rooms are the file's, so there is no theme to choose."
not_a_rule: "{{ path }}: `theme` is not a rule. Choose one with --theme."
not_a_theme: "Give a word of a theme's name, or a premise of up to {{ most }} characters. The themes: {{ names | join(', ') }}."
several: '"{{ text }}" could be {{ names | series("or") }}. Give more of the name.'
unknown: >-
  There is no theme called "{{ text }}". The themes: {{ names | join(", ") }}. With --model, any premise will do.
misspelt: >-
  There is no theme called "{{ text }}". Did you mean {{ near | series("or") }}?
  {{- " If it is a premise for the model, add a word to it." if has_model }}
nearest: "The nearest theme is {{ name }}. With --model, a new one would be written."
veiled: That premise is about a topic in your `veils`. Choose another, or lift the veil in config.toml.

starting: 'The model is writing a pack for "{{ premise }}".'
writing: Writing the pack
so_far: "{{ done }} of {{ total }} done."
interrupted: Stopped. What the model has written is kept, so the same command goes on from here.
nothing_usable: 'The model wrote nothing usable for "{{ premise }}", so there is no pack. {{ trouble }}'
written: |-
  The model wrote {{ written }} entr{{ "y" if written == 1 else "ies" }} for the theme, in {{ spent.requests }} requests and {{ "{:,}".format(spent.tokens) }} tokens.
  {% if missing %}
  The core fills in for what it did not write: {% for part, count in missing.items() %}{{ part }} ({{ count }}){{ "." if loop.last else ", " }}{% endfor +%}
  {% endif %}
  {% if trouble %}
  {{ trouble }} The same --theme asks for the rest, unless you edit the pack first.
  {% endif %}
  The pack is in {{ path }}, to edit and use again.
reused: "Using the pack in {{ path }}, which was written for this premise earlier."
copied: "Using the pack in {{ path }}, a copy of the one written for this premise in {{ source }}."
no_theme_left: >-
  The pack in {{ path }} has nothing in `{{ "cards" if game == "cards" else "themes" }}`. Put that back, or delete the folder to have it written again.
about_the_file: "# A model-written pack. Edit it freely: narrator never writes over an edit."

# By the parts of the plans in prompts/themes/
parts:
  theme: the theme's description
  entrance: entrance
  lair: lair
  library: library
  workbench: workshop
  spring: spring
  room: rooms
  look: looks
  trap: traps
  aggressive: aggressive monsters
  passive: passive monsters
  boss: boss
  treasure: treasures
  grand: grand treasures
  card: cards
