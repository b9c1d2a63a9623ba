# Each is shown once, and names the cause and the cure.
unreachable: >-
  Cannot reach the model server at {{ server }}: start it, or check --base-url. The built-in narrator carries on.
too_slow: >-
  The model took over {{ "%g" | format(seconds) }} s: try a smaller one, or raise passage_seconds or proposal_seconds in config.toml. The built-in narrator carries on.
no_key: >-
  {{ server }} needs an API key: set NARRATOR_API_KEY and resume. The built-in narrator carries on.
bad_key: >-
  {{ server }} refused the API key: check NARRATOR_API_KEY and resume. The built-in narrator carries on.
unknown_model: >-
  {{ server }} has no model "{{ model }}": check --model, and that --base-url ends in /v1. The built-in narrator carries on.
no_credit: >-
  The account at {{ server }} is out of credit: top it up and resume. The built-in narrator carries on.
busy: >-
  {{ server }} is limiting requests: wait a little, or raise the account's rate limit. The built-in narrator carries on.
server_error: >-
  The model server at {{ server }} reports an error of its own: see its log or status page. The built-in narrator carries on.
refused: >-
  {{ server }} refused the request ({{ detail | truncate(120) }}): check --model. The built-in narrator carries on.
bad_reply: >-
  {{ server }} answered without any text from a model: check --model, and that --base-url ends in /v1. The built-in narrator carries on.
unfit: >-
  What {{ model }} writes keeps failing the checks: try a more capable --model. The built-in narrator fills in.
no_client: >-
  Cannot set up a connection ({{ detail }}): check the proxy and SSL_CERT_FILE variables and resume. The built-in narrator carries on.
