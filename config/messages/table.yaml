# The shared table's refusals, and what `serve` prints. The pages are in config/pages/table.
table_full: The table is full. It seats {{ most }}.
nobody_here: No player has joined yet.
name_taken: Somebody here is called {{ name }} already. Pick another name.
not_begun: The game has not begun.
has_begun: The game has begun. The host can give you a stand-in's seat.
not_over: The script is ready when the game is over.
seat_taken: Somebody has that seat. If it is yours, ask the host for its link.
not_allowed: This link cannot do that.
out_of_date: The game had moved on, so that was not played.
too_fast: That is too many requests at once. Wait a moment.
bad_request: 'That request could not be read. To play a line, send JSON such as {"line": "take 1"}.'
no_such_link: This link leads nowhere
wrong_host: This table is not served under that name. Its host can allow it with --url.
wrong_origin: Another site cannot use this table.
cannot_listen: "Cannot listen on port {{ port }}: {{ cause }}. Try another --port."
no_lan: This machine's address on your network could not be found. Give it with --url, as in http://192.168.1.20:8642.
bad_url: give the whole address, as in https://table.example.org.
resume_alone: --resume goes on with a saved game, so it takes none of the flags that set one up.
listening: |-
  Players join at  {{ join }}
  The stage is at  {{ stage }}
  Your own page    {{ host }}
  Keep the last one to yourself: it starts the game, and has every seat's link.
  {% if is_local %}
  Only this machine can open these. To let in phones on your network, add --lan.
  {% endif %}
  {% if has_moved %}
  The game's earlier port is not in use for it now, so the players need the new address.
  {% endif %}
  Ctrl-C stops the table. Every step is saved.
stopped: "Saved. To go on with the same links: narrator serve {{ arguments }}"
