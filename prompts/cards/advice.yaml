# The built-in reasons for a proposal on a locked door.
key: The plan mentions the key.
keyless: The plan does not mention the key.
forced: The plan seems to pick or force the lock, and only its key opens it.

# The questions put to a model.
review: >-
  Only its key, or a copy of that key, opens a lock. Picking it, breaking it or going round it is not
  allowed. Does the plan get the key, or a copy, to open this lock?
judge: >-
  A condition was set on a plan, and the planner has revised the plan. Does the revision really meet
  the condition, in a way that depends on it? Merely saying that it is met is not enough.
