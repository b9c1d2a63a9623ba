# Each names the cause and the cure. In a game, each is shown once.
notice: "{{ trouble }} The built-in narrator carries on."
unreachable: "Cannot reach the model server at {{ server }}: start it, or check --base-url."
too_slow: >-
  The model took over {{ "%g" | format(seconds) }} s: try a smaller one, or raise passage_seconds or proposal_seconds in config.toml.
no_key: "{{ server }} needs an API key: set NARRATOR_API_KEY and start again."
bad_key: "{{ server }} refused the API key: check NARRATOR_API_KEY and start again."
unknown_model: '{{ server }} has no model "{{ model }}": check --model, and that --base-url ends in /v1.'
no_credit: "The account at {{ server }} is out of credit: top it up and start again."
busy: "{{ server }} is limiting requests: wait a little, or raise the account's rate limit."
server_error: "The model server at {{ server }} reports an error of its own: see its log or status page."
refused: "{{ server }} refused the request ({{ detail | truncate(120) }}): check --model."
too_long: "The context of {{ model }} is too small for a prompt: give it at least 2,048 tokens."
bad_reply: "{{ server }} answered without any text from a model: check --model, and that --base-url ends in /v1."
only_reasoning: "{{ model }} spends every token on reasoning and writes nothing: turn its thinking off, or try another --model."
misreads: "{{ model }} cannot tell a failure from a success, so it will not tell results: try a more capable --model."
unfit: "What {{ model }} writes keeps failing the checks: try a more capable --model."
no_client: "Cannot set up a connection ({{ detail }}): check the proxy and SSL_CERT_FILE variables."
capped: "The cap of {{ '{:,}'.format(settings.token_cap) }} tokens is reached: to go on with the model, raise token_cap in config.toml and resume."
batch_capped: "The cap of {{ '{:,}'.format(settings.batch_token_cap) }} tokens is reached: raise batch_token_cap in config.toml."
batch_too_slow: "The deadline of {{ '%g' | format(seconds) }} s is reached: raise batch_seconds in config.toml."
