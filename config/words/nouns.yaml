# For guessing the grammar of a name that a GM typed.
determiners: [a, an, another, the, some, two, three, four, five, six, seven, eight, nine, ten, twelve, several, many, one, your, my, our, his, her, their, its, this, that]
titles: [lord, lady, sir, dame, king, queen, prince, princess, duke, duchess, count, countess, baron, baroness,
         captain, brother, sister, father, mother, doctor, dr, mr, mrs, miss, ms, saint]
qualifying: [of, with, in, "on", from, full, that, which, covered, made]
plurals: [teeth, feet, mice, lice, geese, dice, men, women, children, people, oxen, fungi]
singulars: [canvas, atlas, lens, gas, chaos, asbestos, pancreas, rhinoceros]
stuff: [water, blood, sand, dust, straw, hay, moss, slime, mud, ash, armour, armor, gold, silver, rubble, smoke,
        fog, mist, ice, lava, oil, wine, bread, furniture, graffiti, machinery, firewood, treasure, food]
