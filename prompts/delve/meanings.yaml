# Results, rulings and sheets put into words, mostly for a model.
evaded: The hero gets past the trap wholly unhurt.
won: The monster is beaten for good, and the hero is unhurt.
outwitted: The trick works. The monster is unharmed but out of the game for good, and the hero is unhurt.
held_off: The monster is held off but not beaten, and nobody is hurt.
hurt: >-
  The hero is {{ "badly" if damage > 2 else "slightly" if damage == 1 else "painfully" }} hurt but stays up.{{ "" if trap else " The monster is not beaten." }}
knocked_out: >-
  The hero is knocked out, not killed, and is teleported to the entrance.{{ "" if trap else " The monster is not beaten." }}
chats: It makes conversation, and nothing else happens.
gives: It makes the hero a present.
bribes: It pays the hero to leave it alone.
threatens: It makes a threat, but does not attack.
flees: It runs away for good, with its hoard.
fights: It turns hostile, but has not struck yet.
trades: It accepts the offer, and hands over something in return.
refuses: It turns the offer down.
threatened: It takes the threat badly, but does not attack.
thanked: It takes the kind words well, and nothing else happens.
about_room: It talks about life here, and nothing else happens.
tells: It agrees to tell a secret. End before it says what.
withholds: It lets on that it knows, but will not say for nothing.
knows_no_more: It has nothing more to tell of that.
idea_done: It is done, and changes nothing that matters.
idea_works: It comes off. End before saying what it brings.
idea_balked: It fails, and does no harm.
doing: effort
saga_won: They beat the last boss, and have won.
saga_lost: Their last candle went out, and they were put out of the dungeon alive.
quest: '{{ quest.entry.goal }} {{ "They did." if quest.won else "They did not." }}'
leaves: The monster goes away for good, with its hoard.
calms: The monster becomes peaceful.
hostile: The monster turns hostile, but has not struck yet.
rested: The hero rests in safety{{ " and is healed" if healed else "" }}.
room_used: >-
  {{ {"spring": "The hero drinks from the room's spring, which runs dry.", "shrine": "The hero leaves an offering at the room's shrine, and is healed.",
  "armoury": "The hero rummages through the room's racks. Do not say what turns up."}[feature] }}
studied: The hero studies in a library.
ate: The hero cooks and eats the beaten monster.
healed: The hero {{ "feels better for it" if healed else "is no better for it" }}.
recharged: The hero gives up the spell, and the spent gear works again.
sheet: >-
  {{ hero.name }} ({{ hero.pronouns }}), {{ hero.traits.build }} {{ hero.traits.race }} {{ hero.traits["class"] }}.
  {%- if felled %} This monster has knocked {{ hero.name }} out before.{% endif %}
  {%- if let_down %} {{ hero.let_down_by }} failed {{ hero.name }} last time.{% endif %}
  {%- if hero.deeds.get("knock_outs", 0) > 1 %} Often knocked out.{% endif %}
bare_hands: bare hands
idea: >-
  {{ hero }} has an idea: "{{ words }}{{ "" if words[-1] in ".!?" else "." }}"
numbered_hero: Hero {{ number }}
said: >-
  {{ hero }} {{ {"talk": "says", "trade": "offers", "try": "tries"}[question.subject] }}: {{ question.words or "hello" }}
