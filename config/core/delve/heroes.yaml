companions:
  - name: Brisa
    pronouns: she
    gender: woman
    text: Brisa knocks before opening anything, including eggs.
  - name: Corvin
    pronouns: he
    gender: man
    text: Corvin has prepared some excellent last words, and has so far used them eleven times.
  - name: Dunstan
    pronouns: he
    gender: man
    text: Dunstan measures all distances in missed meals.
  - name: Elka
    pronouns: she
    gender: woman
    text: Elka has a whisper that can be heard across a river.
  - name: Fenn
    pronouns: they
    gender: nonbinary
    text: Fenn counts every stair on the way down, and does not trust them to be the same going up.
  - name: Gwil
    pronouns: he
    gender: man
    text: Gwil has been bitten by most kinds of animal and speaks warmly of them all.
  - name: Hesper
    pronouns: she
    gender: woman
    text: Hesper judges a dungeon by what it would cost to heat.
  - name: Idris
    pronouns: he
    gender: man
    text: Idris has never been lost, though several towns have turned out to be in the wrong place.
  - name: Jory
    pronouns: they
    gender: nonbinary
    text: Jory gets hiccups at the first sign of danger, or shortly after the last.
  - name: Kesi
    pronouns: she
    gender: woman
    text: Kesi will bet on anything, and is currently owed nine pies by a monk.
  - name: Lubo
    pronouns: he
    gender: man
    text: Lubo can fall asleep standing up, and once won a staring contest that way.
  - name: Mabli
    pronouns: she
    gender: woman
    text: Mabli quotes a proverb for every occasion, and makes each one up on the spot.
  - name: Nilo
    pronouns: they
    gender: nonbinary
    text: Nilo can tell any kind of rock by licking it, and does not wait to be asked.
  - name: Osric
    pronouns: he
    gender: man
    text: Osric is afraid of moths and of nothing else whatever.
  - name: Tavi
    pronouns: they
    gender: nonbinary
    text: Tavi gets every joke in the end, usually two rooms later and while hiding.
  - name: Zofia
    pronouns: she
    gender: woman
    text: Zofia straightens crooked pictures, and has gone back into a burning inn to do it.

# A character sheet reads "<build> <race> <class>, <age>".
races:
  [human, dwarf, elf, halfling, gnome, goblin, orc, kobold, troll, faun, ogre, pixie, minotaur,
   half-giant, changeling, dryad]

classes:
  [fighter, wizard, thief, cleric, ranger, bard, druid, barbarian, monk, alchemist, knight, sorcerer,
   lapsed paladin, hedge witch, rat-catcher, tax collector, pastry chef, locksmith, plague doctor,
   trainee oracle, stunt jester, freshwater pirate, amateur necromancer, goose wrangler]

builds:
  [wiry, stout, lanky, burly, scrawny, plump, sturdy, willowy, knobbly, compact, strapping,
   top-heavy]

ages:
  - nineteen
  - twenty-six
  - thirty-three and a half
  - forty next Tuesday
  - fifty-eight
  - seventy and spry
  - a hundred and four
  - old enough to know better
  - younger than the grumbling suggests
  - twenty-nine again
  - just out of school
  - long past retirement
