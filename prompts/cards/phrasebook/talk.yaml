# What a stand-in says when its temperament and character have no line to spare.

warns:
  - >-
    That plan doesn't get the key, but on we go.
  - >-
    There's a lock, and I heard nothing about the key. I'll allow it.

lends:
  - >-
    Yes, you can borrow {{ minion }}.
  - >-
    All right, take {{ minion }}, but be careful.

withholds:
  - >-
    No, {{ minion }} {{ minion.is }} staying with me.
  - >-
    Sorry, you'll have to manage without {{ minion }}.

ignored:
  - >-
    You never mentioned {{ subject }}.
  - >-
    My challenge was about {{ subject }}, and that answer wasn't.

rejects:
  - >-
    No, I'm not convinced.
  - >-
    Nice try, but that doesn't do it for me.
