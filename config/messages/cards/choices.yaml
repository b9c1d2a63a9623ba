# Each legal command as a line that a player could type.
choose: choose {{ character }}
introduce: introduce
fill: fill {{ words }}
plan: >-
  plan We {{ "fetch the key, and then " if locked }}use {{ item }} to get past {{ obstacle }}.
consent: '{{ "consent" if given else "refuse" }}'
allow: allow
send_back: send back
agree: agree
challenge: challenge Somebody must sing to {{ item }}.
revise: revise We start by taking great care of {{ about }}.
decline: decline
judge: '{{ "cleared" if cleared else "not cleared" }}'
overrule: overrule {{ challenger }}
draw: '{{ "narrate" if gm_narrates else "draw" }}'
narrate: narrate It goes just as the card says.
