# Words that every game's parser knows.
small: [a, an, the, of, to, at, on, in, into, with, and, or, for, from, up, it, its, i, me, my, his,
        her, their, them, this, that, some, is, by, off, out, over]
"yes": [y, "yes", ok, okay]
"no": [n, "no", none, nobody, no help, pass, skip, done]
undo: [undo, u, oops]
again: [again, g]
quit: [quit, q, exit, bye]
