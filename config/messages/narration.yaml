# What retake, edit, why, veil and usage say.
no_other_way: The built-in narrator has no other way to tell that. `edit` takes your own words.
note_unread: That is the built-in narrator, which cannot follow a note.
excerpt: "{{ told.speaker ~ ': ' if told.speaker }}{{ told.text | replace('\n', ' ') | truncate(most) }}"
how_to_edit: "`edit {{ number }}: your words` replaces a passage, and `retake {{ number }}` has it told again."
edited: Passage {{ number }} is now in the GM's words. `retake {{ number }}` gives it back to the narrator.
veils: >-
  {% if topics %}Veiled: {{ topics | join(", ") }}.
  {%- if hidden %} No sentence will be told with {% for word, others in hidden.items() %}{{ "; or with " if not loop.first }}"{{ word }}"
  {{- " (or " ~ others | join(", ") ~ ")" if others }}{% endfor %}, in any form.{% endif %} `unveil TOPIC` lifts one.
  {%- else %}Nothing is veiled. `veil TOPIC` keeps a topic out of the telling.{% endif %}

system: |-
  Every prompt begins:
  {{ request.system | indent(4, true) }}
draft: |-
  Prompt {{ number }}:
  {{ draft.request.user | indent(4, true) }}
  Reply: {{ draft.reply or ("cut short, and not shown." if draft.faults else "none came.") }}
  {% if draft.reading %}
  Read-back: {{ draft.reading | truncate(400) }}
  {% endif %}
  {% if draft.reply and not is_advice %}
  Checks: {{ "turned down. " ~ draft.faults | join(" ") if draft.faults else "passed." }}
  {% endif %}
why_told: '{{ "The passage is the model''s." if told.source == "model" else "The passage repeats an earlier answer." }}'
why_gm: The passage is the GM's own words.
why_forgotten: >-
  The passage is {{ "the model's" if told.source == "model" else "built-in" }}. It was told too long ago, or before this game was
  resumed, and prompts are not saved.
why_no_model: The passage is built-in. No model is named, so there was no prompt and nothing to check.
why_never_asked: The passage is built-in. A small moment, or one that comes before a roll, is never given to a model.
why_veiled: The passage is built-in. Its facts touch a veiled topic, so the model was not asked.
why_unearned: The passage is built-in. The model has not earned the telling, or not yet. `narrator doctor` says why.
why_no_wait: The passage is built-in. The model's would have cost too long a wait, or too many tokens for one room.
why_hurried: The passage is built-in, because the wait was skipped.
why_fell_back: So the passage is the built-in narrator's.
why_resting: The passage is built-in. The model was not asked, as it has been failing or has reached its cap.

why_no_proposal: No such proposal has been made since this game was opened. `why proposal 2` is the one before the latest.
why_advice_given: '{{ "The proposal is the model''s." if proposals else "The model proposed nothing." }}'
why_advice_no_model: The advice is built-in. No model is named, so it goes by the tags and the words used.
why_advice_unasked: The advice is built-in. The model has not earned the advising, or is not asked about this.
why_advice_turned_down: The model's advice was turned down, as malformed, foretelling, hinting or veiled. So the advice is built-in.
why_advice_unanswered: No answer came from the model, so the advice is built-in.
usage: |-
  Requests: {{ "{:,}".format(usage.requests) }}. Tokens: {{ "{:,} ({:,} in, {:,} out)".format(usage.tokens, usage.tokens_in, usage.tokens_out) }}
  {{- ", of a cap of {:,}".format(settings.token_cap) if settings and settings.token_cap }}.
  The model wrote {{ by_model }} of {{ passages }} passages ({{ (100 * by_model / passages) | round | int }}%).
  {% if settings and settings.prices %}
  Cost: {{ "%.4f" | format((usage.tokens_in * settings.prices[0] + usage.tokens_out * settings.prices[1]) / 1e6) }}, at the prices that you set.
  {% endif %}
  {% if not settings %}
  No model is named.
  {% elif settings.look_ahead %}
  What is written ahead for a roll is counted after that roll.
  {% endif %}
