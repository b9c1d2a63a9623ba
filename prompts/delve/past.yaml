# What has happened, put into words for a model.
idea: '{{ hero }} tried an idea: "{{ what | truncate(160) }}"'
talk: '{{ hero }} said "{{ what | truncate(120) }}", and the ruling was: {{ how }}.'
trades: "The {{ how }} accepted {{ hero }}'s {{ what }} in a trade."
refuses: "The {{ how }} turned down {{ hero }}'s {{ what }}."
given: "The {{ how }} handed {{ hero }} the {{ what }}."
boss: '{{ hero }} beat the boss, {{ what }}{{ ", with " ~ how if how }}.'
won: '{{ hero }} beat the {{ what }}{{ " with " ~ how if how }}.'
held_off: "{{ hero }} held off the {{ what }}."
evaded: "{{ hero }} got past a trap, {{ what }}."
hurt: "{{ hero }} was hurt by the {{ what }}."
knocked_out: "{{ hero }} was knocked out by the {{ what }}."
took: "{{ hero }} took the {{ what }}."
ate: "{{ hero }} ate the {{ what }}."
used: "{{ hero }} used up the {{ what }}."
sells: "The {{ how }} told a secret for {{ hero }}'s {{ what }}."
