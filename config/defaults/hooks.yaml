# Why the party is going down there. `prize` is the best of the boss's hoard.
# The players read this before play, so it may hint at the boss but names no monster and no room.
- >-
  A collector with a bandaged hand will pay well for {{ prize.the }}, and says only that {{ prize.it }}
  {{ prize.is }} "being looked after". Asked by whom, he puts the hand behind his back.
- >-
  The last party came back without {{ prize.the }}, their boots or their cleric. The cleric has since
  written to say that the stories are all true, and to ask for socks.
- >-
  An aunt has left the party {{ prize.the }} in her will. The will does not mention who has
  {{ prize.them }} at present, but the solicitor could not stop laughing.
- >-
  Every night the village hears something through the floor of the inn. There is no money for a
  reward, but the landlord points out that {{ prize.the }} must be down there somewhere.
- >-
  The museum's grand opening is on Friday, and the case marked "{{ prize.name }}" is empty. The curator
  has sketched the present owner from memory, and then had to go and lie down.
- >-
  One of the party bet, late and loudly, that they could fetch {{ prize.the }} from under the nose of
  whatever lives down there. There were eleven witnesses, and the stake is the horse.
- >-
  A royal wedding cannot go ahead without {{ prize.the }}. The bride's family swear that they only lent
  {{ prize.them }} to a neighbour downstairs, and would rather not be the ones to ask.
- >-
  The tax office has assessed the occupier at precisely {{ prize.a }}, and is hiring collectors. The post
  has been advertised five times this month.
- >-
  An oracle has foretold that the party will come home with {{ prize.the }}. Pressed on how many of the
  party, she offered a partial refund.
- >-
  The insurers would rather recover {{ prize.the }} than pay out. They have supplied a rope and a
  claim form, and have politely declined to cover the party.
- >-
  A ransom note demands {{ prize.the }} by the new moon, or the mayor will be sent back. The town raised
  the party's fee in under an hour.
- >-
  The Guild of Adventurers has lost the party's certificates, and the resit is a practical: bring back
  {{ prize.the }}. The examiner will wait outside, a good way off.
