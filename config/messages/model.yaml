# Each names the cause and the cure. `why` is the server's own reason. In a game, each is shown once.
notice: "{{ trouble }} The built-in narrator carries on."
why: '{{ " (" ~ reason | truncate(240, true) ~ ")" if reason }}'
unreachable: "Cannot reach the model server at {{ server }}{{ why }}: start it, or check --base-url."
no_way_through: >-
  Cannot reach {{ server }} through the proxy{{ why }}: check the proxy and --base-url, or add the server to NO_PROXY.
bad_tls: >-
  Cannot make a secure connection to {{ server }}{{ why }}: a local server is usually http://, and one with its own
  certificate needs SSL_CERT_FILE.
too_slow: >-
  The model took over {{ "%g" | format(seconds) }} s: try a smaller one, or raise passage_seconds or proposal_seconds in config.toml.
loading: "{{ server }} seems to be still loading {{ model }}{{ why }}, which will join in when it is ready."
never_loaded: >-
  {{ server }} took too long to load {{ model }} or to answer at all{{ why }}: see its log, or try a smaller --model.
no_memory: "{{ model }} does not fit in the memory at {{ server }}{{ why }}: close other programs, or try a smaller --model."
no_key: >-
  {{ server }} needs an API key{{ why }}:
  {% if settings.withheld_key %}the one in {{ settings.withheld_key }} is for another server, so set this one's in NARRATOR_API_KEY,
  with its address in NARRATOR_BASE_URL,{% else %}set NARRATOR_API_KEY{% endif %} and start again.
bad_key: "{{ server }} refused the API key{{ why }}: check NARRATOR_API_KEY, or wherever else you set it, and start again."
forbidden: >-
  {{ server }} forbids the request{{ why }}: check that it has an API key which may use {{ model }}, and that it serves your
  network and region.
unknown_model: '{{ server }} has no model "{{ model }}"{{ why }}: check --model, and that {{ "the server has it" if "/v1" in settings.address else "--base-url ends in /v1" }}.'
wrong_address: "{{ server }} has no chat API at {{ settings.address }}{{ why }}: check --base-url, which usually ends in /v1."
data_policy: >-
  The account's data policy at {{ server }} rules out {{ model }}{{ why }}: change its privacy settings, or try another --model.
no_credit: "The account at {{ server }} is out of credit{{ why }}: top it up and start again."
busy: "{{ server }} is limiting requests{{ why }}: wait a little, or raise the account's rate limit."
server_error: "The model server at {{ server }} reports an error of its own{{ why }}: see its log or status page."
refused: "{{ server }} refused the request{{ why }}: check --model."
refused_words: "{{ server }} would not take the words of a request{{ why }}: if that keeps happening, try another --model."
too_long: "The context of {{ model }} is too small for a prompt{{ why }}: give it at least 4,096 tokens."
bad_reply: "{{ server }} answered without any text from a model{{ why }}: check --model, and that --base-url ends in /v1."
only_reasoning: "{{ model }} spends every token on reasoning and writes nothing{{ why }}: turn its thinking off, or try another --model."
foreign: >-
  {{ model }} wrote in another language, and only English can be checked: choose a --voice that is written in English and asks for no other.
unearned: "{{ model }} has not earned the telling, so it was not asked: `narrator doctor` says why."
jobs: >-
  {% set doing = {"telling": "tells the story" ~ (" where that needs no long wait" if slow else ""), "advising": "advises the GM", "reading": "reads unclear lines"} %}
  {{- model }} {{ doing.items() | selectattr(0, "in", earned) | map("last") | series or "has earned no job" }}.
  {{- " The rest is built in, and `narrator doctor` says why." if doing | reject("in", earned) | list }}
unfit: "What {{ model }} writes keeps failing the checks: try a more capable --model."
no_client: "Cannot set up a connection{{ why }}: check the proxy and SSL_CERT_FILE variables."
capped: "The cap of {{ '{:,}'.format(settings.token_cap) }} tokens is reached: to go on with the model, raise token_cap in config.toml and resume."
batch_capped: "The cap of {{ '{:,}'.format(settings.batch_token_cap) }} tokens is reached: raise batch_token_cap in config.toml."
batch_too_slow: "The deadline of {{ '%g' | format(seconds) }} s is reached: raise batch_seconds in config.toml."
