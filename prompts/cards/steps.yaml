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
  - We rehearse that part with {{ subject }} until it is perfect, using {{ item }} to stand in for {{ obstacle }}.
  - I take {{ subject }} aside and go over your condition twice, with diagrams. Then we do it your way, with {{ item }} as a spare.
  - Then we build the whole plan round {{ subject }}, just as you say, and {{ obstacle }} will have to fit in.
  - I put {{ subject }} in the middle of the line, where I can see to that personally, and wedge {{ item }} in behind.
  - Your condition is now step one. Step two is a lie-down for {{ subject }}, on {{ item }}.
without:
  - Then we leave {{ subject }} out of it, and {{ item }} can do the same job in a false moustache.
  - We wave goodbye to {{ subject }}. {{ item }} {{ item.has }} been understudying the part for weeks.
  - Nobody goes near {{ subject }}. We do it all with {{ item }} and a much longer run-up.
  - I never trusted {{ subject }}. Cross that out and write in {{ item }}, and the plan is actually shorter.
bluffing:
  - We do exactly that, the whole way across, and anyone who slips up has to go back and carry {{ item }}.
  - I write your condition on {{ item }}, in capitals, and walk backwards holding it up so that nobody forgets.
  - We practise it on {{ item }} first. When we have got it right three times running, we try it on {{ obstacle }}.
  - Then that becomes the distraction. Nobody who sees us doing it will be looking at {{ item }}, or the door.
  - We take it in shifts. Half of us see to your condition while the rest work {{ item }}, and we swap in the middle.
  - I was hoping you would say that. It is just what {{ obstacle }} will not be ready for, and {{ item }} can cover the rear.
