# Words in a GM's name for a room, by the kind of `mood` line in the phrasebook that suits them.
wet: flooded drowned sunken cistern well pool lake river sewer drain bath fountain dock grotto damp wet underwater
tomb: crypt tomb catacomb ossuary grave mausoleum barrow burial morgue sepulchre bone
holy: chapel temple shrine altar sanctum church abbey cloister cathedral
books: library study archive scriptorium office school record
food: kitchen pantry larder bakery dining feast banquet mess tavern inn brewery
forge: forge smithy furnace foundry workshop boiler engine mill
cave: cave cavern tunnel mine chasm burrow lair den pit
cell: cell prison jail gaol dungeon torture oubliette cage
grand: throne hall gallery ballroom palace court vault treasury
bed: bedroom bedchamber dormitory nursery quarter barrack
arms: armoury armory guardroom guard barrack arsenal gatehouse
green: garden greenhouse grove overgrown fungus mushroom forest mossy conservatory
cold: frozen ice icy frost cold snow
hot: burning burnt lava scorched fire fiery volcanic
magic: laboratory lab alchemist wizard witch summoning observatory arcane
ruin: ruined collapsed abandoned crumbling dusty forgotten broken
store: store storeroom cellar attic warehouse closet
