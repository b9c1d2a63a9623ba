commands:
  commands:
    - ["any sentence", "Your plan or revision, when the prompt asks for one"]
    - ["ask ...", "What can be seen. A line that ends in ? asks too"]
    - ["agree, challenge ...", "Vote. A challenge sets one condition"]
    - ["decline", "Leave a challenge unanswered"]
    - ["overrule, overrule NAME", "Reverse a stand-in's verdict, before the draw"]
    - ["Enter, draw", "Turn the card"]
    - ["look, x THING, sheet, party", "Free, like `odds` and `ideas`"]
    - ["undo", "Take back the last command"]
    - ["quit, retire", "Stop for now; end the game"]
  note: "More: `help rules`, `help gm`, `help table`, `help narrator`. If a plan starts like a command, put `plan` before it."
rules:
  commands:
    - ["1", "A room is dealt, with five items. The GM fills in any starred ones"]
    - ["2", "The planner says how everyone gets to the next room"]
    - ["3", "The others vote in turn: agree, or challenge with one condition"]
    - ["4", "The planner revises to meet a challenge, and the challenger judges"]
    - ["5", "A card is turned. At or under the plan's strength, it works"]
    - ["6", "If it fails, the planner's character dies and the next player plans"]
  note: >-
    `odds` shows what a vote is worth. Only its key opens a lock. Another player's minion needs their
    consent. Clearing the last room is a win for everyone.
gm:
  commands:
    - ["answer ...", "Settle the last question in your own words"]
    - ["send back", "Return a plan that cheats a lock or leaves someone behind, before the vote"]
    - ["narrate", "Turn the card, and tell the result yourself"]
  note: The GM plays and votes like anyone else. The role passes right after each room.
table:
  commands:
    - ["all agree", "Every human who has yet to vote agrees"]
    - ["reset", "Step out and back in, which puts the room as it was"]
    - ["clock on, clock off", "A time limit for thinking about a challenge"]
    - ["always plan on, always plan off", "Playing alone, plan every room"]
    - ["sheet NAME, sheet all", "See the other characters"]
  note: A stand-in clears a revision only if it names the item or character that was asked about.
narrator:
  commands:
    - ["retake, retake shorter", "Tell the last passage again, with the same result"]
    - ["edit ..., edit 12: ...", "Put the GM's words in place of the last passage, or any other"]
    - ["passages", "List the latest, with their numbers"]
    - ["veil TOPIC, unveil TOPIC", "Keep a topic out of the telling"]
    - ["why", "The last passage's prompt, the reply, and what the checks said. Also `why 12`, `why proposal`"]
    - ["usage", "Requests, tokens and cost"]
    - ["say ..., say Bo: ...", "Table talk in character, for the script"]
    - ["mark chapter ..., mark ...", "A chapter, or a note for the script's editor"]
    - ["mark cut, mark resume", "Leave what is between out of scripts"]
    - ["mark sync", "Line a live recording up with the game"]
  note: None of these changes the game. `undo` takes back only `say` and `mark`.
