# What can be wrong with a dungeon file, a GM's notes or a pack.
at: "{{ path }}, line {{ line }}: {{ problem }}"
unreadable: "Cannot read {{ path }}: {{ cause }}."
too_big: "{{ path }} is over {{ '{:,}'.format(most) }} bytes, which is the limit."
not_utf8: This is not UTF-8 text. Save the file as UTF-8.
not_yaml: "This is not YAML ({{ cause }}). Check the indentation, and put quotes round text that has a colon or starts with a symbol."
tab: This line is indented with a tab. YAML needs spaces.
fence: Remove the lines of backticks round the YAML.
number_sign: "YAML would take all from the # for a comment. Put quotes round this text."
two_documents: A second YAML document starts here. Remove the `---` before it.
no_anchor: Text that starts with * needs quotes.
odd_key: A key must be plain text. Text that starts with a bracket needs quotes.
key_twice: "`{{ name }}` is given twice."
long_text: "This text is over {{ '{:,}'.format(most) }} characters, which is the limit."
too_deep: This is nested more than {{ most }} deep, which is the limit.
too_many: "By here the file holds over {{ '{:,}'.format(most) }} values, counting aliases in full, which is the limit."
empty: There is nothing in this file.

# By the kind of error that pydantic gives
missing: "`{{ name }}` is missing."
extra_forbidden: "`{{ name }}` is not a key that belongs here.{{ ' Did you mean `' ~ near ~ '`?' if near }}"
literal_error: >-
  "{{ given | truncate(40) }}" will not do here. {{ "Did you mean `" ~ near ~ "`?" if near else "Choose from: " ~ options | join(", ") ~ "." }}
int_parsing: "`{{ name }}` must be a whole number, in digits."
bool_parsing: "`{{ name }}` must be true or false."
string_type: "`{{ name }}` must be text. If it has a colon or starts with a bracket, put it in quotes."
tuple_type: "`{{ name }}` must be a list, with a dash before each entry."
model_type: "{{ '`' ~ name ~ '`' if name else 'This' }} needs keys, such as `name: ...`."
dict_type: "`{{ name }}` needs keys, each with a colon after it."
too_long: "`{{ name }}` is too long: the limit is {{ error.ctx.max_length }} {{ 'characters' if error.input is string else 'entries' }}."
value_error: "{{ error.ctx.error }}"
invalid: "`{{ name }}`: {{ error.msg }}."

# Dungeon files
too_new: This dungeon is in format {{ version }}, which needs a newer narrator.
other_game: This dungeon is for `{{ found }}`, not `{{ asked }}`.
comment_read_aloud: "A # inside this text is no comment, and the players would see it. Move it to `notes` or, if it is meant for them, put the text in quotes."
room_count: A dungeon has 1 to {{ most }} rooms.
number_twice: Two rooms have the number {{ number }}.
name_twice: Two {{ what }} are called {{ name }}.
no_such_room: There is no room {{ number }} for the {{ direction }} exit to lead to.
off_the_grid: "Rooms lie on a square grid, and by the other exits room {{ number }} is not {{ direction }} of this one."
same_square: By the exits, rooms {{ first }} and {{ second }} would be in the same place.
unreachable: No exits lead to this room from the first one.
hides_two: An object hides one of `trap`, `treasure` and `gear`, and not more.
hostile_entrance: The first room is the entrance, where a monster must be passive.
no_such_rules: "{{ error }}"

# A GM's notes
no_rooms: No rooms were found. Give each a heading or a number; in YAML, list them under `rooms`; in CSV, have a column called `name`.
not_notes: "{{ path }} should end in {{ suffixes | series('or') }}, or be a folder."
not_json: "This is not JSON: {{ cause }}."
odd_export: "{{ path }} is not an export that can be read: {{ problem.loc | join('.') }}: {{ problem.msg }}."
big_folder: "{{ path }} has over {{ '{:,}'.format(files) }} notes or {{ size // 1000000 }} MB of them, which is the limit. Name the dungeon's own folder."
too_many_lines: "There are over {{ '{:,}'.format(most) }} lines, which is the limit."
too_many_rooms: There are over {{ most }} rooms, which is the limit.
too_many_objects: This room lists over {{ most }} objects and monsters, which is the limit.

# Packs
not_a_folder: "{{ path }} is not a folder. `narrator pack new` starts a pack."
empty_pack: "{{ path }} holds no .yaml files."
not_a_plain_file: "{{ path }} is a link, or not a plain file. A pack may hold only its own files."
single_braces: "A placeholder has two braces on each side."
pack_too_big: "{{ path }} is too big for a pack, whose limit is {{ files }} files and {{ '{:,}'.format(most) }} bytes."
too_many_entries: "A pack holds up to {{ '{:,}'.format(most) }} entries."
not_a_pack_file: A pack's file lists entries under their kind, such as `rooms:` or `traps:`.
duplicate: "There is already an entry in `{{ kind }}` called {{ name }}, in {{ other.name }}. Rename or remove one."
unknown: >-
  "{{ given | truncate(40) }}" is not a known {{ what }}.
  {% if near %}Did you mean `{{ near }}`?{% elif known %}Choose from: {{ known | join(", ") }}.{% else %}This kind of entry has none.{% endif %}
  {{- " To make it one, list it under `" ~ what ~ "s`." if what in ("tag", "good", "theme") }}
no_key: "This lock has no key. Say where in the room it is, as in `key: The key is under the mat.`"
fetch_no_key: "`fetch` must mention the key."
text_is_plain: "`text` is told as it stands. Placeholders belong in `lines`."
bad_template: "This line's braces are broken. A placeholder looks like {% raw %}{{ hero }}{% endraw %}."
only_placeholders: >-
  A line may hold only placeholders such as {% raw %}{{ hero }} or {{ foe.is }}{% endraw %}, and the filters {{ filters | series }}.
no_such_noun: "There is no `{{ name }}` at this moment. {{ 'Choose from: ' ~ nouns | join(', ') ~ '.' if nouns else 'It takes no placeholders.' }}"
no_such_form: "`{{ name }}` has no `.{{ form }}`.{{ ' Choose from: ' ~ forms | join(', ') ~ '.' if forms }}"
lacking: >-
  The packs stand alone, and for this game they need at least: {% for kind, least in kinds.items() %}{{ least }} in `{{ kind }}`{{ ", " if not loop.last }}{% endfor %}.

# Rule presets
no_preset: "There is no preset or file called `{{ name }}`. The presets: {{ presets | join(', ') }}."
toml_too_deep: "{{ path }} is nested too deeply to read."
not_toml: "{{ path }} is not TOML: {{ error }}."
bad_rule: "{{ path }}: `{{ name }}` {{ 'is not a rule' if unknown else 'will not do: ' ~ cause }}.{{ ' Did you mean `' ~ near ~ '`?' if unknown and near }}"

# narrator pack
pack_exists: "{{ path }} already exists. Give a new folder."
pack_started: "Started a pack in {{ path }}. Try it with: narrator play --pack {{ path }}"
pack_faults: "{{ path }} has {{ count }} fault{{ 's' if count > 1 }}."
cannot_play: "For `{{ game }}`: {{ lacking }}"
pack_is_fine: >-
  {{ path }} has no faults{% for kind, count in counts.items() if count %}{{ ". " if loop.first else ", " }}{{ kind | cap if loop.first else kind }}: {{ count }}{% endfor %}.
no_such_voice: 'Kokoro has no English voice "{{ voice }}".{{ " Did you mean " ~ near ~ "?" if near }}'
voice_speed: A voice's speed is from 0.5 to 2.
