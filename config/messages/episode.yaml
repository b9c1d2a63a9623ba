# Words for scripts and episodes.
prologue: Prologue
epilogue: Epilogue
first_chapter: The Beginning
narrator: Narrator
namesake: "{{ name }} (the player)"
chapter: "A new chapter: {{ name }}."
back_in: Back in the {{ place }}.
previously: Previously. {{ deeds | join(" ") }}
bridge: >-
  {% if rooms > 1 %}{{ ["The story goes on through %d more rooms.", "The next %d rooms go by.", "We pass over %d rooms."][turn % 3] | format(rooms) }}
  {%- elif rooms %}Another room goes by.
  {%- else %}{{ ["A little time passes.", "One thing leads to another.", "Some while later, the story goes on."][turn % 3] }}{% endif %}
  {{- " On the way, this happened. " ~ deeds | join(" ") if deeds }}
announcement: "{{ title }}. A game of Infinity Dungeon. The voices in this episode are synthetic."
disclosure: The voices in this episode are synthetic, made by AI text-to-speech.
blurb: An actual play of Infinity Dungeon.
series: Infinity Dungeon
artist: "{{ names | series }}, in synthetic voices"
credit: >-
  The Infinity Dungeon games are by D. Brad Talton Jr. and Level 99 Games. This is an unofficial actual
  play, and is not connected with them.
cast_file: |-
  # Who speaks in which voice. Edit this, and run the same command again with --force.
  # A number after a voice is its speed, from 0.5 to 2, as in `bm_george 0.9`.
  # Kokoro's voices begin with a for American or b for British, and then f or m:
  # {{ (pools.narrator + pools.she) | sort | join(" ") }}
  # {{ pools.he | sort | join(" ") }}
  {{ voices }}

  # The same for --speech-url. Any voice that the server has will do.
  {{ server_voices }}

  # How to say a name or a word. Captions keep the spelling.
  say:
    # Siobhan: shiv-awn

no_such_scene: "There is no scene {{ first }}: the game has {{ count }}."
no_such_chapter: >-
  {% if names %}No one chapter is called "{{ wanted }}". Choose from: {{ names | join(", ") }}.
  {%- else %}This game has no chapters. In play, `mark chapter NAME` begins one.{% endif %}
nothing_left: Nothing is left after those cuts.
needs_the_extra: |-
  Sound needs the `audio` extra. In the folder that you installed narrator from, run:
    pip install '.[audio]'
  Or give --no-audio, which needs nothing more.
needs_older_python: Kokoro needs Python 3.13 or older. Install narrator with that, or give --speech-url or --no-audio.
no_model_download: "Kokoro could not be downloaded from huggingface.co/{{ hub }} ({{ cause }}). Check the network, and run this again."
no_voice_download: >-
  Kokoro's voices could not be downloaded from huggingface.co/{{ hub }} ({{ cause }}). Check the network, or give
  --voices with a folder of its .bin files, which are also in the npm package kokoro-js.
no_voice_file: "{{ path }} is missing, or is not one of Kokoro's voice files."
no_cache: "Cannot keep the speech in {{ path }}: {{ cause }}"
server: >-
  The speech server at {{ server }}
  {{ {"unreachable": "cannot be reached", "no_way_through": "cannot be reached through the proxy", "bad_tls": "has no secure connection",
  "too_slow": "took over %g s for one line" | format(settings.passage_seconds), "no_key": "needs an API key", "bad_key": "refused the API key",
  "busy": "is limiting requests", "no_credit": "says that the account is out of credit", "unknown_model": "has no such model",
  "wrong_address": "has no speech API there", "bad_reply": "answered with no sound", "server_error": "reports an error of its own"}.get(failure.cause, "refused a request") }}
  {{- " (" ~ failure.detail.rstrip(". ") | truncate(240, true) ~ ")" if failure.detail }}.
  {% if failure.cause == "too_slow" %}Raise passage_seconds in config.toml.
  {%- elif failure.cause in ("no_key", "bad_key") %}Set its key in NARRATOR_API_KEY, with its address in NARRATOR_BASE_URL.
  {%- elif failure.cause not in ("busy", "no_credit", "server_error") %}Check --speech-url, which usually ends in /v1, --speech-model, and server_voices in the cast file.{% endif %}
  The lines that were spoken are kept.
speaking: Speaking
interrupted: Stopped. The lines that were spoken are kept, so the same command goes on from here.
already_there: "{{ paths[0] }} already exists{{ ', and so do others' if paths[1:] }}. Give another --out, or --force."
done: |-
  Wrote {{ out }}: {{ names | join(", ") }}.
  {{ script.title }} runs {{ minutes }} minute{{ "s" if minutes != 1 }}{{ {"synthetic": "", "live": ", by the times of play", "none": ", by estimate"}[sound] }}.
  {% if sound == "synthetic" %}
  To change a voice or how a name is said, edit {{ cast }}, and run this again with --force.
  {% elif sound == "live" %}
  Put your recording there as episode.mp3, and script.html will follow it.
  {% else %}
  To line the times up with a live recording, type `mark sync` as you start recording.
  {% endif %}
