# How text is changed for a synthetic voice. Captions keep the text as it was written.

# Whole words, in any case. A cast file's `say` adds to these.
words:
  EP: E P
  GM: G M
  HP: hit points
  NPC: N P C
  vs: versus
  OK: okay

# Patterns and what to say for them, in order.
rewrites:
  - ['(?i)\b(?:https?://|www\.)\S+', 'a link']
  - ['(?i)\b(\d*)d(\d+) ?- ?(\d)', '\1d\2 minus \3']
  - ['(?i)\b(\d*)d(\d+)(s?)\b', '\1 dee \2\3']
  - ['\bNo\. ?(?=\d)|#(?=\d)', 'number ']
  - ['\b(Mr|Mrs|Ms|Dr|St)\.', '\1']
  - ['(?<=\d),(?=\d{3})', '']
  - ['[$](\d+)', '\1 dollars']
  - ['£(\d+)', '\1 pounds']
  - ['(?<=\d) ?/ ?(?=\d)', ' out of ']
  - ['(?<=\w)/(?=\w)', ' or ']
  - ['-+>|→', ' to ']
  - ['(?<![\w-])[-−](?=\d)', 'minus ']
  - ['(?<=\d) ?[x×*] ?(?=\d)', ' times ']
  - ['\+', ' plus ']
  - ['(?<=\w) ?= ?(?=\w)', ' equals ']
  - ['%', ' percent']
  - ['&', ' and ']
  - ['(?<=\w)@| @ ', ' at ']
  - ['°', ' degrees']
  - [' --? |--', ' — ']
  - ['(?<!\S)[:;]-?[()DP](?!\S)', ' ']
  - ['\.{3,}', '…']
  - ['([!?])[!?]+', '\1']
  - ['(?i)([a-z])\1{2,}', '\1\1']
  # Sounds with no vowel would be spelled out.
  - ['(?i)(?<!\d )\b(?:hm|mm)\b', 'hmm']
  - ['(?i)\b([bg])rr\b', '\1urr']
  - ['(?i)\bs?shh?\b', 'shush']
  - ['(?i)\bpff?t?\b(?<!pf)', 'puh']
  - ['(?i)\bzz\b', 'snore']
