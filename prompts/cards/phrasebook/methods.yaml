# How a failed plan goes wrong. The format is in docs/content.md.

# The plan's own method delivers the planner, still alive, to the obstacle, which may be lifeless.
backfires:
  - when: [ride]
    text: >-
      It is a fine time to ask about brakes. {{ hero }} is still asking on arrival at
      {{ obstacle }}.
  - when: [ride]
    text: >-
      The ride stops dead. {{ hero }} does not, and carries on towards {{ obstacle }} in a sitting
      position.
  - when: [ride]
    text: >-
      {{ hero }} leans left, then right, and learns that all the steering leads to {{ obstacle }}.
  - when: [ride]
    text: >-
      Everybody else has the sense to fall off. {{ hero }}, a natural rider, stays on all the way to
      {{ obstacle }}.
  - when: [ride]
    text: >-
      {{ hero }} gets up a tremendous speed, facing backwards, and is the last to know about
      {{ obstacle }}.
  - when: [reach]
    text: >-
      The plan is long enough to get {{ hero }} exactly halfway. Halfway is where they keep
      {{ obstacle }}.
  - when: [reach]
    text: >-
      {{ hero }} leans out a little further, then a little further, and has soon reached
      {{ obstacle }} in person.
  - when: [reach]
    text: >-
      {{ hero }} swings out, touches safety with one toe, and swings back to {{ obstacle }}.
  - when: [reach]
    text: >-
      The far end catches on something. {{ hero }} gives a good tug, and is reeled in to
      {{ obstacle }}.
  - when: [reach]
    text: >-
      For a moment {{ hero }} is high above {{ obstacle }}, holding on tightly to something that is
      also falling.
  - when: [cover]
    text: >-
      Unable to see a thing under there, {{ hero }} shuffles in a careful half circle and comes out
      at {{ obstacle }}.
  - when: [cover]
    text: >-
      {{ hero }} is now completely protected on every side but one. That is the side with
      {{ obstacle }}.
  - when: [cover]
    text: >-
      It is snug under cover, but a squeeze, so {{ hero }} elbows whoever is alongside. It turns out
      to be {{ obstacle }}.
  - when: [cover]
    text: >-
      After a long wait in hiding, {{ hero }} pops out to ask whether {{ obstacle }}
      {{ obstacle.is }} still there. Yes.
  - when: [cover]
    text: >-
      The shelter snaps shut around {{ hero }} and topples over in front of {{ obstacle }},
      gift-wrapped.
  - when: [lure]
    text: >-
      {{ hero }} goes closer to show {{ obstacle }} how tempting the bait is, and becomes the bait.
  - when: [lure]
    text: >-
      The bait sails beautifully towards {{ obstacle }}. So does {{ hero }}, who has forgotten to
      let go.
  - when: [lure]
    text: >-
      The distraction works on exactly one person. {{ hero }} wanders over for a better look,
      straight into {{ obstacle }}.
  - when: [lure]
    text: >-
      The idea was to draw {{ obstacle }} to one particular spot. {{ hero }} has been standing on
      it, to mark the place.
  - when: [lure]
    text: >-
      {{ hero }} jumps up and down and waves, to help the bait along. It is the only part of the
      plan that gets through to {{ obstacle }}.
  - when: [noise]
    text: >-
      The others shout a warning about {{ obstacle }}. Over the din, {{ hero }} takes it for a
      request, and steps forward.
  - when: [noise]
    text: >-
      The echo comes back bigger than it left, and shoves {{ hero }} across the room to
      {{ obstacle }}.
  - when: [noise]
    text: >-
      {{ hero }} marches in time to the racket, eyes shut, and the big finish falls just in front of
      {{ obstacle }}.
  - when: [noise]
    text: >-
      One last blast shakes everything loose that can be shaken. This includes {{ hero }}, who
      rattles along the floor to {{ obstacle }}.
  - when: [noise]
    text: >-
      Perhaps it cannot be heard from there. {{ hero }} takes the noise right up to {{ obstacle }},
      to make sure.
  - when: [weight]
    text: >-
      All that weight comes down on one end of something. {{ hero }} is on the other, and is lobbed
      at {{ obstacle }}.
  - when: [weight]
    text: >-
      Everything is wedged so firmly that nothing can move, least of all {{ hero }}, who is wedged
      next to {{ obstacle }}.
  - when: [weight]
    text: >-
      The floor tips under the load, and everything loose rolls down to {{ obstacle }}. The loosest
      thing is {{ hero }}.
  - when: [weight]
    text: >-
      {{ hero }} takes the whole weight, totters three steps left and nine steps forward, and
      fetches up at {{ obstacle }}.
  - when: [weight]
    text: >-
      It only needs a little more on top. {{ hero }} climbs on, and the whole heap bows low to
      {{ obstacle }}.
  - when: [disguise]
    text: >-
      The eyeholes work their way round to the back. {{ hero }} strides off, in character, towards
      {{ obstacle }}.
  - when: [disguise]
    text: >-
      The disguise is perfect. The party does not recognise {{ hero }}, and pushes the stranger at
      {{ obstacle }}.
  - when: [disguise]
    text: >-
      {{ hero }} gets as far as {{ obstacle }} before the disguise comes off, one piece at a time,
      in a deep silence.
  - when: [disguise]
    text: >-
      It is a wonderful performance, and the part unfortunately calls for {{ hero }} to go right up
      to {{ obstacle }}.
  - when: [disguise]
    text: >-
      {{ hero }} treads on the hem of the disguise and runs up the inside of it, arriving at
      {{ obstacle }} in a ball.
  - when: [smash]
    text: >-
      {{ hero }} takes an enormous swing, misses, and goes spinning into {{ obstacle }} like a
      dropped coin.
  - when: [smash]
    text: >-
      The blow lands, and the wobble travels back up both arms. {{ hero }} judders slowly towards
      {{ obstacle }}.
  - when: [smash]
    text: >-
      Something does break. It is the bit of floor that was keeping {{ hero }} away from
      {{ obstacle }}.
  - when: [smash]
    text: >-
      {{ hero }} takes a long run-up and hits nothing at all, which leaves plenty of run for
      reaching {{ obstacle }}.
  - when: [smash]
    text: >-
      It is a mighty stroke, and it leaves one small smudge on {{ obstacle }}. {{ hero }} steps up
      and tries to rub it off.
  - when: [glue]
    text: >-
      It all holds beautifully. {{ hero }} is now attached to {{ obstacle }}, with a lifetime
      guarantee.
  - when: [glue]
    text: >-
      {{ hero }} frees one hand by using the other, then both by using a foot, and rolls up to
      {{ obstacle }} in a neat bundle.
  - when: [glue]
    text: >-
      {{ hero }} succeeds in fastening one ankle to the other, and goes to {{ obstacle }} in a
      series of hops.
  - when: [glue]
    text: >-
      {{ hero }} runs for it, with one end still stuck fast. It stretches a long way before
      returning {{ hero.them }} to {{ obstacle }}.
  - when: [glue]
    text: >-
      Right beside {{ obstacle }}, {{ hero }} puts a finger on the join to hold it. The finger is
      now part of the join.
  - when: [grease]
    text: >-
      {{ hero }} runs away as hard as possible, while sliding gently towards {{ obstacle }}.
  - when: [grease]
    text: >-
      Several friends grab {{ hero }} at once, which squirts {{ hero.them }} at {{ obstacle }} like
      soap.
  - when: [grease]
    text: >-
      {{ hero }} slides right past {{ obstacle }}, cheers, goes up the far wall and comes sliding
      back.
  - when: [grease]
    text: >-
      Nothing can get a grip on {{ hero }} now, including the floor. It slopes towards
      {{ obstacle }}.
  - when: [grease]
    text: >-
      One foot sets off to the left and one to the right. The rest of {{ hero }} takes the middle
      way, to {{ obstacle }}.
  - when: [charm]
    text: >-
      {{ hero }} takes the silence for a yes, and walks up to {{ obstacle }} with one hand out.
  - when: [charm]
    text: >-
      The speech builds and builds, and the only possible ending is a hug. {{ hero }} advances on
      {{ obstacle }}, arms wide.
  - when: [charm]
    text: >-
      After some hard bargaining, {{ hero }} has agreed to meet {{ obstacle }} halfway.
  - when: [charm]
    text: >-
      This calls for the personal touch. {{ hero }} leans in close to {{ obstacle }}, and gets the
      name wrong.
  - when: [charm]
    text: >-
      {{ hero }} backs away with a series of deep and gracious bows, having lost track of which way
      {{ obstacle }} {{ obstacle.is }}.
  - when: [heat]
    text: >-
      Something is getting hot at last, and it is {{ hero }}, who tries to outrun it and gets as far
      as {{ obstacle }}.
  - when: [heat]
    text: >-
      Hot air rises, and so does {{ hero }}, who cools off directly above {{ obstacle }}.
  - when: [heat]
    text: >-
      The floor grows too hot to stand on. {{ hero }} hops from one cool patch to the next, and the
      last is beside {{ obstacle }}.
  - when: [heat]
    text: >-
      There is far more smoke than expected. {{ hero }} gropes through it, finds something to hold
      on to, and has found {{ obstacle }}.
  - when: [heat]
    text: >-
      {{ hero }} bends down to see why nothing is warming up. There is a soft whump, a short flight
      and a landing by {{ obstacle }}, without eyebrows.

# A challenger's condition is met before the plan fails.
met_in_vain:
  - >-
    "{{ words }}" That bit is for {{ who }}, and it goes perfectly, for all the good it does.
  - >-
    {{ who }} set a condition, and it is met in full. "{{ words }}" If only somebody had asked about
    the rest.
  - >-
    "{{ words }}" Even {{ who }} can find nothing wrong with this part. The wrong is all in the
    other parts.
  - >-
    First, the change that {{ who }} wanted: "{{ words }}" It is a triumph, and the last one today.
  - >-
    "{{ words }}" It comes off so well that {{ who }} will be asked to describe it at the funeral.
  - >-
    The hole that {{ who }} found is neatly plugged. "{{ words }}" It was not the hole that
    mattered.
  - >-
    "{{ words }}" {{ who }} gets exactly what was ordered, and has about four seconds to enjoy it.
  - >-
    Let the record show that the promise to {{ who }} is kept. "{{ words }}" The record may prefer
    to stop there.
  - >-
    "{{ words }}" Full marks from {{ who }}. It is a lovely coat of paint on a sinking ship.
  - >-
    Great care is taken to oblige {{ who }}. "{{ words }}" It works, and uses up all the care there
    was.
