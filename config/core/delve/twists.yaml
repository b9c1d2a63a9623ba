# A twist makes any spell into another: its name and its text follow the spell's own.
# It has no effect on the rules. A spell keeps its `use` lines, so a twist offers and never insists.

twists:
  - name: on a String
    text: It can be reeled back in.
  - name: in Triplicate
    text: Comes with two faint copies, useful as decoys.
  - name: by Post
    text: Folds flat on request, to slip through any crack.
  - name: round Corners
    text: It can be steered through one sharp bend.
  - name: with a Fuse
    text: It can be set to go off moments later.
  - name: from Below
    text: Will also come up through the floor.
  - name: from Behind
    text: It can sneak round and arrive from the far side.
  - name: on the Rebound
    text: Bounces off hard surfaces, if aimed at them.
  - name: by Proxy
    text: It can seem to be somebody else's doing.
  - name: in Disguise
    text: It can pass for a harmless party trick.
  - name: on Wheels
    text: Rolls along nicely if given a push.
  - name: with an Encore
    text: Comes back for a moment if anybody claps.
  - name: to Measure
    text: It can be trimmed to fit any gap exactly.
  - name: in a Bottle
    text: It can be corked up and thrown.
  - name: on Tiptoe
    text: Will pick its way round anything breakable, if asked.
  - name: with a Tripwire
    text: It can lie in wait for something to pass.
  - name: on the Ceiling
    text: Works just as well upside down, high overhead.
  - name: by Wire
    text: Will travel along any chain, pipe or rail.
  - name: on a Stick
    text: It can be held out and waved about.
  - name: in Orbit
    text: It can be set circling anything in sight.
  - name: with a Nose
    text: Will follow a scent, given something to sniff.
  - name: in Gift Wrap
    text: It can be handed over as a present.
  - name: by Accident
    text: It can be passed off as an honest mistake.
  - name: through a Straw
    text: Narrows, when needed, to one tiny spot.
