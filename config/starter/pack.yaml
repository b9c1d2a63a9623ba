# yaml-language-server: $schema=pack.schema.json
#
# A content pack for narrator. Every .yaml file in this folder is read, and may list any kind of entry.
#   narrator pack check .      lists every fault
#   narrator play --pack .     adds this to the core pack
title: My pack
# With true, only these rooms, monsters, traps, treasures, spells, cards and characters are used.
standalone: false
