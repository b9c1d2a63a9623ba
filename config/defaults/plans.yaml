# A stand-in's words where no card or retort has better. These become part of a game's events.
anyhow:
  - We push {{ item }} at {{ obstacle }}, and leave while the two of them are sorting it out.
  - I hold {{ item }} out in front and we walk straight past {{ obstacle }}, like people delivering something.
  - We throw {{ item }} to the left of {{ obstacle }}, and run to the right.
fetch:
  - On the way, I get the key.
dare:
  - "{{ item }} must be carried the whole way, and kept dry."
  - Somebody must take proper care of {{ item }}.
  - "{{ item }} {{ item.has }} to go first."
minding:
  - "{{ subject }}, I agree, is the weak point. So {{ subject }} can go first, tied to {{ item }}, and exactly as you ask."
  - Then we build the whole plan round {{ subject }}, just as you say, and {{ obstacle }} will have to fit in.
without:
  - Then we leave {{ subject }} out of it, and {{ item }} can do the same job in a false moustache.
  - We wave goodbye to {{ subject }}. {{ item }} {{ item.has }} been understudying the part for weeks.
  - Nobody goes near {{ subject }}. We do it all with {{ item }} and a much longer run-up.
  - I never trusted {{ subject }}. Cross that out and write in {{ item }}, and the plan is actually shorter.
obliging:
  - >-
    "{{ words }}" I write that on {{ item }}, in capitals, and we plan every step around it.
  - >-
    "{{ words }}" Good. We rehearse that with {{ item }} standing in for {{ obstacle }}, until we can do it asleep.
  - >-
    "{{ words }}" Then that is our distraction. Nobody who sees it will be looking at the door.
  - >-
    "{{ words }}" We take it in shifts. Half of us see to that while the rest carry on, and we swap in the middle.
  - >-
    "{{ words }}" I was hoping you would say that. It is the one thing that {{ obstacle }} will not be ready for.
  - >-
    "{{ words }}" That is now step one, and anyone who forgets it goes back and carries {{ item }}.
obliging_with:
  - >-
    "{{ words }}" So we build the whole plan round {{ subject }}, and {{ obstacle }} will have to fit in.
  - >-
    "{{ words }}" I see to that personally, with one hand on {{ subject }} and the other on {{ item }}.
  - >-
    "{{ words }}" I take {{ subject }} aside and go over it twice, with diagrams, and we do it your way.
  - >-
    "{{ words }}" We do that part first, and afterwards {{ subject }} can have a lie-down on {{ item }}.
  - >-
    "{{ words }}" Then we put {{ subject }} at the front, and nobody moves until that is dealt with.
  - >-
    "{{ words }}" Which makes {{ subject }} our secret weapon. I would have asked for it myself.
doing_it:
  - Then we {{ deed }}, right in front of {{ obstacle }}, and slip out during the applause.
  - We {{ deed }} first, with {{ item }} counting us in. After that the rest will feel like a holiday.
  - Very well, we {{ deed }}. I have been practising in secret, and {{ obstacle }} {{ obstacle.has }} not.
  - We {{ deed }} at the halfway mark, where {{ obstacle }} will have the worst view of what {{ item }} {{ item.is }} up to.
  - We {{ deed }}, and then do it again for {{ item }}, who was looking the other way.
  - We {{ deed }} on the count of three. I count very slowly, walking towards the door.
doing_it_with:
  - I send out for {{ thing.a }}, and we {{ deed }}, taking our run-up from {{ item }}. {{ obstacle }} will want a turn, and we leave while {{ obstacle.it }} queue{{ obstacle.s }}.
  - We {{ deed }}. The part of {{ thing }} is played by {{ item }}, in a hat, and {{ obstacle }} can hold up the scores.
  - We {{ deed }}, and then introduce {{ thing }} to {{ obstacle }}. They will have so much to talk about.
  - Gladly. We {{ deed }}, with {{ item }} for a safety net, and {{ thing }} get{{ thing.s }} a share of the treasure.
  - I put {{ thing.a }} between us and {{ obstacle }}, and we {{ deed }}. Nobody can watch both.
allowing_for:
  - >-
    "{{ words }}" Then I put {{ thing }} in charge of {{ item }}. Responsibility is very calming.
  - >-
    "{{ words }}" So we point {{ thing }} at {{ obstacle }}, and two problems become one spectacle.
  - >-
    "{{ words }}" I hang {{ item }} on {{ thing }}, and now {{ thing.it }} {{ thing.is }} part of the plan, and must do as I say.
  - >-
    "{{ words }}" I have allowed for {{ thing.a }}. We go round on the left, with {{ item }} held out on that side.
  - >-
    "{{ words }}" Then {{ thing }} can go first, and we learn a great deal about {{ obstacle }} for free.
