# A card game as a script. Each event lists its parts in order; `passage` is where its narration goes.
untitled: A Card Game
cast: '{{ "as " ~ one.name ~ (", " ~ one.role if one.role else "") if one }}'

events:
  seated:
    music: Opening theme.
    passage: ""
  introduced:
    passage: ""
    says:
      who: "{{ player }}"
      words: >-
        {% set seat = known.seat(player) %}{% set one = seat.playing %}
        {%- if not (seat.stand_in and one.lines.get("introduces")) %}{{ words or one.name ~ (", " ~ one.role if one.role else "") ~ ". " ~ one.text }}{% endif %}
  room_revealed:
    title: "{{ name }}, and Other Mistakes"
    sound: "{{ known.here.card.sound }}"
    passage: ""
  item_filled:
    says: {who: "{{ known.gm }}", words: "The {{ item }} is {{ words }}{{ '.' if words[-1] not in '.!?' }}"}
  asked:
    says: {who: "{{ (known.humans[0] if known.humans | length == 1 else known.speaker).name }}", words: "{{ question }}"}
    passage: ""
  plan_given: &plan
    passage: ""
    says: {who: "{{ planner }}", words: "{{ words }}"}
  revised: *plan
  consent_given:
    passage: ""
    says: {who: "{{ owner }}", words: "{{ ('You may borrow my minion.' if given else 'Not with my minion.') if not known.seat(owner).stand_in }}"}
  plan_sent_back:
    roll: The GM sends the plan back.
  agreed:
    passage: ""
    says: {who: "{{ voter }}", words: "{{ 'Agreed.' if not known.seat(voter).stand_in }}"}
  challenged:
    passage: ""
    says: {who: "{{ voter }}", words: "{{ condition }}"}
  declined:
    passage: ""
    roll: "{{ 'Time runs out.' if out_of_time else planner ~ ' lets the challenge go.' }}"
  judged:
    passage: ""
    roll: "{{ 'Cleared' if cleared else 'Not cleared' }}."
  overruled:
    roll: "The table overrules {{ challenger }}: {{ 'cleared' if cleared else 'not cleared' }}."
    passage: ""
  plan_resolved:
    roll: "Strength {{ strength }}, and the card shows {{ number }}. The plan {{ 'works' if outcome == 'succeeded' else 'fails' }}."
  room_cleared:
    deed: "{{ before.seat(before.planner).playing.name }} got everyone through {{ name }}."
  character_died:
    music: A short, sad trombone.
    passage: ""
    great_deed: "{{ character }} {{ known.here.card.fate if known.here.card.fate and not before.plan.told.words else 'died in ' ~ known.here.card.name }}."
  game_ended:
    passage: ""
    music: Closing theme.
