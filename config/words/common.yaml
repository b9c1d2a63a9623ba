# Words that every game's parser knows.
small: [a, an, the, of, to, at, on, in, into, with, and, or, for, from, up, it, its, i, me, my, his,
        her, their, them, this, that, some, is, by, off, out, over]
"yes": [y, "yes", ok, okay, sure, yeah, yep, yes please]
"no": [n, "no", nope, none, nobody, no help, no thanks, pass, skip, done]
declining: [n, "no", nope, no thanks, neither, cancel, never mind]
pass: [pass, skip, done]
self: [me, myself, self]
it: [it, him, her, them, monster, the monster, boss, the boss]
room: [around, here, room, the room]
everyone: [all, both, everyone, everybody, everything]
undo: [undo, u, oops, cancel, never mind]
again: [again, g]
quit: [quit, q, exit, bye]
