# Why the party is going down there. Each has the level's boss, its lair and the best of its hoard.
- >-
  A collector with a bandaged hand will pay well for {{ prize.the }}, and says only that {{ prize.it }}
  {{ prize.is }} "being looked after". The one doing the looking after is {{ boss.the }}.
- >-
  The last party came back without {{ prize.the }}, their boots or their cleric. The cleric has since
  written to say that {{ boss.the }} {{ boss.is }} real, and to ask for socks.
- >-
  An aunt has left the party {{ prize.the }} in her will. The will does not mention that {{ boss.the }}
  {{ boss.has }} {{ prize.them }} at present, but the solicitor could not stop laughing.
- >-
  Every night the village hears {{ boss.the }} through the floor of the inn. It has no money for a
  reward, but points out that {{ prize.the }} must be down there somewhere.
- >-
  The museum's grand opening is on Friday, and the case marked "{{ prize.name }}" is empty. The curator
  has drawn a map to the {{ lair }}, with {{ boss.the }} shown as a small, tactful dot.
- >-
  One of the party bet, late and loudly, that they could fetch {{ prize.the }} from under the nose of
  {{ boss.the }}. There were eleven witnesses, and the stake is the horse.
- >-
  A royal wedding cannot go ahead without {{ prize.the }}. The bride's family swear that they only lent
  {{ prize.them }} to {{ boss.the }}, and would rather not be the ones to ask.
- >-
  The tax office has assessed {{ boss.the }} at precisely {{ prize.a }}, and is hiring collectors. The post
  has been advertised five times this month.
