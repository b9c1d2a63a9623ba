# A card game as a script. The delve's script.yaml explains the parts.
untitled: A Card Game
cast: '{{ "as " ~ one.name ~ (", " ~ one.role if one.role else "") if one }}'

events:
  seated:
    blurb: >-
      {{ players | series }} must get through {{ rooms }} ridiculous room{{ "s" if rooms != 1 }}, with whatever is lying about.
      One has a plan, the others have conditions, and a card decides.
    music: Opening theme.
    passage: ""
  introduced:
    casting: '{% set one = known.seat(player).playing %}as {{ one.name }}{{ ", " ~ one.role if one.role }}'
    passage: ""
    says:
      who: "{{ player }}"
      words: >-
        {% set seat = known.seat(player) %}{% set one = seat.playing %}
        {%- if not (seat.stand_in and one.lines.get("introduces")) %}{{ words or one.name ~ (", " ~ one.role if one.role else "") ~ ". " ~ one.text }}{% endif %}
  room_revealed:
    begins: scene
    title: "{{ name }}, and Other Mistakes"
    sound: "{{ known.here.card.sound }}"
    passage: ""
  item_filled:
    says: {who: "{{ known.gm }}", words: "The {{ item }} is {{ words }}{{ '.' if words[-1] not in '.!?' }}"}
  asked:
    says: {who: "{{ (known.humans[0] if known.humans | length == 1 else known.speaker).name }}", words: "{{ question | cap }}"}
    passage: ""
  plan_given:
    begins: moment
    passage: ""
    says: &plan {who: "{{ planner }}", words: "{{ words }}", lead: "", own: true}
  revised:
    passage: ""
    says: *plan
  consent_given:
    passage: ""
    says: {who: "{{ owner }}", words: "{{ ('You may borrow my minion.' if given else 'Not with my minion.') if not known.seat(owner).stand_in }}"}
  plan_sent_back:
    roll: &sent_back The GM sends the plan back.
    aloud: *sent_back
  agreed:
    passage: ""
    says: {who: "{{ voter }}", words: "{{ 'Agreed.' if not known.seat(voter).stand_in }}"}
  challenged:
    passage: ""
    says: {who: "{{ voter }}", words: "{{ condition }}", lead: "Here is my challenge.", own: true}
  declined:
    passage: ""
    roll: &declined "{{ 'Time runs out.' if out_of_time else planner ~ ' lets the challenge go.' }}"
    aloud: *declined
  judged:
    passage: ""
    roll: "{{ 'Cleared' if cleared else 'Not cleared' }}."
    aloud: "That {{ 'clears' if cleared else 'does not clear' }} the challenge."
  overruled:
    roll: "The table overrules {{ challenger }}: {{ 'cleared' if cleared else 'not cleared' }}."
    aloud: The table overrules {{ challenger }}.
    passage: ""
  plan_resolved:
    roll: "Strength {{ strength }}, and the card shows {{ number }}. The plan {{ 'works' if outcome == 'succeeded' else 'fails' }}."
    aloud: The plan needs a card of {{ strength }} or less. The card is {{ number }}.
    interest: "{{ 1 + 4 * ((number - strength) | abs <= 1) + 5 * (outcome == 'failed') }}"
  room_cleared:
    deed: "{{ before.seat(before.planner).playing.name }} got everyone through {{ name }}."
  character_died:
    music: A short, sad trombone.
    passage: ""
    great_deed: "{{ character }} {{ known.here.card.fate if known.here.card.fate and not before.plan.told.words else 'died in ' ~ known.here.card.name }}."
  game_ended:
    begins: epilogue
    passage: ""
    music: Closing theme.
